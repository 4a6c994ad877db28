package handover

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// A shared claim's Services all have its address, under one key. The first is attached as any consumer is, and the
// others join it one at a time. Each leaves by a take-back of its own, against a placeholder with its own token, so
// that two which leave together never rely on each other. The handover is always about the first of the consumers.

// byTurn puts first the consumer that the handover has to deal with: one that is leaving, or else the one that has the
// address most firmly. Those that leave are in the same order on both addresses of a Dual claim.
func (d Driver) byTurn(address *v1alpha1.IPAddress) func(a, b *corev1.Service) int {
	ip, named := address.IP(), d.AssociatedService(address)
	rank := func(service *corev1.Service) int {
		leaving := ourfields.RecordOf(service).Leaving != "" && !view.Unmanaged(service)
		return slices.Index([]bool{
			leaving && metallb.Parking(service), leaving && !keptByOwnPin(service),
			!leaving && metallb.Shows(service, ip) && service == named, !leaving && metallb.Shows(service, ip), !leaving, true,
		}, true)
	}
	return func(a, b *corev1.Service) int { return cmp.Or(rank(a)-rank(b), view.ByAge(a, b)) }
}

// keptByOwnPin reports a Service that cannot be parked. It must not hold up the others.
func keptByOwnPin(service *corev1.Service) bool {
	pin, _ := metallb.Pin(ourfields.AsOwnerWroteIt(service))
	return !view.Terminating(service) && len(pin) > 0 && slices.Equal(pin, metallb.Shown(service))
}

func (d Driver) isConsumer(service *corev1.Service, address *v1alpha1.IPAddress) bool {
	return slices.Contains(d.allConsumers(address), service)
}

// consumersOfAny lists the consumers of some addresses, each once.
func (d Driver) consumersOfAny(addresses []*v1alpha1.IPAddress) (consumers []*corev1.Service) {
	for _, address := range addresses {
		consumers = append(consumers, lists.Keep(d.allConsumers(address), func(service *corev1.Service) bool { return !slices.Contains(consumers, service) })...)
	}
	return consumers
}

// sharersOf lists the other consumers that a Service has, or would have, on a claim.
func (d Driver) sharersOf(service *corev1.Service, used []*v1alpha1.IPAddress) []*corev1.Service {
	if len(used) == 0 {
		return nil
	}
	if claim := d.ClaimOf(used[0]); claim != nil && claim.Spec.Shared {
		used = d.AddressesOf(claim)
	} else if !slices.ContainsFunc(used, func(address *v1alpha1.IPAddress) bool {
		return d.isConsumer(service, address) && len(d.allConsumers(address)) > 1
	}) {
		return nil
	}
	return lists.Keep(d.consumersOfAny(used), func(other *corev1.Service) bool { return other != service && !hasLetGo(other) })
}

// sharedKey is the key of a Service's sharers, and empty if it has none. Those on its own addresses count first.
func (d Driver) sharedKey(service *corev1.Service, used []*v1alpha1.IPAddress) string {
	sharers := lists.Keep(d.sharersOf(service, used), func(other *corev1.Service) bool { return metallb.SharingKey(other) != "" })
	if sharer := lists.First(lists.Keep(sharers, func(other *corev1.Service) bool { return showsAny(other, used) })); sharer != nil {
		return metallb.SharingKey(sharer)
	}
	// An owner's key is copied only where it has to be.
	return lists.First(lists.Keep(lists.Map(sharers, metallb.SharingKey), ourfields.IsOurKey))
}

// sharingClash says why MetalLB would not let a Service have its addresses beside another, once both have their keys.
func (d Driver) sharingClash(service, other *corev1.Service, used []*v1alpha1.IPAddress) string {
	ours, theirs := metallb.FootprintOf(service), metallb.FootprintOf(other)
	ours.Key, theirs.Key = d.handoverKey(service, used), cmp.Or(ourfields.OwnKey(other), theirs.Key)
	if ours.Key == "" || theirs.Key == "" {
		ours.Key, theirs.Key = "any", "any"
	}
	if clash := ours.Clash(theirs); clash != "" || d.isConsumer(service, used[0]) {
		return clash
	}
	switch {
	case metallb.SharingKey(other) == "" && other.Annotations[v1alpha1.ClaimAnnotation] == "":
		return "that one has no sharing key until it names the claim again"
	case ourfields.OwnKey(service) == "" && ourfields.OwnKey(other) != "" && metallb.Annotation(other, metallb.PoolAnnotation) != "":
		// Its key would be copied, and so would let it back onto the address once it is detached.
		return "that one has a sharing key of its own, and also asks for the pool by annotation"
	case d.keySilences(service, used[0]) || d.keySilences(other, used[0]):
		return "both need a sharing key, and MetalLB announces no Service with a key through an L2Advertisement that has serviceSelectors"
	}
	return ""
}

