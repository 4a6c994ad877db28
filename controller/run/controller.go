package run

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/util/workqueue"

	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	workers          = 48
	workersPerTenant = 12
	firstRequeue     = 5 * time.Millisecond
	longestRequeue   = 10 * time.Second
)

// controller is one term of work. It starts from fresh lists and keeps nothing afterwards.
type controller struct {
	*process

	permit      permit
	stillLeader func() bool
	queue       workqueue.TypedRateLimitingInterface[view.Key]
	lanes       *lanes
	events      *recorder

	// mu covers all below. Plans are made under it, so two cannot propose one address.
	mu   sync.Mutex
	view *view.View
	// changed is closed and replaced whenever the view changes.
	changed chan struct{}
	// versions has the last resourceVersion seen of each kind that has been listed.
	versions map[view.Kind]string
	started  bool
	waiters  map[view.Key]bool
	holdOffs schedule.HoldOffs
	// refusedStatuses has the objects whose status could not be written.
	refusedStatuses map[view.Key]view.Rejection
	planner         rules.Planner
	startedAt       time.Time
	rush            rush
}

func newController(p *process, permit permit, stillLeader func() bool) *controller {
	const name = "objects"
	lanes := newLanes(workersPerTenant)
	ordered := workqueue.NewTypedWithConfig(workqueue.TypedQueueConfig[view.Key]{Name: name, MetricsProvider: p.metrics.queues, Queue: lanes})
	delaying := workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[view.Key]{Name: name, MetricsProvider: p.metrics.queues, Queue: ordered})
	return &controller{
		process: p, permit: permit, stillLeader: stillLeader, lanes: lanes,
		queue: workqueue.NewTypedRateLimitingQueueWithConfig(
			workqueue.NewTypedItemExponentialFailureRateLimiter[view.Key](firstRequeue, longestRequeue),
			workqueue.TypedRateLimitingQueueConfig[view.Key]{DelayingQueue: delaying}),
		events:   newRecorder(p, stillLeader),
		view:     view.New(p.Settings),
		changed:  make(chan struct{}),
		versions: map[view.Kind]string{},
		waiters:  map[view.Key]bool{},
		holdOffs: schedule.HoldOffs{},

		refusedStatuses: map[view.Key]view.Rejection{},
	}
}

func (c *controller) run(ctx context.Context) {
	var watching, working sync.WaitGroup
	defer watching.Wait()
	defer c.events.stop()
	defer working.Wait()
	defer c.queue.ShutDown()

	kinds := slices.DeleteFunc(watchedKinds(c.permit), func(kind view.Kind) bool {
		if c.permit.lacks(kind) {
			c.view.MarkUnserved(kind)
		}
		return c.permit.lacks(kind)
	})
	for _, kind := range kinds {
		watching.Go(func() { c.watch(ctx, kind) })
	}
	// No other work waits for these, so that a missing right costs only the policy.
	for _, kind := range c.policyKinds() {
		c.mu.Lock()
		c.view.MarkUnreadable(kind, "it has not been listed yet")
		c.mu.Unlock()
		watching.Go(func() { c.watch(ctx, kind) })
	}
	c.events.start(ctx)
	if !c.await(ctx, func() bool { return !slices.ContainsFunc(kinds, c.unlisted) }) {
		return
	}
	c.mu.Lock()
	c.started, c.startedAt = true, time.Now()
	// Objects that were warned about and have gone are planned too, so that they are forgotten.
	c.enqueue(rules.Impact{Everything: true, Keys: slices.Collect(maps.Keys(c.events.standing))})
	c.mu.Unlock()

	defer c.metrics.expose(c)()
	c.Log.Info("serving", "core", c.permit.core, "driver", c.permit.driver, "provisioner", c.Provisioner)
	for range workers {
		working.Go(func() {
			for c.work(ctx) {
			}
		})
	}
	c.pulse.run(ctx, c.lanes, &c.mu)
}

func (c *controller) work(ctx context.Context) bool {
	key, shutDown := c.queue.Get()
	if shutDown {
		return false
	}
	defer c.queue.Done(key)
	defer c.lanes.finish(key)
	c.pulse.beat(key.String())
	defer c.pulse.end(key.String())
	if ctx.Err() == nil && !c.putOff(key) {
		c.reconcile(ctx, key)
	}
	return ctx.Err() == nil
}

