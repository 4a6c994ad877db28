package view

import (
	"cmp"
	"fmt"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// Object is a pointer to one of the structs that KeyOf knows.
type Object = metav1.Object

// Kind is the Kubernetes kind of an object.
type Kind string

// The kinds that a view holds.
const (
	KindClass            Kind = "IPAddressClass"
	KindClaim            Kind = "IPAddressClaim"
	KindAddress          Kind = "IPAddress"
	KindService          Kind = "Service"
	KindNamespace        Kind = "Namespace"
	KindNode             Kind = "Node"
	KindPool             Kind = "IPAddressPool"
	KindL2Advertisement  Kind = "L2Advertisement"
	KindBGPAdvertisement Kind = "BGPAdvertisement"
	KindGateway          Kind = "Gateway"
	KindPolicy           Kind = "ValidatingAdmissionPolicy"
	KindPolicyBinding    Kind = "ValidatingAdmissionPolicyBinding"
)

// The kinds that only the plugin reads.
const (
	KindConfigurationState Kind = "ConfigurationState"
	KindDeployment         Kind = "Deployment"
	KindEndpointSlice      Kind = "EndpointSlice"
	KindEvent              Kind = "Event"
	KindLease              Kind = "Lease"
	KindMutatingBinding    Kind = "MutatingAdmissionPolicyBinding"
	KindServiceCIDR        Kind = "ServiceCIDR"
	KindDaemonSet          Kind = "DaemonSet"
	KindPod                Kind = "Pod"
	KindConfigMap          Kind = "ConfigMap"
	KindNetworkPolicy      Kind = "NetworkPolicy"
	KindBGPPeer            Kind = "BGPPeer"
	KindBGPSession         Kind = "BGPSessionState"
	KindL2Status           Kind = "ServiceL2Status"
	KindBGPStatus          Kind = "ServiceBGPStatus"
	KindLegacyPool         Kind = "AddressPool"
)

// Key names an object.
type Key struct {
	Kind      Kind   `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// KeyOf gives the key of an object.
func KeyOf(object Object) Key {
	return Key{Kind: kindOf(object), Namespace: object.GetNamespace(), Name: object.GetName()}
}

// String gives "Kind namespace/name", or "Kind name" for a cluster-scoped object.
func (k Key) String() string {
	if k.Namespace == "" {
		return fmt.Sprintf("%s %s", k.Kind, k.Name)
	}
	return fmt.Sprintf("%s %s/%s", k.Kind, k.Namespace, k.Name)
}

// Compare orders keys by kind, namespace and name.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Kind, other.Kind), cmp.Compare(k.Namespace, other.Namespace), cmp.Compare(k.Name, other.Name))
}

func kindOf(object Object) Kind {
	switch typed := object.(type) {
	case *v1alpha1.IPAddressClass:
		return KindClass
	case *v1alpha1.IPAddressClaim:
		return KindClaim
	case *v1alpha1.IPAddress:
		return KindAddress
	case *corev1.Service:
		return KindService
	case *corev1.Namespace:
		return KindNamespace
	case *corev1.Node:
		return KindNode
	case *metallb.Pool:
		return KindPool
	case *metallb.Advertisement:
		return Kind(typed.Kind)
	case *admissionv1.ValidatingAdmissionPolicy:
		return KindPolicy
	case *admissionv1.ValidatingAdmissionPolicyBinding:
		return KindPolicyBinding
	case *gateway.Gateway:
		return KindGateway
	case *admissionv1.MutatingAdmissionPolicyBinding:
		return KindMutatingBinding
	case *metallb.ConfigurationState:
		return KindConfigurationState
	case *appsv1.Deployment:
		return KindDeployment
	case *discoveryv1.EndpointSlice:
		return KindEndpointSlice
	case *corev1.Event:
		return KindEvent
	case *coordinationv1.Lease:
		return KindLease
	case *networkingv1.ServiceCIDR:
		return KindServiceCIDR
	case *appsv1.DaemonSet:
		return KindDaemonSet
	case *corev1.Pod:
		return KindPod
	case *corev1.ConfigMap:
		return KindConfigMap
	case *networkingv1.NetworkPolicy:
		return KindNetworkPolicy
	case *metallb.Peer:
		return KindBGPPeer
	case *metallb.Session:
		return KindBGPSession
	case *metallb.L2Status:
		return KindL2Status
	case *metallb.BGPStatus:
		return KindBGPStatus
	case *metallb.LegacyPool:
		return KindLegacyPool
	}
	panic(fmt.Sprintf("a view cannot hold a %T", object))
}
