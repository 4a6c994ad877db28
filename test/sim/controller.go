package sim

import (
	"maps"
	"slices"
	"time"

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

// controller is one term of serve. It queues what package run would, and no more, so that a
// missed wake-up shows.
type controller struct {
	view    *view.View
	store   *store
	started time.Time
	planner rules.Planner
	unseen  map[view.Kind][]promises.Change
	// queue may have a key that a worker has, and that key then waits for the worker.
	queue    []view.Key
	workers  []*worker
	timers   map[view.Key]time.Time
	waiters  map[view.Key]bool
	holdOffs schedule.HoldOffs
	failures map[view.Key]int
	findings map[view.Key][]finding.Finding
}

func startController(s *store, settings view.Settings) *controller {
	c := &controller{
		view: view.New(settings), unseen: map[view.Kind][]promises.Change{}, timers: map[view.Key]time.Time{}, waiters: map[view.Key]bool{},
		store: s, started: s.now, holdOffs: schedule.HoldOffs{}, failures: map[view.Key]int{}, findings: map[view.Key][]finding.Finding{},
	}
	for _, object := range s.objects {
		c.view.Put(trimmed(object))
	}
	c.enqueue(rules.Impact{Everything: true})
	return c
}

func (c *controller) watch(change promises.Change) {
	kind := view.KeyOf(change.Object()).Kind
	c.unseen[kind] = append(c.unseen[kind], change)
}

func (c *controller) see(kind view.Kind) {
	change := c.unseen[kind][0]
	c.unseen[kind] = c.unseen[kind][1:]
	c.set(view.KeyOf(change.Object()), change.After)
}

// relist jumps to the present, as after a broken watch, and so misses every state in between.
func (c *controller) relist(kind view.Kind) {
	var keys []view.Key
	for _, change := range c.unseen[kind] {
		keys = enqueue(keys, view.KeyOf(change.Object()))
	}
	c.unseen[kind] = nil
	for _, key := range keys {
		if old, live := c.view.Get(key), c.store.objects[key]; old != live && (old == nil || live == nil || old.GetResourceVersion() != live.GetResourceVersion()) {
			c.set(key, c.store.objects[key])
		}
	}
}

func (c *controller) set(key view.Key, object view.Object) {
	old := c.view.Get(key)
	if object == nil || (old != nil && old.GetUID() != object.GetUID()) {
		c.view.Delete(key)
		delete(c.holdOffs, key)
	}
	if object != nil {
		object = trimmed(object)
		c.view.Put(object)
	}
	if key.Kind == view.KindService {
		delete(c.holdOffs, key)
	}
	c.view.Witness(old, object, c.store.now, plan.DefaultReleaseTimeout)
	c.enqueue(rules.Affected(c.view, old, object))
}

func trimmed(object view.Object) view.Object {
	object = clone(object)
	view.Trim(object)
	return object
}

func (c *controller) enqueue(impact rules.Impact) {
	keys := impact.Keys
	if impact.Room {
		keys = slices.AppendSeq(keys, maps.Keys(c.waiters))
	}
	if impact.Everything {
		for _, kind := range rules.PlannedKinds() {
			keys = slices.AppendSeq(keys, c.view.Keys(kind))
		}
	}
	slices.SortFunc(keys, view.Key.Compare)
	for _, key := range keys {
		c.queue = enqueue(c.queue, key)
	}
}

// ready lists the queued keys that no worker has.
func (c *controller) ready() []view.Key {
	if len(c.workers) == 0 {
		return c.queue
	}
	return slices.DeleteFunc(slices.Clone(c.queue), func(key view.Key) bool {
		return slices.ContainsFunc(c.workers, func(w *worker) bool { return w.subject == key })
	})
}

// wakeAt keeps only the earliest time for a key, as a delaying queue does.
func (c *controller) wakeAt(key view.Key, at time.Time) {
	if earlier, set := c.timers[key]; !at.IsZero() && (!set || at.Before(earlier)) {
		c.timers[key] = at
	}
}

func (c *controller) fireTimers(now time.Time) {
	var due []view.Key
	for key, at := range c.timers {
		if !at.After(now) {
			due = append(due, key)
			delete(c.timers, key)
		}
	}
	c.enqueue(rules.Impact{Keys: due})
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
