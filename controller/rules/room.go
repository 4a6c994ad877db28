package rules

import (
	"cmp"
	"fmt"
	"iter"
	"math/big"
	"net/netip"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// free yields the addresses of a pool that may be proposed, lowest first.
func (w world) free(pool *metallb.Pool, family corev1.IPFamily) iter.Seq[netip.Addr] {
	return func(yield func(netip.Addr) bool) {
		for _, span := range w.Layout(pool).Ranges(family) {
			for stretch := range w.FreeIn(span) {
				for ip := stretch.From(); stretch.Contains(ip); ip = ip.Next() {
					// An admin may have given this address's object name to another address.
					if !pool.Skips(ip) && w.Address(v1alpha1.AddressName(ip)) == nil && !yield(ip) {
						return
					}
				}
			}
		}
	}
}

// firstFree gives the address to propose, which is invalid if the pool is full.
func (w world) firstFree(pool *metallb.Pool, family corev1.IPFamily) netip.Addr {
	return w.memo().firstFree.get(poolAndFamily{pool, family}, func() netip.Addr { return w.nextFree(pool, family, netip.Addr{}) })
}

// nextFree gives the free address that comes after another. Lower ones come first, but those that a
// LAN may not deliver come last.
func (w world) nextFree(pool *metallb.Pool, family corev1.IPFamily, after netip.Addr) netip.Addr {
	layout := w.Layout(pool)
	amongLast := after.IsValid() && layout.MayNotBeDelivered(after)
	var lastResort netip.Addr
	for ip := range w.free(pool, family) {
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

// countFree counts a pool's free addresses, and stops once there are more than all claims could want.
func (w world) countFree(pool *metallb.Pool, family corev1.IPFamily) int {
	return w.memo().free.get(poolAndFamily{pool, family}, func() int {
		total, enough := new(big.Int), w.CountUnboundClaims()+1
		for _, span := range w.Layout(pool).Ranges(family) {
			for stretch := range w.FreeIn(span) {
				if total.Add(total, pool.Count(stretch)).Cmp(big.NewInt(int64(enough))) >= 0 {
					return enough
				}
			}
		}
		return int(total.Int64())
	})
}

// freeInClass is countFree for a class's pool, which may be missing.
func (w world) freeInClass(class *v1alpha1.IPAddressClass, family corev1.IPFamily) int {
	if pool := w.Pool(class.PoolName()); pool != nil {
		return w.countFree(pool, family)
	}
	return 0
}

// PoolUsage counts the addresses of one family of a pool by who has them.
type PoolUsage struct {
	Attached, Held, Released, Others int
	Free                             *big.Int
}

// Usage counts a pool's addresses. It visits only those that are taken.
func (w world) Usage(pool *metallb.Pool, family corev1.IPFamily) PoolUsage {
	usage, taken := PoolUsage{Free: w.Layout(pool).Size(family)}, int64(0)
	for _, span := range w.Layout(pool).Ranges(family) {
		for ip := range w.TakenIn(span) {
			if pool.Skips(ip) {
				continue
			}
			taken++
			switch address := w.AddressAt(ip); {
			case address == nil && len(w.PlaceholdersAt(ip)) == 0 && !w.Proposed(ip):
				usage.Others++
			case address != nil && address.Status.AssociatedTo != nil:
				usage.Attached++
			case address != nil && released(address):
				usage.Released++
			default:
				usage.Held++
			}
		}
	}
	usage.Free.Sub(usage.Free, big.NewInt(taken))
	return usage
}

func (w world) poolExhausted(pool *metallb.Pool, family corev1.IPFamily) Finding {
	opening := fmt.Sprintf("Pool %s has no free %s address:", pool.Name, family)
	if w.firstFree(pool, family).IsValid() {
		opening = fmt.Sprintf("Older claims are ahead for the last free %s addresses of pool %s:", family, pool.Name)
	}
	usage := w.memo().usage.get(poolAndFamily{pool, family}, func() PoolUsage { return w.Usage(pool, family) })
	fix := "Add a range to pool " + pool.Name + "."
	if usage.Released > 0 {
		fix = "Add a range to pool " + pool.Name + ", or clear the claimRef of a Released address that nobody wants back."
	}
	finding := found(PoolExhausted, view.KeyOf(pool), "%s %d attached, %d held, %d released, %d taken by others.",
		opening, usage.Attached, usage.Held, usage.Released, usage.Others).fix(fix)
	finding.figuresAt = len(opening)
	return finding
}

// servesIPv6 reports whether some Service proves that the cluster has IPv6. It looks at one address only.
func (w world) servesIPv6(pool *metallb.Pool) bool {
	for _, span := range w.Layout(pool).Ranges(corev1.IPv6Protocol) {
		for ip := range w.TakenIn(span) {
			return len(w.ServicesShowing(ip)) > 0
		}
	}
	return false
}
