package placeholders

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// OtherLoadBalancerFix ends a contest between MetalLB and another implementation.
const OtherLoadBalancerFix = "Turn the other load balancer off: on k3s, start the server with --disable servicelb. Or give MetalLB and ipclaim an --lb-class, which the other one ignores."

// misserved reports a placeholder that was given something other than its pin, by whoever does not read that.
func (r Planner) misserved(service *corev1.Service) bool {
	if !r.IsPlaceholder(service) || !metallb.HasPin(service) || metallb.Parking(service) {
		return false
	}
	// MetalLB renumbers no pinned Service, but an edited pin leaves the old address for a moment.
	return slices.ContainsFunc(service.Status.LoadBalancer.Ingress, func(ingress corev1.LoadBalancerIngress) bool {
		ip := v1alpha1.ParseIP(ingress.IP)
		return ip != view.PlaceholderIP(service) && (metallb.AnsweredByOldVersion(service) || (r.PoolWith(ip) == nil && r.AddressAt(ip) == nil))
	})
}

// platformFault explains a stall by who else answers, where some object shows that.
func (r Planner) platformFault(culprit view.Key, service *corev1.Service, ip netip.Addr) []finding.Finding {
	switch {
	case metallb.AnsweredByOldVersion(service) || r.AnyOldAnswer():
		return finding.New(finding.MetalLBUnsupported, culprit, "MetalLB is older than %s, and ignores the annotations with which ipclaim asks for %s.", metallb.OldestVersion, ip).
			WithFix("Upgrade MetalLB to " + metallb.OldestVersion + " or later.").List()
	case r.misserved(service) || metallb.HasOtherImplementation(service):
		return finding.New(finding.OtherLoadBalancer, culprit, "Another load balancer serves the same Services as MetalLB, which has not confirmed %s.", ip).WithFix(OtherLoadBalancerFix).List()
	}
	return nil
}
