package promises

import (
	"net/netip"
	"strings"

	"go4.org/netipx"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// retiring reports an address that its class lists as such, or that its class's pool lacks.
func (c *Checker) retiring(className string, ip netip.Addr) bool {
	class := c.cluster.Class(className)
	if class == nil {
		return false
	}
	pool := c.cluster.Pool(class.PoolName())
	return listedAsRetiring(class).Contains(ip) || (pool != nil && class.Spec.Provisioner == c.cluster.Provisioner && !pool.Has(ip))
}

func listedAsRetiring(class *v1alpha1.IPAddressClass) *netipx.IPSet {
	return metallb.SetOf(strings.Split(class.Annotations[v1alpha1.RetiringAnnotation], ","))
}

// noteRetired keeps the classes as the controller must have seen them. A mark that is newer may still be on its way.
func (c *Checker) noteRetired() {
	clear(c.retired)
	for _, class := range c.cluster.Classes() {
		c.retired[class.Name] = listedAsRetiring(class)
	}
}

// forgetRetired follows an edit of a class, which may have lifted a mark for a moment.
func (c *Checker) forgetRetired(change Change) {
	if before, after := versions[*v1alpha1.IPAddressClass](change); before != nil && (after == nil || !listedAsRetiring(before).Equal(listedAsRetiring(after))) {
		delete(c.retired, before.Name)
	}
}

// checkRetired judges an address that a claim has just been given. It may go back to whoever had it.
func (c *Checker) checkRetired(before, after *v1alpha1.IPAddress, claim *v1alpha1.IPAddressClaim) *Violation {
	ip, retired := after.IP(), c.retired[after.Spec.ClassName]
	if retired == nil || !retired.Contains(ip) || (before != nil && before.Spec.ClaimRef != nil) || (c.given[slot(claim, ip)] == ip && (before == nil || len(claim.Status.Addresses) > 0)) {
		return nil
	}
	return Broken(RetiredStaysRetired, "%s is given to %s", ip, view.KeyOf(claim))
}

// toldOfRetiring checks a claim at rest. The condition names only the worst finding, and mentions the others.
func (c *Checker) toldOfRetiring(claim *v1alpha1.IPAddressClaim) *Violation {
	for _, ip := range c.boundTo(claim.Namespace, claim.Name) {
		address := c.reservation(ip)
		if address != nil && !terminating(claim) && !unmanaged(claim) && c.cluster.PoolWith(ip) != nil && c.retiring(address.Spec.ClassName, ip) &&
			meta.FindStatusCondition(claim.Status.Conditions, v1alpha1.ConditionNeedsAttention) == nil {
			return Broken(NoSilentWait, "%s is not told that %s is retiring", view.KeyOf(claim), ip)
		}
	}
	return nil
}
