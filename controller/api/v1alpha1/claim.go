package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Family says which addresses a claim asks for.
// +kubebuilder:validation:Enum=IPv4;IPv6;Dual
type Family string

// The families of a claim.
const (
	FamilyIPv4 Family = "IPv4"
	FamilyIPv6 Family = "IPv6"
	FamilyDual Family = "Dual"
)

// IPFamilies lists the families that need an address each, IPv4 first.
func (f Family) IPFamilies() []corev1.IPFamily {
	if f == FamilyDual {
		return []corev1.IPFamily{corev1.IPv4Protocol, corev1.IPv6Protocol}
	}
	if f == FamilyIPv6 {
		return []corev1.IPFamily{corev1.IPv6Protocol}
	}
	return []corev1.IPFamily{corev1.IPv4Protocol}
}

// ClaimPhase sums up a claim in one word.
// +kubebuilder:validation:Enum=Pending;Bound;Lost
type ClaimPhase string

// The phases of a claim.
const (
	ClaimPending ClaimPhase = "Pending"
	ClaimBound   ClaimPhase = "Bound"
	ClaimLost    ClaimPhase = "Lost"
)

// IPAddressClaim is a tenant's request for an address that outlives any Service. A LoadBalancer
// Service in the same namespace uses it by naming the claim in the annotation
// local.sdn.cozystack.io/ip-address-claim.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=ipclaim
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Phase",type=string,JSONPath=`.status.phase`
// +kubebuilder:printcolumn:name="Class",type=string,JSONPath=`.status.className`
// +kubebuilder:printcolumn:name="Addresses",type=string,JSONPath=`.status.addresses[*].address`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type IPAddressClaim struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says which address is wanted. Left empty, it asks for one IPv4 address of the default class.
	// +kubebuilder:default={}
	// +optional
	Spec IPAddressClaimSpec `json:"spec,omitzero"`
	// Status lists the claim's addresses, or says why it has none. Its default makes tools that
	// wait for a rollout wait for the controller too.
	// +kubebuilder:default={"observedGeneration":-1}
	// +optional
	Status IPAddressClaimStatus `json:"status,omitzero"`
}

// IPAddressClaimSpec is the part of a claim that the tenant writes.
type IPAddressClaimSpec struct {
	// ClassName names the IPAddressClass to draw from. Empty means the default class.
	// +optional
	ClassName string `json:"className,omitempty"`

	// Family is IPv4, IPv6, or Dual for one address of each.
	// +kubebuilder:default=IPv4
	// +optional
	Family Family `json:"family,omitempty"`

	// AddressName names the only IPAddress that this claim may bind. Nothing new is reserved
	// for a claim that sets it.
	// +optional
	AddressName string `json:"addressName,omitempty"`
}

// IPAddressClaimStatus is what the controller reports about a claim.
type IPAddressClaimStatus struct {
	// ObservedGeneration is the generation that this status is about.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Phase is Pending until every family has an address, then Bound. It is Lost while one of
	// those addresses is gone, is being deleted or is in no pool.
	// +optional
	Phase ClaimPhase `json:"phase,omitempty"`

	// ClassName is the class that the claim resolved to. It stays when the default class changes.
	// +optional
	ClassName string `json:"className,omitempty"`

	// Addresses are the claim's addresses, sorted by name.
	// +optional
	Addresses []BoundAddress `json:"addresses,omitempty"`

	// Conditions are Ready, ClassResolved, Bound, Provisioned and Associated, and NeedsAttention while
	// there is a problem that none of those carries.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// BoundAddress is one address of a claim.
type BoundAddress struct {
	// Name is the name of the IPAddress object.
	Name string `json:"name"`
	// Address is the IP address itself.
	Address string `json:"address"`
}
