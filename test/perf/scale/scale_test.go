package scale

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin"
)

// work prepares something to measure at a size, and says how many units one run of it is.
type work func(t testing.TB, m *model, claims int) (run func(), units int)

// events plays one more claim's life, and plans all that each change affects, as serve would
// while no claim waits for room.
func events(t testing.TB, m *model, claims int) (func(), int) {
	v, life := m.populate(t, claims), make([]change, len(m.life))
	latest := map[view.Key]view.Object{}
	for i, step := range m.life {
		if step.object != nil {
			life[i].object = m.copyOf(t, step.object, claims)
			latest[step.key] = life[i].object
		}
		life[i].key = view.KeyOf(latest[step.key])
	}
	return func() {
		for _, step := range life {
			before := v.Get(step.key)
			if step.object == nil {
				v.Delete(step.key)
			} else {
				v.Put(step.object)
			}
			impact := rules.Affected(v, before, step.object)
			if impact.Everything {
				t.Fatalf("a change to %s outdates every plan", step.key)
			}
			for _, key := range impact.Keys {
				rules.Reconcile(v, m.Env, key)
			}
		}
	}, len(life)
}

func verb(line, prints string) work {
	return func(t testing.TB, m *model, claims int) (func(), int) {
		return command(t, m.populate(t, claims), m.Env.Now, line, prints), claims
	}
}

// command runs the plugin against a server that has its lists ready.
func command(t testing.TB, v *view.View, now time.Time, line, prints string) func() {
	g, lists := NewWithT(t), map[string][]byte{}
	for _, kind := range cluster.Kinds() {
		items, err := json.Marshal(objectsOf(v, kind))
		g.Expect(err).NotTo(HaveOccurred())
		resource := cluster.ResourceOf(kind)
		lists[resource.Resource] = fmt.Appendf(nil, `{"apiVersion":%q,"kind":"%sList","items":%s}`, resource.GroupVersion(), kind, items)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(lists[path.Base(r.URL.Path)])
	}))
	t.Cleanup(server.Close)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	g.Expect(os.WriteFile(kubeconfig, nil, 0o600)).To(Succeed())
	argv := append([]string{"kubectl-ipclaim", "--kubeconfig=" + kubeconfig, "--server=" + server.URL}, strings.Fields(line)...)
	return func() {
		streams, _, stdout, stderr := genericiooptions.NewTestIOStreams()
		plugin.Run(t.Context(), argv, streams, func() time.Time { return now })
		g.Expect(stdout.String()).To(ContainSubstring(prints), stderr.String())
	}
}

var works = map[string]work{
	"event":          events,
	"why-refused":    verb("why-refused -A", "Service"),
	"describe-class": verb("describe class public", "198.18.0.1"),
}

// BenchmarkGrowth reports the time of one event, and the plugin's time per claim, at both sizes.
func BenchmarkGrowth(b *testing.B) {
	for name, prepare := range works {
		b.Run(name, func(b *testing.B) {
			m := newModel(b)
			runSmall, smallUnits := prepare(b, m, small)
			runLarge, largeUnits := prepare(b, m, large)
			var atSmall, atLarge time.Duration
			for b.Loop() {
				atSmall, atLarge = atSmall+timeOf(runSmall), atLarge+timeOf(runLarge)
			}
			perSmall, perLarge := float64(atSmall)/float64(b.N*smallUnits), float64(atLarge)/float64(b.N*largeUnits)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(perSmall/1000, "µs-at-1000")
			b.ReportMetric(perLarge/1000, "µs-at-10000")
			b.ReportMetric(perLarge/perSmall, "ratio")
		})
	}
}

func timeOf(run func()) time.Duration {
	start := time.Now()
	run()
	return time.Since(start)
}

// BenchmarkMemory reports the live heap of a view, per claim.
func BenchmarkMemory(b *testing.B) {
	m := newModel(b)
	perClaim := func(claims int) float64 {
		before := memory().HeapAlloc
		defer runtime.KeepAlive(m.populate(b, claims))
		return float64(memory().HeapAlloc-before) / float64(claims)
	}
	for b.Loop() {
		atSmall, atLarge := perClaim(small), perClaim(large)
		b.ReportMetric(atSmall, "B-at-1000")
		b.ReportMetric(atLarge, "B-at-10000")
		b.ReportMetric(atLarge/atSmall, "ratio")
	}
	b.ReportMetric(0, "ns/op")
}

func memory() (stats runtime.MemStats) {
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats
}

// bytesOf gives what a second run allocates.
func bytesOf(run func()) float64 {
	run()
	before := memory().TotalAlloc
	run()
	return float64(memory().TotalAlloc - before)
}

// A scan that builds a list shows in the bytes allocated, which unlike a time do not vary.
func TestWorkAllocatesNoMoreInALargerCluster(t *testing.T) {
	for name, prepare := range works {
		t.Run(name, func(t *testing.T) {
			m := newModel(t)
			perUnit := func(claims int) float64 {
				run, units := prepare(t, m, claims)
				return bytesOf(run) / float64(units)
			}
			NewWithT(t).Expect(perUnit(3000) / perUnit(300)).To(BeNumerically("<", 1.3))
		})
	}
}

func TestACopiedClusterIsAtRest(t *testing.T) {
	m := newModel(t)
	v := m.populate(t, 300)
	NewWithT(t).Expect(objectsOf(v, claimKinds...)).To(HaveEach(WithTransform(func(object view.Object) []plan.Step {
		return rules.Reconcile(v, m.Env, view.KeyOf(object)).Steps
	}, BeEmpty())))
}
