package rules

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// planTakeBack is the consumer's half of taking addresses back; planHold is the placeholders'.
//
//  1. The consumer gets a key and a Leaving token.
//  2. Each placeholder shares its address, and carries that token.
//  3. The consumer is parked. Deleting or unpinning it instead would leave races that lose the address.
//  4. Each placeholder gets its plain shape and a new key.
//  5. Our fields and finalizer go. Only now, because with the old key the Service could come back.
func (w world) planTakeBack(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress) {
	deleted := terminating(service) && hasFinalizer(service, v1alpha1.HandoffFinalizer)
	if deleted && w.giveUpOnHolding(plan, service, held) {
		return
	}
	var next Plan
	w.advanceTakeBack(&next, service, held)
	if deleted && len(next.Steps) == 0 && w.giveUpOnMetalLB(plan, service, held) {
		return
	}
	plan.include(next)
}

func (w world) advanceTakeBack(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress) {
	showing := slices.ContainsFunc(held, func(a *v1alpha1.IPAddress) bool { return metallb.Shows(service, a.IP()) })
	if recordOf(service).Leaving == "" || (showing && sharingKey(service) == "") {
		w.beginLeaving(plan, service, held, showing)
		return
	}
	if metallb.Parked(service) {
		w.releaseWhen(plan, service, held, w.rested)
		return
	}
	ownPin := metallb.HasPin(withoutOurs(service))
	switch {
	case !metallb.Serves(service, w.LBClass):
		// MetalLB gives it nothing, and would not answer a park. Our fields say how it stands in
		// MetalLB's books, so they stay until the address has a note of that.
		w.releaseWhen(plan, service, held, func(a *v1alpha1.IPAddress) bool {
			return (w.placeholderOf(a) != nil || w.cannotBeHeld(a, time.Time{}) != "") && reflect.DeepEqual(w.notedGhost(a), w.ghostOf(a))
		})
	case metallb.Parking(service):
		if w.stalled(plan, service) {
			plan.report(w.stall(view.KeyOf(service), service, held[0].IP()))
		} else {
			plan.report(inProgress(service, held[0]))
		}
	case ownPin && !showing && !terminating(service):
		w.releaseWhen(plan, service, held, func(a *v1alpha1.IPAddress) bool { return w.takenOver(a, service) })
	case ownPin && !terminating(service):
		plan.report(clinging(service, held[0])...)
		w.awaitAll(plan, service, held, func(a *v1alpha1.IPAddress) bool { return len(clinging(service, a)) > 0 })
	case w.awaitAll(plan, service, held, func(a *v1alpha1.IPAddress) bool { return w.takenOver(a, service) }) && w.nextClaimIsHeld(plan, service):
		w.park(plan, service, held, ownPin)
		plan.report(inProgress(service, held[0]))
	}
}

func (w world) beginLeaving(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress, showing bool) {
	next, record := service.DeepCopy(), recordOf(service)
	record.Leaving = cmp.Or(record.Leaving, w.Random())
	if ref := held[0].Spec.ClaimRef; ref != nil && record.Claim == "" && ref.Namespace == service.Namespace {
		record.Claim = ref.Name
	}
	if _, ok := v1alpha1.RecordOf(service); !ok && labelIsOurs(service) {
		record.Wrote = append(record.Wrote, v1alpha1.FieldLabel)
	}
	if ips := ipsOf(held); !slices.Equal(record.Addresses, ips) {
		// The record must list what is held, and then no longer vouches for a pin that says otherwise.
		if record.Addresses = ips; pinIsOurs(service) && !metallb.Parking(service) {
			delete(next.Annotations, metallb.PinAnnotation)
		}
	}
	if showing && sharingKey(service) == "" {
		annotate(&next.ObjectMeta, metallb.SharingAnnotation, cmp.Or(w.handoverKey(service, held), w.newKey()))
		if !slices.Contains(record.Wrote, v1alpha1.FieldKey) {
			record.Wrote = append(record.Wrote, v1alpha1.FieldKey)
		}
	}
	annotate(&next.ObjectMeta, v1alpha1.AttachedAnnotation, record.String())
	addFinalizer(next, v1alpha1.HandoffFinalizer)
	plan.add(Step{Action: "begin to take the address back", Before: service, After: next})
	plan.report(inProgress(next, held[0]))
}

