package metallb

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"
)

// Outcome is what MetalLB does with one Service.
type Outcome struct {
	// Addresses is what its status ends up showing, IPv4 first.
	Addresses []netip.Addr
	// Refusals lists every obstacle, where MetalLB reports only the first. A Service has both only
	// when it keeps its addresses under a pin that MetalLB cannot use.
	Refusals []Refusal
}

// Refusal is one obstacle. Its Fault says which other fields are set.
type Refusal struct {
	Fault    Fault
	Pool     *Pool
	IP       netip.Addr
	Family   corev1.IPFamily
	Occupant *corev1.Service
	Detail   string
}

// Fault is a kind of obstacle.
type Fault int

// The faults.
const (
	// TwoPins is a pin annotation beside spec.loadBalancerIP.
	TwoPins Fault = iota
	// PinUnreadable has the parser's words in Detail.
	PinUnreadable
	// PinOfOtherFamilies is a pin that does not have exactly the Service's families.
	PinOfOtherFamilies
	// PinInNoPool has the IP, and the Pool if only avoidBuggyIPs keeps it out.
	PinInNoPool
	// PinInTwoPools has the second IP and its Pool.
	PinInTwoPools
	// PinInOtherPool has the Pool of the pin, which is not the one that the Service names.
	PinInOtherPool
	// PinTaken has the IP, its Pool and Occupant, and in Detail why they cannot share.
	PinTaken
	// PoolMissing has the name in Detail.
	PoolMissing
	// NamespaceExcluded and LabelsExcluded have the Pool whose serviceAllocation does so.
	NamespaceExcluded
	LabelsExcluded
	// ByRequestOnly has a Pool that does not auto-assign.
	ByRequestOnly
	// OfferedToNobody has a Pool whose only selectors match no namespace. It serves whoever asks
	// for it, and nobody else.
	OfferedToNobody
	// FamilyMissing and Full have the Pool and the Family.
	FamilyMissing
	Full
)
