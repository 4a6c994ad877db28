package sim

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// allocator is what MetalLB knows in memory, and how it decides for one Service.
type allocator struct {
	// config has the pools and namespaces.
	config  *view.View
	entries map[view.Key]entry
}

type entry struct {
	uid types.UID
	ips []netip.Addr
	metallb.Footprint
}

// serve decides which addresses a Service has from now on, and allocates them. One whose pin
// cannot be read is left untouched.
func (a *allocator) serve(service *corev1.Service) (ips []netip.Addr, untouched bool) {
	key, ips := view.KeyOf(service), metallb.Shown(service)
	delete(a.entries, key)
	if service.Spec.Type != corev1.ServiceTypeLoadBalancer {
		return nil, false
	}
	pin, err := metallb.Pin(service)
	if !fitsFamilies(service, ips) && (!prefersDual(service) || len(ips) != 1) || !a.allows(service, ips) {
		ips = nil
	} else if err != nil && a.inNamedPool(service, ips) {
		a.entries[key] = entry{service.UID, ips, metallb.FootprintOf(service)}
	}
	if err != nil {
		_, allocated := a.entries[key]
		return nil, allocated
	}
	if len(ips) > 0 && (!a.inNamedPool(service, ips) || (len(pin) > 0 && !slices.Equal(pin, ips))) {
		ips = nil
	}
	switch {
	case len(ips) == 1 && prefersDual(service):
		ips = a.completed(service, ips[0])
	case len(ips) > 0:
	case len(pin) == 0:
		ips = a.pick(service)
	case fitsFamilies(service, pin) && a.allows(service, pin) && a.inNamedPool(service, pin):
		ips = pin
	}
	if len(ips) > 0 {
		a.entries[key] = entry{service.UID, ips, metallb.FootprintOf(service)}
	}
	return ips, false
}

func prefersDual(service *corev1.Service) bool {
	return ptr.Deref(service.Spec.IPFamilyPolicy, "") == corev1.IPFamilyPolicyPreferDualStack
}

func fitsFamilies(service *corev1.Service, ips []netip.Addr) bool {
	return slices.EqualFunc(metallb.Families(service), ips, func(family corev1.IPFamily, ip netip.Addr) bool { return v1alpha1.FamilyOf(ip) == family })
}

func (a *allocator) inNamedPool(service *corev1.Service, ips []netip.Addr) bool {
	named := metallb.Annotation(service, metallb.PoolAnnotation)
	return named == "" || named == a.config.PoolWith(ips[0]).Name
}

// allows reports whether one pool has all the addresses and admits the Service, and nobody is in its way.
func (a *allocator) allows(service *corev1.Service, ips []netip.Addr) bool {
	pool := a.config.PoolWith(ips[0])
	return pool != nil && pool.Admits(service, a.config) &&
		!slices.ContainsFunc(ips, func(ip netip.Addr) bool { return !pool.Has(ip) || a.inTheWay(service, ip) })
}

func (a *allocator) inTheWay(service *corev1.Service, ip netip.Addr) bool {
	for _, other := range a.entries {
		if slices.Contains(other.ips, ip) && other.Clash(metallb.FootprintOf(service)) != "" {
			return true
		}
	}
	return false
}

func (a *allocator) lowest(service *corev1.Service, pool *metallb.Pool, family corev1.IPFamily) []netip.Addr {
	for _, span := range pool.Ranges(family) {
		for ip := span.From(); span.Contains(ip); ip = ip.Next() {
			if !pool.Skips(ip) && !a.inTheWay(service, ip) {
				return []netip.Addr{ip}
			}
		}
	}
	return nil
}

// completed adds the other family to a PreferDualStack Service's one address, if it can.
func (a *allocator) completed(service *corev1.Service, ip netip.Addr) []netip.Addr {
	if ip.Is4() {
		return append([]netip.Addr{ip}, a.lowest(service, a.config.PoolWith(ip), corev1.IPv6Protocol)...)
	}
	return append(a.lowest(service, a.config.PoolWith(ip), corev1.IPv4Protocol), ip)
}

// pick chooses for a Service with no pin. At most one pool may auto-assign.
func (a *allocator) pick(service *corev1.Service) []netip.Addr {
	named := metallb.Annotation(service, metallb.PoolAnnotation)
	for _, pool := range a.config.Pools() {
		if (named != pool.Name && (named != "" || !pool.AutoAssigns())) || !pool.Admits(service, a.config) {
			continue
		}
		var ips []netip.Addr
		for _, family := range metallb.Families(service) {
			ips = append(ips, a.lowest(service, pool, family)...)
		}
		if fitsFamilies(service, ips) || prefersDual(service) {
			return ips
		}
	}
	return nil
}

// dropOutsidePools follows a change of the pools.
func (a *allocator) dropOutsidePools() {
	for key, entry := range a.entries {
		if pool := a.config.PoolWith(entry.ips[0]); pool == nil || !pool.Has(entry.ips[len(entry.ips)-1]) {
			delete(a.entries, key)
		}
	}
}
