package forecast

import (
	"cmp"
	"iter"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// Manifests are applied one at a time, MetalLB sees them in any order, and it may see each before
// the controller does. So a Service must keep its addresses in every mix of old and new objects.

// mix is MetalLB and one version of a Service, at a moment between two manifests.
type mix struct {
	allocator *metallb.Allocator
	service   *corev1.Service
}

func (m mix) addresses() []netip.Addr {
	return metallb.Shown(cmp.Or(m.allocator.Answer(m.service), m.service))
}

// interimLosses compares a view with a later one, which has the manifests and nothing that follows from them.
func (b Baseline) interimLosses(before, after *view.View, applied []view.Key) map[*corev1.Service][]finding.Finding {
	losses, unchanged := map[*corev1.Service][]finding.Finding{}, Allocator(before)
	reconfigured := slices.ContainsFunc(applied, func(key view.Key) bool { return key.Kind == view.KindPool || key.Kind == view.KindNamespace })
	poolsUnseen := before.Unreadable(view.KindPool) != ""
	if poolsUnseen {
		// What a change of families or of sharing costs needs no pool to tell.
		everything := &metallb.Pool{Spec: metallb.PoolSpec{Addresses: []string{"0.0.0.0/0", "::/0"}}}
		unchanged = metallb.NewAllocator(metallb.IndexPools([]*metallb.Pool{everything}), view.All[*corev1.Service](before, view.KindService), before, before.LBClass)
	}
	indexes := map[[2]*metallb.Pool]*metallb.Pools{}
	for _, old := range b.Services {
		if !metallb.Serves(old, before.LBClass) || loses(old, mix{unchanged, old}.addresses()) {
			continue // it is not MetalLB's, or is lost whatever is applied
		}
		edited := after.Service(old.Namespace, old.Name)
		if poolsUnseen && !asksTheSame(old, edited) {
			continue
		}
		worst := mix{unchanged, edited} // its sharers may not have changed yet
		if reconfigured && !loses(old, worst.addresses()) {
			worst = cmp.Or(losingConfiguration(before, after, old, edited, indexes), worst)
		}
		losses[old] = explain.WouldLose(after, worst.allocator, explain.Loss{Before: old, After: worst.service, Addresses: worst.addresses(), PoolOf: b.poolOf, OnTheWay: true})
	}
	return losses
}

func asksTheSame(old, edited *corev1.Service) bool {
	same := func(key string) bool { return metallb.Annotation(old, key) == metallb.Annotation(edited, key) }
	return same(metallb.PinAnnotation) && same(metallb.PoolAnnotation) && old.Spec.LoadBalancerIP == edited.Spec.LoadBalancerIP && old.Spec.Type == edited.Spec.Type
}

// losingConfiguration tries each version of a Service with each of the pool that had its address, of the pool
// that will have it, of its namespace and of the other namespaces. It gives the zero value if none costs an address.
func losingConfiguration(before, after *view.View, old, edited *corev1.Service, indexes map[[2]*metallb.Pool]*metallb.Pools) mix {
	ip := metallb.Shown(old)[0]
	had, has := before.PoolWith(ip), after.PoolWith(ip)
	if had == nil || has == nil {
		return mix{}
	}
	pairs := [][2]*metallb.Pool{{had}, {has}}
	if had.Name != has.Name {
		// With both in the same version they are as before or after, and with both having it MetalLB keeps the last configuration.
		pairs = append(pairs, [2]*metallb.Pool{after.Pool(had.Name), before.Pool(has.Name)})
	}
	for _, pair := range pairs {
		if indexes[pair] == nil {
			indexes[pair] = metallb.IndexPools(slices.DeleteFunc(slices.Clone(pair[:]), func(pool *metallb.Pool) bool { return pool == nil }))
		}
		for _, namespaces := range []mixedNamespaces{{old.Namespace, before, before}, {old.Namespace, before, after}, {old.Namespace, after, before}, {old.Namespace, after, after}} {
			allocator := metallb.NewAllocator(indexes[pair], nil, namespaces, before.LBClass)
			for _, version := range []*corev1.Service{old, edited} {
				// Without the other Services it would seem to get a second family, so only obstacles count.
				if m := (mix{allocator, version}); loses(old, m.addresses()) && (!prefersDualStack(version) || len(allocator.Against(version, metallb.Shown(old))) > 0) {
					return m
				}
			}
		}
	}
	return mix{}
}

// mixedNamespaces has one namespace from one view, and all the others from another.
type mixedNamespaces struct {
	name        string
	own, others *view.View
}

func (m mixedNamespaces) Namespace(name string) *corev1.Namespace {
	if name == m.name {
		return m.own.Namespace(name)
	}
	return m.others.Namespace(name)
}

func (m mixedNamespaces) Namespaces() iter.Seq[*corev1.Namespace] {
	return func(yield func(*corev1.Namespace) bool) {
		for namespace := range m.others.Namespaces() {
			if mixed := m.Namespace(namespace.Name); mixed != nil && !yield(mixed) {
				return
			}
		}
	}
}

func prefersDualStack(service *corev1.Service) bool {
	return ptr.Deref(service.Spec.IPFamilyPolicy, "") == corev1.IPFamilyPolicyPreferDualStack
}
