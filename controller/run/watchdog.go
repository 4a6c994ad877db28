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
	stuckAfter       = writeTimeout + schedule.CacheTimeout + 15*time.Second
	watchdogInterval = 5 * time.Second
)

// The parts of the controller that are watched, beside the objects that workers have.
const (
	theView  = "the view"
	theQueue = "the queue"
)

// watchdog tells whether work makes progress. It has a lock of its own, since the controller's may be what is stuck.
type watchdog struct {
	mu sync.Mutex
	// last has the last progress of each thing that is being waited for.
	last map[string]time.Time
}

func newWatchdog() *watchdog {
	return &watchdog{last: map[string]time.Time{}}
}

// progress on an object is progress of the queue too.
func (w *watchdog) progress(key string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.last[key] = time.Now(); key != theView {
		delete(w.last, theQueue)
	}
}

func (w *watchdog) end(key string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.last, key)
}

// run watches the queue and the view's lock until the context ends.
func (w *watchdog) run(ctx context.Context, queued func() bool, viewLock sync.Locker) {
	defer w.end(theQueue)
	wait.UntilWithContext(ctx, func(context.Context) {
		w.noteQueue(queued())
		w.progress(theView)
		viewLock.Lock()
		defer viewLock.Unlock()
		w.end(theView)
	}, watchdogInterval)
}

func (w *watchdog) noteQueue(waiting bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !waiting {
		delete(w.last, theQueue)
	} else if w.last[theQueue].IsZero() {
		w.last[theQueue] = time.Now()
	}
}

func (w *watchdog) check(now time.Time) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	for key, last := range w.last {
		if idle := now.Sub(last); idle > stuckAfter {
			return fmt.Errorf("work on %s has made no progress for %s", key, idle.Round(time.Second))
		}
	}
	return nil
}
