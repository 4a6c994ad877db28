package view

import (
	"cmp"
	"slices"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

func Marked(object Object, annotation string) bool {
	return object.GetAnnotations()[annotation] == "true"
}

// Unmanaged reports whether the controller has been told to leave an object alone.
func Unmanaged(object Object) bool {
	return Marked(object, v1alpha1.UnmanagedAnnotation)
}

func Terminating(object Object) bool {
	return object.GetDeletionTimestamp() != nil
}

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

func Names[T Object](objects []T) []string {
	list := make([]string, len(objects))
	for i, object := range objects {
		list[i] = object.GetName()
	}
	return list
}
