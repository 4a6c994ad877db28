package handover

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/placeholders"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// planHold is the placeholder's half of every handover.
func (d Driver) planHold(p *plan.Plan, h Handover) {
	for _, spare := range d.PlaceholdersOf(h.Address) {
		if spare != h.Placeholder && (!metallb.Shows(spare, h.Address.IP()) || h.placeholderConfirmed() || d.outlivedItsClass(spare, h)) {
			d.Retire(p, h.Address, spare)
		}
	}
	if d.showUnderNewClass(p, h) {
		return
	}
	p.WaitsForRoom = d.staleAllocationOf(h.Address) != nil // to see that Service deleted

	want := d.CurrentSpec(h.Address, h.Placeholder)
	switch h.State {
	case Unheld, Holding, Held, Settling, ConsumerParked, Rekeyed:
		if !h.moving {
			d.rest(&want, h)
		}
	case Revoking:
		// A pin may be on its way, and must find the placeholder as it was.
	case Promised, Offered, Pinned:
		d.offer(&want, h)
	case Shared, PlaceholderParking, Attached:
		if d.showsUnderOtherClass(h.consumer(), h.Address) {
			break // MetalLB does not see the consumer, so a placeholder holds its address
		}
		if h.Placeholder != nil && d.placeholderMayLetGo(h) && d.timeToRetire(p, h) {
			d.Retire(p, h.Address, h.Placeholder)
		}
		return
	case Detaching:
		if h.consumerShows() {
			return // the placeholder needs the consumer's token and key
		}
	case Leaving, TakenOver, ConsumerParking:
		d.takeOver(&want, h)
	}
	d.Write(p, h.Placeholder, want, len(d.poolObstacles(h.Address)) == 0 && len(d.unauthorized(h.Address, h.consumer())) == 0)
}

// sharesItsAddress reports a placeholder that is not alone on its address. Changing its key or policy then would
// make MetalLB evict it.
func (d Driver) sharesItsAddress(h Handover) bool {
	return h.placeholderShows() && len(d.ServicesShowing(h.Address.IP())) > 1
}

// restStep is the next thing to do for a placeholder that should be alone on its address.
type restStep int

const (
	keepKey restStep = iota
	settle
	rekey
)

// rest gives a placeholder its plain shape, and a key that no tenant but its claim's can have seen.
func (d Driver) rest(want *placeholders.Spec, h Handover) {
	if stale := d.staleAllocationOf(h.Address); stale != nil {
		d.share(want, h, stale.Footprint, placeholders.StageShared)
		return
	}
	switch d.nextRestStep(*want, h) {
	case keepKey:
	case settle:
		want.Stage = placeholders.StageSettling
	case rekey:
		want.Rest(ourfields.NewKey(d.Random))
	}
}

func (d Driver) nextRestStep(current placeholders.Spec, h Handover) restStep {
	mayJoin := func(late *corev1.Service) bool {
		return d.mayBeAllocated(late) && metallb.CanShare(h.Placeholder, late)
	}
	switch {
	case h.Placeholder == nil || current.AtRest() || cmp.Or(h.Promised, h.Revoked) != nil:
		return keepKey
	case d.sharesItsAddress(h) || slices.ContainsFunc(d.ServicesPinnedTo(h.Address.IP()), mayJoin):
		// MetalLB has, or may have, another Service on the address, and would evict the one that changes.
		return keepKey
	case h.placeholderShows() && d.passesOn(h.Placeholder):
		return settle
	case h.placeholderShows() && current.Stage == placeholders.StageSettling && !h.placeholderConfirmed() && !ourfields.IsOurKey(current.Footprint.Key):
		// A Service that shared the tenant's own key may have been deleted just now.
		return keepKey
	case h.Current != nil || current.Footprint.Key == "" || !h.placeholderShows():
		// Its sharer is parked, it cannot have had one, or it has nothing to lose.
		return rekey
	case current.Stage == placeholders.StageSettling && h.placeholderConfirmed():
		return rekey
	}
	return settle
}

