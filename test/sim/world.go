// Package sim runs the real rules and scheduler against an in-memory cluster and a model of MetalLB, on a
// virtual clock, and checks the promises after every write. A history and its schedule decide
// everything, so any failure can be replayed and shrunk.
package sim

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"io"
	"math/rand/v2"
	"net/netip"
	"strings"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

const (
	// settleTime lets first retries happen, and stays short of the release timeout.
	settleTime = 20 * time.Second
	// restTime is longer than every timeout and back-off in the rules.
	restTime = 30 * time.Minute
)

var abbreviations = strings.NewReplacer("ipclaim-aaaaaaaaaaaaaaaaaaaaaaa", "*", "AAAAAAAAAAAAAAAAAAAAAAA", "")

// Planner has the signature of rules.Reconcile, so that a test can put a faulty one in its place.
type Planner func(*view.View, plan.Env, view.Key) plan.Plan

// Options say how a history is run.
type Options struct {
	// Planner is rules.Reconcile if it is nil.
	Planner Planner
	// Trace, if set, gets a line for each move and write.
	Trace io.Writer
	// Excused, if set, counts what the checker lets pass.
	Excused promises.Tally
}

// world is one run of one history.
type world struct {
	Options

	settings view.Settings
	// showAhead is serve's flag.
	showAhead bool
	// mutating says that the wait and keep policies are in force.
	mutating bool
	store    *store
	checker  *promises.Checker
	// controller and balancer are nil while they are down.
	controller *controller
	balancer   *balancer
	faults

	random    *rand.Rand
	pace      map[actor]int
	keys      int
	writes    int
	violation *promises.Violation
	// returned has the addresses whose record has gone at some time, and with it our note of its consumer.
	returned map[netip.Addr]bool
	// backup is what the last restore was made from.
	backup []view.Object
}

// Run plays a history, mends every fault, lets the cluster come to rest, and gives the first
// broken promise, or nil.
func Run(history History, options Options) *promises.Violation {
	return play(history, options).violation
}

func play(history History, options Options) *world {
	w := newWorld(history.Schedule, options)
	for _, move := range history.Moves {
		// Each move has its own random numbers, so that taking one out leaves the others' much as they were.
		digest := fnv.New64a()
		fmt.Fprint(digest, move.Words)
		w.random = rand.New(rand.NewPCG(history.Schedule, digest.Sum64()))
		if w.random.IntN(3) == 0 {
			w.drawPace()
		}
		w.tracef("> %s", move)
		w.make(move)
		if w.violation != nil {
			return w
		}
	}
	w.comeToRest()
	return w
}

func newWorld(schedule uint64, options Options) *world {
	w := &world{
		Options:   options,
		returned:  map[netip.Addr]bool{},
		showAhead: schedule%4 != 3,
		settings:  view.Settings{MetalLBNamespace: "metallb-system", PlaceholderNamespace: "holds", Provisioner: v1alpha1.Provisioner},
		random:    rand.New(rand.NewPCG(schedule, 0)),
	}
	if w.Planner == nil {
		w.Planner = func(v *view.View, env plan.Env, key view.Key) plan.Plan {
			return w.controller.planner.Reconcile(v, env, key)
		}
	}
	if w.Excused == nil {
		w.Excused = promises.Tally{}
	}
	w.drawPace()
	w.store = newStore(w.observe)
	w.emptyCluster()
	w.installClass()
	w.startAll()
	return w
}

// emptyCluster leaves only what a cluster has before ipclaim comes.
func (w *world) emptyCluster() {
	clear(w.store.objects)
	w.checker, w.controller, w.balancer, w.faults = promises.New(w.settings, plan.DefaultReleaseTimeout, w.Excused), nil, nil, faults{}
	w.checker.ShowingIsOff(!w.showAhead)
	w.installPlatform()
}

func (w *world) observe(change promises.Change) {
	if w.Trace != nil {
		w.tracef("    %s", abbreviations.Replace(change.String()))
	}
	if change.Writer == promises.Controller {
		w.writes++
	}
	if address, ok := change.Before.(*v1alpha1.IPAddress); ok && change.After == nil {
		w.returned[address.IP()] = true
	}
	if w.controller != nil {
		w.controller.watch(change)
	}
	if w.balancer != nil {
		w.balancer.watch(change)
	}
	w.fail(w.checker.Observe(asIfManaged(change)))
}

func (w *world) fail(violation *promises.Violation) {
	w.violation = cmp.Or(w.violation, violation)
}

func (w *world) tracef(format string, args ...any) {
	if w.Trace != nil && w.violation == nil {
		fmt.Fprintf(w.Trace, "%s %s\n", w.store.now.Format("04:05.00"), fmt.Sprintf(format, args...))
	}
}

func (w *world) env() plan.Env {
	return plan.Env{
		Now: w.store.now, Random: w.uniqueText, Core: true, Driver: true, ShowAhead: w.showAhead, ReleaseTimeout: plan.DefaultReleaseTimeout,
		WatchingSince: w.controller.started,
	}
}

// uniqueText counts in letters, which keeps keys apart and a trace readable.
func (w *world) uniqueText() string {
	w.keys++
	text := []byte("AAAAAAAAAAAAAAAAAAAAAAAAAA")
	for i, n := len(text)-1, w.keys; n > 0; i, n = i-1, n/26 {
		text[i] += byte(n % 26)
	}
	return string(text)
}

func (w *world) settle() {
	w.runFor(settleTime)
	if !w.healthy() {
		return
	}
	w.tellOfDeletedServices()
	w.fail(w.checker.Settled())
	// These causes outlast the rest.
	w.tellOfDeletedServices()
	w.checker.ShowingIsOff(!w.showAhead || w.showsRefused)
}

func (w *world) tellOfDeletedServices() {
	for key, entry := range w.balancer.entries {
		// A placeholder that MetalLB did not see go is our own fault.
		if w.store.objects[key] == nil && key.Namespace != w.settings.PlaceholderNamespace {
			w.checker.KeepsForADeletedService(entry.ips)
		}
	}
}

func (w *world) comeToRest() {
	w.tracef("> (left alone)")
	// A fault that was armed earlier can strike meanwhile, and a new leader starts its waits anew.
	for armed := -1; armed != len(w.injected); {
		armed = len(w.injected)
		w.mend()
		w.runFor(restTime)
	}
	if w.hasStaleAllocation() {
		w.tracef("> (MetalLB has a stale allocation, which only a restart clears)")
		w.Excused.Count(promises.StaleAllocation, promises.Converges)
		w.restartBalancer()
		w.runFor(restTime)
	}
	if w.violation != nil {
		return
	}
	w.fail(w.checker.AtRest(w.controller.warnings()))

	for _, key := range w.store.keys() {
		if plan := w.Planner(w.controller.view, w.env(), key); len(plan.Steps) > 0 {
			w.fail(promises.Broken(promises.Converges, "nothing woke %s to %s", key, plan.Steps[0].Action))
		}
	}
	w.tracef("> (serve is restarted)")
	writes := w.writes
	w.startController()
	if w.runFor(restTime); w.writes > writes {
		w.fail(promises.Broken(promises.Quiet, "it made %d more writes", w.writes-writes))
	}
}
