package sim

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/netip"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

const modelEdit = `{pin=203.0.113.{1|1|2}|pin=203.0.113.1|pin=203.0.113.1,2001:db8::1|pin=0.0.0.0|no=pin|no=pin|spec-pin={||203.0.113.2}|` +
	`pool={public|public|nowhere}|no=pool|key={k|k|other}|key=k|no=key|port={80|443|65535}|traffic={Local|Cluster}|selector=same|` +
	`stack={SingleStack|SingleStack|RequireDualStack|PreferDualStack}|type={ClusterIP|LoadBalancer|LoadBalancer}}`

// Model is the simulation's MetalLB on its own, so that a test can hold it to the real one.
type Model struct {
	store    *store
	balancer *balancer
}

// Edit is a change to one Service. With neither field, it is a deletion.
type Edit struct {
	Key     view.Key
	Options []string
	Created *corev1.Service
	Change  func(*corev1.Service)
	// Show says that the change goes to the status subresource.
	Show bool
}

var modelSettings = view.Settings{MetalLBNamespace: "metallb-system"}

// NewModel has the pools of every history, and no Service.
func NewModel() *Model {
	m := &Model{store: newStore(func(promises.Change) {})}
	for _, pool := range platformPools(modelSettings.MetalLBNamespace) {
		m.store.objects[view.KeyOf(pool)] = pool
	}
	m.balancer = startBalancer(m.store, modelSettings)
	return m
}

// Pools lists the model's pools.
func (m *Model) Pools() []*metallb.Pool {
	return list[*metallb.Pool](m.store)
}

// RandomEdit draws an edit of one of four Services in a namespace.
func (m *Model) RandomEdit(random *rand.Rand, namespace string) Edit {
	edit := Edit{Key: view.Key{Kind: view.KindService, Namespace: namespace, Name: expand(random, "{a|b|c|d}")}, Options: strings.Fields(expand(random, modelEdit))}
	switch {
	case m.store.objects[edit.Key] == nil:
		edit.Options = strings.Fields(expand(random, "{pin=203.0.113.1|pool=public|} key={k|k|} port={80|443|65535} {|||ipv6}"))
		edit.Created = newService(edit.Key, "", edit.Options)
	case random.IntN(8) == 0:
		edit.Options = []string{"(deleted)"}
	case random.IntN(5) == 0:
		edit.Options, edit.Show = strings.Fields(expand(random, "pin=203.0.113.1 key={k|k|other}")), true
		edit.Change = func(service *corev1.Service) {
			editService(service, "", edit.Options)
			metallb.Show(service, []netip.Addr{netip.MustParseAddr(service.Annotations[metallb.PinAnnotation])})
		}
	default:
		edit.Change = func(service *corev1.Service) { editService(service, "", edit.Options) }
	}
	return edit
}

// Store makes an edit, which the model has not seen until Futures.
func (m *Model) Store(edit Edit) (err error) {
	switch stored, _ := m.store.objects[edit.Key].(*corev1.Service); {
	case edit.Created != nil:
		_, err = m.store.create(promises.User, edit.Created.DeepCopy())
	case edit.Change != nil:
		next := stored.DeepCopy()
		if edit.Change(next); edit.Show {
			m.store.show(next)
		} else {
			_, err = m.store.update(promises.User, stored.ResourceVersion, next)
		}
	default:
		err = m.store.delete(promises.User, stored.ResourceVersion, edit.Key)
	}
	return err
}

// Futures gives the states that a full pass can come to, by their Assignments.
func (m *Model) Futures(restarted bool) map[string]*Model {
	const schedules = 100
	futures := map[string]*Model{}
	for schedule := range uint64(schedules) {
		future := m.future(rand.New(rand.NewPCG(schedule, 0)), restarted)
		futures[future.String()] = future
	}
	return futures
}

func (m *Model) String() string {
	return Assignments(list[*corev1.Service](m.store))
}

func (m *Model) future(random *rand.Rand, restarted bool) *Model {
	next := &Model{}
	next.store = newStore(func(change promises.Change) { next.balancer.watch(change) })
	next.store.objects, next.store.version = maps.Clone(m.store.objects), m.store.version
	b := startBalancer(next.store, modelSettings)
	if next.balancer = b; !restarted {
		b.entries, b.loaded, b.queue = maps.Clone(m.balancer.entries), true, nil
		for key := range b.entries {
			if b.cache[key] == nil {
				delete(b.entries, key)
			}
		}
		for key, service := range b.cache {
			if service != m.balancer.cache[key] {
				b.handle(service)
			}
		}
		b.queue = []view.Key{fullPass}
	}
	for len(b.unseen) > 0 || b.busy() {
		for len(b.unseen) > 0 {
			b.see()
		}
		b.work(random)
	}
	return next
}

// Assignments spells what MetalLB has written on some Services.
func Assignments(services []*corev1.Service) string {
	var words []string
	for _, service := range services {
		words = append(words, fmt.Sprint(service.Name, metallb.Shown(service), service.Annotations[allocatedFrom]))
	}
	return strings.Join(words, " ")
}
