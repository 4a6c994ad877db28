package rules

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// watchedFor reports whether this leader has watched a wait last so long, from the latest of some
// times. Otherwise it asks for a new plan then.
func (w world) watchedFor(plan *Plan, duration time.Duration, since ...time.Time) bool {
	return w.due(plan, latest(append(since, w.WatchingSince)...).Add(duration))
}

// timedOut reports whether MetalLB has let the release timeout pass, since the last request about
// any of these Services, without answering it or an earlier one. So a backlog costs nothing, and
// later requests cannot put the end off for ever.
func (w world) timedOut(plan *Plan, since time.Time, services ...*corev1.Service) bool {
	for _, service := range services {
		since = latest(since, service.CreationTimestamp.Time, v1alpha1.AskedOf(service).At)
	}
	// A full pass shows no answer until it ends, however healthy MetalLB is.
	return w.watchedFor(plan, max(w.ReleaseTimeout, waitPerAddress*time.Duration(w.CountAddresses())), since, w.LastAnswer(since))
}

func latest(times ...time.Time) time.Time {
	return slices.MaxFunc(times, time.Time.Compare)
}
