// Package rules says which rule plans an object, and which plans a change outdates. The rules are pure
// functions from a view and a time to findings and ordered steps. The controller applies the steps and the
// plugin prints the findings, so the two cannot disagree.
package rules

import (
	"github.com/ipclaim/kubectl-ipclaim/controller/binding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/policy"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/handover"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// PlannedKinds lists the kinds that Reconcile plans for.
func PlannedKinds() []view.Kind {
	return []view.Kind{view.KindClass, view.KindAddress, view.KindClaim, view.KindService, view.KindPolicyBinding}
}

// Planner plans objects, and keeps what many plans would each work out until the view changes. It serves
// one set of roles, and its zero value is ready for use.
type Planner struct {
	ledger   ledger.Memo
	binding  binding.Memo
	handover handover.Memo
}

// Reconcile plans for one class, claim, address or Service, or for the binding of the close policy. For
// anything else or an absent object the plan is empty, and for an unmanaged one it has no steps.
func (r *Planner) Reconcile(v *view.View, env plan.Env, key view.Key) plan.Plan {
	object, d := v.Get(key), r.wire(v, env)
	if object == nil {
		return plan.Plan{}
	}
	return d.PlanObject(object, func(p *plan.Plan) {
		switch typed := object.(type) {
		case *v1alpha1.IPAddressClass:
			if gone := env.Core && d.PlanClass(p, typed); !gone && env.Driver && typed.Spec.Provisioner == v.Provisioner {
				d.ReportClass(p, typed)
			}
		case *v1alpha1.IPAddressClaim:
			d.PlanClaim(p, typed)
		case *v1alpha1.IPAddress:
			d.PlanAddress(p, typed)
		case *corev1.Service:
			if env.Driver {
				d.PlanService(p, typed)
			}
		case *admissionv1.ValidatingAdmissionPolicyBinding:
			if env.Driver {
				policy.PlanClose(d.Ledger, p, typed)
			}
		}
	})
}

// Reconcile is for a single plan.
func Reconcile(v *view.View, env plan.Env, key view.Key) plan.Plan {
	return new(Planner).Reconcile(v, env, key)
}

// Over puts the controller's own rules, in both roles, to a view.
func Over(v *view.View) *handover.Driver {
	return new(Planner).wire(v, plan.Env{Core: true, Driver: true})
}

// wire is where a second load balancer would plug in.
func (r *Planner) wire(v *view.View, env plan.Env) *handover.Driver {
	driver := &handover.Driver{Memo: &r.handover}
	driver.Rules = binding.New(ledger.New(plan.World{View: v, Env: env}, &r.ledger), driver, &r.binding)
	return driver
}
