package rules

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func (w world) planAddress(plan *Plan, address *v1alpha1.IPAddress) {
	phase := w.bindingPhase(address)
	if terminating(address) && phase != v1alpha1.AddressBound && !w.beingRebound(address) {
		w.planTeardown(plan, address)
		return
	}
	if !w.valid(address) {
		w.reportInvalid(plan, address)
		return
	}
	if w.Core && (w.renewClaimRef(plan, address) || w.reclaim(plan, address, phase)) {
		return
	}
	if wait := w.adoptionUnderWay(plan, address); len(wait) > 0 && w.driver().Standing(address).Consumer == nil {
		plan.report(wait...)
		return
	}
	// The hold goes first, since an address that nobody has can be taken.
	if w.drives(address) {
		w.driver().Hold(plan, address)
	} else {
		plan.report(w.deletionBlocked(address)...)
	}
	w.stampAddress(plan, address)
	if phase == v1alpha1.AddressPending && address.Spec.ClaimRef.UID != "" && !w.awaitsRebinding(address) {
		ref := address.Spec.ClaimRef
		plan.report(found(AwaitingRestore, view.KeyOf(address), "The address came without a status, and its claim %s/%s is not here. It is kept whatever its policy.",
			clip(ref.Namespace), clip(ref.Name)).fix("Restore the claim. To give the address to any claim instead: " + makeAvailableFix(address)))
	}
	if w.Class(address.Spec.ClassName) == nil && w.provisionerOf(address) == "" {
		plan.report(w.classNotFound(view.KeyOf(address), address.Spec.ClassName))
	}
	w.reportAddress(plan, address, phase)
}

// bindingPhase is the phase that an address's claimRef implies.
func (w world) bindingPhase(address *v1alpha1.IPAddress) v1alpha1.AddressPhase {
	ref, claim := address.Spec.ClaimRef, w.claimOf(address)
	switch was := recordedPhase(address); {
	case ref == nil:
		return v1alpha1.AddressAvailable
	case ref.UID == "" || !w.valid(address):
		return v1alpha1.AddressPending
	case claim != nil && !w.finished(claim):
		return v1alpha1.AddressBound
	case claim != nil || was == v1alpha1.AddressReleased:
		return v1alpha1.AddressReleased
	case was == v1alpha1.AddressBound && !w.awaitsRebinding(address):
		return v1alpha1.AddressReleased
	}
	// An address that was never seen bound may have been restored ahead of its claim.
	return v1alpha1.AddressPending
}

// reclaim applies the reclaim policy and the release delay, and reports whether it wrote anything.
func (w world) reclaim(plan *Plan, address *v1alpha1.IPAddress, phase v1alpha1.AddressPhase) bool {
	claim := w.claimOf(address)
	if w.userOf(address) != nil || terminating(address) {
		return false
	}
	available := address.DeepCopy()
	available.Spec.ClaimRef = nil
	followOwnership(available, nil)
	switch {
	case phase == v1alpha1.AddressBound && !slices.Contains(w.AddressesOf(claim), address):
		plan.add(Step{Action: "unbind a second address of one family", Before: address, After: available,
			Events: []Event{event(address, "Reclaimed", "Claim %s/%s has another %s address, so this one is Available.", claim.Namespace, claim.Name, familyOf(address))}})
	case phase != v1alpha1.AddressReleased || w.awaitsRebinding(address):
		return false
	case address.Spec.ReclaimPolicy != v1alpha1.ReclaimDelete && goesWithClaim(address, claim) && borrowed(address, claim):
		if ref := address.Spec.ClaimRef; address.Annotations[v1alpha1.FoundAsAnnotation] == string(v1alpha1.AddressPending) {
			available.Spec.ClaimRef = &v1alpha1.ClaimReference{Namespace: ref.Namespace, Name: ref.Name}
		}
		plan.add(Step{Action: "give back the address that a deleted claim found", Before: address, After: available, Guards: w.claimGuard(address),
			Events: []Event{event(address, "Reclaimed", "Its claim was deleted, and the address is again as that claim found it.")}})
	case address.Spec.ReclaimPolicy == v1alpha1.ReclaimDelete || goesWithClaim(address, claim):
		step := Step{Action: "delete the address of a deleted claim", Before: address, Guards: w.claimGuard(address),
			Events: []Event{event(address, "Reclaimed", "Its claim was deleted, and the address goes with it.")}}
		if claim != nil {
			step.Events = append(step.Events, event(claim, "AddressDeleted", "%s goes back to the pool.", address.IP()))
		}
		plan.add(step)
	case w.delayElapsed(plan, address):
		plan.add(Step{Action: "end the release delay", Before: address, After: available,
			Events: []Event{event(address, "ReleaseDelayElapsed", "The release delay has passed, so any claim may bind it.")}})
	default:
		return false
	}
	return true
}

