// Package metallb is all that ipclaim knows of MetalLB: its keys, ranges, pool admission, sharing
// and advertisements. The structs are ours and hold only the fields that we read, so that
// MetalLB's module does not dictate our Kubernetes versions.
package metallb

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
)

const (
	prefix       = "metallb.io/"
	legacyPrefix = "metallb.universe.tf/"
)

// The annotations that MetalLB reads from a Service. Each also has a Legacy spelling.
const (
	PinAnnotation     = prefix + "loadBalancerIPs"
	PoolAnnotation    = prefix + "address-pool"
	SharingAnnotation = prefix + "allow-shared-ip"
)

// Legacy gives the older spelling of an annotation.
func Legacy(key string) string {
	return legacyPrefix + strings.TrimPrefix(key, prefix)
}

// Spelling gives the spelling of an annotation that counts on this Service: the newer one wins,
// even when it is empty.
func Spelling(service *corev1.Service, key string) string {
	if _, ok := service.Annotations[key]; !ok {
		if _, ok := service.Annotations[Legacy(key)]; ok {
			return Legacy(key)
		}
	}
	return key
}

// Annotation reads an annotation as MetalLB does.
func Annotation(service *corev1.Service, key string) string {
	return service.Annotations[Spelling(service, key)]
}

// SharingKey gives a Service's sharing key, in either spelling.
func SharingKey(service *corev1.Service) string {
	return Annotation(service, SharingAnnotation)
}

// Serves reports whether the instance that runs with this --lb-class gives the Service an address.
func Serves(service *corev1.Service, lbClass string) bool {
	return service.Spec.Type == corev1.ServiceTypeLoadBalancer && ptr.Deref(service.Spec.LoadBalancerClass, "") == lbClass
}

// OfOtherClass reports a LoadBalancer that a MetalLB with this --lb-class ignores.
func OfOtherClass(service *corev1.Service, lbClass string) bool {
	return service.Spec.Type == corev1.ServiceTypeLoadBalancer && !Serves(service, lbClass)
}

// Shown lists the addresses in a Service's status, IPv4 first.
func Shown(service *corev1.Service) []netip.Addr {
	var ips []netip.Addr
	for _, ingress := range service.Status.LoadBalancer.Ingress {
		if ip := v1alpha1.ParseIP(ingress.IP); ip.IsValid() {
			ips = append(ips, ip)
		}
	}
	slices.SortFunc(ips, netip.Addr.Compare)
	return ips
}

// Shows reports whether the address is in the Service's status.
func Shows(service *corev1.Service, ip netip.Addr) bool {
	return ip.IsValid() && slices.ContainsFunc(service.Status.LoadBalancer.Ingress, func(ingress corev1.LoadBalancerIngress) bool {
		return v1alpha1.ParseIP(ingress.IP) == ip
	})
}

// Families lists the families that a pin on this Service must have, IPv4 first.
func Families(service *corev1.Service) []corev1.IPFamily {
	if len(service.Spec.IPFamilies) == 0 {
		return []corev1.IPFamily{corev1.IPv4Protocol}
	}
	return slices.Sorted(slices.Values(service.Spec.IPFamilies))
}

// errTwoPins is MetalLB's refusal of a pin annotation beside spec.loadBalancerIP, equal or not.
var errTwoPins = errors.New("it has both a pin annotation and spec.loadBalancerIP")

// HasPin reports whether the Service asks for particular addresses, readably or not.
func HasPin(service *corev1.Service) bool {
	return Annotation(service, PinAnnotation) != "" || service.Spec.LoadBalancerIP != ""
}

// Pin lists the addresses that a Service asks for, IPv4 first, and none if it takes any.
func Pin(service *corev1.Service) ([]netip.Addr, error) {
	annotation, field := Annotation(service, PinAnnotation), service.Spec.LoadBalancerIP
	switch {
	case annotation != "" && field != "":
		return nil, errTwoPins
	case annotation != "":
		return ParsePin(annotation)
	case field != "":
		if ip := v1alpha1.ParseIP(field); ip.IsValid() {
			return []netip.Addr{ip}, nil
		}
		return nil, fmt.Errorf("%.64q is not an IP address", field)
	}
	return nil, nil
}

// ParsePin reads the value of a pin annotation: one address, or one of each family.
func ParsePin(text string) ([]netip.Addr, error) {
	var ips []netip.Addr
	for part := range strings.SplitSeq(text, ",") {
		ip := v1alpha1.ParseIP(strings.TrimSpace(part))
		if !ip.IsValid() {
			return nil, fmt.Errorf("%.64q is not an IP address", part)
		}
		if slices.ContainsFunc(ips, func(other netip.Addr) bool { return other.Is4() == ip.Is4() }) {
			return nil, fmt.Errorf("it lists more than one %s address", v1alpha1.FamilyOf(ip))
		}
		ips = append(ips, ip)
	}
	slices.SortFunc(ips, netip.Addr.Compare)
	return ips, nil
}

// FormatPin writes the value of a pin annotation: no spaces, IPv4 first.
func FormatPin(ips []netip.Addr) string {
	return strings.Join(lists.Map(slices.SortedFunc(slices.Values(ips), netip.Addr.Compare), netip.Addr.String), ",")
}

// AwaitsSecondFamily reports a Service that MetalLB would give a second address from the pool of its
// first, whether or not that pool auto-assigns.
func AwaitsSecondFamily(service *corev1.Service) bool {
	return service.Spec.Type == corev1.ServiceTypeLoadBalancer && ptr.Deref(service.Spec.IPFamilyPolicy, "") == corev1.IPFamilyPolicyPreferDualStack &&
		len(service.Spec.IPFamilies) == 2 && !HasPin(service) && len(Shown(service)) == 1
}
