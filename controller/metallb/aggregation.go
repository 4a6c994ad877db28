package metallb

import (
	"fmt"
	"net/netip"
	"slices"
)

// CheckAggregation gives the reason for which MetalLB would reject a BGPAdvertisement for a pool:
// each of the pool's entries needs a block at least as large as the routes that are announced.
func (a *Advertisement) CheckAggregation(pool *Pool) error {
	for _, text := range pool.Spec.Addresses {
		span, err := ParseRange(text)
		if err != nil {
			continue
		}
		field, length := "aggregationLength", a.Spec.AggregationLength
		if !span.From().Is4() {
			field, length = "aggregationLengthV6", a.Spec.AggregationLengthV6
		}
		largest := slices.MinFunc(span.Prefixes(), func(x, y netip.Prefix) int { return x.Bits() - y.Bits() })
		if length != nil && *length < largest.Bits() {
			return fmt.Errorf("its %s is %d, and the largest block of %s is a /%d", field, *length, text, largest.Bits())
		}
	}
	return nil
}
