package forecast

import (
	"iter"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Manifests are applied one at a time, MetalLB sees them in any order, and it may see each before
// the controller does. So a holder must keep its addresses in every mix of old and new objects.

// Interim is a moment at which a holder does not have all its addresses.
type Interim struct {
	// Service is the holder as it is then, and Allocator is MetalLB.
	Service   *corev1.Service
	Allocator *metallb.Allocator
	Addresses []netip.Addr
}

// interimLosses compares a view with a later one, which has the manifests and nothing that follows from them.
func interimLosses(before, after *view.View, changes Changes) map[view.Key]Interim {
	losses, unchanged := map[view.Key]Interim{}, Allocator(before)
	reconfigured := slices.ContainsFunc(changes.Applied, func(key view.Key) bool { return key.Kind == view.KindPool || key.Kind == view.KindNamespace })
	poolsUnseen := before.Unreadable(view.KindPool) != ""
	if poolsUnseen {
		// What a change of families or of sharing costs needs no pool to tell.
		everything := &metallb.Pool{Spec: metallb.PoolSpec{Addresses: []string{"0.0.0.0/0", "::/0"}}}
		unchanged = metallb.NewAllocator(metallb.IndexPools([]*metallb.Pool{everything}), view.All[*corev1.Service](before, view.KindService), before, before.LBClass)
	}
	mixes := map[[2]*metallb.Pool]*metallb.Pools{}
	for key, old := range changes.Holders {
		if !metallb.Serves(old, before.LBClass) || lacking(unchanged, old, old).Service != nil {
			continue // it is not MetalLB's, or is lost whatever is applied
		}
		edited := after.Get(key).(*corev1.Service)
		if poolsUnseen && !asksTheSame(old, edited) {
			continue
		}
		loss := lacking(unchanged, old, edited) // its sharers may not have changed yet
		if loss.Service == nil && reconfigured {
			loss = amidConfigurations(before, after, old, edited, mixes)
		}
		if loss.Service != nil {
			losses[key] = loss
		}
	}
	return losses
}

func asksTheSame(old, edited *corev1.Service) bool {
	same := func(key string) bool { return metallb.Annotation(old, key) == metallb.Annotation(edited, key) }
	return same(metallb.PinAnnotation) && same(metallb.PoolAnnotation) && old.Spec.LoadBalancerIP == edited.Spec.LoadBalancerIP && old.Spec.Type == edited.Spec.Type
}

// lacking is the zero value if a version of a holder keeps the addresses that it had.
func lacking(allocator *metallb.Allocator, old, version *corev1.Service) Interim {
	kept := metallb.Shown(version)
	if answered := allocator.Answer(version); answered != nil {
		kept = metallb.Shown(answered)
	}
	if !slices.ContainsFunc(metallb.Shown(old), func(ip netip.Addr) bool { return !slices.Contains(kept, ip) }) {
		return Interim{}
	}
	return Interim{Service: version, Allocator: allocator, Addresses: kept}
}

// amidConfigurations tries each version of a holder with each of the pool that had its address, of the
// pool that will have it, of its namespace and of the other namespaces.
func amidConfigurations(before, after *view.View, old, edited *corev1.Service, mixes map[[2]*metallb.Pool]*metallb.Pools) Interim {
	ip := metallb.Shown(old)[0]
	had, has := before.PoolWith(ip), after.PoolWith(ip)
	if had == nil || has == nil {
		return Interim{}
	}
	pairs := [][2]*metallb.Pool{{had}, {has}}
	if had.Name != has.Name {
		// With both in the same version they are as before or after, and with both having it MetalLB keeps the last configuration.
		pairs = append(pairs, [2]*metallb.Pool{after.Pool(had.Name), before.Pool(has.Name)})
	}
	for _, pair := range pairs {
		if mixes[pair] == nil {
			mixes[pair] = metallb.IndexPools(slices.DeleteFunc(slices.Clone(pair[:]), func(pool *metallb.Pool) bool { return pool == nil }))
		}
		for _, namespaces := range []mixedNamespaces{{old.Namespace, before, before}, {old.Namespace, before, after}, {old.Namespace, after, before}, {old.Namespace, after, after}} {
			allocator := metallb.NewAllocator(mixes[pair], nil, namespaces, before.LBClass)
			for _, version := range []*corev1.Service{old, edited} {
				// Without the other holders it would seem to get a second family, so only obstacles count.
				if loss := lacking(allocator, old, version); loss.Service != nil && (!prefersDualStack(version) || len(allocator.Against(version, metallb.Shown(old))) > 0) {
					return loss
				}
			}
		}
	}
	return Interim{}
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
