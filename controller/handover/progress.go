package handover

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// awaitAll reports whether every address is ready, and otherwise says what is awaited.
func (d Driver) awaitAll(p *plan.Plan, service *corev1.Service, addresses []*v1alpha1.IPAddress, ready func(Handover) bool) bool {
	all := true
	for _, h := range lists.Map(addresses, d.HandoverOf) {
		if !ready(h) {
			all = false
			p.Report(d.progress(p, service, h)...)
		}
	}
	return all
}

// progress says what a handover to or from a Service is waiting for.
func (d Driver) progress(p *plan.Plan, service *corev1.Service, h Handover) []finding.Finding {
	if trouble := lists.Keep(d.holdTrouble(p, h, d.TenantOf(service)), finding.Finding.Noteworthy); len(trouble) > 0 {
		return trouble
	}
	if h.Placeholder != nil && !h.placeholderConfirmed() && d.Stalled(p, h.Placeholder) {
		return d.Stall(view.KeyOf(h.Address), h.Placeholder, h.Address.IP()).List()
	}
	if stall := d.unconfirmedShow(p, h); len(stall) > 0 && d.TenantOf(h.Current) == d.TenantOf(service) {
		return stall
	}
	if sharer := h.Current; sharer != nil && sharer != service && d.mayBeShared(h.Address) && d.TenantOf(sharer) == d.TenantOf(service) && metallb.Awaits(sharer) && d.Stalled(p, sharer) {
		return d.Stall(view.KeyOf(sharer), sharer, h.Address.IP()).List()
	}
	return inProgress(service, h.Address).List()
}

// unconfirmedShow reports a consumer that has had its address for too long beside a placeholder, for want of MetalLB's answer to either.
func (d Driver) unconfirmedShow(p *plan.Plan, h Handover) []finding.Finding {
	switch {
	case h.State != Shared:
	case metallb.Unanswered(h.Current) && d.Stalled(p, h.Current):
		return d.Stall(view.KeyOf(h.Current), h.Current, h.Address.IP()).List()
	case metallb.Unanswered(h.Placeholder) && d.Stalled(p, h.Placeholder):
		return d.Stall(view.KeyOf(h.Address), h.Placeholder, h.Address.IP()).List()
	}
	return nil
}

// awaitAnswer is the wait for MetalLB to answer our last write to a consumer.
func (d Driver) awaitAnswer(p *plan.Plan, service *corev1.Service, address *v1alpha1.IPAddress) finding.Finding {
	if d.Stalled(p, service) {
		return d.Stall(view.KeyOf(service), service, address.IP())
	}
	return inProgress(service, address)
}

func inProgress(service *corev1.Service, address *v1alpha1.IPAddress) finding.Finding {
	if ourfields.RecordOf(service).Leaving != "" || view.Terminating(service) {
		return finding.New(finding.HandoverInProgress, view.KeyOf(service), "Service %s is giving %s back to a placeholder. Until that ends, it is pinned to %s.",
			service.Name, address.IP(), metallb.ParkingPin).LackingMore(view.KindService)
	}
	return finding.New(finding.HandoverInProgress, view.KeyOf(service), "%s is being handed over to or from Service %s.", address.IP(), service.Name).
		LackingMore(view.KindService)
}
