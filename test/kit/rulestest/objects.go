// Package rulestest builds clusters in memory for tests of the rules, and lists for each reason
// code a case that raises it and one that does not.
package rulestest

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// The names that fixtures use unless told otherwise.
const (
	Tenant               = "shop"
	MetalLBNamespace     = "metallb-system"
	PlaceholderNamespace = "metallb-iad-system"
	// Public names both the usual class and its pool.
	Public = "public"
)

// The lowest addresses of the usual pool.
const (
	First   = "203.0.113.1"
	Second  = "203.0.113.2"
	Third   = "203.0.113.3"
	FirstV6 = "2001:db8::1"
)

// ClassKey names a class.
func ClassKey(name string) view.Key { return view.Key{Kind: view.KindClass, Name: name} }

// PoolKey names a pool.
func PoolKey(name string) view.Key {
	return view.Key{Kind: view.KindPool, Namespace: MetalLBNamespace, Name: name}
}

// AddressKey names the object under which the controller records an address.
func AddressKey(ip string) view.Key {
	return view.Key{Kind: view.KindAddress, Name: v1alpha1.AddressName(v1alpha1.ParseIP(ip))}
}

// ClaimKey names a claim: "namespace/name", or "name" in Tenant.
func ClaimKey(name string) view.Key { return namespaced(view.KindClaim, name) }

// ServiceKey names a Service: "namespace/name", or "name" in Tenant.
func ServiceKey(name string) view.Key { return namespaced(view.KindService, name) }

func namespaced(kind view.Kind, name string) view.Key {
	if namespace, rest, ok := strings.Cut(name, "/"); ok {
		return view.Key{Kind: kind, Namespace: namespace, Name: rest}
	}
	return view.Key{Kind: kind, Namespace: Tenant, Name: name}
}

// Class is a MetalLB class that names the pool of its own name.
func Class(name string, edits ...Edit) view.Object {
	class := &v1alpha1.IPAddressClass{Spec: v1alpha1.IPAddressClassSpec{Provisioner: v1alpha1.Provisioner, ReclaimPolicy: v1alpha1.ReclaimRetain}}
	Parameters(`{"pool":"` + name + `"}`)(class)
	return build(class, ClassKey(name), edits)
}

// Pool has six IPv4 addresses and a /64, and gives them out by request only.
func Pool(name string, edits ...Edit) view.Object {
	spec := metallb.PoolSpec{Addresses: []string{First + "-203.0.113.6", FirstV6 + "/64"}, AutoAssign: new(false)}
	return build(&metallb.Pool{Spec: spec}, PoolKey(name), edits)
}

// L2Advertisement covers every pool.
func L2Advertisement(name string, edits ...Edit) view.Object {
	advertisement := &metallb.Advertisement{TypeMeta: metav1.TypeMeta{Kind: string(view.KindL2Advertisement)}}
	return build(advertisement, view.Key{Namespace: MetalLBNamespace, Name: name}, edits)
}

// Claim asks Public for an IPv4 address.
func Claim(name string, edits ...Edit) view.Object {
	return build(&v1alpha1.IPAddressClaim{Spec: v1alpha1.IPAddressClaimSpec{ClassName: Public, Family: v1alpha1.FamilyIPv4}}, ClaimKey(name), edits)
}

// Address is an address of Public, as an admin would write it.
func Address(ip string, edits ...Edit) view.Object {
	spec := v1alpha1.IPAddressSpec{
		Address: ip, ClassName: Public, ReclaimPolicy: v1alpha1.ReclaimRetain, Source: v1alpha1.AddressSource{FromClass: &v1alpha1.FromClass{}},
	}
	return build(&v1alpha1.IPAddress{Spec: spec}, AddressKey(ip), edits)
}

// Service is an IPv4 LoadBalancer on port 80.
func Service(name string, edits ...Edit) view.Object {
	key := ServiceKey(name)
	return build(&corev1.Service{Spec: corev1.ServiceSpec{
		Type:                  corev1.ServiceTypeLoadBalancer,
		IPFamilies:            []corev1.IPFamily{corev1.IPv4Protocol},
		ExternalTrafficPolicy: corev1.ServiceExternalTrafficPolicyCluster,
		Selector:              map[string]string{"app": key.Name},
		Ports:                 []corev1.ServicePort{{Protocol: corev1.ProtocolTCP, Port: 80}},
	}}, key, edits)
}

// Gateway names a claim.
func Gateway(name, claim string) view.Object {
	spec := gateway.Spec{Infrastructure: gateway.Infrastructure{Annotations: map[string]string{v1alpha1.ClaimAnnotation: claim}}}
	return build(&gateway.Gateway{Spec: spec}, namespaced(view.KindGateway, name), nil)
}

// Namespace has no labels.
func Namespace(name string, edits ...Edit) view.Object {
	return build(&corev1.Namespace{}, view.Key{Name: name}, edits)
}

// Node has one address.
func Node(name, ip string, edits ...Edit) view.Object {
	status := corev1.NodeStatus{Addresses: []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: ip}}}
	return build(&corev1.Node{Status: status}, view.Key{Name: name}, edits)
}

func build(object view.Object, key view.Key, edits []Edit) view.Object {
	object.SetNamespace(key.Namespace)
	object.SetName(key.Name)
	All(edits...)(object)
	return object
}
