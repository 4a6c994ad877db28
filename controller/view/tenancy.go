package view

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
)

// A Service names a claim of its own namespace. The exception is one that Envoy Gateway generates in a
// gateway namespace, which names a claim of its Gateway's.

// IsGatewayNamespace reports a namespace in which only Envoy Gateway makes Services.
func (s Settings) IsGatewayNamespace(namespace string) bool {
	return slices.Contains(s.GatewayNamespaces, namespace)
}

// GatewayOf gives the Gateway that a Service's labels say it was generated for, and is zero if there is none.
// A tenant can write labels, so they are trusted to point out of their namespace only in a gateway namespace.
func (s Settings) GatewayOf(service *corev1.Service) (key Key, trusted bool) {
	if owner := gateway.EnvoyOwner(service); owner.Name != "" {
		return Key{Kind: KindGateway, Namespace: owner.Namespace, Name: owner.Name}, owner.Namespace == service.Namespace || s.IsGatewayNamespace(service.Namespace)
	}
	if name := service.Labels[gateway.NameLabel]; name != "" && !gateway.Merged(service) && !s.IsGatewayNamespace(service.Namespace) {
		return Key{Kind: KindGateway, Namespace: service.Namespace, Name: name}, true
	}
	return Key{}, false
}

// TenantOf gives the namespace whose claims a Service can name.
func (s Settings) TenantOf(service *corev1.Service) string {
	if !s.IsGatewayNamespace(service.Namespace) {
		return service.Namespace
	}
	// One that got a claim beside it, before its namespace was a gateway namespace, keeps that.
	record, recorded := v1alpha1.RecordOf(service)
	if owner, trusted := s.GatewayOf(service); trusted && (!recorded || record.Namespace != "" || record.Claim != service.Annotations[v1alpha1.ClaimAnnotation]) {
		return owner.Namespace
	}
	return service.Namespace
}

// NamedBy gives the claim that a Service's annotation names. It has no name if that is empty.
func (s Settings) NamedBy(service *corev1.Service) Key {
	return Key{Kind: KindClaim, Namespace: s.TenantOf(service), Name: service.Annotations[v1alpha1.ClaimAnnotation]}
}

// ClaimNamedBy finds the claim that a Service names.
func (v *View) ClaimNamedBy(service *corev1.Service) *v1alpha1.IPAddressClaim {
	return v.Claim(v.TenantOf(service), service.Annotations[v1alpha1.ClaimAnnotation])
}

// Gateway finds a Gateway.
func (v *View) Gateway(key Key) *gateway.Gateway {
	return get[*gateway.Gateway](v, KindGateway, key.Namespace, key.Name)
}

// ServicesOfGateway lists the LoadBalancers whose labels name a Gateway, where those are trusted or where they are not.
func (v *View) ServicesOfGateway(key Key, trusted bool) []*corev1.Service {
	return v.services(gatewayEntry(key, trusted))
}

func gatewayEntry(key Key, trusted bool) entry {
	if trusted {
		return entry{index: servicesByGateway, namespace: key.Namespace, name: key.Name}
	}
	return entry{index: servicesByUntrustedGateway, namespace: key.Namespace, name: key.Name}
}
