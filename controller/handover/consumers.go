package handover

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/placeholders"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Consumers says whose an address is. A Service need not be in the claim's namespace.
// The others are looked for only while there is no current one, that has let go, or the claim is shared.
type Consumers struct {
	// Current has the address with our consent, or we have pinned it to it. Of several, it is the one whose turn it is.
	Current *corev1.Service
	// Promised is named in associatedTo, and is to be pinned.
	Promised *corev1.Service
	// Revoked is named in associatedTo too, and must be fenced before that can change.
	Revoked *corev1.Service
	// Waiting should have the address next, and has no promise yet.
	Waiting *corev1.Service
}

func (c Consumers) consumer() *corev1.Service {
	return cmp.Or(c.Current, c.Promised)
}

func (d Driver) consumersOf(address *v1alpha1.IPAddress) Consumers {
	c := Consumers{Current: d.currentConsumer(address)}
	if c.Current != nil && !hasLetGo(c.Current) && !d.mayBeShared(address) {
		return c
	}
	next := d.candidate(address)
	if next != nil && next == d.AssociatedService(address) && !d.isConsumer(next, address) {
		c.Promised = next
	} else {
		c.Revoked, c.Waiting = d.unfenced(address), next
	}
	return c
}

// mayBeShared stays true for the consumers of a claim that is no longer shared.
func (d Driver) mayBeShared(address *v1alpha1.IPAddress) bool {
	claim := d.ClaimOf(address)
	return len(address.Status.SharedWith) > 0 || (claim != nil && claim.Spec.Shared)
}

func (d Driver) currentConsumer(address *v1alpha1.IPAddress) *corev1.Service {
	return lists.First(d.allConsumers(address))
}

// allConsumers trusts the address's status first. Where that is missing, as after a restore, a Service in the
// claim's namespace that shows the address and says it uses the claim is adopted.
func (d Driver) allConsumers(address *v1alpha1.IPAddress) []*corev1.Service {
	return d.Memo.consumers.Get(d.View, address, func() []*corev1.Service {
		ip, claim := address.IP(), d.ClaimOf(address)
		consumers := lists.Keep(d.AssociatedServices(address), func(service *corev1.Service) bool {
			return (metallb.Shows(service, ip) || slices.Contains(ourfields.RecordOf(service).Addresses, ip)) && !d.rejoined(service, address)
		})
		if claim != nil && claim.Spec.Shared {
			consumers = append(consumers, d.adoptable(address)...)
		} else if len(consumers) == 0 {
			adoptable := d.adoptable(address)
			consumers = adoptable[:min(len(adoptable), 1)]
		}
		if len(consumers) == 0 {
			return d.deletedKeeper(address)
		}
		slices.SortFunc(consumers, d.byTurn(address))
		return slices.Clip(slices.Compact(consumers))
	})
}

func (d Driver) adoptable(address *v1alpha1.IPAddress) []*corev1.Service {
	ref, claim := address.Spec.ClaimRef, d.ClaimOf(address)
	if ref == nil || ledger.Released(address) {
		return nil
	}
	// A Service that picks an address up on its way back to the pool does not bring it back to life.
	goingBack := view.Terminating(address) && claim != nil && view.Terminating(claim)
	users := lists.Keep(d.ServicesShowing(address.IP()), func(service *corev1.Service) bool {
		return !d.IsPlaceholder(service) && d.TenantOf(service) == ref.Namespace && (ourfields.Recorded(service) || !goingBack) &&
			(service.Annotations[v1alpha1.ClaimAnnotation] == ref.Name || (ourfields.Recorded(service) && cmp.Or(ourfields.RecordOf(service).Claim, ref.Name) == ref.Name))
	})
	slices.SortFunc(users, func(a, b *corev1.Service) int {
		return cmp.Or(lists.TrueFirst(ourfields.Recorded(a), ourfields.Recorded(b)), view.ByAge(a, b))
	})
	return users
}

// deletedKeeper finds the former consumers that only our finalizer keeps. Whoever's the address is by now, it
// would be free if we let them go.
func (d Driver) deletedKeeper(address *v1alpha1.IPAddress) []*corev1.Service {
	showing := lists.Keep(d.ServicesShowing(address.IP()), func(service *corev1.Service) bool { return !d.IsPlaceholder(service) })
	if view.Terminating(address) || slices.ContainsFunc(showing, func(service *corev1.Service) bool {
		return !view.Terminating(service) || !view.HasFinalizer(service, v1alpha1.HandoffFinalizer) || !slices.Contains(ourfields.RecordOf(service).Addresses, address.IP())
	}) {
		return nil
	}
	slices.SortFunc(showing, d.byTurn(address))
	return showing
}

