package handover

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// The stages of a placeholder that is not at rest.
const (
	// stageShared: shaped to share with a Service that is to have the address.
	stageShared = "shared"
	// stageTaking, with the consumer's Leaving token: it will not let go, so the consumer may.
	stageTaking = "taking:"
	// stageSettling: its sharer left without being parked. MetalLB must answer one write before the
	// key changes, or it might see the new key first and evict the placeholder.
	stageSettling = "settling"
)

func stageOf(placeholder *corev1.Service) string {
	return placeholder.Annotations[v1alpha1.HandoverAnnotation]
}

// planHold is the placeholder's half of every handover.
func (d Driver) planHold(p *plan.Plan, h Handover) {
	placeholders := d.PlaceholdersOf(h.Address)
	for _, spare := range placeholders[min(len(placeholders), 1):] {
		if !metallb.Shows(spare, h.Address.IP()) || h.placeholderConfirmed() {
			d.retire(p, spare, nil)
		}
	}
	p.WaitsForRoom = d.staleAllocationOf(h.Address) != nil // to see that Service deleted

	want := d.currentSpec(h.Address, h.Placeholder)
	switch h.State {
	case Unheld, Holding, Held, Settling, ConsumerParked, Rekeyed:
		d.rest(&want, h)
	case Revoking:
		// A pin may be on its way, and must find the placeholder as it was.
	case Promised, Offered, Pinned:
		d.offer(&want, h)
	case Shared, PlaceholderParking:
		if d.mayLetGo(h) {
			d.retire(p, h.Placeholder, nil)
		}
		return
	case Attached:
		return
	case Detaching:
		if h.consumerShows() {
			return // the placeholder needs the consumer's token and key
		}
	case Leaving, TakenOver, ConsumerParking:
		d.takeOver(&want, h)
	}
	d.writePlaceholder(p, h, want)
}

