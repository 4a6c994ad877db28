package handover

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// ReportAddress implements binding.Driver.
func (d Driver) ReportAddress(p *plan.Plan, next, address *v1alpha1.IPAddress) []plan.Event {
	h, conditions := d.HandoverOf(address), d.Conditions(next, &next.Status.Conditions)
	return append(d.setConsumer(next, conditions, h), d.setHeld(p, next, conditions, h)...)
}

func (d Driver) setConsumer(next *v1alpha1.IPAddress, conditions plan.Conditions, h Handover) []plan.Event {
	var events []plan.Event
	address, consumer := h.Address, h.associatedTo()
	next.Status.AssociatedTo, next.Status.SharedWith = nil, nil
	if named := h.namedInStatus(); named != nil {
		next.Status.AssociatedTo = new(associationOf(named))
		if sharers := lists.Keep(d.allConsumers(address), func(other *corev1.Service) bool { return other != named }); len(sharers) > 0 && !h.moving {
			next.Status.SharedWith = associationsOf(sharers)
		}
	}
	for _, old := range address.Status.Associations() {
		if !slices.Contains(next.Status.Associations(), old) {
			events = append(events, plan.NewEvent(address, "AssociationCleared", "Service %s/%s no longer has the address.", old.Namespace, old.Name))
		}
	}
	if showing := lists.First(lists.Keep(d.allConsumers(address), func(other *corev1.Service) bool { return metallb.Shows(other, address.IP()) })); showing != nil {
		consumer = showing
	}
	switch {
	case consumer == nil:
		conditions.Set(v1alpha1.ConditionAssociated, false, noConsumer, "No Service uses the address.")
	case !metallb.Shows(consumer, address.IP()):
		conditions.Set(v1alpha1.ConditionAssociated, false, string(finding.HandoverInProgress), "Service "+consumer.Namespace+"/"+consumer.Name+" does not show the address.")
	case conditions.Set(v1alpha1.ConditionAssociated, true, "Associated", "Service "+consumer.Namespace+"/"+consumer.Name+" has the address."):
		event := plan.NewEvent(consumer, "Associated", "Has the reserved address %s.", address.IP())
		if dark, moved := d.DarkTime(address.IP(), consumer); moved {
			event.Message += " It was dark for " + dark.Round(time.Millisecond).String() + " as it moved here."
		}
		events = append(events, event)
	}
	return events
}

func associationOf(service *corev1.Service) v1alpha1.Association {
	return v1alpha1.Association{Kind: string(view.KindService), Namespace: service.Namespace, Name: service.Name}
}

func associationsOf(services []*corev1.Service) []v1alpha1.Association {
	byName := func(a, b *corev1.Service) int { return view.KeyOf(a).Compare(view.KeyOf(b)) }
	return lists.Map(slices.SortedFunc(slices.Values(services), byName), associationOf)
}

// setHeld writes the Held and Conflict conditions, and the two phases that are the driver's.
func (d Driver) setHeld(p *plan.Plan, next *v1alpha1.IPAddress, conditions plan.Conditions, h Handover) []plan.Event {
	var events []plan.Event
	address := h.Address
	if conflicts := d.conflicts(address, h.associatedTo(), ""); len(conflicts) > 0 {
		next.Status.Phase = v1alpha1.AddressConflict
		conditions.Set(v1alpha1.ConditionConflict, true, string(finding.Conflict), conflicts[0].Text())
	} else {
		conditions.Set(v1alpha1.ConditionConflict, false, "NoConflict", "No other Service has the address.")
		if address.Status.Phase == v1alpha1.AddressConflict {
			events = append(events, plan.NewEvent(address, "ConflictResolved", "No other Service has the address any more."))
		}
	}
	if d.InNoPool(address.IP()) {
		next.Status.Phase = v1alpha1.AddressLost
	}
	if unheld := d.holdTrouble(p, h, ""); len(unheld) > 0 {
		conditions.Fail(v1alpha1.ConditionHeld, unheld[0])
	} else if conditions.Set(v1alpha1.ConditionHeld, true, "Held", "MetalLB has given the address to its placeholder or to its consumer.") {
		events = append(events, plan.NewEvent(address, "Held", "MetalLB keeps %s for it.", address.IP()))
	}
	return events
}

// addressTrouble lists what is wrong with an address of ours. A reader in a namespace is told of
// no Service outside it; the empty namespace is an admin's.
func (d Driver) addressTrouble(p *plan.Plan, h Handover, reader string) []finding.Finding {
	address := h.Address
	findings := slices.Concat(d.conflicts(address, h.associatedTo(), reader), d.holdTrouble(p, h, reader))
	if reader == "" {
		findings = append(findings, d.DeletionBlocked(address)...)
	}
	return append(findings, d.WriteRejection(view.KeyOf(address))...)
}

// holdTrouble says why MetalLB does not have an address down for whoever should have it next.
func (d Driver) holdTrouble(p *plan.Plan, h Handover, reader string) []finding.Finding {
	address, ip, placeholder, current := h.Address, h.Address.IP(), h.Placeholder, h.Current
	if d.InNoPool(ip) {
		return d.NotInPool(address).List()
	}
	if current != nil && metallb.Shows(current, ip) && ourfields.RecordOf(current).Leaving == "" && metallb.Serves(current, d.LBClass) {
		return nil
	}
	if obstacles := d.holdObstacles(address); len(obstacles) > 0 {
		return obstacles
	}
	key := view.KeyOf(address)
	switch {
	case placeholder != nil && metallb.Shows(placeholder, ip) && (!metallb.WasShown(placeholder) || !metallb.Unanswered(placeholder)):
		return nil
	case placeholder != nil && d.Stalled(p, placeholder) && len(d.unauthorized(address, current)) == 0:
		return d.Stall(key, placeholder, ip).List()
	case slices.ContainsFunc(d.allConsumers(address), func(consumer *corev1.Service) bool { return metallb.Shows(consumer, ip) }):
		return nil
	case len(d.unauthorized(address, current)) > 0:
		return d.conflicts(address, current, reader)
	}
	return finding.New(finding.HandoverInProgress, key, "Waiting for MetalLB to give %s to its placeholder.", ip).LackingMore(view.KindService).List()
}

// holdObstacles says why no placeholder has got an address, or can get it.
func (d Driver) holdObstacles(address *v1alpha1.IPAddress) []finding.Finding {
	if obstacles := d.poolObstacles(address); len(obstacles) > 0 {
		return obstacles
	}
	return d.HoldRejection(view.KeyOf(address), address.Status.Conditions, v1alpha1.ConditionHeld, d.PlaceholderOf(address) == nil)
}

// poolObstacles says why MetalLB would not give an address to its placeholder.
func (d Driver) poolObstacles(address *v1alpha1.IPAddress) []finding.Finding {
	if d.InNoPool(address.IP()) {
		return d.NotInPool(address).List()
	}
	if pool := d.PoolWith(address.IP()); pool != nil {
		return d.HoldRefusal(pool, address.Name)
	}
	return nil
}
