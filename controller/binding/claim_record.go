package binding

import (
	"cmp"
	"net/netip"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// GetsAnother reports a claim for which another core, which does not know of reservations, will bind an Available address.
func (r Rules) GetsAnother(b State, family corev1.IPFamily) bool {
	return !r.binds(b) && b.Claim.Spec.Address == "" && len(r.availableFor(b, family)) > 0
}

// recordConfirmed reports whether the driver has an address for the claim, and records it.
func (r Rules) recordConfirmed(p *plan.Plan, b State, family corev1.IPFamily, s *Supply) bool {
	if !r.Reserves(b) {
		return false
	}
	switch entry := r.driver.Confirmed(p, b, family, s); {
	case entry.Name == "":
		return false
	case len(b.Missing) > 1 && r.AnswerIsNear(p, b.Claim):
		// Recorded together, a Dual claim's addresses need one write of the claim, and are created at once.
		s.Refuse(aboutToBeRecorded(b, entry.Address))
	default:
		r.recordAddress(p, b, entry.Name, v1alpha1.ParseIP(entry.Address), s)
	}
	return true
}

func (r Rules) recordAddress(p *plan.Plan, b State, name string, ip netip.Addr, s *Supply) {
	if other := r.Address(name); other != nil {
		p.WaitsForRoom = true
		s.Refuse(finding.New(finding.LedgerMismatch, view.KeyOf(other), "The load balancer gave the claim %s, but IPAddress %s records %q.", ip, name, finding.Clip(other.Spec.Address)).
			WithFix("Record that other address under a name of its own, and delete " + name + "."))
		return
	}
	step := plan.Step{Action: "record the address", After: r.newAddress(b, name, ip), Events: []plan.Event{plan.NewEvent(b.Claim, "Provisioned", "Reserved %s from class %s.", ip, b.ClassName)}}
	step.WithLast = len(s.Steps) == 1 && s.Steps[0].Before == nil && s.Steps[0].Key().Kind == view.KindAddress
	if !r.binds(b) {
		step.Guards = r.Guard(view.KeyOf(b.Claim))
	}
	s.Steps = append(s.Steps, step)
	s.intent = append(s.intent, entryFor(name, ip))
	s.Refuse(aboutToBeRecorded(b, ip.String()))
}

func aboutToBeRecorded(b State, address string) finding.Finding {
	return finding.New(finding.WaitingForProvisioning, view.KeyOf(b.Claim), "%s is about to be recorded.", address)
}

func (r Rules) newAddress(b State, name string, ip netip.Addr) *v1alpha1.IPAddress {
	address := &v1alpha1.IPAddress{
		TypeMeta: metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: string(view.KindAddress)},
		ObjectMeta: metav1.ObjectMeta{
			Name:        name,
			Annotations: map[string]string{v1alpha1.ProvisionerAnnotation: r.Provisioner},
			Finalizers:  []string{v1alpha1.TeardownFinalizer},
		},
		Spec: v1alpha1.IPAddressSpec{
			Address:       ip.String(),
			ClassName:     b.ClassName,
			ReclaimPolicy: cmp.Or(b.Class.Spec.ReclaimPolicy, v1alpha1.ReclaimRetain),
			ClaimRef:      ledger.ReferenceTo(b.Claim),
			Source:        v1alpha1.AddressSource{FromClass: &v1alpha1.FromClass{}},
		},
	}
	if r.Core {
		plan.AddFinalizer(address, v1alpha1.AddressFinalizer)
		followOwnership(address, b.Claim)
	}
	return address
}