// currentSpec describes a placeholder with its present way of sharing, and all else as it should be.
func (d Driver) currentSpec(address *v1alpha1.IPAddress, placeholder *corev1.Service) placeholderSpec {
	want := placeholderSpec{ip: address.IP(), addressName: address.Name, class: address.Spec.ClassName}
	if ref := address.Spec.ClaimRef; ref != nil && !ledger.Released(address) {
		want.claim, want.keyOwner = ref, ref.UID
	}
	// Naming a pool that lacks the address would lose it, so then the pin alone holds it.
	if class := d.Class(address.Spec.ClassName); class != nil {
		if pool := d.Pool(class.PoolName()); pool != nil && d.Layout(pool).Has(want.ip) {
			want.pool = pool.Name
		}
	}
	if placeholder == nil {
		want.footprint = restingFootprint(d.newKey())
		return want
	}
	want.footprint, want.stage = metallb.FootprintOf(placeholder), stageOf(placeholder)
	if len(want.footprint.Ports) == 0 {
		want.footprint.Ports = restingFootprint("").Ports
	}
	want.footprint.Ports = want.footprint.Ports[:1]
	want.keyOwner = cmp.Or(ledger.KeyOwner(placeholder), want.keyOwner)
	return want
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
func (d Driver) rest(want *placeholderSpec, h Handover) {
	if stale := d.staleAllocationOf(h.Address); stale != nil {
		d.share(want, h, stale.Footprint, stageShared)
		return
	}
	switch d.nextRestStep(*want, h) {
	case keepKey:
	case settle:
		want.stage = stageSettling
	case rekey:
		want.footprint, want.stage, want.keyOwner = restingFootprint(d.newKey()), "", want.claimUID()
	}
}

func (d Driver) nextRestStep(current placeholderSpec, h Handover) restStep {
	mayJoin := func(late *corev1.Service) bool {
		return d.mayBeAllocated(late) && metallb.CanShare(h.Placeholder, late)
	}
	switch {
	case h.Placeholder == nil || current.atRest():
		return keepKey
	case d.sharesItsAddress(h) || slices.ContainsFunc(d.ServicesPinnedTo(current.ip), mayJoin):
		// MetalLB has, or may have, another Service on the address, and would evict the one that changes.
		return keepKey
	case h.Current != nil || current.footprint.Key == "" || !h.placeholderShows():
		// Its sharer is parked, it cannot have had one, or it has nothing to lose.
		return rekey
	case current.stage == stageSettling && h.placeholderConfirmed():
		return rekey
	}
	return settle
}

// offer shapes a placeholder so that a consumer which lacks the address can share it.
func (d Driver) offer(want *placeholderSpec, h Handover) {
	used := d.addressesUsedWith(h.consumer(), h.Address)
	if !slices.Contains(used, h.Address) {
		want.stage = stageShared // it is about to be unpinned from this address, and has seen the key
		return
	}
	theirs := metallb.FootprintOf(h.consumer())
	if theirs.Key = d.handoverKey(h.consumer(), used); theirs.Key == "" {
		if theirs.Key = want.footprint.Key; !IsOurKey(theirs.Key) {
			theirs.Key = d.newKey()
		}
	}
	// A placeholder at rest suits most Services as it is, and then attaching costs it no write.
	if h.Placeholder == nil || want.stage != "" || want.footprint.Clash(theirs) != "" {
		d.share(want, h, theirs, stageShared)
	}
}

// takeOver shapes a placeholder to get the address from a consumer that is leaving.
func (d Driver) takeOver(want *placeholderSpec, h Handover) {
	stage := stageTaking + RecordOf(h.Current).Leaving
	switch stale := d.staleAllocationOf(h.Address); {
	case stale != nil:
		d.share(want, h, stale.Footprint, stage)
	case h.consumerShows():
		d.share(want, h, metallb.FootprintOf(h.Current), stage)
	default:
		want.stage = stage // never shaped for a Service that does not have the address: that would hand it over
	}
}

// share takes another Service's key and policy, and a port that nobody on the address uses.
func (d Driver) share(want *placeholderSpec, h Handover, theirs metallb.Footprint, stage string) {
	want.stage = stage
	if !d.sharesItsAddress(h) {
		want.footprint.Key, want.footprint.Selector = theirs.Key, theirs.Selector
	}
	busy := slices.Clone(theirs.Ports)
	for _, service := range d.ServicesShowing(want.ip) {
		if service != h.Placeholder {
			busy = append(busy, metallb.FootprintOf(service).Ports...)
		}
	}
	if port := want.footprint.Ports[0]; slices.Contains(busy, port) {
		port = restingFootprint("").Ports[0]
		for port.Number > 1 && slices.Contains(busy, port) {
			port.Number--
		}
		want.footprint.Ports = []metallb.Port{port}
	}
}

// mayLetGo reports whether a consumer has the address so firmly that the placeholder can go.
// The consumer can be parked only against a placeholder that carries its Leaving token, so a park
// of the placeholder that arrives late fails its precondition, and the two never both let go.
func (d Driver) mayLetGo(h Handover) bool {
	placeholder, consumer, ip, record := h.Placeholder, h.Current, h.Address.IP(), RecordOf(h.Current)
	switch {
	case record.Leaving != "":
		return false
	case h.State == PlaceholderParking:
		return true
	case !metallb.Confirmed(consumer, ip):
		return false
	case !metallb.Shows(placeholder, ip):
		return true
	}
	pin, _ := metallb.Pin(consumer)
	return slices.Contains(record.Addresses, ip) && slices.Contains(pin, ip) && view.HasFinalizer(consumer, v1alpha1.HandoffFinalizer) &&
		metallb.CanShare(placeholder, consumer) && len(d.Faults(consumer, d.addressesUsedWith(consumer, h.Address))) == 0
}

func (d Driver) writePlaceholder(p *plan.Plan, h Handover, want placeholderSpec) {
	switch address, placeholder := h.Address, h.Placeholder; {
	case placeholder == nil:
		p.Add(plan.Step{Action: "hold the address", After: d.newPlaceholder("iad-"+address.Name, want)})
	case !metallb.Shows(placeholder, want.ip) && d.beyondRepair(placeholder, want):
		if !view.Terminating(placeholder) && !view.Unmanaged(placeholder) {
			p.Add(plan.Step{Action: "replace the placeholder", Before: placeholder})
		}
	default:
		unobstructed := len(d.poolObstacles(address)) == 0 && len(d.unauthorized(address, h.consumer())) == 0
		d.reshape(p, placeholder, want, "shape the placeholder", unobstructed)
	}
}

// beyondRepair reports whether a field that cannot be changed is wrong.
func (d Driver) beyondRepair(placeholder *corev1.Service, want placeholderSpec) bool {
	spec := placeholder.Spec
	return spec.Type == corev1.ServiceTypeExternalName || spec.ClusterIP == corev1.ClusterIPNone ||
		(spec.Type == corev1.ServiceTypeLoadBalancer && !metallb.Serves(placeholder, d.LBClass)) ||
		(len(spec.IPFamilies) > 0 && spec.IPFamilies[0] != v1alpha1.FamilyOf(want.ip))
}
