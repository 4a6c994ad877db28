package promises

import (
	"net/netip"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func (c *Checker) noteLimits(change Change) {
	switch object := change.Object().(type) {
	case *corev1.Service:
		c.noteService(change)
	case *corev1.Namespace:
		if change.Writer == User {
			c.noteRelabelling(object)
		}
	case *metallb.Pool:
		if change.Writer == User {
			c.notePool(versions[*metallb.Pool](change))
		}
	case *v1alpha1.IPAddress:
		if change.Writer == User {
			c.noteLedgerEdit(versions[*v1alpha1.IPAddress](change))
		} else if change.Writer == Controller && c.deposed {
			c.noteLateBinding(versions[*v1alpha1.IPAddress](change))
		}
	case *v1alpha1.IPAddressClaim:
		c.owned[object.UID] = metav1.GetControllerOfNoCopy(object) != nil
		if change.Writer == User && change.After == nil {
			c.forced[object.UID] = slices.Contains(object.Finalizers, v1alpha1.ClaimFinalizer)
			c.exposeClaimRemovedByForce(object)
		}
	}
	if change.Writer != MetalLB || c.restarted {
		c.noteStanding()
	}
}

func (c *Checker) exposeClaimRemovedByForce(claim *v1alpha1.IPAddressClaim) {
	for _, address := range c.cluster.AddressesOfClaim(claim.Namespace, claim.Name) {
		c.expose(RemovedByForce, address.IP())
	}
	// The write that records one of these may be on its way.
	boundAs, _ := v1alpha1.BoundAsOf(claim)
	for _, entry := range boundAs.Addresses {
		if ip := v1alpha1.ParseIP(entry.Address); c.reservation(ip) == nil {
			c.expose(RemovedByForce, ip)
		}
	}
}

func (c *Checker) noteService(change Change) {
	before, after := versions[*corev1.Service](change)
	if key := sharingKey(after); change.Writer == User && key != "" && key != sharingKey(before) {
		c.passedOn[key], c.userKeys[key] = c.userKeys[key], true
		if c.passedOn[key] && metallb.HasPin(after) {
			c.pinnedCopies = append(c.pinnedCopies, after)
		}
	}
	if change.Writer == MetalLB {
		delete(c.formerKeys, before.UID)
		c.newcomers[before.UID] = c.newcomers[before.UID] || len(shown(before)) == 0
	} else if before != nil {
		c.written[before.UID] = c.written[before.UID] || change.mayBeOurs()
		if sharingKey(before) != sharingKey(after) {
			c.formerKeys[before.UID] = append(c.formerKeys[before.UID], sharingKey(before))
		}
		if delete(c.letGo, before.UID); change.Writer == Controller && metallb.Parked(before) && !protected(after) {
			c.letGo[before.UID] = stake(before)
		}
	}
	if change.Writer == User && before != nil && c.cluster.LBClass != "" && (after == nil || after.Spec.Type != before.Spec.Type) {
		c.expose(StaleAllocation, c.staleAllocations[before.UID]...)
		c.staleAllocations[before.UID] = stake(before)
	}
	// No write of ours can prove that MetalLB has dealt with the deletion of a Service that we did not park.
	if change.Writer == User && after == nil && c.passedOn[sharingKey(before)] && !c.ours(before) {
		c.expose(KeyCopied, shown(before)...)
	}
	if change.Writer == User && before != nil && after != nil {
		c.noteStripping(before, after)
		c.portsEdited[after.UID] = c.portsEdited[after.UID] || !slices.Equal(metallb.FootprintOf(before).Ports, metallb.FootprintOf(after).Ports)
		c.widened[after.UID] = c.widened[after.UID] || len(after.Spec.IPFamilies) > len(before.Spec.IPFamilies)
	}
	switch {
	case before == nil || (change.Writer != Controller && change.Writer != User):
	case change.Writer == Controller:
		if after != nil && !protected(before) && protected(after) {
			c.offered[after.UID] = c.boundTo(c.cluster.TenantOf(after), namedClaim(after))
			c.notePinForRemovedClaim(after)
		}
		if terminating(before) && protected(before) && !protected(after) {
			c.noteRelease(before, change.At)
		}
	case after == nil || (terminating(after) && !protected(after)):
		// A placeholder was removed by force, or a consumer's finalizer was.
		if c.ours(before) {
			c.expose(RemovedByForce, stake(before)...)
		}
	case c.asksForOtherAddresses(before, after):
		c.consenting[after.UID] = true
		c.expose(ConsumerEdited, stake(before)...)
	case c.breaksSharing(before, after) || (metallb.Parking(before) && !metallb.Parking(after) && metallb.Annotation(after, metallb.PoolAnnotation) != ""):
		c.mayLose[after.UID] = EditedInHandover
		c.expose(EditedInHandover, stake(before)...)
		c.noteEditBeforeJoin(before)
	case !reflect.DeepEqual(metallb.FootprintOf(before), metallb.FootprintOf(after)):
		c.noteEditBeforePin(before)
		c.noteEditBeforeJoin(before)
	}
}

// noteEditBeforeJoin covers an edit of a consumer while another Service is about to join it. Our pin may be on its
// way to that one, and then costs it the ordinary address that it had.
func (c *Checker) noteEditBeforeJoin(before *corev1.Service) {
	for _, ip := range shown(before) {
		if claim := c.claimOf(c.reservation(ip)); claim != nil && claim.Spec.Shared {
			for _, joiner := range c.cluster.ServicesNaming(claim.Namespace, claim.Name) {
				if !metallb.Shows(joiner, ip) {
					c.mayLose[joiner.UID] = EditedInHandover
				}
			}
		}
	}
}

// noteEditBeforePin covers an edit in the first half of an attach, when the placeholder may be
// taking the Service's former shape. Our pin can then cost the Service the address it had. One that
// asked for the address itself, with its own key, may also be allocated it with no status to show it.
func (c *Checker) noteEditBeforePin(before *corev1.Service) {
	pin, _ := metallb.Pin(before)
	for _, ip := range c.boundTo(c.cluster.TenantOf(before), namedClaim(before)) {
		if len(c.cluster.PlaceholdersAt(ip)) == 0 {
			continue
		}
		c.mayLose[before.UID] = EditedInHandover
		if c.userKeys[sharingKey(before)] && (slices.Contains(pin, ip) || metallb.Annotation(before, metallb.PoolAnnotation) != "") {
			c.expose(EditedInHandover, ip)
		}
	}
}

// notePinForRemovedClaim covers a Service that is given the address of the claim that it names, just after that
// was removed by force. Only its finalizer keeps a claim from going under our pin.
func (c *Checker) notePinForRemovedClaim(service *corev1.Service) {
	for _, address := range c.cluster.AddressesOfClaim(c.cluster.TenantOf(service), namedClaim(service)) {
		if c.forced[address.Spec.ClaimRef.UID] && slices.Contains(stake(service), address.IP()) {
			c.mayLose[service.UID] = RemovedByForce
		}
	}
}

func (c *Checker) ours(service *corev1.Service) bool {
	_, recorded := v1alpha1.RecordOf(service)
	return recorded || c.cluster.IsPlaceholder(service) || namedClaim(service) != "" ||
		slices.ContainsFunc(metallb.Shown(service), func(ip netip.Addr) bool { return slices.Contains(c.keepers[ip], service.UID) })
}

// asksForOtherAddresses covers a Service's type, families, pin and pool. Removing a pin frees nothing.
func (c *Checker) asksForOtherAddresses(before, after *corev1.Service) bool {
	changed := func(key string) bool {
		return metallb.Annotation(after, key) != "" && metallb.Annotation(after, key) != metallb.Annotation(before, key)
	}
	evicted := slices.ContainsFunc(stake(before), func(ip netip.Addr) bool {
		pool := c.cluster.PoolWith(ip)
		return pool != nil && !pool.AdmitsLabels(after.Labels)
	})
	return evicted || before.Spec.Type != after.Spec.Type || !slices.Equal(before.Spec.IPFamilies, after.Spec.IPFamilies) ||
		!ptr.Equal(before.Spec.IPFamilyPolicy, after.Spec.IPFamilyPolicy) ||
		changed(metallb.PinAnnotation) || changed(metallb.PoolAnnotation) || before.Spec.LoadBalancerIP != after.Spec.LoadBalancerIP
}

// breaksSharing covers an edit of a Service's key, policy, selector or ports while it shares an
// address, as it does during a handover.
func (c *Checker) breaksSharing(before, after *corev1.Service) bool {
	return !reflect.DeepEqual(metallb.FootprintOf(before), metallb.FootprintOf(after)) && slices.ContainsFunc(stake(before), func(ip netip.Addr) bool {
		sharers := slices.Concat(c.cluster.PlaceholdersAt(ip), c.cluster.ServicesShowing(ip), c.cluster.ServicesPinnedTo(ip))
		return slices.ContainsFunc(sharers, func(other *corev1.Service) bool { return other != after })
	})
}

// noteRelabelling covers the Services of a namespace whose labels no longer suit their pool.
func (c *Checker) noteRelabelling(namespace *corev1.Namespace) {
	for _, service := range c.cluster.ServicesWithAddresses(namespace.Name) {
		for _, ip := range metallb.Shown(service) {
			if pool := c.cluster.PoolWith(ip); pool != nil && !pool.AdmitsNamespace(namespace.Name, c.cluster) {
				c.consenting[service.UID] = true
				c.expose(ConsumerEdited, ip)
			}
		}
	}
}

func (c *Checker) notePool(before, after *metallb.Pool) {
	if before == nil {
		return
	}
	narrowed := after == nil || (after.Spec.ServiceAllocation != nil && !reflect.DeepEqual(before.Spec.ServiceAllocation, after.Spec.ServiceAllocation))
	c.evicted = append(c.evicted, func(ip netip.Addr) bool { return before.Has(ip) && (narrowed || !after.Has(ip)) })
}

// noteLedgerEdit covers an admin who removes a bound address by force or changes whose it is.
func (c *Checker) noteLedgerEdit(before, after *v1alpha1.IPAddress) {
	had, has := c.claimOf(before), c.claimOf(after)
	if had != nil && had != has {
		c.overruled[had.UID] = true
		excuse := Reassigned
		if after == nil {
			excuse = RemovedByForce
		}
		c.expose(OtherFamily, c.boundTo(had.Namespace, had.Name)...)
		c.expose(excuse, before.IP())
	}
	// No precondition on a placeholder can say that its address is still unrecorded.
	if before == nil && slices.ContainsFunc(c.cluster.PlaceholdersAt(after.IP()), c.isGivenUp) {
		c.expose(Reassigned, after.IP())
	}
	if claim := c.awaiting(before); claim != nil && claim != c.awaiting(after) {
		c.overruled[claim.UID] = true
	}
}

// isGivenUp reports a placeholder that was made for a claim which has since been deleted.
func (c *Checker) isGivenUp(placeholder *corev1.Service) bool {
	key, uid := view.PlaceholderClaim(placeholder), types.UID(placeholder.Annotations[v1alpha1.ClaimUIDAnnotation])
	claim := c.cluster.Claim(key.Namespace, key.Name)
	_, seen := c.owned[uid]
	return seen && (claim == nil || claim.UID != uid || terminating(claim))
}

// noteLateBinding covers a binding that its claim no longer waits for. No precondition on an
// address can say that the claim is unchanged. What the claim's tenant is told must still not change.
func (c *Checker) noteLateBinding(before, after *v1alpha1.IPAddress) {
	if after == nil || after.Spec.ClaimRef == nil || (before != nil && ptr.Equal(before.Spec.ClaimRef, after.Spec.ClaimRef)) {
		return
	}
	if claim := c.liveClaimOf(after); claim == nil || c.hasAnother(claim, after.IP()) {
		c.raced[after.Spec.ClaimRef.UID] = true
		c.expose(LateWrite, after.IP())
	}
}
