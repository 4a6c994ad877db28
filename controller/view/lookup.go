package view

import (
	"iter"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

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
	return v.FirstClasses(v.CountClasses())
}

// FirstClasses lists no more than a number of them.
func (v *View) FirstClasses(most int) []*v1alpha1.IPAddressClass {
	keys := v.index[entry{index: allClasses}]
	return resolve[*v1alpha1.IPAddressClass](v, keys[:min(most, len(keys))])
}

// CountClasses counts all classes.
func (v *View) CountClasses() int {
	return len(v.objects[KindClass])
}

// ClassesOfPool lists the classes, of any provisioner, that name a pool.
func (v *View) ClassesOfPool(pool string) []*v1alpha1.IPAddressClass {
	return resolve[*v1alpha1.IPAddressClass](v, v.index[entry{index: classesByPool, name: pool}])
}

// MarkedClasses lists the classes that are marked as the default, or for auto-claim.
func (v *View) MarkedClasses(annotation string) []*v1alpha1.IPAddressClass {
	return resolve[*v1alpha1.IPAddressClass](v, v.index[entry{index: markedClasses, name: annotation}])
}

// OwnedByClass lists the pools and advertisements that the garbage collector would delete with a class.
func (v *View) OwnedByClass(class string) []Object {
	owned := resolve[Object](v, v.index[entry{index: ownedByClass, namespace: v.MetalLBNamespace, name: class}])
	rank := func(object Object) int {
		return slices.Index([]Kind{KindPool, KindL2Advertisement, KindBGPAdvertisement}, kindOf(object))
	}
	slices.SortStableFunc(owned, func(a, b Object) int { return rank(a) - rank(b) })
	return owned
}

// IsClass reports whether an owner reference is to a class of this name.
func IsClass(owner metav1.OwnerReference, class string) bool {
	return owner.Kind == string(KindClass) && owner.Name == class && strings.HasPrefix(owner.APIVersion, v1alpha1.Group+"/")
}

// Claim finds a claim.
func (v *View) Claim(namespace, name string) *v1alpha1.IPAddressClaim {
	return get[*v1alpha1.IPAddressClaim](v, KindClaim, namespace, name)
}

// UnboundClaims yields the claims whose status does not show an address for each family, in one
// namespace or in all.
func (v *View) UnboundClaims(namespace string) iter.Seq[*v1alpha1.IPAddressClaim] {
	return each[*v1alpha1.IPAddressClaim](v, entry{index: unboundClaims, namespace: namespace})
}

// ClaimsChoosing lists the UnboundClaims whose spec.address has an address.
func (v *View) ClaimsChoosing(ip netip.Addr) []*v1alpha1.IPAddressClaim {
	return resolve[*v1alpha1.IPAddressClaim](v, v.index[entry{index: claimsByChosenIP, ip: ip}])
}

// CountAddresses counts the ledger.
func (v *View) CountAddresses() int {
	return len(v.objects[KindAddress])
}

// CountUnboundClaims counts the UnboundClaims of all namespaces.
func (v *View) CountUnboundClaims() int {
	return len(v.index[entry{index: unboundClaims}])
}

// CountWaitingPlaceholders counts the placeholders that show no address.
func (v *View) CountWaitingPlaceholders() int {
	return len(v.index[entry{index: waitingPlaceholders}])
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

// AddressesOfClass lists a class's addresses. It scans, since an index this long would cost every
// reservation what only deleting or describing a class needs.
func (v *View) AddressesOfClass(class string) []*v1alpha1.IPAddress {
	return slices.DeleteFunc(All[*v1alpha1.IPAddress](v, KindAddress), func(address *v1alpha1.IPAddress) bool { return address.Spec.ClassName != class })
}

// AddressesInNamespace lists a class's addresses whose claimRef is in a namespace.
func (v *View) AddressesInNamespace(class, namespace string) []*v1alpha1.IPAddress {
	return v.addresses(entry{index: addressesByClassAndNamespace, namespace: namespace, name: class})
}

// UnclaimedAddresses yields a class's addresses that have no claimRef.
func (v *View) UnclaimedAddresses(class string) iter.Seq[*v1alpha1.IPAddress] {
	return each[*v1alpha1.IPAddress](v, entry{index: unclaimedByClass, name: class})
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

// CountAssigned counts the Services that show an address.
func (v *View) CountAssigned() int {
	return len(v.index[entry{index: assignedServices}])
}

// AnyOldAnswer reports a Service that only a MetalLB before 0.14.9 has answered.
func (v *View) AnyOldAnswer() bool {
	return len(v.index[entry{index: servicesByOldAnswer}]) > 0
}

// ServicesParkedOff lists the Services that are told to let go, and whose record has an address.
func (v *View) ServicesParkedOff(ip netip.Addr) []*corev1.Service {
	return v.services(entry{index: servicesByParkedIP, ip: ip})
}

// ServicesPinnedTo lists the Services, placeholders aside, whose metallb.io pin has an address.
func (v *View) ServicesPinnedTo(ip netip.Addr) []*corev1.Service {
	return v.services(entry{index: servicesByPinnedIP, ip: ip})
}

// ServicesNaming lists the Services, placeholders aside, whose annotation names a claim.
func (v *View) ServicesNaming(namespace, claim string) []*corev1.Service {
	return v.services(entry{index: servicesByClaim, namespace: namespace, name: claim})
}

// CountServicesNaming counts the ServicesNaming a claim.
func (v *View) CountServicesNaming(namespace, claim string) int {
	return len(v.index[entry{index: servicesByClaim, namespace: namespace, name: claim}])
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

// Advertisements lists the advertisements of one kind in the MetalLB namespace.
func (v *View) Advertisements(kind Kind) []*metallb.Advertisement {
	return slices.DeleteFunc(All[*metallb.Advertisement](v, kind), func(object *metallb.Advertisement) bool { return object.Namespace != v.MetalLBNamespace })
}

func (v *View) addresses(slot entry) []*v1alpha1.IPAddress {
	return resolve[*v1alpha1.IPAddress](v, v.index[slot])
}

func (v *View) services(slot entry) []*corev1.Service {
	return resolve[*corev1.Service](v, v.index[slot])
}

// each is for slots that can be long, of which a rule needs only the first few.
func each[T Object](v *View, slot entry) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, key := range v.index[slot] {
			if !yield(v.Get(key).(T)) {
				return
			}
		}
	}
}