// rejoined reports whether a Service that we let go has rejoined the address unasked. It can while
// a sharer keeps the placeholder from changing its key, and taking the address back again would never end.
func (d Driver) rejoined(service *corev1.Service, address *v1alpha1.IPAddress) bool {
	if ourfields.Recorded(service) || service.Annotations[v1alpha1.ClaimAnnotation] != "" || view.HasFinalizer(service, v1alpha1.HandoffFinalizer) {
		return false
	}
	placeholder := d.PlaceholderOf(address)
	return placeholder != nil && strings.HasPrefix(placeholders.StageOf(placeholder), placeholders.StageTaking) &&
		slices.ContainsFunc(d.ServicesShowing(address.IP()), func(sharer *corev1.Service) bool { return sharer != service && !d.IsPlaceholder(sharer) })
}

// consumerOfClaim prefers the next consumer to one that has let go, while each has one family.
func (d Driver) consumerOfClaim(addresses []*v1alpha1.IPAddress) *corev1.Service {
	consumers := d.consumersOfAny(addresses)
	return cmp.Or(lists.First(lists.Keep(consumers, func(consumer *corev1.Service) bool { return !hasLetGo(consumer) })), lists.First(consumers))
}

// hasLetGo reports a consumer that MetalLB has parked in a take-back.
func hasLetGo(service *corev1.Service) bool {
	return metallb.Parked(service) && ourfields.RecordOf(service).Leaving != ""
}

// attachedTo lists the addresses of ours whose consumer a Service is, IPv4 first.
func (d Driver) attachedTo(service *corev1.Service) []*v1alpha1.IPAddress {
	candidates := d.AddressesAssociatedTo(service)
	for _, ip := range metallb.Shown(service) {
		candidates = append(candidates, d.AddressesAt(ip)...)
	}
	attached := lists.Keep(candidates, func(address *v1alpha1.IPAddress) bool {
		return d.Valid(address) && d.Drives(address) && d.isConsumer(service, address)
	})
	slices.SortFunc(attached, func(a, b *v1alpha1.IPAddress) int { return a.IP().Compare(b.IP()) })
	return slices.Compact(attached)
}

// dueTo picks those of a claim's addresses that its consumer should have. One that names another claim has
// not asked to trade an ordinary address for this one's.
func dueTo(consumer *corev1.Service, addresses []*v1alpha1.IPAddress) []*v1alpha1.IPAddress {
	return lists.Keep(usedBy(consumer, addresses), func(address *v1alpha1.IPAddress) bool {
		ip, ref := address.IP(), address.Spec.ClaimRef
		displaces := slices.ContainsFunc(metallb.Shown(consumer), func(other netip.Addr) bool { return other != ip && other.Is4() == ip.Is4() })
		return !displaces || ref == nil || consumer.Annotations[v1alpha1.ClaimAnnotation] == ref.Name || slices.Contains(ourfields.RecordOf(consumer).Addresses, ip)
	})
}

// serving reports whether a consumer shows all the addresses that it should, and is staying.
func (d Driver) serving(current *corev1.Service, addresses []*v1alpha1.IPAddress) bool {
	used := dueTo(current, addresses)
	return len(used) > 0 && !d.leaving(current) && !slices.ContainsFunc(used, func(a *v1alpha1.IPAddress) bool { return !metallb.Shows(current, a.IP()) })
}

// queueFor lists the live Services that name a claim, in the order in which they get it: one that
// has been promised it, one that had it before a restore, and then the oldest.
func (d Driver) queueFor(claim *v1alpha1.IPAddressClaim) []*corev1.Service {
	return d.Memo.queues.Get(d.View, claim, func() []*corev1.Service {
		addresses := d.AddressesOf(claim)
		promised := func(service *corev1.Service) bool {
			return slices.ContainsFunc(addresses, func(address *v1alpha1.IPAddress) bool { return d.AssociatedService(address) == service })
		}
		queue := lists.Keep(d.ServicesNaming(claim.Namespace, claim.Name), func(service *corev1.Service) bool { return !view.Terminating(service) && !view.Unmanaged(service) })
		slices.SortFunc(queue, func(a, b *corev1.Service) int {
			return cmp.Or(lists.TrueFirst(promised(a), promised(b)), lists.TrueFirst(ourfields.RecordOf(a).Claim == claim.Name, ourfields.RecordOf(b).Claim == claim.Name), view.ByAge(a, b))
		})
		return queue
	})
}

