package binding

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// demand splits a claim's missing families into those that are being served and those that wait
// for an address of the class.
func (r Rules) demand(b State) (underWay, waiting []corev1.IPFamily) {
	if view.Terminating(b.Claim) || view.Unmanaged(b.Claim) {
		return nil, nil
	}
	_, restoring := RestoredFrom(b)
	for _, family := range b.Missing {
		proposed := false
		for _, ip := range r.Proposals(view.KeyOf(b.Claim)) {
			proposed = proposed || v1alpha1.FamilyOf(ip) == family
		}
		switch reservation := r.Reservation(b.Claim, b.ClassName, family); {
		case !restoring && r.ownAddress(b, family) != nil:
		case proposed || (reservation != nil && view.PlaceholderIP(reservation).IsValid()):
			underWay = append(underWay, family)
		case len(r.preBound(b, family)) > 0:
		case b.Claim.Spec.Address != "" && !restoring && (b.Class == nil || len(r.choiceRefusal(b, family)) > 0):
		case r.wantedBack(b, family) != nil || (!restoring && r.formerAddress(b.Claim, family) == nil):
			waiting = append(waiting, family)
		}
	}
	return underWay, waiting
}

// claimsAhead counts the older claims that wait for the same kind of address and could use one.
// Where there is plainly enough for all, the order does not matter and it gives 0.
func (r Rules) claimsAhead(b State, family corev1.IPFamily, available int) int {
	everyone, free := r.CountUnboundClaims(), 0
	if r.Reserves(b) {
		free = r.FreeInClass(b.Class, family)
	}
	if available >= everyone || (available == 0 && free >= everyone) {
		return 0
	}
	if available+free == 0 {
		return 0
	}
	ahead, _ := slices.BinarySearchFunc(r.claimsWaiting(b.Class, family, r.Reserves(b)), b.Claim, view.ByAge)
	return min(ahead, available+free)
}

// claimsWaiting lists the claims that wait for an address of a class and could use one, oldest first.
// Only a class's own driver knows which of them its pool would serve.
func (r Rules) claimsWaiting(class *v1alpha1.IPAddressClass, family corev1.IPFamily, ours bool) []*v1alpha1.IPAddressClaim {
	return r.memo.waiting.Get(r.View, classAndFamily{class, family, ours}, func() (claims []*v1alpha1.IPAddressClaim) {
		for _, b := range r.unbound(class, metav1.NamespaceAll) {
			claim := b.Claim
			if claim.Spec.Chooses() || r.Unwritable(claim) || (ours && r.PoolRefuses(class, claim.Namespace, b.Missing)) {
				continue
			}
			if _, waiting := r.demand(b); slices.Contains(waiting, family) && r.allowanceOf(class, claim.Namespace).needs[claim] == 0 {
				claims = append(claims, claim)
			}
		}
		return claims
	})
}

// unbound lists a class's claims in a namespace that lack an address, oldest first.
func (r Rules) unbound(class *v1alpha1.IPAddressClass, namespace string) []State {
	return r.memo.unbound.Get(r.View, namespace, func() map[*v1alpha1.IPAddressClass][]State {
		byClass := map[*v1alpha1.IPAddressClass][]State{}
		for _, claim := range slices.SortedFunc(r.UnboundClaims(namespace), view.ByAge) {
			b := r.BindingOf(claim)
			byClass[b.Class] = append(byClass[b.Class], b)
		}
		return byClass
	})[class]
}

// allowance is how a namespace's limit is spent.
type allowance struct {
	v1alpha1.NamespaceUse
	// needs has, for each claim that does not fit, the limit under which it would.
	needs map[*v1alpha1.IPAddressClaim]int
}

// allowanceOf hands out what is left of a namespace's limit, oldest claim first.
func (r Rules) allowanceOf(class *v1alpha1.IPAddressClass, namespace string) allowance {
	return r.memo.allowances.Get(r.View, classAndNamespace{class, namespace}, func() allowance { return r.spend(class, namespace) })
}

func (r Rules) spend(class *v1alpha1.IPAddressClass, namespace string) allowance {
	use := r.UseOf(class, namespace)
	if use == nil {
		return allowance{}
	}
	used, limit := use.Used, use.Limit
	unbound := r.unbound(class, namespace)
	wants := make([]int, len(unbound))
	for i, b := range unbound {
		underWay, waiting := r.demand(b)
		used += len(underWay)
		if named := r.Address(b.Claim.Spec.AddressName); b.Claim.Spec.AddressName == "" || (named != nil && named.Spec.ClaimRef == nil) {
			wants[i] = len(waiting)
		}
	}
	result, queued := allowance{NamespaceUse: *use, needs: map[*v1alpha1.IPAddressClaim]int{}}, 0
	for i, b := range unbound {
		if wants[i] == 0 || used+wants[i] <= limit {
			used += wants[i]
			continue
		}
		queued += wants[i]
		result.needs[b.Claim] = used + queued
	}
	return result
}

func (r Rules) limitRefusal(b State) []finding.Finding {
	allowance := r.allowanceOf(b.Class, b.Claim.Namespace)
	needed := allowance.needs[b.Claim]
	if needed == 0 {
		return nil
	}
	return ledger.LimitReached(b.Class, b.Claim.Namespace, allowance.NamespaceUse, needed).List()
}
