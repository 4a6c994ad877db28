package plan

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// stuckUnmanaged reports a deleted object that keeps a finalizer which we may not touch.
func stuckUnmanaged(object view.Object) []finding.Finding {
	ours := []string{v1alpha1.ClaimFinalizer, v1alpha1.AddressFinalizer, v1alpha1.ClassFinalizer, v1alpha1.TeardownFinalizer, v1alpha1.HandoffFinalizer}
	if !view.Terminating(object) || !slices.ContainsFunc(ours, func(finalizer string) bool { return view.HasFinalizer(object, finalizer) }) {
		return nil
	}
	key := view.KeyOf(object)
	return finding.New(finding.DeletionBlocked, key, "%s %s was deleted, but is marked unmanaged, so ipclaim's finalizer stays on it.", key.Kind, key.Name).
		WithFix(finding.UnannotateFix(key, v1alpha1.UnmanagedAnnotation)).List()
}

// AddFinalizer does nothing on a terminating object, which cannot gain one.
func AddFinalizer(object view.Object, finalizer string) {
	if !view.Terminating(object) && !view.HasFinalizer(object, finalizer) {
		object.SetFinalizers(append(object.GetFinalizers(), finalizer))
	}
}

// RemoveFinalizer edits the list in place, so it is for a copy of an object.
func RemoveFinalizer(object view.Object, finalizer string) {
	object.SetFinalizers(slices.DeleteFunc(object.GetFinalizers(), func(name string) bool { return name == finalizer }))
}

// Annotate sets an annotation, or removes it if the value is empty.
func Annotate(object *metav1.ObjectMeta, key, value string) {
	if value == "" {
		delete(object.Annotations, key)
		return
	}
	metav1.SetMetaDataAnnotation(object, key, value)
}
