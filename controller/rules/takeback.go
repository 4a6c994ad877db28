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

// planTakeBack is the consumer's half of taking addresses back; planHold is the placeholders'. The consumer
// is parked, since deleting or unpinning it would leave races that lose the address. Our fields go last,
// since with the old key it could come back.
func (w world) planTakeBack(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress) {
	h := slowest(w.handoversOf(held))
	if h.Obstacle == NotServed || h.Obstacle == OwnPin {
		w.takeBackUnparked(plan, service, held, h.Obstacle)
		return
	}
	switch h.State {
	case Detaching:
		w.beginLeaving(plan, service, held)
	case Leaving:
		w.awaitAll(plan, service, held, isTakenOver)
	case TakenOver:
		if w.nextClaimIsHeld(plan, service) {
			w.park(plan, service, held)
		}
	case ConsumerParking:
		plan.report(w.awaitAnswer(plan, service, held[0]))
	case ConsumerParked, Rekeyed:
		w.releaseWhen(plan, service, held, rekeyedIfPossible)
	case Unheld, Holding, Held, Settling, Revoking, Promised, Offered, Pinned, Shared, PlaceholderParking, Attached:
		// An address of a consumer that leaves is in none of these.
	}
}

func isTakenOver(h Handover) bool {
	return h.State == TakenOver
}

func rekeyedIfPossible(h Handover) bool {
	return h.State == Rekeyed || h.Obstacle != NoObstacle
}

// takeBackUnparked deals with a consumer that cannot be parked.
func (w world) takeBackUnparked(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress, obstacle Obstacle) {
	switch {
	case obstacle == NotServed:
		// Our fields say what MetalLB has allocated to it, so they stay until the address has a note of that.
		w.releaseWhen(plan, service, held, func(h Handover) bool {
			return (h.Placeholder != nil || w.cannotBeHeld(h.Address, time.Time{}) != "") && reflect.DeepEqual(w.notedGhost(h.Address), w.ghostOf(h.Address))
		})
	case showsAny(service, held):
		plan.report(clinging(service, held[0])...)
		w.awaitAll(plan, service, held, func(h Handover) bool { return len(clinging(service, h.Address)) > 0 })
	default:
		w.releaseWhen(plan, service, held, isTakenOver)
	}
}

func showsAny(service *corev1.Service, addresses []*v1alpha1.IPAddress) bool {
	return slices.ContainsFunc(addresses, func(address *v1alpha1.IPAddress) bool { return metallb.Shows(service, address.IP()) })
}

func (w world) beginLeaving(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress) {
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
	if showsAny(service, held) && sharingKey(service) == "" {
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

// nextClaimIsHeld reports whether a Service that moves to another claim will find its addresses on
// placeholders. In a swap, one that let go any earlier might be left with neither claim's.
func (w world) nextClaimIsHeld(plan *Plan, service *corev1.Service) bool {
	claim := w.Claim(service.Namespace, service.Annotations[v1alpha1.ClaimAnnotation])
	if claim == nil || terminating(service) {
		return true
	}
	wanted := keep(usedBy(service, w.AddressesOf(claim)), func(a *v1alpha1.IPAddress) bool { return w.drives(a) && w.holder(a) != service })
	return w.awaitAll(plan, service, wanted, Handover.placeholderShows)
}

func (w world) park(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress) {
	next := service.DeepCopy()
	if metallb.HasPin(AsOwnerWroteIt(service)) {
		metallb.ParkByPool(next)
	} else {
		metallb.Park(next)
		annotate(&next.ObjectMeta, v1alpha1.PinnedAnnotation, "true")
	}
	w.stampAsked(next)
	plan.add(Step{Action: "park the consumer", Before: service, After: next, Guards: w.unheldGuard(held)})
	plan.report(inProgress(service, held[0]))
}

func (w world) releaseWhen(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress, ready func(Handover) bool) {
	if !w.awaitAll(plan, service, held, ready) {
		return
	}
	events := []Event{event(service, "Disassociated", "No longer has the reserved address %s.", addressText(held))}
	for _, address := range held {
		if placeholder := w.placeholderOf(address); placeholder != nil && metallb.Shows(placeholder, address.IP()) {
			events = append(events, event(address, "Held", "A placeholder took %s back from Service %s/%s.", address.IP(), service.Namespace, service.Name))
		}
	}
	plan.add(Step{Action: "let the consumer go", Before: service, After: w.WithoutOurFields(service), Guards: w.unheldGuard(held), Events: events, Repairs: &view.Repairs{}})
	plan.report(inProgress(service, held[0]))
}
