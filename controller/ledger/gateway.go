package ledger

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Envoy Gateway makes every tenant's Service in its own namespace, with these labels and the Gateway's annotations.
const (
	gatewayNamespaceLabel = "gateway.envoyproxy.io/owning-gateway-namespace"
	gatewayClassLabel     = "gateway.envoyproxy.io/owning-gatewayclass"
)

// GatewayMismatch keeps a Service whose annotations come from another namespace from getting a claim of its own.
func GatewayMismatch(service *corev1.Service) []finding.Finding {
	owner := "a Gateway of another namespace"
	if _, merged := service.Labels[gatewayClassLabel]; merged {
		owner = "all Gateways of a class"
	} else if namespace, generated := service.Labels[gatewayNamespaceLabel]; !generated || namespace == service.Namespace {
		return nil
	}
	return finding.New(finding.GatewayMismatch, view.KeyOf(service), "Envoy Gateway made Service %s for %s, so it gets no claim of namespace %s.", service.Name, owner, service.Namespace).
		WithFix("Put the Gateway, its Service and its claim into one namespace: move the Gateway, or run Envoy Gateway in its GatewayNamespace mode. Merged Gateways cannot use a claim.").List()
}
