package view

import (
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// mostRequested bounds the work for a Service with very many externalIPs, or parts in its pin.
const mostRequested = 32

// Request is what a Service's owner asks MetalLB for, beyond the addresses that it has.
type Request struct {
	// Pool is set if any address of that pool would do, and Beside if any from the pool of that address would.
	Pool   string
	Beside netip.Addr
	// Addresses has a pin even while that has no effect, since it may get one at any time.
	Addresses []netip.Addr
}

// RequestOf is empty for a placeholder. It leaves out a pin that the controller wrote and will remove.
func (v *View) RequestOf(service *corev1.Service) Request {
	var request Request
	if v.IsPlaceholder(service) {
		return request
	}
	managed := service.Annotations[v1alpha1.UnmanagedAnnotation] != "true"
	if metallb.Serves(service, v.LBClass) && (!managed || service.Annotations[v1alpha1.ClaimAnnotation] == "") {
		if !metallb.HasPin(service) {
			request.Pool = metallb.Annotation(service, metallb.PoolAnnotation)
		}
		if metallb.AwaitsSecondFamily(service) {
			request.Beside = metallb.Shown(service)[0]
		}
	}
	texts := slices.Concat(strings.Split(metallb.Annotation(service, metallb.PinAnnotation), ","), []string{service.Spec.LoadBalancerIP}, service.Spec.ExternalIPs)
	for _, text := range texts[:min(len(texts), mostRequested)] {
		if ip := v1alpha1.ParseIP(strings.TrimSpace(text)); ip.IsValid() && !ip.IsUnspecified() && !metallb.Shows(service, ip) {
			request.Addresses = append(request.Addresses, ip)
		}
	}
	if len(request.Addresses) > 0 && managed && service.Annotations[v1alpha1.PinnedAnnotation] == "true" {
		pin, _ := metallb.ParsePin(service.Annotations[metallb.PinAnnotation])
		if record, recorded := v1alpha1.RecordOf(service); !recorded || slices.Equal(pin, record.Addresses) {
			request.Addresses = slices.DeleteFunc(request.Addresses, func(ip netip.Addr) bool { return slices.Contains(pin, ip) })
		}
	}
	return request
}

func (v *View) requestEntries(service *corev1.Service) []entry {
	var entries []entry
	request := v.RequestOf(service)
	if request.Pool != "" {
		entries = append(entries, entry{index: servicesByRequestedPool, name: request.Pool})
	}
	if len(request.Addresses) > 0 || request.Beside.IsValid() {
		entries = append(entries, entry{index: servicesByRequestedIP})
	}
	for _, ip := range request.Addresses {
		entries = append(entries, entry{index: servicesByRequestedIP, ip: ip})
	}
	if len(request.Addresses)+len(service.Status.LoadBalancer.Ingress) > 0 {
		entries = append(entries, entry{index: servicesWithAddresses, namespace: v.TenantOf(service)})
	}
	return entries
}

// ServicesWithAddresses lists a tenant's Services, placeholders aside, that show or request some address.
func (v *View) ServicesWithAddresses(namespace string) []*corev1.Service {
	return v.services(entry{index: servicesWithAddresses, namespace: namespace})
}

// ServicesRequestingPool lists the Services whose Request is for a pool.
func (v *View) ServicesRequestingPool(name string) []*corev1.Service {
	return v.services(entry{index: servicesByRequestedPool, name: name})
}

// ServicesRequestingAddresses lists the Services whose Request has addresses, or is for one beside another.
func (v *View) ServicesRequestingAddresses() []*corev1.Service {
	return v.services(entry{index: servicesByRequestedIP})
}

// Requested reports whether some Service's Request has an address.
func (v *View) Requested(ip netip.Addr) bool {
	return ip.IsValid() && len(v.index[entry{index: servicesByRequestedIP, ip: ip}]) > 0
}