// takenOver reports whether a consumer can let go of an address: its placeholder has it and has
// promised to keep it, or the consumer does not have it and no placeholder can get it.
func (w world) takenOver(address *v1alpha1.IPAddress, service *corev1.Service) bool {
	ip, placeholder := address.IP(), w.placeholderOf(address)
	if placeholder != nil && metallb.Confirmed(placeholder, ip) && stageOf(placeholder) == stageTaking+recordOf(service).Leaving {
		return !metallb.Shows(service, ip) || metallb.CanShare(placeholder, service)
	}
	return !metallb.Shows(service, ip) && w.beyondReach(address, service)
}

// rested reports whether a placeholder has a key that the parked consumer has not seen, or cannot get one.
func (w world) rested(address *v1alpha1.IPAddress) bool {
	placeholder := w.placeholderOf(address)
	return (placeholder != nil && stageOf(placeholder) == "" && metallb.Confirmed(placeholder, address.IP())) ||
		w.frozen(placeholder, address) || w.beyondReach(address, nil) || w.ghostOf(address) != nil
}

func (w world) beyondReach(address *v1alpha1.IPAddress, consumer *corev1.Service) bool {
	placeholder := w.placeholderOf(address)
	return w.cannotBeHeld(address, time.Time{}) != "" ||
		(len(w.trespassers(address, consumer)) > 0 && placeholder != nil && !metallb.Shows(placeholder, address.IP()))
}

// nextClaimIsHeld reports whether a Service that moves to another claim will find its addresses on
// placeholders. In a swap, one that let go any earlier might be left with neither claim's.
func (w world) nextClaimIsHeld(plan *Plan, service *corev1.Service) bool {
	claim := w.Claim(service.Namespace, service.Annotations[v1alpha1.ClaimAnnotation])
	if claim == nil || terminating(service) {
		return true
	}
	wanted := keep(usedBy(service, w.addressesOf(claim)), func(a *v1alpha1.IPAddress) bool { return w.drives(a) && w.holder(a) != service })
	return w.awaitAll(plan, service, wanted, func(a *v1alpha1.IPAddress) bool {
		placeholder := w.placeholderOf(a)
		return placeholder != nil && metallb.Shows(placeholder, a.IP())
	})
}

// awaitAll reports whether every address is ready, and otherwise says what is awaited.
func (w world) awaitAll(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress, ready func(*v1alpha1.IPAddress) bool) bool {
	all := true
	for _, address := range held {
		if !ready(address) {
			all = false
			plan.report(w.progress(plan, service, address)...)
		}
	}
	return all
}

func (w world) park(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress, ownPin bool) {
	next := service.DeepCopy()
	if ownPin {
		metallb.ParkByPool(next)
	} else {
		metallb.Park(next)
		annotate(&next.ObjectMeta, v1alpha1.PinnedAnnotation, "true")
	}
	w.stampAsked(next)
	plan.add(Step{Action: "park the consumer", Before: service, After: next, Guards: w.unheldGuard(held)})
}

func (w world) releaseWhen(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress, ready func(*v1alpha1.IPAddress) bool) {
	if !w.awaitAll(plan, service, held, ready) {
		return
	}
	events := []Event{event(service, "Disassociated", "No longer has the reserved address %s.", metallb.FormatPin(ipsOf(held)))}
	for _, address := range held {
		if placeholder := w.placeholderOf(address); placeholder != nil && metallb.Shows(placeholder, address.IP()) {
			events = append(events, event(address, "Held", "A placeholder took %s back from Service %s/%s.", address.IP(), service.Namespace, service.Name))
		}
	}
	plan.add(Step{Action: "let the consumer go", Before: service, After: w.withoutOurFields(service), Guards: w.unheldGuard(held), Events: events, Repairs: &view.Repairs{}})
	plan.report(inProgress(service, held[0]))
}
