package engine

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

const (
	// poll is how often a wait looks at what the watches have brought. It makes no request.
	poll = 100 * time.Millisecond
	// maxHandoverWrites is several times what the longest handover writes to one object.
	maxHandoverWrites = 40
)

// await waits until nothing is missing, starting from a view that has just been read.
func (e *Engine) await(ctx context.Context, job Job, v *view.View, awaited migration.Awaited) error {
	missing := awaited(v)
	if missing == "" {
		return nil
	}
	if !job.ofTenant() {
		fmt.Fprintln(e.ErrOut, "Waiting:", finding.Printable(missing))
	}
	return e.follow(ctx, job, v, missing, func(v *view.View, _ plan.Env) ([]plan.Step, string) { return nil, awaited(v) })
}

// follow shows a function the cluster, from one list and a watch of each kind, and makes the writes that it
// asks for, until it misses nothing. The timeout starts anew with each write.
func (e *Engine) follow(ctx context.Context, job Job, like *view.View, missing string, next migration.Handovers) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	mirror, err := e.Source.Mirror(ctx, like, job.scopes(like))
	if err != nil {
		return err
	}
	deadline, writes := time.Now().Add(e.timeout), map[view.Key]int{}
	refused := e.refusalCheck(job)
	return wait.PollUntilContextCancel(ctx, poll, false, func(context.Context) (bool, error) {
		var steps []plan.Step
		if v := mirror.View(); v != nil {
			steps, missing = next(v, plan.Env{Now: time.Now(), Random: rand.Text})
		}
		for _, step := range steps {
			missing = step.Key().String() + " keeps changing"
			switch _, err := e.write(ctx, step, step.Before); {
			case schedule.Outdated(step, err): // the watches are behind
			case err != nil:
				return false, fmt.Errorf("%s: %s: %w", step.Key(), step.Action, err)
			case writes[step.Key()] == maxHandoverWrites:
				return false, fmt.Errorf("another controller keeps undoing the handover of %s. Stop it", step.Key())
			default:
				writes[step.Key()]++
				deadline = time.Now().Add(e.timeout)
			}
		}
		if missing != "" && time.Now().After(deadline) {
			return false, gaveUp{fmt.Errorf("gave up after %s: %s", e.timeout, missing)}
		}
		if missing != "" && refused(ctx) {
			return false, gaveUp{errors.New(missing)}
		}
		return missing == "", nil
	})
}

// write makes a step's write on condition that the object is still the version current.
func (e *Engine) write(ctx context.Context, step plan.Step, current view.Object) (view.Object, error) {
	if err := schedule.CheckGuards(ctx, e.client, step); err != nil {
		return nil, err
	}
	return e.client.Write(ctx, step.Before, step.After, current, step.Subresource()...)
}
