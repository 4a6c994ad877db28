package rules

import (
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// familyNotConfigured is how the API server refuses a Service of a family that it has no range for.
const familyNotConfigured = "not configured on this cluster"

// holdRejection says why the API server refused an object's placeholder. Only a running controller
// sees that happen, so while the placeholder is absent, the condition that it wrote stands in.
func (w world) holdRejection(subject view.Key, conditions []metav1.Condition, conditionType string, absent bool) []Finding {
	namespace := view.Key{Kind: view.KindNamespace, Name: w.PlaceholderNamespace}
	if rejection, ok := w.Rejection(subject); ok && rejection.Placeholder {
		if strings.Contains(rejection.Message, familyNotConfigured) {
			return found(FamilyUnavailable, subject, "The cluster has no Service range for that family: %s", clip(rejection.Message)).
				fix("Ask for the other family, or give the API server a dual-stack --service-cluster-ip-range.").list()
		}
		finding := found(HoldRejected, namespace, "The API server refused the placeholder: %s", clip(rejection.Message))
		if w.Namespace(w.PlaceholderNamespace) == nil {
			return finding.fix(kubectl("create", namespace)).list()
		}
		return finding.fix("Let ipclaim write LoadBalancer Services in namespace " + w.PlaceholderNamespace + ": see its quotas, roles and admission policies.").list()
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

// writeRejection says why the API server refused any other write that was made for an object.
func (w world) writeRejection(subject view.Key) []Finding {
	rejection, ok := w.Rejection(subject)
	if !ok || rejection.Placeholder {
		return nil
	}
	return found(WriteRejected, rejection.Object, "The API server refused a write to %s %s: %s", rejection.Object.Kind, rejection.Object.Name, clip(rejection.Message)).
		fix("Let ipclaim's ServiceAccount through whatever refused it. The write is tried again, less and less often.").list()
}
