package sim

import (
	"encoding/json"
	"maps"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// hasStaleAllocation reports whether MetalLB keeps an address for a Service that is gone, or for one that left
// its sight in a shape that we could not know, or on an address that has since gone back to the pool.
func (w *world) hasStaleAllocation() bool {
	for key, entry := range w.balancer.entries {
		service, ok := w.store.objects[key].(*corev1.Service)
		if !ok {
			return true
		}
		unknown := entry.Key == "" || entry.uid != service.UID ||
			slices.ContainsFunc(entry.ips, func(ip netip.Addr) bool { return w.returned[ip] || w.editedSinceNoted(ip, entry) })
		if unknown && !metallb.Serves(service, w.settings.LBClass) {
			return true
		}
	}
	return false
}

// editedSinceNoted reports an allocation whose owner changed its key, policy or ports between our note and
// MetalLB's last look. A key of ours is never the owner's doing.
func (w *world) editedSinceNoted(ip netip.Addr, allocated entry) bool {
	address := w.store.objects[addressKey(ip.String())]
	var noted metallb.Footprint
	if address == nil || json.Unmarshal([]byte(address.GetAnnotations()[v1alpha1.FootprintAnnotation]), &noted) != nil {
		return false
	}
	ours := strings.HasPrefix(noted.Key, "ipclaim-") && strings.HasPrefix(allocated.Key, "ipclaim-")
	return (noted.Key != "" && noted.Key != allocated.Key && !ours) || !maps.Equal(noted.Selector, allocated.Selector) || !slices.Equal(noted.Ports, allocated.Ports)
}
