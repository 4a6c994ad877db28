package rules

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// waitersReported bounds the work for a claim that very many Services name.
const waitersReported = 5

func (w world) reportClaim(plan *Plan, b binding, unsupplied []Finding) {
	next := b.claim.DeepCopy()
	conditions := w.conditions(next, &next.Status.Conditions)
	lost := w.losses(b)
	plan.report(lost...)
	carried := slices.Concat(b.classProblem, lost[:min(len(lost), 1)])

	var events []Event
	if w.Core {
		events = w.setBinding(next, conditions, b, lost)
	}
	var waiters []Finding
	if w.reserves(b) {
		switch cause := slices.Concat(unsupplied, lost); {
		case len(b.missing) == 0:
			conditions.set(v1alpha1.ConditionProvisioned, true, "Provisioned", "Every address is reserved.")
		case len(cause) > 0:
			conditions.fail(v1alpha1.ConditionProvisioned, cause[0])
			carried = append(carried, cause[0])
		}
		var shown []Finding
		shown, waiters = w.driver().ReportClaim(plan, conditions, b)
		carried = append(carried, shown...)
	} else if w.Core && b.provisioner == "" {
		// With its class gone, no driver would ever bring these up to date.
		conditions.remove(v1alpha1.ConditionProvisioned)
		conditions.remove(v1alpha1.ConditionAssociated)
	}
	if w.binds(b) {
		setAttention(conditions, slices.Concat(plan.Findings, waiters), carried)
	}
	if next.Status.Phase == v1alpha1.ClaimPending && w.keepsQuiet(plan, b) {
		return
	}
	plan.add(Step{Action: "report on the claim", Before: b.claim, After: next, Status: true, Events: events})
}

// setBinding writes the core's part of a claim's status. It uses nothing that only a driver knows,
// so that the cores of two instances agree.
func (w world) setBinding(next *v1alpha1.IPAddressClaim, conditions conditions, b binding, lost []Finding) []Event {
	if len(b.classProblem) > 0 {
		conditions.fail(v1alpha1.ConditionClassResolved, b.classProblem[0])
	} else {
		next.Status.ClassName = b.className
		conditions.set(v1alpha1.ConditionClassResolved, true, "Resolved", "The class is "+b.className+".")
	}
	// Whoever waits for the claim to be Bound should find its addresses Bound too.
	settled := keep(b.addresses, func(address *v1alpha1.IPAddress) bool {
		return recordedPhase(address) == v1alpha1.AddressBound || Unmanaged(address) || listed(b.claim, familyOf(address)) == address.IP()
	})
	next.Status.Addresses = sortedEntries(append(entriesOf(settled), w.stillListed(b)...))
	switch {
	case len(lost) > 0:
		next.Status.Phase = v1alpha1.ClaimLost
		// Only the driver knows whether MetalLB is installed, so another core keeps that wording.
		if bound := meta.FindStatusCondition(next.Status.Conditions, v1alpha1.ConditionBound); w.binds(b) || bound == nil || bound.Reason != string(AddressLost) {
			conditions.fail(v1alpha1.ConditionBound, lost[0])
		}
	case len(missingFamilies(b.claim, settled)) > 0:
		next.Status.Phase = v1alpha1.ClaimPending
		conditions.set(v1alpha1.ConditionBound, false, string(WaitingForProvisioning), "The claim does not have all its addresses yet. Its other conditions say why.")
	default:
		next.Status.Phase = v1alpha1.ClaimBound
		message := "Bound to " + addressText(settled) + "."
		if conditions.set(v1alpha1.ConditionBound, true, "Bound", message) {
			return []Event{event(b.claim, "Bound", "%s", message)}
		}
	}
	return nil
}

// losses says why a claim is Lost.
func (w world) losses(b binding) []Finding {
	if w.finished(b.claim) {
		return nil
	}
	var findings []Finding
	for _, address := range b.addresses {
		switch {
		case address.Status.Phase == v1alpha1.AddressLost:
			findings = append(findings, w.notInPool(address))
		case terminating(address):
			findings = append(findings, found(AddressLost, view.KeyOf(address), "IPAddress %s is being deleted. It keeps serving for as long as this claim exists.", address.Name).
				fix(w.keepDeletedFix(address)))
		}
	}
	for _, entry := range w.formerEntries(b) {
		key := view.Key{Kind: view.KindAddress, Name: entry.Name}
		if other := w.AddressAt(v1alpha1.ParseIP(entry.Address)); other != nil {
			findings = append(findings, found(AddressLost, view.KeyOf(other), "%s is no longer this claim's: its claimRef was changed.", entry.Address).
				fix("Have an admin point it back at this claim, or recreate the claim to get another address."))
		} else {
			findings = append(findings, found(AddressLost, key, "IPAddress %s is gone.", entry.Name).
				fix(goneFix(b.claim)))
		}
	}
	return findings
}

