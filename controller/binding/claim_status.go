package binding

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func (r Rules) reportClaim(p *plan.Plan, b State, unsupplied []finding.Finding) {
	next := b.Claim.DeepCopy()
	conditions := r.Conditions(next, &next.Status.Conditions)
	lost := r.losses(b)
	p.Report(lost...)
	carried := slices.Concat(b.ClassProblem, lost[:min(len(lost), 1)])

	var events []plan.Event
	if r.Core {
		events = r.setBinding(next, conditions, b, lost)
	}
	var waiters []finding.Finding
	if r.Reserves(b) {
		switch cause := slices.Concat(unsupplied, lost); {
		case len(b.Missing) == 0:
			conditions.Set(v1alpha1.ConditionProvisioned, true, "Provisioned", "Every address is reserved.")
		case len(cause) > 0:
			conditions.Fail(v1alpha1.ConditionProvisioned, cause[0])
			carried = append(carried, cause[0])
		}
		var shown []finding.Finding
		shown, waiters = r.driver.ReportClaim(p, next, b)
		carried = append(carried, shown...)
	} else if r.Core && b.Provisioner == "" {
		// With its class gone, no driver would ever bring these up to date.
		conditions.Remove(v1alpha1.ConditionProvisioned)
		conditions.Remove(v1alpha1.ConditionAssociated)
		next.Status.Consumers = nil
	}
	if r.binds(b) {
		setAttention(conditions, slices.Concat(p.Findings, waiters), carried)
		if next.Status.NamespaceUse = nil; b.Class != nil && r.ReporterOfUse(b.Class, b.Claim.Namespace) == b.Claim {
			next.Status.NamespaceUse, p.WaitsForRoom = r.UseOf(b.Class, b.Claim.Namespace), true
		}
	}
	if r.binds(b) || r.Reserves(b) {
		setReady(next, conditions, b)
	}
	if (next.Status.Phase == v1alpha1.ClaimPending && r.keepsQuiet(p, b)) || onlyPrunedFieldsDiffer(b.Claim, next) {
		return
	}
	p.Add(plan.Step{Action: "report on the claim", Before: b.Claim, After: next, Status: true, Events: events})
}

// setBinding writes the core's part of a claim's status. It uses nothing that only a driver knows,
// so that the cores of two instances agree.
func (r Rules) setBinding(next *v1alpha1.IPAddressClaim, conditions plan.Conditions, b State, lost []finding.Finding) []plan.Event {
	if len(b.ClassProblem) > 0 {
		conditions.Fail(v1alpha1.ConditionClassResolved, b.ClassProblem[0])
	} else {
		next.Status.ClassName = b.ClassName
		conditions.Set(v1alpha1.ConditionClassResolved, true, "Resolved", "The class is "+b.ClassName+".")
	}
	// Whoever waits for the claim to be Bound should find its addresses Bound too.
	settled := lists.Keep(b.Addresses, func(address *v1alpha1.IPAddress) bool {
		return ledger.RecordedPhase(address) == v1alpha1.AddressBound || view.Unmanaged(address) || ledger.Listed(b.Claim, ledger.FamilyOf(address)) == address.IP()
	})
	next.Status.Addresses = sortedEntries(append(EntriesOf(settled), r.stillListed(b)...))
	switch {
	case len(lost) > 0:
		next.Status.Phase = v1alpha1.ClaimLost
		// Only the driver knows whether MetalLB is installed, so another core keeps that wording.
		if bound := meta.FindStatusCondition(next.Status.Conditions, v1alpha1.ConditionBound); r.binds(b) || bound == nil || bound.Reason != string(finding.AddressLost) {
			conditions.Fail(v1alpha1.ConditionBound, lost[0])
		}
	case len(ledger.MissingFamilies(b.Claim, settled)) > 0:
		next.Status.Phase = v1alpha1.ClaimPending
		conditions.Set(v1alpha1.ConditionBound, false, string(finding.WaitingForProvisioning), "The claim does not have all its addresses yet. Its other conditions say why.")
	default:
		next.Status.Phase = v1alpha1.ClaimBound
		message := "Bound to " + ledger.AddressText(settled) + "."
		if conditions.Set(v1alpha1.ConditionBound, true, "Bound", message) {
			return []plan.Event{plan.NewEvent(b.Claim, "Bound", "%s", message)}
		}
	}
	return nil
}

