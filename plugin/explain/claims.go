package explain

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// ClaimNotNamed reports a Service that has most likely forgotten the idle claim of its own name.
func ClaimNotNamed(v *view.View, service *corev1.Service) []finding.Finding {
	claim := v.Claim(service.Namespace, service.Name)
	if claim == nil || metav1.HasAnnotation(service.ObjectMeta, v1alpha1.ClaimAnnotation) || metav1.HasAnnotation(service.ObjectMeta, v1alpha1.ClassAnnotation) ||
		claim.Status.Phase != v1alpha1.ClaimBound || view.Terminating(claim) ||
		len(claim.Status.Consumers)+v.CountServicesNaming(claim.Namespace, claim.Name) > 0 ||
		slices.ContainsFunc(claim.Status.Addresses, func(entry v1alpha1.BoundAddress) bool { return metallb.Shows(service, v1alpha1.ParseIP(entry.Address)) }) {
		return nil
	}
	f := finding.New(finding.ClaimNotNamed, view.KeyOf(service), "Claim %s is idle, and the Service of its name does not name it. The fix gives it %s, in place of any address that it has.", claim.Name, lists.First(claim.Status.Addresses).Address).
		WithFix(finding.EditorOf(v.Settings, service).Annotate(v1alpha1.ClaimAnnotation, claim.Name))
	f.Leads = true
	return f.List()
}

// NearMiss gives a sentence that names what was most likely meant, or nothing. It is never a command, since the guess may be another's.
func NearMiss(v *view.View, absent view.Key) string {
	if absent.Name == "" {
		return ""
	}
	if meant := Nearest(absent.Name, view.Names(inNamespace[view.Object](v, absent.Kind, absent.Namespace))); meant != "" {
		return fmt.Sprintf(" Did you mean %q?", meant)
	}
	return ""
}
