package handover

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Departure is the reason for which a consumer has to give its addresses back.
type Departure string

const (
	stays         Departure = ""
	wasDeleted    Departure = "it was deleted"
	wasParked     Departure = "it has begun to let go"
	wasDetached   Departure = "it was detached"
	wasSuperseded Departure = "it lost its annotation, and another Service names the claim"
	unserviceable Departure = "it cannot have the address"
	movesOn       Departure = "it names another claim"
)

// departureOf follows a chain of consumers that each wait for the next one's claim. All leave if the last one
// does, or if the chain is a cycle, so that swaps finish.
func (d Driver) departureOf(service *corev1.Service) Departure {
	departure, awaited := d.ownDeparture(service)
	for chain := []*corev1.Service{service}; awaited != nil && !slices.Contains(chain, awaited); {
		chain = append(chain, awaited)
		var theirs Departure
		if theirs, awaited = d.ownDeparture(awaited); theirs == stays {
			return stays
		}
	}
	return departure
}

func (d Driver) leaving(service *corev1.Service) bool {
	return d.departureOf(service) != stays
}

// ownDeparture also gives the consumer that has to leave first, if any. When the signal is unclear, a consumer stays.
func (d Driver) ownDeparture(service *corev1.Service) (Departure, *corev1.Service) {
	attached := d.attachedTo(service)
	if len(attached) == 0 || view.Unmanaged(service) || slices.ContainsFunc(attached, func(a *v1alpha1.IPAddress) bool { return view.Unmanaged(a) }) {
		return stays, nil
	}
	name, annotated := service.Annotations[v1alpha1.ClaimAnnotation]
	claim, named := d.ClaimOf(attached[0]), d.ClaimNamedBy(service)
	switch {
	case view.Terminating(service):
		return wasDeleted, nil
	case name == "" && (annotated || ourfields.Recorded(service)):
		return wasDetached, nil
	case metallb.Parking(service) && ourfields.Recorded(service):
		return wasParked, nil
	case name == "" && claim != nil && !d.mayBeShared(attached[0]) && d.NextInLine(claim) != nil:
		return wasSuperseded, nil
	case name == "":
		// Annotation and record vanished together, so a tool replaced the object and nobody asked.
		return stays, nil
	case !showsAny(service, attached) && (claim == nil || claim.Namespace != d.TenantOf(service) || len(d.Faults(service, d.AddressesOf(claim))) > 0 || d.pushedOut(service, attached)):
		return unserviceable, nil
	case named != nil && named != claim:
		return d.moveTo(service, named)
	}
	return stays, nil
}

// moveTo lets a consumer go only if it would get the other claim, so that a typo costs nothing.
func (d Driver) moveTo(service *corev1.Service, claim *v1alpha1.IPAddressClaim) (Departure, *corev1.Service) {
	b := d.BindingOf(claim)
	if b.Provisioner != d.Provisioner {
		if len(b.Missing) == 0 && !view.Terminating(claim) && d.UserOfClaim(claim) == nil && b.Class != nil && metallb.Serves(service, b.Class.Status.LoadBalancerClass) &&
			len(d.GatewayMismatch(service)) == 0 {
			return movesOn, nil
		}
		return stays, nil
	}
	current := d.consumerOfClaim(b.Addresses)
	// A refused write of that consumer's take-back must not call the take-back off: the refusal would end
	// with the write, and both would begin again at once.
	blocks := func(f finding.Finding) bool { return f.Reason != finding.HoldRejected || current == nil }
	switch next := d.NextInLine(claim); {
	case next == nil || slices.ContainsFunc(d.obstructions(service, usedBy(service, b.Addresses)), blocks):
	case claim.Spec.Shared && len(d.Faults(service, b.Addresses)) == 0:
		return d.movesToShared(service, claim)
	case next == service:
		return movesOn, current
	}
	return stays, nil
}