// inTheWay lists the consumers that a Service cannot share with, and first those that name the claim and so stay.
func (d Driver) inTheWay(service *corev1.Service, used []*v1alpha1.IPAddress) []*corev1.Service {
	onSameAddress := d.consumersOfAny(used)
	clashing := lists.Keep(d.sharersOf(service, used), func(other *corev1.Service) bool {
		return slices.Contains(onSameAddress, other) && d.sharingClash(service, other, used) != ""
	})
	settled := func(other *corev1.Service) bool {
		return !view.Terminating(other) && d.NamedBy(other) == d.NamedBy(service)
	}
	slices.SortStableFunc(clashing, func(a, b *corev1.Service) int { return lists.TrueFirst(settled(a), settled(b)) })
	return clashing
}

// pushedOut reports a consumer that has lost its addresses to a sharer, which it can no longer share with.
func (d Driver) pushedOut(service *corev1.Service, attached []*v1alpha1.IPAddress) bool {
	return slices.ContainsFunc(d.inTheWay(service, attached), func(other *corev1.Service) bool { return showsAny(other, attached) })
}

func (d Driver) sharingRefusal(service *corev1.Service, used []*v1alpha1.IPAddress) []finding.Finding {
	other := lists.First(lists.Keep(d.inTheWay(service, used), func(other *corev1.Service) bool { return !d.leaving(other) }))
	if other == nil || d.TenantOf(other) != d.TenantOf(service) {
		return nil
	}
	fix := "Name the claim in both, and give them different ports and no sharing keys or pool annotations of their own. Under externalTrafficPolicy Local, give both that policy and the same selector."
	if d.keySilences(service, used[0]) || d.keySilences(other, used[0]) {
		fix = "Use a claim of its own, or have an admin remove the serviceSelectors from the L2Advertisement."
	}
	return finding.New(finding.SharingRefused, view.KeyOf(service), "Service %s cannot share %s with Service %s: %s.", service.Name, ledger.AddressText(used), other.Name, d.sharingClash(service, other, used)).WithFix(fix).List()
}

// joiner finds the one Service that is to join a shared claim's consumers next. None does while one of those leaves.
func (d Driver) joiner(claim *v1alpha1.IPAddressClaim) *corev1.Service {
	return d.Memo.joiners.Get(d.View, claim, func() *corev1.Service {
		addresses := d.AddressesOf(claim)
		if d.NextInLine(claim) == nil || slices.ContainsFunc(d.consumersOfAny(addresses), d.leaving) {
			return nil
		}
		for _, service := range d.queueFor(claim) {
			used := usedBy(service, addresses)
			lacks := slices.ContainsFunc(used, func(address *v1alpha1.IPAddress) bool { return !d.isConsumer(service, address) })
			hasOthers := slices.ContainsFunc(d.attachedTo(service), func(address *v1alpha1.IPAddress) bool { return !slices.Contains(addresses, address) })
			if lacks && !hasOthers && len(d.Faults(service, addresses))+len(d.inTheWay(service, used)) == 0 && !slices.ContainsFunc(d.obstructions(service, used), d.blocks(service, used)) {
				return service
			}
		}
		return nil
	})
}

// mayJoin reports whether a Service can be pinned to an address that another consumer has. It needs no placeholder for that.
func (d Driver) mayJoin(service *corev1.Service, h Handover, used []*v1alpha1.IPAddress) bool {
	ip, pinned := h.Address.IP(), metallb.FootprintOf(service)
	if h.Current == nil || h.Current == service || h.Departure != stays || !metallb.Confirmed(h.Current, ip) || (h.Promised != service && !d.isConsumer(service, h.Address)) {
		return false
	}
	pinned.Key = d.handoverKey(service, used)
	return !slices.ContainsFunc(d.ServicesShowing(ip), func(other *corev1.Service) bool { return pinned.Clash(metallb.FootprintOf(other)) != "" })
}

// awaitTurn reports whether a consumer that leaves has to wait for the take-back of another.
func (d Driver) awaitTurn(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress) bool {
	switch {
	case !slices.ContainsFunc(attached, func(address *v1alpha1.IPAddress) bool { return d.currentConsumer(address) != service }):
		return false
	case ourfields.RecordOf(service).Leaving == "":
		d.beginLeaving(p, service, attached)
	case keptByOwnPin(service):
		p.Report(d.detachedButPinned(service, attached[0])...)
	default:
		d.awaitAll(p, service, attached, func(h Handover) bool { return h.Current == service })
	}
	return true
}

// movesToShared is moveTo for a shared claim, which has room for all that can share.
func (d Driver) movesToShared(service *corev1.Service, claim *v1alpha1.IPAddressClaim) (Departure, *corev1.Service) {
	addresses := d.AddressesOf(claim)
	used := usedBy(service, addresses)
	for _, ahead := range d.queueFor(claim) {
		if ahead == service {
			return movesOn, lists.First(d.inTheWay(service, used))
		}
		if len(d.Faults(ahead, addresses)) == 0 && d.sharingClash(service, ahead, used) != "" && len(usedBy(ahead, used)) > 0 && len(d.inTheWay(ahead, usedBy(ahead, addresses))) == 0 {
			break
		}
	}
	return stays, nil
}
