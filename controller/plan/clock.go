package plan

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// WatchedFor reports whether this leader has watched a wait last so long, from the latest of some
// times. Otherwise it asks for a new plan then.
func (w World) WatchedFor(p *Plan, duration time.Duration, since ...time.Time) bool {
	return w.Due(p, Latest(append(since, w.WatchingSince)...).Add(duration))
}

// TimedOut reports whether MetalLB has let the release timeout pass, since the last request about
// any of these Services, without answering it or an earlier one. So a backlog costs nothing, and
// later requests cannot put the end off for ever.
func (w World) TimedOut(p *Plan, since time.Time, services ...*corev1.Service) bool {
	for _, service := range services {
		since = Latest(since, service.CreationTimestamp.Time, v1alpha1.AskedOf(service).At)
	}
	// A full pass shows no answer until it ends, however healthy MetalLB is.
	return w.WatchedFor(p, max(w.ReleaseTimeout, waitPerAddress*time.Duration(w.CountAddresses())), since, w.LastAnswer(since))
}

// Latest needs at least one time.
func Latest(times ...time.Time) time.Time {
	return slices.MaxFunc(times, time.Time.Compare)
}

// How long MetalLB may take, and how soon it is asked again.
const (
	LeastPatience = 30 * time.Second
	// waitPerAddress allows for a few of MetalLB's full passes, which take about 7 ms an address.
	waitPerAddress = 30 * time.Millisecond
	// waitPerRequest allows for the placeholders that are ahead in a burst, and for the passes that they cause.
	waitPerRequest = 100 * time.Millisecond
	// passPerService is a little more than a full pass takes for each Service that has an address.
	passPerService = 10 * time.Millisecond
	FirstRetry     = time.Second
	LongestRetry   = 5 * time.Minute
	mostDoublings  = 20
)

// UsualWait is how long a healthy MetalLB can be busy, with as many addresses as it has been asked for.
func (w World) UsualWait() time.Duration {
	return waitPerAddress*time.Duration(w.CountAddresses()) + waitPerRequest*time.Duration(w.CountWaitingPlaceholders())
}

// PassIsOver reports whether the full pass that MetalLB began with its answer to a Service should have ended. A
// write to a Service that the pass has yet to reach makes MetalLB repeat the pass, twice if that write starts one too.
// A wrong guess costs only time.
func (w World) PassIsOver(p *Plan, answered *corev1.Service) bool {
	pass := min(passPerService*time.Duration(w.CountAssigned()), w.ReleaseTimeout/2)
	return w.Due(p, w.LastAnswer(v1alpha1.AskedOf(answered).At).Add(pass))
}

// Patience is how long MetalLB may take over a step before that is a finding.
func (w World) Patience() time.Duration {
	return max(LeastPatience, w.UsualWait())
}

// Due reports whether a time has come, and otherwise asks for a new plan then.
func (w World) Due(p *Plan, at time.Time) bool {
	if w.Now.Before(at) {
		p.WakeAt(at)
		return false
	}
	return true
}

// Backoff doubles the first retry's delay, up to a limit.
func Backoff(doublings int, longest time.Duration) time.Duration {
	return min(FirstRetry<<min(doublings, mostDoublings), longest)
}
