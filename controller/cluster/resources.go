// Package cluster reads and writes the objects of a view through the Kubernetes API. It is the
// edge at which objects are decoded.
package cluster

import (
	"fmt"
	"maps"
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/json"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Resource says where the API serves a kind.
type Resource struct {
	schema.GroupVersionResource

	Namespaced bool
	empty      func() view.Object
	// older is a version of the same form, for clusters that do not serve this one yet.
	older string
}

var resources = map[view.Kind]Resource{
	view.KindClass:            resource[v1alpha1.IPAddressClass](v1alpha1.GroupVersion, "ipaddressclasses", false),
	view.KindClaim:            resource[v1alpha1.IPAddressClaim](v1alpha1.GroupVersion, "ipaddressclaims", true),
	view.KindAddress:          resource[v1alpha1.IPAddress](v1alpha1.GroupVersion, "ipaddresses", false),
	view.KindService:          resource[corev1.Service](corev1.SchemeGroupVersion, "services", true),
	view.KindNamespace:        resource[corev1.Namespace](corev1.SchemeGroupVersion, "namespaces", false),
	view.KindNode:             resource[corev1.Node](corev1.SchemeGroupVersion, "nodes", false),
	view.KindPool:             resource[metallb.Pool](metallb.GroupVersion, "ipaddresspools", true),
	view.KindL2Advertisement:  resource[metallb.Advertisement](metallb.GroupVersion, "l2advertisements", true),
	view.KindBGPAdvertisement: resource[metallb.Advertisement](metallb.GroupVersion, "bgpadvertisements", true),
	view.KindGateway:          resource[gateway.Gateway](gateway.GroupVersion, "gateways", true),
	view.KindPolicy:           resource[admissionv1.ValidatingAdmissionPolicy](admissionv1.SchemeGroupVersion, "validatingadmissionpolicies", false),
	view.KindPolicyBinding:    resource[admissionv1.ValidatingAdmissionPolicyBinding](admissionv1.SchemeGroupVersion, "validatingadmissionpolicybindings", false),

	view.KindConfigurationState: resource[metallb.ConfigurationState](metallb.GroupVersion, "configurationstates", true),
	view.KindDeployment:         resource[appsv1.Deployment](appsv1.SchemeGroupVersion, "deployments", true),
	view.KindEndpointSlice:      resource[discoveryv1.EndpointSlice](discoveryv1.SchemeGroupVersion, "endpointslices", true),
	view.KindEvent:              resource[corev1.Event](corev1.SchemeGroupVersion, "events", true),
	view.KindLease:              resource[coordinationv1.Lease](coordinationv1.SchemeGroupVersion, "leases", true),
	view.KindMutatingBinding:    resource[admissionv1.MutatingAdmissionPolicyBinding](admissionv1.SchemeGroupVersion, "mutatingadmissionpolicybindings", false).orBeta(),
	view.KindServiceCIDR:        resource[networkingv1.ServiceCIDR](networkingv1.SchemeGroupVersion, "servicecidrs", false),
	view.KindDaemonSet:          resource[appsv1.DaemonSet](appsv1.SchemeGroupVersion, "daemonsets", true),
	view.KindPod:                resource[corev1.Pod](corev1.SchemeGroupVersion, "pods", true),
	view.KindConfigMap:          resource[corev1.ConfigMap](corev1.SchemeGroupVersion, "configmaps", true),
	view.KindNetworkPolicy:      resource[networkingv1.NetworkPolicy](networkingv1.SchemeGroupVersion, "networkpolicies", true),
	view.KindBGPPeer:            resource[metallb.Peer](metallb.PeerVersion, "bgppeers", true),
	view.KindBGPSession:         resource[metallb.Session](metallb.SessionVersion, "bgpsessionstates", true),
	view.KindL2Status:           resource[metallb.L2Status](metallb.GroupVersion, "servicel2statuses", true),
	view.KindBGPStatus:          resource[metallb.BGPStatus](metallb.GroupVersion, "servicebgpstatuses", true),
	view.KindLegacyPool:         resource[metallb.LegacyPool](metallb.GroupVersion, "addresspools", true),
}

func resource[T any, P interface {
	*T
	view.Object
}](version schema.GroupVersion, plural string, namespaced bool) Resource {
	return Resource{
		GroupVersionResource: version.WithResource(plural),
		Namespaced:           namespaced,
		empty:                func() view.Object { return P(new(T)) },
	}
}

func (r Resource) orBeta() Resource {
	r.older = "v1beta1"
	return r
}

// ResourceOf gives the resource of one of the view's kinds.
func ResourceOf(kind view.Kind) Resource {
	return resources[kind]
}

// Kinds lists the kinds that a view can hold, sorted.
func Kinds() []view.Kind {
	return slices.Sorted(maps.Keys(resources))
}

// Decode reads one object from JSON. Field names are case-sensitive, as they are to the API server.
func Decode(kind view.Kind, data []byte) (view.Object, error) {
	object := resources[kind].empty()
	if err := json.UnmarshalCaseSensitivePreserveInts(data, object); err != nil {
		return nil, fmt.Errorf("decoding a %s: %w", kind, err)
	}
	return object, nil
}