func (w world) delayElapsed(plan *Plan, address *v1alpha1.IPAddress) bool {
	class, bound := w.Class(address.Spec.ClassName), meta.FindStatusCondition(address.Status.Conditions, v1alpha1.ConditionBound)
	if class == nil || marked(address, v1alpha1.HeldAnnotation) || bound == nil || bound.Reason != string(v1alpha1.AddressReleased) || w.claimOf(address) != nil {
		return false
	}
	delay, ok := releaseDelay(class)
	return ok && w.due(plan, bound.LastTransitionTime.Add(delay))
}

// claimGuard makes sure that a claim which the view lacks is really gone.
func (w world) claimGuard(address *v1alpha1.IPAddress) []Guard {
	if ref := address.Spec.ClaimRef; ref != nil && ref.UID != "" && w.claimOf(address) == nil {
		return w.guard(claimKey(ref))
	}
	return nil
}

func goesWithClaim(address *v1alpha1.IPAddress, claim *v1alpha1.IPAddressClaim) bool {
	if claim != nil {
		return metav1.GetControllerOfNoCopy(claim) != nil
	}
	return address.Annotations[v1alpha1.GoesWithClaimAnnotation] != ""
}

// foundAs is the phase in which a claim that is about to bind an address finds it. A restore changes nothing about that.
func foundAs(address *v1alpha1.IPAddress) v1alpha1.AddressPhase {
	switch ref := address.Spec.ClaimRef; {
	case ref == nil:
		return v1alpha1.AddressAvailable
	case ref.UID == "":
		return v1alpha1.AddressPending
	}
	return cmp.Or(v1alpha1.AddressPhase(address.Annotations[v1alpha1.FoundAsAnnotation]), v1alpha1.AddressBound)
}

// borrowed reports an address that was not reserved for its claim, and so is not that claim's to delete.
// One that another core bound has no note of that, but is older than the claim.
func borrowed(address *v1alpha1.IPAddress, claim *v1alpha1.IPAddressClaim) bool {
	if phase, noted := address.Annotations[v1alpha1.FoundAsAnnotation]; noted {
		return phase != string(v1alpha1.AddressBound)
	}
	return claim != nil && address.CreationTimestamp.Before(&claim.CreationTimestamp)
}

// followOwnership notes on an address what would be lost if its claim were removed by force.
func followOwnership(address *v1alpha1.IPAddress, claim *v1alpha1.IPAddressClaim) {
	if address.Spec.ClaimRef == nil {
		delete(address.Annotations, v1alpha1.FoundAsAnnotation)
	}
	switch {
	case address.Spec.ClaimRef == nil || !goesWithClaim(address, claim):
		delete(address.Annotations, v1alpha1.GoesWithClaimAnnotation)
	case claim != nil:
		annotate(&address.ObjectMeta, v1alpha1.GoesWithClaimAnnotation, metav1.GetControllerOfNoCopy(claim).Kind)
	}
}

func (w world) stampAddress(plan *Plan, address *v1alpha1.IPAddress) {
	next := address.DeepCopy()
	if w.Core {
		addFinalizer(next, v1alpha1.AddressFinalizer)
		followOwnership(next, w.claimOf(address))
	}
	if w.drives(address) {
		addFinalizer(next, v1alpha1.TeardownFinalizer)
		annotate(&next.ObjectMeta, v1alpha1.ProvisionerAnnotation, w.Provisioner)
		w.driver().Stamp(next, address)
	}
	if w.unwritable(address) {
		// There may be no room for our annotations, and the finalizers matter more.
		protected := address.DeepCopy()
		protected.Finalizers = next.Finalizers
		plan.add(Step{Action: "protect the address", Before: address, After: protected})
	}
	plan.add(Step{Action: "stamp the address", Before: address, After: next})
}

// planTeardown removes a deleted address's placeholders, and then lets the object go.
func (w world) planTeardown(plan *Plan, address *v1alpha1.IPAddress) {
	next, guards := address.DeepCopy(), w.claimGuard(address)
	if w.drives(address) {
		if done := w.driver().TearDown(plan, address, guards); !done {
			return
		}
		removeFinalizer(next, v1alpha1.TeardownFinalizer)
	}
	if w.Core {
		removeFinalizer(next, v1alpha1.AddressFinalizer)
	}
	plan.add(Step{Action: "let the address go", Before: address, After: next, Guards: guards})
}

func (w world) deletionBlocked(address *v1alpha1.IPAddress) []Finding {
	if !terminating(address) || address.Spec.ClaimRef == nil {
		return nil
	}
	claim := claimKey(address.Spec.ClaimRef)
	return found(DeletionBlocked, claim, "IPAddress %s was deleted, but claim %s/%s has it, so it stays and keeps serving.", address.Name, claim.Namespace, claim.Name).
		fix("Delete that claim, whose tenant then loses the address for good. " + w.keepDeletedFix(address)).list()
}