// putOff queues a key for later if it can wait and attaches are being rushed.
func (c *controller) putOff(key view.Key) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	left := c.rush.until(now).Sub(now)
	if left <= 0 || !rules.CanWait(c.view, key) {
		return false
	}
	c.place(key, false)
	c.queue.AddAfter(key, left)
	return true
}

func (c *controller) reconcile(ctx context.Context, key view.Key) {
	subject, plan, heldOff := c.plan(key)
	c.events.report(key, subject, plan.Findings)
	outcome := c.apply(ctx, key, plan.Steps)

	c.mu.Lock()
	defer c.mu.Unlock()
	c.view.Propose(key, nil)
	if !heldOff && c.holdOffs.Note(c.view, key, outcome.rejection, time.Now()) {
		c.enqueue(rules.Affected(c.view, c.view.Get(key), c.view.Get(key)))
	}
	if outcome.refusedStatus == (view.Rejection{}) {
		delete(c.refusedStatuses, key)
	} else {
		c.refusedStatuses[key] = schedule.Repeated(c.refusedStatuses[key], outcome.refusedStatus, time.Now())
	}
	if outcome.failed {
		c.place(key, false)
		c.queue.AddRateLimited(key)
	} else {
		c.queue.Forget(key)
	}
	if len(plan.Proposes) > 0 && (outcome.failed || outcome.rejection != view.Rejection{}) {
		// What was proposed is free again. Waking its waiters at once would skip their own back-off.
		for waiter := range c.waiters {
			if waiter != key {
				c.place(waiter, false)
				c.queue.AddRateLimited(waiter)
			}
		}
	}
	for _, at := range []time.Time{plan.RetryAt, c.holdOffs.Until(key)} {
		if !at.IsZero() {
			c.place(key, false)
			c.queue.AddAfter(key, time.Until(at))
		}
	}
}

// plan runs the rules. While a rejected write is held off, only statuses are left in the plan.
func (c *controller) plan(key view.Key) (subject view.Object, p plan.Plan, heldOff bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	env := plan.Env{
		Now: time.Now(), Random: rand.Text, Core: c.permit.core, Driver: c.permit.driver, ReleaseTimeout: c.ReleaseTimeout,
		WatchingSince: slices.MaxFunc([]time.Time{c.startedAt, c.gate.contact.since(time.Now())}, time.Time.Compare),
	}
	subject, p = c.view.Get(key), c.planner.Reconcile(c.view, env, key)
	var steps []plan.Step
	for _, step := range p.Steps {
		switch {
		case step.Status && step.Key().Kind == view.KindClass && !c.permit.classStatus:
		case !step.Status && env.Now.Before(c.holdOffs.Until(key)):
			heldOff, p.Proposes = true, nil
		default:
			steps = append(steps, step)
		}
	}
	if p.Steps = steps; len(steps) > 0 {
		p.Findings = append(p.Findings, plan.RefusedWrite(c.refusedStatuses[key])...)
	}
	c.view.Propose(key, p.Proposes)
	if delete(c.waiters, key); p.WaitsForRoom {
		c.waiters[key] = true
	}
	return subject, p, heldOff
}

// place needs mu. It goes before any queueing, since a key alone may not tell its tenant.
func (c *controller) place(key view.Key, urgent bool) {
	c.lanes.assign(key, rules.Tenant(c.view, key), urgent)
}

// enqueue needs mu.
func (c *controller) enqueue(impact rules.Impact) {
	if !c.started {
		return
	}
	add := func(key view.Key, urgent bool) {
		c.place(key, urgent)
		c.queue.Add(key)
	}
	for _, key := range impact.Keys {
		add(key, impact.Handover)
	}
	if impact.Room {
		for key := range c.waiters {
			add(key, false)
		}
	}
	if impact.Everything {
		for _, kind := range rules.PlannedKinds() {
			for key := range c.view.Keys(kind) {
				add(key, false)
			}
		}
	}
}

// await waits until a condition holds under mu, and reports false if the context ends first.
func (c *controller) await(ctx context.Context, condition func() bool) bool {
	for {
		c.mu.Lock()
		holds, changed := condition(), c.changed
		c.mu.Unlock()
		if holds {
			return true
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return false
		}
	}
}
