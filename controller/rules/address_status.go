package rules

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func (w world) reportAddress(plan *Plan, address *v1alpha1.IPAddress, phase v1alpha1.AddressPhase) {
	next := address.DeepCopy()
	conditions := w.conditions(next, &next.Status.Conditions)
	step := Step{Action: "report on the address", Before: address, After: next, Status: true}
	if w.Core {
		step.Events = w.setBound(next, conditions, address, phase)
		if !driverPhase(address.Status.Phase) {
			next.Status.Phase = phase
		}
	}
	if w.drives(address) {
		if driverPhase(address.Status.Phase) {
			next.Status.Phase = phase
		}
		step.Events = append(step.Events, w.driver().ReportAddress(plan, next, address)...)
	}
	if phase == v1alpha1.AddressReleased && !released(address) && w.Core {
		step.Guards = w.claimGuard(address)
	}
	plan.add(step)
}

func (w world) reportInvalid(plan *Plan, address *v1alpha1.IPAddress) {
	finding := w.invalidAddress(address)
	plan.report(finding)
	if !w.Core {
		return
	}
	next := address.DeepCopy()
	next.Status.Phase = v1alpha1.AddressPending
	w.conditions(next, &next.Status.Conditions).set(v1alpha1.ConditionBound, false, string(v1alpha1.AddressPending), finding.Text())
	plan.add(Step{Action: "report on the address", Before: address, After: next, Status: true})
}

func (w world) setBound(next *v1alpha1.IPAddress, conditions conditions, address *v1alpha1.IPAddress, phase v1alpha1.AddressPhase) []Event {
	message := "Any claim of its class may bind it."
	if ref := address.Spec.ClaimRef; ref != nil {
		format := map[v1alpha1.AddressPhase]string{
			v1alpha1.AddressBound:    "Bound to claim %s/%s.",
			v1alpha1.AddressPending:  "Set aside for claim %s/%s.",
			v1alpha1.AddressReleased: "Claim %s/%s was deleted. No claim gets the address until claimRef is cleared.",
		}[phase]
		message = fmt.Sprintf(format, clip(ref.Namespace), clip(ref.Name))
	}
	if !conditions.set(v1alpha1.ConditionBound, phase == v1alpha1.AddressBound, string(phase), message) {
		return nil
	}
	// The release delay counts from here, even where the condition was False before.
	meta.FindStatusCondition(next.Status.Conditions, v1alpha1.ConditionBound).LastTransitionTime = conditions.now
	if phase != v1alpha1.AddressReleased {
		return nil
	}
	events := []Event{event(address, "Reclaimed", "Its claim was deleted, and the address is retained.")}
	if claim := w.claimOf(address); claim != nil {
		events = append(events, event(claim, "AddressReleased", "%s is retained as IPAddress %s.", address.IP(), address.Name))
	}
	return events
}

// ReportAddress implements binding.Driver.
func (w world) ReportAddress(plan *Plan, next, address *v1alpha1.IPAddress) []Event {
	h, conditions := w.HandoverOf(address), w.conditions(next, &next.Status.Conditions)
	return append(setConsumer(next, conditions, h), w.setHeld(plan, next, conditions, h)...)
}

func setConsumer(next *v1alpha1.IPAddress, conditions conditions, h Handover) []Event {
	var events []Event
	address, consumer := h.Address, h.associatedTo()
	next.Status.AssociatedTo = nil
	if consumer != nil {
		next.Status.AssociatedTo = &v1alpha1.Association{Kind: string(view.KindService), Namespace: consumer.Namespace, Name: consumer.Name}
	}
	if old := address.Status.AssociatedTo; old != nil && (consumer == nil || *old != *next.Status.AssociatedTo) {
		events = append(events, event(address, "AssociationCleared", "Service %s/%s no longer has the address.", old.Namespace, old.Name))
	}
	switch {
	case consumer == nil:
		conditions.set(v1alpha1.ConditionAssociated, false, noConsumer, "No Service uses the address.")
	case !metallb.Shows(consumer, address.IP()):
		conditions.set(v1alpha1.ConditionAssociated, false, string(HandoverInProgress), "Service "+consumer.Namespace+"/"+consumer.Name+" does not show the address.")
	case conditions.set(v1alpha1.ConditionAssociated, true, "Associated", "Service "+consumer.Namespace+"/"+consumer.Name+" has the address."):
		events = append(events, event(consumer, "Associated", "Has the reserved address %s.", address.IP()))
	}
	return events
}

