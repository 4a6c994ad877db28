package view

import (
	"strings"
	"unique"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// Trim drops from an object, in place, what no rule may read. Patches are differences, so the server
// keeps it. The controller's view has only trimmed objects, and the plugin's has whole ones.
func Trim(object Object) {
	var writers []metav1.ManagedFieldsEntry
	annotations := object.GetAnnotations()
	if _, ok := annotations[corev1.LastAppliedConfigAnnotation]; ok {
		// The key stays, or a patch that removed the last other annotation would remove them all.
		annotations[corev1.LastAppliedConfigAnnotation] = ""
	}
	switch typed := object.(type) {
	case *corev1.Node:
		*typed = corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: typed.Name, UID: typed.UID, ResourceVersion: typed.ResourceVersion},
			Status:     corev1.NodeStatus{Addresses: typed.Status.Addresses},
		}
	case *corev1.Service:
		if writers = metallb.ShowWriters(typed); annotations[v1alpha1.ClaimAnnotation] != "" || len(typed.Status.LoadBalancer.Ingress) > 0 {
			for _, entry := range typed.ManagedFields {
				if entry.Subresource == "" && entry.Manager != v1alpha1.FieldManager {
					writers = append(writers, metav1.ManagedFieldsEntry{Manager: entry.Manager, Time: entry.Time})
				}
			}
		}
		if unrelated(typed) {
			typed.Labels, typed.Annotations = nil, nil
			typed.Spec = corev1.ServiceSpec{Type: typed.Spec.Type, IPFamilies: typed.Spec.IPFamilies, ExternalIPs: typed.Spec.ExternalIPs}
		}
	case *v1alpha1.IPAddressClaim:
		shareConditions(typed.Status.Conditions)
	case *v1alpha1.IPAddress:
		shareConditions(typed.Status.Conditions)
	}
	object.SetManagedFields(writers)
	object.SetLabels(withSharedKeys(object.GetLabels()))
	object.SetAnnotations(withSharedKeys(object.GetAnnotations()))
}

// unrelated reports a Service that is no LoadBalancer and has nothing of ours or MetalLB's. Most are.
func unrelated(service *corev1.Service) bool {
	for _, set := range []map[string]string{service.Labels, service.Annotations} {
		for key := range set {
			if strings.Contains(key, v1alpha1.Group) || strings.HasPrefix(key, "metallb.") {
				return false
			}
		}
	}
	return service.Spec.Type != corev1.ServiceTypeLoadBalancer && len(service.Finalizers) == 0 && len(service.Status.LoadBalancer.Ingress) == 0
}

// shared gives the one copy of a string that thousands of objects repeat.
func shared(text string) string { return unique.Make(text).Value() }

func withSharedKeys(set map[string]string) map[string]string {
	for key, value := range set {
		set[shared(key)] = value // assigning replaces the stored key too
	}
	return set
}

func shareConditions(conditions []metav1.Condition) {
	for i := range conditions {
		conditions[i].Type, conditions[i].Reason = shared(conditions[i].Type), shared(conditions[i].Reason)
	}
}
