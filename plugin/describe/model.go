package describe

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

// description is what -o prints, and what the text is made from.
type description struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Items      []item `json:"items"`
}

// item is one object with its chain. A link that does not apply, or cannot be read, is absent.
type item struct {
	view.Key

	Verdict        diagnose.Verdict     `json:"verdict"`
	Summary        string               `json:"summary"`
	Created        time.Time            `json:"created,omitzero"`
	Class          *class               `json:"class,omitempty"`
	Pool           *pool                `json:"pool,omitempty"`
	Claim          *claim               `json:"claim,omitempty"`
	Addresses      []address            `json:"addresses"`
	Services       []service            `json:"services,omitempty"`
	Advertisements []view.Key           `json:"advertisements,omitzero"`
	Conditions     []metav1.Condition   `json:"conditions,omitempty"`
	Findings       []finding.Finding    `json:"findings"`
	Unchecked      []diagnose.Unchecked `json:"unchecked"`
	Events         []event              `json:"events"`

	// hidden has the kinds that the reader may not list.
	hidden map[view.Kind]bool
}

type class struct {
	Name              string                 `json:"name"`
	Provisioner       string                 `json:"provisioner,omitempty"`
	ReclaimPolicy     v1alpha1.ReclaimPolicy `json:"reclaimPolicy,omitempty"`
	ReleaseDelay      string                 `json:"releaseDelay,omitempty"`
	LoadBalancerClass string                 `json:"loadBalancerClass,omitempty"`
	MaxPerNamespace   string                 `json:"maxPerNamespace,omitempty"`
	NamespaceLimits   string                 `json:"namespaceLimits,omitempty"`
	Retiring          []string               `json:"retiring,omitempty"`
	HoldOnly          bool                   `json:"holdOnly,omitempty"`
	Default           bool                   `json:"default,omitempty"`
	AutoClaim         bool                   `json:"autoClaim,omitempty"`
}

type pool struct {
	Namespace  string   `json:"namespace"`
	Name       string   `json:"name"`
	Ranges     []string `json:"ranges"`
	AutoAssign bool     `json:"autoAssign"`
	// Admits is the serviceAllocation in words.
	Admits []string `json:"admits,omitempty"`
	Usage  []usage  `json:"usage,omitempty"`
}

// usage has Size and Free as decimal strings, since a /64 is beyond what JSON readers keep exact.
type usage struct {
	Family   corev1.IPFamily `json:"family"`
	Size     string          `json:"size"`
	Attached int             `json:"attached"`
	Held     int             `json:"held"`
	Released int             `json:"released"`
	Others   int             `json:"others"`
	Free     string          `json:"free"`
	// Retiring counts those that nobody has, and that nobody is given.
	Retiring string `json:"retiring,omitempty"`
}

type claim struct {
	Namespace   string              `json:"namespace"`
	Name        string              `json:"name"`
	Family      v1alpha1.Family     `json:"family"`
	Phase       v1alpha1.ClaimPhase `json:"phase"`
	Shared      bool                `json:"shared,omitempty"`
	Terminating bool                `json:"terminating,omitempty"`
}

type address struct {
	Address string `json:"address"`
	// Name and what follows are from the IPAddress, which a plain Service's address does not have.
	Name          string                 `json:"name,omitempty"`
	Phase         v1alpha1.AddressPhase  `json:"phase,omitempty"`
	ReclaimPolicy v1alpha1.ReclaimPolicy `json:"reclaimPolicy,omitempty"`
	Claim         *view.Key              `json:"claim,omitempty"`
	Holders       []holder               `json:"holders"`
	Handover      *handoverState         `json:"handover,omitempty"`
	Retiring      bool                   `json:"retiring,omitempty"`
	// AwaitingRestore says that only a placeholder has the address, and that it counts against the Claim's namespace.
	AwaitingRestore bool `json:"awaitingRestore,omitempty"`
}

// holder is a Service that shows an address.
type holder struct {
	view.Key

	Placeholder bool      `json:"placeholder,omitempty"`
	Since       time.Time `json:"since"`
}

// service is one that has the address, or asks for it.
type service struct {
	Namespace         string   `json:"namespace"`
	Name              string   `json:"name"`
	Type              string   `json:"type"`
	LoadBalancerClass string   `json:"loadBalancerClass,omitempty"`
	TrafficPolicy     string   `json:"externalTrafficPolicy,omitempty"`
	Ports             []string `json:"ports"`
	Addresses         []string `json:"addresses"`
}

type event struct {
	Time    time.Time `json:"time"`
	Type    string    `json:"type"`
	Reason  string    `json:"reason"`
	Object  view.Key  `json:"object"`
	Message string    `json:"message"`
	version string
}
