package plan

import (
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// lasting is how long a request must keep failing before that counts. Even a
// refusal can pass: an API server forbids requests until it has loaded its quotas and policies.
const lasting = 5 * time.Second

// worthReporting leaves out a passing failure until it has lasted.
func worthReporting(rejection view.Rejection) bool {
	return rejection != view.Rejection{} && (rejection.Cause != view.Passing || rejection.Last.Sub(rejection.Since) >= lasting)
}

func (w World) rejection(subject view.Key) (view.Rejection, bool) {
	rejection, _ := w.Rejection(subject)
	return rejection, worthReporting(rejection)
}

// RefusedForGood reports whether the API server has kept refusing an address's placeholder since some time.
func (w World) RefusedForGood(address view.Key, since time.Time) bool {
	rejection, ok := w.Rejection(address)
	return ok && rejection.Placeholder && rejection.Cause != view.Passing && rejection.Last.Sub(Latest(rejection.Since, since)) >= min(lasting, w.ReleaseTimeout)
}

// HoldRejection says why the API server refused an object's placeholder. Only a running controller
// sees that happen, so while the placeholder is absent, the condition that it wrote stands in.
func (w World) HoldRejection(subject view.Key, conditions []metav1.Condition, conditionType string, absent bool) []finding.Finding {
	const familyFix = "Ask for the other family, or give the API server a dual-stack --service-cluster-ip-range."
	namespace := view.Key{Kind: view.KindNamespace, Name: w.PlaceholderNamespace}
	if rejection, ok := w.rejection(subject); ok && rejection.Placeholder {
		if rejection.Cause == view.FamilyNotConfigured {
			return finding.New(finding.FamilyUnavailable, subject, "The cluster has no Service range for that family: %s", finding.Clip(rejection.Message)).WithFix(familyFix).List()
		}
		return finding.New(finding.HoldRejected, namespace, "The API server refused the placeholder: %s", finding.Clip(rejection.Message)).WithFix(w.HoldRejectionFix(rejection.Cause)).List()
	}
	switch condition := meta.FindStatusCondition(conditions, conditionType); {
	case !absent || condition == nil:
	case condition.Reason == string(finding.HoldRejected):
		return finding.New(finding.HoldRejected, namespace, "%s", finding.WithoutFix(condition.Message)).WithFix(w.HoldRejectionFix(view.Denied)).List()
	case condition.Reason == string(finding.FamilyUnavailable) && condition.ObservedGeneration == w.Get(subject).GetGeneration():
		return finding.New(finding.FamilyUnavailable, subject, "%s", finding.WithoutFix(condition.Message)).WithFix(familyFix).List()
	}
	return nil
}

const passingFix = "Check the API server and the admission webhooks that it calls."

// HoldRejectionFix says how to let a placeholder through.
func (w World) HoldRejectionFix(cause view.Cause) string {
	namespace := view.Key{Kind: view.KindNamespace, Name: w.PlaceholderNamespace}
	switch absent := w.Get(namespace) == nil && w.Knows(namespace); {
	case cause == view.Passing:
		return passingFix
	case absent && cause == view.NoRole:
		return "Create namespace " + namespace.Name + " and then apply ipclaim's chart again, since the chart's Role went with the namespace."
	case absent:
		return finding.Kubectl("create", namespace)
	case cause == view.NoRole:
		return "Apply ipclaim's chart again: its Role in namespace " + namespace.Name + " is missing."
	case cause == view.AnnotationsTooLong:
		return "Shorten the Service's " + metallb.SharingAnnotation + ", which the placeholder has to copy."
	}
	return "Let ipclaim write LoadBalancer Services in namespace " + namespace.Name + ": see its quotas, its admission policies and the chart's Role."
}

// WriteRejection says why the API server refused any other request that was made for an object.
func (w World) WriteRejection(subject view.Key) []finding.Finding {
	if rejection, _ := w.Rejection(subject); !rejection.Placeholder {
		return RefusedWrite(rejection)
	}
	return nil
}

// RefusedWrite is the finding for a request that failed, if it deserves one.
func RefusedWrite(rejection view.Rejection) []finding.Finding {
	if !worthReporting(rejection) {
		return nil
	}
	object := rejection.Object
	f := finding.New(finding.WriteRejected, object, "The API server refused a write to %s %s: %s", object.Kind, object.Name, finding.Clip(rejection.Message))
	if rejection.Read {
		f = finding.New(finding.WriteRejected, object, "ipclaim must read the %s before its next write, and the API server refused that: %s", object.Kind, finding.Clip(rejection.Message))
	}
	return f.WithFix(WriteRejectionFix(rejection.Cause)).List()
}

// WriteRejectionFix says how to let any other write through.
func WriteRejectionFix(cause view.Cause) string {
	const retried = " The write is tried again, less and less often."
	if cause == view.Passing {
		return passingFix + retried
	}
	if cause == view.AnnotationsTooLong {
		return "Remove or shorten one of its annotations, to make room for ipclaim's." + retried
	}
	return "Let ipclaim's ServiceAccount through whatever refused it." + retried
}

// Unwritable reports a claim or an address that the API server has refused to let us annotate.
func (w World) Unwritable(object view.Object) bool {
	rejection, ok := w.rejection(view.KeyOf(object))
	return ok && !rejection.Read && rejection.Object == view.KeyOf(object)
}
