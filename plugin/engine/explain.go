package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
)

// lookEvery is how often a tenant's wait asks whether its subject is refused.
const lookEvery = 2 * time.Second

// gaveUp ends a wait whose result has not come.
type gaveUp struct{ error }

func (e *Engine) diagnose(ctx context.Context, subject view.Key) (diagnose.Report, time.Time, error) {
	input, err := e.Source.Live(ctx, gather.Scope{Namespace: subject.Namespace, EventsOf: []view.Kind{view.KindService}})
	if err != nil {
		return diagnose.Report{}, time.Time{}, err
	}
	return diagnose.NewDoctor(input).Diagnose([]view.Key{subject}), input.Now, nil
}

// refusalCheck gives a function that reports a subject which was refused at two looks in a row. It may be called at any rate.
func (e *Engine) refusalCheck(job Job) func(context.Context) bool {
	looked, refusals := time.Now(), 0
	return func(ctx context.Context) bool {
		if !job.ofTenant() || time.Since(looked) < lookEvery {
			return false
		}
		// A look that fails is no refusal, and the timeout still ends the wait.
		report, _, _ := e.diagnose(ctx, job.Subject)
		if looked, refusals = time.Now(), refusals+1; report.Verdict != diagnose.Refused {
			refusals = 0
		}
		return refusals > 1
	}
}

// explain prints what why-refused would, for a result that has not come.
func (e *Engine) explain(ctx context.Context, job Job, cause error) error {
	report, now, err := e.diagnose(ctx, job.Subject)
	if err != nil {
		return errors.Join(cause, err)
	}
	fmt.Fprintf(e.ErrOut, "Not finished: %s. What was written stays. Run the same command again to go on.\n\n", finding.Printable(cause.Error()))
	fmt.Fprint(e.ErrOut, cli.Palette{}.Report(report, now, ""))
	return cli.ExitRefused
}
