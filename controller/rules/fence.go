package rules

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// A pin can be on its way while its promise is withdrawn, and no precondition on a Service can speak of
// an address. So the Service is written first, which fails that pin. The write names the promise, and no
// rule pins against it.

// revoked reports whether a Service bears the fence against an address as the view has it.
func revoked(service *corev1.Service, address *v1alpha1.IPAddress) bool {
	version, named := v1alpha1.RevokedOf(service)[address.UID]
	return named && version == address.ResourceVersion
}

// mayBePinned finds the Service that an address is promised to, if a pin on its way could still land on it.
func (w world) mayBePinned(address *v1alpha1.IPAddress) *corev1.Service {
	service, ref := w.associated(address), address.Spec.ClaimRef
	if service == nil || terminating(service) || Unmanaged(service) || w.holder(address) != nil {
		return nil
	}
	name := service.Annotations[v1alpha1.ClaimAnnotation]
	if name == "" || (ref != nil && ref.Namespace == service.Namespace && ref.Name != name) {
		return nil
	}
	return service
}

// unfenced finds the Service whose promise has to stand, since it bears no fence.
func (w world) unfenced(address *v1alpha1.IPAddress) *corev1.Service {
	if service := w.mayBePinned(address); service != nil && !revoked(service, address) {
		return service
	}
	return nil
}

// planFence names on a Service the promises that are being withdrawn from it, and no others.
func (w world) planFence(plan *Plan, service *corev1.Service) {
	fence := v1alpha1.Revoked{}
	for _, address := range w.AddressesAssociatedTo(service) {
		// One that stands may be another instance's.
		if revoked(service, address) || (w.valid(address) && w.drives(address) && !Unmanaged(address) && w.mayBePinned(address) == service && w.candidate(address) != service) {
			fence[address.UID] = address.ResourceVersion
		}
	}
	if !terminating(service) && fence.String() != service.Annotations[v1alpha1.RevokedAnnotation] {
		next := service.DeepCopy()
		annotate(&next.ObjectMeta, v1alpha1.RevokedAnnotation, fence.String())
		plan.add(Step{Action: "fence the Service", Before: service, After: next})
	}
}
