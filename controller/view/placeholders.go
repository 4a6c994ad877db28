package view

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// IsPlaceholder reports whether a Service is a placeholder. Labels alone prove nothing, since
// tenants can write them. Either label will do, so that one lost label can be put back.
func (v *View) IsPlaceholder(service *corev1.Service) bool {
	return service.Namespace == v.PlaceholderNamespace &&
		(service.Labels[v1alpha1.PlaceholderLabel] == "true" || service.Labels[v1alpha1.AddressLabel] != "")
}

// PlaceholderIP is the address that a placeholder is pinned to or, if it is parking or has no pin, shows.
// The pin comes first, since another load balancer may write the status. It is invalid if there is neither.
func PlaceholderIP(placeholder *corev1.Service) netip.Addr {
	ips, _ := metallb.Pin(placeholder)
	if len(ips) == 0 || metallb.Parking(placeholder) {
		ips = metallb.Shown(placeholder)
	}
	if len(ips) == 0 {
		return netip.Addr{}
	}
	return ips[0]
}

// PlaceholderClaim is the claim that a placeholder's annotations name, if they name one.
func PlaceholderClaim(placeholder *corev1.Service) Key {
	return Key{
		Kind:      KindClaim,
		Namespace: placeholder.Annotations[v1alpha1.ClaimNamespaceAnnotation],
		Name:      placeholder.Annotations[v1alpha1.ClaimNameAnnotation],
	}
}

// PlaceholdersLabelled lists the placeholders whose label names an address object.
func (v *View) PlaceholdersLabelled(addressName string) []*corev1.Service {
	return v.services(entry{index: placeholdersByLabel, name: addressName})
}

// PlaceholdersAt lists the placeholders with this PlaceholderIP.
func (v *View) PlaceholdersAt(ip netip.Addr) []*corev1.Service {
	return v.services(entry{index: placeholdersByIP, ip: ip})
}

// PlaceholdersOfClaim lists the placeholders with this PlaceholderClaim.
func (v *View) PlaceholdersOfClaim(namespace, name string) []*corev1.Service {
	return v.services(entry{index: placeholdersByClaim, namespace: namespace, name: name})
}

// PlaceholdersFor lists the placeholders that were made from a class for the claims of a namespace.
func (v *View) PlaceholdersFor(class, namespace string) []*corev1.Service {
	return v.services(entry{index: placeholdersByClassAndNamespace, namespace: namespace, name: class})
}
