package promises

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// entitled reports whether a Service is a placeholder, or a consumer of the address's claim.
func (c *Checker) entitled(service *corev1.Service, address *v1alpha1.IPAddress) bool {
	if c.cluster.IsPlaceholder(service) {
		return true
	}
	ref := address.Spec.ClaimRef
	record, _ := v1alpha1.RecordOf(service)
	return ref != nil && ref.Namespace == c.cluster.TenantOf(service) && (namedClaim(service) == ref.Name || record.Claim == ref.Name)
}

// recount brings an address's keepers up to date, and reports whether it lost the last one. A
// consumer becomes a keeper once it is under our protection and MetalLB has given it the address. It stays one while it shows that.
func (c *Checker) recount(ip netip.Addr) (freed bool) {
	address, former := c.reservation(ip), c.keepers[ip]
	delete(c.keepers, ip)
	if address == nil {
		return false
	}
	var keepers []types.UID
	for _, service := range c.cluster.ServicesShowing(ip) {
		ours := (c.cluster.IsPlaceholder(service) || (protected(service) && !c.unconfirmed[service.UID])) && !metallb.Parking(service)
		if slices.Contains(former, service.UID) || (ours && (c.entitled(service, address) || c.gainedRightly[ip] == service.UID)) {
			keepers = append(keepers, service.UID)
		}
	}
	c.keepers[ip] = keepers
	return len(former) > 0 && len(keepers) == 0
}

// checkRecord checks that the ledger records only what MetalLB has confirmed.
func (c *Checker) checkRecord(change Change) *Violation {
	ip := change.Object().(*v1alpha1.IPAddress).IP()
	c.recount(ip)
	c.noteInheritedKey(ip)
	if change.mayBeOurs() && change.Before == nil && len(c.cluster.ServicesShowing(ip)) == 0 && !c.excuses(NeverFree, ip) {
		return Broken(NeverFree, "%s was recorded while no Service had it", ip)
	}
	return nil
}

func (c *Checker) checkKeepers(change Change) *Violation {
	before, after := versions[*corev1.Service](change)
	for _, ip := range slices.Concat(shown(before), shown(after)) {
		if c.recount(ip) && !c.excusesLoss(NeverFree, ip, before) {
			return Broken(NeverFree, "%s let go of %s, and nothing else had it", view.KeyOf(before), ip)
		}
	}
	return nil
}

// excusesLoss is excuses for an address that a Service has lost, perhaps only because it lost the other too.
func (c *Checker) excusesLoss(promise Promise, ip netip.Addr, before *corev1.Service) bool {
	c.exposeWithOtherFamily(ip, before)
	return c.excuses(promise, ip)
}

func (c *Checker) exposeWithOtherFamily(ip netip.Addr, services ...*corev1.Service) {
	if c.excuseFor(ip) == "" && c.reservation(ip) != nil && slices.ContainsFunc(services, func(service *corev1.Service) bool { return c.excuseFor(stake(service)...) != "" }) {
		c.expose(OtherFamily, ip)
	}
}

// checkGains catches an address that was free in MetalLB while a status still showed it.
func (c *Checker) checkGains(change Change) *Violation {
	before, after := versions[*corev1.Service](change)
	for _, ip := range without(shown(after), shown(before)) {
		address := c.reservation(ip)
		if address == nil || c.cluster.IsPlaceholder(after) {
			continue
		}
		if c.entitled(after, address) {
			c.gainedRightly[ip] = after.UID
			continue
		}
		delete(c.gainedRightly, ip)
		if len(c.keepers[ip]) == 0 || c.invited(after, ip) {
			continue
		}
		c.exposeWithOtherFamily(ip, slices.DeleteFunc(c.cluster.ServicesShowing(ip), func(service *corev1.Service) bool { return service == after })...)
		if !c.excuses(NoStranger, ip) {
			return Broken(NoStranger, "%s got %s", view.KeyOf(after), ip)
		}
	}
	return nil
}

// invited reports whether a Service shares by a key that its owner was given, and not by us.
func (c *Checker) invited(service *corev1.Service, ip netip.Addr) bool {
	return c.isSharer(service, ip) && len(c.cluster.ServicesShowing(ip)) > 1
}

// isSharer reports whether a Service has a key from its owner, other than one that we should have
// locked out of this address before we let that Service go.
func (c *Checker) isSharer(service *corev1.Service, ip netip.Addr) bool {
	key := sharingKey(service)
	return c.userKeys[key] && (c.passedOn[key] || !slices.Contains(c.letGo[service.UID], ip))
}

// wanted reports whether we have reserved an address, or pinned anything to it.
func (c *Checker) wanted(ip netip.Addr) bool {
	return c.reservation(ip) != nil || len(c.cluster.PlaceholdersAt(ip)) > 0 || slices.ContainsFunc(c.cluster.ServicesPinnedTo(ip), protected)
}

