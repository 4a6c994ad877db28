package rules

import (
	"net/netip"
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
	if terminating(b.claim) || Unmanaged(b.claim) {
		return nil, nil
	}
	_, restoring := restoredFrom(b)
	for _, family := range b.missing {
		proposed := false
		for _, ip := range w.Proposals(view.KeyOf(b.claim)) {
			proposed = proposed || metallb.FamilyOf(ip) == family
		}
		switch reservation := w.reservation(b.claim, b.className, family); {
		case proposed || (reservation != nil && view.PlaceholderIP(reservation).IsValid()):
			underWay = append(underWay, family)
		case w.preBound(b, family) != nil:
		case w.wantedBack(b, family) != nil || (!restoring && w.formerAddress(b.claim, family) == nil):
			waiting = append(waiting, family)
		}
	}
	return underWay, waiting
}

// claimsAhead counts the older claims that wait for the same kind of address and could use one.
// Where there is plainly enough for all, the order does not matter and it gives 0.
func (w world) claimsAhead(b binding, family corev1.IPFamily, available int) int {
	everyone, free := w.CountUnboundClaims(), 0
	if w.reserves(b) {
		free = w.freeInClass(b.Class, family)
	}
	if available >= everyone || (available == 0 && free >= everyone) {
		return 0
	}
	if available+free == 0 {
		return 0
	}
	ahead, _ := slices.BinarySearchFunc(w.claimsWaiting(b.Class, family, w.reserves(b)), b.claim, byAge)
	return min(ahead, available+free)
}

// claimsWaiting lists the claims that wait for an address of a class and could use one, oldest first.
// Only a class's own driver knows which of them its pool would serve.
func (w world) claimsWaiting(class *v1alpha1.IPAddressClass, family corev1.IPFamily, ours bool) []*v1alpha1.IPAddressClaim {
	return w.memo().waiting.get(classAndFamily{class, family, ours}, func() (claims []*v1alpha1.IPAddressClaim) {
		for _, b := range w.unbound(class, metav1.NamespaceAll) {
			claim := b.claim
			if claim.Spec.AddressName != "" || w.unwritable(claim) || (ours && w.poolRefuses(class, claim.Namespace, b.missing)) {
				continue
			}
			if _, waiting := w.demand(b); slices.Contains(waiting, family) && w.allowanceOf(class, claim.Namespace).needs[claim] == 0 {
				claims = append(claims, claim)
			}
		}
		return claims
	})
}

// unbound lists a class's claims in a namespace that lack an address, oldest first.
func (w world) unbound(class *v1alpha1.IPAddressClass, namespace string) []binding {
	return w.memo().unbound.get(namespace, func() map[*v1alpha1.IPAddressClass][]binding {
		byClass := map[*v1alpha1.IPAddressClass][]binding{}
		for _, claim := range slices.SortedFunc(w.UnboundClaims(namespace), byAge) {
			b := w.BindingOf(claim)
			byClass[b.Class] = append(byClass[b.Class], b)
		}
		return byClass
	})[class]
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
	return w.memo().allowances.get(classAndNamespace{class, namespace}, func() allowance { return w.spend(class, namespace, limit) })
}

func (w world) spend(class *v1alpha1.IPAddressClass, namespace string, limit int) allowance {
	used := w.usedInNamespace(class, namespace)
	unbound := w.unbound(class, namespace)
	wants := make([]int, len(unbound))
	for i, b := range unbound {
		underWay, waiting := w.demand(b)
		used += len(underWay)
		if named := w.Address(b.claim.Spec.AddressName); b.claim.Spec.AddressName == "" || (named != nil && named.Spec.ClaimRef == nil) {
			wants[i] = len(waiting)
		}
	}
	result, queued := allowance{limit: limit, needs: map[*v1alpha1.IPAddressClaim]int{}}, 0
	for i, b := range unbound {
		if wants[i] == 0 || used+wants[i] <= limit {
			used += wants[i]
			continue
		}
		queued += wants[i]
		result.needs[b.claim] = used + queued
	}
	return result
}

// usedInNamespace counts what a namespace has of a class, against its limit.
func (w world) usedInNamespace(class *v1alpha1.IPAddressClass, namespace string) int {
	return len(keep(w.AddressesInNamespace(class.Name, namespace), func(a *v1alpha1.IPAddress) bool { return !terminating(a) && w.valid(a) })) +
		len(keep(w.PlaceholdersFor(class.Name, namespace), w.unrecorded)) + w.heldWithoutClaim(class, namespace)
}

// heldWithoutClaim counts the further addresses of a class's closed pool that a namespace's Services show
// or keep from claims, so that a pin which outlives its claim gains nothing.
func (w world) heldWithoutClaim(class *v1alpha1.IPAddressClass, namespace string) int {
	pool := w.Pool(class.PoolName())
	if pool == nil || !w.closesItsPool(class) {
		return 0
	}
	held := map[netip.Addr]bool{}
	for _, service := range w.ServicesWithAddresses(namespace) {
		keptFree := keep(w.RequestOf(service).Addresses, func(ip netip.Addr) bool { return w.AddressAt(ip) == nil && len(w.ServicesShowing(ip)) == 0 })
		for _, ip := range keep(append(metallb.Shown(service), keptFree...), w.Layout(pool).Has) {
			address := w.AddressAt(ip)
			if address == nil || terminating(address) || address.Spec.ClaimRef == nil || address.Spec.ClaimRef.Namespace != namespace {
				held[ip] = true
			}
		}
	}
	return len(held)
}

func (w world) limitRefusal(b binding) []Finding {
	allowance := w.allowanceOf(b.Class, b.claim.Namespace)
	needed := allowance.needs[b.claim]
	if needed == 0 {
		return nil
	}
	key := view.KeyOf(b.Class)
	return found(NamespaceLimitReached, key, "Class %s allows a namespace %d of its addresses, Released ones and those of Services without a claim included, and this claim would take %s past that.",
		b.Class.Name, allowance.limit, b.claim.Namespace).fix(annotateFix(key, v1alpha1.MaxPerNamespaceAnnotation, strconv.Itoa(needed))).list()
}
