package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

const (
	// pauseTime is the time that MetalLB and other controllers get to act on our writes before we look
	// again. Nothing in a cluster shows that they have seen a change to a pool or an owner.
	pauseTime = time.Second
	// dataplaneTime is what kube-proxy and the speakers get to follow a status. kube-proxy applies changes once a second,
	// and nothing that a tenant can read shows that it has.
	dataplaneTime = 2 * time.Second
	// maxRepeats is how often one step is applied before we take it that something keeps undoing it.
	maxRepeats = 4
	// maxTries is how often in a row one step comes up and is not written before we give up on it.
	// It is no span of time, since a try may be a wait that has the whole timeout to itself.
	maxTries = 20
)

var errChanged = errors.New("the cluster has changed")

type stepID struct {
	key    view.Key
	action string
}

func idOf(step migration.Entry) stepID {
	return stepID{step.Key(), step.Action}
}

// progress is one carrying out of an agreed plan.
type progress struct {
	*Engine
	job Job

	agreed  map[stepID]int // each step's number in the printed plan
	applied map[stepID]int
	tries   map[stepID]int
	// paused says that the pause has been taken since the last write.
	paused bool
}

// refusedMidway is a plan that the cluster allowed when it was agreed, and no longer does.
type refusedMidway []migration.Refusal

func (refusedMidway) Error() string { return "the cluster has changed, and no longer allows the plan" }

// cannotGoOn is a write that the API server has denied, or that nobody has agreed to.
type cannotGoOn struct{ error }

// carryOut plans again after every pause and conflict, and at the end, until nothing is left. So each
// write rests on a fresh view, and whatever another controller undoes is noticed. It gives the last view.
func (e *Engine) carryOut(ctx context.Context, job Job, agreed migration.Plan) (*view.View, error) {
	p := progress{Engine: e, job: job, agreed: map[stepID]int{}, applied: map[stepID]int{}, tries: map[stepID]int{}}
	for i, step := range agreed.Steps {
		p.agreed[idOf(step)] = i + 1
	}
	for {
		v, plan, err := e.plan(ctx, job)
		switch {
		case err != nil:
			return nil, err
		case len(plan.Refusals) > 0:
			return nil, refusedMidway(plan.Refusals)
		case len(plan.Steps) == 0 && (p.paused || len(p.applied) == 0):
			return v, nil
		}
		if err := p.apply(ctx, v, plan.Steps); err != nil && !errors.Is(err, errChanged) {
			return nil, err
		}
	}
}

// apply writes steps until one needs a fresh view.
func (p *progress) apply(ctx context.Context, v *view.View, steps []migration.Entry) error {
	stored := map[view.Key]view.Object{}
	for _, step := range steps {
		id := idOf(step)
		p.tries[id]++
		switch {
		case p.agreed[id] == 0 && !step.Repeatable:
			return cannotGoOn{fmt.Errorf("the cluster has changed, and the plan now has a step that you have not seen: %s: %s", id.key, id.action)}
		case p.applied[id] >= maxRepeats:
			return fmt.Errorf("another controller keeps undoing this step: %s: %s. Stop or upgrade it", id.key, id.action)
		case p.tries[id] > maxTries:
			return fmt.Errorf("%s keeps changing", id.key)
		case step.Pause && !p.paused:
			return p.pause(ctx)
		case step.Needs != nil && step.Needs(v) != "":
			return p.await(ctx, p.job, v, step.Needs)
		case step.Finish != nil:
			return p.finishHandovers(ctx, v, lists.Keep(steps, func(step migration.Entry) bool { return step.Finish != nil }))
		}
		result, err := p.write(ctx, step.Step, cmp.Or(stored[id.key], step.Before))
		switch {
		case schedule.Outdated(step.Step, err):
			return errChanged
		case err != nil && schedule.RejectionOf(v, step.Step, err).Cause != view.Passing:
			return cannotGoOn{fmt.Errorf("%s: %s: %w", id.key, id.action, err)}
		case err != nil:
			return fmt.Errorf("%s: %s: %w", id.key, id.action, err)
		}
		stored[id.key], p.paused = result, false
		delete(p.tries, id)
		p.done(step)
	}
	// Nothing that a tenant writes is undone within a pause.
	if p.job.ofTenant() {
		p.paused = true
		return nil
	}
	return p.pause(ctx)
}

// finishHandovers carries out all the steps that finish a handover, which are one piece of work.
func (p *progress) finishHandovers(ctx context.Context, v *view.View, steps []migration.Entry) error {
	if err := p.follow(ctx, p.job, v, "a handover has not finished", steps[0].Finish); err != nil {
		return err
	}
	for _, step := range steps {
		p.done(step)
	}
	return nil
}

// done numbers a step as the printed plan did. One that was not in it, or is repeated, was undone by someone.
func (p *progress) done(step migration.Entry) {
	id, number := idOf(step), "again"
	if p.applied[id]++; p.agreed[id] > 0 && p.applied[id] == 1 {
		number = fmt.Sprint(p.agreed[id], "/", len(p.agreed))
	}
	fmt.Fprintf(p.ErrOut, "[%s] %s\n", number, describeStep(step))
}

func (p *progress) pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(pauseTime):
		p.paused = true
		return nil
	}
}

// verify waits for the result, and confirms that every affected Service has the addresses it had at the start.
func (e *Engine) verify(ctx context.Context, job Job, start, end *view.View, plan migration.Plan) error {
	kept, last := 0, end
	err := e.await(ctx, job, end, func(v *view.View) string {
		if missing := plan.Missing(v); missing != "" {
			return missing
		}
		kept, last = 0, v
		for _, key := range slices.Compact(slices.SortedFunc(slices.Values(plan.Affected), view.Key.Compare)) {
			was, now := start.Service(key.Namespace, key.Name), v.Service(key.Namespace, key.Name)
			if now == nil || now.UID != was.UID || len(metallb.Shown(was)) == 0 {
				continue
			}
			if had, has := metallb.FormatPin(metallb.Shown(was)), metallb.FormatPin(metallb.Shown(now)); had != has {
				return fmt.Sprintf("%s had %s, and now has %s", key, had, cmp.Or(has, "no address"))
			}
			kept++
		}
		return ""
	})
	switch {
	case errors.As(err, &gaveUp{}) && job.ofTenant():
		return e.explain(ctx, job, err)
	case err != nil:
	case job.ofTenant():
		if job.ForTraffic {
			time.Sleep(dataplaneTime)
		}
		_, err = fmt.Fprintln(e.Out, job.Outcome(last))
	default:
		printDone(e.Out, kept, len(plan.Moving) > 0, job.Next)
	}
	return err
}
