package rules

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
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

// planHold keeps an address's placeholder right for where the address stands.
func (w world) planHold(plan *Plan, address *v1alpha1.IPAddress) {
	ip, placeholders, consumer := address.IP(), w.placeholdersOf(address), w.consumerOf(address)
	placeholder := first(placeholders)
	for _, spare := range placeholders[min(len(placeholders), 1):] {
		if !metallb.Shows(spare, ip) || metallb.Confirmed(placeholder, ip) {
			w.retire(plan, spare, nil)
		}
	}
	plan.WaitsForRoom = w.ghostOf(address) != nil // to see the ghost's Service deleted

	want := w.currentHold(address, placeholder)
	switch {
	case consumer == nil && w.unfenced(address) != nil:
		// Its pin may be on its way, and must find the placeholder as it was.
	case consumer == nil:
		w.rest(&want, address, placeholder, false)
	case recordOf(consumer).Leaving != "" && w.leaving(consumer):
		if wait := w.takeOver(&want, address, placeholder, consumer); wait {
			return
		}
	case metallb.Shows(consumer, ip):
		if placeholder != nil && w.mayLetGo(placeholder, consumer, address) {
			w.retire(plan, placeholder, nil)
		}
		return
	case !w.leaving(consumer):
		w.offer(&want, address, placeholder, consumer)
	}
	w.writeHold(plan, address, placeholder, want)
}

// currentHold describes a placeholder with its present way of sharing, and all else as it should be.
func (w world) currentHold(address *v1alpha1.IPAddress, placeholder *corev1.Service) hold {
	want := hold{ip: address.IP(), addressName: address.Name, class: address.Spec.ClassName}
	if ref := address.Spec.ClaimRef; ref != nil && !released(address) {
		want.claim, want.keyOwner = ref, ref.UID
	}
	// Naming a pool that lacks the address would lose it, so then the pin alone holds it.
	if class := w.Class(address.Spec.ClassName); class != nil {
		if pool := w.Pool(class.PoolName()); pool != nil && w.Layout(pool).Has(want.ip) {
			want.pool = pool.Name
		}
	}
	if placeholder == nil {
		want.footprint = plainFootprint(w.newKey())
		return want
	}
	want.footprint, want.stage = metallb.FootprintOf(placeholder), stageOf(placeholder)
	if len(want.footprint.Ports) == 0 {
		want.footprint.Ports = plainFootprint("").Ports
	}
	want.footprint.Ports = want.footprint.Ports[:1]
	want.keyOwner = cmp.Or(keyOwner(placeholder), want.keyOwner)
	return want
}

// frozen reports whether a placeholder shares its address. Changing its key or policy then would
// make MetalLB evict it.
func (w world) frozen(placeholder *corev1.Service, address *v1alpha1.IPAddress) bool {
	return placeholder != nil && metallb.Shows(placeholder, address.IP()) && len(w.ServicesShowing(address.IP())) > 1
}

// rest gives a placeholder its plain shape, and a key that no tenant but its claim's can have seen.
func (w world) rest(want *hold, address *v1alpha1.IPAddress, placeholder *corev1.Service, sharerParked bool) {
	if ghost := w.ghostOf(address); ghost != nil {
		w.share(want, address, placeholder, ghost.Footprint, stageShared)
		return
	}
	owner, key := cmp.Or(want.claim, &v1alpha1.ClaimReference{}).UID, want.footprint.Key
	plain := IsOurKey(key) && len(want.footprint.Selector) == 0 && slices.Equal(want.footprint.Ports, plainFootprint(key).Ports)
	switch {
	case placeholder == nil || (plain && want.stage == "" && want.keyOwner == owner) || w.frozen(placeholder, address):
	case slices.ContainsFunc(w.ServicesPinnedTo(want.ip), func(late *corev1.Service) bool { return w.mayBeBooked(late) && metallb.CanShare(placeholder, late) }):
	case sharerParked || key == "" || !metallb.Shows(placeholder, want.ip) || (want.stage == stageSettling && metallb.Confirmed(placeholder, want.ip)):
		want.footprint, want.stage, want.keyOwner = plainFootprint(w.newKey()), "", owner
	default:
		want.stage = stageSettling
	}
}