func (c *Checker) crowdedOut(service *corev1.Service, ip netip.Addr) bool {
	return slices.ContainsFunc(slices.Concat(c.cluster.ServicesShowing(ip), c.pinnedCopies), func(sharer *corev1.Service) bool {
		pin, _ := metallb.Pin(sharer)
		return sharer.UID != service.UID && (metallb.Shows(sharer, ip) || slices.Contains(pin, ip)) && !c.cluster.IsPlaceholder(sharer) &&
			c.passedOn[sharingKey(sharer)] && sharingKey(sharer) == sharingKey(service) && !metallb.CanShare(sharer, service)
	})
}

func (c *Checker) checkLosses(change Change) *Violation {
	before, after := versions[*corev1.Service](change)
	lost := without(shown(before), shown(after))
	if len(lost) == 0 || after == nil || c.cluster.IsPlaceholder(after) || terminating(after) || c.consenting[after.UID] {
		return nil
	}
	// Naming a claim asks to trade an ordinary address for the claim's, and a pin cannot be called back.
	asked := slices.Concat(c.boundTo(c.cluster.TenantOf(after), namedClaim(after)), c.offered[after.UID])
	if has := shown(after); len(has) > 0 && c.reservation(lost[0]) == nil && len(without(has, asked)) == 0 {
		return nil
	}
	// MetalLB renumbers ordinary Services for reasons of its own. That is not ours if we have no hand on the Service or the address.
	if !protected(after) && !c.written[after.UID] && !slices.ContainsFunc(lost, c.wanted) {
		return nil
	}
	proposed := func(ip netip.Addr) bool { return c.reservation(ip) == nil && len(c.cluster.PlaceholdersAt(ip)) > 0 }
	if c.newcomers[after.UID] && !protected(after) && !c.written[after.UID] && len(shown(after)) > 0 && slices.ContainsFunc(lost, proposed) {
		c.excused.Count(MetalLBRenumbered, NoUnaskedLoss)
		return nil
	}
	// Its owner gave its key to a further Service, which took its ports on the address that we pinned it to.
	if c.reservation(lost[0]) == nil && slices.ContainsFunc(stake(after), func(ip netip.Addr) bool { return c.crowdedOut(after, ip) }) {
		c.excused.Count(KeyCopied, NoUnaskedLoss)
		return nil
	}
	// An ordinary address goes when the Service is pinned, so it shares the fate of the one that it was traded for.
	if c.excusesLoss(NoUnaskedLoss, lost[0], before) || (c.reservation(lost[0]) == nil && c.excuses(NoUnaskedLoss, append(stake(before), stake(after)...)...)) || c.pardon(c.mayLose[after.UID], NoUnaskedLoss) {
		return nil
	}
	return Broken(NoUnaskedLoss, "%s lost %s", view.KeyOf(after), lost)
}

// checkKey checks that a key which we hand to a Service opened no other claim's address before.
func (c *Checker) checkKey(change Change) *Violation {
	before, after := versions[*corev1.Service](change)
	key := sharingKey(after)
	if !change.mayBeOurs() || !generated(key) || key == sharingKey(before) || c.cluster.IsPlaceholder(after) {
		return nil
	}
	record, _ := v1alpha1.RecordOf(after)
	// A key that comes back to a consumer which never left the address tells it nothing new.
	if c.keyGivenTo[key] == after.UID && len(shown(before)) > 0 && len(without(shown(before), record.Addresses)) == 0 {
		return nil
	}
	c.keyGivenTo[key] = after.UID
	claim := c.cluster.Claim(c.cluster.TenantOf(after), record.Claim)
	if claim == nil || len(without(record.Addresses, c.boundTo(claim.Namespace, claim.Name))) > 0 {
		return nil
	}
	switch earlier, ok := c.keyShownTo[key]; {
	case !ok && c.excuseFor(record.Addresses...) == "":
		c.keyShownTo[key] = claim.UID
	case ok && earlier != claim.UID && !c.excuses(KeyIsSecret, record.Addresses...):
		return Broken(KeyIsSecret, "%s was given the key of an earlier claim", view.KeyOf(after))
	}
	return nil
}

// noteInheritedKey follows an address that is bound to a new claim while it has a consumer that names that claim.
// That Service is the new claim's consumer then, and its key is that claim's.
func (c *Checker) noteInheritedKey(ip netip.Addr) {
	claim := c.claimOf(c.reservation(ip))
	if claim == nil {
		return
	}
	for _, service := range slices.Concat(c.cluster.ServicesShowing(ip), c.cluster.ServicesParkedOff(ip)) {
		record, _ := v1alpha1.RecordOf(service)
		if key := sharingKey(service); c.keyGivenTo[key] == service.UID && c.cluster.TenantOf(service) == claim.Namespace && (record.Claim == claim.Name || namedClaim(service) == claim.Name) {
			c.keyShownTo[key] = claim.UID
		}
	}
}
