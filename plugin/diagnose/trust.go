package diagnose

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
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
	blind := !d.Offline && key.Kind != view.KindClass && d.firstUnreadable(ledgerKinds...) != ""
	complete = !blind
	if _, known := d.planned[key]; !known {
		d.planned[key] = d.planner.Reconcile(d.View, d.env, key).Findings
	}
	for _, f := range d.planned[key] {
		local := f.Reason == finding.ClaimNotFound || f.Reason == finding.ClaimTerminating
		if d.restsOnGap(f, object) || blind && !local {
			complete = false
		} else {
			findings = append(findings, f)
		}
	}
	return findings, complete
}

// restsOnGap reports whether a finding says that something is absent which may only be unseen.
func (d *Doctor) restsOnGap(f finding.Finding, subject view.Object) bool {
	switch f.Reason {
	case finding.ClaimNotFound:
		return !d.Knows(view.Key{Kind: view.KindClaim, Namespace: subject.GetNamespace(), Name: subject.GetAnnotations()[v1alpha1.ClaimAnnotation]})
	case finding.ClassNotFound, finding.NoDefaultClass:
		return d.Unreadable(view.KindClass) != ""
	case finding.PoolRefused:
		class := d.Class(f.Object.Name)
		return d.Unreadable(view.KindPool) != "" && class != nil && ledger.WellFormed(class)
	case finding.AddressUnavailable:
		return f.Object.Kind != view.KindAddress && d.Unreadable(view.KindAddress) != ""
	case finding.AddressLost, finding.AwaitingRestore:
		return d.firstUnreadable(view.KindAddress, view.KindPool, view.KindClaim) != ""
	case finding.HoldNotAdmitted:
		// The controller knows its own namespace, and its conditions tell.
		if d.PlaceholdersAssumed && restsOnNamespaces(f) && len(d.Changes.Applied) == 0 {
			return true
		}
	case finding.ClaimNotBound:
		return d.firstUnreadable(view.KindClass, view.KindPool) != "" || !d.applied(subject) && d.Unreadable(view.KindAddress) != ""
	case finding.HandoverInProgress, finding.HandoverStalled:
		return d.Unreadable(view.KindService) != ""
	}
	return restsOnNamespaces(f) && d.Unreadable(view.KindNamespace) != "" &&
		(f.Reason == finding.PoolSelectorMatchesNothing || d.scopeUnknown(d.Pool(f.Object.Name), excludedNamespace(d, f, subject)))
}

func restsOnNamespaces(f finding.Finding) bool {
	return f.Reason == finding.PoolSelectorMatchesNothing || f.ByNamespace
}

func excludedNamespace(d *Doctor, f finding.Finding, subject view.Object) string {
	if f.Reason == finding.HoldNotAdmitted {
		return d.PlaceholderNamespace
	}
	return subject.GetNamespace()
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
