package metallb

import (
	"cmp"
	"math"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// From gives the outcome for a Service with no pin that asks for this pool.
func (a *Allocator) From(pool *Pool, service *corev1.Service) Outcome {
	var ips []netip.Addr
	var lacks []Refusal
	for _, family := range Families(service) {
		switch ip := a.Free(pool, family, service); {
		case ip.IsValid():
			ips = append(ips, ip)
		case len(a.pools.Layout(pool).Ranges(family)) == 0:
			lacks = append(lacks, Refusal{Fault: FamilyMissing, Pool: pool, Family: family})
		default:
			lacks = append(lacks, Refusal{Fault: Full, Pool: pool, Family: family})
		}
	}
	if len(ips) > 0 && prefersDual(service) {
		lacks = nil
	}
	if refusals := append(a.exclusions(pool, service), lacks...); len(refusals) > 0 {
		return Outcome{Refusals: refusals}
	}
	return Outcome{Addresses: ips}
}

// Free gives the first address, in the order of the pool's spec, that the Service could have alone
// or share. It is invalid if there is none.
func (a *Allocator) Free(pool *Pool, family corev1.IPFamily, service *corev1.Service) netip.Addr {
	// Any occupant is in the way of a Service that has neither a key nor an address.
	exclusive := SharingKey(service) == "" && len(service.Status.LoadBalancer.Ingress) == 0
	var at place
	if exclusive {
		at = a.resume[poolFamily{pool, family}]
	}
	for spans := a.pools.Layout(pool).listed[family]; at.span < len(spans); at = (place{span: at.span + 1}) {
		for at.ip = cmp.Or(at.ip, spans[at.span].From()); spans[at.span].Contains(at.ip); at.ip = at.ip.Next() {
			if exclusive && a.occupants[at.ip].occupied() {
				a.resume[poolFamily{pool, family}] = at
			}
			if !pool.Skips(at.ip) && a.occupants[at.ip].clashing(service) == nil {
				return at.ip
			}
		}
	}
	return netip.Addr{}
}

// fromAny serves a Service that asks for nothing. Pools with a serviceAllocation come first, by
// priority. Among equals MetalLB picks at random, and this picks by name.
func (a *Allocator) fromAny(service *corev1.Service) Outcome {
	var scoped, open [][]netip.Addr
	var refusals []Refusal
	for _, pool := range slices.SortedStableFunc(slices.Values(a.pools.all), byPriority) {
		outcome := a.From(pool, service)
		switch obstacles := append(a.unoffered(pool), outcome.Refusals...); {
		case len(obstacles) > 0:
			refusals = append(refusals, obstacles...)
		case pool.Spec.ServiceAllocation != nil:
			scoped = append(scoped, outcome.Addresses)
		default:
			open = append(open, outcome.Addresses)
		}
	}
	for _, offers := range [][][]netip.Addr{scoped, open} {
		if len(offers) > 0 {
			return Outcome{Addresses: bestOffer(service, offers)}
		}
	}
	return Outcome{Refusals: refusals}
}

func (a *Allocator) unoffered(pool *Pool) []Refusal {
	switch {
	case !pool.AutoAssigns():
		return []Refusal{{Fault: ByRequestOnly, Pool: pool}}
	case pool.SelectsNoNamespace(a.namespaces) && len(pool.Spec.ServiceAllocation.ServiceSelectors) == 0:
		return []Refusal{{Fault: OfferedToNobody, Pool: pool}}
	}
	return nil
}

// bestOffer prefers both families, then the Service's first family, then the earlier pool.
func bestOffer(service *corev1.Service, offers [][]netip.Addr) []netip.Addr {
	rank := func(ips []netip.Addr) int {
		switch {
		case len(ips) == len(Families(service)):
			return 0
		case v1alpha1.FamilyOf(ips[0]) == service.Spec.IPFamilies[0]:
			return 1
		}
		return 2
	}
	return slices.MinFunc(offers, func(a, b []netip.Addr) int { return rank(a) - rank(b) })
}

// byPriority puts low numbers first, and pools that have none last.
func byPriority(a, b *Pool) int {
	rank := func(pool *Pool) int {
		if scope := pool.Spec.ServiceAllocation; scope != nil && scope.Priority > 0 {
			return scope.Priority
		}
		return math.MaxInt
	}
	return cmp.Compare(rank(a), rank(b))
}

// Answer gives the Service as MetalLB would leave it, or nil if it would write nothing.
func (a *Allocator) Answer(service *corev1.Service) *corev1.Service {
	var ips []netip.Addr
	if Serves(service, a.lbClass) {
		ips = a.Decide(service).Addresses
	} else if service.Spec.Type == corev1.ServiceTypeLoadBalancer {
		return nil
	}
	if slices.Equal(ips, Shown(service)) && hasProof(service) == (len(ips) > 0) && service.Annotations[AllocatedAnnotation] != unanswered {
		return nil
	}
	answered := service.DeepCopy()
	answered.Status.LoadBalancer.Ingress = nil
	delete(answered.Annotations, AllocatedAnnotation)
	for _, ip := range ips {
		answered.Status.LoadBalancer.Ingress = append(answered.Status.LoadBalancer.Ingress, corev1.LoadBalancerIngress{IP: ip.String()})
		metav1.SetMetaDataAnnotation(&answered.ObjectMeta, AllocatedAnnotation, a.PoolWith(ip).Name)
	}
	if answered.Annotations[AllocatedAnnotation] != service.Annotations[AllocatedAnnotation] {
		noteOwnProof(answered)
	}
	return answered
}
