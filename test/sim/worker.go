package sim

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// worker carries out one job, a request at a time.
type worker struct {
	job *schedule.Job
	// writes are on their way, and guarded says that the guards of the first have been checked.
	writes  []schedule.Write
	guarded bool
}

// waiting reports whether a worker has made its writes, and the view does not show them yet.
func (w *worker) waiting(now time.Time) bool {
	return len(w.writes) == 0 && now.Before(w.job.Deadline) && !w.job.Visible()
}

func (w *worker) answer(result view.Object, err error) {
	w.job.Note(w.writes[0], result, err)
	if w.writes, w.guarded = w.writes[1:], false; len(w.writes) == 0 {
		w.writes = w.job.Next()
	}
}

func (w *world) begin(key view.Key) {
	c := w.controller
	job := c.scheduler.Begin(key)
	if job == nil {
		c.queue.Done(key)
		return
	}
	c.findings[key] = job.Findings
	w.fail(w.checker.Warned(key, reasonsOf(job.Findings)))
	started := &worker{job: job, writes: job.Next()}
	if c.workers = append(c.workers, started); len(started.writes) == 0 {
		c.finish(started)
	}
}

func (c *controller) finish(done *worker) {
	c.workers = slices.DeleteFunc(c.workers, func(other *worker) bool { return other == done })
	done.job.Finish()
	c.queue.Done(done.job.Key)
}

// advance makes a worker's next request.
func (w *world) advance(worker *worker) {
	switch {
	case len(worker.writes) == 0:
		w.controller.finish(worker)
	case len(worker.writes[0].Guards) > 0 && !worker.guarded:
		worker.guarded = true
		if err := schedule.CheckGuards(context.Background(), reader{w.store, w.outageError()}, worker.writes[0].Step); err != nil {
			worker.answer(nil, err)
		}
	case w.freezeAt != "" && strings.HasPrefix(worker.writes[0].Action, w.freezeAt):
		w.checker.LeaderDeposed()
		w.late, w.controller, w.freezeAt = append(w.late, worker.writes[0]), nil, ""
	default:
		worker.answer(w.send(worker.writes[0]))
		w.restartIfEnded()
	}
}

func (w *world) send(write schedule.Write) (view.Object, error) {
	if placeholder, ok := write.After.(*corev1.Service); ok && write.Before == nil && w.quotaFull {
		w.checker.RefusesPlaceholder(view.PlaceholderIP(placeholder))
		return nil, errRefused
	}
	if err := w.outageError(); err != nil {
		return nil, err
	}
	if write.Show && w.showsRefused {
		return nil, errRefused
	}
	if service, ok := cmp.Or(write.After, write.Before).(*corev1.Service); ok && w.webhookDown && w.controller.view.IsPlaceholder(service) {
		return nil, failures[serverError]
	}
	// A write that is outdated anyway would be a wasted fault.
	if w.store.outdated(write) {
		return nil, errOutdated
	}
	w.requests++
	switch what := w.due(); what {
	case serverError, overload, timeout, passingRefusal:
		return nil, failures[what]
	case crash: // the write still lands
	case conflict:
		return nil, errOutdated
	case lostAnswer:
		_, _ = w.store.write(write) // whatever came of it is lost
		return nil, context.DeadlineExceeded
	case deposal:
		w.checker.LeaderDeposed()
		w.late = append(w.late, write)
		return nil, context.DeadlineExceeded
	}
	return w.store.write(write)
}

// reader answers the controller's reads from the store, unless there is an outage.
type reader struct {
	store  *store
	outage error
}

func (r reader) Get(_ context.Context, key view.Key) (view.Object, error) {
	if object := r.store.objects[key]; object != nil || r.outage != nil {
		return object, r.outage
	}
	return nil, apierrors.NewNotFound(schema.GroupResource{}, key.Name)
}

func (r reader) List(_ context.Context, kind view.Kind, namespace string, _ fields.Selector) ([]view.Object, error) {
	return slices.DeleteFunc(list[view.Object](r.store), func(object view.Object) bool {
		return view.KeyOf(object).Kind != kind || object.GetNamespace() != namespace
	}), r.outage
}
