package metallb

import (
	"net/netip"
	"slices"

	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"
)

// Overlap is a range that two pools both have.
type Overlap struct {
	Pools [2]*Pool
	Range netipx.IPRange
}

// Overlaps finds, for each range that starts inside another pool's, what they have in common.
// MetalLB rejects all pools while there is any.
func Overlaps(pools []*Pool) []Overlap {
	type owned struct {
		netipx.IPRange

		pool *Pool
	}
	var spans []owned
	for _, pool := range pools {
		for _, span := range append(pool.Ranges(corev1.IPv4Protocol), pool.Ranges(corev1.IPv6Protocol)...) {
			spans = append(spans, owned{span, pool})
		}
	}
	slices.SortStableFunc(spans, func(a, b owned) int { return a.From().Compare(b.From()) })
	var overlaps []Overlap
	var furthest owned
	for _, span := range spans {
		if furthest.Overlaps(span.IPRange) && furthest.pool != span.pool {
			end := slices.MinFunc([]netip.Addr{furthest.To(), span.To()}, netip.Addr.Compare)
			overlaps = append(overlaps, Overlap{Pools: [2]*Pool{furthest.pool, span.pool}, Range: netipx.IPRangeFrom(span.From(), end)})
		}
		if furthest.To().Less(span.To()) {
			furthest = span
		}
	}
	return overlaps
}
