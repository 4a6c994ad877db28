package plan

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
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

// Conditions edits the conditions of one object.
type Conditions struct {
	list       *[]metav1.Condition
	generation int64
	Now        metav1.Time
}

// Conditions edits a list, with the object's generation and the world's time.
func (w World) Conditions(object view.Object, list *[]metav1.Condition) Conditions {
	return Conditions{list: list, generation: object.GetGeneration(), Now: metav1.NewTime(w.Now).Rfc3339Copy()}
}

// Set reports whether the status or the reason changed.
func (c Conditions) Set(kind string, value bool, reason, message string) bool {
	status := metav1.ConditionFalse
	if value {
		status = metav1.ConditionTrue
	}
	old := meta.FindStatusCondition(*c.list, kind)
	changed := old == nil || old.Status != status || old.Reason != reason
	meta.SetStatusCondition(c.list, metav1.Condition{
		Type: kind, Status: status, Reason: reason, Message: finding.Printable(message), ObservedGeneration: c.generation, LastTransitionTime: c.Now,
	})
	return changed
}

// Fail sets a condition to False for the reason of a finding. One that would differ in its figures
// alone stays as it is, or each attach would rewrite every claim that waits on a full pool.
func (c Conditions) Fail(kind string, f finding.Finding) {
	text := f.Text()
	if old := meta.FindStatusCondition(*c.list, kind); old != nil && f.FiguresAt > 0 && strings.HasPrefix(old.Message, text[:f.FiguresAt]) {
		text = old.Message
	}
	c.Set(kind, false, string(f.Reason), text)
}

// Remove does nothing if there is no such condition.
func (c Conditions) Remove(kind string) {
	meta.RemoveStatusCondition(c.list, kind)
}
