// Package gateway is all that ipclaim knows of Gateway API: the few fields that it reads, and the labels
// that tie a generated Service to its Gateway.
package gateway

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
)

// GroupVersion is where Gateways are served, if their CRDs are installed.
var GroupVersion = schema.GroupVersion{Group: "gateway.networking.k8s.io", Version: "v1"}

// The labels of a generated Service.
const (
	// NameLabel is the standard one, for a Service beside its Gateway.
	NameLabel = "gateway.networking.k8s.io/gateway-name"
	// Envoy Gateway makes every tenant's Service in its own namespace, with these two.
	EnvoyNamespaceLabel = "gateway.envoyproxy.io/owning-gateway-namespace"
	EnvoyNameLabel      = "gateway.envoyproxy.io/owning-gateway-name"
	// EnvoyClassLabel is on the one Service of merged Gateways. Any of those can set its other labels.
	EnvoyClassLabel = "gateway.envoyproxy.io/owning-gatewayclass"
)

// Gateway asks its controller for a Service.
type Gateway struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec   Spec   `json:"spec"`
	Status Status `json:"status,omitzero"`
}

// Spec is the part of a Gateway that its owner writes.
type Spec struct {
	GatewayClassName string         `json:"gatewayClassName,omitempty"`
	Infrastructure   Infrastructure `json:"infrastructure,omitzero"`
}

// Infrastructure is what the controller copies to the Service.
type Infrastructure struct {
	Annotations map[string]string `json:"annotations,omitempty"`
}

// Status has the addresses that the controller found on the Service.
type Status struct {
	Addresses []Address `json:"addresses,omitempty"`
}

// Address is an IP address or a host name.
type Address struct {
	Value string `json:"value"`
}

// ClaimName is empty if the Gateway names no claim.
func (g *Gateway) ClaimName() string {
	return g.Spec.Infrastructure.Annotations[v1alpha1.ClaimAnnotation]
}

// Shown lists the IP addresses in the status, IPv4 first.
func (g *Gateway) Shown() []netip.Addr {
	ips := lists.Keep(lists.Map(g.Status.Addresses, func(address Address) netip.Addr { return v1alpha1.ParseIP(address.Value) }), netip.Addr.IsValid)
	slices.SortFunc(ips, netip.Addr.Compare)
	return ips
}

// Merged reports a Service that Envoy Gateway made for all Gateways of a class.
func Merged(service *corev1.Service) bool {
	return metav1.HasLabel(service.ObjectMeta, EnvoyClassLabel)
}

// EnvoyOwner gives the one Gateway that a Service's Envoy labels name, and is zero if they name none.
func EnvoyOwner(service *corev1.Service) types.NamespacedName {
	owner := types.NamespacedName{Namespace: service.Labels[EnvoyNamespaceLabel], Name: service.Labels[EnvoyNameLabel]}
	if Merged(service) || owner.Namespace == "" || owner.Name == "" {
		return types.NamespacedName{}
	}
	return owner
}
