package sim

import (
	"cmp"
	"maps"
	"slices"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// restore brings a backup into a new cluster: in any order, with new UIDs and no status. Like the
// usual tools, it leaves out what is being deleted and drops owner references. A partial one stops
// somewhere on the way.
func (w *world) restore(options []string) {
	w.mend()
	w.settle()
	w.backup = nil
	for _, key := range w.store.keys() {
		object := clone(w.store.objects[key])
		object.SetOwnerReferences(nil)
		if object.GetDeletionTimestamp() == nil && (key.Namespace != w.settings.PlaceholderNamespace || slices.Contains(options, "placeholders")) {
			w.backup = append(w.backup, object)
		}
	}
	w.emptyCluster()
	if w.startAll(); !slices.Contains(options, "serving") {
		w.controller = nil
	}
	left, leftOut := slices.Clone(w.backup), 0
	if slices.Contains(options, "partial") {
		leftOut = w.random.IntN(len(left))
	}
	for len(left) > leftOut {
		w.add(takeAny(w.random, &left))
		w.runWrites(w.random.IntN(8))
	}
	w.startAll()
}

// reapply does what kubectl apply does with the last backup, in any order or with the claims first.
// It changes only our own kinds, and creates whatever is missing but placeholders.
func (w *world) reapply(options []string) {
	var ordered []view.Object
	for left := slices.Clone(w.backup); len(left) > 0; {
		ordered = append(ordered, takeAny(w.random, &left))
	}
	if slices.Contains(options, "claims-first") {
		slices.SortStableFunc(ordered, func(a, b view.Object) int { return cmp.Compare(view.KeyOf(b).Kind, view.KeyOf(a).Kind) })
	}
	for _, saved := range ordered {
		switch key := view.KeyOf(saved); {
		case key.Namespace == w.settings.PlaceholderNamespace:
		case w.store.objects[key] == nil:
			w.add(saved)
		case key.Kind == view.KindClaim || key.Kind == view.KindAddress:
			change(w, key, func(object view.Object) { applyOver(object, saved) })
		}
		w.runWrites(w.random.IntN(8))
	}
}

func applyOver(object, saved view.Object) {
	annotations := map[string]string{}
	maps.Copy(annotations, object.GetAnnotations())
	maps.Copy(annotations, saved.GetAnnotations())
	object.SetAnnotations(annotations)
	if address, ok := object.(*v1alpha1.IPAddress); ok {
		address.Spec.ClaimRef = cmp.Or(saved.(*v1alpha1.IPAddress).Spec.ClaimRef, address.Spec.ClaimRef)
	}
}
