package schedule

import (
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// The shortest and longest delays after an outdated write, after a judgement of the API server, and after a passing failure.
const (
	firstRequeue        = 5 * time.Millisecond
	longestRequeue      = 10 * time.Second
	firstAfterRefusal   = 500 * time.Millisecond
	longestAfterRefusal = 30 * time.Second
	firstAfterFailure   = 20 * time.Millisecond
	longestAfterFailure = 10 * time.Second
)

// holdOff keeps a rejected write from being repeated on every event. While it lasts, only statuses are written for the object.
type holdOff struct {
	until time.Time
	// The delays double apart, so that the first refusal after an outage is not taken for one of many.
	afterRefusal, afterFailure time.Duration
}

// Finish records how the job's writes ended, and decides when its object is planned again.
func (j *Job) Finish() {
	s, key := j.scheduler, j.Key
	s.View.Propose(key, nil)
	if !j.heldOff && s.noteRejection(key, j.rejection) {
		s.enqueue(rules.Affected(s.View, s.View.Get(key), s.View.Get(key)))
	}
	if j.refusedStatus == (view.Rejection{}) {
		delete(s.refusedStatuses, key)
	} else {
		s.refusedStatuses[key] = repeated(s.refusedStatuses[key], j.refusedStatus, s.Now())
	}
	if j.retry {
		s.enqueueAfter(key, s.backoff.When(key))
	} else {
		s.backoff.Forget(key)
	}
	if len(j.plan.Proposes) > 0 && (j.retry || j.rejection != view.Rejection{}) {
		// What was proposed is free again. Waking its waiters at once would skip their own back-off.
		for _, waiter := range s.waiters {
			if waiter != key {
				s.enqueueAfter(waiter, s.backoff.When(waiter))
			}
		}
	}
	for _, at := range []time.Time{j.plan.RetryAt, s.holdOffs[key].until} {
		if !at.IsZero() {
			s.enqueueAfter(key, at.Sub(s.Now()))
		}
	}
}

// noteRejection takes the zero rejection for success. It reports whether the view changed, and so other plans may have.
func (s *Scheduler) noteRejection(subject view.Key, rejection view.Rejection) bool {
	earlier, failedBefore := s.View.Rejection(subject)
	if s.View.Get(subject) == nil || rejection == (view.Rejection{}) {
		if delete(s.holdOffs, subject); failedBefore {
			s.View.NoteRejection(subject, view.Rejection{})
		}
		return failedBefore
	}
	next := s.holdOffs[subject]
	delay, first, longest := &next.afterRefusal, firstAfterRefusal, longestAfterRefusal
	if rejection.Cause == view.Passing {
		delay, first, longest = &next.afterFailure, firstAfterFailure, longestAfterFailure
	}
	*delay = min(max(first, *delay*2), longest)
	next.until = s.Now().Add(*delay)
	s.holdOffs[subject] = next
	s.View.NoteRejection(subject, repeated(earlier, rejection, s.Now()))
	return true
}

// repeated dates a rejection that follows an earlier one, or the zero value.
func repeated(earlier, rejection view.Rejection, now time.Time) view.Rejection {
	if rejection.Since, rejection.Last = now, now; !earlier.Since.IsZero() && (earlier.Cause == view.Passing) == (rejection.Cause == view.Passing) {
		rejection.Since = earlier.Since
		// A failure's words may differ each time, by a port or a count, and each wording would be a new Warning.
		if earlier.Object == rejection.Object && earlier.Cause == view.Passing {
			rejection.Message = earlier.Message
		}
	}
	return rejection
}
