package rules

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// orphanGrace is how long a placeholder keeps an address that nothing records, in case a restore
// has brought it back ahead of its IPAddress.
const orphanGrace = 10 * time.Minute

// planOrphan removes a placeholder that belongs to no address and to no claim.
func (w world) planOrphan(plan *Plan, placeholder *corev1.Service) {
	if cmp.Or(placeholder.Annotations[v1alpha1.ProvisionerAnnotation], v1alpha1.Provisioner) != w.Provisioner ||
		w.addressOfPlaceholder(placeholder) != nil || terminating(placeholder) {
		return
	}
	if claim := w.reservedFor(placeholder); claim != nil {
		b := w.BindingOf(claim)
		// A reservation waits for its class to come back, unless it has been given up already.
		if Unmanaged(claim) || w.reserves(b) || (len(b.classProblem) > 0 && !terminating(claim) && !metallb.Parking(placeholder)) {
			return
		}
	}
	// Without the label it was never recorded, and without an address it protects nothing. A claim
	// can go in spite of its finalizer, if its deletion was under way when that was added.
	if placeholder.Labels[v1alpha1.AddressLabel] == "" || !view.PlaceholderIP(placeholder).IsValid() || metallb.Parking(placeholder) ||
		w.Abandoned(keyOwner(placeholder)) || w.graceOver(plan, placeholder) {
		w.retire(plan, placeholder, w.ledgerGuard(placeholder))
	}
}

// ledgerGuard makes sure that a placeholder's address, which the view lacks, is really not recorded.
func (w world) ledgerGuard(placeholder *corev1.Service) []Guard {
	ip, name := view.PlaceholderIP(placeholder), placeholder.Labels[v1alpha1.AddressLabel]
	if name == "" && ip.IsValid() {
		name = v1alpha1.AddressName(ip)
	}
	if name == "" {
		return nil
	}
	return w.guard(view.Key{Kind: view.KindAddress, Name: name})
}

func (w world) graceOver(plan *Plan, placeholder *corev1.Service) bool {
	since, err := time.Parse(time.RFC3339, placeholder.Annotations[v1alpha1.OrphanedAnnotation])
	if err != nil || since.Before(placeholder.CreationTimestamp.Time) {
		since = latest(w.Now, placeholder.CreationTimestamp.Time)
		next := placeholder.DeepCopy()
		annotate(&next.ObjectMeta, v1alpha1.OrphanedAnnotation, since.UTC().Format(time.RFC3339))
		plan.add(Step{Action: "note that the placeholder is orphaned", Before: placeholder, After: next})
	}
	// Nothing can be restored while its CRD is missing.
	if !w.Unserved(view.KindAddress) && w.watchedFor(plan, orphanGrace, since) {
		return true
	}
	if key := view.KeyOf(placeholder); len(metallb.Shown(placeholder)) > 0 {
		plan.report(found(AwaitingRestore, key, "No IPAddress records %s. The placeholder keeps it for ten minutes, in case a restore is under way.",
			view.PlaceholderIP(placeholder)).fix("Restore the IPAddress objects. To free the address now: " + deletePlaceholderFix(key)))
	}
	return false
}

// unrecorded reports a placeholder that keeps an address which is in no IPAddress, and that no live claim is about to get.
func (w world) unrecorded(placeholder *corev1.Service) bool {
	claim := w.reservedFor(placeholder)
	return view.PlaceholderIP(placeholder).IsValid() && (claim == nil || terminating(claim)) && w.addressOfPlaceholder(placeholder) == nil
}

// AwaitingRestoreByClass lists the placeholders that keep an address which nothing records or claims.
func (w world) AwaitingRestoreByClass() map[string][]*corev1.Service {
	byClass := map[string][]*corev1.Service{}
	for _, service := range view.All[*corev1.Service](w.View, view.KindService) {
		if w.IsPlaceholder(service) && !metallb.Parking(service) && w.unrecorded(service) {
			class := service.Annotations[v1alpha1.ReservedFromAnnotation]
			byClass[class] = append(byClass[class], service)
		}
	}
	return byClass
}
