package handover

import (
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/placeholders"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Getting an address may run ahead of MetalLB: we write it into the status, and MetalLB confirms later.
// Letting go of one never does, so no rule takes that status for an answer.

const (
	// mostShows bounds how often a consumer is shown its addresses for one pin. MetalLB empties the status
	// if it sees the consumer before the reshaped placeholder.
	mostShows = 4
	// afterRefusedShow is how long a consumer goes without a show, once the API server has refused one.
	afterRefusedShow = time.Minute
)

// mayShow reports whether a consumer can be shown its addresses now, at no cost if MetalLB disagrees.
func (d Driver) mayShow(service *corev1.Service, used []*v1alpha1.IPAddress) bool {
	// MetalLB clears all of a Service's addresses together.
	hasReserved := slices.ContainsFunc(metallb.Shown(service), func(ip netip.Addr) bool { return len(d.AddressesAt(ip)) > 0 })
	if !d.ShowAhead || hasReserved || d.Now.Sub(d.LastRefusedShow(view.KeyOf(service))) < afterRefusedShow {
		return false
	}
	return !slices.ContainsFunc(lists.Map(used, d.HandoverOf), func(h Handover) bool {
		return h.consumer() != service || h.Obstacle != NoObstacle || h.Placeholder == nil ||
			!metallb.GivenByMetalLB(h.Placeholder, h.Address.IP()) || !d.shapedToShare(h) || !d.onlyTheseTwo(h)
	})
}

// onlyTheseTwo reports that no Service but the placeholder and the consumer has an address, or is about to get it.
func (d Driver) onlyTheseTwo(h Handover) bool {
	further := func(service *corev1.Service) bool { return service != h.Placeholder && service != h.consumer() }
	return !slices.ContainsFunc(d.ServicesShowing(h.Address.IP()), further) &&
		!slices.ContainsFunc(d.ServicesPinnedTo(h.Address.IP()), func(service *corev1.Service) bool {
			return further(service) && metallb.CanShare(h.Placeholder, service)
		})
}

// show pins a consumer and shows it its addresses, in one patch. It reports false once that has been in vain too often.
func (d Driver) show(p *plan.Plan, service, next *corev1.Service, used []*v1alpha1.IPAddress) bool {
	switch {
	case !plan.Same(service, next):
		d.NoteAsked(next)
	case v1alpha1.AskedOf(service).Shows >= mostShows:
		return false
	}
	p.Report(inProgress(service, used[0]))
	d.repair(p, placeholders.Show("pin the consumer and show it the address", service, next, ledger.IPsOf(used)))
	return true
}

// showOnPlaceholders goes before a deleted consumer is let go with MetalLB down. MetalLB loads the Services that
// show an address before those that wait for one. It reports whether there is anything to write.
func (d Driver) showOnPlaceholders(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress) (writes bool) {
	if !d.ShowAhead || d.RefusedForGood(view.KeyOf(service), service.DeletionTimestamp.Time) {
		return false
	}
	for _, h := range lists.Map(attached, d.HandoverOf) {
		placeholder := h.Placeholder
		if placeholder != nil && h.State == Leaving && h.Obstacle == NoObstacle && h.consumerShows() && !view.Unmanaged(placeholder) &&
			len(placeholder.Status.LoadBalancer.Ingress) == 0 && metallb.Unanswered(placeholder) && v1alpha1.AskedOf(placeholder).Shows == 0 &&
			metallb.Serves(placeholder, d.LBClass) && metallb.CanShare(placeholder, service) {
			p.Add(placeholders.Show("show the address on its placeholder", placeholder, placeholder.DeepCopy(), []netip.Addr{h.Address.IP()}))
			writes = true
		}
	}
	return writes
}