// setReady goes by statuses alone, so that a core and a driver which run apart agree.
func setReady(next *v1alpha1.IPAddressClaim, conditions plan.Conditions, b State) {
	next.Status.ObservedGeneration = next.Generation
	conflicted := lists.First(lists.Keep(b.Addresses, func(address *v1alpha1.IPAddress) bool { return address.Status.Phase == v1alpha1.AddressConflict }))
	bound := next.Status.Phase == v1alpha1.ClaimBound && len(b.Missing) == 0
	switch {
	case bound && conflicted == nil:
		conditions.Set(v1alpha1.ConditionReady, true, "Ready", "The claim has "+ledger.AddressText(b.Addresses)+".")
	case bound:
		conditions.Set(v1alpha1.ConditionReady, false, string(finding.Conflict), "A Service that should not have "+conflicted.IP().String()+" has it.")
	default:
		cause := metav1.Condition{Reason: string(finding.WaitingForProvisioning), Message: "The claim does not have all its addresses yet."}
		for _, kind := range []string{v1alpha1.ConditionBound, v1alpha1.ConditionProvisioned, v1alpha1.ConditionClassResolved} {
			if condition := meta.FindStatusCondition(next.Status.Conditions, kind); condition != nil && condition.Status == metav1.ConditionFalse && condition.Reason != "" {
				cause = *condition
			}
		}
		conditions.Set(v1alpha1.ConditionReady, false, cause.Reason, cause.Message)
	}
}

// onlyPrunedFieldsDiffer spares a write that an older CRD would drop. It has dropped the last one's observedGeneration.
func onlyPrunedFieldsDiffer(claim, next *v1alpha1.IPAddressClaim) bool {
	if claim.Status.ObservedGeneration != 0 {
		return false
	}
	pruned := *next
	pruned.Status.ObservedGeneration, pruned.Status.Consumers, pruned.Status.NamespaceUse = 0, nil, nil
	return plan.Same(claim, &pruned)
}

// setAttention gives a condition to the worst findings that no other condition carries.
func setAttention(conditions plan.Conditions, findings, carried []finding.Finding) {
	var rest []finding.Finding
	for _, f := range finding.WorstFirst(findings) {
		same := func(other finding.Finding) bool { return other.Reason == f.Reason && other.Message == f.Message }
		if f.Severity != finding.SeverityInfo && !slices.ContainsFunc(carried, same) && !slices.ContainsFunc(rest, same) {
			rest = append(rest, f)
		}
	}
	if len(rest) == 0 {
		conditions.Remove(v1alpha1.ConditionNeedsAttention)
		return
	}
	worst := rest[0]
	var others []string
	for _, f := range rest[1:] {
		if reason := string(f.Reason); f.Reason != worst.Reason && !slices.Contains(others, reason) {
			others = append(others, reason)
		}
	}
	if len(others) > 0 {
		worst.Message += " Also: " + finding.Prose(others) + "."
	}
	conditions.Set(v1alpha1.ConditionNeedsAttention, true, string(worst.Reason), worst.Text())
}

const shortestQuiet = 2 * time.Second

// keepsQuiet reports whether a new claim with nothing wrong is getting on well enough to need no
// Pending status. Most are then written once, as Bound.
func (r Rules) keepsQuiet(p *plan.Plan, b State) bool {
	created := b.Claim.CreationTimestamp.Time
	if b.Claim.Status.Phase != "" || slices.ContainsFunc(p.Findings, finding.Finding.Noteworthy) || r.Now.Sub(created).Abs() >= 4*r.Patience() {
		return false
	}
	progress := []time.Time{created}
	for _, placeholder := range r.Reservations(b.Claim) {
		progress = append(progress, placeholder.CreationTimestamp.Time)
	}
	for _, address := range b.Addresses {
		progress = append(progress, address.CreationTimestamp.Time)
	}
	quiet := max(shortestQuiet, r.UsualWait())
	return !r.Due(p, slices.MaxFunc(progress, time.Time.Compare).Add(quiet)) || len(p.Steps) > 0
}
