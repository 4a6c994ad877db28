// Package schedule decides which object is planned when, which of a plan's writes goes next, and what
// follows a failure. It makes no request and starts no goroutine. serve drives it from watches and
// workers, and the simulation one step at a time, on its own clock.
package schedule

import (
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/workqueue"

	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Options are what a scheduler needs from whoever drives it.
type Options struct {
	// View starts empty, and the scheduler fills it.
	View  *view.View
	Queue *FairQueue
	// AddAfter adds a key to the Queue after a delay.
	AddAfter       func(view.Key, time.Duration)
	Now            func() time.Time
	Plan           func(view.Key) plan.Plan
	ReleaseTimeout time.Duration
	// OnChange, if set, is told of each change after Start, and of the dark time of each move that it ends.
	OnChange func(key view.Key, before, after view.Object, dark []time.Duration)
}

// Scheduler is for one term as leader. Neither it nor its view is safe for concurrent use.
type Scheduler struct {
	Options

	started bool
	// versions has the last resourceVersion seen of each kind that has been listed.
	versions map[view.Kind]string
	// waiters are the objects whose last plan waits for room, sorted.
	waiters  []view.Key
	burst    attachBurst
	backoff  workqueue.TypedRateLimiter[view.Key]
	holdOffs map[view.Key]holdOff
	// refusedStatuses is kept from the rules, which could only try to put it into that status.
	refusedStatuses map[view.Key]view.Rejection
}

// New gives a scheduler that queues nothing until Start.
func New(options Options) *Scheduler {
	return &Scheduler{
		Options:         options,
		versions:        map[view.Kind]string{},
		backoff:         workqueue.NewTypedItemExponentialFailureRateLimiter[view.Key](firstRequeue, longestRequeue),
		holdOffs:        map[view.Key]holdOff{},
		refusedStatuses: map[view.Key]view.Rejection{},
	}
}

// Listed reports whether the view has been filled with a kind.
func (s *Scheduler) Listed(kind view.Kind) bool {
	_, listed := s.versions[kind]
	return listed
}

// Start queues every object, and some further keys.
func (s *Scheduler) Start(further ...view.Key) {
	s.started = true
	s.enqueue(rules.Impact{Everything: true, Keys: further})
}

// Update takes one change from a watch. The object is nil after a deletion, and is trimmed in place.
func (s *Scheduler) Update(key view.Key, object view.Object, version string) {
	s.set(key, object)
	s.versions[key.Kind] = version
}

// Replace takes a list of all objects of a kind, which are trimmed in place.
func (s *Scheduler) Replace(kind view.Kind, objects []view.Object, version string) {
	gone := sets.New(slices.Collect(s.View.Keys(kind))...)
	for _, object := range objects {
		gone.Delete(view.KeyOf(object))
	}
	for _, key := range slices.SortedFunc(maps.Keys(gone), view.Key.Compare) {
		s.set(key, nil)
	}
	for _, object := range objects {
		key := view.KeyOf(object)
		if old := s.View.Get(key); old == nil || old.GetResourceVersion() != object.GetResourceVersion() {
			s.set(key, object)
		}
	}
	if s.View.Unreadable(kind) != "" {
		s.View.MarkUnreadable(kind, "")
		s.enqueue(rules.Impact{Keys: slices.Collect(s.View.Keys(view.KindPolicyBinding))})
	}
	s.versions[kind] = version
}

func (s *Scheduler) set(key view.Key, object view.Object) {
	old := s.View.Get(key)
	gone := object == nil || (old != nil && old.GetUID() != object.GetUID())
	if gone {
		s.View.Delete(key)
	}
	// Whatever changed on a Service may be what a webhook objected to.
	if gone || key.Kind == view.KindService {
		delete(s.holdOffs, key)
	}
	if object != nil {
		view.Trim(object)
		s.View.Put(object)
	}
	if !s.started {
		return
	}
	s.View.NoteChange(old, object, s.Now(), s.ReleaseTimeout)
	if dark := s.View.NoteMoves(old, object, s.Now()); s.OnChange != nil {
		s.OnChange(key, old, object, dark)
	}
	if rules.AttachMoved(old, object) {
		s.burst.note(s.Now())
	}
	if rules.WentDark(s.View, old, object) {
		s.burst.expect(s.Now())
	}
	s.enqueue(rules.Affected(s.View, old, object))
}

// enqueue never follows the order of a map, so that a simulation can be replayed.
func (s *Scheduler) enqueue(impact rules.Impact) {
	if !s.started {
		return
	}
	add := func(keys []view.Key, urgent bool) {
		for _, key := range keys {
			s.Queue.assign(key, rules.Tenant(s.View, key), urgent)
			s.Queue.Add(key)
		}
	}
	add(impact.Keys, impact.Handover)
	if impact.Room {
		add(s.waiters, false)
	}
	if impact.Everything {
		for _, kind := range rules.PlannedKinds() {
			add(slices.SortedFunc(s.View.Keys(kind), view.Key.Compare), false)
		}
	}
}

func (s *Scheduler) enqueueAfter(key view.Key, delay time.Duration) {
	s.Queue.assign(key, rules.Tenant(s.View, key), false)
	s.AddAfter(key, delay)
}

func (s *Scheduler) setWaiting(key view.Key, waits bool) {
	switch at, waited := slices.BinarySearchFunc(s.waiters, key, view.Key.Compare); {
	case waits && !waited:
		s.waiters = slices.Insert(s.waiters, at, key)
	case waited && !waits:
		s.waiters = slices.Delete(s.waiters, at, at+1)
	}
}
