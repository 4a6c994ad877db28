package rules

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Hold implements binding.Driver.
func (w world) Hold(plan *Plan, address *v1alpha1.IPAddress) {
	h := w.HandoverOf(address)
	w.planHold(plan, h)
	plan.report(w.addressTrouble(plan, h, "")...)
}

// TearDown implements binding.Driver.
func (w world) TearDown(plan *Plan, address *v1alpha1.IPAddress, guards []Guard) bool {
	standing := keep(w.placeholdersOf(address), func(placeholder *corev1.Service) bool { return !terminating(placeholder) && !Unmanaged(placeholder) })
	for _, placeholder := range standing {
		w.retire(plan, placeholder, guards)
		if metallb.Parking(placeholder) && w.stalled(plan, placeholder) {
			plan.report(w.stall(view.KeyOf(address), placeholder, address.IP()))
		}
	}
	return len(standing) == 0
}

// Abandon implements binding.Driver.
func (w world) Abandon(plan *Plan, claim *v1alpha1.IPAddressClaim, wanted []*corev1.Service) (begun bool) {
	for _, placeholder := range w.reservations(claim) {
		if !slices.Contains(wanted, placeholder) {
			begun = begun || !metallb.Parking(placeholder)
			w.retire(plan, placeholder, w.ledgerGuard(placeholder))
		}
	}
	return begun
}

// Standing implements binding.Driver. It does not ask for the handover's state, which depends on it.
func (w world) Standing(address *v1alpha1.IPAddress) Standing {
	return Standing{
		Consumer:   w.holder(address),
		Taken:      len(w.trespassers(address, nil)) > 0 || w.ghostOf(address) != nil,
		KeyIsKnown: slices.ContainsFunc(w.placeholdersOf(address), func(placeholder *corev1.Service) bool { return keyOwner(placeholder) != "" }),
	}
}
