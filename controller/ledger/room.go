package ledger

import (
	"cmp"
	"fmt"
	"iter"
	"math/big"
	"net/netip"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// free yields the addresses of a pool that may be proposed, lowest first.
func (l Ledger) free(pool *metallb.Pool, family corev1.IPFamily) iter.Seq[netip.Addr] {
	return func(yield func(netip.Addr) bool) {
		for _, span := range l.Layout(pool).Ranges(family) {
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
		for _, span := range l.Layout(pool).Ranges(family) {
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
	Free                             *big.Int
}

// Usage counts a pool's addresses. It visits only those that are taken.
func (l Ledger) Usage(pool *metallb.Pool, family corev1.IPFamily) PoolUsage {
	usage, taken := PoolUsage{Free: l.Layout(pool).Size(family)}, int64(0)
	for _, span := range l.Layout(pool).Ranges(family) {
		for ip := range l.TakenIn(span) {
			if pool.Skips(ip) {
				continue
			}
			taken++
			switch address := l.AddressAt(ip); {
			case address == nil && len(l.PlaceholdersAt(ip)) == 0 && !l.Proposed(ip):
				usage.Others++
			case address != nil && address.Status.AssociatedTo != nil:
				usage.Attached++
			case address != nil && Released(address):
				usage.Released++
			default:
				usage.Held++
			}
		}
	}
	usage.Free.Sub(usage.Free, big.NewInt(taken))
	return usage
}

// PoolExhausted counts who has the addresses of a full pool.
func (l Ledger) PoolExhausted(pool *metallb.Pool, family corev1.IPFamily) finding.Finding {
	opening := fmt.Sprintf("Pool %s has no free %s address:", pool.Name, family)
	if l.FirstFree(pool, family).IsValid() {
		opening = fmt.Sprintf("Older claims are ahead for the last free %s addresses of pool %s:", family, pool.Name)
	}
	usage := l.memo.usage.Get(l.View, poolAndFamily{pool, family}, func() PoolUsage { return l.Usage(pool, family) })
	fix := "Add a range to pool " + pool.Name + "."
	if usage.Released > 0 {
		fix = "Add a range to pool " + pool.Name + ", or clear the claimRef of a Released address that nobody wants back."
	}
	f := finding.New(finding.PoolExhausted, view.KeyOf(pool), "%s %d attached, %d held, %d released, %d taken by others.",
		opening, usage.Attached, usage.Held, usage.Released, usage.Others).WithFix(fix)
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

// UsedInNamespace counts what a namespace has of a class, against its limit.
func (l Ledger) UsedInNamespace(class *v1alpha1.IPAddressClass, namespace string) int {
	return len(lists.Keep(l.AddressesInNamespace(class.Name, namespace), func(a *v1alpha1.IPAddress) bool { return !view.Terminating(a) && l.Valid(a) })) +
		len(lists.Keep(l.PlaceholdersFor(class.Name, namespace), l.unrecorded)) + l.usedWithoutClaim(class, namespace)
}

// usedWithoutClaim counts the further addresses of a class's closed pool that a namespace's Services show
// or keep from claims, so that a pin which outlives its claim gains nothing.
func (l Ledger) usedWithoutClaim(class *v1alpha1.IPAddressClass, namespace string) int {
	pool := l.Pool(class.PoolName())
	if pool == nil || !l.ClosesItsPool(class) {
		return 0
	}
	held := map[netip.Addr]bool{}
	for _, service := range l.ServicesWithAddresses(namespace) {
		keptFree := lists.Keep(l.RequestOf(service).Addresses, func(ip netip.Addr) bool { return l.AddressAt(ip) == nil && len(l.ServicesShowing(ip)) == 0 })
		for _, ip := range lists.Keep(append(metallb.Shown(service), keptFree...), l.Layout(pool).Has) {
			address := l.AddressAt(ip)
			if address == nil || view.Terminating(address) || address.Spec.ClaimRef == nil || address.Spec.ClaimRef.Namespace != namespace {
				held[ip] = true
			}
		}
	}
	return len(held)
}

// NamespaceLimit fails closed: a limit that cannot be read admits nothing.
func NamespaceLimit(class *v1alpha1.IPAddressClass) (limit int, set bool) {
	text, set := class.Annotations[v1alpha1.MaxPerNamespaceAnnotation]
	number, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, set
	}
	return int(number), set
}
