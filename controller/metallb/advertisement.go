package metallb

import (
	"fmt"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Advertisement is an L2Advertisement or a BGPAdvertisement, as its Kind says.
type Advertisement struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec AdvertisementSpec `json:"spec"`
}

// AdvertisementSpec says what is announced, and from where.
type AdvertisementSpec struct {
	IPAddressPools         []string               `json:"ipAddressPools,omitempty"`
	IPAddressPoolSelectors []metav1.LabelSelector `json:"ipAddressPoolSelectors,omitempty"`
	ServiceSelectors       []metav1.LabelSelector `json:"serviceSelectors,omitempty"`
	NodeSelectors          []metav1.LabelSelector `json:"nodeSelectors,omitempty"`

	// Interfaces is an L2Advertisement's, and Peers a BGPAdvertisement's. Unset, they stand for all.
	Interfaces []string `json:"interfaces,omitempty"`
	Peers      []string `json:"peers,omitempty"`
	// These are a BGPAdvertisement's. Unset, each address is a route of its own.
	AggregationLength   *int `json:"aggregationLength,omitempty"`
	AggregationLengthV6 *int `json:"aggregationLengthV6,omitempty"`
}

// CoversPool reports whether the advertisement applies to the pool. One that picks no pools
// applies to all.
func (a *Advertisement) CoversPool(pool *Pool) bool {
	return len(a.Spec.IPAddressPools)+len(a.Spec.IPAddressPoolSelectors) == 0 ||
		slices.Contains(a.Spec.IPAddressPools, pool.Name) || anyMatches(a.Spec.IPAddressPoolSelectors, pool.Labels)
}

// Covers reports whether the advertisement applies to this Service on this pool.
func (a *Advertisement) Covers(pool *Pool, service *corev1.Service) bool {
	return a.CoversPool(pool) && matchesOrUnset(a.Spec.ServiceSelectors, service.Labels)
}

// CoversNode reports whether the advertisement lets this node announce.
func (a *Advertisement) CoversNode(node *corev1.Node) bool {
	return matchesOrUnset(a.Spec.NodeSelectors, node.Labels)
}

// KeySilences reports whether the L2 speaker would stop announcing the Service for having a
// sharing key, as it does when an advertisement that covers it has serviceSelectors.
func KeySilences(l2 []*Advertisement, pool *Pool, service *corev1.Service) bool {
	return slices.ContainsFunc(l2, func(a *Advertisement) bool {
		return len(a.Spec.ServiceSelectors) > 0 && a.Covers(pool, service)
	})
}

// CheckAggregation gives the reason for which MetalLB would reject a BGPAdvertisement for a pool:
// each of the pool's entries needs a block at least as large as the routes that are announced.
func (a *Advertisement) CheckAggregation(pool *Pool) error {
	for _, text := range pool.Spec.Addresses {
		span, err := ParseRange(text)
		if err != nil {
			continue
		}
		field, length := "aggregationLength", a.Spec.AggregationLength
		if !span.From().Is4() {
			field, length = "aggregationLengthV6", a.Spec.AggregationLengthV6
		}
		largest := slices.MinFunc(span.Prefixes(), func(x, y netip.Prefix) int { return x.Bits() - y.Bits() })
		if length != nil && *length < largest.Bits() {
			return fmt.Errorf("its %s is %d, and the largest block of %s is a /%d", field, *length, text, largest.Bits())
		}
	}
	return nil
}