// setHeld writes the Held and Conflict conditions, and the two phases that are the driver's.
func (w world) setHeld(plan *Plan, next *v1alpha1.IPAddress, conditions conditions, h Handover) []Event {
	var events []Event
	address := h.Address
	if conflicts := w.conflicts(address, h.associatedTo(), ""); len(conflicts) > 0 {
		next.Status.Phase = v1alpha1.AddressConflict
		conditions.set(v1alpha1.ConditionConflict, true, string(Conflict), conflicts[0].Text())
	} else {
		conditions.set(v1alpha1.ConditionConflict, false, "NoConflict", "No other Service has the address.")
		if address.Status.Phase == v1alpha1.AddressConflict {
			events = append(events, event(address, "ConflictResolved", "No other Service has the address any more."))
		}
	}
	if w.inNoPool(address.IP()) {
		next.Status.Phase = v1alpha1.AddressLost
	}
	if unheld := w.holdTrouble(plan, h, ""); len(unheld) > 0 {
		conditions.fail(v1alpha1.ConditionHeld, unheld[0])
	} else if conditions.set(v1alpha1.ConditionHeld, true, "Held", "MetalLB has given the address to its placeholder or to its consumer.") {
		events = append(events, event(address, "Held", "MetalLB keeps %s for it.", address.IP()))
	}
	return events
}

// addressTrouble lists what is wrong with an address of ours. A reader in a namespace is told of
// no Service outside it; the empty namespace is an admin's.
func (w world) addressTrouble(plan *Plan, h Handover, reader string) []Finding {
	address := h.Address
	findings := slices.Concat(w.conflicts(address, h.associatedTo(), reader), w.holdTrouble(plan, h, reader))
	if reader == "" {
		findings = append(findings, w.deletionBlocked(address)...)
	}
	return append(findings, w.writeRejection(view.KeyOf(address))...)
}

// holdTrouble says why MetalLB does not have an address down for whoever should have it next.
func (w world) holdTrouble(plan *Plan, h Handover, reader string) []Finding {
	address, ip, placeholder, holder := h.Address, h.Address.IP(), h.Placeholder, h.Current
	if w.inNoPool(ip) {
		return w.notInPool(address).list()
	}
	if holder != nil && metallb.Shows(holder, ip) && recordOf(holder).Leaving == "" {
		return nil
	}
	if obstacles := w.holdObstacles(address); len(obstacles) > 0 {
		return obstacles
	}
	key := view.KeyOf(address)
	switch {
	case placeholder != nil && metallb.Shows(placeholder, ip):
		return w.strandedPlaceholder(address, placeholder)
	case placeholder != nil && w.stalled(plan, placeholder) && len(w.trespassers(address, holder)) == 0:
		return w.stall(key, placeholder, ip).list()
	case holder != nil && metallb.Shows(holder, ip):
		return nil
	case len(w.trespassers(address, holder)) > 0:
		return w.conflicts(address, holder, reader)
	}
	return found(HandoverInProgress, key, "Waiting for MetalLB to give %s to its placeholder.", ip).list()
}

// holdObstacles says why no placeholder has got an address, or can get it.
func (w world) holdObstacles(address *v1alpha1.IPAddress) []Finding {
	if obstacles := w.poolObstacles(address); len(obstacles) > 0 {
		return obstacles
	}
	return w.holdRejection(view.KeyOf(address), address.Status.Conditions, v1alpha1.ConditionHeld, w.placeholderOf(address) == nil)
}

// poolObstacles says why MetalLB would not give an address to its placeholder.
func (w world) poolObstacles(address *v1alpha1.IPAddress) []Finding {
	if w.inNoPool(address.IP()) {
		return w.notInPool(address).list()
	}
	if pool := w.PoolWith(address.IP()); pool != nil {
		return w.HoldRefusal(pool, address.Name)
	}
	return nil
}

// strandedPlaceholder reports a placeholder from before --lb-class changed. Replacing it unasked
// would give the address away whenever the flag is merely mistyped.
func (w world) strandedPlaceholder(address *v1alpha1.IPAddress, placeholder *corev1.Service) []Finding {
	if metallb.Serves(placeholder, w.LBClass) {
		return nil
	}
	return found(LoadBalancerClassMismatch, view.KeyOf(address), "The placeholder of %s has loadBalancerClass %s, and ipclaim runs with --lb-class=%q.",
		address.IP(), loadBalancerClassText(placeholder), w.LBClass).
		fix("Give ipclaim the --lb-class of MetalLB. If MetalLB's has changed, delete the placeholder so that it is made anew.").list()
}
