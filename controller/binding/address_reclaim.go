package binding

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// reclaim applies the reclaim policy and the release delay, and reports whether it wrote anything.
func (r Rules) reclaim(p *plan.Plan, address *v1alpha1.IPAddress, phase v1alpha1.AddressPhase) bool {
	claim := r.ClaimOf(address)
	if r.userOf(address) != nil || view.Terminating(address) {
		return false
	}
	available := address.DeepCopy()
	available.Spec.ClaimRef = nil
	followOwnership(available, nil)
	switch {
	case phase == v1alpha1.AddressBound && !slices.Contains(r.AddressesOf(claim), address):
		p.Add(plan.Step{Action: "unbind a second address of one family", Before: address, After: available,
			Events: []plan.Event{plan.NewEvent(address, "Reclaimed", "Claim %s/%s has another %s address, so this one is Available.", claim.Namespace, claim.Name, ledger.FamilyOf(address))}})
	case phase != v1alpha1.AddressReleased || r.awaitsRebinding(address):
		return false
	case address.Spec.ReclaimPolicy != v1alpha1.ReclaimDelete && goesWithClaim(address, claim) && borrowed(address, claim):
		if ref := address.Spec.ClaimRef; address.Annotations[v1alpha1.FoundAsAnnotation] == string(v1alpha1.AddressPending) {
			available.Spec.ClaimRef = &v1alpha1.ClaimReference{Namespace: ref.Namespace, Name: ref.Name}
		}
		p.Add(plan.Step{Action: "give back the address that a deleted claim found", Before: address, After: available, Guards: r.claimGuard(address),
			Events: []plan.Event{plan.NewEvent(address, "Reclaimed", "Its claim was deleted, and the address is again as that claim found it.")}})
	case address.Spec.ReclaimPolicy == v1alpha1.ReclaimDelete || goesWithClaim(address, claim):
		step := plan.Step{Action: "delete the address of a deleted claim", Before: address, Guards: r.claimGuard(address),
			Events: []plan.Event{plan.NewEvent(address, "Reclaimed", "Its claim was deleted, and the address goes with it.")}}
		if claim != nil {
			step.Events = append(step.Events, plan.NewEvent(claim, "AddressDeleted", "%s goes back to the pool.", address.IP()))
		}
		p.Add(step)
	case r.delayElapsed(p, address):
		p.Add(plan.Step{Action: "end the release delay", Before: address, After: available,
			Events: []plan.Event{plan.NewEvent(address, "ReleaseDelayElapsed", "The release delay has passed, so any claim may bind it.")}})
	default:
		return false
	}
	return true
}

func (r Rules) delayElapsed(p *plan.Plan, address *v1alpha1.IPAddress) bool {
	class, bound := r.Class(address.Spec.ClassName), meta.FindStatusCondition(address.Status.Conditions, v1alpha1.ConditionBound)
	if class == nil || view.Marked(address, v1alpha1.HeldAnnotation) || bound == nil || bound.Reason != string(v1alpha1.AddressReleased) || r.ClaimOf(address) != nil {
		return false
	}
	delay, ok := releaseDelay(class)
	return ok && r.Due(p, bound.LastTransitionTime.Add(delay))
}

// claimGuard makes sure that a claim which the view lacks is really gone.
func (r Rules) claimGuard(address *v1alpha1.IPAddress) []plan.Guard {
	if ref := address.Spec.ClaimRef; ref != nil && ref.UID != "" && r.ClaimOf(address) == nil {
		return r.Guard(ledger.ClaimKey(ref))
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
		delete(address.Annotations, v1alpha1.RestoredFromAnnotation)
	}
	switch {
	case address.Spec.ClaimRef == nil || !goesWithClaim(address, claim):
		delete(address.Annotations, v1alpha1.GoesWithClaimAnnotation)
	case claim != nil:
		plan.Annotate(&address.ObjectMeta, v1alpha1.GoesWithClaimAnnotation, metav1.GetControllerOfNoCopy(claim).Kind)
	}
}
