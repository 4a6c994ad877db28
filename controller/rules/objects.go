package rules

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func marked(object view.Object, annotation string) bool {
	return object.GetAnnotations()[annotation] == "true"
}

// Unmanaged reports whether the controller has been told to leave an object alone.
func Unmanaged(object view.Object) bool {
	return marked(object, v1alpha1.UnmanagedAnnotation)
}

// stuckUnmanaged reports a deleted object that keeps a finalizer which we may not touch.
func stuckUnmanaged(object view.Object) []Finding {
	ours := []string{v1alpha1.ClaimFinalizer, v1alpha1.AddressFinalizer, v1alpha1.ClassFinalizer, v1alpha1.TeardownFinalizer, v1alpha1.HandoffFinalizer}
	if !terminating(object) || !slices.ContainsFunc(ours, func(finalizer string) bool { return hasFinalizer(object, finalizer) }) {
		return nil
	}
	key := view.KeyOf(object)
	return found(DeletionBlocked, key, "%s %s was deleted, but is marked unmanaged, so ipclaim's finalizer stays on it.", key.Kind, key.Name).
		fix(unannotateFix(key, v1alpha1.UnmanagedAnnotation)).list()
}

func terminating(object view.Object) bool {
	return object.GetDeletionTimestamp() != nil
}

func hasFinalizer(object view.Object, finalizer string) bool {
	return slices.Contains(object.GetFinalizers(), finalizer)
}

// addFinalizer does nothing on a terminating object, which cannot gain one.
func addFinalizer(object view.Object, finalizer string) {
	if !terminating(object) && !hasFinalizer(object, finalizer) {
		object.SetFinalizers(append(object.GetFinalizers(), finalizer))
	}
}

func removeFinalizer(object view.Object, finalizer string) {
	object.SetFinalizers(slices.DeleteFunc(object.GetFinalizers(), func(name string) bool { return name == finalizer }))
}

// annotate sets an annotation, or removes it if the value is empty.
func annotate(object *metav1.ObjectMeta, key, value string) {
	if value == "" {
		delete(object.Annotations, key)
		return
	}
	metav1.SetMetaDataAnnotation(object, key, value)
}

// byAge orders objects oldest first. Names decide within the one second that a timestamp resolves.
func byAge[T view.Object](a, b T) int {
	return cmp.Or(
		a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time),
		cmp.Compare(a.GetNamespace(), b.GetNamespace()),
		cmp.Compare(a.GetName(), b.GetName()))
}

// trueFirst orders by a property that is preferred.
func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// keep filters a list into a new one.
func keep[T any](list []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range list {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// first gives the first item of a list, or the zero value.
func first[T any](list []T) T {
	var item T
	if len(list) > 0 {
		item = list[0]
	}
	return item
}

func names[T view.Object](objects []T) []string {
	list := make([]string, len(objects))
	for i, object := range objects {
		list[i] = object.GetName()
	}
	return list
}

// conditions edits the conditions of one object.
type conditions struct {
	list       *[]metav1.Condition
	generation int64
	now        metav1.Time
}

func (w world) conditions(object view.Object, list *[]metav1.Condition) conditions {
	return conditions{list: list, generation: object.GetGeneration(), now: metav1.NewTime(w.Now).Rfc3339Copy()}
}

// set reports whether the status or the reason changed.
func (c conditions) set(kind string, value bool, reason, message string) bool {
	status := metav1.ConditionFalse
	if value {
		status = metav1.ConditionTrue
	}
	old := meta.FindStatusCondition(*c.list, kind)
	changed := old == nil || old.Status != status || old.Reason != reason
	meta.SetStatusCondition(c.list, metav1.Condition{
		Type: kind, Status: status, Reason: reason, Message: Printable(message), ObservedGeneration: c.generation, LastTransitionTime: c.now,
	})
	return changed
}

// fail sets a condition to False for the reason of a finding. One that would differ in its figures
// alone stays as it is, or each attach would rewrite every claim that waits on a full pool.
func (c conditions) fail(kind string, finding Finding) {
	text := finding.Text()
	if old := meta.FindStatusCondition(*c.list, kind); old != nil && finding.figuresAt > 0 && strings.HasPrefix(old.Message, text[:finding.figuresAt]) {
		text = old.Message
	}
	c.set(kind, false, string(finding.Reason), text)
}

func (c conditions) remove(kind string) {
	meta.RemoveStatusCondition(c.list, kind)
}
