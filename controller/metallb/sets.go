package metallb

import "go4.org/netipx"

// SetOf gives the addresses of those ranges that can be read.
func SetOf(ranges []string) *netipx.IPSet {
	var builder netipx.IPSetBuilder
	for _, text := range ranges {
		if span, err := ParseRange(text); err == nil {
			builder.AddRange(span)
		}
	}
	set, _ := builder.IPSet() // it fails only for invalid ranges, which are never added
	return set
}

// Without gives the addresses of one set that another lacks.
func Without(set, removed *netipx.IPSet) *netipx.IPSet {
	var builder netipx.IPSetBuilder
	builder.AddSet(set)
	builder.RemoveSet(removed)
	rest, _ := builder.IPSet() // it fails only for invalid ranges, which no set has
	return rest
}
