package explain

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/policy"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Policies is how the admission policies stand in a cluster. Only the plugin asks.
type Policies struct {
	*view.View

	closed policy.Closed
	bound  bool
	// Assumed says that the view does not show the bindings, which are then taken to be the chart's defaults.
	Assumed bool
}

// PoliciesOf reads a view, which must not change afterwards. Files show a policy, and never that it is missing.
func PoliciesOf(v *view.View, offline bool) Policies {
	_, binding := policy.EffectOf(v, policy.Close)
	return Policies{View: v, closed: policy.ClosedIn(rules.Over(v).Ledger, nil), bound: binding != nil, Assumed: binding == nil && (offline || v.Unreadable(view.KindPolicyBinding) != "")}
}

// Refusals says what the policies make of a tenant's write of a Service. Before is nil for a creation.
func (p Policies) Refusals(before, after *corev1.Service) []finding.Finding {
	var findings []finding.Finding
	for _, verdict := range []struct {
		name    policy.Name
		refusal string
	}{{policy.Close, p.closed.Refusal(before, after)}, {policy.Guard, policy.GuardRefusal(before, after, p.LBClass)}} {
		// With no binding and nothing to close, the cluster may have nothing but MetalLB.
		if verdict.refusal == "" || (verdict.name == policy.Close && !p.bound && len(p.closed.Pools)+len(p.closed.Addresses) == 0) {
			continue
		}
		f := finding.New(finding.RefusedByPolicy, view.KeyOf(after), "The %s policy would refuse this Service to a tenant.", verdict.name)
		if lapse := p.lapse(verdict.name); lapse != "" {
			f = finding.New(finding.RefusedByPolicy, view.KeyOf(after), "The %s policy is meant to refuse this Service to a tenant, but it %s.", verdict.name, lapse)
			f.Severity = finding.SeverityWarning
		}
		findings = append(findings, f.WithFix(verdict.refusal))
	}
	return findings
}

// NotInForce reports each policy that refuses nothing.
func (p Policies) NotInForce() []finding.Finding {
	var findings []finding.Finding
	for _, name := range []policy.Name{policy.Close, policy.Guard} {
		if p.lapse(name) == "" {
			continue
		}
		culprit, fix := view.Key{Kind: view.KindNamespace, Name: p.PlaceholderNamespace}, "Install or upgrade ipclaim's chart with "+string(name)+"Policy.action=Deny."
		effect, binding := policy.EffectOf(p.View, name)
		if binding != nil {
			culprit = view.KeyOf(binding)
		}
		if effect == policy.Unwritten && name == policy.Close {
			fix = "The controller writes it. See whether that runs, and read the binding's events with: " + finding.Kubectl("describe", culprit)
		}
		risk := map[policy.Name]string{policy.Close: "a tenant can ask MetalLB for a reserved address", policy.Guard: "an edit of a Service can free its reserved address"}[name]
		findings = append(findings, finding.New(finding.PolicyNotInForce, culprit, "The %s policy %s, so %s.", name, p.lapse(name), risk).WithFix(fix))
	}
	return findings
}

// lapse says why a policy refuses nothing, and is empty if it does refuse.
func (p Policies) lapse(name policy.Name) string {
	switch effect, _ := policy.EffectOf(p.View, name); {
	case effect == policy.Denies || (p.Assumed && effect == policy.Unbound):
		return ""
	case effect == policy.Warns:
		return "only warns"
	}
	return "is missing"
}
