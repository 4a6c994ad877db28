package rules

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// preBound finds the address that an admin has set aside for a claim.
func (w world) preBound(b binding, family corev1.IPFamily) *v1alpha1.IPAddress {
	return first(keep(w.AddressesOfClaim(b.claim.Namespace, b.claim.Name), func(address *v1alpha1.IPAddress) bool {
		return address.Spec.ClaimRef.UID == "" && w.valid(address) && familyOf(address) == family && preBindingFault(b, address) == ""
	}))
}

func preBindingFault(b binding, address *v1alpha1.IPAddress) string {
	family, named := familyOf(address), b.claim.Spec.AddressName
	switch {
	case terminating(address) || Unmanaged(address):
		return "it is being deleted, or is unmanaged"
	case !slices.Contains(b.claim.Spec.Family.IPFamilies(), family):
		return fmt.Sprintf("the claim asks for no %s address", family)
	case !slices.Contains(b.missing, family):
		return fmt.Sprintf("the claim has an %s address already", family)
	case address.Spec.ClassName != b.className:
		return fmt.Sprintf("it is of class %s, not %s", clip(address.Spec.ClassName), b.className)
	case named != "" && named != address.Name && b.claim.Spec.Family != v1alpha1.FamilyDual:
		return fmt.Sprintf("the claim asks for IPAddress %q only", clip(named))
	}
	return ""
}

// strayAddresses reports the addresses that name a claim and that it will not get.
func (w world) strayAddresses(b binding) []Finding {
	if _, restoring := restoredFrom(b); restoring || len(b.classProblem) > 0 {
		return nil
	}
	var findings []Finding
	for _, address := range keep(w.AddressesOfClaim(b.claim.Namespace, b.claim.Name), w.valid) {
		key, uid := view.KeyOf(address), address.Spec.ClaimRef.UID
		switch {
		case uid == "" && preBindingFault(b, address) != "":
			findings = append(findings, found(PreBindingRefused, key, "%s is set aside for this claim, but %s.", address.IP(), preBindingFault(b, address)).
				fix(makeAvailableFix(address)))
		case uid != "" && uid != b.claim.UID && !terminating(address):
			findings = append(findings, found(RetainedForEarlierClaim, key, "%s belonged to an earlier claim of this name, and is kept apart from this one.", address.IP()).
				fix(fmt.Sprintf("To get it back, delete this claim and have an admin run: kubectl ipclaim migrate address %s --to %s/%s",
					address.IP(), b.claim.Namespace, b.claim.Name)))
		}
	}
	return findings
}

func makeAvailableFix(address *v1alpha1.IPAddress) string {
	return specFix(view.KeyOf(address), `"claimRef":null`)
}

// availableFor lists the Available addresses that a claim could have, smallest name first. It
// stops once there are enough for every waiting claim.
func (w world) availableFor(b binding, family corev1.IPFamily) []*v1alpha1.IPAddress {
	var available []*v1alpha1.IPAddress
	for address := range w.UnclaimedAddresses(b.className) {
		if w.offered(b, family, address) {
			if available = append(available, address); len(available) > w.CountUnboundClaims() {
				break
			}
		}
	}
	return available
}

func (w world) offered(b binding, family corev1.IPFamily, address *v1alpha1.IPAddress) bool {
	return w.unavailability(b, address) == "" && familyOf(address) == family && !w.Proposed(address.IP()) && len(w.addressAdmission(b, address)) == 0
}

// unavailability says why a claim cannot bind an address, without saying whose it is.
func (w world) unavailability(b binding, address *v1alpha1.IPAddress) string {
	switch {
	case !w.valid(address):
		return "is not valid"
	case terminating(address) || Unmanaged(address):
		return "is being deleted, or is unmanaged"
	case address.Spec.ClassName != b.className:
		return fmt.Sprintf("is of class %s, not %s", clip(address.Spec.ClassName), b.className)
	case address.Spec.ClaimRef != nil && released(address):
		return "is Released, and kept for the claim that had it"
	case address.Spec.ClaimRef != nil:
		return "belongs to another claim"
	case address.Status.Phase == v1alpha1.AddressLost || (w.drives(address) && w.inNoPool(address.IP())):
		return "is in no pool"
	case address.Status.Phase == v1alpha1.AddressConflict || w.userOf(address) != nil ||
		(w.drives(address) && w.driver().Standing(address).Taken):
		return "is still used by a Service"
	}
	return ""
}

func (w world) addressAdmission(b binding, address *v1alpha1.IPAddress) []Finding {
	if pool := w.PoolWith(address.IP()); pool != nil && w.drives(address) {
		return w.ClaimRefusal(pool, b.claim.Namespace)
	}
	return nil
}

// ready reports whether an unclaimed address may be bound this moment: it has been reported
// Available, and any sharing key that its last tenant saw has been replaced.
func (w world) ready(address *v1alpha1.IPAddress) bool {
	if address.Status.Phase != v1alpha1.AddressAvailable {
		return false
	}
	return !w.drives(address) || !w.driver().Standing(address).KeyIsKnown
}

// supplyNamed serves a claim with spec.addressName.
func (w world) supplyNamed(plan *Plan, b binding, family corev1.IPFamily, s *supply) {
	plan.WaitsForRoom = true
	name := b.claim.Spec.AddressName
	refuse := func(culprit view.Key, why, fix string) {
		s.refuse(found(AddressUnavailable, culprit, "The claim asks for IPAddress %q, which %s.", clip(name), why).fix(fix))
	}
	const nameAnother = "Correct spec.addressName, or remove it to take any address of the class."
	address := w.Address(name)
	switch {
	case address == nil:
		refuse(view.KeyOf(b.claim), "does not exist", nameAnother)
	case w.valid(address) && familyOf(address) != family:
		refuse(view.KeyOf(b.claim), fmt.Sprintf("is not the %s address that it needs", family), "Set spec.family to "+string(familyOf(address))+", or remove spec.addressName.")
	case address.Spec.ClaimRef != nil && released(address) && address.Spec.ClassName == b.className && w.valid(address) && !terminating(address):
		refuse(view.KeyOf(address), w.unavailability(b, address),
			specFix(view.KeyOf(address), fmt.Sprintf(`"claimRef":{"namespace":%s,"name":%s,"uid":null}`, jsonString(b.claim.Namespace), jsonString(b.claim.Name))))
	case w.unavailability(b, address) != "":
		refuse(view.KeyOf(address), w.unavailability(b, address), nameAnother)
	default:
		refusal := append(w.classGate(plan, b), w.addressAdmission(b, address)...)
		if s.refuse(refusal...); len(refusal) == 0 {
			w.bindWhenReady(plan, b, address, s)
		}
	}
}
