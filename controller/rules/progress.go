package rules

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// awaitAll reports whether every address is ready, and otherwise says what is awaited.
func (w world) awaitAll(plan *Plan, service *corev1.Service, addresses []*v1alpha1.IPAddress, ready func(Handover) bool) bool {
	all := true
	for _, h := range w.handoversOf(addresses) {
		if !ready(h) {
			all = false
			plan.report(w.progress(plan, service, h)...)
		}
	}
	return all
}

// progress says what a handover to or from a Service is waiting for.
func (w world) progress(plan *Plan, service *corev1.Service, h Handover) []Finding {
	if trouble := keep(w.holdTrouble(plan, h, service.Namespace), Finding.Noteworthy); len(trouble) > 0 {
		return trouble
	}
	if h.Placeholder != nil && !h.placeholderConfirmed() && w.stalled(plan, h.Placeholder) {
		return w.stall(view.KeyOf(h.Address), h.Placeholder, h.Address.IP()).list()
	}
	return inProgress(service, h.Address).list()
}

// awaitAnswer is the wait for MetalLB to answer our last write to a consumer.
func (w world) awaitAnswer(plan *Plan, service *corev1.Service, address *v1alpha1.IPAddress) Finding {
	if w.stalled(plan, service) {
		return w.stall(view.KeyOf(service), service, address.IP())
	}
	return inProgress(service, address)
}

func inProgress(service *corev1.Service, address *v1alpha1.IPAddress) Finding {
	if recordOf(service).Leaving != "" || terminating(service) {
		return found(HandoverInProgress, view.KeyOf(service), "Service %s is handing %s back to a placeholder, and is parked on %s for the last step.",
			service.Name, address.IP(), metallb.ParkingPin)
	}
	return found(HandoverInProgress, view.KeyOf(service), "%s is being handed over, with Service %s.", address.IP(), service.Name)
}
