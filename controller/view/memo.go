package view

// Memo keeps what many plans would each work out from the same long list, until the view changes. Its zero
// value is ready for use. A list that comes from one is not the caller's to change.
type Memo[K comparable, V any] struct {
	view     *View
	revision uint64
	values   map[K]V
}

// Get gives the value for a key, and computes it only once.
func (m *Memo[K, V]) Get(v *View, key K, compute func() V) V {
	if m.view != v || m.revision != v.revision {
		*m = Memo[K, V]{view: v, revision: v.revision, values: map[K]V{}}
	}
	value, known := m.values[key]
	if !known {
		value = compute()
		m.values[key] = value
	}
	return value
}
