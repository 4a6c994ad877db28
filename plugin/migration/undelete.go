package migration

import (
	"encoding/json"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Undelete brings back classes that were deleted, and still wait for their addresses. Kubernetes cannot
// take a deletion back, so each loses our finalizer and is created again. Its addresses stay held meanwhile.
func Undelete(names []string) Planner {
	return func(v *view.View) Plan {
		var plan Plan
		for _, name := range names {
			plan.undelete(v, name)
		}
		return plan
	}
}

// addressWithCopy finds the address that has the copy of a class which is being brought back.
func addressWithCopy(v *view.View, name string) *v1alpha1.IPAddress {
	for _, address := range v.AddressesOfClass(name) {
		if metav1.HasAnnotation(address.ObjectMeta, v1alpha1.DeletedClassAnnotation) {
			return address
		}
	}
	return nil
}

func (p *Plan) undelete(v *view.View, name string) {
	class, withCopy := v.Class(name), addressWithCopy(v, name)
	fresh := &v1alpha1.IPAddressClass{}
	switch {
	case class == nil && (withCopy == nil || json.Unmarshal([]byte(withCopy.Annotations[v1alpha1.DeletedClassAnnotation]), fresh) != nil || fresh.Name != name):
		p.refuse("Create it again from its manifest. Its addresses are still held.", "Class %s is gone, and no address has a copy of it.", name)
		return
	case class != nil && class.DeletionTimestamp != nil:
		fresh = &v1alpha1.IPAddressClass{
			TypeMeta: typeOf(v1alpha1.GroupVersion, view.KindClass), Spec: class.Spec,
			ObjectMeta: metav1.ObjectMeta{Name: name, Labels: class.Labels, Annotations: class.Annotations},
		}
		p.removeOwnerReferences(v, name)
		withCopy = p.saveClass(v, fresh, withCopy)
		p.finishDeletion(class)
	}
	if fresh.Name != "" {
		p.add(Entry{Step: create(fresh), Detail: "as it was", Dependent: class != nil, Why: "Its addresses name it, and so are its own again."})
	}
	if withCopy != nil {
		p.add(Entry{Step: edit(withCopy, "remove the copy of class "+name, func(next *v1alpha1.IPAddress) { delete(next.Annotations, v1alpha1.DeletedClassAnnotation) }),
			Why: "The class is back."})
	}
}

// saveClass gives the address that has the copy, as it then is. It is nil for a class without addresses.
func (p *Plan) saveClass(v *view.View, class *v1alpha1.IPAddressClass, withCopy *v1alpha1.IPAddress) *v1alpha1.IPAddress {
	addresses := v.AddressesOfClass(class.Name)
	if withCopy == nil && len(addresses) == 0 {
		return nil
	}
	if withCopy == nil {
		withCopy = addresses[0]
	}
	text, _ := json.Marshal(class) // it came from JSON
	next := changed(withCopy, func(next *v1alpha1.IPAddress) { setAnnotation(next, v1alpha1.DeletedClassAnnotation, string(text)) })
	p.add(Entry{Step: update(withCopy, next, "save a copy of class "+class.Name+" on it"), Why: "So that a run which is cut short can be finished."})
	return next
}

// finishDeletion removes our finalizers from a deleted object that is about to be made again.
func (p *Plan) finishDeletion(object view.Object) {
	if others := slices.DeleteFunc(slices.Clone(object.GetFinalizers()), isOurs); len(others) > 0 {
		p.refuse("Wait until those are gone, or remove them.", "%s cannot be made again while it has the finalizers %s.", view.KeyOf(object), strings.Join(others, ", "))
	}
	p.add(Entry{Step: edit(object, "remove our finalizers", removeOurFinalizers), Direct: true, Why: "It was deleted, and has to go before it can be made again."})
}
