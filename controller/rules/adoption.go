package rules

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// An adoption records a Service's address for a claim of the Service's name, then names that claim on
// the Service, and then creates it. What is missing in between is no fault, unless it stays missing.

// adoptee finds the Service that has an address which is set aside for a claim of its name that does not exist.
func (w world) adoptee(address *v1alpha1.IPAddress) *corev1.Service {
	ref := address.Spec.ClaimRef
	if ref == nil || ref.UID != "" || w.Claim(ref.Namespace, ref.Name) != nil {
		return nil
	}
	if service := w.Service(ref.Namespace, ref.Name); service != nil && metallb.Shows(service, address.IP()) && !terminating(service) && !w.IsPlaceholder(service) {
		return service
	}
	return nil
}

// adoptionUnderWay gives the wait for an adoption that has only just begun.
func (w world) adoptionUnderWay(plan *Plan, address *v1alpha1.IPAddress) []Finding {
	service := w.adoptee(address)
	if service == nil || w.due(plan, address.CreationTimestamp.Add(2*w.patience())) {
		return nil
	}
	return found(WaitingForProvisioning, view.KeyOf(address), "%s is being adopted, for claim %s.", address.IP(), service.Name).list()
}

// UnrecordedAddress gives an address that a Service has from the claim that it names, and that is in no IPAddress.
// A restore without the addresses leaves that. It is invalid if there is none.
func (w world) UnrecordedAddress(service *corev1.Service) netip.Addr {
	record := recordOf(service)
	if record.Claim == "" || record.Claim != service.Annotations[v1alpha1.ClaimAnnotation] || terminating(service) {
		return netip.Addr{}
	}
	return first(keep(metallb.Shown(service), func(ip netip.Addr) bool { return slices.Contains(record.Addresses, ip) && len(w.AddressesAt(ip)) == 0 }))
}

// unrecordedUser finds a Service that names a claim and has one of its earlier addresses, which is in no IPAddress.
func (w world) unrecordedUser(claim *v1alpha1.IPAddressClaim) *corev1.Service {
	earlier, _ := v1alpha1.BoundAsOf(claim)
	for _, entry := range earlier.Addresses {
		ip := v1alpha1.ParseIP(entry.Address)
		for _, service := range w.ServicesShowing(ip) {
			if service.Namespace == claim.Namespace && service.Annotations[v1alpha1.ClaimAnnotation] == claim.Name && !terminating(service) && w.AddressAt(ip) == nil {
				return service
			}
		}
	}
	return nil
}
