package rules

import (
	"cmp"
	"net/netip"
	"slices"

	"github.com/agnivade/levenshtein"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// PlanService plans for any Service.
func (w world) PlanService(plan *Plan, service *corev1.Service) {
	if w.IsPlaceholder(service) {
		w.planOrphan(plan, service)
		return
	}
	switch held := w.heldBy(service); {
	case len(held) == 0:
		w.planNonConsumer(plan, service)
	case w.leaving(service):
		w.planLeave(plan, service, held)
	default:
		w.planStay(plan, service, held)
	}
	w.planFence(plan, service)
	w.followAutoClaim(plan, service)
	w.reviveAutoClaim(plan, service)
	plan.report(w.trespasses(plan, service)...)
}

func (w world) planNonConsumer(plan *Plan, service *corev1.Service) {
	if settled := w.planLeftovers(plan, service); settled || terminating(service) {
		return
	}
	if renewed := w.renewAutoClaim(plan, service); renewed {
		return
	}
	if service.Annotations[v1alpha1.ClaimAnnotation] != "" {
		w.planAttach(plan, service)
	} else {
		w.planAutoClaim(plan, service)
	}
}

// planAttach serves a Service that names a claim and holds nothing. A refusal writes nothing.
func (w world) planAttach(plan *Plan, service *corev1.Service) {
	refusal, claim := w.refusal(service)
	if plan.report(refusal...); claim != nil {
		w.attach(plan, service, claim.Name, usedBy(service, w.AddressesOf(claim)))
	}
}

// refusal says why a Service does not get the claim that it names. It gives the claim only if that
// is ours and nothing is in the way.
func (w world) refusal(service *corev1.Service) ([]Finding, *v1alpha1.IPAddressClaim) {
	claim := w.Claim(service.Namespace, service.Annotations[v1alpha1.ClaimAnnotation])
	if mismatch := gatewayMismatch(service); claim == nil && len(mismatch) > 0 && len(metallb.Shown(service)) == 0 {
		return mismatch, nil
	}
	if claim == nil {
		return w.claimNotFound(service).list(), nil
	}
	b, key := w.BindingOf(claim), view.KeyOf(claim)
	switch {
	case cmp.Or(b.provisioner, w.Provisioner) != w.Provisioner || Unmanaged(claim):
		return nil, nil
	case terminating(claim):
		return found(ClaimTerminating, key, "Claim %s is being deleted, and takes no new Service.", claim.Name).fix("Name another claim.").list(), nil
	case len(b.missing) > 0 && b.provisioner == "":
		return claimNotBound(claim).list(), nil
	case len(b.missing) > 0:
		return slices.Concat(unserved(service, w.LBClass), gatewayMismatch(service), w.familyMismatch(service, claim.Spec.Family.IPFamilies()), claimNotBound(claim).list()), nil
	}
	findings := slices.Concat(w.Faults(service, b.addresses), w.obstructions(service, usedBy(service, b.addresses)))
	if rival := w.rivalOf(service, b, len(findings) == 0); rival != nil {
		findings = append(findings, found(AssociationRejected, view.KeyOf(rival), "Service %s waits for claim %s, which goes to Service %s first.", service.Name, claim.Name, rival.Name).
			fix(rivalFix(rival)))
	}
	if len(findings) > 0 {
		return findings, nil
	}
	return nil, claim
}

// rivalOf finds the Service that has a claim and is staying, or that is ahead in its queue.
func (w world) rivalOf(service *corev1.Service, b binding, inQueue bool) *corev1.Service {
	if holder := w.holderOfClaim(b.addresses); holder != nil && holder != service && holder.Namespace == service.Namespace && !w.leaving(holder) {
		return holder
	}
	if inQueue {
		if next := w.NextInLine(b.claim); next != service {
			return next
		}
	}
	return nil
}

func (w world) claimNotFound(service *corev1.Service) Finding {
	const slips = 2
	key, name := view.KeyOf(service), service.Annotations[v1alpha1.ClaimAnnotation]
	finding := found(ClaimNotFound, key, "Service %s names claim %q, which does not exist in namespace %s.", service.Name, clip(name), service.Namespace).
		fix("Create that claim, or correct " + v1alpha1.ClaimAnnotation + ".")
	if ip := w.UnrecordedAddress(service); ip.IsValid() && w.Unreadable(view.KindAddress) == "" {
		finding.Message += " It has " + ip.String() + " from that claim, and a new claim would give it another. An admin keeps the address with the fix."
		return finding.fix(adoptFix(service))
	}
	// Only the claim that the Service has now is safe to suggest: another may be meant for another Service.
	if had := recordOf(service).Claim; w.Claim(service.Namespace, had) != nil && levenshtein.ComputeDistance(clip(name), had) <= slips {
		return finding.fix(annotateFix(key, v1alpha1.ClaimAnnotation, had))
	}
	return finding
}

// claimNotBound passes on the cause from the claim's conditions, for whoever looks only at the Service.
func claimNotBound(claim *v1alpha1.IPAddressClaim) Finding {
	key := view.KeyOf(claim)
	finding := found(ClaimNotBound, key, "Claim %s has no address yet.", claim.Name)
	for _, kind := range []string{v1alpha1.ConditionClassResolved, v1alpha1.ConditionProvisioned} {
		if condition := meta.FindStatusCondition(claim.Status.Conditions, kind); condition != nil && condition.Status == metav1.ConditionFalse {
			if cause, ok := catalogueEntry(Reason(condition.Reason)); ok && cause.Severity != SeverityInfo {
				finding = found(ClaimNotBound, key, "Claim %s has no address yet, because of %s.", claim.Name, cause.Reason).
					fix("See why with: kubectl ipclaim why-refused -n " + claim.Namespace + " claim/" + claim.Name)
				finding.stuck = true
				break
			}
		}
	}
	return finding
}

// leftovers is the verdict on fields of ours on a Service that holds nothing: it was let go of, or it copied them.
type leftovers int

const (
	noLeftovers leftovers = iota
	// awaitingRestore: it was restored while it was leaving, and its IPAddress may be on its way.
	awaitingRestore
	// anotherInstances: a second instance looks after its own consumers.
	anotherInstances
	// mayYetBeUsed: they stay, and the Service is planned as any other.
	mayYetBeUsed
	unusedLeftovers
)

func (w world) leftoversOn(plan *Plan, service *corev1.Service) leftovers {
	record := recordOf(service)
	othersAddress := func(ip netip.Addr) bool {
		address := w.AddressAt(ip)
		return address != nil && !w.drives(address) && w.provisionerOf(address) != ""
	}
	switch {
	case !recorded(service) && !hasFinalizer(service, v1alpha1.HandoffFinalizer):
		return noLeftovers
	case w.awaitedAddress(plan, service).IsValid():
		return awaitingRestore
	case slices.ContainsFunc(slices.Concat(record.Addresses, metallb.Shown(service)), othersAddress):
		return anotherInstances
	case !terminating(service) && w.mayYetHold(service, record):
		return mayYetBeUsed
	}
	return unusedLeftovers
}

// planLeftovers reports whether it settles the Service for now.
func (w world) planLeftovers(plan *Plan, service *corev1.Service) bool {
	verdict, record := w.leftoversOn(plan, service), recordOf(service)
	switch verdict {
	case noLeftovers, anotherInstances:
	case awaitingRestore:
		plan.WaitsForRoom = true
		plan.report(found(AwaitingRestore, view.KeyOf(service), "Service %s was restored while it was leaving claim %s, and no IPAddress records %s. It keeps that for ten minutes, in case the restore is under way.",
			service.Name, clip(record.Claim), w.awaitedAddress(plan, service)).fix("Restore the IPAddress objects."))
	case mayYetBeUsed:
		if service.Annotations[v1alpha1.ClaimAnnotation] == "" && w.mayBeBooked(service) && w.stalled(plan, service) {
			plan.report(w.stall(view.KeyOf(service), service, record.Addresses[0]))
		}
	case unusedLeftovers:
		w.removeLeftovers(plan, service)
	}
	return verdict != noLeftovers && verdict != mayYetBeUsed
}

func (w world) removeLeftovers(plan *Plan, service *corev1.Service) {
	next := w.WithoutOurFields(service)
	if terminating(service) {
		next = service.DeepCopy()
		removeFinalizer(next, v1alpha1.HandoffFinalizer)
	}
	step := Step{Action: "remove fields that hold nothing", Before: service, After: next, Repairs: &view.Repairs{}}
	if ip := first(recordOf(service).Addresses); metallb.Shows(service, ip) && w.AddressAt(ip) == nil {
		// A restore may just have brought the address back.
		step.Guards = w.guard(view.Key{Kind: view.KindAddress, Name: v1alpha1.AddressName(ip)})
	}
	plan.add(step)
}

// mayYetHold reports whether a Service's fields must stay: it has a reserved address, which
// removing them might cost it, or a restore may not have brought its claim's address back yet.
func (w world) mayYetHold(service *corev1.Service, record v1alpha1.Record) bool {
	name := service.Annotations[v1alpha1.ClaimAnnotation]
	for _, ip := range record.Addresses {
		address := w.AddressAt(ip)
		switch {
		case address == nil:
			if name != "" {
				return true
			}
		case metallb.Shows(service, ip) || Unmanaged(address) || w.mayBeBooked(service):
			return true
		case address.Spec.ClaimRef != nil && claimKey(address.Spec.ClaimRef) == view.Key{Kind: view.KindClaim, Namespace: service.Namespace, Name: name}:
			claim := w.claimOf(address)
			if !released(address) && w.holder(address) == nil && (claim == nil || len(missingFamilies(claim, w.AddressesOf(claim))) > 0 || w.NextInLine(claim) == service) {
				return true
			}
		}
	}
	return false
}

// mayBeBooked reports whether MetalLB has yet to answer our pin. The Service may be in its books
// with no status to show it, and a new key would then evict the placeholder.
func (w world) mayBeBooked(service *corev1.Service) bool {
	return metallb.Serves(service, w.LBClass) && pinIsOurs(service) && metallb.Unanswered(service)
}

func rivalFix(rival *corev1.Service) string {
	return "Name another claim, or remove the claim annotation from " + rival.Name + ". That takes the address from " + rival.Name + "."
}
