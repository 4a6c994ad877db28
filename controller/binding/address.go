package binding

import (
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// PlanAddress reclaims an address, has its driver hold it, and writes its status.
func (r Rules) PlanAddress(p *plan.Plan, address *v1alpha1.IPAddress) {
	phase := r.bindingPhase(address)
	if view.Terminating(address) && phase != v1alpha1.AddressBound && !r.beingRebound(address) {
		r.planTeardown(p, address)
		return
	}
	if !r.Valid(address) {
		r.reportInvalid(p, address)
		return
	}
	if r.Core && (r.renewClaimRef(p, address) || r.reclaim(p, address, phase)) {
		return
	}
	if wait := r.AdoptionUnderWay(p, address); len(wait) > 0 && len(r.driver.Standing(address).Consumers) == 0 {
		p.Report(wait...)
		return
	}
	// The hold goes first, since an address that nobody has can be taken.
	if r.Drives(address) {
		r.driver.Hold(p, address)
	} else {
		p.Report(r.DeletionBlocked(address)...)
	}
	r.annotateAddress(p, address)
	if phase == v1alpha1.AddressPending && address.Spec.ClaimRef.UID != "" && !r.awaitsRebinding(address) {
		ref := address.Spec.ClaimRef
		p.Report(finding.New(finding.AwaitingRestore, view.KeyOf(address), "The address was restored or edited, and its claim %s/%s is not here. It is kept whatever its policy.",
			finding.Clip(ref.Namespace), finding.Clip(ref.Name)).Lacking(view.KindClaim, ref.Namespace, ref.Name).WithFix("Restore the claim. To give the address to any claim instead: " + makeAvailableFix(address)))
	}
	if r.Class(address.Spec.ClassName) == nil && r.ProvisionerOf(address) == "" {
		p.Report(r.ClassNotFound(view.KeyOf(address), address.Spec.ClassName))
	}
	r.reportAddress(p, address, phase)
}

// bindingPhase is the phase that an address's claimRef implies.
func (r Rules) bindingPhase(address *v1alpha1.IPAddress) v1alpha1.AddressPhase {
	ref, claim := address.Spec.ClaimRef, r.ClaimOf(address)
	switch was := ledger.RecordedPhase(address); {
	case ref == nil:
		return v1alpha1.AddressAvailable
	case ref.UID == "" || !r.Valid(address):
		return v1alpha1.AddressPending
	case claim != nil && !r.finished(claim):
		return v1alpha1.AddressBound
	case claim != nil || was == v1alpha1.AddressReleased:
		return v1alpha1.AddressReleased
	case was == v1alpha1.AddressBound && !r.awaitsRebinding(address) && !editedSinceBound(address):
		return v1alpha1.AddressReleased
	}
	// An address that was never seen bound may have been restored ahead of its claim.
	return v1alpha1.AddressPending
}

// editedSinceBound reports an address whose phase may be about an earlier claimRef. An old backup that is
// applied over it brings back a claim that has gone, and must not delete what is another claim's by now.
func editedSinceBound(address *v1alpha1.IPAddress) bool {
	bound := meta.FindStatusCondition(address.Status.Conditions, v1alpha1.ConditionBound)
	return bound != nil && bound.ObservedGeneration != 0 && bound.ObservedGeneration < address.Generation
}

func (r Rules) annotateAddress(p *plan.Plan, address *v1alpha1.IPAddress) {
	next := address.DeepCopy()
	if r.Core {
		plan.AddFinalizer(next, v1alpha1.AddressFinalizer)
		followOwnership(next, r.ClaimOf(address))
	}
	if r.Drives(address) {
		plan.AddFinalizer(next, v1alpha1.TeardownFinalizer)
		plan.Annotate(&next.ObjectMeta, v1alpha1.ProvisionerAnnotation, r.Provisioner)
		r.driver.Annotate(next, address)
	}
	if r.Unwritable(address) {
		// There may be no room for our annotations, and the finalizers matter more.
		protected := address.DeepCopy()
		protected.Finalizers = next.Finalizers
		p.Add(plan.Step{Action: "protect the address", Before: address, After: protected})
	}
	p.Add(plan.Step{Action: "annotate the address", Before: address, After: next})
}

// planTeardown removes a deleted address's placeholders, and then lets the object go.
func (r Rules) planTeardown(p *plan.Plan, address *v1alpha1.IPAddress) {
	next, guards := address.DeepCopy(), r.claimGuard(address)
	if r.Drives(address) {
		if done := r.driver.TearDown(p, address, guards); !done {
			return
		}
		plan.RemoveFinalizer(next, v1alpha1.TeardownFinalizer)
	}
	if r.Core {
		plan.RemoveFinalizer(next, v1alpha1.AddressFinalizer)
	}
	p.Add(plan.Step{Action: "let the address go", Before: address, After: next, Guards: guards})
}

// DeletionBlocked reports a deleted address that its claim still has.
func (r Rules) DeletionBlocked(address *v1alpha1.IPAddress) []finding.Finding {
	if !view.Terminating(address) || address.Spec.ClaimRef == nil {
		return nil
	}
	claim := ledger.ClaimKey(address.Spec.ClaimRef)
	return finding.New(finding.DeletionBlocked, claim, "IPAddress %s was deleted, but claim %s/%s has it, so it stays and keeps serving.", address.Name, claim.Namespace, claim.Name).
		WithFix("Delete that claim, whose tenant then loses the address for good. " + r.keepDeletedFix(address)).List()
}
