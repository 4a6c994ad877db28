package promises

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Warnings has the reasons of the Warning events that stand on each object.
type Warnings map[view.Key][]string

// passing lists the reasons that cannot last while ipclaim and MetalLB both work.
var passing = []string{"WaitingForProvisioning", "HandoverInProgress", "HandoverStalled", "HoldRejected", "WriteRejected"}

// AtRest checks a cluster that has been left alone, in good health, for longer than any timeout.
func (c *Checker) AtRest(warnings Warnings) *Violation {
	var first *Violation
	for _, address := range c.addresses() {
		first = cmp.Or(first, c.addressAtRest(address, warnings[view.KeyOf(address)]))
	}
	for _, claim := range view.All[*v1alpha1.IPAddressClaim](c.cluster, view.KindClaim) {
		first = cmp.Or(first, c.claimAtRest(claim), c.toldOfRetiring(claim))
	}
	for _, service := range c.services() {
		if c.cluster.IsPlaceholder(service) {
			first = cmp.Or(first, c.placeholderAtRest(service, warnings))
		} else {
			first = cmp.Or(first, c.serviceAtRest(service, warnings[view.KeyOf(service)]), c.wishGranted(service), c.leftovers(service, warnings[view.KeyOf(service)]))
		}
	}
	for _, class := range c.cluster.Classes() {
		if terminating(class) && len(c.cluster.AddressesOfClass(class.Name)) == 0 {
			first = cmp.Or(first, Broken(NoLeak, "%s cannot go", view.KeyOf(class)))
		}
	}
	return first
}

func (c *Checker) addressAtRest(address *v1alpha1.IPAddress, warnings []string) *Violation {
	ip, phase, claim := address.IP(), address.Status.Phase, c.claimOf(address)
	showing := c.cluster.ServicesShowing(ip)
	switch {
	case terminating(address) && claim == nil:
		return Broken(NoLeak, "%s cannot go", view.KeyOf(address))
	case c.ownerless(address) && slices.Contains(warnings, "ClassNotFound"):
	case phase == "" || (c.cluster.PoolWith(ip) == nil) != (phase == v1alpha1.AddressLost):
		return Broken(Converges, "%s is in phase %q", ip, phase)
	case len(showing) == 0 && c.holdable(ip):
		return Broken(Converges, "nothing holds %s", ip)
	case len(showing) == 0 && !meta.IsStatusConditionFalse(address.Status.Conditions, v1alpha1.ConditionHeld):
		return Broken(NoSilentWait, "nothing holds %s, and it does not say so", ip)
	case len(showing) > 0 && phase != v1alpha1.AddressConflict && len(c.keepers[ip]) == 0 && address.Status.AssociatedTo == nil:
		return Broken(NoSilentWait, "%s has %s, and no conflict is reported", view.KeyOf(showing[0]), ip)
	case phase == v1alpha1.AddressConflict && !slices.ContainsFunc(showing, func(s *corev1.Service) bool { return !c.cluster.IsPlaceholder(s) }):
		return Broken(Converges, "%s reports a conflict that is over", ip)
	case phase == v1alpha1.AddressReleased && address.Spec.ClaimRef != nil && (c.disposable(address) || c.owned[address.Spec.ClaimRef.UID]) && address.Status.AssociatedTo == nil:
		return Broken(NoLeak, "%s outlives its claim", ip)
	case phase == v1alpha1.AddressPending && claim == nil && c.wasLetGo(address.Spec.ClaimRef):
		return Broken(NoLeak, "%s waits for a claim that was deleted", ip)
	case (claim == nil && phase == v1alpha1.AddressBound) || (claim != nil && phase == v1alpha1.AddressReleased):
		return Broken(Converges, "%s is wrongly in phase %s", ip, phase)
	}
	return nil
}

// wasLetGo reports whether we let a claim go, and could have applied its addresses' policy first.
func (c *Checker) wasLetGo(ref *v1alpha1.ClaimReference) bool {
	uid := cmp.Or(ref, &v1alpha1.ClaimReference{}).UID
	_, seen := c.owned[uid]
	return seen && !c.raced[uid] && !c.forced[uid]
}

