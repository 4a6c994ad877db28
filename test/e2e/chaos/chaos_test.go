package chaos

import (
	"flag"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var (
	soak = flag.Bool("soak", false, "inject every fault at every stage, and kill serve over 100 times")
	seed = flag.Uint64("seed", 1, "decides the tenants' moves and the order of the faults, but not the timing")
)

const tenants = 4

type injection struct {
	fault
	stage
}

// plan kills serve at every stage. The other faults take up to 20 seconds each, so only a soak
// brings each of them to every stage.
func plan(random *rand.Rand, stages []stage, kills int, slow ...fault) (injections []injection) {
	for i, position := range random.Perm(len(stages)) {
		for range kills {
			injections = append(injections, injection{kill, stages[position]})
		}
		for j, fault := range slow {
			if *soak || i == j {
				injections = append(injections, injection{fault, stages[position]})
			}
		}
	}
	random.Shuffle(len(injections), func(i, j int) { injections[i], injections[j] = injections[j], injections[i] })
	return injections
}

func TestNoFaultAtAnyStageLosesOrLeaksAnAddress(t *testing.T) {
	r, kills := start(t), 1
	if *soak {
		kills = 7
	}
	r.endure(plan(r.random, append([]stage{showConsumer, passOn}, commonStages...), kills, pause, cutOff, killMetalLB, restartAPIServer), r.catch)
}

func TestNoFaultLosesOrLeaksAnAddressWithShowingOff(t *testing.T) {
	r, stages := start(t, "--show-ahead=false"), []stage{pinConsumer, rekeyPlaceholder}
	if *soak {
		stages = append([]stage{pinConsumer}, commonStages...)
	}
	r.endure(plan(r.random, stages, 1), r.catch)
}

func TestNoFaultLosesTheAddressOfAConsumerThatIsDeletedWhileMetalLBIsDown(t *testing.T) {
	r, slow := start(t, "--release-timeout=10s"), []fault(nil)
	if *soak {
		slow = []fault{pause, cutOff, restartAPIServer}
	}
	r.endure(plan(r.random, []stage{showPlaceholder}, 1, slow...), r.catchWithMetalLBDown)
}

func (r *run) endure(injections []injection, catch func(stage) *heldWrite) {
	t, injected := r.T, map[string]int{}
	for i, injection := range injections {
		t.Logf("%d/%d: %s while %s", i+1, len(injections), injection.name, injection.stage)
		write := catch(injection.stage)
		injection.inject(r, write)
		write.answer()
		r.settle()
		injected[injection.name]++
	}
	r.expectAtRest()
	for _, tenant := range r.tenants {
		tenant.Clear()
	}
	r.expectAtRest()
	r.Expect(r.Client.List(t.Context(), view.KindService, sandbox.PlaceholderNamespace, fields.Everything())).To(BeEmpty())

	changes, excused, err := r.CheckPromises(t.Context())
	r.Expect(err).NotTo(HaveOccurred())
	r.Expect(handovers(changes)).To(BeNumerically(">=", len(injections)))
	t.Logf("%d handovers and %d changes checked, under %v, and excused:\n%s", handovers(changes), len(changes), injected, excused)
}

type run struct {
	*harness.Case

	random  *rand.Rand
	tenants []*tenant
	trap    atomic.Pointer[trap]
	// metalLBDown lasts until the run next settles.
	metalLBDown bool
}

func start(t *testing.T, serveArgs ...string) *run {
	stack := harness.Start(t, harness.Options{WithoutServe: true, ServeArgs: serveArgs})
	r := &run{Case: stack.Case(t), random: rand.New(rand.NewPCG(*seed, 0))}
	r.EverydayPool(r.Span(1, 99))
	r.MustRun("", "kubectl", "-n", sandbox.PlaceholderNamespace, "create", "serviceaccount", "ipclaim")
	kubeconfig, err := r.KubeconfigFor(t.Context(), sandbox.PlaceholderNamespace, "ipclaim")
	r.Expect(err).NotTo(HaveOccurred())
	startReplica(r.Case, kubeconfig, &r.trap, serveArgs)
	startReplica(r.Case, kubeconfig, &r.trap, serveArgs)
	for i := range tenants {
		r.tenants = append(r.tenants, newTenant(stack.Case(t), r.random, i%2 == 0))
	}
	return r
}

// catch has the tenants work until serve sends a write of the stage.
func (r *run) catch(stage stage) *heldWrite {
	const mostRounds = 40
	armed := &trap{stage, make(chan *heldWrite, 1)}
	r.trap.Store(armed)
	for range mostRounds {
		r.tenants[r.random.IntN(tenants)].toggleSpare()
		for _, tenant := range r.tenants {
			tenant.move()
		}
		r.Eventually(func(g Gomega) {
			if r.trap.Load() != nil {
				r.expectGranted(g)
			}
		}).Should(Succeed())
		if r.trap.Load() == nil {
			return <-armed.caught
		}
	}
	r.T.Fatalf("serve was never seen %s", stage)
	return nil
}

// catchWithMetalLBDown has every consumer deleted, and lets the release timeout pass.
func (r *run) catchWithMetalLBDown(stage stage) (write *heldWrite) {
	for _, tenant := range r.tenants {
		tenant.useAll()
	}
	r.settle()
	armed := &trap{stage, make(chan *heldWrite, 1)}
	r.trap.Store(armed)
	r.KillMetalLB()
	r.metalLBDown = true
	for _, tenant := range r.tenants {
		tenant.deleteUsers()
	}
	r.Eventually(armed.caught).Should(Receive(&write))
	return write
}

// bringMetalLBBack waits until every deleted consumer has been let go without it.
func (r *run) bringMetalLBBack() {
	r.Eventually(func() []view.Object {
		services, err := r.Client.List(r.T.Context(), view.KindService, "", fields.Everything())
		r.Expect(err).NotTo(HaveOccurred())
		return slices.DeleteFunc(services, func(service view.Object) bool { return !view.Terminating(service) })
	}).Should(BeEmpty())
	r.tell((*promises.Checker).MetalLBRestarted)
	r.Expect(r.MetalLB.Start()).To(Succeed())
	r.Eventually(r.expectGranted).Should(Succeed())
	awaitMetalLB(r.Case)
	r.metalLBDown = false
}

// moveSome has tenants change their minds while something is broken.
func (r *run) moveSome() {
	for _, tenant := range r.tenants {
		if r.random.IntN(2) == 0 {
			tenant.move()
		}
	}
}

func (r *run) expectGranted(g Gomega) {
	v := view.New(view.Settings{PlaceholderNamespace: sandbox.PlaceholderNamespace})
	for _, kind := range []view.Kind{view.KindService, view.KindAddress, view.KindClaim} {
		objects, err := r.Client.List(r.T.Context(), kind, "", fields.Everything())
		g.Expect(err).NotTo(HaveOccurred())
		for _, object := range objects {
			v.Put(object)
		}
	}
	for _, tenant := range r.tenants {
		tenant.expectGranted(g, v)
	}
}

// settle also ends whatever the last fault has excused in the checker's eyes.
func (r *run) settle() {
	if r.metalLBDown {
		r.bringMetalLBBack()
	}
	r.Eventually(r.expectGranted).Should(Succeed())
	r.Expect(r.Tell(r.T.Context(), (*promises.Checker).Settled)).To(Succeed())
}

// expectAtRest gives the statuses, which come last, time to follow.
func (r *run) expectAtRest() {
	r.Eventually(func() error { return r.CheckAtRest(r.T.Context()) }).Should(Succeed())
}

// handovers counts the times that a Service let go of an address that another had taken over.
func handovers(changes []promises.Change) (count int) {
	v := view.New(view.Settings{})
	for _, change := range changes {
		if v.Delete(view.KeyOf(change.Object())); change.After != nil {
			v.Put(change.After)
		}
		if before, ok := change.Before.(*corev1.Service); ok {
			for _, ip := range metallb.Shown(before) {
				if left := v.ServicesShowing(ip); len(left) == 1 && left[0].UID != before.UID {
					count++
				}
			}
		}
	}
	return count
}
