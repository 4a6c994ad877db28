package binding

import (
	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// keepDeletedFix lets the deleted object go. Its driver then records the address anew, if it is ipclaim
// and the claim is not being deleted too.
func (r Rules) keepDeletedFix(address *v1alpha1.IPAddress) string {
	claim, class, user := r.ClaimOf(address), r.Class(address.Spec.ClassName), r.AssociatedService(address)
	switch {
	case !view.HasFinalizer(address, v1alpha1.TeardownFinalizer) || claim == nil:
		return "To keep the address, have an admin save " + address.Name + ", remove its finalizers and create it again."
	case view.Terminating(claim) && user != nil && user.Namespace == claim.Namespace:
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
			findings = append(findings, finding.New(finding.AddressLost, view.KeyOf(other), "%s is no longer this claim's: its claimRef was changed.", entry.Address).
				WithFix("Have an admin point it back at this claim, or recreate the claim to get another address."))
		} else {
			findings = append(findings, finding.New(finding.AddressLost, key, "IPAddress %s is gone.", entry.Name).
				Lacking(view.KindAddress, "", entry.Name).WithFix(goneFix(b.Claim)))
		}
	}
	return findings
}
