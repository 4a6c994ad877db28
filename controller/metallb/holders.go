package metallb

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
)

// holders is the Services that have one address. It is indexed by what they must agree and differ
// in, so that checking one against hundreds does not visit each.
type holders struct {
	byTerms map[sharingTerms][]*corev1.Service
	byPort  map[Port][]*corev1.Service
	byName  map[types.NamespacedName]*corev1.Service
}

// sharingTerms is what Services on one address must agree in.
type sharingTerms struct{ key, selector string }

func termsOf(footprint Footprint) sharingTerms {
	return sharingTerms{footprint.Key, labels.Set(footprint.Selector).String()}
}

func nameOf(service *corev1.Service) types.NamespacedName {
	return types.NamespacedName{Namespace: service.Namespace, Name: service.Name}
}

func newHolders() *holders {
	return &holders{map[sharingTerms][]*corev1.Service{}, map[Port][]*corev1.Service{}, map[types.NamespacedName]*corev1.Service{}}
}

func (h *holders) occupied() bool {
	return h != nil && len(h.byName) > 0
}

func (h *holders) add(service *corev1.Service) {
	footprint := FootprintOf(service)
	h.byName[nameOf(service)] = service
	h.byTerms[termsOf(footprint)] = append(h.byTerms[termsOf(footprint)], service)
	for _, port := range footprint.Ports {
		h.byPort[port] = append(h.byPort[port], service)
	}
}

func (h *holders) remove(name types.NamespacedName) {
	if h == nil || h.byName[name] == nil {
		return
	}
	service := h.byName[name]
	footprint, isIt := FootprintOf(service), func(other *corev1.Service) bool { return other == service }
	delete(h.byName, name)
	terms := termsOf(footprint)
	if h.byTerms[terms] = slices.DeleteFunc(h.byTerms[terms], isIt); len(h.byTerms[terms]) == 0 {
		delete(h.byTerms, terms)
	}
	for _, port := range footprint.Ports {
		h.byPort[port] = slices.DeleteFunc(h.byPort[port], isIt)
	}
}

// rival finds one that cannot share the address with a Service.
func (h *holders) rival(service *corev1.Service) *corev1.Service {
	if !h.occupied() {
		return nil
	}
	footprint := FootprintOf(service)
	var found *corev1.Service
	consider := func(others []*corev1.Service) {
		for _, other := range others {
			if nameOf(other) != nameOf(service) {
				if found == nil || nameOf(other).String() < nameOf(found).String() {
					found = other
				}
				return
			}
		}
	}
	for terms, others := range h.byTerms {
		if footprint.Key == "" || terms != termsOf(footprint) {
			consider(others)
		}
	}
	for _, port := range footprint.Ports {
		consider(h.byPort[port])
	}
	return found
}
