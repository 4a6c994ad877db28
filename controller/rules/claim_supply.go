package rules

import (
	"cmp"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// supply is how a claim's missing families get their addresses, or why they do not.
type supply struct {
	steps    []Step
	findings []Finding
	// intent lists the addresses that the steps give the claim, and those it had that are gone.
	intent []v1alpha1.BoundAddress
	// restoring keeps the bound-as annotation of a restored claim as it is.
	restoring bool
	// reserving lists the placeholders that are still wanted.
	reserving []*corev1.Service
}

func (s *supply) refuse(findings ...Finding) {
	s.findings = append(s.findings, findings...)
}

func (w world) supplyFor(plan *Plan, b binding) supply {
	var s supply
	if !w.binds(b) && !w.reserves(b) {
		s.refuse(b.classProblem...)
		return s
	}
	if earlier, ok := restoredFrom(b); ok && w.Core {
		w.supplyRestored(plan, b, earlier, &s)
		return s
	}
	s.refuse(b.classProblem...)
	if len(b.classProblem) > 0 {
		s.intent = w.formerEntries(b)
		return s
	}
	// IPv6 goes first, so that a Dual claim on an IPv4 cluster fails before it has used anything up.
	for _, family := range slices.Backward(b.missing) {
		given := len(s.intent)
		w.supplyFamily(plan, b, family, &s)
		if former := w.formerEntry(b.claim, family); former.Address != "" && len(s.intent) == given {
			s.intent = append(s.intent, former)
		}
	}
	if w.reserves(b) {
		var spare Plan
		w.driver().Abandon(&spare, b.claim, s.reserving)
		s.steps = append(s.steps, spare.Steps...)
		plan.retryAt(spare.RetryAt)
	}
	s.findings = worstFirst(s.findings)
	return s
}

// supplyFamily tries the sources of an address in order of precedence.
func (w world) supplyFamily(plan *Plan, b binding, family corev1.IPFamily, s *supply) {
	if address := w.preBound(b, family); address != nil {
		w.bind(plan, b, address, s)
		return
	}
	if former := w.formerAddress(b.claim, family); former != nil {
		// A lost address is not replaced while its object exists. The claim's status says why it is lost.
		plan.WaitsForRoom = true
		if !listed(b.claim, family).IsValid() {
			w.bindBack(plan, b, family, s)
		} else if former.Spec.ClaimRef == nil && !terminating(former) && !Unmanaged(former) {
			w.bind(plan, b, former, s)
		}
		return
	}
	if b.claim.Spec.AddressName != "" {
		if !w.recordConfirmed(plan, b, family, s) {
			w.supplyNamed(plan, b, family, s)
		}
		return
	}
	if intended := w.intended(b, family); intended != nil {
		w.bind(plan, b, intended, s)
		return
	}
	if w.recordConfirmed(plan, b, family, s) {
		return
	}
	if refusal := w.classGate(plan, b); len(refusal) > 0 {
		s.refuse(refusal...)
		return
	}
	available := w.availableFor(b, family)
	ahead := w.claimsAhead(b, family, len(available))
	switch {
	case ahead < len(available):
		plan.WaitsForRoom = true
		w.bindWhenReady(plan, b, w.leastMissed(available), s)
	case w.reserves(b):
		w.driver().Reserve(plan, b, family, ahead-len(available), s)
	default:
		plan.WaitsForRoom = true
		s.refuse(found(WaitingForProvisioning, view.KeyOf(b.Class), "Provisioner %q has not yet supplied an %s address.", clip(b.provisioner), family).
			fix("If this lasts, check that that provisioner's controller runs."))
	}
}

// classGate says why a claim may have neither an Available address nor a new one.
func (w world) classGate(plan *Plan, b binding) []Finding {
	if refusal := Withdrawn(b.Class); len(refusal) > 0 {
		return refusal
	}
	refusal := w.limitRefusal(b)
	plan.WaitsForRoom = plan.WaitsForRoom || len(refusal) > 0
	return refusal
}

// intended finds an Available address that an earlier pass stamped on the claim and did not get to
// bind. A tenant can write that stamp, so it is held to the same checks as any other address.
func (w world) intended(b binding, family corev1.IPFamily) *v1alpha1.IPAddress {
	boundAs, _ := v1alpha1.BoundAsOf(b.claim)
	address := w.AddressAt(v1alpha1.ParseIP(entryOf(boundAs.Addresses, family).Address))
	if address == nil || !w.offered(b, family, address) || !w.ready(address) || len(w.classGate(&Plan{}, b)) > 0 {
		return nil
	}
	if available := len(w.availableFor(b, family)); w.claimsAhead(b, family, available) >= available {
		return nil
	}
	return address
}

func (w world) bindWhenReady(plan *Plan, b binding, address *v1alpha1.IPAddress, s *supply) {
	if w.ready(address) {
		w.bind(plan, b, address, s)
		return
	}
	s.refuse(found(WaitingForProvisioning, view.KeyOf(address), "%s is being made ready for a new claim.", address.IP()))
}

func (w world) bind(plan *Plan, b binding, address *v1alpha1.IPAddress, s *supply) {
	s.refuse(found(WaitingForProvisioning, view.KeyOf(address), "%s is about to be bound.", address.IP()))
	if !w.binds(b) {
		return
	}
	next := address.DeepCopy()
	next.Spec.ClaimRef = referenceTo(b.claim)
	addFinalizer(next, v1alpha1.AddressFinalizer)
	annotate(&next.ObjectMeta, v1alpha1.FoundAsAnnotation, string(foundAs(address)))
	followOwnership(next, b.claim)
	plan.Proposes = append(plan.Proposes, address.IP())
	s.intent = append(s.intent, entryFor(address.Name, address.IP()))
	s.steps = append(s.steps, Step{Action: "bind the address", Before: address, After: next,
		Events: []Event{event(b.claim, "Matched", "Matched %s, IPAddress %s.", address.IP(), address.Name)}})
}

func entryFor(name string, ip netip.Addr) v1alpha1.BoundAddress {
	return v1alpha1.BoundAddress{Name: name, Address: ip.String()}
}

func entriesOf(addresses []*v1alpha1.IPAddress) []v1alpha1.BoundAddress {
	var entries []v1alpha1.BoundAddress
	for _, address := range addresses {
		entries = append(entries, entryFor(address.Name, address.IP()))
	}
	return entries
}

func sortedEntries(entries []v1alpha1.BoundAddress) []v1alpha1.BoundAddress {
	slices.SortFunc(entries, func(a, b v1alpha1.BoundAddress) int { return cmp.Compare(a.Name, b.Name) })
	return entries
}
