package explain

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// The moments below are too short for the controller to report, but the plugin can land in one,
// and they last for as long as the controller is down.

// AutoClaiming reports a Service that the controller is about to make or name a claim for.
func AutoClaiming(v *view.View, service *corev1.Service) []finding.Finding {
	var p plan.Plan
	if !view.Unmanaged(service) && !view.Terminating(service) {
		rules.Over(v).AutoClaims().Plan(&p, service)
	}
	if !slices.ContainsFunc(p.Steps, func(step plan.Step) bool { return step.After != nil }) {
		return nil
	}
	return finding.New(finding.WaitingForProvisioning, view.KeyOf(service), "The controller is about to make a claim for Service %s.", service.Name).List()
}

// Unreported reports a claim that has nothing in its way and does not show as bound yet.
func Unreported(claim *v1alpha1.IPAddressClaim) []finding.Finding {
	if view.Terminating(claim) {
		return finding.New(finding.ClaimTerminating, view.KeyOf(claim), "Claim %s is being deleted.", claim.Name).WithFix("Wait until it is gone, and create it again if it is needed.").List()
	}
	return finding.New(finding.WaitingForProvisioning, view.KeyOf(claim), "No fault was found. The controller has not reported on claim %s yet.", claim.Name).List()
}

// Parked explains the pin that we give a placeholder for the last step of a handover.
func Parked(placeholder *corev1.Service) finding.Finding {
	return finding.New(finding.HandoverInProgress, view.KeyOf(placeholder), "The placeholder is giving up its address, and is deleted next.")
}
