package sim

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

const modelEdit = `{pin=203.0.113.{1|1|2}|pin=203.0.113.1|pin=203.0.113.1,2001:db8::1|pin=0.0.0.0|no=pin|no=pin|spec-pin={||203.0.113.2}|` +
	`pool={public|public|nowhere}|no=pool|key={k|k|other}|key=k|no=key|port={80|443|65535}|traffic={Local|Cluster}|selector=same|` +
	`stack={SingleStack|SingleStack|RequireDualStack|PreferDualStack}|type={ClusterIP|LoadBalancer|LoadBalancer}}`

// The same random edits go to the model and to the real controller, and after each the real one
// must come to a state that the model can come to. Each edit is followed by a full pass, since
// the real one makes passes of its own after a conflict.
func TestTheModelAgreesWithMetalLB(t *testing.T) {
	const edits, editsPerRestart = 60, 30
	g, actual, random := NewWithT(t), startRealCluster(t), rand.New(rand.NewPCG(1, 1))
	state := newModel()
	for i := 1; i <= edits; i++ {
		key := view.Key{Kind: view.KindService, Namespace: modelNamespace, Name: expand(random, "{a|b|c|d}")}
		options := strings.Fields(expand(random, modelEdit))
		switch stored, exists := state.store.objects[key].(*corev1.Service); {
		case !exists:
			options = strings.Fields(expand(random, "{pin=203.0.113.1|pool=public|} key={k|k|} port={80|443|65535} {|||ipv6}"))
			actual.create(newService(key, "", options))
			g.Expect(state.store.create(promises.User, newService(key, "", options))).Error().NotTo(HaveOccurred())
		case random.IntN(8) == 0:
			options = []string{"(deleted)"}
			actual.delete(key.Name)
			g.Expect(state.store.delete(promises.User, stored.ResourceVersion, key)).To(Succeed())
		case actual.edit(key.Name, options):
			next := stored.DeepCopy()
			editService(next, "", options)
			g.Expect(state.store.update(promises.User, stored.ResourceVersion, next)).Error().NotTo(HaveOccurred())
		}
		actual.awaitPass()
		state = state.follow(g, actual, false, fmt.Sprint("edit ", i, " of ", key.Name, options))
		if i%editsPerRestart == 0 {
			actual.restartMetalLB()
			state = state.follow(g, actual, true, fmt.Sprint("the restart after edit ", i))
		}
	}
}

type model struct {
	store    *store
	balancer *balancer
}

var modelSettings = view.Settings{MetalLBNamespace: "metallb-system"}

func newModel() *model {
	m := &model{store: newStore(func(promises.Change) {})}
	for _, pool := range platformPools(modelSettings.MetalLBNamespace) {
		m.store.objects[view.KeyOf(pool)] = pool
	}
	m.balancer = startBalancer(m.store, modelSettings)
	return m
}

// follow gives the future of the model that the real controller chose.
func (m *model) follow(g *WithT, actual *realCluster, restarted bool, after string) *model {
	const schedules = 100
	futures := map[string]*model{}
	for schedule := range uint64(schedules) {
		future := m.future(rand.New(rand.NewPCG(schedule, 0)), restarted)
		futures[assignments(list[*corev1.Service](future.store))] = future
	}
	var chosen string
	g.Eventually(func() string {
		chosen = assignments(actual.services())
		return chosen
	}, time.Minute, 5*time.Millisecond).Should(BeKeyOf(futures), "after %s, from %s", after, assignments(list[*corev1.Service](m.store)))
	return futures[chosen]
}

func (m *model) future(random *rand.Rand, restarted bool) *model {
	next := &model{}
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

func assignments(services []*corev1.Service) string {
	var words []string
	for _, service := range services {
		words = append(words, fmt.Sprint(service.Name, metallb.Shown(service), service.Annotations[allocatedFrom]))
	}
	return strings.Join(words, " ")
}
