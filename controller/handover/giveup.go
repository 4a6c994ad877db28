package handover

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// A deleted consumer loses our finalizer before its address is held only if no placeholder can
// ever hold it, MetalLB does not answer, or an admin has marked the address unmanaged. Our own outage,
// backlog or failed request is none of these.

// planLeave takes a consumer's addresses back, unless it was deleted and waiting is in vain.
func (d Driver) planLeave(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress) {
	deleted := view.Terminating(service) && view.HasFinalizer(service, v1alpha1.HandoffFinalizer)
	if deleted && d.giveUpOnHolding(p, service, attached) {
		return
	}
	var next plan.Plan
	d.planTakeBack(&next, service, attached)
	if deleted && len(next.Steps) == 0 && d.giveUpOnMetalLB(p, service, attached) {
		return
	}
	p.Include(next)
}

// cannotBeHeld gives the reason for which no placeholder will ever get an address, and is empty if one may.
// A refusal by the API server counts only if it has been repeated since the given time.
func (d Driver) cannotBeHeld(address *v1alpha1.IPAddress, since time.Time) finding.Reason {
	if obstacles := d.poolObstacles(address); len(obstacles) > 0 {
		return obstacles[0].Reason
	}
	if d.RefusedForGood(view.KeyOf(address), since) {
		return finding.HoldRejected
	}
	return ""
}

// unheldGuard makes sure, before a consumer lets go of an address that no pool lets us hold, that
// this is not merely what the view shows.
func (d Driver) unheldGuard(attached []*v1alpha1.IPAddress) []plan.Guard {
	if slices.ContainsFunc(attached, func(address *v1alpha1.IPAddress) bool { return len(d.poolObstacles(address)) > 0 }) {
		return d.PoolsGuard()
	}
	return nil
}

// giveUpOnHolding lets a deleted consumer go if none of its addresses can be held, and reports whether it does.
func (d Driver) giveUpOnHolding(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress) bool {
	var reason finding.Reason
	for _, address := range attached {
		if reason = d.cannotBeHeld(address, service.DeletionTimestamp.Time); reason == "" {
			return false
		}
	}
	d.stopWaiting(p, service, attached, "no placeholder can hold it ("+string(reason)+")", d.unheldGuard(attached))
	return true
}

// giveUpOnMetalLB lets a deleted consumer go at the release timeout, and reports whether that has come. The
// clock runs only while every placeholder that can exist does, and has no write of ours to wait for.
func (d Driver) giveUpOnMetalLB(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress) bool {
	awaited, guards := []*corev1.Service{service}, d.unheldGuard(attached)
	for _, address := range attached {
		if d.cannotBeHeld(address, service.DeletionTimestamp.Time) != "" {
			continue
		}
		var hold plan.Plan
		placeholder := d.PlaceholderOf(address)
		if d.planHold(&hold, d.HandoverOf(address)); placeholder == nil || len(hold.Steps) > 0 {
			return false
		}
		awaited, guards = append(awaited, placeholder), append(guards, d.Guard(view.KeyOf(placeholder))...)
	}
	if !d.TimedOut(p, service.DeletionTimestamp.Time, awaited...) {
		return false
	}
	if d.showOnPlaceholders(p, service, attached) {
		return true
	}
	d.stopWaiting(p, service, attached, "the handover did not finish within "+d.ReleaseTimeout.String(), guards)
	return true
}

// stopWaiting removes only the finalizer: if another keeps the Service, the handover goes on.
func (d Driver) stopWaiting(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress, why string, guards []plan.Guard) {
	if !view.HasFinalizer(service, v1alpha1.HandoffFinalizer) {
		return
	}
	next := service.DeepCopy()
	plan.RemoveFinalizer(next, v1alpha1.HandoffFinalizer)
	risk := "although %s may be free for a moment"
	if !slices.ContainsFunc(attached, func(address *v1alpha1.IPAddress) bool { return !d.HandoverOf(address).placeholderShows() }) {
		risk = "without MetalLB, and a placeholder keeps %s"
	}
	f := finding.New(finding.ReleaseTimedOut, view.KeyOf(service), "Service %s is let go "+risk+": %s.", service.Name, ledger.AddressText(attached), why).
		WithFix("Check that the address is held again: kubectl ipclaim describe " + attached[0].IP().String())
	step := plan.Step{Action: "stop waiting for the handover", Before: service, After: next, Guards: guards}
	if claim := d.ClaimOf(attached[0]); claim != nil {
		step.Events = append(step.Events, plan.NewWarning(claim, f))
	}
	p.Report(f)
	p.Add(step)
}
