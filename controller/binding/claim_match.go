package binding

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// preBound lists the addresses that an admin has set aside for a claim.
func (r Rules) preBound(b State, family corev1.IPFamily) []*v1alpha1.IPAddress {
	return lists.Keep(r.AddressesOfClaim(b.Claim.Namespace, b.Claim.Name), func(address *v1alpha1.IPAddress) bool {
		return address.Spec.ClaimRef.UID == "" && r.Valid(address) && ledger.FamilyOf(address) == family && preBindingFault(b, address) == ""
	})
}

func preBindingFault(b State, address *v1alpha1.IPAddress) string {
	family, named := ledger.FamilyOf(address), b.Claim.Spec.AddressName
	switch {
	case view.Terminating(address) || view.Unmanaged(address):
		return "it is being deleted, or is unmanaged"
	case !slices.Contains(b.Claim.Spec.Family.IPFamilies(), family):
		return fmt.Sprintf("the claim asks for no %s address", family)
	case !slices.Contains(b.Missing, family):
		return fmt.Sprintf("the claim has an %s address already", family)
	case address.Spec.ClassName != b.ClassName:
		return fmt.Sprintf("it is of class %s, not %s", finding.Clip(address.Spec.ClassName), b.ClassName)
	case b.Claim.Spec.Address != "" && b.Claim.Spec.ChosenIP(family) != address.IP():
		return "the claim asks for another in spec.address"
	case named != "" && named != address.Name && b.Claim.Spec.Family != v1alpha1.FamilyDual:
		return fmt.Sprintf("the claim asks for IPAddress %q only", finding.Clip(named))
	}
	return ""
}

// strayAddresses reports the addresses that name a claim and that it will not get.
func (r Rules) strayAddresses(b State) []finding.Finding {
	if _, restoring := RestoredFrom(b); restoring || len(b.ClassProblem) > 0 {
		return nil
	}
	var findings []finding.Finding
	for _, address := range lists.Keep(r.AddressesOfClaim(b.Claim.Namespace, b.Claim.Name), r.Valid) {
		key, uid := view.KeyOf(address), address.Spec.ClaimRef.UID
		switch {
		case uid == "" && preBindingFault(b, address) != "":
			findings = append(findings, finding.New(finding.PreBindingRefused, key, "%s is set aside for this claim, but %s.", address.IP(), preBindingFault(b, address)).
				WithFix(makeAvailableFix(address)))
		case uid != "" && uid != b.Claim.UID && !view.Terminating(address) && (!slices.Contains(b.Missing, ledger.FamilyOf(address)) || r.ownAddress(b, ledger.FamilyOf(address)) != address) && b.Claim.Spec.Address == "":
			findings = append(findings, finding.New(finding.RetainedForEarlierClaim, key, "%s belonged to an earlier claim of this name, and this claim does not get it.", address.IP()).
				WithFix(r.retainedFix(b, address)))
		}
	}
	return findings
}

func (r Rules) retainedFix(b State, address *v1alpha1.IPAddress) string {
	switch {
	case !r.leftToNamespace(address):
		return fmt.Sprintf("To get it back, delete this claim and have an admin run: kubectl ipclaim migrate address %s --to %s/%s", address.IP(), b.Claim.Namespace, b.Claim.Name)
	case slices.Contains(b.Missing, ledger.FamilyOf(address)) && address.Spec.ClassName == b.ClassName:
		return finding.SpecFix(view.KeyOf(b.Claim), `"rebind":true`)
	}
	return fmt.Sprintf("To get it back, make a claim of class %s with spec.address: %s. To keep an address through a reinstall, set spec.rebind.", finding.Clip(address.Spec.ClassName), address.IP())
}

func makeAvailableFix(address *v1alpha1.IPAddress) string {
	return finding.SpecFix(view.KeyOf(address), `"claimRef":null`)
}

// availableFor lists the Available addresses that a claim could have, smallest name first. It
// stops once there are enough for every waiting claim.
func (r Rules) availableFor(b State, family corev1.IPFamily) []*v1alpha1.IPAddress {
	var available []*v1alpha1.IPAddress
	for address := range r.UnclaimedAddresses(b.ClassName) {
		if r.offered(b, family, address) {
			if available = append(available, address); len(available) > r.CountUnboundClaims() {
				break
			}
		}
	}
	return available
}

func (r Rules) offered(b State, family corev1.IPFamily, address *v1alpha1.IPAddress) bool {
	return r.unavailability(b, address) == "" && ledger.FamilyOf(address) == family && !r.Proposed(address.IP()) && len(r.addressAdmission(b, address)) == 0 &&
		r.Chooser(address.IP()) == nil
}

