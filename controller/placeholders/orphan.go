package placeholders

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/binding"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// PlanOrphan removes a placeholder that belongs to no address and to no claim.
func (r Planner) PlanOrphan(p *plan.Plan, placeholder *corev1.Service) {
	if cmp.Or(placeholder.Annotations[v1alpha1.ProvisionerAnnotation], v1alpha1.Provisioner) != r.Provisioner ||
		r.AddressOfPlaceholder(placeholder) != nil || view.Terminating(placeholder) {
		return
	}
	if claim := r.ReservedFor(placeholder); claim != nil {
		b := r.BindingOf(claim)
		// A reservation waits for its class to come back, unless it has been given up already.
		if view.Unmanaged(claim) || r.Reserves(b) || (len(b.ClassProblem) > 0 && !view.Terminating(claim) && !metallb.Parking(placeholder)) {
			return
		}
	}
	// Without the label it was never recorded, and without an address it protects nothing. A claim
	// can go in spite of its finalizer, if its deletion was under way when that was added.
	if placeholder.Labels[v1alpha1.AddressLabel] == "" || !view.PlaceholderIP(placeholder).IsValid() || metallb.Parking(placeholder) ||
		r.Abandoned(ledger.KeyOwner(placeholder)) || r.graceOver(p, placeholder) {
		r.discard(p, placeholder, r.unrecordedGuard(placeholder))
	}
}

// unrecordedGuard makes sure that a placeholder's address, which the view lacks, is really not recorded.
func (r Planner) unrecordedGuard(placeholder *corev1.Service) []plan.Guard {
	ip, name := view.PlaceholderIP(placeholder), placeholder.Labels[v1alpha1.AddressLabel]
	if name == "" && ip.IsValid() {
		name = v1alpha1.AddressName(ip)
	}
	if name == "" {
		return nil
	}
	return r.Guard(view.Key{Kind: view.KindAddress, Name: name})
}

func (r Planner) graceOver(p *plan.Plan, placeholder *corev1.Service) bool {
	since, err := time.Parse(time.RFC3339, placeholder.Annotations[v1alpha1.OrphanedAnnotation])
	if err != nil || since.Before(placeholder.CreationTimestamp.Time) {
		since = plan.Latest(r.Now, placeholder.CreationTimestamp.Time)
		next := placeholder.DeepCopy()
		plan.Annotate(&next.ObjectMeta, v1alpha1.OrphanedAnnotation, since.UTC().Format(time.RFC3339))
		p.Add(plan.Step{Action: "note that the placeholder is orphaned", Before: placeholder, After: next})
	}
	// Nothing can be restored while its CRD is missing.
	if !r.Unserved(view.KindAddress) && r.WatchedFor(p, binding.RestoreGrace, since) {
		return true
	}
	if key := view.KeyOf(placeholder); len(metallb.Shown(placeholder)) > 0 {
		p.Report(finding.New(finding.AwaitingRestore, key, "No IPAddress records %s. The placeholder keeps it for ten minutes, in case a restore is under way.",
			view.PlaceholderIP(placeholder)).LackingMore(view.KindAddress).WithFix("Restore the IPAddress objects. To free the address now: " + finding.DeletePlaceholderFix(key)))
	}
	return false
}
