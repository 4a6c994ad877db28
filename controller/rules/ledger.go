package rules

import (
	"cmp"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// AddressAt finds the one object that counts for an address. Of several, one that has been accepted
// stays, so that writing a second can never move an address to another claim.
func (w world) AddressAt(ip netip.Addr) *v1alpha1.IPAddress {
	accepted := func(a *v1alpha1.IPAddress) bool {
		return a.Status.Phase != "" && a.Status.Phase != v1alpha1.AddressPending
	}
	twins := w.AddressesAt(ip)
	slices.SortFunc(twins, func(a, b *v1alpha1.IPAddress) int {
		return cmp.Or(trueFirst(accepted(a), accepted(b)), trueFirst(a.Spec.ClaimRef != nil, b.Spec.ClaimRef != nil), byAge(a, b))
	})
	return first(twins)
}

func (w world) valid(address *v1alpha1.IPAddress) bool {
	return w.AddressAt(address.IP()) == address
}

func (w world) invalidAddress(address *v1alpha1.IPAddress) Finding {
	key := view.KeyOf(address)
	if twin := w.AddressAt(address.IP()); twin != nil {
		return found(InvalidAddress, key, "IPAddress %s already records %s, so %s is ignored.", twin.Name, twin.IP(), address.Name).fix(kubectl("delete", key))
	}
	return found(InvalidAddress, key, "%q is not an IP address, so %s is ignored.", clip(address.Spec.Address), address.Name).fix(kubectl("delete", key))
}

// provisionerOf says whose an address is. A driver that holds one goes on doing so, even if its
// className is changed, or a restore brings it back before its class.
func (w world) provisionerOf(address *v1alpha1.IPAddress) string {
	stamp, held := address.Annotations[v1alpha1.ProvisionerAnnotation], hasFinalizer(address, v1alpha1.TeardownFinalizer)
	switch class := w.Class(address.Spec.ClassName); {
	case class != nil && (stamp == "" || !held):
		return class.Spec.Provisioner
	case stamp == "" && held:
		return v1alpha1.Provisioner
	}
	return stamp
}

func (w world) drives(address *v1alpha1.IPAddress) bool {
	return w.Driver && w.provisionerOf(address) == w.Provisioner
}

func claimKey(ref *v1alpha1.ClaimReference) view.Key {
	return view.Key{Kind: view.KindClaim, Namespace: ref.Namespace, Name: ref.Name}
}

func referenceTo(claim *v1alpha1.IPAddressClaim) *v1alpha1.ClaimReference {
	return &v1alpha1.ClaimReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID}
}

// claimOf finds the claim that an address is bound to. A later claim of the same name is another claim.
func (w world) claimOf(address *v1alpha1.IPAddress) *v1alpha1.IPAddressClaim {
	if ref := address.Spec.ClaimRef; ref != nil && ref.UID != "" {
		if claim := w.Claim(ref.Namespace, ref.Name); claim != nil && (claim.UID == ref.UID || reapplied(address, claim)) {
			return claim
		}
	}
	return nil
}

// AddressesOf lists a claim's addresses, one per family and IPv4 first. If two of a family point
// at it, the one that its tenant knows about wins.
func (w world) AddressesOf(claim *v1alpha1.IPAddressClaim) []*v1alpha1.IPAddress {
	addresses := keep(w.AddressesOfClaim(claim.Namespace, claim.Name), func(a *v1alpha1.IPAddress) bool { return w.claimOf(a) == claim && w.valid(a) })
	slices.SortFunc(addresses, func(a, b *v1alpha1.IPAddress) int {
		return cmp.Or(cmp.Compare(familyOf(a), familyOf(b)),
			trueFirst(a.Status.AssociatedTo != nil, b.Status.AssociatedTo != nil),
			trueFirst(listed(claim, familyOf(a)) == a.IP(), listed(claim, familyOf(b)) == b.IP()), byAge(a, b))
	})
	return slices.CompactFunc(addresses, func(a, b *v1alpha1.IPAddress) bool { return familyOf(a) == familyOf(b) })
}

// missingFamilies lists the families that a claim asks for and has no address of.
func missingFamilies(claim *v1alpha1.IPAddressClaim, addresses []*v1alpha1.IPAddress) []corev1.IPFamily {
	return keep(claim.Spec.Family.IPFamilies(), func(family corev1.IPFamily) bool { return ofFamily(addresses, family) == nil })
}

func familyOf(address *v1alpha1.IPAddress) corev1.IPFamily {
	return metallb.FamilyOf(address.IP())
}

func ofFamily(addresses []*v1alpha1.IPAddress, family corev1.IPFamily) *v1alpha1.IPAddress {
	return first(keep(addresses, func(a *v1alpha1.IPAddress) bool { return familyOf(a) == family }))
}

func ipsOf(addresses []*v1alpha1.IPAddress) []netip.Addr {
	ips := make([]netip.Addr, len(addresses))
	for i, address := range addresses {
		ips[i] = address.IP()
	}
	return ips
}

// addressText spells addresses as a pin does.
func addressText(addresses []*v1alpha1.IPAddress) string {
	return metallb.FormatPin(ipsOf(addresses))
}

// listed gives the address of a family that a claim's status lists, which is invalid if it lists none.
func listed(claim *v1alpha1.IPAddressClaim, family corev1.IPFamily) netip.Addr {
	return v1alpha1.ParseIP(entryOf(claim.Status.Addresses, family).Address)
}

func entryOf(entries []v1alpha1.BoundAddress, family corev1.IPFamily) v1alpha1.BoundAddress {
	return first(keep(entries, func(entry v1alpha1.BoundAddress) bool {
		ip := v1alpha1.ParseIP(entry.Address)
		return ip.IsValid() && metallb.FamilyOf(ip) == family
	}))
}

// recordedPhase is the binding phase in an address's status, which Conflict and Lost hide.
func recordedPhase(address *v1alpha1.IPAddress) v1alpha1.AddressPhase {
	phase := address.Status.Phase
	if bound := meta.FindStatusCondition(address.Status.Conditions, v1alpha1.ConditionBound); bound != nil && driverPhase(phase) {
		return v1alpha1.AddressPhase(bound.Reason)
	}
	return phase
}

func driverPhase(phase v1alpha1.AddressPhase) bool {
	return phase == v1alpha1.AddressConflict || phase == v1alpha1.AddressLost
}

func released(address *v1alpha1.IPAddress) bool {
	return recordedPhase(address) == v1alpha1.AddressReleased
}

// associated finds the Service that an address's status names.
func (w world) associated(address *v1alpha1.IPAddress) *corev1.Service {
	if user := address.Status.AssociatedTo; user != nil && user.Kind == string(view.KindService) {
		return w.Service(user.Namespace, user.Name)
	}
	return nil
}

// userOf finds the Service that keeps an address, and its claim, from being reclaimed.
func (w world) userOf(address *v1alpha1.IPAddress) *corev1.Service {
	if service := w.associated(address); service != nil || !w.drives(address) {
		return service
	}
	return w.driver().Standing(address).Consumer
}

func (w world) userOfClaim(claim *v1alpha1.IPAddressClaim) *corev1.Service {
	for _, address := range w.AddressesOf(claim) {
		if service := w.userOf(address); service != nil {
			return service
		}
	}
	return nil
}

// finished reports whether a deleted claim has nothing left to serve.
func (w world) finished(claim *v1alpha1.IPAddressClaim) bool {
	return terminating(claim) && !Unmanaged(claim) && w.userOfClaim(claim) == nil
}
