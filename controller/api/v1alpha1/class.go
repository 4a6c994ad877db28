package v1alpha1

import (
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// ReclaimPolicy says what becomes of an address when its claim is deleted.
// +kubebuilder:validation:Enum=Retain;Delete
type ReclaimPolicy string

// The reclaim policies.
const (
	ReclaimRetain ReclaimPolicy = "Retain"
	ReclaimDelete ReclaimPolicy = "Delete"
)

// IPAddressClass is a source of addresses that tenants can claim. For MetalLB it names an
// IPAddressPool that the admin owns.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,shortName=ipclass
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Provisioner",type=string,JSONPath=`.spec.provisioner`
// +kubebuilder:printcolumn:name="ReclaimPolicy",type=string,JSONPath=`.spec.reclaimPolicy`
// +kubebuilder:printcolumn:name="LoadBalancerClass",type=string,JSONPath=`.status.loadBalancerClass`
// +kubebuilder:printcolumn:name="Accepted",type=string,JSONPath=`.status.conditions[?(@.type=="Accepted")].status`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type IPAddressClass struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says where addresses come from and what becomes of them.
	Spec IPAddressClassSpec `json:"spec"`
	// Status is written by the class's provisioner.
	// +optional
	Status IPAddressClassStatus `json:"status,omitzero"`
}

// IPAddressClassSpec is the part of a class that the admin writes.
type IPAddressClassSpec struct {
	// Provisioner names the driver that reserves addresses for this class. For MetalLB it is
	// metallb.drivers.local.sdn.cozystack.io. It cannot be changed.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="provisioner is immutable"
	Provisioner string `json:"provisioner"`

	// ReclaimPolicy is copied to each new address. Retain keeps an address reserved after its
	// claim is deleted; Delete gives it back to the pool.
	// +kubebuilder:default=Retain
	// +optional
	ReclaimPolicy ReclaimPolicy `json:"reclaimPolicy,omitempty"`

	// ReleaseDelay is how long an address stays Released before any claim may bind it, as a Go
	// duration such as 720h. Without it, the address stays Released until an admin acts.
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:XValidation:rule="self.matches('^(0|(([0-9]+([.][0-9]*)?|[.][0-9]+)(ns|us|µs|ms|s|m|h))+)$') && duration(self) >= duration('0s')",message="must be a duration in h, m or s, such as 720h for 30 days"
	// +optional
	ReleaseDelay string `json:"releaseDelay,omitempty"`

	// Parameters belong to the provisioner. For MetalLB there is exactly one: pool, the name of
	// an IPAddressPool that has autoAssign set to false.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	Parameters *runtime.RawExtension `json:"parameters,omitempty"`
}

// IPAddressClassStatus is the provisioner's verdict on a class.
type IPAddressClassStatus struct {
	// LoadBalancerClass is the spec.loadBalancerClass that a Service needs in order to use an
	// address of this class. Empty means that the Service must have none.
	// +optional
	LoadBalancerClass string `json:"loadBalancerClass,omitempty"`

	// Conditions has Accepted, which says whether new addresses can be reserved.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// PoolName gives the pool that the parameters name, even if the class is refused, and "" if they name none.
func (c *IPAddressClass) PoolName() string {
	var name string
	if json.Unmarshal(c.Parameters()[PoolParameter], &name) != nil {
		return ""
	}
	return name
}

// PoolParameter is the one parameter of a MetalLB class.
const PoolParameter = "pool"

// Parameters gives the parameters by name. Anything but an object has none.
func (c *IPAddressClass) Parameters() map[string]json.RawMessage {
	var fields map[string]json.RawMessage
	if c.Spec.Parameters == nil || json.Unmarshal(c.Spec.Parameters.Raw, &fields) != nil {
		return nil
	}
	return fields
}
