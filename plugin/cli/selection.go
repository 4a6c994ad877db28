package cli

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
)

// Selection is the arguments together with -n, -A and -l.
type Selection struct {
	Targets       []Target
	Namespace     string
	AllNamespaces bool
	Selector      labels.Selector
}

// Select checks that arguments and flags fit together.
func Select(args []string, source gather.Source, allNamespaces bool, selector string) (Selection, error) {
	s := Selection{Namespace: source.Namespace(), AllNamespaces: allNamespaces}
	var err error
	if s.Selector, err = labels.Parse(selector); err != nil {
		return s, Usagef("-l: %w", err)
	}
	if s.Targets, err = parse(args, s.Namespace); err != nil {
		return s, err
	}
	for i, target := range s.Targets {
		switch {
		case selector != "" && (target.Name != "" || target.IP.IsValid()):
			return s, Usagef("-l cannot be combined with a name or an address")
		case allNamespaces && target.Name != "" && target.Namespace != "":
			return s, Usagef("-A cannot be combined with the name of a %s; use -n", KindWord(target.Kind))
		case allNamespaces:
			s.Targets[i].Namespace = ""
		}
	}
	return s, nil
}

// Scope says what has to be read, with the events of these kinds.
func (s Selection) Scope(eventsOf ...view.Kind) gather.Scope {
	scope := gather.Scope{Namespace: s.Namespace, Wide: s.Wide(), EventsOf: eventsOf}
	for _, target := range s.Targets {
		if target.Name != "" {
			scope.Named = append(scope.Named, target.Key)
		}
	}
	return scope
}

// Wide reports whether the selection can lead out of its namespace.
func (s Selection) Wide() bool {
	return s.AllNamespaces || slices.ContainsFunc(s.Targets, func(target Target) bool { return target.Namespace == "" })
}

// KeysAt lists what records, has or asks for an address. The claim stands in for a record that cannot be read.
func KeysAt(v *view.View, ip netip.Addr) []view.Key {
	var keys []view.Key
	for _, address := range v.AddressesAt(ip) {
		keys = append(keys, view.KeyOf(address))
	}
	recorded := len(keys) > 0
	for _, claim := range view.All[*v1alpha1.IPAddressClaim](v, view.KindClaim) {
		if !recorded && slices.Contains(diagnose.ClaimAddresses(claim), ip) {
			keys = append(keys, view.KeyOf(claim))
		}
	}
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		pin, _ := metallb.Pin(service)
		claim := v.Claim(service.Namespace, service.Annotations[v1alpha1.ClaimAnnotation])
		wants := metallb.Shows(service, ip) || slices.Contains(pin, ip) || claim != nil && slices.Contains(diagnose.ClaimAddresses(claim), ip)
		if wants && (diagnose.Concerns(v, service) || v.IsPlaceholder(service) && !recorded) {
			keys = append(keys, view.KeyOf(service))
		}
	}
	return keys
}

// Vacancy says where an address stands that nothing in the view has or asks for.
func Vacancy(v *view.View, ip netip.Addr) string {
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
