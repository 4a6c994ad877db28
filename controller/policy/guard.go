package policy

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// GuardRefusal gives the sentence with which the chart's guard policy refuses an edit of a consumer, and
// is empty if it does not.
func GuardRefusal(before, after *corev1.Service, lbClass string) string {
	if before == nil || !metallb.Serves(before, lbClass) || unmanaged(before) || unmanaged(after) {
		return ""
	}
	shown := metallb.Shown(before)
	record, recorded := v1alpha1.RecordOf(before)
	// metallb-iad wrote only the marker, and after a replace we put back only the finalizer.
	if !recorded && (before.Annotations[v1alpha1.PinnedAnnotation] == "true" || slices.Contains(before.Finalizers, v1alpha1.HandoffFinalizer)) {
		record.Addresses = shown
	}
	if !slices.ContainsFunc(shown, func(ip netip.Addr) bool { return slices.Contains(record.Addresses, ip) }) {
		return ""
	}
	var field string
	switch pool := metallb.Annotation(after, metallb.PoolAnnotation); {
	case !record.Auto && after.Spec.Type != corev1.ServiceTypeLoadBalancer:
		field = "type"
	case after.Spec.Type != corev1.ServiceTypeLoadBalancer:
		return ""
	case !record.Auto && !slices.Equal(metallb.Families(before), metallb.Families(after)):
		field = "IP families"
	case !slices.Equal(pinOf(before), pinOf(after)) && len(pinOf(after)) > 0 && !asksFor(pinOf(after), shown):
		field = "pin"
	case pool != "" && pool != metallb.Annotation(before, metallb.PoolAnnotation) && pool != before.Annotations[metallb.AllocatedAnnotation]:
		field = "pool"
	default:
		return ""
	}
	return "Changing the " + field + " of this Service would free its reserved address, so first detach it: set the annotation " + v1alpha1.ClaimAnnotation + " empty, and remove any pin of your own."
}

func unmanaged(service *corev1.Service) bool {
	return service.Annotations[v1alpha1.UnmanagedAnnotation] == "true"
}

func pinOf(service *corev1.Service) []string {
	return pinParts(metallb.Annotation(service, metallb.PinAnnotation) + "," + service.Spec.LoadBalancerIP)
}

func asksFor(pin []string, shown []netip.Addr) bool {
	ips := make([]netip.Addr, len(pin))
	for i, text := range pin {
		ips[i] = plainIP(text)
	}
	slices.SortFunc(ips, netip.Addr.Compare)
	return slices.Equal(slices.Compact(ips), shown)
}
