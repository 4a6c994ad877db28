package rules

import (
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// demand splits a claim's missing families into those that are being served and those that wait
// for an address of the class.
func (w world) demand(b binding) (underWay, waiting []corev1.IPFamily) {
	if _, restoring := restoredFrom(b); restoring || terminating(b.claim) || Unmanaged(b.claim) {
		return nil, nil
	}
	for _, family := range b.missing {
		proposed := false
		for _, ip := range w.Proposals(view.KeyOf(b.claim)) {
			proposed = proposed || metallb.FamilyOf(ip) == family
		}
		switch reservation := w.reservation(b, family); {
		case proposed || (reservation != nil && view.PlaceholderIP(reservation).IsValid()):
			underWay = append(underWay, family)
		case w.preBound(b, family) == nil && w.recordAt(listed(b.claim, family)) == nil:
			waiting = append(waiting, family)
		}
	}
	return underWay, waiting
}

// claimsAhead counts the older claims that wait for the same kind of address and could use one.
// Where there is plainly enough for all, the order does not matter and it gives 0.
func (w world) claimsAhead(b binding, family corev1.IPFamily, available int) int {
	pool := w.Pool(PoolName(b.class))
	if !w.reserves(b) {
		pool = nil
	}
	everyone, free := w.CountUnboundClaims(), 0
	if pool != nil {
		free = w.countFree(pool, family, everyone)
	}
	if available >= everyone || (available == 0 && free >= everyone) {
		return 0
	}
	ahead, allowances := 0, map[string]allowance{}
	for claim := range w.UnboundClaims(metav1.NamespaceAll) {
		if ahead >= available+free {
			break
		}
		if byAge(claim, b.claim) >= 0 || claim.Spec.AddressName != "" || w.unwritable(claim) || (pool != nil && !pool.AdmitsNamespace(claim.Namespace, w)) {
			continue
		}
		other := w.bindingOf(claim)
		if _, waiting := w.demand(other); other.class != b.class || !slices.Contains(waiting, family) || (pool != nil && len(familyRefusal(other, pool)) > 0) {
			continue
		}
		if _, known := allowances[claim.Namespace]; !known {
			allowances[claim.Namespace] = w.allowanceOf(b.class, claim.Namespace)
		}
		if allowances[claim.Namespace].needs[claim] == 0 {
			ahead++
		}
	}
	return ahead
}

// allowance is how a namespace's limit is spent.
type allowance struct {
	limit int
	// needs has, for each claim that does not fit, the limit under which it would.
	needs map[*v1alpha1.IPAddressClaim]int
}

// allowanceOf hands out what is left of a namespace's limit, oldest claim first.
func (w world) allowanceOf(class *v1alpha1.IPAddressClass, namespace string) allowance {
	limit, set := namespaceLimit(class)
	if !set {
		return allowance{}
	}
	used := len(keep(w.AddressesInNamespace(class.Name, namespace), func(a *v1alpha1.IPAddress) bool { return !terminating(a) && w.valid(a) }))
	claims := slices.SortedFunc(w.UnboundClaims(namespace), byAge)
	wants := make([]int, len(claims))
	for i, claim := range claims {
		if b := w.bindingOf(claim); b.class == class {
			underWay, waiting := w.demand(b)
			used += len(underWay)
			if named := w.Address(claim.Spec.AddressName); claim.Spec.AddressName == "" || (named != nil && named.Spec.ClaimRef == nil) {
				wants[i] = len(waiting)
			}
		}
	}
	result, queued := allowance{limit: limit, needs: map[*v1alpha1.IPAddressClaim]int{}}, 0
	for i, claim := range claims {
		if wants[i] == 0 || used+wants[i] <= limit {
			used += wants[i]
			continue
		}
		queued += wants[i]
		result.needs[claim] = used + queued
	}
	return result
}

func (w world) limitRefusal(b binding) []Finding {
	allowance := w.allowanceOf(b.class, b.claim.Namespace)
	needed := allowance.needs[b.claim]
	if needed == 0 {
		return nil
	}
	key := view.KeyOf(b.class)
	return found(NamespaceLimitReached, key, "Class %s allows a namespace %d of its addresses, Released ones included, and this claim would take %s past that.",
		b.class.Name, allowance.limit, b.claim.Namespace).fix(annotateFix(key, v1alpha1.MaxPerNamespaceAnnotation, strconv.Itoa(needed))).list()
}
