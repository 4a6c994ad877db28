package cli

import (
	"fmt"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// AllIn lists the objects of a kind in a namespace, or in all if the key has none. Of Services it
// lists only those that want an address from outside.
func AllIn(v *view.View, scope view.Key, selector labels.Selector) []view.Key {
	var keys []view.Key
	for _, object := range view.All[view.Object](v, scope.Kind) {
		service, isService := object.(*corev1.Service)
		if (scope.Namespace == "" || object.GetNamespace() == scope.Namespace) &&
			selector.Matches(labels.Set(object.GetLabels())) && (!isService || diagnose.Concerns(v, service)) {
			keys = append(keys, view.KeyOf(object))
		}
	}
	return keys
}

// KeysAt lists the IPAddress of an address, and the Services that have it or ask for it. If the IPAddress
// cannot be read, the claim takes its place.
func KeysAt(v *view.View, ip netip.Addr) []view.Key {
	var keys []view.Key
	for _, address := range v.AddressesAt(ip) {
		keys = append(keys, view.KeyOf(address))
	}
	reserved := len(keys) > 0
	for _, claim := range view.All[*v1alpha1.IPAddressClaim](v, view.KindClaim) {
		if !reserved && slices.Contains(diagnose.ClaimAddresses(claim), ip) {
			keys = append(keys, view.KeyOf(claim))
		}
	}
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		pin, _ := metallb.Pin(service)
		claim := v.ClaimNamedBy(service)
		wants := metallb.Shows(service, ip) || slices.Contains(pin, ip) || claim != nil && slices.Contains(diagnose.ClaimAddresses(claim), ip)
		if wants && (diagnose.Concerns(v, service) || v.IsPlaceholder(service) && !reserved) {
			keys = append(keys, view.KeyOf(service))
		}
	}
	return keys
}

// Unused describes an address that nothing in the view has or asks for.
func Unused(v *view.View, ip netip.Addr) string {
	switch pool := v.PoolWith(ip); {
	case v.Taken(ip):
		return ip.String() + " is a node's address or in a Service's externalIPs, and no LoadBalancer has it"
	case pool != nil:
		return ip.String() + " is free in pool " + pool.Name
	case v.Unreadable(view.KindPool) != "":
		return "no Service has " + ip.String()
	}
	return ip.String() + " is in no pool, and no Service has it"
}

// Missing gives the error for a named object that is known not to exist, with a suggestion.
func Missing(v *view.View, key view.Key) error {
	if v.Get(key) != nil || !v.Knows(key) {
		return nil
	}
	if v.Unserved(key.Kind) && key.Kind == view.KindGateway {
		return fmt.Errorf("%s not found: the cluster does not have Gateway API", key)
	}
	if v.Unserved(key.Kind) {
		return fmt.Errorf("%s not found: the cluster has no such kind, so ipclaim is not installed", key)
	}
	if hint := suggestion(v, key); hint != "" {
		return fmt.Errorf("%s not found; did you mean %s?", key, hint)
	}
	return fmt.Errorf("%s not found", key)
}

// suggestion tries a similar name, then the same name in another namespace, then as another kind.
func suggestion(v *view.View, key view.Key) string {
	var neighbours []string
	var elsewhere []view.Key
	for _, other := range slices.SortedFunc(v.Keys(key.Kind), view.Key.Compare) {
		switch {
		case other.Namespace == key.Namespace:
			neighbours = append(neighbours, other.Name)
		case other.Name == key.Name:
			elsewhere = append(elsewhere, other)
		}
	}
	if name := explain.Nearest(key.Name, neighbours); name != "" {
		return KindWord(key.Kind) + "/" + name
	}
	if len(elsewhere) > 0 {
		return fmt.Sprintf("%s/%s -n %s", KindWord(key.Kind), key.Name, elsewhere[0].Namespace)
	}
	for _, s := range spellings {
		if v.Get(keyOf(s.kind, key.Namespace, key.Name)) != nil {
			return s.words[0] + "/" + key.Name
		}
	}
	return ""
}
