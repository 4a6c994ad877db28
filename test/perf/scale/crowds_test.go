package scale

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// mostGrowth is what ten times a crowd may cost.
const mostGrowth = 15

// crowd is many objects that all depend on one thing, or that one thing depends on.
type crowd struct {
	// start gives a cluster without the crowd.
	start func(c *rt.Cluster, size int)
	// member gives the objects of one of the crowd.
	member func(number int) []view.Object
	// prints is what why-refused has to say of it.
	prints string
}

func numbered(number int) string { return fmt.Sprint("member-", number) }

func waitingClaim(number int) []view.Object { return []view.Object{rt.Claim(numbered(number))} }

func ownPool(number int) view.Object {
	return rt.Pool(numbered(number), rt.Ranges(ipOf(number).String()+"/32"))
}

var crowds = map[string]crowd{
	"claims on a full pool": {
		func(c *rt.Cluster, _ int) { c.WithPublic(rt.Ranges(rt.First + "/32")).Add(rt.Claim("web")) },
		waitingClaim, "PoolExhausted",
	},
	"claims at a namespace's limit": {
		func(c *rt.Cluster, _ int) {
			c.WithBound().Edit(rt.ClassKey(rt.Public), rt.Annotated(v1alpha1.MaxPerNamespaceAnnotation, "1"))
		},
		waitingClaim, "NamespaceLimitReached",
	},
	"Services on one claim": {
		func(c *rt.Cluster, _ int) { c.WithAttached() },
		func(number int) []view.Object { return []view.Object{rt.Service(numbered(number), rt.Using("web"))} }, "AssociationRejected",
	},
	"Services that ask for one address": {
		func(c *rt.Cluster, _ int) { c.WithBound() },
		func(number int) []view.Object {
			return []view.Object{rt.Service(numbered(number), rt.Pinned(rt.First))}
		}, rt.First,
	},
	"Services that show one address": {
		func(c *rt.Cluster, _ int) { c.WithAttached(rt.Keyed("shared")) },
		func(number int) []view.Object {
			return []view.Object{rt.Service(numbered(number), rt.Pinned(rt.First), rt.Keyed("shared"), rt.Port(int32(1000+number)), rt.Showing(rt.First))}
		}, "objects examined",
	},
	"ranges": {
		func(c *rt.Cluster, size int) {
			ranges := make([]string, size)
			for i := range ranges {
				ranges[i] = ipOf(2*i).String() + "/32"
			}
			c.WithPublic(rt.Ranges(ranges...))
		},
		func(number int) []view.Object {
			return []view.Object{rt.Address(ipOf(2*number).String(), rt.ClaimRef("blog/"+numbered(number), "")), rt.Claim(numbered(number))}
		}, "PoolExhausted",
	},
	"pools": {
		func(c *rt.Cluster, _ int) { c.WithBound().Add(rt.Service("refused")) },
		func(number int) []view.Object {
			ip := ipOf(number).String()
			return []view.Object{ownPool(number), rt.Service(numbered(number), rt.Pinned(ip), rt.Showing(ip))}
		}, "NoPoolAvailable",
	},
	"classes": {
		func(c *rt.Cluster, _ int) { c.WithBound() },
		func(number int) []view.Object {
			return []view.Object{
				ownPool(number), rt.Class(numbered(number)),
				rt.Claim(numbered(number), rt.OfClass(numbered(number))), rt.Claim("no-"+numbered(number), rt.OfClass("missing")),
			}
		}, "ClassNotFound",
	},
}

// gather gives a cluster with the crowd in it, after serve has written each status.
func (c crowd) gather(t testing.TB, size int) (*view.View, plan.Env) {
	cluster := rt.New(t)
	c.start(cluster, size)
	v, env := cluster.Settle().View.Clone(), cluster.Env
	for number := range size {
		for _, object := range c.stored(number, env.Now) {
			v.Put(object)
		}
	}
	for range 2 {
		for _, p := range planAll(v, env) {
			for _, step := range p.Steps {
				if kind := step.Key().Kind; kind != view.KindService && step.Before != nil && step.After != nil {
					v.Put(step.After)
				}
			}
		}
	}
	return v, env
}

func (c crowd) stored(number int, now time.Time) []view.Object {
	objects := c.member(number)
	for _, object := range objects {
		object.SetUID(uuid.NewUUID())
		object.SetResourceVersion("1")
		object.SetCreationTimestamp(metav1.NewTime(now.Add(time.Duration(number)*time.Second - 12*time.Hour)))
	}
	return objects
}

func planAll(v *view.View, env plan.Env) (plans []plan.Plan) {
	var planner rules.Planner
	for _, kind := range rules.PlannedKinds() {
		for key := range v.Keys(kind) {
			plans = append(plans, planner.Reconcile(v, env, key))
		}
	}
	return plans
}

// crowdWorks are the things whose cost may grow with a crowd, and no faster.
var crowdWorks = map[string]func(t testing.TB, c crowd, size int) func(){
	"why-refused": func(t testing.TB, c crowd, size int) func() {
		v, env := c.gather(t, size)
		return command(t, v, env.Now, "why-refused -A", c.prints)
	},
	"describe-class": func(t testing.TB, c crowd, size int) func() {
		v, env := c.gather(t, size)
		return command(t, v, env.Now, "describe class "+rt.Public, rt.Public)
	},
	"serve-starts": func(t testing.TB, c crowd, size int) func() {
		v, env := c.gather(t, size)
		return func() {
			planAll(v, env)
		}
	},
	"one-leaves": func(t testing.TB, c crowd, size int) func() {
		v, env := c.gather(t, size)
		return func() {
			for _, member := range c.member(0) {
				object := v.Get(view.KeyOf(member))
				v.Delete(view.KeyOf(object))
				impact, planner := rules.Affected(v, object, nil), &rules.Planner{}
				if impact.Everything || impact.Room {
					planAll(v, env)
				}
				for _, key := range impact.Keys {
					planner.Reconcile(v, env, key)
				}
				v.Put(object)
			}
		}
	},
}

func eachCrowdWork(visit func(name string, prepare func(t testing.TB, size int) func())) {
	for _, crowdName := range slices.Sorted(maps.Keys(crowds)) {
		for _, workName := range slices.Sorted(maps.Keys(crowdWorks)) {
			visit(crowdName+"/"+workName, func(t testing.TB, size int) func() { return crowdWorks[workName](t, crowds[crowdName], size) })
		}
	}
}

func TestTenTimesACrowdAllocatesAboutTenTimesAsMuch(t *testing.T) {
	eachCrowdWork(func(name string, prepare func(testing.TB, int) func()) {
		t.Run(name, func(t *testing.T) {
			NewWithT(t).Expect(bytesOf(prepare(t, 1000)) / bytesOf(prepare(t, 100))).To(BeNumerically("<=", mostGrowth))
		})
	})
}

// BenchmarkCrowds reports how many times longer 2,000 take than 200.
func BenchmarkCrowds(b *testing.B) {
	eachCrowdWork(func(name string, prepare func(testing.TB, int) func()) {
		b.Run(name, func(b *testing.B) {
			runSmall, runLarge := prepare(b, 200), prepare(b, 2000)
			var atSmall, atLarge time.Duration
			for b.Loop() {
				// Ten small runs make as much garbage as one large one, and so pay for their own.
				for range 10 {
					atSmall += timeOf(runSmall) / 10
				}
				atLarge += timeOf(runLarge)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(atLarge.Seconds()*1000/float64(b.N), "ms-at-2000")
			b.ReportMetric(float64(atLarge)/float64(atSmall), "ratio")
		})
	})
}
