package run

import (
	"context"
	"fmt"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
)

const (
	// stuckAfter is longer than a worker can wait for one request and then for the view. A request that
	// fails is progress too, so an API server or a webhook that is down fails no health check.
	stuckAfter    = writeTimeout + schedule.CacheTimeout + 15*time.Second
	pulseInterval = 5 * time.Second
)

// The parts of the controller that have a pulse, beside the objects that workers have.
const (
	theView  = "the view"
	theQueue = "the queue"
)

// pulse tells whether work gets on. It has a lock of its own, since the controller's may be what is stuck.
type pulse struct {
	mu sync.Mutex
	// last has the last progress of each thing that is being waited for.
	last map[string]time.Time
}

func newPulse() *pulse {
	return &pulse{last: map[string]time.Time{}}
}

// beat notes progress on an object, and so of the queue.
func (p *pulse) beat(key string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.last[key] = time.Now(); key != theView {
		delete(p.last, theQueue)
	}
}

func (p *pulse) end(key string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.last, key)
}

// run watches the queue and the view's lock until the context ends.
func (p *pulse) run(ctx context.Context, queued func() bool, viewLock sync.Locker) {
	defer p.end(theQueue)
	wait.UntilWithContext(ctx, func(context.Context) {
		p.noteQueue(queued())
		p.beat(theView)
		viewLock.Lock()
		defer viewLock.Unlock()
		p.end(theView)
	}, pulseInterval)
}

func (p *pulse) noteQueue(waiting bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !waiting {
		delete(p.last, theQueue)
	} else if p.last[theQueue].IsZero() {
		p.last[theQueue] = time.Now()
	}
}

func (p *pulse) check(now time.Time) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	for key, last := range p.last {
		if idle := now.Sub(last); idle > stuckAfter {
			return fmt.Errorf("work on %s has made no progress for %s", key, idle.Round(time.Second))
		}
	}
	return nil
}
