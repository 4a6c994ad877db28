package metallb

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
)

// occupants is the Services that have one address. It is indexed by what they must agree and differ
// in, so that checking one against hundreds does not visit each.
type occupants struct {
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

func newOccupants() *occupants {
	return &occupants{map[sharingTerms][]*corev1.Service{}, map[Port][]*corev1.Service{}, map[types.NamespacedName]*corev1.Service{}}
}

func (o *occupants) occupied() bool {
	return o != nil && len(o.byName) > 0
}

func (o *occupants) add(service *corev1.Service) {
	footprint := FootprintOf(service)
	o.byName[nameOf(service)] = service
	o.byTerms[termsOf(footprint)] = append(o.byTerms[termsOf(footprint)], service)
	for _, port := range footprint.Ports {
		o.byPort[port] = append(o.byPort[port], service)
	}
}

func (o *occupants) remove(name types.NamespacedName) {
	if o == nil || o.byName[name] == nil {
		return
	}
	service := o.byName[name]
	footprint, isIt := FootprintOf(service), func(other *corev1.Service) bool { return other == service }
	delete(o.byName, name)
	terms := termsOf(footprint)
	if o.byTerms[terms] = slices.DeleteFunc(o.byTerms[terms], isIt); len(o.byTerms[terms]) == 0 {
		delete(o.byTerms, terms)
	}
	for _, port := range footprint.Ports {
		o.byPort[port] = slices.DeleteFunc(o.byPort[port], isIt)
	}
}

// clashing finds one that cannot share the address with a Service.
func (o *occupants) clashing(service *corev1.Service) *corev1.Service {
	if !o.occupied() {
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
	for terms, others := range o.byTerms {
		if footprint.Key == "" || terms != termsOf(footprint) {
			consider(others)
		}
	}
	for _, port := range footprint.Ports {
		consider(o.byPort[port])
	}
	return found
}
