package explain

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/policy"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Stray reports an address that a Service which names a claim has from elsewhere. With the wait policy,
// it had that before it named the claim. A new Service, as its manifest has it, is told which it would get.
func Stray(v *view.View, allocator *metallb.Allocator, service *corev1.Service, isNew bool) []finding.Finding {
	if policy.Waits(v) || (isNew && v.Unreadable(view.KindMutatingBinding) != "") || metallb.HasPin(service) || !metallb.Serves(service, v.LBClass) {
		return nil
	}
	ips, shows := metallb.Shown(service), "shows"
	if isNew {
		ips, shows = allocator.Decide(service).Addresses, "would first show"
	}
	pool := v.PoolWith(lists.First(ips))
	if pool == nil || !pool.AutoAssigns() || len(v.AddressesAt(ips[0])) > 0 {
		return nil
	}
	fix := "If it should have no address until then, have an admin "
	if v.Unserved(view.KindMutatingBinding) {
		fix += "turn on MutatingAdmissionPolicy (the default from Kubernetes 1.36) and upgrade ipclaim's chart."
	} else {
		fix += "upgrade ipclaim's chart with mutatingPolicy.enabled=true."
	}
	return finding.New(finding.StrayAddress, view.KeyOf(service), "Until it has the claim's address, Service %s %s %s from pool %s, which auto-assigns. Tools such as external-dns publish that.",
		service.Name, shows, metallb.FormatPin(ips), pool.Name).
		WithFix(fix + " Without that, give pool " + pool.Name + " a serviceSelector that excludes the label " + v1alpha1.ReservedLabel + ", and put that label into the Service's manifest.").List()
}
