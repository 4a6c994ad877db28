package policy

import (
	"net/netip"
	"slices"
	"strings"

	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// Closed is what a Service may get only through a claim.
type Closed struct {
	// LBClass is the --lb-class of the MetalLB whose pools these are. Another may have pools of the same names.
	LBClass string
	// Pools is sorted, and Ranges has their addresses.
	Pools  []string
	Ranges *netipx.IPSet
	// Addresses lists the reserved ones outside those ranges, sorted.
	Addresses []netip.Addr
}

const (
	keptForClaims = " is kept for claims, so remove it from the Service, create an IPAddressClaim, and name that in the annotation " + v1alpha1.ClaimAnnotation + "."
	secondFamily  = "This Service would get a second address from a pool that is kept for claims, so keep it single-stack, or detach it and name a Dual claim."
	// MetalLB reads more spellings of an address than CEL does, such as ::ffff:203.0.113.7.
	notAnAddress = "A pin, loadBalancerIP or externalIPs entry is not a plain IP address, so write it like 203.0.113.7 or 2001:db8::7."
)

var (
	pinKeys  = []string{metallb.PinAnnotation, metallb.Legacy(metallb.PinAnnotation)}
	poolKeys = []string{metallb.PoolAnnotation, metallb.Legacy(metallb.PoolAnnotation)}
)

// Refusal gives the sentence with which the close policy refuses a tenant's write, and is empty if it
// does not. Before is nil for a creation. A value may stay in the field that has it, and not move to another.
func (c Closed) Refusal(before, after *corev1.Service) string {
	if before == nil {
		before = &corev1.Service{}
	}
	var asked []string
	for _, key := range pinKeys {
		asked = append(asked, added(pinParts(before.Annotations[key]), pinParts(after.Annotations[key]))...)
	}
	asked = slices.Concat(asked, added([]string{before.Spec.LoadBalancerIP}, []string{after.Spec.LoadBalancerIP}), added(before.Spec.ExternalIPs, after.Spec.ExternalIPs))
	if slices.ContainsFunc(asked, func(text string) bool { return !plainIP(text).IsValid() }) {
		return notAnAddress
	}
	if metallb.AwaitsSecondFamily(after) && !metallb.AwaitsSecondFamily(before) && c.has(metallb.Shown(after)[0]) {
		return secondFamily
	}
	for _, text := range asked {
		if ip := plainIP(text); c.has(ip) {
			return ip.String() + keptForClaims
		}
	}
	for _, key := range poolKeys {
		name := after.Annotations[key]
		if slices.Contains(c.Pools, name) && !c.elsewhere(after) && (name != before.Annotations[key] || c.elsewhere(before)) {
			return "Pool " + name + keptForClaims
		}
	}
	return ""
}

func (c Closed) has(ip netip.Addr) bool {
	_, reserved := slices.BinarySearchFunc(c.Addresses, ip, netip.Addr.Compare)
	return reserved || c.Ranges.Contains(ip)
}

func (c Closed) elsewhere(service *corev1.Service) bool {
	return metallb.OfOtherClass(service, c.LBClass)
}

func pinParts(pin string) []string {
	var parts []string
	for part := range strings.SplitSeq(pin, ",") {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

func added(before, after []string) []string {
	return slices.DeleteFunc(slices.Clone(after), func(value string) bool { return value == "" || slices.Contains(before, value) })
}

// plainIP reads an address as CEL does, and is invalid for any other text.
func plainIP(text string) netip.Addr {
	ip, err := netip.ParseAddr(text)
	if err != nil || ip.Zone() != "" || ip.Is4In6() {
		return netip.Addr{}
	}
	return ip
}
