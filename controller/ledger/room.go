package ledger

import (
	"cmp"
	"fmt"
	"iter"
	"math/big"
	"net/netip"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// free yields the addresses of a pool that may be proposed, lowest first.
func (l Ledger) free(pool *metallb.Pool, family corev1.IPFamily) iter.Seq[netip.Addr] {
	return func(yield func(netip.Addr) bool) {
		for _, span := range l.offeredRanges(pool, family) {
			for stretch := range l.FreeIn(span) {
				for ip := stretch.From(); stretch.Contains(ip); ip = ip.Next() {
					// An admin may have given this address's object name to another address.
					if !pool.Skips(ip) && l.Address(v1alpha1.AddressName(ip)) == nil && !yield(ip) {
						return
					}
				}
			}
		}
	}
}

// FirstFree gives the address to propose, which is invalid if the pool is full.
func (l Ledger) FirstFree(pool *metallb.Pool, family corev1.IPFamily) netip.Addr {
	return l.memo.firstFree.Get(l.View, poolAndFamily{pool, family}, func() netip.Addr { return l.NextFree(pool, family, netip.Addr{}) })
}

// NextFree gives the free address that comes after another. Lower ones come first, but those that a
// LAN may not deliver come last.
func (l Ledger) NextFree(pool *metallb.Pool, family corev1.IPFamily, after netip.Addr) netip.Addr {
	layout := l.Layout(pool)
	amongLast := after.IsValid() && layout.MayNotBeDelivered(after)
	var lastResort netip.Addr
	for ip := range l.free(pool, family) {
		switch doubtful := layout.MayNotBeDelivered(ip); {
		case doubtful == amongLast && after.Less(ip):
			return ip
		case doubtful && !amongLast:
			lastResort = cmp.Or(lastResort, ip)
		case amongLast && after.Less(ip) && ip.Is6():
			return netip.Addr{} // the rest of an IPv6 range is too long to walk
		}
	}
	return lastResort
}

// CountFree counts a pool's free addresses, and stops once there are more than all claims could want.
func (l Ledger) CountFree(pool *metallb.Pool, family corev1.IPFamily) int {
	return l.memo.free.Get(l.View, poolAndFamily{pool, family}, func() int {
		total, enough := new(big.Int), l.CountUnboundClaims()+1
		for _, span := range l.offeredRanges(pool, family) {
			for stretch := range l.FreeIn(span) {
				if total.Add(total, pool.Count(stretch)).Cmp(big.NewInt(int64(enough))) >= 0 {
					return enough
				}
			}
		}
		return int(total.Int64())
	})
}

// FreeInClass is CountFree for a class's pool, which may be missing.
func (l Ledger) FreeInClass(class *v1alpha1.IPAddressClass, family corev1.IPFamily) int {
	if pool := l.Pool(class.PoolName()); pool != nil {
		return l.CountFree(pool, family)
	}
	return 0
}

// PoolUsage counts the addresses of one family of a pool by who has them.
type PoolUsage struct {
	Attached, Held, Released, Others int
	// Retiring counts those that nobody has, and that nobody is given.
	Free, Retiring *big.Int
}

// Count adds an address of the ledger.
func (u *PoolUsage) Count(address *v1alpha1.IPAddress) {
	switch {
	case address.Status.AssociatedTo != nil:
		u.Attached++
	case Released(address):
		u.Released++
	default:
		u.Held++
	}
}

// Usage counts a pool's addresses. It visits only those that are taken.
func (l Ledger) Usage(pool *metallb.Pool, family corev1.IPFamily) PoolUsage {
	usage := PoolUsage{Free: new(big.Int), Retiring: l.Layout(pool).Size(family)}
	for _, span := range l.Layout(pool).Ranges(family) {
		for ip := range l.TakenIn(span) {
			switch address := l.AddressAt(ip); {
			case pool.Skips(ip):
			case address != nil:
				usage.Count(address)
			case len(l.PlaceholdersAt(ip)) > 0 || l.Proposed(ip):
				usage.Held++
			default:
				usage.Others++
			}
		}
	}
	for _, span := range l.offeredRanges(pool, family) {
		for stretch := range l.FreeIn(span) {
			usage.Free.Add(usage.Free, pool.Count(stretch))
		}
	}
	usage.Retiring.Sub(usage.Retiring, usage.Free).Sub(usage.Retiring, big.NewInt(int64(usage.Attached+usage.Held+usage.Released+usage.Others)))
	return usage
}

func (l Ledger) knownUsage(pool *metallb.Pool, family corev1.IPFamily) PoolUsage {
	return l.memo.usage.Get(l.View, poolAndFamily{pool, family}, func() PoolUsage { return l.Usage(pool, family) })
}

// PoolExhausted counts who has the addresses of a full pool.
func (l Ledger) PoolExhausted(pool *metallb.Pool, family corev1.IPFamily) finding.Finding {
	opening := fmt.Sprintf("Pool %s has no free %s address:", pool.Name, family)
	if l.FirstFree(pool, family).IsValid() {
		opening = fmt.Sprintf("Older claims are ahead for the last free %s addresses of pool %s:", family, pool.Name)
	}
	usage := l.knownUsage(pool, family)
	fix := "Add a range to pool " + pool.Name + "."
	if usage.Released > 0 {
		fix = "Add a range to pool " + pool.Name + ", or free the Released addresses that nobody wants back: kubectl ipclaim release --released"
	}
	retiring := ""
	if usage.Retiring.Sign() > 0 {
		retiring = " The rest is being retired."
	}
	f := finding.New(finding.PoolExhausted, view.KeyOf(pool), "%s %d attached, %d held, %d released, %d taken by others.%s",
		opening, usage.Attached, usage.Held, usage.Released, usage.Others, retiring).WithFix(fix)
	f.FiguresAt = len(opening)
	return f
}

// ServesIPv6 reports whether some Service proves that the cluster has IPv6. It looks at one address only.
func (l Ledger) ServesIPv6(pool *metallb.Pool) bool {
	for _, span := range l.Layout(pool).Ranges(corev1.IPv6Protocol) {
		for ip := range l.TakenIn(span) {
			return len(l.ServicesShowing(ip)) > 0
		}
	}
	return false
}
