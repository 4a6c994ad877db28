package diagnose

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// GeneratedFor lists the Services of a Gateway. Labels that any tenant could have written count only if there are no others.
func GeneratedFor(v *view.View, key view.Key) []*corev1.Service {
	if services := v.ServicesOfGateway(key, true); len(services) > 0 {
		return services
	}
	return v.ServicesOfGateway(key, false)
}

// gateway reports whether a Gateway has what it asks for. Its Service has the answer, but a tenant may not see that.
func (e *exam) gateway(object *gateway.Gateway) (served bool) {
	key, name := view.KeyOf(object), object.ClaimName()
	if services := GeneratedFor(e.View, key); len(services) > 0 && !e.applied(object) {
		for _, service := range services {
			served = e.service(service) || served
		}
		return served
	}
	e.result.Addresses = object.Shown()
	served = len(e.result.Addresses) > 0
	if name != "" && e.installed() {
		served = e.claimOfGateway(object)
	}
	switch why := e.Unreadable(view.KindService); {
	case e.applied(object):
		e.skip("Service", "the Gateway's controller generates it")
		return true
	case why != "":
		e.skip("Service", why+". If Envoy Gateway makes it, ipclaim needs that namespace in gatewayNamespaces")
	default:
		e.skip("Service", "no LoadBalancer has this Gateway's labels: its controller has made none, or merges the Gateways of class "+object.Spec.GatewayClassName)
	}
	return served
}

func (e *exam) claimOfGateway(object *gateway.Gateway) (served bool) {
	key := view.Key{Kind: view.KindClaim, Namespace: object.Namespace, Name: object.ClaimName()}
	claim := e.Claim(key.Namespace, key.Name)
	switch {
	case claim == nil && e.Knows(key):
		e.add(finding.New(finding.ClaimNotFound, view.KeyOf(object), "Gateway %s names claim %q, which does not exist in namespace %s.", object.Name, finding.Clip(key.Name), key.Namespace).
			WithFix("Create that claim, or correct " + v1alpha1.ClaimAnnotation + " in the Gateway's spec.infrastructure.annotations."))
	case claim == nil:
		e.cannotDecide("claim", e.Unreadable(view.KindClaim))
	default:
		served = slices.ContainsFunc(ClaimAddresses(claim), func(ip netip.Addr) bool { return slices.Contains(object.Shown(), ip) })
		// Among those that name the claim, what is said of a consumer is about one that does not have the address.
		findings := slices.DeleteFunc(e.claimFindings(claim, served), func(f finding.Finding) bool { return served && f.Reason == finding.AssociationRejected })
		e.add(findings...)
	}
	return served
}

func (e *exam) gatewaySummary(object *gateway.Gateway) string {
	if services := GeneratedFor(e.View, view.KeyOf(object)); len(services) > 0 && !e.applied(object) {
		return e.serviceSummary(services[0])
	}
	if e.applied(object) {
		return e.byVerdict("has nothing in its way", "would not get its address", "may or may not get its address")
	}
	return e.byVerdict("has "+list(e.result.Addresses), "does not get its address", "does not have its address")
}
