package binding

import (
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
)

func (r Rules) reportAddress(p *plan.Plan, address *v1alpha1.IPAddress, phase v1alpha1.AddressPhase) {
	next := address.DeepCopy()
	conditions := r.Conditions(next, &next.Status.Conditions)
	step := plan.Step{Action: "report on the address", Before: address, After: next, Status: true}
	if r.Core {
		step.Events = r.setBound(next, conditions, address, phase)
		if !ledger.DriverPhase(address.Status.Phase) {
			next.Status.Phase = phase
		}
	}
	if r.Drives(address) {
		if ledger.DriverPhase(address.Status.Phase) {
			next.Status.Phase = phase
		}
		step.Events = append(step.Events, r.driver.ReportAddress(p, next, address)...)
	}
	if phase == v1alpha1.AddressReleased && !ledger.Released(address) && r.Core {
		step.Guards = r.claimGuard(address)
	}
	p.Add(step)
}

func (r Rules) reportInvalid(p *plan.Plan, address *v1alpha1.IPAddress) {
	f := r.InvalidAddress(address)
	p.Report(f)
	if !r.Core {
		return
	}
	next := address.DeepCopy()
	next.Status.Phase = v1alpha1.AddressPending
	r.Conditions(next, &next.Status.Conditions).Set(v1alpha1.ConditionBound, false, string(v1alpha1.AddressPending), f.Text())
	p.Add(plan.Step{Action: "report on the address", Before: address, After: next, Status: true})
}

func (r Rules) setBound(next *v1alpha1.IPAddress, conditions plan.Conditions, address *v1alpha1.IPAddress, phase v1alpha1.AddressPhase) []plan.Event {
	message := "Any claim of its class may bind it."
	if ref := address.Spec.ClaimRef; ref != nil {
		format := map[v1alpha1.AddressPhase]string{
			v1alpha1.AddressBound:    "Bound to claim %s/%s.",
			v1alpha1.AddressPending:  "Set aside for claim %s/%s.",
			v1alpha1.AddressReleased: "Claim %s/%s was deleted. No claim gets the address until claimRef is cleared.",
		}[phase]
		message = fmt.Sprintf(format, finding.Clip(ref.Namespace), finding.Clip(ref.Name))
	}
	if !conditions.Set(v1alpha1.ConditionBound, phase == v1alpha1.AddressBound, string(phase), message) {
		return nil
	}
	// The release delay counts from here, even where the condition was False before.
	meta.FindStatusCondition(next.Status.Conditions, v1alpha1.ConditionBound).LastTransitionTime = conditions.Now
	if phase != v1alpha1.AddressReleased {
		return nil
	}
	events := []plan.Event{plan.NewEvent(address, "Reclaimed", "Its claim was deleted, and the address is retained.")}
	if claim := r.ClaimOf(address); claim != nil {
		events = append(events, plan.NewEvent(claim, "AddressReleased", "%s is retained as IPAddress %s.", address.IP(), address.Name))
	}
	return events
}
