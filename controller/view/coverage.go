package view

import (
	"maps"
	"slices"
)

// Coverage says what a view may lack.
type Coverage struct {
	Unreadable map[Kind]string `json:"unreadable,omitempty"`
	// Known lists objects that were asked for by name, and with no name whole namespaces.
	Known    []Key  `json:"known,omitempty"`
	Unserved []Kind `json:"unserved,omitempty"`
}

// Coverage gives a copy.
func (v *View) Coverage() Coverage {
	return Coverage{maps.Clone(v.coverage.Unreadable), slices.Clone(v.coverage.Known), slices.Clone(v.coverage.Unserved)}
}

// SetCoverage replaces it.
func (v *View) SetCoverage(coverage Coverage) {
	v.coverage = coverage
}

// MarkUnreadable records that objects of a kind may exist beyond those in the view.
func (v *View) MarkUnreadable(kind Kind, why string) {
	if v.coverage.Unreadable == nil {
		v.coverage.Unreadable = map[Kind]string{}
	}
	v.coverage.Unreadable[kind] = why
}

// Unreadable says why the view may lack objects of a kind, and is empty if it has them all.
func (v *View) Unreadable(kind Kind) string {
	return v.coverage.Unreadable[kind]
}

// MarkKnown records that, although its kind is unreadable, the view is right about one object or,
// if the key has no name, about one namespace.
func (v *View) MarkKnown(key Key) {
	v.coverage.Known = append(v.coverage.Known, key)
}

// Knows reports whether the view has the object if it exists or, for a key with no name, all
// objects of that kind and namespace.
func (v *View) Knows(key Key) bool {
	return v.Unreadable(key.Kind) == "" || v.Get(key) != nil || slices.Contains(v.coverage.Known, key) ||
		slices.Contains(v.coverage.Known, Key{Kind: key.Kind, Namespace: key.Namespace})
}

// MarkUnserved records that the cluster has no such kind.
func (v *View) MarkUnserved(kind Kind) {
	v.coverage.Unserved = append(v.coverage.Unserved, kind)
}

// Unserved reports whether the cluster is known to have no such kind.
func (v *View) Unserved(kind Kind) bool {
	return slices.Contains(v.coverage.Unserved, kind)
}
