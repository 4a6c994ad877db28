package view

import "slices"

// coverage refines Unreadable for a view that was filled with limited rights.
type coverage struct {
	// known lists objects that were asked for by name, and with no name whole namespaces.
	known    []Key
	unserved []Kind
}

// MarkKnown records that, although its kind is unreadable, the view is right about one object or,
// if the key has no name, about one namespace.
func (v *View) MarkKnown(key Key) {
	v.coverage.known = append(v.coverage.known, key)
}

// Knows reports whether the view has the object if it exists or, for a key with no name, all
// objects of that kind and namespace.
func (v *View) Knows(key Key) bool {
	return v.Unreadable(key.Kind) == "" || v.Get(key) != nil || slices.Contains(v.coverage.known, key) ||
		slices.Contains(v.coverage.known, Key{Kind: key.Kind, Namespace: key.Namespace})
}

// MarkUnserved records that the cluster has no such kind.
func (v *View) MarkUnserved(kind Kind) {
	v.coverage.unserved = append(v.coverage.unserved, kind)
}

// Unserved reports whether the cluster is known to have no such kind.
func (v *View) Unserved(kind Kind) bool {
	return slices.Contains(v.coverage.unserved, kind)
}
