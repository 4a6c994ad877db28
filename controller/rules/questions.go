package rules

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// These put the controller's own rules to objects that may not exist yet.

// Record finds the one IPAddress that counts for an address.
func Record(v *view.View, ip netip.Addr) *v1alpha1.IPAddress {
	return world{View: v}.recordAt(ip)
}

// HoldRefusal says why a pool would not give an address to its placeholder.
func HoldRefusal(v *view.View, pool *metallb.Pool, addressName string) []Finding {
	return world{View: v}.holdRefusal(pool, addressName)
}

// ClaimRefusal says why no claim in a namespace could use an address of a pool.
func ClaimRefusal(v *view.View, pool *metallb.Pool, namespace string) []Finding {
	return world{View: v}.namespaceRefusal(NotAdmittedByPool, pool, namespace, claimGetsNothing)
}

// Unserviceable says why a Service would be refused a claim with these addresses.
func Unserviceable(v *view.View, service *corev1.Service, addresses []*v1alpha1.IPAddress) []Finding {
	return world{View: v}.faults(service, addresses)
}

// Misfit says why a claim would not accept an address that was set aside for it, and is empty if it would.
func Misfit(v *view.View, claim *v1alpha1.IPAddressClaim, address *v1alpha1.IPAddress) string {
	if terminating(claim) || Unmanaged(claim) {
		return "the claim is being deleted, or is unmanaged"
	}
	b := world{v, Env{Core: true, Driver: true}}.bindingOf(claim)
	if len(b.classProblem) > 0 {
		return "the claim has no class"
	}
	return preBindingFault(b, address)
}

// WithoutOurFields gives a copy of a Service as a detach leaves it.
func WithoutOurFields(v *view.View, service *corev1.Service) *corev1.Service {
	return world{View: v}.withoutOurFields(service)
}
