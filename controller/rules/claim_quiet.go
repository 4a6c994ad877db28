package rules

import (
	"slices"
	"time"
)

const shortestQuiet = 2 * time.Second

// keepsQuiet reports whether a new claim with nothing wrong is getting on well enough to need no
// Pending status. Most are then written once, as Bound.
func (w world) keepsQuiet(plan *Plan, b binding) bool {
	created := b.claim.CreationTimestamp.Time
	if b.claim.Status.Phase != "" || slices.ContainsFunc(plan.Findings, Finding.Noteworthy) || w.Now.Sub(created).Abs() >= 4*w.patience() {
		return false
	}
	progress := []time.Time{created}
	for _, placeholder := range w.reservations(b.claim) {
		progress = append(progress, placeholder.CreationTimestamp.Time)
	}
	for _, address := range b.addresses {
		progress = append(progress, address.CreationTimestamp.Time)
	}
	quiet := max(shortestQuiet, w.usualWait())
	return !w.due(plan, slices.MaxFunc(progress, time.Time.Compare).Add(quiet)) || len(plan.Steps) > 0
}
