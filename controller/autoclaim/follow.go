package autoclaim

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/binding"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Follow keeps a live Service's own claim as the Service would have it made now.
func (r Planner) Follow(p *plan.Plan, service *corev1.Service) {
	claim := r.Claim(service.Namespace, service.Name)
	if claim == nil || view.Terminating(service) || view.Unmanaged(claim) {
		return
	}
	named, b := service.Annotations[v1alpha1.ClaimAnnotation] == claim.Name, r.BindingOf(claim)
	switch {
	case cmp.Or(b.Provisioner, r.Provisioner) != r.Provisioner:
	case !metav1.IsControlledBy(claim, service):
		if binding.MarkedByUs(service) && len(p.Steps) == 0 {
			next := service.DeepCopy()
			delete(next.Annotations, v1alpha1.AutoClaimedAnnotation)
			p.Add(plan.Step{Action: "note that the Service's claim is a lasting one", Before: service, After: next})
		}
	case view.Terminating(claim):
		if r.AwaitsRenewalMark(claim) && len(p.Steps) == 0 {
			NameClaim(p, service)
		}
	case r.unwanted(p, service, b):
		p.Add(plan.Step{Action: "withdraw an auto-claim that still waits", Before: claim, Guards: r.Guard(view.KeyOf(service))})
	case named && FamilyFor(service) == v1alpha1.FamilyDual:
		next := claim.DeepCopy()
		next.Spec.Family = v1alpha1.FamilyDual
		p.Add(plan.Step{Action: "give the auto-claim both families", Before: claim, After: next})
	}
}

// unwanted reports a claim that its Service no longer asks for, and from which it has had no address and lost none.
func (r Planner) unwanted(p *plan.Plan, service *corev1.Service, b binding.State) bool {
	_, restoring := binding.RestoredFrom(b)
	return len(b.Missing) > 0 && !restoring && b.Claim.Status.Phase != v1alpha1.ClaimBound && b.Claim.Status.Phase != v1alpha1.ClaimLost &&
		r.UserOfClaim(b.Claim) == nil && !r.stillAsksFor(p, service, b.Claim)
}

// stillAsksFor reports whether a Service would get an auto-claim of the same class now. If it asks for
// a class that cannot serve it, it keeps the one that it has.
func (r Planner) stillAsksFor(p *plan.Plan, service *corev1.Service, claim *v1alpha1.IPAddressClaim) bool {
	name, annotated := service.Annotations[v1alpha1.ClaimAnnotation]
	switch {
	case annotated && name != claim.Name:
		return false
	case !wantsAnyAddress(ourfields.AsOwnerWroteIt(service)):
		return annotated
	case service.Annotations[v1alpha1.ClassAnnotation] == claim.Spec.ClassName:
		return true
	}
	class, refusal := r.classFor(service)
	p.Report(refusal...)
	return len(refusal) > 0 || (class != nil && class.Name == claim.Spec.ClassName)
}

// Renew gives a Service whose auto-claim has gone a new one or, if it no longer asks for one,
// removes the annotation that we wrote. It reports whether that settles the Service for now.
func (r Planner) Renew(p *plan.Plan, service *corev1.Service) bool {
	if !binding.MarkedByUs(service) || r.TenantOf(service) != service.Namespace || service.Annotations[v1alpha1.ClaimAnnotation] != service.Name || r.Claim(service.Namespace, service.Name) != nil {
		return false
	}
	var class *v1alpha1.IPAddressClass
	var refusal []finding.Finding
	if wantsAnyAddress(ourfields.AsOwnerWroteIt(service)) {
		class, refusal = r.classFor(service)
	}
	switch p.Report(refusal...); {
	case class != nil:
		r.create(p, service, class)
	case len(refusal) == 0:
		next := service.DeepCopy()
		delete(next.Annotations, v1alpha1.ClaimAnnotation)
		delete(next.Annotations, v1alpha1.AutoClaimedAnnotation)
		p.Add(plan.Step{Action: "stop naming an auto-claim that has gone", Before: service, After: next, Guards: r.Guard(view.Key{Kind: view.KindClaim, Namespace: service.Namespace, Name: service.Name})})
	}
	return len(p.Steps)+len(refusal) > 0
}

// restoreGrace is how long a restore gets to bring an object back, before we do without it.
const restoreGrace = 20 * time.Second

// Recreate makes a restored Service's auto-claim again. The restored one rarely survives,
// because its owner reference has the Service's old UID.
func (r Planner) Recreate(p *plan.Plan, service *corev1.Service) {
	if view.Terminating(service) || r.IsGatewayNamespace(service.Namespace) || service.Annotations[v1alpha1.ClaimAnnotation] != service.Name || r.Claim(service.Namespace, service.Name) != nil {
		return
	}
	addresses := lists.Keep(r.AddressesOfClaim(service.Namespace, service.Name), func(address *v1alpha1.IPAddress) bool {
		return address.Annotations[v1alpha1.GoesWithClaimAnnotation] == string(view.KindService) && r.Valid(address) && r.Drives(address) &&
			!view.Unmanaged(address) && !view.Terminating(address) && address.Spec.ClaimRef.UID != "" && ledger.RecordedPhase(address) == v1alpha1.AddressPending
	})
	if len(addresses) < len(metallb.Families(service)) || r.Class(addresses[0].Spec.ClassName) == nil ||
		!r.WatchedFor(p, restoreGrace, service.CreationTimestamp.Time, addresses[0].CreationTimestamp.Time) {
		return
	}
	claim := newClaim(service, r.Class(addresses[0].Spec.ClassName))
	if len(addresses) > 1 {
		claim.Spec.Family = v1alpha1.FamilyDual
	}
	plan.Annotate(&claim.ObjectMeta, v1alpha1.BoundAsAnnotation, v1alpha1.BoundAs{UID: addresses[0].Spec.ClaimRef.UID, Addresses: binding.EntriesOf(addresses)}.String())
	p.Add(plan.Step{Action: "make a restored Service's claim again", After: claim, Guards: r.ownerGuard(service),
		Events: []plan.Event{plan.NewEvent(service, "AutoClaimed", "Created claim %s again, for the restored address %s.", service.Name, ledger.AddressText(addresses))}})
}