// offer shapes a placeholder so that a consumer which lacks the address can share it.
func (w world) offer(want *hold, address *v1alpha1.IPAddress, placeholder, consumer *corev1.Service) {
	used := w.addressesUsedWith(consumer, address)
	if !slices.Contains(used, address) {
		want.stage = stageShared // it is about to be unpinned from this address, and has seen the key
		return
	}
	theirs := metallb.FootprintOf(consumer)
	if theirs.Key = w.handoverKey(consumer, used); theirs.Key == "" {
		if theirs.Key = want.footprint.Key; !IsOurKey(theirs.Key) {
			theirs.Key = w.newKey()
		}
	}
	// A placeholder at rest suits most Services as it is, and then attaching costs it no write.
	if placeholder != nil && want.stage == "" && want.footprint.Clash(theirs) == "" {
		return
	}
	w.share(want, address, placeholder, theirs, stageShared)
}

// takeOver shapes a placeholder to get the address from a consumer that is leaving, and reports
// whether it has to wait for the consumer's key instead.
func (w world) takeOver(want *hold, address *v1alpha1.IPAddress, placeholder, consumer *corev1.Service) bool {
	stage := stageTaking + recordOf(consumer).Leaving
	switch ghost := w.ghostOf(address); {
	case metallb.Parked(consumer):
		w.rest(want, address, placeholder, true)
	case ghost != nil:
		w.share(want, address, placeholder, ghost.Footprint, stage)
	case !metallb.Shows(consumer, want.ip):
		want.stage = stage // never shaped for a Service that does not have the address: that would hand it over
	case sharingKey(consumer) == "":
		return true
	default:
		w.share(want, address, placeholder, metallb.FootprintOf(consumer), stage)
	}
	return false
}

// share takes another Service's key and policy, and a port that nobody on the address uses.
func (w world) share(want *hold, address *v1alpha1.IPAddress, placeholder *corev1.Service, theirs metallb.Footprint, stage string) {
	want.stage = stage
	if !w.frozen(placeholder, address) {
		want.footprint.Key, want.footprint.Selector = theirs.Key, theirs.Selector
	}
	busy := slices.Clone(theirs.Ports)
	for _, service := range w.ServicesShowing(want.ip) {
		if service != placeholder {
			busy = append(busy, metallb.FootprintOf(service).Ports...)
		}
	}
	if port := want.footprint.Ports[0]; slices.Contains(busy, port) {
		port = plainFootprint("").Ports[0]
		for port.Number > 1 && slices.Contains(busy, port) {
			port.Number--
		}
		want.footprint.Ports = []metallb.Port{port}
	}
}

// mayLetGo reports whether a consumer has the address so firmly that the placeholder can go.
// The consumer can be parked only against a placeholder that carries its Leaving token, so a park
// of the placeholder that arrives late fails its precondition, and the two never both let go.
func (w world) mayLetGo(placeholder, consumer *corev1.Service, address *v1alpha1.IPAddress) bool {
	ip, record := address.IP(), recordOf(consumer)
	switch {
	case record.Leaving != "" || w.leaving(consumer):
		return false
	case metallb.Parking(placeholder):
		return true
	case !metallb.Confirmed(consumer, ip):
		return false
	case !metallb.Shows(placeholder, ip):
		return true
	}
	pin, _ := metallb.Pin(consumer)
	return slices.Contains(record.Addresses, ip) && slices.Contains(pin, ip) && hasFinalizer(consumer, v1alpha1.HandoffFinalizer) &&
		metallb.CanShare(placeholder, consumer) && len(w.faults(consumer, w.addressesUsedWith(consumer, address))) == 0
}

func (w world) writeHold(plan *Plan, address *v1alpha1.IPAddress, placeholder *corev1.Service, want hold) {
	switch {
	case placeholder == nil:
		plan.add(Step{Action: "hold the address", After: w.newPlaceholder("iad-"+address.Name, want)})
	case !metallb.Shows(placeholder, want.ip) && w.beyondRepair(placeholder, want):
		if !terminating(placeholder) && !Unmanaged(placeholder) {
			plan.add(Step{Action: "replace the placeholder", Before: placeholder})
		}
	default:
		unobstructed := len(w.poolObstacles(address)) == 0 && len(w.trespassers(address, w.consumerOf(address))) == 0
		w.reshape(plan, placeholder, want, "shape the placeholder", unobstructed)
	}
}

// beyondRepair reports whether a field that cannot be changed is wrong.
func (w world) beyondRepair(placeholder *corev1.Service, want hold) bool {
	spec := placeholder.Spec
	return spec.Type == corev1.ServiceTypeExternalName || spec.ClusterIP == corev1.ClusterIPNone ||
		(spec.Type == corev1.ServiceTypeLoadBalancer && !metallb.Serves(placeholder, w.LBClass)) ||
		(len(spec.IPFamilies) > 0 && spec.IPFamilies[0] != metallb.FamilyOf(want.ip))
}