// offer shapes a placeholder so that a consumer which lacks the address can share it.
func (d Driver) offer(want *placeholders.Spec, h Handover) {
	used := d.addressesUsedWith(h.consumer(), h.Address)
	if !slices.Contains(used, h.Address) {
		want.Stage = placeholders.StageShared // it is about to be unpinned from this address, and has seen the key
		return
	}
	theirs := metallb.FootprintOf(h.consumer())
	if theirs.Key = d.handoverKey(h.consumer(), used); theirs.Key == "" {
		if theirs.Key = want.Footprint.Key; !ourfields.IsOurKey(theirs.Key) {
			theirs.Key = ourfields.NewKey(d.Random)
		}
	}
	// A placeholder suits most Services as it is, and then attaching costs it no write.
	if h.Placeholder == nil || (want.Stage != "" && !d.passesOn(h.Placeholder)) || want.Footprint.Clash(theirs) != "" {
		d.share(want, h, theirs, placeholders.StageShared)
	}
}

// takeOver shapes a placeholder to get the address from a consumer that is leaving.
func (d Driver) takeOver(want *placeholders.Spec, h Handover) {
	stage := placeholders.StageTaking + ourfields.RecordOf(h.Current).Leaving
	showing := lists.First(lists.Keep(d.allConsumers(h.Address), func(consumer *corev1.Service) bool { return metallb.Shows(consumer, h.Address.IP()) }))
	switch stale := d.staleAllocationOf(h.Address); {
	case stale != nil:
		d.share(want, h, stale.Footprint, stage)
	case showing != nil:
		d.share(want, h, metallb.FootprintOf(showing), stage)
	default:
		want.Stage = stage // never shaped for a Service that does not have the address: that would hand it over
	}
}

// share takes another Service's key and policy, and a port that nobody on the address uses.
func (d Driver) share(want *placeholders.Spec, h Handover, theirs metallb.Footprint, stage string) {
	want.Stage = stage
	if !d.sharesItsAddress(h) {
		want.Footprint.Key, want.Footprint.Selector = theirs.Key, theirs.Selector
	}
	busy := slices.Clone(theirs.Ports)
	for _, service := range d.ServicesShowing(h.Address.IP()) {
		if service != h.Placeholder {
			busy = append(busy, metallb.FootprintOf(service).Ports...)
		}
	}
	want.Avoid(busy)
}

// placeholderMayLetGo reports whether a consumer has the address so firmly that the placeholder can go.
// The consumer can be parked only against a placeholder that carries its Leaving token, so a park
// of the placeholder that arrives late fails its precondition, and the two never both let go.
func (d Driver) placeholderMayLetGo(h Handover) bool {
	placeholder, consumer, ip, record := h.Placeholder, h.Current, h.Address.IP(), ourfields.RecordOf(h.Current)
	switch {
	case record.Leaving != "":
		return false
	case h.State == PlaceholderParking:
		return true
	case !metallb.Confirmed(consumer, ip):
		return false
	case !metallb.Shows(placeholder, ip):
		return true
	case metallb.Serves(placeholder, d.LBClass) && metallb.Unanswered(placeholder):
		return false
	}
	pin, _ := metallb.Pin(consumer)
	return slices.Contains(record.Addresses, ip) && slices.Contains(pin, ip) && view.HasFinalizer(consumer, v1alpha1.HandoffFinalizer) &&
		metallb.CanShare(placeholder, consumer) && len(d.Faults(consumer, d.addressesUsedWith(consumer, h.Address))) == 0
}

// timeToRetire spares MetalLB a pass, unless the consumer goes unannounced for as long as it needs a key.
func (d Driver) timeToRetire(p *plan.Plan, h Handover) bool {
	return !d.ShowAhead || h.State == PlaceholderParking || d.keySilences(h.Current, h.Address) || d.PassIsOver(p, h.Current)
}
