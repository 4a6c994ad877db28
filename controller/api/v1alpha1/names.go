package v1alpha1

import (
	"crypto/sha256"
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation"
)

// Provisioner is the default name of the MetalLB driver. It also prefixes the driver's keys,
// whatever name an instance runs under.
const Provisioner = "metallb.drivers.local.sdn.cozystack.io"

// FieldManager signs every write. The binary's own name would not do: Flux reverts what any
// manager starting with "kubectl" wrote.
const FieldManager = "ipclaim"

// UnmanagedAnnotation makes the controller leave alone any object on which it is "true".
const UnmanagedAnnotation = Group + "/unmanaged"

// Annotations on a class.
const (
	DefaultClassAnnotation    = "ipaddressclass." + Group + "/is-default-class"
	AutoClaimClassAnnotation  = "ipaddressclass." + Group + "/is-auto-claim-class"
	MaxPerNamespaceAnnotation = "ipaddressclass." + Group + "/max-per-namespace"
	// NamespaceLimitsAnnotation has the exceptions to that limit, as in "shop=8,blog=0".
	NamespaceLimitsAnnotation = "ipaddressclass." + Group + "/namespace-limits"
	// RetiringAnnotation lists the ranges that a class is giving up, as in "192.0.2.0/28,2001:db8::/64".
	RetiringAnnotation = "ipaddressclass." + Group + "/retiring"
	// HoldOnlyAnnotation marks a class that keeps adopted addresses, and reserves none.
	HoldOnlyAnnotation = "ipaddressclass." + Group + "/hold-only"
)

// Annotations on a claim.
const (
	// BoundAsAnnotation holds a BoundAs.
	BoundAsAnnotation = Group + "/bound-as"
	// WaitingAsAnnotation has the UID under which a claim came to lack an address. Under any other, the claim is from a backup.
	WaitingAsAnnotation = Group + "/waiting-as"
	// AutoClaimedAnnotation has the UID under which an auto-claim was last seen with its owner. Under
	// any other, a missing owner reference was dropped by a restore. On a Service it has the UID under
	// which we wrote the claim annotation.
	AutoClaimedAnnotation = Group + "/auto-claimed-as"
	// ProvisionerAnnotation says whose a claim is. Addresses and placeholders carry it too, so
	// that their driver knows them while their class is missing.
	ProvisionerAnnotation = Group + "/provisioner"
)

// Annotations on an address.
const (
	// HeldAnnotation exempts a Released address from its class's releaseDelay.
	HeldAnnotation = "ipaddress." + Group + "/held"
	// GoesWithClaimAnnotation has the kind of the claim's controller owner, and outlives the claim.
	// Such an address is deleted with its claim, whatever its policy.
	GoesWithClaimAnnotation = "ipaddress." + Group + "/goes-with-claim"
	// FoundAsAnnotation has the phase in which a claim found an address that was not reserved for it.
	FoundAsAnnotation = "ipaddress." + Group + "/found-as"
	// RestoredFromAnnotation has the UID that a restored Dual claim keeps in its BoundAs while it lacks its other address.
	RestoredFromAnnotation = "ipaddress." + Group + "/restored-from"
	// FootprintAnnotation records what MetalLB has allocated to the consumer.
	FootprintAnnotation = Provisioner + "/footprint"
)

// Annotations that a user writes on a Service.
const (
	ClaimAnnotation     = Group + "/ip-address-claim"
	ClassAnnotation     = Group + "/ip-address-class"
	AutoClaimAnnotation = Group + "/auto-claim"
)

// What the controller writes on a consumer.
const (
	// PinnedAnnotation is the marker: the pin is ours.
	PinnedAnnotation = Provisioner + "/pinned"
	// AttachedAnnotation holds a Record.
	AttachedAnnotation = Provisioner + "/attached"
	// AskedAnnotation holds an Asked. Placeholders have it too.
	AskedAnnotation = Provisioner + "/asked"
	// RevokedAnnotation holds a Revoked, for the moment in which a promise to the Service is withdrawn.
	RevokedAnnotation = Provisioner + "/revoked"
	// ReservedLabel is for a pool's serviceSelectors. Placeholders have it too.
	ReservedLabel = Provisioner + "/reserved"
)

// What the controller writes on a placeholder.
const (
	PlaceholderLabel         = Provisioner + "/placeholder"
	AddressLabel             = Provisioner + "/ip-address"
	ClaimNamespaceAnnotation = Provisioner + "/claim-namespace"
	ClaimNameAnnotation      = Provisioner + "/claim-name"
	// ClaimUIDAnnotation names the only claim whose tenant may have seen the sharing key.
	ClaimUIDAnnotation = Provisioner + "/claim-uid"
	// ReservedFromAnnotation names the class of a reservation that is not recorded yet.
	ReservedFromAnnotation = Provisioner + "/class"
	// HandoverAnnotation is the placeholder's stage in a handover, and absent at rest.
	HandoverAnnotation = Provisioner + "/handover"
	// OrphanedAnnotation says since when the placeholder has had neither an address nor a claim.
	OrphanedAnnotation = Provisioner + "/orphaned-at"
)

// What the chart and the controller write on admission policies and their bindings.
const (
	// PolicyLabel says which policy a binding is for. The binding has a ProvisionerAnnotation too.
	PolicyLabel = Group + "/policy"
	// CheckedUsernamesAnnotation lists, a line each, the users whom the close policy never exempts.
	CheckedUsernamesAnnotation = Group + "/checked-usernames"
	// ClosedPoolsAnnotation lists the pools that the close policy covers, with commas between them.
	ClosedPoolsAnnotation = Group + "/closed-pools"
)

// Finalizers.
const (
	ClaimFinalizer    = Group + "/claim-protection"
	AddressFinalizer  = Group + "/address-protection"
	ClassFinalizer    = Group + "/class-protection"
	TeardownFinalizer = Provisioner + "/teardown"
	HandoffFinalizer  = Provisioner + "/handoff"
)

// Condition types.
const (
	ConditionAccepted       = "Accepted"
	ConditionBindsItself    = "BindsItself"
	ConditionClassResolved  = "ClassResolved"
	ConditionBound          = "Bound"
	ConditionProvisioned    = "Provisioned"
	ConditionAssociated     = "Associated"
	ConditionReady          = "Ready"
	ConditionHeld           = "Held"
	ConditionConflict       = "Conflict"
	ConditionNeedsAttention = "NeedsAttention"
)

// LeaseName names the leader-election Lease of the controller that runs as a provisioner.
func LeaseName(provisioner string) string {
	if name := "ipclaim." + provisioner; len(validation.IsDNS1123Subdomain(name)) == 0 {
		return name
	}
	return fmt.Sprintf("ipclaim.%.8x", sha256.Sum256([]byte(provisioner)))
}
