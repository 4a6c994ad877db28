package migrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/migration"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/internal/exit"
	"github.com/ipclaim/kubectl-ipclaim/plugin/internal/output"
)

const (
	// settle is the time that MetalLB and other controllers get to act on our writes before we look
	// again. Nothing in a cluster shows that they have seen a change to a pool or an owner.
	settle = time.Second
	poll   = 500 * time.Millisecond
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

func idOf(step migration.Step) stepID {
	return stepID{step.Key(), step.Action}
}

// progress is one carrying out of an agreed plan.
type progress struct {
	*engine

	agreed  map[stepID]int // each step's number in the printed plan
	applied map[stepID]int
	tries   map[stepID]int
	// settled says that the pause has been taken since the last write.
	settled bool
}

// carryOut plans again after every pause and conflict, and at the end, until nothing is left. So each
// write rests on a fresh view, and whatever another controller undoes is noticed.
func (e *engine) carryOut(ctx context.Context, job job, agreed migration.Plan) error {
	p := progress{engine: e, agreed: map[stepID]int{}, applied: map[stepID]int{}, tries: map[stepID]int{}}
	for i, step := range agreed.Steps {
		p.agreed[idOf(step)] = i + 1
	}
	for {
		v, plan, err := e.plan(ctx, job)
		switch {
		case err != nil:
			return unfinished(err)
		case len(plan.Refusals) > 0:
			printRefusals(e.Out, plan.Refusals, "The cluster has changed, so the rest of the plan was not applied.")
			return exit.Refused
		case len(plan.Steps) == 0 && (p.settled || len(p.applied) == 0):
			return nil
		}
		if err := p.apply(ctx, v, plan.Steps); err != nil && !errors.Is(err, errChanged) {
			return unfinished(err)
		}
	}
}

func unfinished(err error) error {
	return fmt.Errorf("%w. Run the same command again to finish", err)
}

// apply writes steps until one needs a fresh view.
func (p *progress) apply(ctx context.Context, v *view.View, steps []migration.Step) error {
	stored := map[view.Key]view.Object{}
	for _, step := range steps {
		id := idOf(step)
		p.tries[id]++
		switch {
		case p.agreed[id] == 0 && !step.Repeatable:
			return fmt.Errorf("the cluster has changed, and the plan now has a step that you have not seen: %s: %s", id.key, id.action)
		case p.applied[id] >= maxRepeats:
			return fmt.Errorf("another controller keeps undoing this step: %s: %s. Stop or upgrade it", id.key, id.action)
		case p.tries[id] > maxTries:
			return fmt.Errorf("%s keeps changing", id.key)
		case step.Pause && !p.settled:
			return p.pause(ctx)
		case step.Needs != nil && step.Needs(v) != "":
			return p.await(ctx, step.Needs)
		}
		result, err := p.client.Write(ctx, step.Before, step.After, cmp.Or(stored[id.key], step.Before))
		if apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || (apierrors.IsNotFound(err) && step.Before != nil) {
			return errChanged
		}
		if err != nil {
			return fmt.Errorf("%s: %s: %w", id.key, id.action, err)
		}
		stored[id.key], p.settled = result, false
		p.applied[id]++
		delete(p.tries, id)
		printProgress(p.ErrOut, step, p.agreed[id], len(p.agreed), p.applied[id] > 1)
	}
	return p.pause(ctx)
}

func (p *progress) pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(settle):
		p.settled = true
		return nil
	}
}

func (e *engine) await(ctx context.Context, awaited migration.Awaited) error {
	if awaited == nil {
		return nil
	}
	var missing string
	err := wait.PollUntilContextTimeout(ctx, poll, e.timeout, true, func(context.Context) (bool, error) {
		input, err := e.read(ctx)
		if err != nil {
			return false, err
		}
		announced := missing != ""
		if missing = awaited(input.View); missing != "" && !announced {
			fmt.Fprintln(e.ErrOut, "Waiting:", output.Escape(missing))
		}
		return missing == "", nil
	})
	if wait.Interrupted(err) {
		return fmt.Errorf("gave up after %s: %s", e.timeout, missing)
	}
	return err
}

// verify waits for the result, and confirms that every affected Service has the addresses it had.
func (e *engine) verify(ctx context.Context, job job, start *view.View, plan migration.Plan) error {
	if err := e.await(ctx, plan.Result); err != nil {
		return err
	}
	kept := 0
	err := e.await(ctx, func(v *view.View) string {
		kept = 0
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
	if err == nil {
		printDone(e.Out, kept, len(plan.Moving) > 0, job.next)
	}
	return err
}
