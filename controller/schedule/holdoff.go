package schedule

import (
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// The shortest and longest delays after a judgement of the API server, and after a passing failure.
const (
	firstAfterRefusal   = 500 * time.Millisecond
	longestAfterRefusal = 30 * time.Second
	firstAfterFailure   = 20 * time.Millisecond
	longestAfterFailure = 10 * time.Second
)

// HoldOffs keeps the writes of an object's plan, once one has failed, from being repeated on every event.
type HoldOffs map[view.Key]holdOff

type holdOff struct {
	until time.Time
	delay time.Duration
}

// Until gives the time before which only statuses are written for an object. It is zero if there is none.
func (h HoldOffs) Until(subject view.Key) time.Time {
	return h[subject].until
}

// Note records how the writes of a plan ended, for which the zero rejection means well. It reports
// whether the view changed, and so other plans may have.
func (h HoldOffs) Note(v *view.View, subject view.Key, rejection view.Rejection, now time.Time) bool {
	earlier, failedBefore := v.Rejection(subject)
	if v.Get(subject) == nil || rejection == (view.Rejection{}) {
		if delete(h, subject); failedBefore {
			v.NoteRejection(subject, view.Rejection{})
		}
		return failedBefore
	}
	first, longest := firstAfterRefusal, longestAfterRefusal
	if rejection.Cause == view.Passing {
		first, longest = firstAfterFailure, longestAfterFailure
	}
	delay := min(max(first, 2*h[subject].delay), longest)
	h[subject] = holdOff{until: now.Add(delay), delay: delay}
	v.NoteRejection(subject, Repeated(earlier, rejection, now))
	return true
}

// Repeated dates a rejection that follows an earlier one, or the zero value.
func Repeated(earlier, rejection view.Rejection, now time.Time) view.Rejection {
	if rejection.Since, rejection.Last = now, now; !earlier.Since.IsZero() && (earlier.Cause == view.Passing) == (rejection.Cause == view.Passing) {
		rejection.Since = earlier.Since
		// A failure's words may differ each time, by a port or a count, and each wording would be a new Warning.
		if earlier.Object == rejection.Object && earlier.Cause == view.Passing {
			rejection.Message = earlier.Message
		}
	}
	return rejection
}
