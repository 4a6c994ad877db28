package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

const undone = "What had been written is undone"

// refuseOrUndo ends a run before its first write. If an earlier run had begun, it offers to undo that.
func (e *Engine) refuseOrUndo(ctx context.Context, page io.Writer, job Job, v *view.View, refusals []migration.Refusal) error {
	back := wayBack(job, v)
	if len(back.Steps) == 0 {
		return refuse(page, refusals, "Nothing was written.")
	}
	refused := refuse(page, refusals, "An earlier run cannot be finished, and is to be undone.")
	fmt.Fprintln(page)
	if printPlan(page, back, ""); e.writesNothing() {
		fmt.Fprintln(page, "Nothing was written.")
		return refused
	}
	if err := e.prepare(ctx, back); err != nil {
		return err
	}
	if err := e.goBack(ctx, job, back); err != nil {
		return err
	}
	fmt.Fprintln(page, undone+".")
	return refused
}

// fail ends a run that has begun. What running it again could not finish is undone, with no further question.
func (e *Engine) fail(ctx context.Context, job Job, cause error) error {
	if errors.As(cause, &gaveUp{}) && job.ofTenant() {
		return e.explain(ctx, job, cause)
	}
	var refusals refusedMidway
	var back migration.Plan
	if final := errors.As(cause, &refusals) || errors.As(cause, &cannotGoOn{}); final && job.Undo != nil {
		input, err := e.read(ctx, job)
		if err != nil {
			return runAgain(errors.Join(cause, err))
		}
		back = wayBack(job, input.View)
	}
	switch {
	case len(back.Steps) == 0 && len(refusals) > 0:
		return refuse(e.Out, refusals, "The cluster has changed, so the rest of the plan was not applied.")
	case len(back.Steps) == 0:
		return runAgain(cause)
	}
	if err := e.goBack(ctx, job, back); err != nil {
		return fmt.Errorf("%w; %w", cause, err)
	}
	if len(refusals) > 0 {
		return refuse(e.Out, refusals, "The cluster has changed. "+undone+".")
	}
	return fmt.Errorf("%w. %s", cause, undone)
}

func runAgain(err error) error {
	return fmt.Errorf("%w. Run the same command again to finish", err)
}

// wayBack has no steps if there is nothing to undo, or if that would cost a Service its address.
func wayBack(job Job, v *view.View) migration.Plan {
	if job.Undo == nil {
		return migration.Plan{}
	}
	if back := migration.Check(v, job.Undo(v), time.Now()); len(back.Refusals) == 0 {
		return back
	}
	return migration.Plan{}
}

func (e *Engine) goBack(ctx context.Context, begun Job, back migration.Plan) error {
	if _, err := e.carryOut(ctx, Job{Planner: begun.Undo}, back); err != nil {
		return runAgain(fmt.Errorf("undoing the run: %w", err))
	}
	return nil
}
