package sim

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

const (
	// leavePause and leaveTimeout are those of the migrate command.
	leavePause   = time.Second
	leaveTimeout = 2 * time.Minute
	// mostLooks is far more plans, or looks in one wait, than any cluster here needs.
	mostLooks = 200
	// mostHandoverWrites to one object end a run, as when a controller with a stale cache keeps undoing them.
	mostHandoverWrites = 20
)

// leaver is an admin who runs `migrate away`. The controller and MetalLB take turns between any two of its requests.
type leaver struct {
	*world

	release bool
	// plan gives the plan as the command would, which is after its check.
	plan migration.Planner
	// paused says that the pause has been taken since the last write.
	paused bool
}

func (w *world) newLeaver(release bool) *leaver {
	return &leaver{world: w, release: release, plan: func(v *view.View) migration.Plan {
		return migration.Check(v, migration.Away{Release: release, Now: w.store.now}.Plan(v), w.store.now)
	}}
}

// leave runs the command, and again once every fault is mended. It then uninstalls ipclaim, and ends with
// a new cluster, so that any move can follow. If the plan is refused, nothing happens.
func (l *leaver) leave() {
	if refusals := l.plan(l.snapshot()).Refusals; len(refusals) > 0 {
		l.tracef("  (refused: %s)", refusals[0].Message)
		return
	}
	kept := l.watchKept()
	l.run()
	l.mend()
	if l.runFor(settleTime); l.hasStaleAllocation() {
		l.tracef("> (MetalLB has a stale allocation, which only a restart ends)")
		clear(kept.addresses) // a restart can cost an address by itself (M18)
		l.restartBalancer()
		l.runFor(settleTime)
	}
	switch refused, missing := l.run(); {
	case refused:
	case missing != "":
		l.fail(promises.Broken(leavingEnds, "%s", missing))
	default:
		l.uninstall(kept)
	}
	kept.stop()
	l.reinstall()
}

// run plans again after each pause, wait and conflict. If it gives up, it says what is missing.
func (l *leaver) run() (refused bool, missing string) {
	first := l.plan(l.snapshot())
	for range mostLooks {
		v := l.snapshot()
		p := l.plan(v)
		switch {
		case len(p.Refusals) > 0:
			l.tracef("  (refused: %s)", p.Refusals[0].Message)
			return true, ""
		case len(p.Steps) == 0 || l.violation != nil:
			return false, l.await(first.Missing)
		}
		if missing := l.apply(v, p.Steps); missing != "" {
			l.tracef("  (gives up: %s)", missing)
			return false, missing
		}
	}
	return false, "the plan never ends"
}

// apply writes steps until one needs a new plan. It is also cut short now and then, as the command may be.
func (l *leaver) apply(v *view.View, entries []migration.Entry) (missing string) {
	for _, entry := range entries {
		switch {
		case entry.Pause && !l.paused:
			l.pause()
			return ""
		case entry.Needs != nil && entry.Needs(v) != "":
			return l.await(entry.Needs)
		case entry.Finish != nil:
			return l.finish(entry.Finish)
		case !l.write(entry.Step) || l.random.IntN(10) == 0:
			return ""
		}
		l.paused = false
	}
	return ""
}

// pause is long enough for the controller, but not always for MetalLB.
func (l *leaver) pause() {
	was := l.balancerPaused
	l.balancerPaused = was || l.random.IntN(2) == 0
	l.runFor(leavePause)
	l.balancerPaused, l.paused = was, true
}

func (l *leaver) finish(handovers migration.Handovers) (missing string) {
	writes := map[view.Key]int{}
	return l.await(func(v *view.View) string {
		steps, missing := handovers(v, plan.Env{Now: l.store.now, Random: l.uniqueText})
		for _, step := range steps {
			if missing = step.Key().String() + " keeps changing"; writes[step.Key()] < mostHandoverWrites && l.write(step) {
				writes[step.Key()]++
			}
		}
		return missing
	})
}

func (l *leaver) await(look migration.Awaited) (missing string) {
	deadline := l.store.now.Add(leaveTimeout)
	for range mostLooks {
		version := l.store.version
		if missing = look(l.snapshot()); missing == "" || l.violation != nil || l.store.now.After(deadline) {
			break
		}
		if l.runWrites(1); l.store.version == version {
			l.runFor(leaveTimeout / 10)
		}
	}
	return missing
}

// write lets others go first, and reports whether the step was still up to date.
func (l *leaver) write(step plan.Step) bool {
	l.runWrites(l.random.IntN(1 + l.random.IntN(4)))
	if slices.ContainsFunc(step.Guards, l.fails) {
		return false
	}
	l.tracef("  (migrate away: %s: %s)", step.Key(), step.Action)
	if service, ok := step.After.(*corev1.Service); ok && step.Before != nil && !hasOurFields(service) {
		l.checker.StrippedByLeaving(step.Key())
	}
	var err error
	switch writer := l.writerOf(step); {
	case step.Before == nil:
		_, err = l.store.create(writer, step.After)
	case step.After == nil:
		err = l.store.delete(writer, step.Before.GetResourceVersion(), step.Key())
	case step.Status:
		_, err = l.store.updateStatus(writer, step.Before.GetResourceVersion(), step.After)
	default:
		_, err = l.store.update(writer, step.Before.GetResourceVersion(), step.After)
	}
	return err == nil
}

// writerOf holds a write to the controller's promises, unless it is plainly the admin's own wish.
func (l *leaver) writerOf(step plan.Step) promises.Writer {
	var admins bool
	switch before, isService := step.Before.(*corev1.Service); {
	case step.Before == nil:
	case step.After == nil: // an unused address is freed
		admins = isService && l.release && !metallb.Parking(before)
	case isService: // a Service with no record loses our fields, such as a finalizer that a stale cache has put back
		admins = !view.Terminating(before) && !hasOurFields(step.After.(*corev1.Service)) && before.Annotations[v1alpha1.AttachedAnnotation] == ""
	default: // a deleted claim or address goes
		admins = view.Terminating(step.After) && len(step.After.GetFinalizers()) == 0
	}
	if admins {
		return promises.User
	}
	return promises.Controller
}

func (l *leaver) fails(guard plan.Guard) bool {
	return !guard.Holds(slices.DeleteFunc(list[view.Object](l.store), func(object view.Object) bool {
		key := view.KeyOf(object)
		return key != view.Key{Kind: guard.Key.Kind, Namespace: guard.Key.Namespace, Name: cmp.Or(guard.Key.Name, key.Name)}
	})...)
}

// snapshot is what the plugin reads, which is never behind.
func (l *leaver) snapshot() *view.View {
	v := view.New(l.settings)
	for _, object := range l.store.objects {
		v.Put(object)
	}
	return v
}
