// Package lists has the few list operations that package slices lacks.
package lists

// TrueFirst orders by a property that is preferred.
func TrueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// Keep filters a list into a new one.
func Keep[T any](list []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range list {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// First gives the first item of a list, or the zero value.
func First[T any](list []T) T {
	var item T
	if len(list) > 0 {
		item = list[0]
	}
	return item
}

// Map converts each item. The result is never nil, so that JSON has an empty list and not null.
func Map[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, one := range list {
		converted[i] = convert(one)
	}
	return converted
}
