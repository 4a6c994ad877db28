package sim

import (
	"maps"
	"math/rand/v2"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

const allocatedFrom = "metallb.io/ip-allocated-from-pool"

// fullPass stands in the queue for a pass over all Services.
var fullPass = view.Key{Name: "full pass"}

// balancer is one run of MetalLB's controller: a cache that lags, and one worker that takes
// what is queued in any order.
type balancer struct {
	allocator

	store  *store
	unseen []promises.Change
	cache  map[view.Key]*corev1.Service
	queue  []view.Key
	// pass has what is left of a full pass, as it was when that began.
	pass      []*corev1.Service
	passAgain bool
	// loaded is set once a pass has had no cause for another. Until then, single changes are dropped.
	loaded bool
}

func startBalancer(s *store, settings view.Settings) *balancer {
	b := &balancer{
		allocator: allocator{config: view.New(settings), entries: map[view.Key]entry{}},
		store:     s, cache: map[view.Key]*corev1.Service{}, queue: []view.Key{fullPass},
	}
	for _, key := range s.keys() {
		b.watch(promises.Change{After: s.objects[key]})
	}
	for len(b.unseen) > 0 {
		b.see()
	}
	return b
}

func (b *balancer) watch(change promises.Change) {
	switch change.Object().(type) {
	case *corev1.Service, *corev1.Namespace, *metallb.Pool:
		b.unseen = append(b.unseen, change)
	}
}

func (b *balancer) see() {
	change := b.unseen[0]
	b.unseen = b.unseen[1:]
	key := view.KeyOf(change.Object())
	if key.Kind == view.KindService {
		if delete(b.cache, key); change.After != nil {
			b.cache[key] = change.After.(*corev1.Service)
		}
		b.queue = enqueue(b.queue, key)
		return
	}
	if b.config.Delete(key); change.After != nil {
		b.config.Put(change.After)
	}
	b.dropOutsidePools()
	b.queue = enqueue(b.queue, fullPass)
}

func enqueue(queue []view.Key, key view.Key) []view.Key {
	if slices.Contains(queue, key) {
		return queue
	}
	return append(queue, key)
}

func takeAny[T any](random *rand.Rand, items *[]T) T {
	at := random.IntN(len(*items))
	item := (*items)[at]
	*items = slices.Delete(*items, at, at+1)
	return item
}

func (b *balancer) busy() bool {
	return len(b.queue)+len(b.pass) > 0
}

// work handles one Service.
func (b *balancer) work(random *rand.Rand) {
	if len(b.pass) > 0 {
		conflict, madeRoom := b.handle(b.pass[0])
		b.pass, b.passAgain = b.pass[1:], b.passAgain || conflict || madeRoom
		b.endPass()
		return
	}
	switch key := takeAny(random, &b.queue); {
	case key == fullPass:
		b.beginPass(random)
	case !b.loaded:
	case b.cache[key] == nil:
		if _, allocated := b.entries[key]; allocated {
			delete(b.entries, key)
			b.queue = enqueue(b.queue, fullPass)
		}
	default:
		// After a conflict, the newer version is on its way and queues the Service again.
		if conflict, madeRoom := b.handle(b.cache[key]); madeRoom && !conflict {
			b.queue = enqueue(b.queue, fullPass)
		}
	}
}

// beginPass puts the Services that show more addresses first, and keeps no other order.
func (b *balancer) beginPass(random *rand.Rand) {
	for keys := slices.SortedFunc(maps.Keys(b.cache), view.Key.Compare); len(keys) > 0; {
		b.pass = append(b.pass, b.cache[takeAny(random, &keys)])
	}
	slices.SortStableFunc(b.pass, func(x, y *corev1.Service) int {
		return len(y.Status.LoadBalancer.Ingress) - len(x.Status.LoadBalancer.Ingress)
	})
	b.passAgain = false
	b.endPass()
}

func (b *balancer) endPass() {
	switch {
	case len(b.pass) > 0:
	case b.passAgain:
		// The real one backs off, which gives its cache time to move on.
		if len(b.unseen) > 0 {
			b.see()
		}
		b.queue = enqueue(b.queue, fullPass)
	default:
		b.loaded = true
	}
}

// handle changes the allocation first and the Service second, so a conflict leaves the two at odds.
func (b *balancer) handle(service *corev1.Service) (conflict, madeRoom bool) {
	if ptr.Deref(service.Spec.LoadBalancerClass, "") != b.config.LBClass {
		return false, false
	}
	key := view.KeyOf(service)
	was := b.entries[key]
	ips, untouched := b.serve(service)
	is := b.entries[key]
	madeRoom = was.Key != is.Key || !maps.Equal(was.Selector, is.Selector) || (len(was.ips) > 0 && len(is.ips) == 0)

	pool := ""
	if len(ips) > 0 {
		pool = b.config.PoolWith(ips[0]).Name
	}
	if untouched || (slices.Equal(ips, metallb.Shown(service)) && pool == service.Annotations[allocatedFrom] && len(ips) == 0) {
		return false, madeRoom
	}
	// The API server adds a default to each address, so an assigned Service is written every time.
	if slices.Equal(ips, metallb.Shown(service)) && pool == service.Annotations[allocatedFrom] {
		_, err := b.store.at(key, service.ResourceVersion)
		return err != nil, madeRoom
	}
	next := service.DeepCopy()
	next.Status = corev1.ServiceStatus{}
	delete(next.Annotations, allocatedFrom)
	for _, ip := range ips {
		next.Status.LoadBalancer.Ingress = append(next.Status.LoadBalancer.Ingress, corev1.LoadBalancerIngress{IP: ip.String()})
		metav1.SetMetaDataAnnotation(&next.ObjectMeta, allocatedFrom, pool)
	}
	_, err := b.store.updateStatus(promises.MetalLB, service.ResourceVersion, next)
	return err != nil, madeRoom
}
