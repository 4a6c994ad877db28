package rules

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// A deleted consumer loses our finalizer before its address is held in two cases only: no
// placeholder can ever hold it, or MetalLB does not answer. Our own outage, backlog or failed
// request is neither.

// planLeave takes a consumer's addresses back, unless it was deleted and waiting is in vain.
func (w world) planLeave(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress) {
	deleted := terminating(service) && hasFinalizer(service, v1alpha1.HandoffFinalizer)
	if deleted && w.giveUpOnHolding(plan, service, held) {
		return
	}
	var next Plan
	w.planTakeBack(&next, service, held)
	if deleted && len(next.Steps) == 0 && w.giveUpOnMetalLB(plan, service, held) {
		return
	}
	plan.include(next)
}

// cannotBeHeld gives the reason for which no placeholder will ever get an address, and is empty if one may.
// A refusal by the API server counts only if it has been repeated since the given time.
func (w world) cannotBeHeld(address *v1alpha1.IPAddress, since time.Time) Reason {
	if obstacles := w.poolObstacles(address); len(obstacles) > 0 {
		return obstacles[0].Reason
	}
	if w.refusedForGood(view.KeyOf(address), since) {
		return HoldRejected
	}
	return ""
}

// unheldGuard makes sure, before a consumer lets go of an address that no pool lets us hold, that
// this is not merely what the view shows.
func (w world) unheldGuard(held []*v1alpha1.IPAddress) []Guard {
	if slices.ContainsFunc(held, func(address *v1alpha1.IPAddress) bool { return len(w.poolObstacles(address)) > 0 }) {
		return w.poolsGuard()
	}
	return nil
}

// giveUpOnHolding lets a deleted consumer go if none of its addresses can be held, and reports whether it does.
func (w world) giveUpOnHolding(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress) bool {
	var reason Reason
	for _, address := range held {
		if reason = w.cannotBeHeld(address, service.DeletionTimestamp.Time); reason == "" {
			return false
		}
	}
	w.stopWaiting(plan, service, held, "no placeholder can hold it ("+string(reason)+")", w.unheldGuard(held))
	return true
}

// giveUpOnMetalLB lets a deleted consumer go at the release timeout, and reports whether it does. The
// clock runs only while every placeholder that can exist does, and has no write of ours to wait for.
func (w world) giveUpOnMetalLB(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress) bool {
	awaited, guards := []*corev1.Service{service}, w.unheldGuard(held)
	for _, address := range held {
		if w.cannotBeHeld(address, service.DeletionTimestamp.Time) != "" {
			continue
		}
		var hold Plan
		placeholder := w.placeholderOf(address)
		if w.planHold(&hold, w.HandoverOf(address)); placeholder == nil || len(hold.Steps) > 0 {
			return false
		}
		awaited, guards = append(awaited, placeholder), append(guards, w.guard(view.KeyOf(placeholder))...)
	}
	if !w.timedOut(plan, service.DeletionTimestamp.Time, awaited...) {
		return false
	}
	w.stopWaiting(plan, service, held, "the handover did not finish within "+w.ReleaseTimeout.String(), guards)
	return true
}

// stopWaiting removes only the finalizer: if another keeps the Service, the handover goes on.
func (w world) stopWaiting(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress, why string, guards []Guard) {
	if !hasFinalizer(service, v1alpha1.HandoffFinalizer) {
		return
	}
	next := service.DeepCopy()
	removeFinalizer(next, v1alpha1.HandoffFinalizer)
	finding := found(ReleaseTimedOut, view.KeyOf(service), "Service %s is let go although %s may be free for a moment: %s.", service.Name, addressText(held), why).
		fix("Check that the address is held again: kubectl ipclaim describe " + held[0].IP().String())
	step := Step{Action: "stop waiting for the handover", Before: service, After: next, Guards: guards}
	if claim := w.claimOf(held[0]); claim != nil {
		step.Events = append(step.Events, warning(claim, finding))
	}
	plan.report(finding)
	plan.add(step)
}
