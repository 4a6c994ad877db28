package main

import (
	"context"
	"fmt"
	"io"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const (
	// clients is how many requests the benchmark has in flight when it does many things at once.
	clients = 8
	// longestWait is far above a burst at 10,000 addresses.
	longestWait = 30 * time.Minute
	// silence is how long nothing may be written before the cluster counts as quiet.
	silence = 250 * time.Millisecond

	passBegun = `"controller":"ServiceReconciler - reprocessAll","level":"info","start reconcile"`
	passDone  = `"controller":"ServiceReconciler - reprocessAll","end reconcile"`
)

// rig is the cluster under measurement. Its first error ends its context, and with it every wait.
type rig struct {
	*harness.Stack
	options

	ctx      context.Context
	fail     context.CancelCauseFunc
	progress io.Writer
	started  time.Time
	observer *observer

	size    int
	figures []figure
	// reserved counts addresses, and unused lists the IPv4 claims that no Service names.
	reserved int
	unused   []view.Key
	named    int
	lastPin  netip.Addr

	emptyMemory                       float64
	logRead, passesBegun, passesEnded int
	// quietSince is when the cluster was last found quiet, and quietAt the number of writes then.
	quietSince time.Time
	quietAt    int
}

func newRig(ctx context.Context, o options, progress io.Writer) (*rig, error) {
	stack, err := harness.Open(harness.Options{Options: sandbox.Options{Progress: progress}, Guarded: true, KeepLeases: true, ServeArgs: strings.Fields(o.serveArgs)})
	if err != nil {
		return nil, err
	}
	r := &rig{Stack: stack, options: o, progress: progress, started: time.Now(), lastPin: plainRange.Addr()}
	r.ctx, r.fail = context.WithCancelCause(ctx)
	r.observer = observe(r.ctx, stack.Client, r.check)
	r.install()
	r.awaitServing(r.Controller, 0)
	r.emptyMemory = r.resident("VmRSS")
	return r, nil
}

func (r *rig) check(err error) {
	if err != nil {
		r.fail(err)
	}
}

func (r *rig) say(format string, args ...any) {
	fmt.Fprintf(r.progress, "%6.0fs  at %d: %s\n", time.Since(r.started).Seconds(), r.size, fmt.Sprintf(format, args...))
}

func (r *rig) pause(duration time.Duration) {
	select {
	case <-time.After(duration):
	case <-r.ctx.Done():
	}
}

// passes reads on in MetalLB's log.
func (r *rig) passes() (begun, ended int) {
	log := r.MetalLB.LogFrom(r.logRead)
	log = log[:strings.LastIndexByte(log, '\n')+1]
	r.logRead += len(log)
	r.passesBegun += strings.Count(log, passBegun)
	r.passesEnded += strings.Count(log, passDone)
	return r.passesBegun, r.passesEnded
}

// writes counts the requests so far that meet a condition, Leases aside.
func (r *rig) writes(counts func(sandbox.Write) bool) (count int) {
	writes, err := r.Writes()
	r.check(err)
	for _, write := range writes {
		if write.Resource != "leases" && counts(write) {
			count++
		}
	}
	return count
}

func byServe(write sandbox.Write) bool { return write.User == sandbox.ServeUser }

func byServeEventsAside(write sandbox.Write) bool {
	return byServe(write) && write.Resource != "events"
}

// awaitQuiet returns when MetalLB is in no pass, no handover is under way, and nobody has written for a moment.
func (r *rig) awaitQuiet() {
	for last := r.quietAt; r.ctx.Err() == nil; r.pause(silence) {
		if begun, ended := r.passes(); begun > ended || r.observer.handingOver() {
			continue
		}
		count := r.writes(func(sandbox.Write) bool { return true })
		if count == last {
			r.quietSince, r.quietAt = time.Now(), count
			return
		}
		last = count
	}
}

// operation is one thing that a user does, and the state of one object that ends it.
type operation struct {
	start   func()
	subject view.Key
	done    func(view.Object) bool
}

// cost is what some operations took, from the start of the first to the end of the last.
type cost struct {
	milliseconds   float64
	end            time.Time
	passes, writes int
}

func (c cost) passCount() float64 { return float64(c.passes) }

// measure starts operations at once on a quiet cluster, and waits until it is quiet again.
func (r *rig) measure(operations ...operation) (c cost) {
	ends, queue := make([]<-chan time.Time, len(operations)), make(chan operation, len(operations))
	for i, operation := range operations {
		ends[i] = r.observer.expect(operation.subject, operation.done)
		queue <- operation
	}
	close(queue)
	r.awaitQuiet()
	_, passes := r.passes()
	writes, start := r.writes(byServeEventsAside), time.Now()
	var starting sync.WaitGroup
	for range clients {
		starting.Go(func() {
			for operation := range queue {
				operation.start()
			}
		})
	}
	timeout := time.After(longestWait)
	for i, end := range ends {
		select {
		case at := <-end:
			c.end = plan.Latest(c.end, at)
		case <-timeout:
			r.fail(fmt.Errorf("gave up waiting for %s", operations[i].subject))
		case <-r.ctx.Done():
		}
	}
	starting.Wait()
	r.awaitQuiet()
	_, c.passes = r.passes()
	c.milliseconds, c.passes, c.writes = milliseconds(c.end.Sub(start)), c.passes-passes, r.writes(byServeEventsAside)-writes
	return c
}

func milliseconds(duration time.Duration) float64 { return float64(duration.Microseconds()) / 1000 }
