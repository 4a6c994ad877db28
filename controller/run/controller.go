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

const workers = 48

// controller is one term of work. It starts from fresh lists and keeps nothing afterwards.
type controller struct {
	*process

	roles       roles
	stillLeader func() bool
	queue       workqueue.TypedDelayingInterface[view.Key]
	events      *recorder

	// mu covers all below, and the scheduler's jobs. Plans are made under it, so two cannot propose one address.
	mu        sync.Mutex
	view      *view.View
	scheduler *schedule.Scheduler
	planner   rules.Planner
	startedAt time.Time
	// changed is closed and replaced whenever the view changes.
	changed chan struct{}
}

func newController(p *process, allowed roles, stillLeader func() bool) *controller {
	const name = "objects"
	fair := schedule.NewFairQueue(workqueue.TypedQueueConfig[view.Key]{Name: name, MetricsProvider: p.metrics.queues})
	c := &controller{
		process: p, roles: allowed, stillLeader: stillLeader,
		queue:   workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[view.Key]{Name: name, MetricsProvider: p.metrics.queues, Queue: fair}),
		events:  newRecorder(p, stillLeader),
		view:    view.New(p.Settings),
		changed: make(chan struct{}),
	}
	c.scheduler = schedule.New(schedule.Options{
		View: c.view, Queue: fair, AddAfter: c.queue.AddAfter, Now: time.Now, Plan: c.plan, ReleaseTimeout: p.ReleaseTimeout, OnChange: p.metrics.observe,
	})
	return c
}

func (c *controller) run(ctx context.Context) {
	var watching, working sync.WaitGroup
	defer watching.Wait()
	defer c.events.stop()
	defer working.Wait()
	defer c.queue.ShutDown()

	needed, optional := c.markKinds()
	for _, kind := range slices.Concat(needed, optional) {
		watching.Go(func() { c.watch(ctx, kind) })
	}
	c.events.start(ctx)
	for _, kind := range needed {
		if !c.await(ctx, func() bool { return c.scheduler.Listed(kind) }) {
			return
		}
	}
	c.mu.Lock()
	c.startedAt = time.Now()
	// Objects that were warned about and have gone are planned too, so that they are forgotten.
	c.scheduler.Start(slices.Collect(maps.Keys(c.events.warned))...)
	c.mu.Unlock()

	defer c.metrics.expose(c)()
	c.Log.Info("serving", "core", c.roles.core, "driver", c.roles.driver, "provisioner", c.Provisioner)
	if c.roles.driver && !c.roles.showAhead {
		c.Log.Info("every attach waits for MetalLB", "reason", c.whyNoShow())
	}
	for range workers {
		working.Go(func() {
			for c.work(ctx) {
			}
		})
	}
	c.watchdog.run(ctx, func() bool { return c.queue.Len() > 0 }, &c.mu)
}

// plan needs mu.
func (c *controller) plan(key view.Key) plan.Plan {
	now := time.Now()
	p := c.planner.Reconcile(c.view, plan.Env{
		Now: now, Random: rand.Text, Core: c.roles.core, Driver: c.roles.driver, ShowAhead: c.roles.showAhead, ReleaseTimeout: c.ReleaseTimeout,
		WatchingSince: plan.Latest(c.startedAt, c.roleCheck.connectedSince(now)),
	}, key)
	if !c.roles.classStatus {
		p.Steps = slices.DeleteFunc(p.Steps, func(step plan.Step) bool { return step.Status && step.Key().Kind == view.KindClass })
	}
	return p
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
