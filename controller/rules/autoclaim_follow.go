package rules

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Nobody edits an auto-claim, so it has to follow its Service: through a change of families or class,
// a deletion by hand, and a restore.

// followAutoClaim keeps a live Service's own claim as the Service would have it made now.
func (w world) followAutoClaim(plan *Plan, service *corev1.Service) {
	claim := w.Claim(service.Namespace, service.Name)
	if claim == nil || terminating(service) || Unmanaged(claim) {
		return
	}
	named, b := service.Annotations[v1alpha1.ClaimAnnotation] == claim.Name, w.BindingOf(claim)
	switch {
	case cmp.Or(b.provisioner, w.Provisioner) != w.Provisioner:
	case !metav1.IsControlledBy(claim, service):
		if markedByUs(service) && len(plan.Steps) == 0 {
			next := service.DeepCopy()
			delete(next.Annotations, v1alpha1.AutoClaimedAnnotation)
			plan.add(Step{Action: "note that the Service's claim is a lasting one", Before: service, After: next})
		}
	case terminating(claim):
		if w.awaitsRenewalMark(claim) && len(plan.Steps) == 0 {
			nameClaim(plan, service)
		}
	case w.unused(b) && !w.stillAsksFor(plan, service, claim):
		plan.add(Step{Action: "withdraw an auto-claim that still waits", Before: claim, Guards: w.guard(view.KeyOf(service))})
	case named && FamilyFor(service) == v1alpha1.FamilyDual:
		next := claim.DeepCopy()
		next.Spec.Family = v1alpha1.FamilyDual
		plan.add(Step{Action: "give the auto-claim both families", Before: claim, After: next})
	}
}

// unused reports a claim that lacks an address, of which its Service has had none and lost none.
func (w world) unused(b binding) bool {
	_, restoring := restoredFrom(b)
	return len(b.missing) > 0 && !restoring && b.claim.Status.Phase != v1alpha1.ClaimBound && b.claim.Status.Phase != v1alpha1.ClaimLost && w.userOfClaim(b.claim) == nil
}

// stillAsksFor reports whether a Service would get an auto-claim of the same class now. If it asks for
// a class that cannot serve it, it keeps the one that it has.
func (w world) stillAsksFor(plan *Plan, service *corev1.Service, claim *v1alpha1.IPAddressClaim) bool {
	name, annotated := service.Annotations[v1alpha1.ClaimAnnotation]
	switch {
	case annotated && name != claim.Name:
		return false
	case !wantsAnyAddress(AsOwnerWroteIt(service)):
		return annotated
	case service.Annotations[v1alpha1.ClassAnnotation] == claim.Spec.ClassName:
		return true
	}
	class, refusal := w.autoClaimClass(service)
	plan.report(refusal...)
	return len(refusal) > 0 || (class != nil && class.Name == claim.Spec.ClassName)
}

// markedByUs reports a Service on which we, and not its owner or a backup, named its own claim.
func markedByUs(service *corev1.Service) bool {
	return service.UID != "" && service.Annotations[v1alpha1.AutoClaimedAnnotation] == string(service.UID)
}

// awaitsRenewalMark reports a deleted auto-claim whose Service would not know to get another.
func (w world) awaitsRenewalMark(claim *v1alpha1.IPAddressClaim) bool {
	service := w.Service(claim.Namespace, claim.Name)
	return w.Driver && service != nil && metav1.IsControlledBy(claim, service) && !terminating(service) && !Unmanaged(service) && !w.unwritable(service) &&
		service.Annotations[v1alpha1.ClaimAnnotation] == claim.Name && !markedByUs(service) && cmp.Or(w.BindingOf(claim).provisioner, w.Provisioner) == w.Provisioner
}

// renewAutoClaim gives a Service whose auto-claim has gone a new one or, if it no longer asks for one,
// removes the annotation that we wrote. It reports whether that settles the Service for now.
func (w world) renewAutoClaim(plan *Plan, service *corev1.Service) bool {
	if !markedByUs(service) || service.Annotations[v1alpha1.ClaimAnnotation] != service.Name || w.Claim(service.Namespace, service.Name) != nil {
		return false
	}
	var class *v1alpha1.IPAddressClass
	var refusal []Finding
	if wantsAnyAddress(AsOwnerWroteIt(service)) {
		class, refusal = w.autoClaimClass(service)
	}
	switch plan.report(refusal...); {
	case class != nil:
		w.autoClaim(plan, service, class)
	case len(refusal) == 0:
		next := service.DeepCopy()
		delete(next.Annotations, v1alpha1.ClaimAnnotation)
		delete(next.Annotations, v1alpha1.AutoClaimedAnnotation)
		plan.add(Step{Action: "stop naming an auto-claim that has gone", Before: service, After: next, Guards: w.guard(view.Key{Kind: view.KindClaim, Namespace: service.Namespace, Name: service.Name})})
	}
	return len(plan.Steps)+len(refusal) > 0
}

// keepOwner gives an auto-claim back the owner reference that a restore dropped, once its Service is
// there. One whose owner was removed under its present UID was meant to last, and stays so.
func (w world) keepOwner(next *v1alpha1.IPAddressClaim, b binding) {
	claim, service := b.claim, w.Service(b.claim.Namespace, b.claim.Name)
	mark := claim.Annotations[v1alpha1.AutoClaimedAnnotation]
	if earlier, restoring := restoredFrom(b); restoring && mark == "" && w.wentWithService(claim, earlier) {
		mark = string(earlier.UID)
	}
	switch owner := metav1.GetControllerOfNoCopy(claim); {
	case service != nil && metav1.IsControlledBy(claim, service):
		// A claim from before the mark gets none, since its address says as much.
		if mark != "" || !hasFinalizer(claim, v1alpha1.ClaimFinalizer) {
			mark = string(claim.UID)
		}
	case owner != nil || mark == "":
	case mark == string(claim.UID):
		mark = ""
	case service != nil && !terminating(service) && metav1.HasAnnotation(service.ObjectMeta, v1alpha1.ClaimAnnotation):
		next.OwnerReferences, mark = append(next.OwnerReferences, ownerReference(service)), string(claim.UID)
	}
	annotate(&next.ObjectMeta, v1alpha1.AutoClaimedAnnotation, mark)
}

// wentWithService reports whether a restored claim's addresses say that a Service owned it.
func (w world) wentWithService(claim *v1alpha1.IPAddressClaim, earlier v1alpha1.BoundAs) bool {
	return slices.ContainsFunc(w.AddressesOfClaim(claim.Namespace, claim.Name), func(address *v1alpha1.IPAddress) bool {
		return address.Spec.ClaimRef.UID == earlier.UID && address.Annotations[v1alpha1.GoesWithClaimAnnotation] == string(view.KindService)
	})
}
