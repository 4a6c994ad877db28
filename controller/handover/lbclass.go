package handover

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/placeholders"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// When --lb-class changes, MetalLB stops seeing every Service that has a reserved address. Each address then gets
// a placeholder of the new class. The old one stays until MetalLB has confirmed that, so a mistyped flag frees no idle address.

func (d Driver) showsUnderOtherClass(service *corev1.Service, address *v1alpha1.IPAddress) bool {
	return service != nil && metallb.OfOtherClass(service, d.LBClass) && metallb.Shows(service, address.IP())
}

// outlivedItsClass reports a placeholder of another class whose address MetalLB has confirmed on the consumer.
func (d Driver) outlivedItsClass(placeholder *corev1.Service, h Handover) bool {
	return metallb.OfOtherClass(placeholder, d.LBClass) && h.Current != nil && metallb.Serves(h.Current, d.LBClass) && metallb.Confirmed(h.Current, h.Address.IP())
}

// showUnderNewClass writes the address into the new placeholder's status, and reports whether it does. A MetalLB that
// starts with the new class then loads that before any Service that waits for the address.
func (d Driver) showUnderNewClass(p *plan.Plan, h Handover) bool {
	ours := func(service *corev1.Service) bool {
		return d.showsUnderOtherClass(service, h.Address) && (d.IsPlaceholder(service) || d.isConsumer(service, h.Address))
	}
	placeholder, showing := h.Placeholder, d.ServicesShowing(h.Address.IP())
	if !d.ShowAhead || placeholder == nil || len(showing) == 0 || len(lists.Keep(showing, ours)) < len(showing) || view.Unmanaged(placeholder) ||
		view.PlaceholderIP(placeholder) != h.Address.IP() || !metallb.Unanswered(placeholder) || v1alpha1.AskedOf(placeholder).Shows > 0 {
		return false
	}
	p.Add(placeholders.Show("show the address under the new class", placeholder, placeholder.DeepCopy(), []netip.Addr{h.Address.IP()}))
	return true
}
