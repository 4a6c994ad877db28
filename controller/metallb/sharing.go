package metallb

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// Footprint is what MetalLB compares when two Services want one address.
type Footprint struct {
	Key string `json:"key,omitempty"`
	// Selector is set under externalTrafficPolicy Local only. Local with no selector therefore
	// shares with Cluster.
	Selector map[string]string `json:"selector,omitempty"`
	Ports    []Port            `json:"ports,omitempty"`
}

// Port is a port as MetalLB tells them apart.
type Port struct {
	Protocol corev1.Protocol `json:"protocol"`
	Number   int32           `json:"number"`
}

// FootprintOf gives a Service's footprint.
func FootprintOf(service *corev1.Service) Footprint {
	footprint := Footprint{Key: SharingKey(service)}
	if service.Spec.ExternalTrafficPolicy == corev1.ServiceExternalTrafficPolicyLocal {
		footprint.Selector = service.Spec.Selector
	}
	for _, port := range service.Spec.Ports {
		footprint.Ports = append(footprint.Ports, Port{Protocol: port.Protocol, Number: port.Port})
	}
	return footprint
}

// Clash says which condition for sharing an address fails, and is empty if none does.
func (f Footprint) Clash(other Footprint) string {
	switch {
	case f.Key == "" || other.Key == "":
		return "they do not both have a sharing key"
	case f.Key != other.Key:
		return "their sharing keys differ"
	case labels.Set(f.Selector).String() != labels.Set(other.Selector).String():
		return "under externalTrafficPolicy Local they need the same policy and selector"
	}
	for _, port := range f.Ports {
		if slices.Contains(other.Ports, port) {
			return fmt.Sprintf("both use port %d/%s", port.Number, port.Protocol)
		}
	}
	return ""
}

// CanShare reports whether MetalLB lets both Services have one address.
func CanShare(a, b *corev1.Service) bool {
	return FootprintOf(a).Clash(FootprintOf(b)) == ""
}
