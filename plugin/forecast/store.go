package forecast

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func (r *Run) write(steps ...plan.Step) (wrote bool) {
	for _, step := range steps {
		wrote = r.writeOne(step) || wrote
	}
	return wrote
}

// writeOne does what the API server would with a step, and reports whether that changed anything.
func (r *Run) writeOne(step plan.Step) bool {
	key := step.Key()
	current := r.Get(key)
	switch {
	case (step.Before == nil) != (current == nil):
		return false
	case step.Before == nil:
		r.create(copyOf(step.After))
		return true
	}
	var next view.Object
	if step.After == nil {
		if next = copyOf(current); next.GetDeletionTimestamp() == nil {
			next.SetDeletionTimestamp(&metav1.Time{Time: r.env.Now})
		}
	} else {
		next = patched(current, step.Before, step.After)
	}
	if next.GetDeletionTimestamp() != nil && len(next.GetFinalizers()) == 0 {
		r.Delete(key)
		return true
	}
	r.Put(next)
	return !equality.Semantic.DeepEqual(current, next)
}

func copyOf(object view.Object) view.Object {
	return patched(object, object, object)
}

// patched gives a copy of current with the difference between two versions, as the client sends it.
func patched(current, before, after view.Object) view.Object {
	// These structs came from JSON or from our own rules, so none of this can fail.
	manifest, _ := cluster.ManifestOf(current)
	merged, _ := manifest.Patched(before, after)
	object, err := cluster.Decode(view.KeyOf(current).Kind, merged)
	if err != nil {
		return current
	}
	return object
}

// create stores a new object. Each is a little younger than the last, so that files are served in order.
func (r *Run) create(object view.Object) {
	r.serial++
	object.SetUID(types.UID(fmt.Sprintf("00000000-0000-0000-0000-%012d", r.serial)))
	object.SetCreationTimestamp(metav1.NewTime(r.env.Now.Add(time.Duration(r.serial) * time.Second)))
	object.SetDeletionTimestamp(nil)
	copyStatus(object, nil)
	r.store(object)
}

func (r *Run) store(object view.Object) {
	r.serial++
	r.order[view.KeyOf(object)] = r.serial
	r.setDefaults(object)
	r.Put(object)
}

// createNamespaces supplies those that the manifests use and nothing declares, as `helm install
// --create-namespace` would. Where namespaces are unknown they stay so.
func (r *Run) createNamespaces(applied []view.Key) {
	for _, key := range applied {
		if key.Namespace != "" && r.Unreadable(view.KindNamespace) == "" && r.Namespace(key.Namespace) == nil {
			r.create(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: key.Namespace}})
		}
	}
}

// copyStatus gives an object the status of its stored version, or none: a manifest cannot set it.
func copyStatus(object, stored view.Object) {
	switch typed := object.(type) {
	case *corev1.Service:
		typed.Status = orZero[corev1.Service](stored).Status
	case *v1alpha1.IPAddressClass:
		typed.Status = orZero[v1alpha1.IPAddressClass](stored).Status
	case *v1alpha1.IPAddressClaim:
		typed.Status = orZero[v1alpha1.IPAddressClaim](stored).Status
	case *v1alpha1.IPAddress:
		typed.Status = orZero[v1alpha1.IPAddress](stored).Status
	}
}

func orZero[T any, P interface {
	*T
	view.Object
}](object view.Object) P {
	if typed, ok := object.(P); ok {
		return typed
	}
	return new(T)
}
