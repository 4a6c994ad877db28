package metallb

import (
	"cmp"
	"iter"
	"net/netip"
	"slices"
	"sort"

	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"
)

// Pools is the pools of one MetalLB, indexed by name and by address.
type Pools struct {
	all     []*Pool
	named   map[string]*Pool
	layouts map[*Pool]*Layout
	// spans is sorted by its starts.
	spans   []poolSpan
	invalid bool
}

type poolSpan struct {
	netipx.IPRange

	pool *Pool
	// furthest is the highest end of this span and those before it, which ends a search among overlaps.
	furthest netip.Addr
}

// IndexPools indexes pools, which must not change afterwards.
func IndexPools(pools []*Pool) *Pools {
	p := &Pools{all: slices.Clip(pools), named: map[string]*Pool{}, layouts: map[*Pool]*Layout{}}
	for _, pool := range pools {
		layout := newLayout(pool)
		p.named[pool.Name], p.layouts[pool], p.invalid = pool, layout, p.invalid || layout.Err != nil
		for _, span := range slices.Concat(layout.Ranges(corev1.IPv4Protocol), layout.Ranges(corev1.IPv6Protocol)) {
			p.spans = append(p.spans, poolSpan{IPRange: span, pool: pool})
		}
	}
	slices.SortStableFunc(p.spans, func(a, b poolSpan) int { return byStart(a.IPRange, b.IPRange) })
	var furthest netip.Addr
	for i, span := range p.spans {
		if furthest.Less(span.To()) {
			furthest = span.To()
		}
		p.spans[i].furthest = furthest
	}
	return p
}

// All lists the pools. The list is not the caller's to change.
func (p *Pools) All() []*Pool {
	return p.all
}

// AnyInvalid reports whether MetalLB would reject one of the pools taken alone.
func (p *Pools) AnyInvalid() bool {
	return p.invalid
}

// Layout gives a pool's ranges. Those of a pool that is not in the index are read on the spot.
func (p *Pools) Layout(pool *Pool) *Layout {
	if layout, indexed := p.layouts[pool]; indexed {
		return layout
	}
	return newLayout(pool)
}

// With finds the pool that can hand out an address. MetalLB refuses an invalid or overlapping pool
// and goes on as before, so of several the oldest valid one counts.
func (p *Pools) With(ip netip.Addr) *Pool {
	var best *Pool
	for pool := range p.spanning(ip) {
		if !pool.Skips(ip) && (best == nil || p.compare(pool, best) < 0) {
			best = pool
		}
	}
	return best
}

func (p *Pools) compare(a, b *Pool) int {
	switch validA, validB := p.layouts[a].Err == nil, p.layouts[b].Err == nil; {
	case validA && !validB:
		return -1
	case validB && !validA:
		return 1
	}
	return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
}

// spanning yields the pools with a range around an address, whether or not they skip it.
func (p *Pools) spanning(ip netip.Addr) iter.Seq[*Pool] {
	return func(yield func(*Pool) bool) {
		after := sort.Search(len(p.spans), func(i int) bool { return ip.Less(p.spans[i].From()) })
		for _, span := range slices.Backward(p.spans[:after]) {
			if span.furthest.Less(ip) || (span.Contains(ip) && !yield(span.pool)) {
				return
			}
		}
	}
}

// skipping finds a pool that has a range around an address, and skips it.
func (p *Pools) skipping(ip netip.Addr) *Pool {
	for pool := range p.spanning(ip) {
		return pool
	}
	return nil
}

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
