package run

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	writeTimeout = 35 * time.Second // longer than any webhook may take
	cacheTimeout = 10 * time.Second
)

var errNotLeader = errors.New("the Lease has not been renewed in time")

type outcome struct {
	// failed asks for another try. A rejection has a slower schedule of its own.
	failed    bool
	rejection view.Rejection
	// refusedStatus is kept from the rules, which could only try to put it into that status.
	refusedStatus view.Rejection
}

// written is the last write to one object.
type written struct {
	// was is the version that the write replaced, and result is nil after a deletion.
	was    string
	result view.Object
}

// apply makes a plan's writes and waits until the view shows them, so that the next plan for the
// same object does not repeat them.
func (c *controller) apply(ctx context.Context, subject view.Key, steps []plan.Step) outcome {
	var result outcome
	writes, stopped := map[view.Key]written{}, false
	sent := make([]func() (written, error), len(steps))
	for i, step := range steps {
		if sent[i] == nil {
			if stopped && !step.Status {
				continue
			}
			sent[i] = c.send(ctx, step, writes[step.Key()].result)
			if next := i + 1; next < len(steps) && steps[next].WithLast {
				sent[next] = c.send(ctx, steps[next], nil)
			}
		}
		done, err := sent[i]()
		c.pulse.beat(subject.String())
		c.metrics.countWrite(step, err)
		if err == nil {
			writes[step.Key()] = done
			c.succeeded(subject, step)
			continue
		}
		stopped = true
		if schedule.Outdated(step, err) || errors.Is(err, errNotLeader) || ctx.Err() != nil {
			result.failed = true
			c.Log.Debug("planning again", "object", step.Key().String(), "action", step.Action, "error", err)
			continue
		}
		if rejection := schedule.RejectionOf(c.view, step, err); step.Status {
			result.failed, result.refusedStatus = true, rejection
		} else {
			result.rejection = rejection
		}
		c.Log.Warn("write failed", "object", step.Key().String(), "action", step.Action, "error", err)
	}
	if len(writes) > 0 {
		ctx, cancel := context.WithTimeout(ctx, cacheTimeout)
		defer cancel()
		c.await(ctx, func() bool { return c.shows(writes) })
	}
	return result
}

// send starts a write, and returns the way to wait for it.
func (c *controller) send(ctx context.Context, step plan.Step, earlier view.Object) func() (written, error) {
	var done written
	var err error
	var writing sync.WaitGroup
	writing.Go(func() { done, err = c.write(ctx, step, earlier) })
	return func() (written, error) {
		writing.Wait()
		return done, err
	}
}

// write goes on from our own earlier write to the same object, if there is one, and from nobody else's.
func (c *controller) write(ctx context.Context, step plan.Step, earlier view.Object) (done written, err error) {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	if err := schedule.CheckGuards(ctx, c.client, step); err != nil {
		return done, err
	}
	if !c.stillLeader() {
		return done, errNotLeader
	}
	current := cmp.Or(earlier, step.Before)
	if current != nil {
		done.was = current.GetResourceVersion()
	}
	var subresource []string
	if step.Status {
		subresource = []string{"status"}
	}
	c.events.giveWay()
	done.result, err = c.client.Write(ctx, step.Before, step.After, current, subresource...)
	return done, err
}

// shows needs mu.
func (c *controller) shows(writes map[view.Key]written) bool {
	for key, write := range writes {
		cached := c.view.Get(key)
		if write.result == nil || (write.result.GetDeletionTimestamp() != nil && len(write.result.GetFinalizers()) == 0) {
			if cached != nil && cached.GetResourceVersion() == write.was {
				return false
			}
		} else if order, err := resourceversion.CompareResourceVersion(c.versions[key.Kind], write.result.GetResourceVersion()); err == nil && order < 0 {
			return false
		}
	}
	return true
}

func (c *controller) succeeded(subject view.Key, step plan.Step) {
	log := c.Log.Info
	if step.Status {
		log = c.Log.Debug
	}
	log(step.Action, "object", step.Key().String(), "for", subject.String())
	for _, event := range step.Events {
		c.events.record(event)
		c.metrics.finish(event)
	}
	if step.Repairs != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.view.Get(step.Key()) != nil {
			c.view.NoteRepairs(step.Key(), *step.Repairs)
		}
	}
}
