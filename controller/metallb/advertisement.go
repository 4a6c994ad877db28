package metallb

import (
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
