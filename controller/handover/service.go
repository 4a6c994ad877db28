package handover

import (
	"cmp"
	"net/netip"
	"slices"

	"github.com/agnivade/levenshtein"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/binding"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// PlanService plans for any Service.
func (d Driver) PlanService(p *plan.Plan, service *corev1.Service) {
	if d.IsPlaceholder(service) {
		d.PlanOrphan(p, service)
		return
	}
	switch attached := d.attachedTo(service); {
	case len(attached) == 0:
		d.planNonConsumer(p, service)
	case d.leaving(service):
		d.planLeave(p, service, attached)
	default:
		d.planStay(p, service, attached)
	}
	d.planFence(p, service)
	d.AutoClaims().Follow(p, service)
	d.AutoClaims().Recreate(p, service)
	p.Report(d.addressConflicts(p, service)...)
}

func (d Driver) planNonConsumer(p *plan.Plan, service *corev1.Service) {
	if settled := d.planLeftovers(p, service); settled || view.Terminating(service) {
		return
	}
	if renewed := d.AutoClaims().Renew(p, service); renewed {
		return
	}
	if service.Annotations[v1alpha1.ClaimAnnotation] != "" {
		d.planAttach(p, service)
	} else {
		d.AutoClaims().Plan(p, service)
	}
}

// planAttach serves a Service that names a claim and holds nothing. A refusal writes nothing.
func (d Driver) planAttach(p *plan.Plan, service *corev1.Service) {
	refusal, claim := d.Refusal(service)
	if p.Report(refusal...); claim != nil {
		d.attach(p, service, claim.Name, usedBy(service, d.AddressesOf(claim)))
	}
}

// Refusal says why a Service does not get the claim that it names. It gives the claim only if that
// is ours and nothing is in the way.
func (d Driver) Refusal(service *corev1.Service) ([]finding.Finding, *v1alpha1.IPAddressClaim) {
	claim := d.ClaimNamedBy(service)
	if mismatch := d.GatewayMismatch(service); claim == nil && len(mismatch) > 0 && !slices.ContainsFunc(metallb.Shown(service), d.keptByRecord(service)) {
		return mismatch, nil
	}
	if claim == nil {
		return d.claimNotFound(service).List(), nil
	}
	b, key := d.BindingOf(claim), view.KeyOf(claim)
	switch {
	case cmp.Or(b.Provisioner, d.Provisioner) != d.Provisioner || view.Unmanaged(claim):
		return nil, nil
	case view.Terminating(claim):
		f := finding.New(finding.ClaimTerminating, key, "Claim %s is being deleted, and takes no new Service.", claim.Name).WithFix("Name another claim.")
		if f.Local = true; ourfields.RecordOf(service).Claim == claim.Name {
			f = f.LackingMore(view.KindAddress) // only an address can show that it is no new Service
		}
		return f.List(), nil
	case len(b.Missing) > 0 && b.Provisioner == "":
		return claimNotBound(claim).LackingMore(view.KindClass).List(), nil
	case len(b.Missing) > 0:
		return slices.Concat(d.NotServed(service), d.GatewayMismatch(service), d.FamilyMismatch(service, claim.Spec.Family.IPFamilies()),
			claimNotBound(claim).LackingMore(view.KindPool).List()), nil
	}
	findings := slices.Concat(d.Faults(service, b.Addresses), d.obstructions(service, usedBy(service, b.Addresses)))
	if claim.Spec.Shared {
		findings = append(findings, d.sharingRefusal(service, usedBy(service, b.Addresses))...)
	} else if other := d.aheadOf(service, b, len(findings) == 0); other != nil {
		findings = append(findings, finding.New(finding.AssociationRejected, view.KeyOf(other), "Service %s waits for claim %s, which goes to Service %s first.", service.Name, claim.Name, other.Name).
			WithFix(d.OtherConsumerFix(other)))
	}
	if len(findings) > 0 {
		return findings, nil
	}
	return nil, claim
}

// keptByRecord tells an address that a Service had from a claim from one that another pool gave it meanwhile.
func (d Driver) keptByRecord(service *corev1.Service) func(netip.Addr) bool {
	return func(ip netip.Addr) bool {
		return d.AddressAt(ip) != nil || slices.Contains(ourfields.RecordOf(service).Addresses, ip)
	}
}

// aheadOf finds the Service that has a claim and is staying, or that is ahead in its queue.
func (d Driver) aheadOf(service *corev1.Service, b binding.State, inQueue bool) *corev1.Service {
	if current := d.consumerOfClaim(b.Addresses); current != nil && current != service && d.TenantOf(current) == d.TenantOf(service) && !d.leaving(current) {
		return current
	}
	if inQueue {
		if next := d.NextInLine(b.Claim); next != service {
			return next
		}
	}
	return nil
}

func (d Driver) claimNotFound(service *corev1.Service) finding.Finding {
	const mostTypos = 2
	key, tenant, name := view.KeyOf(service), d.TenantOf(service), service.Annotations[v1alpha1.ClaimAnnotation]
	f := finding.New(finding.ClaimNotFound, key, "Service %s names claim %q, which does not exist in namespace %s.", service.Name, finding.Clip(name), tenant).
		Lacking(view.KindClaim, tenant, name).WithFix("Create that claim, or correct " + v1alpha1.ClaimAnnotation + " on " + d.editorOf(service).Subject() + ".")
	f.Local = true
	if ip := d.UnrecordedAddress(service); ip.IsValid() && d.Unreadable(view.KindAddress) == "" {
		f.Message += " It has " + ip.String() + " from that claim, and a new claim would give it another. An admin keeps the address with the fix."
		return f.WithFix(finding.AdoptFix(service))
	}
	// Only the claim that the Service has now is safe to suggest: another may be meant for another Service.
	if had := ourfields.RecordOf(service).Claim; d.Claim(tenant, had) != nil && levenshtein.ComputeDistance(finding.Clip(name), had) <= mostTypos {
		return f.WithFix(d.editorOf(service).Annotate(v1alpha1.ClaimAnnotation, had))
	}
	return f
}

// claimNotBound passes on the cause from the claim's conditions, for whoever looks only at the Service.
func claimNotBound(claim *v1alpha1.IPAddressClaim) finding.Finding {
	key := view.KeyOf(claim)
	f := finding.New(finding.ClaimNotBound, key, "Claim %s has no address yet.", claim.Name)
	for _, kind := range []string{v1alpha1.ConditionClassResolved, v1alpha1.ConditionProvisioned} {
		if condition := meta.FindStatusCondition(claim.Status.Conditions, kind); condition != nil && condition.Status == metav1.ConditionFalse {
			if cause, ok := finding.CatalogueEntry(finding.Reason(condition.Reason)); ok && cause.Severity != finding.SeverityInfo {
				f = finding.New(finding.ClaimNotBound, key, "Claim %s has no address yet, because of %s.", claim.Name, cause.Reason).
					WithFix("See why with: kubectl ipclaim why-refused -n " + claim.Namespace + " claim/" + claim.Name)
				f.Stuck = true
				break
			}
		}
	}
	return f
}

// mayBeAllocated reports whether MetalLB has yet to answer our pin. The Service may be allocated the address
// with no status to show it, and a new key would then evict the placeholder.
func (d Driver) mayBeAllocated(service *corev1.Service) bool {
	return metallb.Serves(service, d.LBClass) && ourfields.PinIsOurs(service) && metallb.Unanswered(service)
}

// OtherConsumerFix is for a Service that waits while another has the claim.
func (d Driver) OtherConsumerFix(other *corev1.Service) string {
	return "Name another claim, or remove the claim annotation from " + d.editorOf(other).Subject() + ", which then loses the address."
}
