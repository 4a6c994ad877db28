package handover

import (
	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// ReportClass says whether a class of ours can reserve addresses.
func (d Driver) ReportClass(p *plan.Plan, class *v1alpha1.IPAddressClass) {
	refusal := d.ClassRefusal(class)
	p.Report(refusal...)
	p.WaitsForRoom = len(refusal) > 0 // the fix depends on who uses the pool
	p.Report(d.classHazards(class)...)

	next := class.DeepCopy()
	next.Status.LoadBalancerClass = d.LBClass
	conditions := d.Conditions(next, &next.Status.Conditions)
	switch {
	case len(refusal) > 0:
		conditions.Fail(v1alpha1.ConditionAccepted, refusal[0])
	case view.Terminating(class):
		conditions.Set(v1alpha1.ConditionAccepted, true, "Accepted", "Pool "+class.PoolName()+" is usable, but the class is being deleted.")
	case view.Marked(class, v1alpha1.HoldOnlyAnnotation):
		conditions.Set(v1alpha1.ConditionAccepted, true, "Accepted", "The class keeps adopted addresses of pool "+class.PoolName()+", and reserves no new ones.")
	default:
		conditions.Set(v1alpha1.ConditionAccepted, true, "Accepted", "New addresses come from pool "+class.PoolName()+".")
	}
	if d.Core {
		conditions.Set(v1alpha1.ConditionBindsItself, true, "BindsItself", "The controller of this provisioner also binds its claims, so other instances do not.")
	} else {
		conditions.Remove(v1alpha1.ConditionBindsItself)
	}
	p.Add(plan.Step{Action: "report on the class", Before: class, After: next, Status: true})
}

// classHazards lists what is wrong around a class without refusing it.
func (d Driver) classHazards(class *v1alpha1.IPAddressClass) []finding.Finding {
	var findings []finding.Finding
	key := view.KeyOf(class)
	if view.Marked(class, v1alpha1.AutoClaimClassAnnotation) && d.LBClass != "" {
		findings = append(findings, d.AutoClaims().Unservable(key).WithFix(finding.UnannotateFix(key, v1alpha1.AutoClaimClassAnnotation)))
	}
	for _, owned := range d.OwnedByClass(class.Name) {
		findings = append(findings, finding.New(finding.PoolOwnedByClass, view.KeyOf(owned), "Deleting class %s would delete %s with it, because of an owner reference.",
			class.Name, view.KeyOf(owned)).WithFix(ledger.MigrateClassFix(class)))
	}
	findings = append(findings, d.PoolNotClosed(class)...)
	if pool := d.Pool(class.PoolName()); pool != nil {
		findings = append(findings, d.InvalidPool(pool)...)
		findings = append(findings, d.SelectsNothing(pool)...)
	}
	return findings
}
