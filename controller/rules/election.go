package rules

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// Consumers says whose an address is. With a current consumer, the others are nil.
type Consumers struct {
	// Current has the address with our consent, or we have pinned it to it.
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

func (w world) consumersOf(address *v1alpha1.IPAddress) Consumers {
	if current := w.holder(address); current != nil {
		return Consumers{Current: current}
	}
	next := w.candidate(address)
	if next != nil && next == w.associated(address) {
		return Consumers{Promised: next}
	}
	return Consumers{Revoked: w.unfenced(address), Waiting: next}
}

// holder trusts associatedTo first. Where that is missing, as after a restore, a Service in the
// claim's namespace that shows the address and says it uses the claim is adopted.
func (w world) holder(address *v1alpha1.IPAddress) *corev1.Service {
	return w.memo().holders.get(address, func() *corev1.Service { return w.findHolder(address) })
}

func (w world) findHolder(address *v1alpha1.IPAddress) *corev1.Service {
	ip, ref := address.IP(), address.Spec.ClaimRef
	if service := w.associated(address); service != nil && (metallb.Shows(service, ip) || slices.Contains(recordOf(service).Addresses, ip)) && !w.cameBack(service, address) {
		return service
	}
	showing := keep(w.ServicesShowing(ip), func(service *corev1.Service) bool { return !w.IsPlaceholder(service) })
	if ref == nil || released(address) {
		// Whoever's it is by now, the address would be free if we let this Service go.
		if len(showing) == 1 && !terminating(address) && terminating(showing[0]) && hasFinalizer(showing[0], v1alpha1.HandoffFinalizer) && slices.Contains(recordOf(showing[0]).Addresses, ip) {
			return showing[0]
		}
		return nil
	}
	claim := w.claimOf(address)
	// A Service that picks an address up on its way back to the pool does not bring it back to life.
	goingBack := terminating(address) && claim != nil && terminating(claim)
	users := keep(showing, func(service *corev1.Service) bool {
		return service.Namespace == ref.Namespace && (recorded(service) || !goingBack) &&
			(service.Annotations[v1alpha1.ClaimAnnotation] == ref.Name || (recorded(service) && cmp.Or(recordOf(service).Claim, ref.Name) == ref.Name))
	})
	slices.SortFunc(users, func(a, b *corev1.Service) int { return cmp.Or(trueFirst(recorded(a), recorded(b)), byAge(a, b)) })
	return first(users)
}

// cameBack reports whether a Service that we let go has rejoined the address unasked. It can while
// a guest keeps the placeholder from changing its key, and taking the address back again would never end.
func (w world) cameBack(service *corev1.Service, address *v1alpha1.IPAddress) bool {
	if recorded(service) || service.Annotations[v1alpha1.ClaimAnnotation] != "" {
		return false
	}
	placeholder := w.placeholderOf(address)
	return placeholder != nil && strings.HasPrefix(stageOf(placeholder), stageTaking) &&
		slices.ContainsFunc(w.ServicesShowing(address.IP()), func(guest *corev1.Service) bool { return guest != service && !w.IsPlaceholder(guest) })
}

func (w world) holderOfClaim(addresses []*v1alpha1.IPAddress) *corev1.Service {
	for _, address := range addresses {
		if holder := w.holder(address); holder != nil {
			return holder
		}
	}
	return nil
}

// heldBy lists the addresses of ours whose holder a Service is, IPv4 first.
func (w world) heldBy(service *corev1.Service) []*v1alpha1.IPAddress {
	candidates := w.AddressesAssociatedTo(service)
	for _, ip := range metallb.Shown(service) {
		candidates = append(candidates, w.AddressesAt(ip)...)
	}
	held := keep(candidates, func(address *v1alpha1.IPAddress) bool {
		return w.valid(address) && w.drives(address) && w.holder(address) == service
	})
	slices.SortFunc(held, func(a, b *v1alpha1.IPAddress) int { return a.IP().Compare(b.IP()) })
	return slices.Compact(held)
}

// serving reports whether a holder shows all the addresses that it should, and is staying.
func (w world) serving(holder *corev1.Service, addresses []*v1alpha1.IPAddress) bool {
	used := usedBy(holder, addresses)
	return len(used) > 0 && !w.leaving(holder) && !slices.ContainsFunc(used, func(a *v1alpha1.IPAddress) bool { return !metallb.Shows(holder, a.IP()) })
}

// queueFor lists the live Services that name a claim, in the order in which they get it: one that
// has been promised it, one that had it before a restore, and then the oldest.
func (w world) queueFor(claim *v1alpha1.IPAddressClaim) []*corev1.Service {
	return w.memo().queues.get(claim, func() []*corev1.Service {
		addresses := w.AddressesOf(claim)
		promised := func(service *corev1.Service) bool {
			return slices.ContainsFunc(addresses, func(address *v1alpha1.IPAddress) bool { return w.associated(address) == service })
		}
		queue := keep(w.ServicesNaming(claim.Namespace, claim.Name), func(service *corev1.Service) bool { return !terminating(service) && !Unmanaged(service) })
		slices.SortFunc(queue, func(a, b *corev1.Service) int {
			return cmp.Or(trueFirst(promised(a), promised(b)), trueFirst(recordOf(a).Claim == claim.Name, recordOf(b).Claim == claim.Name), byAge(a, b))
		})
		return queue
	})
}

// NextInLine finds the first Service in a claim's queue that could use its addresses.
func (w world) NextInLine(claim *v1alpha1.IPAddressClaim) *corev1.Service {
	addresses := w.AddressesOf(claim)
	if terminating(claim) || Unmanaged(claim) || len(missingFamilies(claim, addresses)) > 0 {
		return nil
	}
	return w.memo().nextInLine.get(claim, func() *corev1.Service {
		for _, service := range w.queueFor(claim) {
			if len(w.Faults(service, addresses)) == 0 {
				return service
			}
		}
		return nil
	})
}

// candidate finds the Service that should be given an address which has no holder.
func (w world) candidate(address *v1alpha1.IPAddress) *corev1.Service {
	claim := w.claimOf(address)
	if claim == nil {
		return nil
	}
	addresses := w.AddressesOf(claim)
	service := w.holderOfClaim(addresses)
	if service != nil {
		// The holder of the other family may have gained this one.
		if w.leaving(service) || Unmanaged(service) || service.Annotations[v1alpha1.ClaimAnnotation] == "" || len(w.Faults(service, addresses)) > 0 {
			return nil
		}
	} else if service = w.NextInLine(claim); service == nil || len(w.heldBy(service)) > 0 {
		return nil
	}
	used := usedBy(service, addresses)
	// A promise outlasts a refused write. Withdrawn, it would end the write and so the refusal, and be made again at once.
	blocks := func(f Finding) bool { return f.Reason != HoldRejected || w.associated(address) != service }
	if !slices.Contains(used, address) || revoked(service, address) || slices.ContainsFunc(w.obstructions(service, used), blocks) {
		return nil
	}
	return service
}

// associatedTo is what the address's status should say. A new promise waits for a placeholder at rest, so
// that the key which the Service will see is one that no earlier tenant has.
func (h Handover) associatedTo() *corev1.Service {
	if named := cmp.Or(h.Current, h.Promised, h.Revoked); named != nil || h.Waiting == nil || !h.placeholderConfirmed() {
		return named
	}
	atRest := stageOf(h.Placeholder) == "" && keyOwner(h.Placeholder) == h.Address.Spec.ClaimRef.UID
	if invited := ownKey(h.Waiting) != "" && ownKey(h.Waiting) == sharingKey(h.Placeholder); atRest || invited {
		return h.Waiting
	}
	return nil
}