// NextInLine finds the first Service in a claim's queue that could use its addresses.
func (d Driver) NextInLine(claim *v1alpha1.IPAddressClaim) *corev1.Service {
	addresses := d.AddressesOf(claim)
	if view.Terminating(claim) || view.Unmanaged(claim) || len(ledger.MissingFamilies(claim, addresses)) > 0 {
		return nil
	}
	return d.Memo.nextInLine.Get(d.View, claim, func() *corev1.Service {
		for _, service := range d.queueFor(claim) {
			if len(d.Faults(service, addresses)) == 0 {
				return service
			}
		}
		return nil
	})
}

// candidate finds the Service that should be given an address which has no consumer.
func (d Driver) candidate(address *v1alpha1.IPAddress) *corev1.Service {
	claim := d.ClaimOf(address)
	if claim == nil {
		return nil
	}
	addresses := d.AddressesOf(claim)
	service := d.consumerOfClaim(addresses)
	if inUse := service != nil && (!hasLetGo(service) || !d.leaving(service)); inUse && claim.Spec.Shared {
		if service = d.joiner(claim); service == nil || d.isConsumer(service, address) {
			return nil
		}
	} else if inUse {
		if d.isConsumer(service, address) && len(address.Status.SharedWith) > 0 {
			return nil
		}
		// The consumer of the other family may have gained this one.
		if d.leaving(service) || view.Unmanaged(service) || service.Annotations[v1alpha1.ClaimAnnotation] == "" || len(d.Faults(service, addresses)) > 0 {
			return nil
		}
	} else if service = d.NextInLine(claim); service == nil || len(d.attachedTo(service)) > 0 {
		return nil
	}
	// A promise to join a consumer ends when that lets go, since the placeholder must rest or pass the address on first.
	if current := d.currentConsumer(address); current != nil && current != service && hasLetGo(current) && service == d.AssociatedService(address) {
		return nil
	}
	used := usedBy(service, addresses)
	if !slices.Contains(dueTo(service, addresses), address) || revoked(service, address) || slices.ContainsFunc(d.obstructions(service, used), d.blocks(service, []*v1alpha1.IPAddress{address})) {
		return nil
	}
	return service
}

// blocks lets a promise outlast a refused write. Withdrawn, it would end the write and so the refusal, and be made again at once.
func (d Driver) blocks(service *corev1.Service, addresses []*v1alpha1.IPAddress) func(finding.Finding) bool {
	promised := slices.ContainsFunc(addresses, func(address *v1alpha1.IPAddress) bool { return d.AssociatedService(address) == service })
	return func(f finding.Finding) bool { return f.Reason != finding.HoldRejected || !promised }
}

// namedInStatus is associatedTo, but for a Service that is to join a shared address. That takes its place, so that one fence serves all promises.
func (h Handover) namedInStatus() *corev1.Service {
	if h.Current != nil && h.Departure == stays && h.Waiting != h.Current {
		return cmp.Or(h.Promised, h.Revoked, h.Waiting, h.Current)
	}
	return cmp.Or(h.Promised, h.Revoked, h.associatedTo())
}

// associatedTo is what the address's status should say. A new promise waits for a placeholder at rest, so
// that the key which the Service will see is one that no other tenant has.
func (h Handover) associatedTo() *corev1.Service {
	if h.moving {
		return h.Waiting
	}
	if named := cmp.Or(h.Current, h.Promised, h.Revoked); named != nil || h.Waiting == nil || !h.placeholderConfirmed() {
		return named
	}
	atRest := placeholders.StageOf(h.Placeholder) == "" && ledger.KeyOwner(h.Placeholder) == h.Address.Spec.ClaimRef.UID
	if invited := ourfields.OwnKey(h.Waiting) != "" && ourfields.OwnKey(h.Waiting) == metallb.SharingKey(h.Placeholder); atRest || invited {
		return h.Waiting
	}
	return nil
}
