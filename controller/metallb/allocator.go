package metallb

import (
	"errors"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// Allocator predicts what one MetalLB instance does with a Service, given what the others have.
type Allocator struct {
	pools      *Pools
	namespaces Namespaces
	lbClass    string
	occupants  map[netip.Addr]*occupants
	// resume has a place before which every address has an occupant. It keeps the search for a free
	// one from walking a large pool once for each Service.
	resume map[poolFamily]place
}

type poolFamily struct {
	pool   *Pool
	family corev1.IPFamily
}

// place is an address, and the number of its range among those of its family in a pool's spec.
type place struct {
	span int
	ip   netip.Addr
}

// NewAllocator starts from the addresses that the Services show.
func NewAllocator(pools *Pools, services []*corev1.Service, namespaces Namespaces, lbClass string) *Allocator {
	a := &Allocator{
		pools: pools, namespaces: namespaces, lbClass: lbClass,
		occupants: map[netip.Addr]*occupants{}, resume: map[poolFamily]place{},
	}
	for _, service := range services {
		a.Replace(nil, service)
	}
	return a
}

// Replace follows a change of a Service. Either version may be nil.
func (a *Allocator) Replace(before, after *corev1.Service) {
	if before != nil {
		for _, ip := range Shown(before) {
			a.occupants[ip].remove(nameOf(before))
			if after == nil || !Shows(after, ip) {
				clear(a.resume)
			}
		}
	}
	if after != nil && Serves(after, a.lbClass) {
		for _, ip := range Shown(after) {
			if a.occupants[ip] == nil {
				a.occupants[ip] = newOccupants()
			}
			a.occupants[ip].add(after)
		}
	}
}

// Decide gives the outcome for a Service that this instance serves.
func (a *Allocator) Decide(service *corev1.Service) Outcome {
	pin, err := Pin(service)
	var outcome Outcome
	switch {
	case errors.Is(err, errTwoPins):
		outcome.Refusals = []Refusal{{Fault: TwoPins}}
	case err != nil:
		outcome.Refusals = []Refusal{{Fault: PinUnreadable, Detail: err.Error()}}
	}
	if outcome.Addresses = a.kept(service, pin); len(outcome.Addresses) > 0 {
		return outcome
	}

	name := Annotation(service, PoolAnnotation)
	named := a.pools.named[name]
	if name != "" && named == nil {
		outcome.Refusals = append(outcome.Refusals, Refusal{Fault: PoolMissing, Detail: name})
	}
	switch {
	case len(pin) > 0:
		if outcome.Refusals = append(outcome.Refusals, a.againstPin(service, pin, named)...); len(outcome.Refusals) == 0 {
			outcome.Addresses = pin
		}
	case len(outcome.Refusals) > 0:
	case named != nil:
		return a.From(named, service)
	default:
		return a.fromAny(service)
	}
	return outcome
}

// kept gives the addresses of a Service that may stay as it is. Assignments are sticky.
func (a *Allocator) kept(service *corev1.Service, pin []netip.Addr) []netip.Addr {
	shown := Shown(service)
	if len(shown) == 0 || !fitsFamilies(service, shown) && !prefersDual(service) {
		return nil
	}
	pool := a.PoolWith(shown[0])
	if name := Annotation(service, PoolAnnotation); len(a.Against(service, shown)) > 0 || name != "" && name != pool.Name {
		return nil
	}
	if len(shown) == 1 && prefersDual(service) {
		if extra := a.Free(pool, otherFamily(shown[0]), service); extra.IsValid() {
			shown = slices.SortedFunc(slices.Values(append(shown, extra)), netip.Addr.Compare)
		}
	}
	if len(pin) > 0 && !slices.Equal(pin, shown) {
		return nil
	}
	return shown
}

func (a *Allocator) againstPin(service *corev1.Service, pin []netip.Addr, named *Pool) []Refusal {
	var refusals []Refusal
	if !fitsFamilies(service, pin) {
		refusals = append(refusals, Refusal{Fault: PinOfOtherFamilies})
	}
	if pool := a.PoolWith(pin[0]); pool != nil && named != nil && pool != named {
		refusals = append(refusals, Refusal{Fault: PinInOtherPool, Pool: pool, IP: pin[0]})
	}
	return append(refusals, a.Against(service, pin)...)
}

// Against lists what keeps a Service from having these addresses, whatever it asks for.
func (a *Allocator) Against(service *corev1.Service, ips []netip.Addr) []Refusal {
	var refusals []Refusal
	var home *Pool
	for _, ip := range ips {
		pool := a.PoolWith(ip)
		switch {
		case pool == nil:
			refusals = append(refusals, Refusal{Fault: PinInNoPool, IP: ip, Pool: a.pools.skipping(ip)})
			continue
		case home == nil:
			home = pool
			refusals = append(refusals, a.exclusions(pool, service)...)
		case home != pool:
			refusals = append(refusals, Refusal{Fault: PinInTwoPools, IP: ip, Pool: pool})
		}
		if occupant := a.occupants[ip].clashing(service); occupant != nil {
			clash := FootprintOf(service).Clash(FootprintOf(occupant))
			refusals = append(refusals, Refusal{Fault: PinTaken, IP: ip, Pool: pool, Occupant: occupant, Detail: clash})
		}
	}
	return refusals
}

func (a *Allocator) exclusions(pool *Pool, service *corev1.Service) []Refusal {
	var refusals []Refusal
	if !pool.AdmitsNamespace(service.Namespace, a.namespaces) {
		refusals = append(refusals, Refusal{Fault: NamespaceExcluded, Pool: pool})
	}
	if !pool.AdmitsLabels(service.Labels) {
		refusals = append(refusals, Refusal{Fault: LabelsExcluded, Pool: pool})
	}
	return refusals
}

// PoolWith finds the pool that can hand out an address.
func (a *Allocator) PoolWith(ip netip.Addr) *Pool {
	return a.pools.With(ip)
}

func fitsFamilies(service *corev1.Service, ips []netip.Addr) bool {
	return slices.EqualFunc(Families(service), ips, func(family corev1.IPFamily, ip netip.Addr) bool { return v1alpha1.FamilyOf(ip) == family })
}

// prefersDual reports whether the Service has two families and makes do with one.
func prefersDual(service *corev1.Service) bool {
	return len(service.Spec.IPFamilies) == 2 && ptr.Deref(service.Spec.IPFamilyPolicy, "") == corev1.IPFamilyPolicyPreferDualStack
}

func otherFamily(ip netip.Addr) corev1.IPFamily {
	if ip.Is4() {
		return corev1.IPv6Protocol
	}
	return corev1.IPv4Protocol
}
