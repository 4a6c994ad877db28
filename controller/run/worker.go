package run

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const writeTimeout = 35 * time.Second // longer than any webhook may take

// errNotLeader counts as outdated, since a successor may have written.
var errNotLeader = fmt.Errorf("the Lease has not been renewed in time, so %w", schedule.ErrOutdated)

// work plans and applies the next key, and reports false once the term has ended.
func (c *controller) work(ctx context.Context) bool {
	key, shutDown := c.queue.Get()
	if shutDown {
		return false
	}
	defer c.queue.Done(key)
	c.watchdog.progress(key.String())
	defer c.watchdog.end(key.String())
	if ctx.Err() == nil {
		c.reconcile(ctx, key)
	}
	return ctx.Err() == nil
}

func (c *controller) reconcile(ctx context.Context, key view.Key) {
	c.mu.Lock()
	subject, job := c.view.Get(key), c.scheduler.Begin(key)
	c.mu.Unlock()
	if job == nil {
		return
	}
	c.events.report(key, subject, job.Findings)
	for writes := job.Next(); writes != nil; writes = job.Next() {
		c.apply(ctx, job, writes)
	}
	ctx, cancel := context.WithDeadline(ctx, job.Deadline)
	defer cancel()
	c.await(ctx, job.Visible)

	c.mu.Lock()
	defer c.mu.Unlock()
	job.Finish()
}

// apply sends writes together, and takes their answers in order, so that the same failures always give the same finding.
func (c *controller) apply(ctx context.Context, job *schedule.Job, writes []schedule.Write) {
	results, errs := make([]view.Object, len(writes)), make([]error, len(writes))
	var sending sync.WaitGroup
	for i, write := range writes {
		sending.Go(func() { results[i], errs[i] = c.send(ctx, write) })
	}
	sending.Wait()
	c.watchdog.progress(job.Key.String())
	for i, write := range writes {
		c.report(ctx, job.Key, write, errs[i])
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for i, write := range writes {
		job.Note(write, results[i], errs[i])
	}
}

func (c *controller) report(ctx context.Context, subject view.Key, write schedule.Write, err error) {
	switch object := write.Key().String(); {
	case err == nil:
		log := c.Log.Info
		if write.Status {
			log = c.Log.Debug
		}
		log(write.Action, "object", object, "for", subject.String())
		for _, event := range write.Events {
			c.events.record(event)
			c.metrics.finish(event)
		}
	case schedule.Outdated(write.Step, err) || ctx.Err() != nil:
		c.Log.Debug("planning again", "object", object, "action", write.Action, "error", err)
	default:
		c.Log.Warn("write failed", "object", object, "action", write.Action, "error", err)
	}
}

func (c *controller) send(ctx context.Context, write schedule.Write) (view.Object, error) {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	if err := schedule.CheckGuards(ctx, c.client, write.Step); err != nil {
		return nil, err
	}
	if !c.stillLeader() {
		return nil, errNotLeader
	}
	c.events.noteWrite()
	result, err := c.client.Write(ctx, write.Before, write.After, write.Current, write.Subresource()...)
	c.metrics.countWrite(write.Step, err)
	return result, err
}
