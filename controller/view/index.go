package view

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

type indexName uint8

const (
	addressesByIP indexName = iota
	addressesByClaim
	addressesByClassAndNamespace
	addressesByService
	unclaimedByClass
	unboundClaims
	claimsByChosenIP
	servicesByShownIP
	assignedServices
	servicesByPinnedIP
	servicesByParkedIP
	servicesByClaim
	servicesByGateway
	servicesByUntrustedGateway
	servicesByOldAnswer
	servicesWithAddresses
	servicesByRequestedPool
	servicesByRequestedIP
	placeholdersByLabel
	placeholdersByIP
	placeholdersByClaim
	placeholdersByClassAndNamespace
	waitingPlaceholders
	allClasses
	classesByPool
	markedClasses
	ownedByClass
	slicesByService
	eventsByObject
)

// entry is one slot of one index. Each index uses the fields that it needs.
type entry struct {
	index           indexName
	namespace, name string
	ip              netip.Addr
}

func (v *View) reindex(key Key, before, after Object) {
	if v.revision++; key.Kind == KindPool {
		v.pools = nil
	}
	old, current := v.entries(before), v.entries(after)
	for _, slot := range old {
		if at, found := slices.BinarySearchFunc(v.index[slot], key, Key.Compare); found && !slices.Contains(current, slot) {
			if v.index[slot] = slices.Delete(v.index[slot], at, at+1); len(v.index[slot]) == 0 {
				delete(v.index, slot)
			}
		}
	}
	for _, slot := range current {
		if at, found := slices.BinarySearchFunc(v.index[slot], key, Key.Compare); !found {
			v.index[slot] = slices.Insert(v.index[slot], at, key)
		}
	}
	v.taken.add(v.Occupied(after))
	v.taken.remove(v.Occupied(before))
}

func (v *View) entries(object Object) []entry {
	switch typed := object.(type) {
	case *v1alpha1.IPAddress:
		return addressEntries(typed)
	case *corev1.Service:
		return v.serviceEntries(typed)
	case *v1alpha1.IPAddressClass:
		return classEntries(typed)
	case *metallb.Pool, *metallb.Advertisement:
		return ownerEntries(object)
	case *discoveryv1.EndpointSlice:
		return []entry{{index: slicesByService, namespace: typed.Namespace, name: typed.Labels[discoveryv1.LabelServiceName]}}
	case *corev1.Event:
		return []entry{{index: eventsByObject, namespace: typed.InvolvedObject.Namespace, name: typed.InvolvedObject.Name}}
	case *v1alpha1.IPAddressClaim:
		if typed.Status.Phase != v1alpha1.ClaimBound || len(typed.Status.Addresses) < len(typed.Spec.Family.IPFamilies()) {
			entries := []entry{{index: unboundClaims}, {index: unboundClaims, namespace: typed.Namespace}}
			for _, family := range typed.Spec.Family.IPFamilies() {
				if ip := typed.Spec.ChosenIP(family); ip.IsValid() {
					entries = append(entries, entry{index: claimsByChosenIP, ip: ip})
				}
			}
			return entries
		}
	}
	return nil
}

func classEntries(class *v1alpha1.IPAddressClass) []entry {
	entries := []entry{{index: allClasses}, {index: classesByPool, name: class.PoolName()}}
	for _, mark := range []string{v1alpha1.DefaultClassAnnotation, v1alpha1.AutoClaimClassAnnotation} {
		if class.Annotations[mark] == "true" {
			entries = append(entries, entry{index: markedClasses, name: mark})
		}
	}
	return entries
}

func ownerEntries(object Object) []entry {
	var entries []entry
	for _, owner := range object.GetOwnerReferences() {
		if IsClass(owner, owner.Name) {
			entries = append(entries, entry{index: ownedByClass, namespace: object.GetNamespace(), name: owner.Name})
		}
	}
	return entries
}

