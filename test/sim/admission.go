package sim

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Admit does to a user's write of a Service what the chart's wait and keep policies do. Stored is nil for a creation.
func Admit(stored, service *corev1.Service, lbClass string) {
	switch {
	case view.Unmanaged(service):
	case stored == nil:
		wait(service, lbClass)
	case !view.Unmanaged(stored) && !view.Terminating(stored) && ptr.Deref(stored.Spec.LoadBalancerClass, "") == lbClass &&
		(view.HasFinalizer(stored, v1alpha1.HandoffFinalizer) || metav1.HasAnnotation(stored.ObjectMeta, v1alpha1.PinnedAnnotation)):
		keep(stored, service)
	}
}

func unpinned(service *corev1.Service) bool {
	return service.Spec.LoadBalancerIP+service.Annotations[metallb.PinAnnotation]+service.Annotations[metallb.Legacy(metallb.PinAnnotation)] == ""
}

func wait(service *corev1.Service, lbClass string) {
	if service.Annotations[v1alpha1.ClaimAnnotation] != "" && !metav1.HasAnnotation(service.ObjectMeta, v1alpha1.AttachedAnnotation) && metallb.Serves(service, lbClass) && unpinned(service) {
		service.Annotations[metallb.PinAnnotation], service.Annotations[v1alpha1.PinnedAnnotation] = metallb.ParkingPin, "true"
	}
}

func keep(stored, service *corev1.Service) {
	for _, key := range keptAnnotations(stored, service) {
		if metav1.HasAnnotation(stored.ObjectMeta, key) && !metav1.HasAnnotation(service.ObjectMeta, key) {
			metav1.SetMetaDataAnnotation(&service.ObjectMeta, key, stored.Annotations[key])
		}
	}
	if !view.HasFinalizer(stored, v1alpha1.HandoffFinalizer) {
		return
	}
	if metav1.HasLabel(stored.ObjectMeta, v1alpha1.ReservedLabel) && ourfields.LabelIsOurs(stored) {
		metav1.SetMetaDataLabel(&service.ObjectMeta, v1alpha1.ReservedLabel, "true")
	}
	plan.AddFinalizer(service, v1alpha1.HandoffFinalizer)
}

func keptAnnotations(stored, service *corev1.Service) []string {
	if stored.Annotations[v1alpha1.ClaimAnnotation] != "" && !metav1.HasAnnotation(service.ObjectMeta, v1alpha1.ClaimAnnotation) {
		return nil
	}
	kept := []string{v1alpha1.AttachedAnnotation, v1alpha1.AskedAnnotation, v1alpha1.RevokedAnnotation}
	if view.Marked(stored, v1alpha1.PinnedAnnotation) && ourfields.PinIsOurs(stored) &&
		(unpinned(service) || service.Annotations[metallb.PinAnnotation] == stored.Annotations[metallb.PinAnnotation]) {
		kept = append(kept, metallb.PinAnnotation, v1alpha1.PinnedAnnotation)
	}
	if ourfields.IsOurKey(stored.Annotations[metallb.SharingAnnotation]) {
		kept = append(kept, metallb.SharingAnnotation)
	}
	if stored.Annotations[allocatedFrom] == "unanswered" {
		kept = append(kept, allocatedFrom)
	}
	return kept
}

// admitted gives a user's write as the API server would store it.
func (w *world) admitted(stored, object view.Object) view.Object {
	service, isService := object.(*corev1.Service)
	if !isService || !w.mutating {
		return object
	}
	before, _ := stored.(*corev1.Service)
	service = service.DeepCopy()
	Admit(before, service, w.settings.LBClass)
	return service
}
