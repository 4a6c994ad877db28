package rules

import (
	"fmt"
	"iter"
	"math/big"
	"net/netip"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// free yields the addresses of a pool that may be proposed, lowest first.
func (w world) free(pool *metallb.Pool, family corev1.IPFamily) iter.Seq[netip.Addr] {
	return func(yield func(netip.Addr) bool) {
		for _, span := range pool.Ranges(family) {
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

// countFree counts a pool's free addresses, and stops at enough.
func (w world) countFree(pool *metallb.Pool, family corev1.IPFamily, enough int) int {
	total, goal := new(big.Int), big.NewInt(int64(enough))
	for _, span := range pool.Ranges(family) {
		for stretch := range w.FreeIn(span) {
			if total.Add(total, pool.Count(stretch)).Cmp(goal) >= 0 {
				return enough
			}
		}
	}
	return int(total.Int64())
}

// PoolUsage counts the addresses of one family of a pool by who has them.
type PoolUsage struct {
	Attached, Held, Released, Others int
	Free                             *big.Int
}

// Usage counts a pool's addresses. It visits only those that are taken.
func Usage(v *view.View, pool *metallb.Pool, family corev1.IPFamily) PoolUsage {
	w, usage, taken := world{View: v}, PoolUsage{Free: pool.Size(family)}, int64(0)
	for _, span := range pool.Ranges(family) {
		for ip := range v.TakenIn(span) {
			if pool.Skips(ip) {
				continue
			}
			taken++
			switch address := w.recordAt(ip); {
			case address == nil && len(v.PlaceholdersAt(ip)) == 0 && !v.Proposed(ip):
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

func (w world) poolExhausted(claim *v1alpha1.IPAddressClaim, pool *metallb.Pool, family corev1.IPFamily) Finding {
	opening, ending := fmt.Sprintf("Pool %s has no free %s address:", pool.Name, family), "taken by others."
	if w.countFree(pool, family, 1) > 0 {
		ending += " Older claims are ahead for the rest."
	}
	if condition := meta.FindStatusCondition(claim.Status.Conditions, v1alpha1.ConditionProvisioned); condition != nil && !w.Recount {
		reported, _ := ParseFinding(view.KeyOf(pool), condition.Reason, condition.Message)
		if reported.Reason == PoolExhausted && strings.HasPrefix(reported.Message, opening) && strings.HasSuffix(reported.Message, ending) {
			return reported
		}
	}
	usage, fix := Usage(w.View, pool, family), "Add a range to pool "+pool.Name+"."
	if usage.Released > 0 {
		fix = "Add a range to pool " + pool.Name + ", or clear the claimRef of a Released address that nobody wants back."
	}
	return found(PoolExhausted, view.KeyOf(pool), "%s %d attached, %d held, %d released, %d %s",
		opening, usage.Attached, usage.Held, usage.Released, usage.Others, ending).fix(fix)
}

// servesIPv6 reports whether some Service proves that the cluster has IPv6. It looks at one address only.
func (w world) servesIPv6(pool *metallb.Pool) bool {
	for _, span := range pool.Ranges(corev1.IPv6Protocol) {
		for ip := range w.TakenIn(span) {
			return len(w.ServicesShowing(ip)) > 0
		}
	}
	return false
}
