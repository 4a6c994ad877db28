package metallb

import (
	"fmt"
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// ServiceAllocation limits a pool to some namespaces and Services. It binds pins and existing
// assignments too.
type ServiceAllocation struct {
	Priority           int                    `json:"priority,omitempty"`
	Namespaces         []string               `json:"namespaces,omitempty"`
	NamespaceSelectors []metav1.LabelSelector `json:"namespaceSelectors,omitempty"`
	ServiceSelectors   []metav1.LabelSelector `json:"serviceSelectors,omitempty"`
}

// Namespaces gives access to the namespaces of a cluster.
type Namespaces interface {
	Namespace(name string) *corev1.Namespace
	Namespaces() iter.Seq[*corev1.Namespace]
}

// Admits reports whether the pool serves a Service with this namespace and these labels.
func (p *Pool) Admits(service *corev1.Service, all Namespaces) bool {
	return p.AdmitsNamespace(service.Namespace, all) && p.AdmitsLabels(service.Labels)
}

// AdmitsNamespace applies namespaces and namespaceSelectors. They form one set, and an empty set
// admits every namespace.
func (p *Pool) AdmitsNamespace(name string, all Namespaces) bool {
	scope := p.Spec.ServiceAllocation
	if scope == nil || slices.Contains(scope.Namespaces, name) {
		return true
	}
	if namespace := all.Namespace(name); namespace != nil && anyMatches(scope.NamespaceSelectors, namespace.Labels) {
		return true
	}
	return len(scope.Namespaces) == 0 && (len(scope.NamespaceSelectors) == 0 || p.SelectsNoNamespace(all))
}

// SelectsNoNamespace reports whether the pool is limited by namespaceSelectors alone and they match
// nothing. It then admits all, until the first match evicts the rest.
func (p *Pool) SelectsNoNamespace(all Namespaces) bool {
	scope := p.Spec.ServiceAllocation
	if scope == nil || len(scope.Namespaces) > 0 || len(scope.NamespaceSelectors) == 0 {
		return false
	}
	for namespace := range all.Namespaces() {
		if anyMatches(scope.NamespaceSelectors, namespace.Labels) {
			return false
		}
	}
	return true
}

// AdmitsLabels applies serviceSelectors, of which any one must match.
func (p *Pool) AdmitsLabels(set map[string]string) bool {
	scope := p.Spec.ServiceAllocation
	return scope == nil || matchesOrUnset(scope.ServiceSelectors, set)
}

func (s *ServiceAllocation) validate() error {
	if s == nil {
		return nil
	}
	for i, name := range s.Namespaces {
		if slices.Contains(s.Namespaces[:i], name) {
			return fmt.Errorf("its serviceAllocation lists namespace %.64q twice", name)
		}
	}
	for _, selectors := range [][]metav1.LabelSelector{s.NamespaceSelectors, s.ServiceSelectors} {
		seen := map[string]bool{}
		for i := range selectors {
			selector, err := metav1.LabelSelectorAsSelector(&selectors[i])
			if err != nil {
				return fmt.Errorf("its serviceAllocation has a bad selector: %w", err)
			}
			if seen[selector.String()] {
				return fmt.Errorf("its serviceAllocation lists the selector %q twice", selector)
			}
			seen[selector.String()] = true
		}
	}
	return nil
}

func matchesOrUnset(selectors []metav1.LabelSelector, set map[string]string) bool {
	return len(selectors) == 0 || anyMatches(selectors, set)
}

func anyMatches(selectors []metav1.LabelSelector, set map[string]string) bool {
	for i := range selectors {
		if selector, err := metav1.LabelSelectorAsSelector(&selectors[i]); err == nil && selector.Matches(labels.Set(set)) {
			return true
		}
	}
	return false
}
