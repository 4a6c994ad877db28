package handover

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/binding"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// UnrecordedAddress gives an address that a Service has from the claim that it names, and that is in no IPAddress.
// A restore without the addresses leaves that. It is invalid if there is none.
func (d Driver) UnrecordedAddress(service *corev1.Service) netip.Addr {
	record := ourfields.RecordOf(service)
	if record.Claim == "" || record.Claim != service.Annotations[v1alpha1.ClaimAnnotation] || view.Terminating(service) {
		return netip.Addr{}
	}
	return lists.First(lists.Keep(metallb.Shown(service), func(ip netip.Addr) bool { return slices.Contains(record.Addresses, ip) && len(d.AddressesAt(ip)) == 0 }))
}

// awaitedAddress gives the address that a restored Service was pinned to, while its IPAddress may be on its
// way. Pointed elsewhere or unpinned, the Service would let go with nothing to hold that. It is invalid if there is none.
func (d Driver) awaitedAddress(p *plan.Plan, service *corev1.Service) netip.Addr {
	record, name := ourfields.RecordOf(service), service.Annotations[v1alpha1.ClaimAnnotation]
	absent := lists.First(lists.Keep(record.Addresses, func(ip netip.Addr) bool { return d.AddressAt(ip) == nil }))
	// We asked about it before it was created, so that was another Service.
	restored := v1alpha1.AskedOf(service).At.Before(service.CreationTimestamp.Time)
	if !absent.IsValid() || !restored || name == record.Claim || view.Terminating(service) {
		return netip.Addr{}
	}
	// One that is refused its new claim stays as it is anyway, and each new leader would begin the wait again.
	if _, next := d.Refusal(service); (name != "" && next == nil) || d.WatchedFor(p, binding.RestoreGrace, service.CreationTimestamp.Time) {
		return netip.Addr{}
	}
	return absent
}

// leftovers is the verdict on fields of ours on a Service that holds nothing: it was let go of, or it copied them.
type leftovers int

const (
	noLeftovers leftovers = iota
	// awaitingRestore: it was restored while it was leaving, and its IPAddress may be on its way.
	awaitingRestore
	// anotherInstances: a second instance looks after its own consumers.
	anotherInstances
	// mayYetBeUsed: they stay, and the Service is planned as any other.
	mayYetBeUsed
	// movedOn: it was parked, and its addresses have gone to the next consumer.
	movedOn
	unusedLeftovers
)

func (d Driver) leftoversOn(p *plan.Plan, service *corev1.Service) leftovers {
	record := ourfields.RecordOf(service)
	othersAddress := func(ip netip.Addr) bool {
		address := d.AddressAt(ip)
		return address != nil && !d.Drives(address) && d.ProvisionerOf(address) != ""
	}
	switch {
	case ourfields.ParkedOnCreation(service) && service.Annotations[v1alpha1.ClaimAnnotation] == "" && !view.Terminating(service):
		return unusedLeftovers
	case !ourfields.Recorded(service) && !view.HasFinalizer(service, v1alpha1.HandoffFinalizer):
		return noLeftovers
	case d.awaitedAddress(p, service).IsValid():
		return awaitingRestore
	case slices.ContainsFunc(slices.Concat(record.Addresses, metallb.Shown(service)), othersAddress):
		return anotherInstances
	case !view.Terminating(service) && d.mayYetAttach(service, record):
		return mayYetBeUsed
	case hasLetGo(service):
		return movedOn
	}
	return unusedLeftovers
}

// planLeftovers reports whether it settles the Service for now.
func (d Driver) planLeftovers(p *plan.Plan, service *corev1.Service) bool {
	verdict, record := d.leftoversOn(p, service), ourfields.RecordOf(service)
	switch verdict {
	case noLeftovers, anotherInstances:
	case awaitingRestore:
		p.WaitsForRoom = true
		p.Report(finding.New(finding.AwaitingRestore, view.KeyOf(service), "Service %s was restored while it was leaving claim %s, and no IPAddress records %s. It keeps that for ten minutes, in case the restore is under way.",
			service.Name, finding.Clip(record.Claim), d.awaitedAddress(p, service)).LackingMore(view.KindAddress).WithFix("Restore the IPAddress objects."))
	case mayYetBeUsed:
		if service.Annotations[v1alpha1.ClaimAnnotation] == "" {
			p.Report(d.whyNotDetached(p, service, record.Addresses[0])...)
		}
	case movedOn:
		if d.awaitLockOut(p, service) {
			d.letGo(p, service, nil)
		}
	case unusedLeftovers:
		d.removeLeftovers(p, service)
	}
	return verdict != noLeftovers && verdict != mayYetBeUsed
}

func (d Driver) whyNotDetached(p *plan.Plan, service *corev1.Service, ip netip.Addr) []finding.Finding {
	switch address := d.AddressAt(ip); {
	case d.mayBeAllocated(service) && d.Stalled(p, service):
		return d.Stall(view.KeyOf(service), service, ip).List()
	case address != nil && d.ProvisionerOf(address) == "":
		// No driver may hold the address, so letting go would free it.
		return d.ClassNotFound(view.KeyOf(address), address.Spec.ClassName).List()
	}
	return nil
}

func (d Driver) removeLeftovers(p *plan.Plan, service *corev1.Service) {
	next := ourfields.Without(d.View, service)
	if view.Terminating(service) {
		next = service.DeepCopy()
		plan.RemoveFinalizer(next, v1alpha1.HandoffFinalizer)
	}
	step := plan.Step{Action: "remove fields that hold nothing", Before: service, After: next, Repairs: &view.Repairs{}}
	if ip := lists.First(ourfields.RecordOf(service).Addresses); metallb.Shows(service, ip) && d.AddressAt(ip) == nil {
		// A restore may just have brought the address back.
		step.Guards = d.Guard(view.Key{Kind: view.KindAddress, Name: v1alpha1.AddressName(ip)})
	}
	p.Add(step)
}

// mayYetAttach reports whether a Service's fields must stay: it has a reserved address, which
// removing them might cost it, or a restore may not have brought its claim's address back yet.
func (d Driver) mayYetAttach(service *corev1.Service, record v1alpha1.Record) bool {
	name := service.Annotations[v1alpha1.ClaimAnnotation]
	for _, ip := range record.Addresses {
		address := d.AddressAt(ip)
		switch {
		case address == nil:
			if name != "" {
				return true
			}
		case metallb.Shows(service, ip) || view.Unmanaged(address) || d.mayBeAllocated(service):
			return true
		case address.Spec.ClaimRef != nil && ledger.ClaimKey(address.Spec.ClaimRef) == d.NamedBy(service):
			claim := d.ClaimOf(address)
			if !ledger.Released(address) && d.currentConsumer(address) == nil && (claim == nil || len(ledger.MissingFamilies(claim, d.AddressesOf(claim))) > 0 || d.NextInLine(claim) == service) {
				return true
			}
		}
	}
	return false
}
