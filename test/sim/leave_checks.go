package sim

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

// What leaving promises. The checker of all other promises goes on running beside these, which have no excuses.
const (
	leavingKeeps promises.Promise = "leaving: a Service that had its address keeps it"
	leavingEnds  promises.Promise = "leaving: it ends, with consumers pinned and nothing of ours on them"
)

// asIfManaged hides the mark that leaving puts on an address. The checker would promise nothing for a marked one.
func asIfManaged(change promises.Change) promises.Change {
	for _, version := range []*view.Object{&change.Before, &change.After} {
		if *version != nil && view.Unmanaged(*version) {
			*version = clone(*version)
			delete((*version).GetAnnotations(), v1alpha1.UnmanagedAnnotation)
		}
	}
	return change
}

// kept has the addresses that Services must show after every write.
type kept struct {
	addresses map[view.Key][]netip.Addr
	// consumers have theirs from a claim.
	consumers []view.Key
	stop      func()
}

// watchKept follows each undisturbed Service that has the addresses of the claim that it names, or has nothing to do with us.
func (w *world) watchKept() *kept {
	notify := w.store.notify
	k := &kept{addresses: map[view.Key][]netip.Addr{}, stop: func() { w.store.notify = notify }}
	for _, service := range w.undisturbed() {
		key, shown := view.KeyOf(service), metallb.Shown(service)
		switch {
		case !slices.ContainsFunc(shown, func(ip netip.Addr) bool { return !w.isOfNamedClaim(ip, service) }):
			k.addresses[key], k.consumers = shown, append(k.consumers, key)
		case !fitsFamilies(service, shown):
			// MetalLB may renumber it when an address of its other family comes free.
		case !hasOurFields(service) && !w.ownsAClaim(service) && !slices.ContainsFunc(shown, func(ip netip.Addr) bool { return w.isAssociated(ip, service) }):
			k.addresses[key] = shown
		}
	}
	w.store.notify = func(change promises.Change) {
		key := view.KeyOf(change.Object())
		after, _ := change.After.(*corev1.Service)
		if slices.ContainsFunc(k.addresses[key], func(ip netip.Addr) bool { return after == nil || !metallb.Shows(after, ip) }) {
			w.fail(promises.Broken(leavingKeeps, "%s lost %s", key, k.addresses[key]))
		}
		notify(change)
	}
	return k
}

// undisturbed lists the live Services whose addresses MetalLB has allocated, and would not change as things stand.
func (w *world) undisturbed() []*corev1.Service {
	if w.balancer == nil || !w.balancer.loaded {
		return nil // M18
	}
	config := startBalancer(w.store, w.settings).config
	return slices.DeleteFunc(list[*corev1.Service](w.store), func(service *corev1.Service) bool {
		shown, trial := metallb.Shown(service), allocator{config: config, entries: maps.Clone(w.balancer.entries)}
		next, _ := trial.serve(service)
		// Its owner has edited it during a handover (M6).
		editedInHandover := slices.ContainsFunc(list[*corev1.Service](w.store), func(placeholder *corev1.Service) bool {
			return placeholder != service && placeholder.Namespace == w.settings.PlaceholderNamespace &&
				metallb.Shows(service, view.PlaceholderIP(placeholder)) && !metallb.CanShare(placeholder, service)
		})
		// Its owner has given it a family that its pin lacks (M8).
		pin, _ := metallb.Pin(service)
		widened := len(pin) > 0 && !fitsFamilies(service, pin)
		// A deposed leader's placeholder is on its way to its address, and nothing can fence a create.
		heldLate := slices.ContainsFunc(w.late, func(write schedule.Write) bool {
			placeholder, isService := write.After.(*corev1.Service)
			return isService && write.Before == nil && metallb.Shows(service, view.PlaceholderIP(placeholder))
		})
		return editedInHandover || widened || heldLate || len(shown) == 0 || service.DeletionTimestamp != nil || !slices.Equal(next, shown) ||
			!slices.Equal(w.balancer.entries[view.KeyOf(service)].ips, shown) || slices.ContainsFunc(w.balancer.unseen, isOfPool)
	})
}

func isOfPool(change promises.Change) bool {
	return view.KeyOf(change.Object()).Kind == view.KindPool
}

func (w *world) isOfNamedClaim(ip netip.Addr, service *corev1.Service) bool {
	address, _ := w.store.objects[addressKey(ip.String())].(*v1alpha1.IPAddress)
	claim := w.store.objects[view.Key{Kind: view.KindClaim, Namespace: service.Namespace, Name: service.Annotations[v1alpha1.ClaimAnnotation]}]
	return address != nil && claim != nil && address.Spec.ClaimRef != nil && address.Spec.ClaimRef.UID == claim.GetUID()
}

// ownsAClaim finds a Service that has asked for an auto-claim, even if it does not name that yet.
func (w *world) ownsAClaim(service *corev1.Service) bool {
	claim := w.store.objects[view.Key{Kind: view.KindClaim, Namespace: service.Namespace, Name: service.Name}]
	return claim != nil && metav1.IsControlledBy(claim, service)
}

// isAssociated finds a consumer that was replaced by a version without our fields. It yields to a Service that names its claim.
func (w *world) isAssociated(ip netip.Addr, service *corev1.Service) bool {
	address, _ := w.store.objects[addressKey(ip.String())].(*v1alpha1.IPAddress)
	return address != nil && address.Status.AssociatedTo != nil && address.Status.AssociatedTo.Name == service.Name
}

func hasOurFields(service *corev1.Service) bool {
	names := slices.Concat(slices.Collect(maps.Keys(service.Annotations)), slices.Collect(maps.Keys(service.Labels)), service.Finalizers)
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, v1alpha1.Group) })
}

// uninstall stops the controller and deletes the CRDs, which may cost no Service or placeholder its address.
func (w *world) uninstall(k *kept) {
	w.runFor(settleTime)
	w.tracef("> (ipclaim is uninstalled)")
	w.controller = nil
	for _, service := range w.undisturbed() {
		k.addresses[view.KeyOf(service)] = metallb.Shown(service)
	}
	for _, key := range w.store.keys() {
		if slices.Contains([]view.Kind{view.KindClass, view.KindClaim, view.KindAddress}, key.Kind) {
			if w.remove(key); w.store.objects[key] != nil {
				w.fail(promises.Broken(leavingEnds, "%s cannot be deleted", key))
			}
		}
	}
	w.balancer.queue = enqueue(w.balancer.queue, fullPass)
	w.runFor(settleTime)
	for _, service := range list[*corev1.Service](w.store) {
		key := view.KeyOf(service)
		// A Service with two families and one address cannot be pinned (M8).
		if pin, _ := metallb.Pin(service); slices.Contains(k.consumers, key) && fitsFamilies(service, metallb.Shown(service)) && !slices.Equal(pin, metallb.Shown(service)) {
			w.fail(promises.Broken(leavingEnds, "%s is not pinned", key))
		}
		if key.Namespace != w.settings.PlaceholderNamespace && hasOurFields(service) {
			w.fail(promises.Broken(leavingEnds, "%s still has fields of ours", key))
		}
	}
}