// ReportClaim implements binding.Driver. It adds to the plan what keeps the claim from serving.
func (w world) ReportClaim(plan *Plan, conditions conditions, b binding) (carried, waiters []Finding) {
	var findings []Finding
	for _, address := range b.addresses {
		findings = append(findings, w.addressTrouble(plan, w.HandoverOf(address), b.claim.Namespace)...)
	}
	holder := w.holderOfClaim(b.addresses)
	if holder != nil && holder.Namespace != b.claim.Namespace {
		holder = nil // it is a Conflict, and not for this tenant to know by name
	}
	if holder != nil {
		findings = append(findings, w.findingsAbout(plan, holder, b.claim)...)
	}
	queue := keep(w.queueFor(b.claim), func(service *corev1.Service) bool { return service != holder })
	for _, service := range queue[:min(len(queue), waitersReported)] {
		waiters = append(waiters, w.findingsAbout(plan, service, b.claim)...)
	}
	if holder == nil {
		queued := func(f Finding) bool { return f.Reason == AssociationRejected }
		findings, waiters = append(findings, slices.DeleteFunc(slices.Clone(waiters), queued)...), keep(waiters, queued)
	}
	plan.report(keep(findings, func(f Finding) bool { return f.Reason != ClaimNotBound })...)

	switch findings = worstFirst(findings); {
	case holder != nil && w.serving(holder, b.addresses) && holder.Annotations[v1alpha1.ClaimAnnotation] != "":
		conditions.set(v1alpha1.ConditionAssociated, true, "Associated", "Service "+holder.Name+" has "+addressText(usedBy(holder, b.addresses))+".")
	case len(findings) > 0 && (holder != nil || len(queue) > 0 || findings[0].Noteworthy()):
		conditions.fail(v1alpha1.ConditionAssociated, findings[0])
		carried = findings[:1]
	case w.userOfClaim(b.claim) != nil:
		conditions.set(v1alpha1.ConditionAssociated, false, string(HandoverInProgress), "The address is being taken back.")
	default:
		conditions.set(v1alpha1.ConditionAssociated, false, noConsumer, "No Service names this claim in "+v1alpha1.ClaimAnnotation+".")
	}
	return carried, waiters
}

const noConsumer = "NoConsumer"

// findingsAbout gives those of a Service's findings that concern a claim.
func (w world) findingsAbout(plan *Plan, service *corev1.Service, claim *v1alpha1.IPAddressClaim) []Finding {
	own := w.planFor(service, func(own *Plan) { w.PlanService(own, service) })
	plan.retryAt(own.RetryAt)
	named := service.Annotations[v1alpha1.ClaimAnnotation]
	movingOn := named != "" && named != claim.Name && recordOf(service).Leaving == ""
	for i := range own.Findings {
		own.Findings[i].Via = view.KeyOf(service)
	}
	return keep(own.Findings, func(f Finding) bool {
		// The claim is told of these two in other ways.
		return f.Reason != AddressConflict && f.Reason != ReleaseTimedOut && (!movingOn || f.Reason == PinContested)
	})
}

// setAttention gives a condition to the worst findings that no other condition carries.
func setAttention(conditions conditions, findings, carried []Finding) {
	var rest []Finding
	for _, finding := range worstFirst(findings) {
		same := func(other Finding) bool { return other.Reason == finding.Reason && other.Message == finding.Message }
		if finding.Severity != SeverityInfo && !slices.ContainsFunc(carried, same) && !slices.ContainsFunc(rest, same) {
			rest = append(rest, finding)
		}
	}
	if len(rest) == 0 {
		conditions.remove(v1alpha1.ConditionNeedsAttention)
		return
	}
	worst := rest[0]
	var others []string
	for _, finding := range rest[1:] {
		if reason := string(finding.Reason); finding.Reason != worst.Reason && !slices.Contains(others, reason) {
			others = append(others, reason)
		}
	}
	if len(others) > 0 {
		worst.Message += " Also: " + prose(others) + "."
	}
	conditions.set(v1alpha1.ConditionNeedsAttention, true, string(worst.Reason), worst.Text())
}
