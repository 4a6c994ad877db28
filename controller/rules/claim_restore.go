package rules

import (
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// restoredFrom gives the binding that a claim had under an earlier UID, for as long as part of it
// is still missing.
func restoredFrom(b binding) (v1alpha1.BoundAs, bool) {
	earlier, ok := v1alpha1.BoundAsOf(b.claim)
	return earlier, ok && earlier.UID != b.claim.UID && slices.ContainsFunc(b.missing, func(family corev1.IPFamily) bool {
		return entryOf(earlier.Addresses, family).Address != ""
	})
}

// supplyRestored gives a restored claim its old addresses and no others. A tenant can write the
// annotation, so it grants nothing unless the address's claimRef says the same.
func (w world) supplyRestored(plan *Plan, b binding, earlier v1alpha1.BoundAs, s *supply) {
	s.restoring, plan.WaitsForRoom = true, true
	key := view.KeyOf(b.claim)
	for _, family := range b.missing {
		ip := v1alpha1.ParseIP(entryOf(earlier.Addresses, family).Address)
		if !ip.IsValid() {
			continue
		}
		address := w.AddressAt(ip)
		was := v1alpha1.ClaimReference{Namespace: key.Namespace, Name: key.Name, UID: earlier.UID}
		switch {
		case w.ownerIsGone(b.claim):
			// Bound, it would take its address with it when the garbage collector deletes it.
			s.refuse(found(AwaitingRestore, key, "The claim was restored with the old UID of its Service as its owner, so Kubernetes is about to delete it.").
				fix("Restore the Service and the IPAddress. The claim is then made again, with the same address."))
		case address != nil && address.Spec.ClaimRef != nil && *address.Spec.ClaimRef == was && !Unmanaged(address):
			w.bind(plan, b, address, s)
		case address != nil && w.preBound(b, family) != nil:
			// Not while its own address is missing: a backup may have both, and bring that one last.
			w.bind(plan, b, w.preBound(b, family), s)
		case w.bindBack(plan, b, family, s):
		case address == nil && w.unrecordedUser(b.claim) != nil:
			s.refuse(found(AwaitingRestore, key, "The claim is a restored one that had %s. Service %s has that address, but no IPAddress records it. Restore that, or have an admin record it with the fix.",
				ip, w.unrecordedUser(b.claim).Name).fix(w.awaitingRestoreFix(b.claim)))
		default:
			s.refuse(found(AwaitingRestore, key, "The claim is a restored or copied one that had %s, and no IPAddress gives that address to it.", ip).fix(w.awaitingRestoreFix(b.claim)))
		}
	}
	s.findings = worstFirst(s.findings)
}

func (w world) awaitingRestoreFix(claim *v1alpha1.IPAddressClaim) string {
	if user := w.unrecordedUser(claim); user != nil {
		return adoptFix(user)
	}
	return "Restore the IPAddress objects. To give that address up and take a new one: " + unannotateFix(view.KeyOf(claim), v1alpha1.BoundAsAnnotation)
}

// unlistedAfterRestore reports a restored claim whose status does not list its addresses yet. Until it
// does, the annotation keeps the old UID, so that one of the two can tell when a backup is applied again.
func unlistedAfterRestore(b binding, s supply) bool {
	earlier, ok := v1alpha1.BoundAsOf(b.claim)
	return ok && earlier.UID != b.claim.UID && len(s.intent) == 0 &&
		slices.ContainsFunc(b.addresses, func(address *v1alpha1.IPAddress) bool { return listed(b.claim, familyOf(address)) != address.IP() })
}

// reapplied reports an address whose claimRef has got an earlier UID of its claim back, from a backup.
// It goes by statuses, which no tenant can write.
func reapplied(address *v1alpha1.IPAddress, claim *v1alpha1.IPAddressClaim) bool {
	return claim.UID != address.Spec.ClaimRef.UID && !released(address) && address.IP().IsValid() && listed(claim, familyOf(address)) == address.IP()
}

// renewClaimRef gives a reapplied address its claim's UID again, and reports whether it does.
func (w world) renewClaimRef(plan *Plan, address *v1alpha1.IPAddress) bool {
	claim := w.claimOf(address)
	if claim == nil || claim.UID == address.Spec.ClaimRef.UID {
		return false
	}
	next := address.DeepCopy()
	next.Spec.ClaimRef.UID = claim.UID
	plan.add(Step{Action: "renew the claim's UID", Before: address, After: next, Guards: w.guard(view.KeyOf(claim))})
	return true
}

// awaitedAddress gives the address that a restored Service was pinned to, while its IPAddress may be on its
// way. Pointed elsewhere or unpinned, the Service would let go with nothing to hold that. It is invalid if there is none.
func (w world) awaitedAddress(plan *Plan, service *corev1.Service) netip.Addr {
	record, name := recordOf(service), service.Annotations[v1alpha1.ClaimAnnotation]
	absent := first(keep(record.Addresses, func(ip netip.Addr) bool { return w.AddressAt(ip) == nil }))
	// We asked about it before it was created, so that was another Service.
	restored := v1alpha1.AskedOf(service).At.Before(service.CreationTimestamp.Time)
	if !absent.IsValid() || !restored || name == record.Claim || terminating(service) {
		return netip.Addr{}
	}
	// One that is refused its new claim stays as it is anyway, and each new leader would begin the wait again.
	if _, next := w.refusal(service); (name != "" && next == nil) || w.watchedFor(plan, orphanGrace, service.CreationTimestamp.Time) {
		return netip.Addr{}
	}
	return absent
}

// awaitsRebinding reports whether a restored claim is about to take an address back.
func (w world) awaitsRebinding(address *v1alpha1.IPAddress) bool {
	ref := address.Spec.ClaimRef
	claim := w.Claim(ref.Namespace, ref.Name)
	if claim == nil || terminating(claim) {
		return false
	}
	earlier, ok := v1alpha1.BoundAsOf(claim)
	return ok && earlier.UID == ref.UID
}

// beingRebound reports whether a restored claim's next write takes this very address back.
func (w world) beingRebound(address *v1alpha1.IPAddress) bool {
	ref := address.Spec.ClaimRef
	if ref == nil || !w.valid(address) || !w.awaitsRebinding(address) {
		return false
	}
	b := w.BindingOf(w.Claim(ref.Namespace, ref.Name))
	earlier, waiting := restoredFrom(b)
	return waiting && !w.ownerIsGone(b.claim) && slices.Contains(b.missing, familyOf(address)) &&
		v1alpha1.ParseIP(entryOf(earlier.Addresses, familyOf(address)).Address) == address.IP()
}

func (w world) ownerIsGone(claim *v1alpha1.IPAddressClaim) bool {
	owner := metav1.GetControllerOfNoCopy(claim)
	if owner == nil || owner.Kind != string(view.KindService) || owner.APIVersion != "v1" {
		return false
	}
	service := w.Service(claim.Namespace, owner.Name)
	return service == nil || service.UID != owner.UID
}

// restoreGrace is how long a restore gets to bring an object back, before we do without it.
const restoreGrace = 20 * time.Second

// reviveAutoClaim makes a restored Service's auto-claim again. The restored one rarely survives,
// because its owner reference has the Service's old UID.
func (w world) reviveAutoClaim(plan *Plan, service *corev1.Service) {
	if terminating(service) || service.Annotations[v1alpha1.ClaimAnnotation] != service.Name || w.Claim(service.Namespace, service.Name) != nil {
		return
	}
	addresses := keep(w.AddressesOfClaim(service.Namespace, service.Name), func(address *v1alpha1.IPAddress) bool {
		return address.Annotations[v1alpha1.GoesWithClaimAnnotation] == string(view.KindService) && w.valid(address) && w.drives(address) &&
			!Unmanaged(address) && !terminating(address) && address.Spec.ClaimRef.UID != "" && recordedPhase(address) == v1alpha1.AddressPending
	})
	if len(addresses) < len(metallb.Families(service)) || w.Class(addresses[0].Spec.ClassName) == nil ||
		!w.watchedFor(plan, restoreGrace, service.CreationTimestamp.Time, addresses[0].CreationTimestamp.Time) {
		return
	}
	claim := newAutoClaim(service, w.Class(addresses[0].Spec.ClassName))
	if len(addresses) > 1 {
		claim.Spec.Family = v1alpha1.FamilyDual
	}
	annotate(&claim.ObjectMeta, v1alpha1.BoundAsAnnotation, v1alpha1.BoundAs{UID: addresses[0].Spec.ClaimRef.UID, Addresses: entriesOf(addresses)}.String())
	plan.add(Step{Action: "make a restored Service's claim again", After: claim, Guards: w.ownerGuard(service),
		Events: []Event{event(service, "AutoClaimed", "Created claim %s again, for the restored address %s.", service.Name, addressText(addresses))}})
}
