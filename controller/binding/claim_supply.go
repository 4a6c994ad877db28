package binding

import (
	"cmp"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Supply is how a claim's missing families get their addresses, or why they do not.
type Supply struct {
	Steps    []plan.Step
	findings []finding.Finding
	// intent lists the addresses that the steps give the claim, and those it had that are gone.
	intent []v1alpha1.BoundAddress
	// restoring keeps the bound-as annotation of a restored claim as it is.
	restoring bool
	// Reserving lists the placeholders that are still wanted.
	Reserving []*corev1.Service
}

// Refuse says why the claim does not get an address now.
func (s *Supply) Refuse(findings ...finding.Finding) {
	s.findings = append(s.findings, findings...)
}

func (r Rules) supplyFor(p *plan.Plan, b State) Supply {
	var s Supply
	switch earlier, restoring := RestoredFrom(b); {
	case !r.binds(b) && !r.Reserves(b):
		s.Refuse(b.ClassProblem...)
	case restoring && r.Core:
		r.supplyRestored(p, b, earlier, &s)
	case len(b.ClassProblem) > 0:
		s.Refuse(b.ClassProblem...)
		s.intent = r.formerEntries(b)
	default:
		r.supplyMissing(p, b, &s)
	}
	if r.Reserves(b) && len(b.ClassProblem) == 0 {
		var spare plan.Plan
		r.driver.Abandon(&spare, b.Claim, s.Reserving)
		s.Steps = append(s.Steps, spare.Steps...)
		p.WakeAt(spare.RetryAt)
	}
	s.findings = finding.WorstFirst(s.findings)
	return s
}

// supplyMissing takes IPv6 first, so that a Dual claim on an IPv4 cluster fails before it has used anything up.
func (r Rules) supplyMissing(p *plan.Plan, b State, s *Supply) {
	for _, family := range slices.Backward(b.Missing) {
		given := len(s.intent)
		r.supplyFamily(p, b, family, s)
		if former := r.formerEntry(b.Claim, family); former.Address != "" && len(s.intent) == given {
			s.intent = append(s.intent, former)
		}
	}
}

// supplyFamily tries the sources of an address in order of precedence.
func (r Rules) supplyFamily(p *plan.Plan, b State, family corev1.IPFamily, s *Supply) {
	if address := lists.First(r.preBound(b, family)); address != nil {
		r.bind(p, b, address, s)
		return
	}
	if former := r.formerAddress(b.Claim, family); former != nil {
		// A lost address is not replaced while its object exists. The claim's status says why it is lost.
		p.WaitsForRoom = true
		if !ledger.Listed(b.Claim, family).IsValid() {
			r.bindBack(p, b, family, s)
		} else if former.Spec.ClaimRef == nil && !view.Terminating(former) && !view.Unmanaged(former) {
			r.bind(p, b, former, s)
		}
		return
	}
	if r.supplyOwn(p, b, family, s) {
		return
	}
	if b.Claim.Spec.Address != "" {
		r.supplyChosen(p, b, family, s)
		return
	}
	if b.Claim.Spec.AddressName != "" {
		if !r.recordConfirmed(p, b, family, s) {
			r.supplyNamed(p, b, family, s)
		}
		return
	}
	if intended := r.intended(b, family); intended != nil {
		r.bind(p, b, intended, s)
		return
	}
	if r.recordConfirmed(p, b, family, s) {
		return
	}
	if refusal := append(r.awaitRestOfRestore(p, b.Claim), r.classRefusesClaim(p, b)...); len(refusal) > 0 {
		s.Refuse(refusal...)
		return
	}
	available := r.availableFor(b, family)
	ahead := r.claimsAhead(b, family, len(available))
	if ahead < len(available) {
		p.WaitsForRoom = true
		r.bindWhenReady(p, b, r.leastMissed(available), s)
		return
	}
	r.reserve(p, b, family, ahead-len(available), s)
}

func (r Rules) reserve(p *plan.Plan, b State, family corev1.IPFamily, ahead int, s *Supply) {
	if r.Reserves(b) {
		r.driver.Reserve(p, b, family, ahead, s)
		return
	}
	p.WaitsForRoom = true
	s.Refuse(finding.New(finding.WaitingForProvisioning, view.KeyOf(b.Class), "Provisioner %q has not yet supplied an %s address.", finding.Clip(b.Provisioner), family).
		WithFix("If this lasts, check that that provisioner's controller runs."))
}

// classRefusesClaim says why a claim may have neither an Available address nor a new one.
func (r Rules) classRefusesClaim(p *plan.Plan, b State) []finding.Finding {
	if refusal := ledger.Withdrawn(b.Class); len(refusal) > 0 {
		return refusal
	}
	refusal := r.limitRefusal(b)
	p.WaitsForRoom = p.WaitsForRoom || len(refusal) > 0
	return refusal
}

// intended finds an Available address that an earlier pass named in bound-as and did not get to
// bind. A tenant can write that annotation, so it is held to the same checks as any other address.
func (r Rules) intended(b State, family corev1.IPFamily) *v1alpha1.IPAddress {
	boundAs, _ := v1alpha1.BoundAsOf(b.Claim)
	address := r.AddressAt(v1alpha1.ParseIP(ledger.EntryOf(boundAs.Addresses, family).Address))
	if address == nil || !r.offered(b, family, address) || !r.ready(address) || len(r.classRefusesClaim(&plan.Plan{}, b)) > 0 {
		return nil
	}
	if available := len(r.availableFor(b, family)); r.claimsAhead(b, family, available) >= available {
		return nil
	}
	return address
}

func (r Rules) bindWhenReady(p *plan.Plan, b State, address *v1alpha1.IPAddress, s *Supply) {
	if r.ready(address) {
		r.bind(p, b, address, s)
		return
	}
	s.Refuse(finding.New(finding.WaitingForProvisioning, view.KeyOf(address), "%s is being made ready for a new claim.", address.IP()))
}

func (r Rules) bind(p *plan.Plan, b State, address *v1alpha1.IPAddress, s *Supply) {
	s.Refuse(finding.New(finding.WaitingForProvisioning, view.KeyOf(address), "%s is about to be bound.", address.IP()))
	if !r.binds(b) {
		return
	}
	next := address.DeepCopy()
	next.Spec.ClaimRef = ledger.ReferenceTo(b.Claim)
	plan.AddFinalizer(next, v1alpha1.AddressFinalizer)
	plan.Annotate(&next.ObjectMeta, v1alpha1.FoundAsAnnotation, string(foundAs(address)))
	followOwnership(next, b.Claim)
	noteRestore(next, b)
	p.Proposes = append(p.Proposes, address.IP())
	s.intent = append(s.intent, entryFor(address.Name, address.IP()))
	s.Steps = append(s.Steps, plan.Step{Action: "bind the address", Before: address, After: next,
		Events: []plan.Event{plan.NewEvent(b.Claim, "Matched", "Matched %s, IPAddress %s.", address.IP(), address.Name)}})
}

func entryFor(name string, ip netip.Addr) v1alpha1.BoundAddress {
	return v1alpha1.BoundAddress{Name: name, Address: ip.String()}
}

// EntriesOf spells addresses as a claim's status does.
func EntriesOf(addresses []*v1alpha1.IPAddress) []v1alpha1.BoundAddress {
	return lists.Map(addresses, func(address *v1alpha1.IPAddress) v1alpha1.BoundAddress { return entryFor(address.Name, address.IP()) })
}

func sortedEntries(entries []v1alpha1.BoundAddress) []v1alpha1.BoundAddress {
	slices.SortFunc(entries, func(a, b v1alpha1.BoundAddress) int { return cmp.Compare(a.Name, b.Name) })
	return entries
}
