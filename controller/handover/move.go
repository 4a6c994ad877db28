package handover

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/placeholders"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// A move goes from a parked consumer straight to a waiting Service of the same claim. The placeholder does
// not rest between them: its key may stay, since the tenant is the same.

// movesAtOnce reports whether an address is to be promised to the waiting Service now.
func (d Driver) movesAtOnce(h Handover) bool {
	return h.State == ConsumerParked && h.Waiting != nil && h.Revoked == nil && len(d.allConsumers(h.Address)) == 1 && h.Obstacle == NoObstacle && h.placeholderConfirmed() && d.passesOn(h.Placeholder) &&
		d.entitled(h.Current, h.Address) && ledger.KeyOwner(h.Placeholder) == h.Address.Spec.ClaimRef.UID
}

// passesOn reports a placeholder that has taken an address over, and may offer it without another write.
// No rekey can be on its way to it, since that would have followed a change of its stage.
func (d Driver) passesOn(placeholder *corev1.Service) bool {
	return d.ShowAhead && strings.HasPrefix(placeholders.StageOf(placeholder), placeholders.StageTaking)
}

// awaitQuiet lets a consumer that is to be followed serve on until its placeholders' pass is over. MetalLB then sees the
// next writes in their order, where a repeated pass could see the next consumer first, and empty its status.
func (d Driver) awaitQuiet(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress) bool {
	claim := d.ClaimOf(attached[0])
	if !d.ShowAhead || claim == nil || d.NextInLine(claim) == nil || len(d.sharersOf(service, attached)) > 0 {
		return true
	}
	return d.awaitAll(p, service, attached, func(h Handover) bool { return !h.placeholderShows() || d.PassIsOver(p, h.Placeholder) })
}

// awaitLockOut keeps a former consumer parked while a key of its own would let it back onto an address that
// has moved on. It reports whether the Service may be let go.
func (d Driver) awaitLockOut(p *plan.Plan, service *corev1.Service) bool {
	key := ourfields.OwnKey(service)
	if key == "" || view.Terminating(service) {
		return true
	}
	var former []*v1alpha1.IPAddress
	for _, ip := range ourfields.RecordOf(service).Addresses {
		if address := d.AddressAt(ip); address != nil && d.Drives(address) && !view.Unmanaged(address) && d.entitled(service, address) && !d.isConsumer(service, address) {
			former = append(former, address)
		}
	}
	return d.awaitAll(p, service, former, func(h Handover) bool {
		return !h.placeholderShows() || h.Obstacle != NoObstacle || (h.Current != nil && metallb.Confirmed(h.Current, h.Address.IP())) ||
			(h.placeholderConfirmed() && metallb.SharingKey(h.Placeholder) != key)
	})
}
