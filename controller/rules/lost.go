package rules

import (
	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	metalLBGone = "MetalLB's CRDs are gone, and every pool with them"
	// The hold comes back by itself, but an auto-assigning pool could give the address away first.
	backIntoAPool = "an IPAddressPool that has autoAssign: false. It is then held or attached again, unless a Service that asks for that pool is faster."
)

func (w world) notInPool(address *v1alpha1.IPAddress) Finding {
	if w.Unserved(view.KindPool) {
		return found(AddressLost, view.KeyOf(address), "%s, so nothing has %s.", metalLBGone, address.IP()).
			fix("Install MetalLB again with its CRDs, and put the address into " + backIntoAPool)
	}
	return found(AddressLost, view.KeyOf(address), "No pool has %s any more, so MetalLB gives it to nobody.", address.IP()).fix("Put the address back into " + backIntoAPool)
}

// keepDeletedFix lets the deleted object go. Its driver then records the address anew, if it is ipclaim
// and the claim is not being deleted too.
func (w world) keepDeletedFix(address *v1alpha1.IPAddress) string {
	claim, class, user := w.claimOf(address), w.Class(address.Spec.ClassName), w.associated(address)
	switch {
	case !hasFinalizer(address, v1alpha1.TeardownFinalizer) || claim == nil:
		return "To keep the address, have an admin save " + address.Name + ", remove its finalizers and create it again."
	case terminating(claim) && user != nil && user.Namespace == claim.Namespace:
		return "Its claim is being deleted too. To keep the address, have an admin make both again: " + adoptFix(user)
	case terminating(claim):
		return "Its claim is being deleted too. To keep the address, have an admin create the IPAddress again once both have gone."
	}
	how := "recorded anew"
	if class != nil && class.Spec.ReclaimPolicy != address.Spec.ReclaimPolicy {
		how += ", with its class's reclaim policy " + string(class.Spec.ReclaimPolicy)
	}
	return "To keep the address, have an admin let the object go, so that it is " + how + ": " +
		kubectl("patch", view.KeyOf(address), "--type=merge", "-p", `{"metadata":{"finalizers":null}}`)
}

func goneFix(claim *v1alpha1.IPAddressClaim) string {
	if claim.Spec.AddressName != "" {
		return "It is recorded anew, unless another claim has reserved the address. Then remove spec.addressName to take another."
	}
	return "The claim gets that address back if it is free, and otherwise another."
}
