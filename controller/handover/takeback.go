package handover

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// planTakeBack is the consumer's half of taking addresses back; planHold is the placeholders'. The consumer
// is parked, since deleting or unpinning it would leave races that lose the address. Our fields go last,
// since with the old key it could come back.
func (d Driver) planTakeBack(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress) {
	if d.awaitTurn(p, service, attached) {
		return
	}
	h := slowest(lists.Map(attached, d.HandoverOf))
	if h.Obstacle == NotServed || h.Obstacle == OwnPin {
		d.takeBackUnparked(p, service, attached, h.Obstacle)
		return
	}
	switch h.State {
	case Detaching:
		d.beginLeaving(p, service, attached)
	case Leaving, TakenOver:
		if d.awaitAll(p, service, attached, d.consumerMayLetGo) && (h.Departure != movesOn || d.nextClaimIsHeld(p, service)) && d.awaitQuiet(p, service, attached) {
			d.park(p, service, attached)
		}
	case ConsumerParking:
		p.Report(d.awaitAnswer(p, service, attached[0]))
	case ConsumerParked, Rekeyed:
		d.releaseWhen(p, service, attached, rekeyedIfPossible)
	case Unheld, Holding, Held, Settling, Revoking, Promised, Offered, Pinned, Shared, PlaceholderParking, Attached:
		// An address of a consumer that leaves is in none of these.
	}
}

// consumerMayLetGo also holds for a consumer that has nothing to lose, and would wait in vain for a placeholder.
func (d Driver) consumerMayLetGo(h Handover) bool {
	return h.State == TakenOver || (h.State == Leaving && !h.consumerShows() && d.RefusedForGood(view.KeyOf(h.Address), time.Time{}))
}

func rekeyedIfPossible(h Handover) bool {
	return h.State == Rekeyed || h.Obstacle != NoObstacle
}

// takeBackUnparked deals with a consumer that cannot be parked.
func (d Driver) takeBackUnparked(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress, obstacle Obstacle) {
	switch {
	case obstacle == NotServed:
		// Our fields say what MetalLB has allocated to it, so they stay until the address has a note of that.
		d.releaseWhen(p, service, attached, func(h Handover) bool {
			return (h.Placeholder != nil || d.cannotBeHeld(h.Address, time.Time{}) != "") && reflect.DeepEqual(d.notedAllocation(h.Address), d.staleAllocationOf(h.Address))
		})
	case showsAny(service, attached):
		p.Report(d.detachedButPinned(service, attached[0])...)
		d.awaitAll(p, service, attached, func(h Handover) bool { return len(d.detachedButPinned(service, h.Address)) > 0 })
	default:
		d.releaseWhen(p, service, attached, d.consumerMayLetGo)
	}
}

func showsAny(service *corev1.Service, addresses []*v1alpha1.IPAddress) bool {
	return slices.ContainsFunc(addresses, func(address *v1alpha1.IPAddress) bool { return metallb.Shows(service, address.IP()) })
}

func (d Driver) beginLeaving(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress) {
	next, record := service.DeepCopy(), ourfields.RecordOf(service)
	record.Leaving = cmp.Or(record.Leaving, d.Random())
	if ref := attached[0].Spec.ClaimRef; ref != nil && record.Claim == "" && ref.Namespace == d.TenantOf(service) {
		record.Claim, record.Namespace = ref.Name, d.recordedNamespace(service)
	}
	if _, ok := v1alpha1.RecordOf(service); !ok && ourfields.LabelIsOurs(service) {
		record.Wrote = append(record.Wrote, v1alpha1.FieldLabel)
	}
	if ips := ledger.IPsOf(attached); !slices.Equal(record.Addresses, ips) {
		// The record must list what is held, and then no longer vouches for a pin that says otherwise.
		if record.Addresses = ips; ourfields.PinIsOurs(service) && !metallb.Parking(service) {
			delete(next.Annotations, metallb.PinAnnotation)
		}
	}
	if showsAny(service, attached) && metallb.SharingKey(service) == "" {
		plan.Annotate(&next.ObjectMeta, metallb.SharingAnnotation, cmp.Or(d.handoverKey(service, attached), ourfields.NewKey(d.Random)))
		if !slices.Contains(record.Wrote, v1alpha1.FieldKey) {
			record.Wrote = append(record.Wrote, v1alpha1.FieldKey)
		}
	}
	plan.Annotate(&next.ObjectMeta, v1alpha1.AttachedAnnotation, record.String())
	plan.AddFinalizer(next, v1alpha1.HandoffFinalizer)
	p.Add(plan.Step{Action: "begin to take the address back", Before: service, After: next})
	p.Report(inProgress(next, attached[0]))
}

// nextClaimIsHeld reports whether a Service that moves to another claim will find its addresses on
// placeholders. In a swap, one that let go any earlier might be left with neither claim's.
func (d Driver) nextClaimIsHeld(p *plan.Plan, service *corev1.Service) bool {
	claim := d.ClaimNamedBy(service)
	wanted := lists.Keep(usedBy(service, d.AddressesOf(claim)), func(a *v1alpha1.IPAddress) bool { return d.Drives(a) && !d.isConsumer(service, a) })
	return d.awaitAll(p, service, wanted, func(h Handover) bool {
		return h.placeholderShows() || (claim.Spec.Shared && h.Departure == stays && h.consumerShows())
	})
}

func (d Driver) park(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress) {
	next := service.DeepCopy()
	if metallb.HasPin(ourfields.AsOwnerWroteIt(service)) {
		metallb.ParkByPool(next)
	} else {
		metallb.Park(next)
		plan.Annotate(&next.ObjectMeta, v1alpha1.PinnedAnnotation, "true")
	}
	d.NoteAsked(next)
	p.Add(plan.Step{Action: "park the consumer", Before: service, After: next, Guards: d.unheldGuard(attached)})
	p.Report(inProgress(service, attached[0]))
}

func (d Driver) releaseWhen(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress, ready func(Handover) bool) {
	if d.awaitAll(p, service, attached, ready) && d.awaitLockOut(p, service) {
		d.letGo(p, service, attached)
		p.Report(inProgress(service, attached[0]))
	}
}

// letGo removes our fields from a consumer. Those of its addresses that are not attached have moved on.
func (d Driver) letGo(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress) {
	events := []plan.Event{plan.NewEvent(service, "Disassociated", "No longer has the reserved address %s.", metallb.FormatPin(ourfields.RecordOf(service).Addresses))}
	for _, address := range attached {
		if placeholder := d.PlaceholderOf(address); placeholder != nil && metallb.Shows(placeholder, address.IP()) {
			events = append(events, plan.NewEvent(address, "Held", "A placeholder took %s back from Service %s/%s.", address.IP(), service.Namespace, service.Name))
		}
	}
	p.Add(plan.Step{Action: "let the consumer go", Before: service, After: ourfields.Without(d.View, service), Guards: d.unheldGuard(attached), Events: events, Repairs: &view.Repairs{}})
}
