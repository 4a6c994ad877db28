package view

import (
	"maps"
	"slices"
)

// Clone gives a view of the same objects, with the same gaps, that can be changed on its own.
func (v *View) Clone() *View {
	clone := New(v.Settings)
	for _, objects := range v.objects {
		for _, object := range objects {
			clone.Put(object)
		}
	}
	clone.unreadable = maps.Clone(v.unreadable)
	clone.coverage = coverage{known: slices.Clone(v.coverage.known), unserved: slices.Clone(v.coverage.unserved)}
	return clone
}