func (c *Checker) claimAtRest(claim *v1alpha1.IPAddressClaim) *Violation {
	key, ips := view.KeyOf(claim), c.boundTo(claim.Namespace, claim.Name)
	if terminating(claim) {
		if !c.inUse(claim) {
			return Broken(NoLeak, "%s cannot go", key)
		}
		return nil
	}
	var reasons []string
	for _, condition := range claim.Status.Conditions {
		if condition.Status == metav1.ConditionFalse && condition.Type != v1alpha1.ConditionBound && condition.Reason != "NoConsumer" {
			reasons = append(reasons, condition.Reason)
		}
	}
	missing := slices.DeleteFunc(claim.Spec.Family.IPFamilies(), func(family corev1.IPFamily) bool {
		return slices.ContainsFunc(ips, func(ip netip.Addr) bool { return v1alpha1.FamilyOf(ip) == family })
	})
	switch {
	case len(ips) > len(claim.Status.Addresses):
		return Broken(OneAddressPerFamily, "%s keeps %s", key, ips)
	case slices.ContainsFunc(claim.Status.Addresses, func(entry v1alpha1.BoundAddress) bool { return c.isAnothers(entry, claim) }):
		return Broken(OneClaimPerAddress, "%s lists an address of another claim", key)
	case c.lacksItsOwner(claim):
		return Broken(NoLeak, "%s will outlive the Service that it was made for", key)
	case slices.ContainsFunc(reasons, isPassing):
		return Broken(Converges, "%s is stuck on %s", key, reasons)
	case len(missing) > 0 && len(reasons) == 0:
		return Broken(NoSilentWait, "%s lacks %s and gives no reason", key, missing)
	case len(missing) == 0 && claim.Status.Phase != v1alpha1.ClaimBound && claim.Status.Phase != v1alpha1.ClaimLost,
		len(missing) > 0 && claim.Status.Phase == v1alpha1.ClaimBound:
		return Broken(Converges, "%s has %s in phase %q", key, ips, claim.Status.Phase)
	case slices.Contains(reasons, "AwaitingRestore") && c.backedUpAddressIsBack(claim):
		return Broken(Converges, "%s does not get its restored address", key)
	case slices.Contains(reasons, "PoolExhausted") && !slices.ContainsFunc(missing, func(f corev1.IPFamily) bool { return !c.hasRoom(claim, f) }):
		return Broken(Converges, "%s waits on a pool that has room", key)
	}
	return nil
}

func (c *Checker) isAnothers(entry v1alpha1.BoundAddress, claim *v1alpha1.IPAddressClaim) bool {
	other := c.claimOf(c.reservation(v1alpha1.ParseIP(entry.Address)))
	return other != nil && other != claim
}

func (c *Checker) lacksItsOwner(claim *v1alpha1.IPAddressClaim) bool {
	service := c.cluster.Service(claim.Namespace, claim.Name)
	return metav1.HasAnnotation(claim.ObjectMeta, v1alpha1.AutoClaimedAnnotation) && len(claim.OwnerReferences) == 0 &&
		service != nil && !terminating(service) && namedClaim(service) == claim.Name
}

// backedUpAddressIsBack reports whether a restored claim's address points at it, or is there for the taking.
func (c *Checker) backedUpAddressIsBack(claim *v1alpha1.IPAddressClaim) bool {
	earlier, _ := v1alpha1.BoundAsOf(claim)
	return slices.ContainsFunc(earlier.Addresses, func(entry v1alpha1.BoundAddress) bool {
		address := c.reservation(v1alpha1.ParseIP(entry.Address))
		if address == nil || address.Spec.ClaimRef != nil {
			return c.awaiting(address) == claim && c.claimOf(address) != claim
		}
		return address.Status.Phase == v1alpha1.AddressAvailable && address.Status.AssociatedTo == nil && c.cluster.Class(address.Spec.ClassName) != nil &&
			!c.retiring(address.Spec.ClassName, address.IP()) && c.sound(address.IP()) && meta.FindStatusCondition(claim.Status.Conditions, v1alpha1.ConditionNeedsAttention) == nil
	})
}

func isPassing(reason string) bool {
	return slices.Contains(passing, reason)
}

func (c *Checker) hasRoom(claim *v1alpha1.IPAddressClaim, family corev1.IPFamily) bool {
	for _, pool := range c.cluster.Pools() {
		class := c.cluster.Class(claim.Status.ClassName)
		if class == nil || class.Spec.Parameters == nil || !strings.Contains(string(class.Spec.Parameters.Raw), `"`+pool.Name+`"`) {
			continue
		}
		for _, span := range metallb.Without(metallb.SetOf(pool.Spec.Addresses), listedAsRetiring(class)).Ranges() {
			for free := range c.cluster.FreeIn(span) {
				if v1alpha1.FamilyOf(free.From()) == family && pool.Count(free).Sign() > 0 {
					return true
				}
			}
		}
	}
	return false
}
