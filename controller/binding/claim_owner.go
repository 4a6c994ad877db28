package binding

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// OwnerReference leaves blockOwnerDeletion off: it needs a further permission, and our finalizer sets the order anyway.
func OwnerReference(service *corev1.Service) metav1.OwnerReference {
	return metav1.OwnerReference{APIVersion: "v1", Kind: string(view.KindService), Name: service.Name, UID: service.UID, Controller: new(true)}
}

// MarkedByUs reports a Service on which we, and not its owner or a backup, named its own claim.
func MarkedByUs(service *corev1.Service) bool {
	return service.UID != "" && service.Annotations[v1alpha1.AutoClaimedAnnotation] == string(service.UID)
}

// AwaitsRenewalMark reports a deleted auto-claim whose Service would not know to get another.
func (r Rules) AwaitsRenewalMark(claim *v1alpha1.IPAddressClaim) bool {
	service := r.Service(claim.Namespace, claim.Name)
	return r.Driver && service != nil && metav1.IsControlledBy(claim, service) && !view.Terminating(service) && !view.Unmanaged(service) && !r.Unwritable(service) &&
		service.Annotations[v1alpha1.ClaimAnnotation] == claim.Name && !MarkedByUs(service) && cmp.Or(r.BindingOf(claim).Provisioner, r.Provisioner) == r.Provisioner
}

// keepOwner gives an auto-claim back the owner reference that a restore dropped, once its Service is
// there. One whose owner was removed under its present UID was meant to last, and stays so.
func (r Rules) keepOwner(next *v1alpha1.IPAddressClaim, b State) {
	claim, service := b.Claim, r.Service(b.Claim.Namespace, b.Claim.Name)
	mark := claim.Annotations[v1alpha1.AutoClaimedAnnotation]
	if earlier, restoring := RestoredFrom(b); restoring && mark == "" && r.wentWithService(claim, earlier) {
		mark = string(earlier.UID)
	}
	switch owner := metav1.GetControllerOfNoCopy(claim); {
	case service != nil && metav1.IsControlledBy(claim, service):
		// A claim from before the mark gets none, since its address says as much.
		if mark != "" || !view.HasFinalizer(claim, v1alpha1.ClaimFinalizer) {
			mark = string(claim.UID)
		}
	case owner != nil || mark == "":
	case mark == string(claim.UID):
		mark = ""
	case service != nil && !view.Terminating(service) && metav1.HasAnnotation(service.ObjectMeta, v1alpha1.ClaimAnnotation):
		next.OwnerReferences, mark = append(next.OwnerReferences, OwnerReference(service)), string(claim.UID)
	}
	plan.Annotate(&next.ObjectMeta, v1alpha1.AutoClaimedAnnotation, mark)
}

// wentWithService reports whether a restored claim's addresses say that a Service owned it.
func (r Rules) wentWithService(claim *v1alpha1.IPAddressClaim, earlier v1alpha1.BoundAs) bool {
	return slices.ContainsFunc(r.AddressesOfClaim(claim.Namespace, claim.Name), func(address *v1alpha1.IPAddress) bool {
		return address.Spec.ClaimRef.UID == earlier.UID && address.Annotations[v1alpha1.GoesWithClaimAnnotation] == string(view.KindService)
	})
}
