package binding

import (
	"slices"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
)

const shortestQuiet = 2 * time.Second

// keepsQuiet reports whether a new claim with nothing wrong is getting on well enough to need no
// Pending status. Most are then written once, as Bound.
func (r Rules) keepsQuiet(p *plan.Plan, b State) bool {
	created := b.Claim.CreationTimestamp.Time
	if b.Claim.Status.Phase != "" || slices.ContainsFunc(p.Findings, finding.Finding.Noteworthy) || r.Now.Sub(created).Abs() >= 4*r.Patience() {
		return false
	}
	progress := []time.Time{created}
	for _, placeholder := range r.Reservations(b.Claim) {
		progress = append(progress, placeholder.CreationTimestamp.Time)
	}
	for _, address := range b.Addresses {
		progress = append(progress, address.CreationTimestamp.Time)
	}
	quiet := max(shortestQuiet, r.UsualWait())
	return !r.Due(p, slices.MaxFunc(progress, time.Time.Compare).Add(quiet)) || len(p.Steps) > 0
}
