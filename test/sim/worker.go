package sim

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"time"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

// These are package run's.
const (
	cacheTimeout   = 10 * time.Second
	firstRequeue   = 5 * time.Millisecond
	longestRequeue = 10 * time.Second
)

// worker applies one plan, a request at a time.
type worker struct {
	subject view.Key
	plan    plan.Plan
	heldOff bool
	// guarded says that the next step's guard has been checked.
	guarded bool
	// written has the result of the last write to each object, which is nil after a deletion.
	written map[view.Key]view.Object
	// awaited has the last change of each kind that the view must show before the worker is free.
	awaited   map[view.Kind]promises.Change
	lastWrite time.Time
	failed    bool
	rejection view.Rejection
}

func (c *controller) begin(key view.Key, p plan.Plan, now time.Time) *worker {
	w := &worker{subject: key, written: map[view.Key]view.Object{}, awaited: map[view.Kind]promises.Change{}}
	if now.Before(c.holdOffs.Until(key)) && slices.ContainsFunc(p.Steps, func(step plan.Step) bool { return !step.Status }) {
		w.heldOff, p.Proposes, p.Steps = true, nil, statusSteps(p.Steps)
	}
	w.plan, c.findings[key] = p, p.Findings
	c.queue = slices.DeleteFunc(c.queue, func(queued view.Key) bool { return queued == key })
	c.view.Propose(key, p.Proposes)
	if delete(c.waiters, key); p.WaitsForRoom {
		c.waiters[key] = true
	}
	c.workers = append(c.workers, w)
	return w
}

func statusSteps(steps []plan.Step) []plan.Step {
	return slices.DeleteFunc(steps, func(step plan.Step) bool { return !step.Status })
}

func (w *worker) guardsHold(s *store) bool {
	return !slices.ContainsFunc(w.plan.Steps[0].Guards, func(guard plan.Guard) bool {
		var live []view.Object
		for key, object := range s.objects {
			if key == guard.Key || (guard.Key.Name == "" && key.Kind == guard.Key.Kind && key.Namespace == guard.Key.Namespace) {
				live = append(live, object)
			}
		}
		return !guard.Holds(live...)
	})
}

func (w *worker) outdated(s *store) bool {
	step := w.plan.Steps[0]
	stored := s.objects[step.Key()]
	if step.Before == nil {
		return stored != nil
	}
	return stored == nil || stored.GetResourceVersion() != cmp.Or(w.written[step.Key()], step.Before).GetResourceVersion()
}

// send makes the next step's write. A second write to one object goes on from the first.
func (w *worker) send(s *store) (err error) {
	step := w.plan.Steps[0]
	key, current, after := step.Key(), step.Before, step.After
	if earlier := w.written[key]; earlier != nil && step.Before != nil {
		current = earlier
	}
	// A patch leaves alone what the view has trimmed, and what an earlier step wrote.
	if stored := s.objects[key]; stored != nil && step.Before != nil && after != nil && !step.Status && !reflect.DeepEqual(stored, step.Before) {
		after = patched(stored, step)
	}
	var result view.Object
	switch {
	case step.Before == nil:
		result, err = s.create(promises.Controller, after)
	case after == nil:
		err = s.delete(promises.Controller, current.GetResourceVersion(), key)
	case step.Status:
		result, err = s.updateStatus(promises.Controller, current.GetResourceVersion(), after)
	default:
		result, err = s.update(promises.Controller, current.GetResourceVersion(), after)
	}
	if err == nil {
		w.written[key] = result
	}
	return err
}

func patched(object view.Object, step plan.Step) view.Object {
	encode := func(object view.Object) []byte {
		text, err := json.Marshal(object)
		must(err)
		return text
	}
	patch, err := jsonpatch.CreateMergePatch(encode(step.Before), encode(step.After))
	must(err)
	text, err := jsonpatch.MergePatch(encode(object), patch)
	must(err)
	result, err := cluster.Decode(step.Key().Kind, text)
	must(err)
	return result
}

// answered takes the answer to the next step. After a failure, only statuses are still written.
func (c *controller) answered(w *worker, err error, now time.Time) {
	step := w.plan.Steps[0]
	key := step.Key()
	w.plan.Steps, w.guarded, w.lastWrite = w.plan.Steps[1:], false, now
	switch {
	case err == nil:
		if unseen := c.unseen[key.Kind]; len(unseen) > 0 {
			w.awaited[key.Kind] = unseen[len(unseen)-1]
		}
		if step.Repairs != nil && c.view.Get(key) != nil {
			c.view.NoteRepairs(key, *step.Repairs)
		}
		return
	case !schedule.Outdated(step, err) && !step.Status:
		w.rejection = schedule.RejectionOf(c.view, step, err)
	default:
		w.failed = true
	}
	sent := 0
	if len(w.plan.Steps) > 0 && w.plan.Steps[0].WithLast {
		sent = 1 // it is on its way already
	}
	w.plan.Steps = append(w.plan.Steps[:sent], statusSteps(w.plan.Steps[sent:])...)
}

// waiting reports whether a worker has made its writes, and the view does not show them yet.
func (c *controller) waiting(w *worker, now time.Time) bool {
	for kind, change := range w.awaited {
		if len(w.plan.Steps) == 0 && slices.Contains(c.unseen[kind], change) {
			return now.Before(w.lastWrite.Add(cacheTimeout))
		}
	}
	return false
}

func (c *controller) finish(w *worker, now time.Time) {
	key := w.subject
	c.workers = slices.DeleteFunc(c.workers, func(other *worker) bool { return other == w })
	c.view.Propose(key, nil)
	if !w.heldOff && c.holdOffs.Note(c.view, key, w.rejection, now) {
		c.enqueue(rules.Affected(c.view, c.view.Get(key), c.view.Get(key)))
	}
	if w.failed {
		c.backOff(key, now)
		for waiter := range c.waiters {
			if len(w.plan.Proposes) > 0 && waiter != key {
				c.backOff(waiter, now)
			}
		}
	} else {
		delete(c.failures, key)
	}
	c.wakeAt(key, w.plan.RetryAt)
	c.wakeAt(key, c.holdOffs.Until(key))
}

func (c *controller) backOff(key view.Key, now time.Time) {
	const mostDoublings = 20
	c.wakeAt(key, now.Add(min(firstRequeue<<min(c.failures[key], mostDoublings), longestRequeue)))
	c.failures[key]++
}
