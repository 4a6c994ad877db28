package binding

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// formerEntry gives the address that a claim had of a family that it lacks. The status drops one that
// was given to another claim, and then only the bound-as annotation has it, which a tenant can write.
func (r Rules) formerEntry(claim *v1alpha1.IPAddressClaim, family corev1.IPFamily) v1alpha1.BoundAddress {
	entry := ledger.EntryOf(claim.Status.Addresses, family)
	if entry.Address != "" || claim.Status.Phase != v1alpha1.ClaimLost {
		return entry
	}
	boundAs, _ := v1alpha1.BoundAsOf(claim)
	if annotated := ledger.EntryOf(boundAs.Addresses, family); r.AddressAt(v1alpha1.ParseIP(annotated.Address)) != nil {
		return annotated
	}
	return entry
}

func (r Rules) formerAddress(claim *v1alpha1.IPAddressClaim, family corev1.IPFamily) *v1alpha1.IPAddress {
	return r.AddressAt(v1alpha1.ParseIP(r.formerEntry(claim, family).Address))
}

func (r Rules) formerEntries(b State) []v1alpha1.BoundAddress {
	var entries []v1alpha1.BoundAddress
	for _, family := range b.Missing {
		if entry := r.formerEntry(b.Claim, family); entry.Address != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

// stillListed lists the former addresses that stay in a claim's status: all but those of other claims.
func (r Rules) stillListed(b State) []v1alpha1.BoundAddress {
	var entries []v1alpha1.BoundAddress
	for _, family := range b.Missing {
		ip := ledger.Listed(b.Claim, family)
		if address := r.AddressAt(ip); ip.IsValid() && (address == nil || address.Spec.ClaimRef == nil || ledger.ClaimKey(address.Spec.ClaimRef) == ledger.ClaimKey(ledger.ReferenceTo(b.Claim))) {
			entries = append(entries, ledger.EntryOf(b.Claim.Status.Addresses, family))
		}
	}
	return entries
}

// wantedBack finds the Available address that a restored or Lost claim says it had.
func (r Rules) wantedBack(b State, family corev1.IPFamily) *v1alpha1.IPAddress {
	var address *v1alpha1.IPAddress
	if earlier, restoring := RestoredFrom(b); restoring {
		address = r.AddressAt(v1alpha1.ParseIP(ledger.EntryOf(earlier.Addresses, family).Address))
	} else if !ledger.Listed(b.Claim, family).IsValid() {
		address = r.formerAddress(b.Claim, family)
	}
	if address == nil || b.Class == nil || r.unavailability(b, address) != "" {
		return nil
	}
	return address
}

// bindBack binds the wantedBack address on the terms that any claim has, since only an annotation
// says that it was this one's. It reports whether the claim binds it, or has been told why not.
func (r Rules) bindBack(p *plan.Plan, b State, family corev1.IPFamily, s *Supply) bool {
	address := r.wantedBack(b, family)
	if address == nil || r.Proposed(address.IP()) {
		return false
	}
	if refusal := append(r.classRefusesClaim(p, b), r.addressAdmission(b, address)...); len(refusal) > 0 {
		s.Refuse(refusal...)
		return true
	}
	available := len(r.availableFor(b, family))
	if r.claimsAhead(b, family, available) >= available {
		return false
	}
	r.bindWhenReady(p, b, address, s)
	return true
}

// leastMissed picks the first Available address that no claim wants back, and failing that the first.
func (r Rules) leastMissed(available []*v1alpha1.IPAddress) *v1alpha1.IPAddress {
	if len(available) == 1 {
		return available[0]
	}
	wanted := r.memo.wantedBack.Get(r.View, struct{}{}, func() map[netip.Addr]bool {
		wanted := map[netip.Addr]bool{}
		for claim := range r.UnboundClaims(metav1.NamespaceAll) {
			if !metav1.HasAnnotation(claim.ObjectMeta, v1alpha1.BoundAsAnnotation) {
				continue
			}
			b := r.BindingOf(claim)
			for _, family := range b.Missing {
				if address := r.wantedBack(b, family); address != nil {
					wanted[address.IP()] = true
				}
			}
		}
		return wanted
	})
	for _, address := range available {
		if !wanted[address.IP()] {
			return address
		}
	}
	return available[0]
}

// keepDeletedFix lets the deleted object go. Its driver then records the address anew, if it is ipclaim
// and the claim is not being deleted too.
func (r Rules) keepDeletedFix(address *v1alpha1.IPAddress) string {
	claim, class, user := r.ClaimOf(address), r.Class(address.Spec.ClassName), r.AssociatedService(address)
	switch {
	case !view.HasFinalizer(address, v1alpha1.TeardownFinalizer) || claim == nil:
		return "To keep the address, have an admin save " + address.Name + ", remove its finalizers and create it again."
	case view.Terminating(claim) && user != nil && r.TenantOf(user) == claim.Namespace:
		return "Its claim is being deleted too. To keep the address, have an admin make both again: " + finding.AdoptFix(user)
	case view.Terminating(claim):
		return "Its claim is being deleted too. To keep the address, have an admin create the IPAddress again once both have gone."
	}
	how := "recorded anew"
	if class != nil && class.Spec.ReclaimPolicy != address.Spec.ReclaimPolicy {
		how += ", with its class's reclaim policy " + string(class.Spec.ReclaimPolicy)
	}
	return "To keep the address, have an admin let the object go, so that it is " + how + ": " +
		finding.Kubectl("patch", view.KeyOf(address), "--type=merge", "-p", `{"metadata":{"finalizers":null}}`)
}

func goneFix(claim *v1alpha1.IPAddressClaim) string {
	if claim.Spec.AddressName != "" {
		return "It is recorded anew, unless another claim has reserved the address. Then remove spec.addressName to take another."
	}
	return "The claim gets that address back if it is free, and otherwise another."
}

// losses says why a claim is Lost.
func (r Rules) losses(b State) []finding.Finding {
	if r.finished(b.Claim) {
		return nil
	}
	var findings []finding.Finding
	for _, address := range b.Addresses {
		switch {
		case address.Status.Phase == v1alpha1.AddressLost:
			findings = append(findings, r.NotInPool(address))
		case view.Terminating(address):
			findings = append(findings, finding.New(finding.AddressLost, view.KeyOf(address), "IPAddress %s is being deleted. It keeps serving for as long as this claim exists.", address.Name).
				WithFix(r.keepDeletedFix(address)))
		}
	}
	for _, entry := range r.formerEntries(b) {
		key := view.Key{Kind: view.KindAddress, Name: entry.Name}
		if other := r.AddressAt(v1alpha1.ParseIP(entry.Address)); other != nil {
			findings = append(findings, finding.New(finding.AddressLost, view.KeyOf(other), "%s no longer belongs to this claim, because its claimRef was changed.", entry.Address).
				WithFix("Have an admin point it back at this claim, or recreate the claim to get another address."))
		} else {
			findings = append(findings, finding.New(finding.AddressLost, key, "IPAddress %s is gone.", entry.Name).
				Lacking(view.KindAddress, "", entry.Name).WithFix(goneFix(b.Claim)))
		}
	}
	return findings
}
