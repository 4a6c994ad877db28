package binding

import (
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// RestoreGrace is how long a restore gets to bring back the rest, once it has brought one object.
const RestoreGrace = 10 * time.Minute

// RestoredFrom gives the binding that a claim had under an earlier UID, for as long as part of it
// is still missing.
func RestoredFrom(b State) (v1alpha1.BoundAs, bool) {
	earlier, ok := v1alpha1.BoundAsOf(b.Claim)
	return earlier, ok && earlier.UID != b.Claim.UID && slices.ContainsFunc(b.Missing, func(family corev1.IPFamily) bool {
		return ledger.EntryOf(earlier.Addresses, family).Address != ""
	})
}

// supplyRestored gives a restored claim its old addresses and no others. A tenant can write the
// annotation, so it grants nothing unless the address's claimRef says the same.
func (r Rules) supplyRestored(p *plan.Plan, b State, earlier v1alpha1.BoundAs, s *Supply) {
	s.restoring, p.WaitsForRoom = true, true
	key := view.KeyOf(b.Claim)
	for _, family := range b.Missing {
		ip := v1alpha1.ParseIP(ledger.EntryOf(earlier.Addresses, family).Address)
		if !ip.IsValid() {
			continue
		}
		address := r.AddressAt(ip)
		switch {
		case r.ownerIsGone(b.Claim):
			// Bound, it would take its address with it when the garbage collector deletes it.
			s.Refuse(finding.New(finding.AwaitingRestore, key, "The claim was restored with the old UID of its Service as its owner, so Kubernetes is about to delete it.").
				LackingMore(view.KindService).WithFix("Restore the Service and the IPAddress. The claim is then made again, with the same address."))
		case address != nil && address.Spec.ClaimRef != nil && ledger.ClaimKey(address.Spec.ClaimRef) == key && boundUnder(address, earlier) && !view.Unmanaged(address):
			r.bind(p, b, address, s)
		case address != nil && slices.Contains(r.preBound(b, family), address):
			r.bind(p, b, address, s)
		case r.bindBack(p, b, family, s):
		case r.recordHeld(p, b, ip, s):
		case address == nil && r.UnrecordedUser(b.Claim) != nil:
			s.Refuse(finding.New(finding.AwaitingRestore, key, "The claim was restored, and had %s. Service %s has that address, but no IPAddress records it. Restore that, or have an admin record it with the fix.",
				ip, r.UnrecordedUser(b.Claim).Name).Lacking(view.KindAddress, "", v1alpha1.AddressName(ip)).WithFix(r.AwaitingRestoreFix(b.Claim)))
		default:
			s.Refuse(finding.New(finding.AwaitingRestore, key, "The claim was restored or copied. It had %s, and no IPAddress gives that address to it.", ip).
				Lacking(view.KindAddress, "", v1alpha1.AddressName(ip)).WithFix(r.AwaitingRestoreFix(b.Claim)))
		}
	}
}

// noteWaiting marks a claim that lacks an address, so that it is known when it comes back from a backup.
// A claim that waited before there was such a mark gets none.
func noteWaiting(next *v1alpha1.IPAddressClaim, b State, entries []v1alpha1.BoundAddress) {
	mark, bound := b.Claim.Annotations[v1alpha1.WaitingAsAnnotation], meta.FindStatusCondition(b.Claim.Status.Conditions, v1alpha1.ConditionBound)
	switch {
	case !slices.ContainsFunc(b.Missing, func(family corev1.IPFamily) bool { return ledger.EntryOf(entries, family).Address == "" }):
		mark = ""
	case mark == "" && (!view.HasFinalizer(b.Claim, v1alpha1.ClaimFinalizer) || (bound != nil && bound.ObservedGeneration != 0 && bound.ObservedGeneration < b.Claim.Generation)):
		mark = string(b.Claim.UID)
	}
	plan.Annotate(&next.ObjectMeta, v1alpha1.WaitingAsAnnotation, mark)
}

func cameBackWaiting(claim *v1alpha1.IPAddressClaim) bool {
	mark := claim.Annotations[v1alpha1.WaitingAsAnnotation]
	return mark != "" && mark != string(claim.UID)
}

// awaitRestOfRestore holds back a restored claim that had no address. Any that looks free may be another claim's, and not back yet.
func (r Rules) awaitRestOfRestore(p *plan.Plan, claim *v1alpha1.IPAddressClaim) []finding.Finding {
	if !cameBackWaiting(claim) || r.Due(p, claim.CreationTimestamp.Add(RestoreGrace)) {
		return nil
	}
	key := view.KeyOf(claim)
	return finding.New(finding.AwaitingRestore, key, "The claim was restored or copied while it waited for an address. It takes none for ten minutes, so that other claims get theirs back first.").
		WithFix("If no restore is under way: " + finding.UnannotateFix(key, v1alpha1.WaitingAsAnnotation)).List()
}

// boundUnder reports whether an address was bound to its claim under the UID that the claim remembers.
func boundUnder(address *v1alpha1.IPAddress, earlier v1alpha1.BoundAs) bool {
	uid := address.Spec.ClaimRef.UID
	return uid == earlier.UID || (uid != "" && address.Annotations[v1alpha1.RestoredFromAnnotation] == string(earlier.UID))
}

// noteRestore lets a backup of a claim that has only one of its two addresses back be restored in turn.
func noteRestore(address *v1alpha1.IPAddress, b State) {
	earlier, restoring := RestoredFrom(b)
	if delete(address.Annotations, v1alpha1.RestoredFromAnnotation); restoring && len(b.Missing) > 1 {
		plan.Annotate(&address.ObjectMeta, v1alpha1.RestoredFromAnnotation, string(earlier.UID))
	}
}

// recordHeld records an address anew whose IPAddress was removed by force after the claim had got it back.
// It goes by the placeholder, which has the claim's present UID and which no tenant can write.
func (r Rules) recordHeld(p *plan.Plan, b State, ip netip.Addr, s *Supply) bool {
	placeholder := r.Reservation(b.Claim, b.ClassName, v1alpha1.FamilyOf(ip))
	showing := r.ServicesShowing(ip)
	taken := len(showing) > 0 && !slices.Contains(showing, placeholder)
	if placeholder == nil || view.PlaceholderIP(placeholder) != ip || taken || b.Claim.Spec.AddressName != "" {
		return false
	}
	s.Reserving = append(s.Reserving, placeholder)
	return b.Class != nil && r.recordConfirmed(p, b, v1alpha1.FamilyOf(ip), s)
}

// AwaitingRestoreFix adopts the address if a Service of the claim still has it.
func (r Rules) AwaitingRestoreFix(claim *v1alpha1.IPAddressClaim) string {
	if user := r.UnrecordedUser(claim); user != nil {
		return finding.AdoptFix(user)
	}
	return "Restore the IPAddress objects. To give that address up and take a new one: " + finding.UnannotateFix(view.KeyOf(claim), v1alpha1.BoundAsAnnotation)
}

// unlistedAfterRestore reports a restored claim whose status does not list its addresses yet. Until it
// does, the annotation keeps the old UID, so that one of the two can tell when a backup is applied again.
func unlistedAfterRestore(b State, s Supply) bool {
	earlier, ok := v1alpha1.BoundAsOf(b.Claim)
	return ok && earlier.UID != b.Claim.UID && len(s.intent) == 0 &&
		slices.ContainsFunc(b.Addresses, func(address *v1alpha1.IPAddress) bool {
			return ledger.Listed(b.Claim, ledger.FamilyOf(address)) != address.IP()
		})
}

// renewClaimRef gives a reapplied address its claim's UID again, and reports whether it does.
func (r Rules) renewClaimRef(p *plan.Plan, address *v1alpha1.IPAddress) bool {
	claim := r.ClaimOf(address)
	if claim == nil || claim.UID == address.Spec.ClaimRef.UID {
		return false
	}
	next := address.DeepCopy()
	next.Spec.ClaimRef.UID = claim.UID
	p.Add(plan.Step{Action: "renew the claim's UID", Before: address, After: next, Guards: r.Guard(view.KeyOf(claim))})
	return true
}

// awaitsRebinding reports whether a restored claim is about to take an address back.
func (r Rules) awaitsRebinding(address *v1alpha1.IPAddress) bool {
	ref := address.Spec.ClaimRef
	claim := r.Claim(ref.Namespace, ref.Name)
	if claim == nil || view.Terminating(claim) {
		return false
	}
	earlier, ok := v1alpha1.BoundAsOf(claim)
	return ok && boundUnder(address, earlier)
}

// beingRebound reports whether a restored claim's next write takes this very address back.
func (r Rules) beingRebound(address *v1alpha1.IPAddress) bool {
	ref := address.Spec.ClaimRef
	if ref == nil || !r.Valid(address) || !r.awaitsRebinding(address) {
		return false
	}
	b := r.BindingOf(r.Claim(ref.Namespace, ref.Name))
	earlier, waiting := RestoredFrom(b)
	return waiting && !r.ownerIsGone(b.Claim) && slices.Contains(b.Missing, ledger.FamilyOf(address)) &&
		v1alpha1.ParseIP(ledger.EntryOf(earlier.Addresses, ledger.FamilyOf(address)).Address) == address.IP()
}

func (r Rules) ownerIsGone(claim *v1alpha1.IPAddressClaim) bool {
	owner := metav1.GetControllerOfNoCopy(claim)
	if owner == nil || owner.Kind != string(view.KindService) || owner.APIVersion != "v1" {
		return false
	}
	service := r.Service(claim.Namespace, owner.Name)
	return service == nil || service.UID != owner.UID
}
