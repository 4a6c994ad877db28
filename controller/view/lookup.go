package view

import (
	"iter"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// Single lookups give nil for an absent object. Lists are the caller's own, sorted by namespace and name.

// Class finds a class.
func (v *View) Class(name string) *v1alpha1.IPAddressClass {
	return get[*v1alpha1.IPAddressClass](v, KindClass, "", name)
}

// Classes lists all classes.
func (v *View) Classes() []*v1alpha1.IPAddressClass {
	return All[*v1alpha1.IPAddressClass](v, KindClass)
}

// Claim finds a claim.
func (v *View) Claim(namespace, name string) *v1alpha1.IPAddressClaim {
	return get[*v1alpha1.IPAddressClaim](v, KindClaim, namespace, name)
}

// UnboundClaims lists the claims whose status does not show an address for each family.
func (v *View) UnboundClaims() []*v1alpha1.IPAddressClaim {
	return resolve[*v1alpha1.IPAddressClaim](v, v.index[entry{index: unboundClaims}])
}

// CountUnboundClaims is the length of UnboundClaims.
func (v *View) CountUnboundClaims() int {
	return len(v.index[entry{index: unboundClaims}])
}

// Address finds an address object by its name.
func (v *View) Address(name string) *v1alpha1.IPAddress {
	return get[*v1alpha1.IPAddress](v, KindAddress, "", name)
}

// AddressesAt lists the objects that record an address, under any name and spelling.
func (v *View) AddressesAt(ip netip.Addr) []*v1alpha1.IPAddress {
	return v.addresses(entry{index: addressesByIP, ip: ip})
}

// AddressesOfClaim lists the addresses whose claimRef has this namespace and name, whatever its UID.
func (v *View) AddressesOfClaim(namespace, name string) []*v1alpha1.IPAddress {
	return v.addresses(entry{index: addressesByClaim, namespace: namespace, name: name})
}

// AddressesOfClass lists a class's addresses.
func (v *View) AddressesOfClass(class string) []*v1alpha1.IPAddress {
	return v.addresses(entry{index: addressesByClass, name: class})
}

// AddressesInNamespace lists a class's addresses whose claimRef is in a namespace.
func (v *View) AddressesInNamespace(class, namespace string) []*v1alpha1.IPAddress {
	return v.addresses(entry{index: addressesByClassAndNamespace, namespace: namespace, name: class})
}

// UnclaimedAddresses lists a class's addresses that have no claimRef.
func (v *View) UnclaimedAddresses(class string) []*v1alpha1.IPAddress {
	return v.addresses(entry{index: unclaimedByClass, name: class})
}

// AddressesAssociatedTo lists the addresses whose status names a Service.
func (v *View) AddressesAssociatedTo(service *corev1.Service) []*v1alpha1.IPAddress {
	return v.addresses(entry{index: addressesByService, namespace: service.Namespace, name: service.Name})
}

// Service finds a Service.
func (v *View) Service(namespace, name string) *corev1.Service {
	return get[*corev1.Service](v, KindService, namespace, name)
}

// ServicesShowing lists the Services, placeholders included, that have an address in their status.
func (v *View) ServicesShowing(ip netip.Addr) []*corev1.Service {
	return v.services(entry{index: servicesByShownIP, ip: ip})
}

// ServicesPinnedTo lists the Services, placeholders aside, whose metallb.io pin has an address.
func (v *View) ServicesPinnedTo(ip netip.Addr) []*corev1.Service {
	return v.services(entry{index: servicesByPinnedIP, ip: ip})
}

// ServicesNaming lists the Services, placeholders aside, whose annotation names a claim.
func (v *View) ServicesNaming(namespace, claim string) []*corev1.Service {
	return v.services(entry{index: servicesByClaim, namespace: namespace, name: claim})
}

// Namespace finds a namespace.
func (v *View) Namespace(name string) *corev1.Namespace {
	return get[*corev1.Namespace](v, KindNamespace, "", name)
}

// Namespaces yields all namespaces in no order.
func (v *View) Namespaces() iter.Seq[*corev1.Namespace] {
	return func(yield func(*corev1.Namespace) bool) {
		for _, object := range v.objects[KindNamespace] {
			if !yield(object.(*corev1.Namespace)) {
				return
			}
		}
	}
}

// Pool finds a pool in the MetalLB namespace.
func (v *View) Pool(name string) *metallb.Pool {
	return get[*metallb.Pool](v, KindPool, v.MetalLBNamespace, name)
}

// Pools lists the pools in the MetalLB namespace.
func (v *View) Pools() []*metallb.Pool {
	return inMetalLBNamespace[*metallb.Pool](v, KindPool)
}

// PoolWith finds the pool that can hand out an address. MetalLB refuses an invalid or overlapping
// pool and goes on as before, so of several the oldest valid one counts.
func (v *View) PoolWith(ip netip.Addr) *metallb.Pool {
	var best *metallb.Pool
	for _, pool := range v.Pools() {
		if pool.Has(ip) && (best == nil || pool.Validate() == nil && (best.Validate() != nil || pool.CreationTimestamp.Before(&best.CreationTimestamp))) {
			best = pool
		}
	}
	return best
}

// Advertisements lists the advertisements of one kind in the MetalLB namespace.
func (v *View) Advertisements(kind Kind) []*metallb.Advertisement {
	return inMetalLBNamespace[*metallb.Advertisement](v, kind)
}

func inMetalLBNamespace[T Object](v *View, kind Kind) []T {
	return slices.DeleteFunc(All[T](v, kind), func(object T) bool { return object.GetNamespace() != v.MetalLBNamespace })
}

func (v *View) addresses(slot entry) []*v1alpha1.IPAddress {
	return resolve[*v1alpha1.IPAddress](v, v.index[slot])
}

func (v *View) services(slot entry) []*corev1.Service {
	return resolve[*corev1.Service](v, v.index[slot])
}
