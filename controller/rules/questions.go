package rules

import (
	"cmp"
	"net/netip"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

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
	earlier, restoring := restoredFrom(b)
	if own := v1alpha1.ParseIP(entryOf(earlier.Addresses, familyOf(address)).Address); restoring && own.IsValid() && own != address.IP() && len(v.AddressesAt(own)) == 0 {
		return "the claim was restored, and waits for " + own.String() + " until its annotation " + v1alpha1.BoundAsAnnotation + " is removed"
	}
	return preBindingFault(b, address)
}

// WithoutOurFields gives a copy of a Service as a detach leaves it.
func WithoutOurFields(v *view.View, service *corev1.Service) *corev1.Service {
	return world{View: v}.withoutOurFields(service)
}

// ProvisionerOf says whose a class, a claim, an address or a placeholder is, and is empty if nothing shows that.
func ProvisionerOf(v *view.View, object view.Object) string {
	switch typed := object.(type) {
	case *v1alpha1.IPAddressClass:
		return typed.Spec.Provisioner
	case *v1alpha1.IPAddressClaim:
		return world{View: v}.bindingOf(typed).provisioner
	case *v1alpha1.IPAddress:
		return world{View: v}.provisionerOf(typed)
	}
	return cmp.Or(object.GetAnnotations()[v1alpha1.ProvisionerAnnotation], v1alpha1.Provisioner)
}

// AddressesOf lists the addresses that a claim is bound to, IPv4 first.
func AddressesOf(v *view.View, claim *v1alpha1.IPAddressClaim) []*v1alpha1.IPAddress {
	return world{View: v}.addressesOf(claim)
}

// NextInLine finds the Service that a claim's addresses go to, if one names it and could use them.
func NextInLine(v *view.View, claim *v1alpha1.IPAddressClaim) *corev1.Service {
	return world{v, Env{Driver: true}}.nextInLine(claim)
}

// OnItsWay reports whether an address of ours has yet to reach a Service, or to come back from one.
// One that a Service keeps by a pin of its own, or without any field of ours, is where it stays.
func OnItsWay(v *view.View, address *v1alpha1.IPAddress) bool {
	w := world{v, Env{Driver: true}}
	switch holder := w.holder(address); {
	case holder == nil:
		return w.candidate(address) != nil || w.associated(address) != nil
	case terminating(holder) || metallb.Parking(holder) || !metallb.Shows(holder, address.IP()):
		return true
	case metallb.HasPin(withoutOurs(holder)) || (!recorded(holder) && !metav1.HasAnnotation(holder.ObjectMeta, v1alpha1.ClaimAnnotation)):
		return false
	default:
		return w.leaving(holder) || !metallb.Confirmed(holder, address.IP())
	}
}

// HeldAtRest reports whether a placeholder has an address, and is in no handover.
func HeldAtRest(v *view.View, address *v1alpha1.IPAddress) bool {
	placeholder := Placeholder(v, address)
	return placeholder != nil && !terminating(placeholder) && metallb.Confirmed(placeholder, address.IP()) && stageOf(placeholder) == ""
}
