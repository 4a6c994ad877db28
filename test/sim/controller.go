package sim

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"k8s.io/client-go/util/workqueue"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

var watchedKinds = []view.Kind{
	view.KindClass, view.KindClaim, view.KindAddress, view.KindService, view.KindPool, view.KindL2Advertisement, view.KindNamespace,
}

// controller is one term of serve: the scheduler that ships, with stand-ins for the watches, timers and workers around it.
type controller struct {
	view      *view.View
	store     *store
	started   time.Time
	planner   rules.Planner
	scheduler *schedule.Scheduler
	queue     *schedule.FairQueue
	unseen    map[view.Kind][]notification
	timers    map[view.Key]time.Time
	// taken has the keys that have left the queue, and whose workers have not planned them yet.
	taken    []view.Key
	workers  []*worker
	findings map[view.Key][]finding.Finding
}

func (w *world) startController() {
	c := &controller{
		view: view.New(w.settings), store: w.store, started: w.store.now, queue: schedule.NewFairQueue(workqueue.TypedQueueConfig[view.Key]{}),
		unseen: map[view.Kind][]notification{}, timers: map[view.Key]time.Time{}, findings: map[view.Key][]finding.Finding{},
	}
	c.scheduler = schedule.New(schedule.Options{
		View: c.view, Queue: c.queue, AddAfter: c.addAfter, ReleaseTimeout: plan.DefaultReleaseTimeout,
		Now:  func() time.Time { return w.store.now },
		Plan: w.plan,
	})
	for _, kind := range watchedKinds {
		c.relist(kind)
	}
	c.scheduler.Start()
	w.controller = c
}

func (w *world) plan(key view.Key) plan.Plan {
	p := w.Planner(w.controller.view, w.env(), key)
	for _, step := range p.Steps {
		if w.Trace != nil && !step.Status {
			w.tracef("  (plans to %s: %s)", step.Action, step.Key().Name)
		}
	}
	return p
}

// notification is a change on its way through a watch. The object is nil after a deletion.
type notification struct {
	key     view.Key
	object  view.Object
	version string
}

func (c *controller) watch(change promises.Change) {
	key := view.KeyOf(change.Object())
	c.unseen[key.Kind] = append(c.unseen[key.Kind], notification{key, change.After, strconv.Itoa(c.store.version)})
}

func (c *controller) see(kind view.Kind) {
	next := c.unseen[kind][0]
	if c.unseen[kind] = c.unseen[kind][1:]; next.object != nil {
		next.object = clone(next.object)
	}
	c.scheduler.Update(next.key, next.object, next.version)
}

// relist jumps to the present, as after a broken watch, and so misses every state in between.
func (c *controller) relist(kind view.Kind) {
	var objects []view.Object
	for _, key := range c.store.keys() {
		if key.Kind == kind {
			objects = append(objects, clone(c.store.objects[key]))
		}
	}
	c.unseen[kind] = nil
	c.scheduler.Replace(kind, objects, strconv.Itoa(c.store.version))
}

// nextKey lets some workers take a key, and gives that of the one that gets the view's lock first.
func (c *controller) nextKey(random *rand.Rand) view.Key {
	for c.queue.Len() > 0 && (len(c.taken) == 0 || random.IntN(8) > 0) {
		key, _ := c.queue.Get()
		c.taken = append(c.taken, key)
	}
	return takeAny(random, &c.taken)
}

// addAfter keeps only the earliest time for a key, as client-go's delaying queue does.
func (c *controller) addAfter(key view.Key, delay time.Duration) {
	at := c.store.now.Add(delay)
	if earlier, set := c.timers[key]; delay <= 0 {
		c.queue.Add(key)
	} else if !set || at.Before(earlier) {
		c.timers[key] = at
	}
}

func (c *controller) nextTimer(latest time.Time) time.Time {
	for _, at := range c.timers {
		if at.Before(latest) {
			latest = at
		}
	}
	return latest
}

func (c *controller) fireTimers() {
	var due []view.Key
	for key, at := range c.timers {
		if !at.After(c.store.now) {
			due = append(due, key)
		}
	}
	slices.SortFunc(due, view.Key.Compare)
	for _, key := range due {
		delete(c.timers, key)
		c.queue.Add(key)
	}
}

func (c *controller) warnings() promises.Warnings {
	warnings := promises.Warnings{}
	for key, findings := range c.findings {
		warnings[key] = reasonsOf(findings)
	}
	return warnings
}

func reasonsOf(findings []finding.Finding) (reasons []string) {
	for _, f := range findings {
		if f.Noteworthy() {
			reasons = append(reasons, string(f.Reason))
		}
	}
	return reasons
}
