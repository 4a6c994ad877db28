package view

import (
	"cmp"
	"slices"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
)

// Marked reports whether an annotation is "true".
func Marked(object Object, annotation string) bool {
	return object.GetAnnotations()[annotation] == "true"
}

// Unmanaged reports whether the controller has been told to leave an object alone.
func Unmanaged(object Object) bool {
	return Marked(object, v1alpha1.UnmanagedAnnotation)
}

// Terminating reports an object that was deleted and waits for its finalizers.
func Terminating(object Object) bool {
	return object.GetDeletionTimestamp() != nil
}

// HasFinalizer reports whether an object has that finalizer.
func HasFinalizer(object Object, finalizer string) bool {
	return slices.Contains(object.GetFinalizers(), finalizer)
}

// ByAge orders objects oldest first. Names decide within the one second that a timestamp resolves.
func ByAge[T Object](a, b T) int {
	return cmp.Or(
		a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time),
		cmp.Compare(a.GetNamespace(), b.GetNamespace()),
		cmp.Compare(a.GetName(), b.GetName()))
}

// Names keeps the order of the objects.
func Names[T Object](objects []T) []string {
	return lists.Map(objects, T.GetName)
}
