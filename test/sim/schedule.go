package sim

import (
	"slices"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

const (
	turnTime = time.Millisecond
	// longestStall is how far the clock may jump while others still have work. Without it, whatever
	// the scheduler puts off for an instant would never race with them.
	longestStall = 100 * time.Millisecond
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
	clock         actor = "clock"
)

// drawPace makes some actors far slower than others, since even speeds hide most races.
func (w *world) drawPace() {
	w.pace = map[actor]int{}
	actors := []actor{planner, writer, balancerWatch, balancerWork, collector, clock}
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
		c.fireTimers()
		for _, kind := range watchedKinds {
			if len(c.unseen[kind]) > 0 && !slices.Contains(w.lagging, kind) {
				offer(actor(kind), func() { c.see(kind) })
			}
		}
		if c.queue.Len()+len(c.taken) > 0 {
			offer(planner, func() { w.begin(c.nextKey(w.random)) })
		}
		if limit := w.store.now.Add(longestStall); c.nextTimer(limit).Before(limit) {
			offer(clock, func() { w.store.now = c.nextTimer(limit) })
		}
		for _, worker := range c.workers {
			if !worker.waiting(w.store.now) {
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
		times = append(times, c.nextTimer(latest))
		for _, worker := range c.workers {
			times = append(times, worker.job.Deadline)
		}
	}
	return slices.MinFunc(times, time.Time.Compare)
}
