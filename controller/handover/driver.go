// Package handover is the driver for MetalLB. It holds a reserved address on a placeholder, and moves it to
// and from its consumer without ever leaving it free. state.go names the states of that move.
package handover

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/autoclaim"
	"github.com/ipclaim/kubectl-ipclaim/controller/binding"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/placeholders"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Driver is the binding.Driver for MetalLB. It also plans for Services.
type Driver struct {
	placeholders.Planner

	Memo *Memo
}

// Memo carries a Driver's work over from one plan to the next. Its zero value is ready for use.
type Memo struct {
	handovers    view.Memo[*v1alpha1.IPAddress, Handover]
	consumers    view.Memo[*v1alpha1.IPAddress, []*corev1.Service]
	joiners      view.Memo[*v1alpha1.IPAddressClaim, *corev1.Service]
	queues       view.Memo[*v1alpha1.IPAddressClaim, []*corev1.Service]
	nextInLine   view.Memo[*v1alpha1.IPAddressClaim, *corev1.Service]
	unauthorized view.Memo[addressAndConsumer, []*corev1.Service]
}

type addressAndConsumer struct {
	address  *v1alpha1.IPAddress
	consumer *corev1.Service
}

// Hold implements binding.Driver.
func (d Driver) Hold(p *plan.Plan, address *v1alpha1.IPAddress) {
	h := d.HandoverOf(address)
	d.planHold(p, h)
	p.Report(d.addressTrouble(p, h, "")...)
}

// Standing implements binding.Driver. It does not ask for the handover's state, which depends on it.
func (d Driver) Standing(address *v1alpha1.IPAddress) binding.Standing {
	return binding.Standing{
		Consumers:  d.allConsumers(address),
		Taken:      len(d.unauthorized(address, nil)) > 0 || d.staleAllocationOf(address) != nil,
		KeyIsKnown: slices.ContainsFunc(d.PlaceholdersOf(address), func(placeholder *corev1.Service) bool { return ledger.KeyOwner(placeholder) != "" }),
	}
}

// AutoClaims plans for the claims that Services get unasked.
func (d Driver) AutoClaims() autoclaim.Planner {
	return autoclaim.Planner{Rules: d.Rules}
}

func (d Driver) editorOf(service *corev1.Service) finding.Editor {
	return finding.EditorOf(d.Settings, service)
}
