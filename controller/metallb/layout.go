package metallb

import (
	"math/big"
	"net/netip"
	"slices"
	"sync"

	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// Layout is a pool's ranges, read once, so that asking about an address costs little in a pool of thousands.
type Layout struct {
	// Err is the result of the pool's Validate.
	Err error

	pool *Pool
	// sorted has each family's ranges lowest first, and listed in the order of the spec.
	sorted, listed map[corev1.IPFamily][]netipx.IPRange
	all            *netipx.IPSet
	sizes          map[corev1.IPFamily]func() *big.Int
	// edges has the addresses that a CIDR of the pool makes its network or broadcast address.
	edges map[netip.Addr]bool
}

func newLayout(pool *Pool) *Layout {
	l := &Layout{
		Err: pool.Validate(), pool: pool, edges: map[netip.Addr]bool{}, sizes: map[corev1.IPFamily]func() *big.Int{},
		sorted: map[corev1.IPFamily][]netipx.IPRange{}, listed: map[corev1.IPFamily][]netipx.IPRange{},
	}
	var all netipx.IPSetBuilder
	for _, text := range pool.Spec.Addresses {
		span, err := ParseRange(text)
		if err != nil {
			continue
		}
		all.AddRange(span)
		family := v1alpha1.FamilyOf(span.From())
		l.listed[family] = append(l.listed[family], span)
		if cidr := parseCIDR(text); cidr.IsValid() && !cidr.IsSingleIP() {
			l.edges[span.From()], l.edges[span.To()] = true, span.To().Is4()
		}
	}
	l.all, _ = all.IPSet() // it fails only for a range that ParseRange refuses
	for _, family := range []corev1.IPFamily{corev1.IPv4Protocol, corev1.IPv6Protocol} {
		l.sorted[family] = slices.SortedFunc(slices.Values(l.listed[family]), byStart)
		l.sizes[family] = sync.OnceValue(func() *big.Int { return pool.Size(family) })
	}
	return l
}

func byStart(a, b netipx.IPRange) int {
	return a.From().Compare(b.From())
}

// Ranges is the pool's Ranges. The list is not the caller's to change.
func (l *Layout) Ranges(family corev1.IPFamily) []netipx.IPRange {
	return l.sorted[family]
}

// Has is the pool's Has.
func (l *Layout) Has(ip netip.Addr) bool {
	return !l.pool.Skips(ip) && l.all.Contains(ip)
}

// Size is the pool's Size.
func (l *Layout) Size(family corev1.IPFamily) *big.Int {
	return new(big.Int).Set(l.sizes[family]())
}

// MayNotBeDelivered reports an address that a LAN may take for its network or broadcast address: the
// first or last of an IPv4 CIDR, one that ends in .0 or .255, or the first of an IPv6 CIDR.
func (l *Layout) MayNotBeDelivered(ip netip.Addr) bool {
	return buggy(ip) || l.edges[ip]
}
