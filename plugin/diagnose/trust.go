package diagnose

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// ledgerKinds are those that the controller's rules take to be complete.
var ledgerKinds = []view.Kind{view.KindClass, view.KindPool, view.KindAddress, view.KindClaim, view.KindService}

// fromRules gives the controller's own findings, less those that could come of a gap in the view,
// and reports whether that is the whole answer. Files may well have no address or Service because
// there is none yet, so offline only a finding that rests on the gap is doubted.
func (d *Doctor) fromRules(object view.Object) (findings []finding.Finding, complete bool) {
	key := view.KeyOf(object)
	partial := !d.Offline && key.Kind != view.KindClass && d.firstUnreadable(ledgerKinds...) != ""
	complete = !partial
	if _, known := d.planned[key]; !known {
		d.planned[key] = d.planner.Reconcile(d.View, d.env, key).Findings
	}
	for _, f := range d.planned[key] {
		if d.doubts(f) || partial && !f.Local {
			complete = false
		} else {
			findings = append(findings, f)
		}
	}
	return findings, complete
}

// doubts reports a finding that takes something to be absent which may only be unseen, or that rests on a guess at the
// placeholder namespace. The controller knows its own, and its conditions tell.
func (d *Doctor) doubts(f finding.Finding) bool {
	return !d.Knows(f.Absent) || (d.PlaceholdersAssumed && f.Excluded == d.PlaceholderNamespace && len(d.Changes.Applied) == 0)
}

// scopeUnknown reports whether it takes unseen namespaces to tell if a pool admits one.
func (d *Doctor) scopeUnknown(pool *metallb.Pool, namespace string) bool {
	if pool == nil || pool.Spec.ServiceAllocation == nil || d.Unreadable(view.KindNamespace) == "" {
		return false
	}
	scope := pool.Spec.ServiceAllocation
	return len(scope.NamespaceSelectors) > 0 && !slices.Contains(scope.Namespaces, namespace) && (d.Namespace(namespace) == nil || pool.SelectsNoNamespace(d.View))
}

// skipLedger lists what the controller's conditions have to stand in for.
func (e *exam) skipLedger() {
	checks := map[view.Kind]string{
		view.KindClass: "class", view.KindPool: "pool", view.KindAddress: "address", view.KindClaim: "other claims", view.KindService: "other Services",
	}
	for _, kind := range ledgerKinds {
		if !e.Offline || kind != view.KindClaim && kind != view.KindService {
			e.readable(checks[kind], kind)
		}
	}
	if e.firstUnreadable(view.KindClass, view.KindPool) == "" {
		e.readable("namespace", view.KindNamespace)
	}
}

// fromConditions gives what the controller last reported, unless the spec has changed since.
func (d *Doctor) fromConditions(object view.Object, conditions []metav1.Condition) []finding.Finding {
	var findings, pointer []finding.Finding
	for _, condition := range conditions {
		switch f, ok := explain.Reported(d.View, object, condition.Reason, condition.Message); {
		case !ok || (condition.ObservedGeneration != 0 && condition.ObservedGeneration < object.GetGeneration()):
		case condition.Type == v1alpha1.ConditionReady: // it repeats another
		case condition.Type == v1alpha1.ConditionBound && f.Reason == finding.WaitingForProvisioning:
			pointer = append(pointer, f) // it only says that the other conditions say why
		default:
			findings = append(findings, f)
		}
	}
	if len(findings) == 0 {
		return pointer
	}
	return findings
}

// lastWarning serves a Service that queues for a claim whose conditions are about another.
func (e *exam) lastWarning(service *corev1.Service) []finding.Finding {
	for _, event := range slices.Backward(e.Events(service)) {
		if f, ok := explain.Reported(e.View, service, event.Reason, event.Message); ok && f.Severity == finding.SeverityError {
			return []finding.Finding{f}
		}
	}
	return nil
}
