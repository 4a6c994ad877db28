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

// write does what the API server would with a step, and reports whether that changed anything.
func (s *simulation) write(step plan.Step) bool {
	key := step.Key()
	current := s.Get(key)
	switch {
	case (step.Before == nil) != (current == nil):
		return false
	case step.Before == nil:
		s.create(step.After)
		return true
	}
	var next view.Object
	if step.After == nil {
		if next = patched(current, current, current); next.GetDeletionTimestamp() == nil {
			next.SetDeletionTimestamp(&metav1.Time{Time: s.now})
		}
	} else {
		next = patched(current, step.Before, step.After)
	}
	if next.GetDeletionTimestamp() != nil && len(next.GetFinalizers()) == 0 {
		s.Delete(key)
		return true
	}
	s.Put(next)
	return !equality.Semantic.DeepEqual(current, next)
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
func (s *simulation) create(object view.Object) {
	s.serial++
	object.SetUID(types.UID(fmt.Sprintf("00000000-0000-0000-0000-%012d", s.serial)))
	object.SetCreationTimestamp(metav1.NewTime(s.now.Add(time.Duration(s.serial) * time.Second)))
	object.SetDeletionTimestamp(nil)
	copyStatus(object, nil)
	s.store(object)
}

func (s *simulation) store(object view.Object) {
	s.serial++
	s.order[view.KeyOf(object)] = s.serial
	s.setDefaults(object)
	s.Put(object)
}

// createNamespaces supplies those that the manifests use and nothing declares, as `helm install
// --create-namespace` would. Where namespaces are unknown they stay so.
func (s *simulation) createNamespaces(applied []view.Key) {
	for _, key := range applied {
		if key.Namespace != "" && s.Unreadable(view.KindNamespace) == "" && s.Namespace(key.Namespace) == nil {
			s.create(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: key.Namespace}})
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
