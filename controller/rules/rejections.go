package rules

import (
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// How the API server refuses a Service of a family that it has no range for, a write that no role
// allows, and annotations of more than 256 KiB in all.
const (
	familyNotConfigured = "not configured on this cluster"
	noRole              = `resource "services" in API group`
	annotationsTooLong  = "metadata.annotations: Too long"
)

// holdRejection says why the API server refused an object's placeholder. Only a running controller
// sees that happen, so while the placeholder is absent, the condition that it wrote stands in.
func (w world) holdRejection(subject view.Key, conditions []metav1.Condition, conditionType string, absent bool) []Finding {
	namespace := view.Key{Kind: view.KindNamespace, Name: w.PlaceholderNamespace}
	if rejection, ok := w.Rejection(subject); ok && rejection.Placeholder {
		if strings.Contains(rejection.Message, familyNotConfigured) {
			return found(FamilyUnavailable, subject, "The cluster has no Service range for that family: %s", clip(rejection.Message)).
				fix("Ask for the other family, or give the API server a dual-stack --service-cluster-ip-range.").list()
		}
		return found(HoldRejected, namespace, "The API server refused the placeholder: %s", clip(rejection.Message)).fix(w.holdRejectionFix(namespace, rejection.Message)).list()
	}
	condition := meta.FindStatusCondition(conditions, conditionType)
	if !absent || condition == nil {
		return nil
	}
	finding, _ := ParseFinding(subject, condition.Reason, condition.Message)
	switch {
	case finding.Reason == HoldRejected:
		finding.Object = namespace
		return finding.list()
	case finding.Reason == FamilyUnavailable && strings.Contains(finding.Message, familyNotConfigured):
		return finding.list()
	}
	return nil
}

func (w world) holdRejectionFix(namespace view.Key, refusal string) string {
	switch absent, roleless := w.Get(namespace) == nil, strings.Contains(refusal, noRole); {
	case absent && roleless:
		return "Create namespace " + namespace.Name + " and then apply ipclaim's chart again, since the chart's Role went with the namespace."
	case absent:
		return kubectl("create", namespace)
	case roleless:
		return "Apply ipclaim's chart again: its Role in namespace " + namespace.Name + " is missing."
	case strings.Contains(refusal, annotationsTooLong):
		return "Shorten the Service's " + metallb.SharingAnnotation + ", which the placeholder has to copy."
	}
	return "Let ipclaim write LoadBalancer Services in namespace " + namespace.Name + ": see its quotas and admission policies."
}

// writeRejection says why the API server refused any other write that was made for an object.
func (w world) writeRejection(subject view.Key) []Finding {
	rejection, ok := w.Rejection(subject)
	if !ok || rejection.Placeholder {
		return nil
	}
	return RefusedWrite(rejection)
}

// RefusedWrite is the finding for a write that the API server refused.
func RefusedWrite(rejection view.Rejection) []Finding {
	fix := "Let ipclaim's ServiceAccount through whatever refused it."
	if strings.Contains(rejection.Message, annotationsTooLong) {
		fix = "Remove or shorten one of its annotations, to make room for ipclaim's."
	}
	return found(WriteRejected, rejection.Object, "The API server refused a write to %s %s: %s", rejection.Object.Kind, rejection.Object.Name, clip(rejection.Message)).
		fix(fix + " The write is tried again, less and less often.").list()
}

// unwritable reports a claim or an address that the API server has refused to let us stamp.
func (w world) unwritable(object view.Object) bool {
	rejection, _ := w.Rejection(view.KeyOf(object))
	return rejection.Object == view.KeyOf(object)
}
