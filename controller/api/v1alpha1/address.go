package v1alpha1

import (
	"net/netip"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// AddressPhase sums up an address in one word.
// +kubebuilder:validation:Enum=Pending;Available;Bound;Released;Conflict;Lost
type AddressPhase string

// The phases of an address.
const (
	AddressPending   AddressPhase = "Pending"
	AddressAvailable AddressPhase = "Available"
	AddressBound     AddressPhase = "Bound"
	AddressReleased  AddressPhase = "Released"
	AddressConflict  AddressPhase = "Conflict"
	AddressLost      AddressPhase = "Lost"
)

// IPAddress is the ledger's entry for one reserved address. The controller writes one for each
// reservation, and an admin may write one by hand.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,shortName=ipaddr
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Address",type=string,JSONPath=`.spec.address`
// +kubebuilder:printcolumn:name="Class",type=string,JSONPath=`.spec.className`
// +kubebuilder:printcolumn:name="Phase",type=string,JSONPath=`.status.phase`
// +kubebuilder:printcolumn:name="ClaimNamespace",type=string,JSONPath=`.spec.claimRef.namespace`
// +kubebuilder:printcolumn:name="Claim",type=string,JSONPath=`.spec.claimRef.name`
// +kubebuilder:printcolumn:name="AttachedTo",type=string,JSONPath=`.status.associatedTo.name`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type IPAddress struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says which address this is and whose it is.
	Spec IPAddressSpec `json:"spec"`
	// Status says how the address is used at present.
	// +optional
	Status IPAddressStatus `json:"status,omitzero"`
}

// IPAddressSpec is the lasting record of an address.
type IPAddressSpec struct {
	// Address is one IPv4 or IPv6 address, with no prefix length. It cannot be changed.
	// +kubebuilder:validation:MaxLength=45
	// +kubebuilder:validation:XValidation:rule="isIP(self)",message="must be one IPv4 or IPv6 address, with no prefix length"
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="address is immutable"
	Address string `json:"address"`

	// ClassName names the IPAddressClass that the address belongs to.
	// +kubebuilder:validation:MinLength=1
	ClassName string `json:"className"`

	// ReclaimPolicy says what happens when the claim is deleted. Retain keeps the address
	// reserved, as Released; Delete gives it back to the pool.
	// +kubebuilder:default=Retain
	// +optional
	ReclaimPolicy ReclaimPolicy `json:"reclaimPolicy,omitempty"`

	// ClaimRef is the only record of a binding. Without a uid it sets the address aside for a
	// claim of that name. Removing it makes the address Available.
	// +optional
	ClaimRef *ClaimReference `json:"claimRef,omitempty"`

	// Source says where the address came from.
	Source AddressSource `json:"source"`
}

// ClaimReference names a claim.
type ClaimReference struct {
	// Namespace is the claim's namespace.
	Namespace string `json:"namespace"`
	// Name is the claim's name.
	Name string `json:"name"`
	// UID is filled in when the claim is bound.
	// +optional
	UID types.UID `json:"uid,omitempty"`
}

// AddressSource has exactly one member.
// +kubebuilder:validation:XValidation:rule="has(self.fromClass) != has(self.providerRef)",message="exactly one of fromClass and providerRef must be set"
type AddressSource struct {
	// FromClass, an empty object, says that the address is from the class's own range.
	// +optional
	FromClass *FromClass `json:"fromClass,omitempty"`
	// ProviderRef names a reservation that an outside provider keeps.
	// +optional
	ProviderRef *ProviderReference `json:"providerRef,omitempty"`
}

// FromClass has no fields.
type FromClass struct{}

// ProviderReference names a reservation outside the cluster.
type ProviderReference struct {
	// ID is the provider's name for the reservation.
	ID string `json:"id"`
}

// IPAddressStatus is what the controller reports about an address.
type IPAddressStatus struct {
	// Phase is Pending, Available, Bound or Released. It is Conflict while a Service that was not
	// authorised shows the address, and Lost while no pool has it.
	// +optional
	Phase AddressPhase `json:"phase,omitempty"`

	// AssociatedTo is the Service that has the address or is being given it.
	// +optional
	AssociatedTo *Association `json:"associatedTo,omitempty"`

	// SharedWith lists the other consumers of a shared claim.
	// +optional
	SharedWith []Association `json:"sharedWith,omitempty"`

	// Conditions are Bound, Held, Associated and Conflict.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// Association names the user of an address.
type Association struct {
	// Kind is Service.
	Kind string `json:"kind"`
	// Namespace is the Service's namespace.
	Namespace string `json:"namespace"`
	// Name is the Service's name.
	Name string `json:"name"`
}

// Associations lists associatedTo and sharedWith together.
func (s IPAddressStatus) Associations() []Association {
	if s.AssociatedTo == nil {
		return s.SharedWith
	}
	return append([]Association{*s.AssociatedTo}, s.SharedWith...)
}

// IP parses spec.address. The result is invalid for text that older CRDs let through.
func (a *IPAddress) IP() netip.Addr {
	return ParseIP(a.Spec.Address)
}

// ParseIP gives one value for every spelling of an address, and an invalid one for other text.
func ParseIP(text string) netip.Addr {
	ip, err := netip.ParseAddr(text)
	if err != nil || ip.Zone() != "" {
		return netip.Addr{}
	}
	return ip.Unmap()
}

// AddressName is the name under which the controller records an address.
func AddressName(ip netip.Addr) string {
	name := "ip-" + strings.NewReplacer(".", "-", ":", "-").Replace(ip.String())
	if strings.HasSuffix(name, "-") {
		return name + "0"
	}
	return name
}

// FamilyOf gives the family of an address.
func FamilyOf(ip netip.Addr) corev1.IPFamily {
	if ip.Is4() {
		return corev1.IPv4Protocol
	}
	return corev1.IPv6Protocol
}
