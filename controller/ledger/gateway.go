package ledger

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// GatewayMismatch says why a Service whose annotations come from another namespace gets no new claim. A tenant writes
// those annotations and can forge labels, so in a gateway namespace only the Gateway itself says which claim is meant.
func (l Ledger) GatewayMismatch(service *corev1.Service) []finding.Finding {
	key, named := view.KeyOf(service), l.NamedBy(service)
	owner, trusted := l.GatewayOf(service)
	refuse := func(fix, format string, args ...any) finding.Finding {
		return finding.New(finding.GatewayMismatch, key, format, args...).WithFix(fix)
	}
	namespace, labelled := service.Labels[gateway.EnvoyNamespaceLabel]
	enable := "If Envoy Gateway runs in namespace " + service.Namespace + " and no tenant can write there, have an admin add that to the chart's gatewayNamespaces (--gateway-namespace)."
	switch {
	case gateway.Merged(service):
		return refuse("Use a GatewayClass without mergeGateways, and remove the label "+gateway.EnvoyClassLabel+" if the Gateway sets it. "+enable,
			"Service %s is labelled as that of all Gateways of a class, so it gets no claim.", service.Name).List()
	case !l.IsGatewayNamespace(service.Namespace) && (!labelled || namespace == service.Namespace):
		return nil
	case !l.IsGatewayNamespace(service.Namespace):
		return refuse(enable, "Envoy Gateway made Service %s for a Gateway of another namespace, so it gets no claim.", service.Name).List()
	case !trusted:
		return refuse("Create the Service in another namespace.", "Namespace %s is for the Services of Gateways, and Service %s belongs to none.", service.Namespace, service.Name).List()
	case len(lists.Keep(l.ServicesOfGateway(owner, true), l.isLiveInGatewayNamespace)) > 1:
		return refuse("Have an admin look for an EnvoyProxy that sets the label "+gateway.EnvoyNameLabel+". Tenants must not be allowed to write that kind.",
			"More than one Service says that it belongs to Gateway %s, so none of them gets a claim.", owner.Name).List()
	case named.Name == "":
		return refuse("Create a claim beside the Gateway, and name it in the Gateway's spec.infrastructure.annotations.",
			"Service %s belongs to a Gateway, and gets no auto-claim.", service.Name).List()
	case l.Gateway(owner) == nil:
		return refuse("Create the Gateway. If it exists, have an admin apply ipclaim's chart, which grants the right to read Gateways.",
			"Service %s belongs to Gateway %s, which ipclaim cannot find.", service.Name, owner.Name).Lacking(view.KindGateway, owner.Namespace, owner.Name).List()
	case l.Gateway(owner).ClaimName() != named.Name || named.Namespace != owner.Namespace:
		return refuse("Name the claim in the Gateway's spec.infrastructure.annotations, and not in an EnvoyProxy.",
			"Service %s names a claim that its Gateway %s does not name.", service.Name, owner.Name).List()
	}
	return nil
}

func (l Ledger) isLiveInGatewayNamespace(service *corev1.Service) bool {
	return l.IsGatewayNamespace(service.Namespace) && !view.Terminating(service)
}
