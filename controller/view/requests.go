package view

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// Request is what a Service without a claim asks for, beyond the addresses that it has.
type Request struct {
	// Pool is set if any address of that pool would do.
	Pool      string
	Addresses []netip.Addr
}

// RequestOf is empty for a placeholder, and for a Service that names a claim or is giving one back.
func (v *View) RequestOf(service *corev1.Service) Request {
	if v.IsPlaceholder(service) || service.Annotations[v1alpha1.ClaimAnnotation]+service.Annotations[v1alpha1.AttachedAnnotation] != "" {
		return Request{}
	}
	var request Request
	if metallb.Serves(service, v.LBClass) {
		if request.Addresses, _ = metallb.Pin(service); !metallb.HasPin(service) {
			request.Pool = metallb.Annotation(service, metallb.PoolAnnotation)
		}
	}
	for _, text := range service.Spec.ExternalIPs {
		request.Addresses = append(request.Addresses, v1alpha1.ParseIP(text))
	}
	request.Addresses = slices.DeleteFunc(request.Addresses, func(ip netip.Addr) bool { return !ip.IsValid() || metallb.Shows(service, ip) })
	return request
}

func (v *View) requestEntries(service *corev1.Service) []entry {
	var entries []entry
	request := v.RequestOf(service)
	if request.Pool != "" {
		entries = append(entries, entry{index: servicesByRequestedPool, name: request.Pool})
	}
	for _, ip := range request.Addresses {
		entries = append(entries, entry{index: servicesByRequestedIP}, entry{index: servicesByRequestedIP, ip: ip})
	}
	return entries
}

// ServicesRequestingPool lists the Services whose Request is for a pool.
func (v *View) ServicesRequestingPool(name string) []*corev1.Service {
	return v.services(entry{index: servicesByRequestedPool, name: name})
}

// ServicesRequestingAddresses lists the Services whose Request has addresses.
func (v *View) ServicesRequestingAddresses() []*corev1.Service {
	return v.services(entry{index: servicesByRequestedIP})
}

// Requested reports whether some Service's Request has an address.
func (v *View) Requested(ip netip.Addr) bool {
	return ip.IsValid() && len(v.index[entry{index: servicesByRequestedIP, ip: ip}]) > 0
}
