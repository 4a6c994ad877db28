package rules

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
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
func (w world) departureOf(service *corev1.Service) Departure {
	departure, awaited := w.ownDeparture(service)
	for chain := []*corev1.Service{service}; awaited != nil && !slices.Contains(chain, awaited); {
		chain = append(chain, awaited)
		var theirs Departure
		if theirs, awaited = w.ownDeparture(awaited); theirs == stays {
			return stays
		}
	}
	return departure
}

func (w world) leaving(service *corev1.Service) bool {
	return w.departureOf(service) != stays
}

// ownDeparture also gives the consumer that has to leave first, if any. When the signal is unclear, a consumer stays.
func (w world) ownDeparture(service *corev1.Service) (Departure, *corev1.Service) {
	held := w.heldBy(service)
	if len(held) == 0 || Unmanaged(service) || slices.ContainsFunc(held, func(a *v1alpha1.IPAddress) bool { return Unmanaged(a) }) {
		return stays, nil
	}
	name, annotated := service.Annotations[v1alpha1.ClaimAnnotation]
	claim, named := w.claimOf(held[0]), w.Claim(service.Namespace, name)
	switch {
	case terminating(service):
		return wasDeleted, nil
	case name == "" && (annotated || recorded(service)):
		return wasDetached, nil
	case metallb.Parking(service) && recorded(service):
		return wasParked, nil
	case name == "" && claim != nil && w.NextInLine(claim) != nil:
		return wasSuperseded, nil
	case name == "":
		// Annotation and record vanished together, so a tool replaced the object and nobody asked.
		return stays, nil
	case !showsAny(service, held) && (claim == nil || claim.Namespace != service.Namespace || len(w.Faults(service, w.AddressesOf(claim))) > 0):
		return unserviceable, nil
	case named != nil && named != claim:
		return w.moveTo(service, named)
	}
	return stays, nil
}

// moveTo lets a consumer go only if it would get the other claim, so that a typo costs nothing.
func (w world) moveTo(service *corev1.Service, claim *v1alpha1.IPAddressClaim) (Departure, *corev1.Service) {
	b := w.BindingOf(claim)
	if b.provisioner != w.Provisioner {
		if len(b.missing) == 0 && !terminating(claim) && w.userOfClaim(claim) == nil && b.Class != nil && metallb.Serves(service, b.Class.Status.LoadBalancerClass) {
			return movesOn, nil
		}
		return stays, nil
	}
	holder := w.holderOfClaim(b.addresses)
	// A refused write of that consumer's take-back must not call the take-back off: the refusal would end
	// with the write, and both would begin again at once.
	blocks := func(f Finding) bool { return f.Reason != HoldRejected || holder == nil }
	if w.NextInLine(claim) != service || slices.ContainsFunc(w.obstructions(service, usedBy(service, b.addresses)), blocks) {
		return stays, nil
	}
	return movesOn, holder
}
