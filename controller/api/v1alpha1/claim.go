package v1alpha1

import (
	"net/netip"
	"strings"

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
// +kubebuilder:resource:shortName=ipclaim;ipclaims
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Phase",type=string,JSONPath=`.status.phase`
// +kubebuilder:printcolumn:name="Class",type=string,JSONPath=`.status.className`
// +kubebuilder:printcolumn:name="Addresses",type=string,JSONPath=`.status.addresses[*].address`
// +kubebuilder:printcolumn:name="Consumer",type=string,priority=1,JSONPath=`.status.consumers[*].name`
// +kubebuilder:printcolumn:name="Reason",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Association",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Associated")].reason`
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
// +kubebuilder:validation:XValidation:rule="self.?address.orValue(\"\") == \"\" || self.?addressName.orValue(\"\") == \"\"",message="address and addressName exclude each other"
// +kubebuilder:validation:XValidation:rule="self.?address.orValue(\"\") == \"\" || (self.family == 'Dual' ? self.address.matches('^([^,:]+,[^,]*:[^,]*|[^,]*:[^,]*,[^,:]+)$') : !self.address.contains(',') && self.address.contains(':') == (self.family == 'IPv6'))",message="address must fit family: one address for IPv4 or IPv6, and one of each with a comma between them for Dual"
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

	// Address is the only IP address that this claim may bind: for Dual, one of each family with a comma
	// between them. It must be free in the class's pool, Available, or this namespace's own.
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:XValidation:rule="size(self) == 0 || self.split(',', 2).all(part, isIP(part.trim()))",message="must be an IP address with no prefix length, or two with a comma between them"
	// +optional
	Address string `json:"address,omitempty"`

	// Rebind makes the claim first take the Released address of an earlier claim of this name.
	// +optional
	Rebind bool `json:"rebind,omitempty"`

	// Shared gives the address to every Service that names the claim, if MetalLB lets them share.
	// +optional
	Shared bool `json:"shared,omitempty"`
}

// ChosenIP gives the address of a family in spec.address, and is invalid if there is none.
func (s IPAddressClaimSpec) ChosenIP(family corev1.IPFamily) netip.Addr {
	for text := range strings.SplitSeq(s.Address, ",") {
		if ip := ParseIP(strings.TrimSpace(text)); ip.IsValid() && FamilyOf(ip) == family {
			return ip
		}
	}
	return netip.Addr{}
}

// Chooses reports a claim that will have one particular address, or none.
func (s IPAddressClaimSpec) Chooses() bool {
	return s.Address != "" || s.AddressName != ""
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

	// Consumers are the Services that have the claim's addresses.
	// +optional
	Consumers []Association `json:"consumers,omitempty"`

	// NamespaceUse is on one bound claim of each namespace that the class limits.
	// +optional
	NamespaceUse *NamespaceUse `json:"namespaceUse,omitempty"`

	// Conditions are Ready, ClassResolved, Bound, Provisioned and Associated, and NeedsAttention while
	// there is a problem that none of those carries.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// NamespaceUse tells a tenant, who may not list addresses, what counts against its limit.
type NamespaceUse struct {
	// Limit is how many addresses of the class the namespace may have.
	Limit int `json:"limit"`
	// Used is how many it has.
	Used int `json:"used"`
	// Released lists those of them that deleted claims left behind.
	// +optional
	Released []string `json:"released,omitempty"`
}

// BoundAddress is one address of a claim.
type BoundAddress struct {
	// Name is the name of the IPAddress object.
	Name string `json:"name"`
	// Address is the IP address itself.
	Address string `json:"address"`
}