func addressEntries(address *v1alpha1.IPAddress) []entry {
	class := address.Spec.ClassName
	var entries []entry
	if ip := address.IP(); ip.IsValid() {
		entries = append(entries, entry{index: addressesByIP, ip: ip})
	}
	if ref := address.Spec.ClaimRef; ref != nil {
		entries = append(entries,
			entry{index: addressesByClaim, namespace: ref.Namespace, name: ref.Name},
			entry{index: addressesByClassAndNamespace, namespace: ref.Namespace, name: class})
	} else {
		entries = append(entries, entry{index: unclaimedByClass, name: class})
	}
	for _, user := range address.Status.Associations() {
		entries = append(entries, entry{index: addressesByService, namespace: user.Namespace, name: user.Name})
	}
	return entries
}

func (v *View) serviceEntries(service *corev1.Service) []entry {
	var entries []entry
	for _, ip := range metallb.Shown(service) {
		entries = append(entries, entry{index: servicesByShownIP, ip: ip})
	}
	if len(entries) > 0 {
		entries = append(entries, entry{index: assignedServices})
	}
	if metallb.Serves(service, v.LBClass) && metallb.AnsweredByOldVersion(service) {
		entries = append(entries, entry{index: servicesByOldAnswer})
	}
	if !v.IsPlaceholder(service) {
		pin, _ := metallb.ParsePin(service.Annotations[metallb.PinAnnotation])
		for _, ip := range pin {
			entries = append(entries, entry{index: servicesByPinnedIP, ip: ip})
		}
		if metallb.Parking(service) {
			record, _ := v1alpha1.RecordOf(service)
			for _, ip := range record.Addresses {
				entries = append(entries, entry{index: servicesByParkedIP, ip: ip})
			}
		}
		if claim := service.Annotations[v1alpha1.ClaimAnnotation]; claim != "" {
			entries = append(entries, entry{index: servicesByClaim, namespace: v.TenantOf(service), name: claim})
		}
		if owner, trusted := v.GatewayOf(service); owner.Name != "" && service.Spec.Type == corev1.ServiceTypeLoadBalancer {
			entries = append(entries, gatewayEntry(owner, trusted))
		}
		return append(entries, v.requestEntries(service)...)
	}
	if len(service.Status.LoadBalancer.Ingress) == 0 {
		entries = append(entries, entry{index: waitingPlaceholders})
	}
	if name := service.Labels[v1alpha1.AddressLabel]; name != "" {
		entries = append(entries, entry{index: placeholdersByLabel, name: name})
	}
	if ip := PlaceholderIP(service); ip.IsValid() {
		entries = append(entries, entry{index: placeholdersByIP, ip: ip})
	}
	if claim := PlaceholderClaim(service); claim.Name != "" {
		entries = append(entries, entry{index: placeholdersByClaim, namespace: claim.Namespace, name: claim.Name},
			entry{index: placeholdersByClassAndNamespace, namespace: claim.Namespace, name: service.Annotations[v1alpha1.ReservedFromAnnotation]})
	}
	return entries
}

// Occupied lists the addresses that an object keeps from being proposed for a claim.
func (v *View) Occupied(object Object) []netip.Addr {
	var ips []netip.Addr
	switch typed := object.(type) {
	case *v1alpha1.IPAddress:
		ips = append(ips, typed.IP())
	case *corev1.Service:
		// Whoever got an address that a Service is pinned to would be in conflict from the start.
		ips = append(metallb.Shown(typed), v.RequestOf(typed).Addresses...)
		for _, text := range typed.Spec.ExternalIPs {
			ips = append(ips, v1alpha1.ParseIP(text))
		}
		if v.IsPlaceholder(typed) {
			ips = append(ips, PlaceholderIP(typed))
		}
	case *corev1.Node:
		for _, address := range typed.Status.Addresses {
			ips = append(ips, v1alpha1.ParseIP(address.Address))
		}
	}
	return slices.DeleteFunc(ips, func(ip netip.Addr) bool { return !ip.IsValid() })
}
