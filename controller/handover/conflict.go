package handover

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// unauthorized lists the Services that show an address without our consent. The consumer may invite
// others with a sharing key of its own, but copying our key invites nobody.
func (d Driver) unauthorized(address *v1alpha1.IPAddress, consumer *corev1.Service) []*corev1.Service {
	return d.Memo.unauthorized.Get(d.View, addressAndConsumer{address, consumer}, func() []*corev1.Service { return d.findUnauthorized(address, consumer) })
}

func (d Driver) findUnauthorized(address *v1alpha1.IPAddress, consumer *corev1.Service) []*corev1.Service {
	sharedKey := ""
	if consumer != nil {
		sharedKey = ourfields.OwnKey(consumer)
	}
	return lists.Keep(d.ServicesShowing(address.IP()), func(service *corev1.Service) bool {
		if d.IsPlaceholder(service) {
			return d.AddressOfPlaceholder(service) != address
		}
		invited := sharedKey != "" && metallb.SharingKey(service) == sharedKey
		if invited && !metallb.Shows(consumer, address.IP()) {
			// A sharer may neither stay behind when the consumer has left, nor keep the consumer from the address.
			record := ourfields.RecordOf(consumer)
			invited = (record.Leaving == "" || !slices.Contains(record.Addresses, address.IP())) && metallb.CanShare(service, consumer)
		}
		return service != consumer && !invited && (consumer == nil || !d.isConsumer(service, address))
	})
}

// lockedOut reports whether an unauthorized Service keeps a consumer from an address, so that asking again is useless.
func (d Driver) lockedOut(consumer *corev1.Service, address *v1alpha1.IPAddress) bool {
	return slices.ContainsFunc(d.unauthorized(address, consumer), func(other *corev1.Service) bool { return !metallb.CanShare(other, consumer) })
}

// offendersReported bounds the findings of an address that very many Services have. Each has its own too.
const offendersReported = 20

// conflicts says who has an address that should not.
func (d Driver) conflicts(address *v1alpha1.IPAddress, consumer *corev1.Service, reader string) []finding.Finding {
	ip := address.IP()
	offenders := d.unauthorized(address, consumer)
	offenders = slices.Clip(offenders[:min(len(offenders), offendersReported)])
	var findings []finding.Finding
	for _, user := range d.allConsumers(address) {
		switch {
		case consumer == nil || !metallb.Shows(user, ip):
		case !d.entitled(user, address) && ourfields.RecordOf(user).Leaving == "":
			offenders = append(offenders, user)
		case reader == "" || reader == d.TenantOf(user):
			findings = append(findings, d.detachedButPinned(user, address)...)
		}
	}
	for _, offender := range offenders {
		f := finding.New(finding.Conflict, view.KeyOf(address), "A Service in another namespace has %s, but does not use the claim that owns it.", ip).
			WithFix("Ask an admin, who can find that Service with: kubectl ipclaim describe " + ip.String())
		if reader == "" || reader == d.TenantOf(offender) {
			f = finding.New(finding.Conflict, view.KeyOf(offender), "Service %s/%s has %s, but does not use the claim that owns it.", offender.Namespace, offender.Name, ip).WithFix(d.evictAdvice(address, offender))
		}
		if !slices.Contains(findings, f) {
			findings = append(findings, f)
		}
	}
	return findings
}

func (d Driver) evictAdvice(address *v1alpha1.IPAddress, offender *corev1.Service) string {
	switch {
	case d.Adoptee(address) == offender:
		return finding.AdoptFix(offender)
	case ourfields.Recorded(offender):
		// The guard policy refuses another pin.
		return "Set the annotation " + v1alpha1.ClaimAnnotation + " of " + d.editorOf(offender).Subject() + " empty and remove any pin of its own, or delete it. It then loses " + address.IP().String() + "."
	}
	return "Pin " + d.editorOf(offender).Subject() + " to another address, or delete it. It then loses " + address.IP().String() + ". Removing its pin is not enough."
}

// entitled reports whether an address's claimRef still speaks for the Service that holds it.
func (d Driver) entitled(service *corev1.Service, address *v1alpha1.IPAddress) bool {
	ref, recorded := address.Spec.ClaimRef, ourfields.RecordOf(service).Claim
	return ref != nil && ref.Namespace == d.TenantOf(service) &&
		(recorded == "" || recorded == ref.Name || service.Annotations[v1alpha1.ClaimAnnotation] == ref.Name)
}

// detachedButPinned reports a detached Service whose own pin, which is not ours to remove, keeps the address.
func (d Driver) detachedButPinned(service *corev1.Service, address *v1alpha1.IPAddress) []finding.Finding {
	own := ourfields.AsOwnerWroteIt(service)
	if ourfields.RecordOf(service).Leaving == "" || view.Terminating(service) || !metallb.HasPin(own) || metallb.Parking(service) {
		return nil
	}
	if pin, err := metallb.Pin(service); err == nil && !slices.Contains(pin, address.IP()) {
		return nil // MetalLB is about to move it
	}
	return finding.New(finding.Conflict, view.KeyOf(service), "Service %s/%s no longer uses the claim, but its own pin keeps %s on it until that pin is removed.",
		service.Namespace, service.Name, address.IP()).WithFix(ourfields.UnpinFix(d.Settings, own)).List()
}

// addressConflicts tells a Service that it has a reserved address, without saying whose.
func (d Driver) addressConflicts(p *plan.Plan, service *corev1.Service) []finding.Finding {
	var findings []finding.Finding
	for _, ip := range metallb.Shown(service) {
		address := d.AddressAt(ip)
		if address == nil || !d.Drives(address) || view.Unmanaged(address) || (view.Terminating(address) && d.ClaimOf(address) == nil) {
			continue
		}
		if adoptee := d.Adoptee(address); adoptee != nil && d.TenantOf(adoptee) == d.TenantOf(service) && len(d.AdoptionUnderWay(p, address)) > 0 {
			continue
		}
		key, consumer, fix := view.KeyOf(service), d.HandoverOf(address).associatedTo(), ""
		if d.isConsumer(service, address) {
			fix = lists.First(lists.Keep(d.conflicts(address, consumer, ""), func(conflict finding.Finding) bool { return conflict.Object == key })).Fix
		} else if _, listed := slices.BinarySearchFunc(d.unauthorized(address, consumer), key, func(other *corev1.Service, key view.Key) int { return view.KeyOf(other).Compare(key) }); listed {
			fix = d.evictAdvice(address, service)
		}
		if fix != "" {
			findings = append(findings, finding.New(finding.AddressConflict, key, "The Service has %s, but IPAddress %s reserves that for another use.", ip, address.Name).WithFix(fix))
		}
	}
	return findings
}
