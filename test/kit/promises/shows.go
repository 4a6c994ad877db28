package promises

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// isShow reports a change in which we wrote an address into a Service's status.
func isShow(change Change) bool {
	before, after := versions[*corev1.Service](change)
	return change.mayBeOurs() && before != nil && len(without(shown(after), shown(before))) > 0
}

// noteShow reports whether a change is MetalLB's first after a show.
func (c *Checker) noteShow(change Change) (answers bool) {
	uid := change.Object().GetUID()
	_, after := versions[*corev1.Service](change)
	answers = change.Writer == MetalLB && c.unconfirmed[uid]
	if isShow(change) {
		c.unconfirmed[uid] = true
	} else if answers || len(shown(after)) == 0 {
		delete(c.unconfirmed, uid)
	}
	return answers
}

func (c *Checker) checkPorts(change Change) *Violation {
	before, after := versions[*corev1.Service](change)
	for _, ip := range without(shown(after), shown(before)) {
		ports := metallb.FootprintOf(after).Ports
		for _, other := range c.cluster.ServicesShowing(ip) {
			collides := slices.ContainsFunc(metallb.FootprintOf(other).Ports, func(port metallb.Port) bool { return slices.Contains(ports, port) })
			if other == after || !collides || change.Writer == User || c.reservation(ip) == nil {
				continue
			}
			if !c.excuses(OnePerPort, ip) && (!c.portsEdited[other.UID] || !c.pardon(EditedInHandover, OnePerPort)) {
				return Broken(OnePerPort, "%s got %s while %s shows it", view.KeyOf(after), ip, view.KeyOf(other))
			}
		}
	}
	return nil
}

// checkShow judges a show by the stored objects.
func (c *Checker) checkShow(change Change) *Violation {
	if !isShow(change) {
		return nil
	}
	before, after := versions[*corev1.Service](change)
	if slices.ContainsFunc(shown(before), func(ip netip.Addr) bool { return c.reservation(ip) != nil }) && !c.excuses(ShowsTruly, shown(before)...) {
		return Broken(ShowsTruly, "%s was shown %s while it had a reserved address to lose", view.KeyOf(after), shown(after))
	}
	if why := c.refusalOfShow(after); why != "" && !c.excuses(ShowsTruly, shown(after)...) && !c.pardon(c.mayLose[after.UID], ShowsTruly) {
		return Broken(ShowsTruly, "%s was shown %s, and %s", view.KeyOf(after), shown(after), why)
	}
	return nil
}

func (c *Checker) refusalOfShow(service *corev1.Service) string {
	ips := shown(service)
	pin, _ := metallb.Pin(service)
	pool, named := c.cluster.PoolWith(ips[0]), metallb.Annotation(service, metallb.PoolAnnotation)
	ofFamily := func(family corev1.IPFamily, ip netip.Addr) bool { return v1alpha1.FamilyOf(ip) == family }
	switch {
	case !metallb.Serves(service, c.cluster.LBClass):
		return "MetalLB does not serve it"
	case !slices.Equal(pin, ips) || !slices.EqualFunc(metallb.Families(service), ips, ofFamily):
		return "its pin or its families ask for something else"
	case pool == nil || !pool.Has(ips[len(ips)-1]) || !pool.Admits(service, c.cluster) || (named != "" && named != pool.Name):
		return "no pool would give it that"
	}
	for _, ip := range ips {
		others := slices.DeleteFunc(c.cluster.ServicesShowing(ip), func(other *corev1.Service) bool { return other == service })
		if !slices.ContainsFunc(others, func(other *corev1.Service) bool { return !c.unconfirmed[other.UID] }) {
			return "MetalLB had given " + ip.String() + " to no Service of ours"
		}
		if slices.ContainsFunc(others, func(other *corev1.Service) bool { return !metallb.CanShare(other, service) }) {
			return "it cannot share " + ip.String()
		}
	}
	return ""
}

// checkAnswerToShow allows MetalLB to empty a status that we wrote only if it has yet to see a placeholder's new shape.
func (c *Checker) checkAnswerToShow(change Change) *Violation {
	before, after := versions[*corev1.Service](change)
	lost := without(shown(before), shown(after))
	behind := func(ip netip.Addr) bool { return slices.ContainsFunc(c.cluster.PlaceholdersAt(ip), metallb.Unanswered) }
	if len(lost) == 0 || c.cluster.IsPlaceholder(after) || terminating(after) || c.consenting[after.UID] || slices.ContainsFunc(lost, behind) ||
		c.excuses(ShowsTruly, lost...) || c.pardon(c.mayLose[after.UID], ShowsTruly) {
		return nil
	}
	if slices.ContainsFunc(lost, func(ip netip.Addr) bool { return c.crowdedOut(after, ip) }) {
		c.excused.Count(KeyCopied, ShowsTruly)
		return nil
	}
	return Broken(ShowsTruly, "MetalLB took %s from %s", lost, view.KeyOf(after))
}
