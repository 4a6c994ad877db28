package sim

import (
	"cmp"
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

const (
	turnTime = time.Millisecond
	// mostTurns is far more than any cluster here needs to fall idle.
	mostTurns = 10_000
)

// actor is something that takes turns. The watch of each kind is one too, under the kind's name.
type actor string

const (
	planner       actor = "planner"
	writer        actor = "writer"
	balancerWatch actor = "MetalLB's watch"
	balancerWork  actor = "MetalLB's worker"
	collector     actor = "garbage collector"
)

// drawPace makes some actors far slower than others, since even speeds hide most races.
func (w *world) drawPace() {
	w.pace = map[actor]int{}
	actors := []actor{planner, writer, balancerWatch, balancerWork, collector}
	for _, kind := range watchedKinds {
		actors = append(actors, actor(kind))
	}
	for _, who := range actors {
		w.pace[who] = 1 << (3 * w.random.IntN(4))
	}
}

// turn lets one actor do one thing, and reports false if none has anything to do.
func (w *world) turn() bool {
	var chosen func()
	total := 0
	offer := func(who actor, act func()) {
		if total += w.pace[who]; w.random.IntN(total) < w.pace[who] {
			chosen = act
		}
	}
	if c := w.controller; c != nil {
		c.fireTimers(w.store.now)
		for _, kind := range watchedKinds {
			if len(c.unseen[kind]) > 0 && !slices.Contains(w.lagging, kind) {
				offer(actor(kind), func() { c.see(kind) })
			}
		}
		if ready := c.ready(); len(ready) > 0 {
			offer(planner, func() { w.plan(ready[w.random.IntN(len(ready))]) })
		}
		for _, worker := range c.workers {
			if !c.waiting(worker, w.store.now) {
				offer(writer, func() { w.advance(worker) })
			}
		}
	}
	if b := w.balancer; b != nil && !w.balancerPaused {
		if len(b.unseen) > 0 {
			offer(balancerWatch, b.see)
		}
		if b.busy() {
			offer(balancerWork, func() { b.work(w.random) })
		}
	}
	if garbage := w.store.garbage(); len(garbage) > 0 {
		offer(collector, func() { w.store.collect(takeAny(w.random, &garbage)) })
	}
	if chosen == nil || w.violation != nil {
		return false
	}
	chosen()
	w.store.now = w.store.now.Add(turnTime)
	return true
}

// runWrites takes turns until so many writes have been made, by anyone.
func (w *world) runWrites(writes int) {
	for goal, turns := w.store.version+writes, 0; w.store.version < goal && turns < mostTurns && w.turn(); {
		turns++
	}
}

// runFor lets time pass. The clock jumps whenever all are idle.
func (w *world) runFor(duration time.Duration) {
	end := w.store.now.Add(duration)
	for w.violation == nil {
		for turns := 0; w.turn(); turns++ {
			if turns > mostTurns {
				w.fail(promises.Broken(promises.Quiet, "the cluster never falls idle"))
			}
		}
		if !w.store.now.Before(end) {
			return
		}
		w.store.now = w.nextEvent(end)
	}
}

func (w *world) nextEvent(latest time.Time) time.Time {
	times := []time.Time{latest}
	if c := w.controller; c != nil {
		for _, at := range c.timers {
			times = append(times, at)
		}
		for _, worker := range c.workers {
			times = append(times, worker.lastWrite.Add(cacheTimeout))
		}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

func (w *world) plan(key view.Key) {
	c, now := w.controller, w.store.now
	worker := c.begin(key, w.Planner(c.view, w.env(), key), now)
	w.fail(w.checker.Warned(key, reasonsOf(worker.plan.Findings)))
	if len(worker.plan.Steps) == 0 {
		c.finish(worker, now)
	}
	for _, step := range worker.plan.Steps {
		if w.Trace != nil && !step.Status {
			w.tracef("  (plans to %s: %s)", step.Action, step.Key().Name)
		}
	}
}

// advance makes a worker's next request.
func (w *world) advance(worker *worker) {
	c, now := w.controller, w.store.now
	switch {
	case len(worker.plan.Steps) == 0:
		c.finish(worker, now)
	case len(worker.plan.Steps[0].Guards) > 0 && !worker.guarded:
		if err := w.outageError(); err != nil {
			c.answered(worker, schedule.GuardError{Key: worker.plan.Steps[0].Guards[0].Key, Err: err}, now)
		} else if worker.guarded = worker.guardsHold(w.store); !worker.guarded {
			c.answered(worker, schedule.ErrOutdated, now)
		}
	default:
		c.answered(worker, w.send(worker), now)
		w.strike()
	}
}

func (w *world) send(worker *worker) error {
	step := worker.plan.Steps[0]
	if placeholder, ok := step.After.(*corev1.Service); ok && step.Before == nil && w.quotaFull {
		w.checker.RefusesPlaceholder(view.PlaceholderIP(placeholder))
		return errRefused
	}
	if err := w.outageError(); err != nil {
		return err
	}
	if service, ok := cmp.Or(step.After, step.Before).(*corev1.Service); ok && w.webhookDown && w.controller.view.IsPlaceholder(service) {
		return failures[serverError]
	}
	// A write that is outdated anyway would be a wasted mishap.
	if worker.outdated(w.store) {
		return errOutdated
	}
	w.requests++
	switch what := w.due(); what {
	case serverError, overload, timeout, passingRefusal:
		return failures[what]
	case conflict:
		return errOutdated
	case lostAnswer:
		_ = worker.send(w.store) // whatever came of it is lost
		return context.DeadlineExceeded
	case deposal:
		w.checker.LeaderDeposed()
		w.late = append(w.late, lateWrite(worker))
		return context.DeadlineExceeded
	}
	return worker.send(w.store)
}
