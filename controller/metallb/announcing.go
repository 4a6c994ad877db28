package metallb

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// The versions of a BGPPeer, and of FRR-K8s's BGPSessionState.
var (
	PeerVersion    = schema.GroupVersion{Group: GroupVersion.Group, Version: "v1beta2"}
	SessionVersion = schema.GroupVersion{Group: "frrk8s." + GroupVersion.Group, Version: "v1beta1"}
)

// Peer is a BGPPeer, less its password.
type Peer struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Address       string                 `json:"peerAddress,omitempty"`
		Interface     string                 `json:"interface,omitempty"`
		NodeSelectors []metav1.LabelSelector `json:"nodeSelectors,omitempty"`
	} `json:"spec"`
}

// CoversNode reports whether the node's speaker connects to the peer.
func (p *Peer) CoversNode(node *corev1.Node) bool {
	return matchesOrUnset(p.Spec.NodeSelectors, node.Labels)
}

// Session is the state of one node's connection to one peer.
type Session struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Status struct {
		Node  string `json:"node,omitempty"`
		Peer  string `json:"peer,omitempty"`
		State string `json:"bgpStatus,omitempty"`
	} `json:"status"`
}

// Established reports whether routes are exchanged.
func (s *Session) Established() bool {
	return s.Status.State == "Established"
}

// With reports whether the session is with a peer. FRR-K8s writes an IPv6 address with dashes, to fit a label.
func (s *Session) With(peer *Peer) bool {
	if ip := v1alpha1.ParseIP(peer.Spec.Address); ip.IsValid() {
		return ip == v1alpha1.ParseIP(strings.ReplaceAll(s.Status.Peer, "-", ":"))
	}
	return s.Status.Peer == peer.Spec.Interface
}

// Announcement is a speaker's word that it announces a Service.
type Announcement struct {
	Node             string `json:"node,omitempty"`
	ServiceNamespace string `json:"serviceNamespace,omitempty"`
	ServiceName      string `json:"serviceName,omitempty"`
	// Peers are those that a route is meant for, whether or not they are connected.
	Peers []string `json:"peers,omitempty"`
}

// L2Status is a ServiceL2Status.
type L2Status struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Status Announcement `json:"status"`
}

// BGPStatus is a ServiceBGPStatus.
type BGPStatus L2Status

// CannotAnnounce reports a speaker's event about an advertisement whose interfaces its node lacks.
func CannotAnnounce(event *corev1.Event) bool {
	return Complaint(event) && event.Reason == "announceFailed"
}