const isRetiring = "is in a range that is being given up"

// unavailability says why a claim cannot bind an address, without saying whose it is.
func (r Rules) unavailability(b State, address *v1alpha1.IPAddress) string {
	switch {
	case !r.Valid(address):
		return "is not valid"
	case view.Terminating(address) || view.Unmanaged(address):
		return "is being deleted, or is unmanaged"
	case address.Spec.ClassName != b.ClassName:
		return fmt.Sprintf("is of class %s, not %s", finding.Clip(address.Spec.ClassName), b.ClassName)
	case address.Spec.ClaimRef != nil && ledger.Released(address):
		return "is Released, and kept for the claim that had it"
	case address.Spec.ClaimRef != nil:
		return "belongs to another claim"
	case address.Status.Phase == v1alpha1.AddressLost || (r.Drives(address) && r.InNoPool(address.IP())):
		return "is in no pool"
	case r.IsRetiring(address):
		return isRetiring
	case address.Status.Phase == v1alpha1.AddressConflict || r.userOf(address) != nil ||
		(r.Drives(address) && r.driver.Standing(address).Taken):
		return "is still used by a Service"
	}
	return ""
}

func (r Rules) addressAdmission(b State, address *v1alpha1.IPAddress) []finding.Finding {
	if pool := r.PoolWith(address.IP()); pool != nil && r.Drives(address) {
		return r.ClaimRefusal(pool, b.Claim.Namespace)
	}
	return nil
}

// ready reports whether an unclaimed address may be bound this moment: it has been reported
// Available, and any sharing key that its last tenant saw has been replaced.
func (r Rules) ready(address *v1alpha1.IPAddress) bool {
	if address.Status.Phase != v1alpha1.AddressAvailable {
		return false
	}
	return !r.Drives(address) || !r.driver.Standing(address).KeyIsKnown
}

// supplyNamed serves a claim with spec.addressName.
func (r Rules) supplyNamed(p *plan.Plan, b State, family corev1.IPFamily, s *Supply) {
	p.WaitsForRoom = true
	name := b.Claim.Spec.AddressName
	refuse := func(culprit view.Key, why, fix string) {
		s.Refuse(finding.New(finding.AddressUnavailable, culprit, "The claim asks for IPAddress %q, which %s.", finding.Clip(name), why).
			Lacking(view.KindAddress, "", name).WithFix(fix))
	}
	const nameAnother = "Correct spec.addressName, or remove it to take any address of the class."
	address := r.Address(name)
	switch {
	case address == nil:
		refuse(view.KeyOf(b.Claim), "does not exist", nameAnother)
	case r.Valid(address) && ledger.FamilyOf(address) != family:
		refuse(view.KeyOf(b.Claim), fmt.Sprintf("is not the %s address that it needs", family), "Set spec.family to "+string(ledger.FamilyOf(address))+", or remove spec.addressName.")
	case address.Spec.ClaimRef != nil && ledger.Released(address) && address.Spec.ClassName == b.ClassName && r.Valid(address) && !view.Terminating(address) && !r.IsRetiring(address):
		refuse(view.KeyOf(address), r.unavailability(b, address),
			finding.SpecFix(view.KeyOf(address), fmt.Sprintf(`"claimRef":{"namespace":%s,"name":%s,"uid":null}`, finding.JSONString(b.Claim.Namespace), finding.JSONString(b.Claim.Name))))
	case r.unavailability(b, address) != "":
		refuse(view.KeyOf(address), r.unavailability(b, address), nameAnother)
	default:
		refusal := append(r.classRefusesClaim(p, b), r.addressAdmission(b, address)...)
		if s.Refuse(refusal...); len(refusal) == 0 {
			r.bindWhenReady(p, b, address, s)
		}
	}
}

// Misfit says why a claim would not accept an address that was set aside for it, and is empty if it would.
func (r Rules) Misfit(claim *v1alpha1.IPAddressClaim, address *v1alpha1.IPAddress) string {
	if view.Terminating(claim) || view.Unmanaged(claim) {
		return "the claim is being deleted, or is unmanaged"
	}
	b := r.BindingOf(claim)
	if len(b.ClassProblem) > 0 {
		return "the claim has no class"
	}
	earlier, restoring := RestoredFrom(b)
	if own := v1alpha1.ParseIP(ledger.EntryOf(earlier.Addresses, ledger.FamilyOf(address)).Address); restoring && own.IsValid() && own != address.IP() {
		return "the claim was restored, and waits for " + own.String() + " until its annotation " + v1alpha1.BoundAsAnnotation + " is removed"
	}
	return preBindingFault(b, address)
}
