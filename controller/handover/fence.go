package handover

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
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
func (d Driver) mayBePinned(address *v1alpha1.IPAddress) *corev1.Service {
	service, ref := d.AssociatedService(address), address.Spec.ClaimRef
	if service == nil || view.Terminating(service) || view.Unmanaged(service) || d.isConsumer(service, address) ||
		(d.currentConsumer(address) != nil && len(address.Status.SharedWith) == 0) {
		return nil
	}
	name := service.Annotations[v1alpha1.ClaimAnnotation]
	if name == "" || (ref != nil && ref.Namespace == d.TenantOf(service) && ref.Name != name) {
		return nil
	}
	return service
}

// unfenced finds the Service whose promise has to stand, since it bears no fence.
func (d Driver) unfenced(address *v1alpha1.IPAddress) *corev1.Service {
	if service := d.mayBePinned(address); service != nil && !revoked(service, address) {
		return service
	}
	return nil
}

// planFence names on a Service the promises that are being withdrawn from it, and no others.
func (d Driver) planFence(p *plan.Plan, service *corev1.Service) {
	fence := v1alpha1.Revoked{}
	for _, address := range d.AddressesAssociatedTo(service) {
		// One that stands may be another instance's.
		if revoked(service, address) || (d.Valid(address) && d.Drives(address) && !view.Unmanaged(address) && d.mayBePinned(address) == service && d.candidate(address) != service) {
			fence[address.UID] = address.ResourceVersion
		}
	}
	if !view.Terminating(service) && fence.String() != service.Annotations[v1alpha1.RevokedAnnotation] {
		next := service.DeepCopy()
		plan.Annotate(&next.ObjectMeta, v1alpha1.RevokedAnnotation, fence.String())
		p.Add(plan.Step{Action: "fence the Service", Before: service, After: next})
	}
}
