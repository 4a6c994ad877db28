package ledger

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// An adoption records a Service's address for a claim of the Service's name, then names that claim on
// the Service, and then creates it. What is missing in between is no fault, unless it stays missing.

// Adoptee finds the Service that has an address which is set aside for a claim of its name, or its Gateway's, that does not exist.
func (l Ledger) Adoptee(address *v1alpha1.IPAddress) *corev1.Service {
	ref := address.Spec.ClaimRef
	if ref == nil || ref.UID != "" || l.Claim(ref.Namespace, ref.Name) != nil {
		return nil
	}
	namesakes := append(l.ServicesOfGateway(view.Key{Namespace: ref.Namespace, Name: ref.Name}, true), l.Service(ref.Namespace, ref.Name))
	return lists.First(lists.Keep(namesakes, func(service *corev1.Service) bool {
		return service != nil && metallb.Shows(service, address.IP()) && !view.Terminating(service) && !l.IsPlaceholder(service)
	}))
}

// AdoptionUnderWay gives the wait for an adoption that has only just begun.
func (l Ledger) AdoptionUnderWay(p *plan.Plan, address *v1alpha1.IPAddress) []finding.Finding {
	service := l.Adoptee(address)
	if service == nil || l.Due(p, address.CreationTimestamp.Add(2*l.Patience())) {
		return nil
	}
	return finding.New(finding.WaitingForProvisioning, view.KeyOf(address), "%s is being adopted, for claim %s.", address.IP(), address.Spec.ClaimRef.Name).List()
}

// UnrecordedUser finds a Service that names a claim and has one of its earlier addresses, which is in no IPAddress.
func (l Ledger) UnrecordedUser(claim *v1alpha1.IPAddressClaim) *corev1.Service {
	earlier, _ := v1alpha1.BoundAsOf(claim)
	for _, entry := range earlier.Addresses {
		ip := v1alpha1.ParseIP(entry.Address)
		for _, service := range l.ServicesShowing(ip) {
			if l.NamedBy(service) == view.KeyOf(claim) && !view.Terminating(service) && l.AddressAt(ip) == nil {
				return service
			}
		}
	}
	return nil
}
