package handover

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/binding"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// waitersReported bounds the work for a claim that very many Services name.
const waitersReported = 5

// ReportClaim implements binding.Driver. It adds to the plan what keeps the claim from serving.
func (d Driver) ReportClaim(p *plan.Plan, next *v1alpha1.IPAddressClaim, b binding.State) (carried, waiters []finding.Finding) {
	conditions := d.Conditions(next, &next.Status.Conditions)
	var findings []finding.Finding
	for _, address := range b.Addresses {
		findings = append(findings, d.addressTrouble(p, d.HandoverOf(address), b.Claim.Namespace)...)
	}
	// Any other is a Conflict, and not for this tenant to know by name.
	consumers := lists.Keep(d.consumersOfAny(b.Addresses), func(consumer *corev1.Service) bool { return d.TenantOf(consumer) == b.Claim.Namespace })
	if next.Status.Consumers = associationsOf(lists.Keep(consumers, func(consumer *corev1.Service) bool { return showsAny(consumer, b.Addresses) })); len(next.Status.Consumers) == 0 {
		next.Status.Consumers = nil
	}
	serves := func(consumer *corev1.Service) bool {
		return d.serving(consumer, b.Addresses) && consumer.Annotations[v1alpha1.ClaimAnnotation] != ""
	}
	current := lists.First(lists.Keep(consumers, serves))
	if other := d.consumerOfClaim(b.Addresses); current == nil && slices.Contains(consumers, other) {
		current = other
	}
	if current != nil {
		findings = append(findings, d.findingsAbout(p, current, b.Claim)...)
	}
	queue := append(lists.Keep(d.queueFor(b.Claim), func(service *corev1.Service) bool { return !slices.Contains(consumers, service) }),
		lists.Keep(consumers, func(consumer *corev1.Service) bool { return consumer != current && !serves(consumer) })...)
	for _, service := range queue[:min(len(queue), waitersReported)] {
		waiters = append(waiters, d.findingsAbout(p, service, b.Claim)...)
	}
	if current == nil {
		queued := func(f finding.Finding) bool { return f.Reason == finding.AssociationRejected }
		findings, waiters = append(findings, slices.DeleteFunc(slices.Clone(waiters), queued)...), lists.Keep(waiters, queued)
	}
	p.Report(lists.Keep(findings, func(f finding.Finding) bool { return f.Reason != finding.ClaimNotBound })...)

	switch findings = finding.WorstFirst(findings); {
	case current != nil && serves(current) && len(next.Status.Consumers) > 1:
		names := lists.Map(next.Status.Consumers, func(user v1alpha1.Association) string { return user.Name })
		conditions.Set(v1alpha1.ConditionAssociated, true, "Associated", "Services "+finding.Prose(names)+" share "+ledger.AddressText(b.Addresses)+".")
	case current != nil && serves(current):
		conditions.Set(v1alpha1.ConditionAssociated, true, "Associated", "Service "+current.Name+" has "+ledger.AddressText(dueTo(current, b.Addresses))+".")
	case len(findings) > 0 && (current != nil || len(queue) > 0 || findings[0].Noteworthy()):
		conditions.Fail(v1alpha1.ConditionAssociated, findings[0])
		carried = findings[:1]
	case d.UserOfClaim(b.Claim) != nil:
		conditions.Set(v1alpha1.ConditionAssociated, false, string(finding.HandoverInProgress), "The address is being taken back.")
	default:
		conditions.Set(v1alpha1.ConditionAssociated, false, noConsumer, "No Service names this claim in "+v1alpha1.ClaimAnnotation+".")
	}
	return carried, waiters
}

const noConsumer = "NoConsumer"

// findingsAbout gives those of a Service's findings that concern a claim.
func (d Driver) findingsAbout(p *plan.Plan, service *corev1.Service, claim *v1alpha1.IPAddressClaim) []finding.Finding {
	own := d.PlanObject(service, func(own *plan.Plan) { d.PlanService(own, service) })
	p.WakeAt(own.RetryAt)
	named := service.Annotations[v1alpha1.ClaimAnnotation]
	movingOn := named != "" && named != claim.Name && ourfields.RecordOf(service).Leaving == ""
	for i := range own.Findings {
		own.Findings[i].Via = view.KeyOf(service)
	}
	return lists.Keep(own.Findings, func(f finding.Finding) bool {
		// The claim is told of these two in other ways.
		return f.Reason != finding.AddressConflict && f.Reason != finding.ReleaseTimedOut && (!movingOn || f.Reason == finding.PinContested)
	})
}
