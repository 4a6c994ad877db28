package promises

import (
	"cmp"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

type claimFamily struct {
	claim  types.UID
	family corev1.IPFamily
}

func slot(claim *v1alpha1.IPAddressClaim, ip netip.Addr) claimFamily {
	return claimFamily{claim.UID, v1alpha1.FamilyOf(ip)}
}

// checkClaim checks the addresses that a tenant is told about.
func (c *Checker) checkClaim(change Change) *Violation {
	before, claim := versions[*v1alpha1.IPAddressClaim](change)
	if claim == nil || terminating(claim) {
		return nil
	}
	// A claim that is created with a binding comes from a backup.
	if restored, ok := v1alpha1.BoundAsOf(claim); ok && before == nil {
		for _, entry := range restored.Addresses {
			ip := v1alpha1.ParseIP(entry.Address)
			c.given[slot(claim, ip)] = ip
		}
	}
	// Whoever removes that annotation from a claim that still waits asks for a new address.
	if before != nil && change.Writer == User && len(claim.Status.Addresses) == 0 && !metav1.HasAnnotation(claim.ObjectMeta, v1alpha1.BoundAsAnnotation) {
		restored, _ := v1alpha1.BoundAsOf(before)
		for _, entry := range restored.Addresses {
			delete(c.given, slot(claim, v1alpha1.ParseIP(entry.Address)))
		}
	}
	for _, entry := range claim.Status.Addresses {
		ip := v1alpha1.ParseIP(entry.Address)
		if was, ok := c.given[slot(claim, ip)]; ok && was != ip && (!c.overruled[claim.UID] || !c.pardon(Reassigned, AddressStays)) {
			return Broken(AddressStays, "%s went from %s to %s", view.KeyOf(claim), was, ip)
		}
		c.given[slot(claim, ip)] = ip
	}
	return nil
}

// checkBinding checks what the controller does to the ledger.
func (c *Checker) checkBinding(change Change) *Violation {
	before, after := versions[*v1alpha1.IPAddress](change)
	defer c.noteBinding(change)
	if !change.mayBeOurs() {
		return nil
	}
	had, has := c.liveClaimOf(before), c.liveClaimOf(after)
	if had != nil && (has != had || (terminating(after) && !terminating(before))) && !c.excusesBinding(had, AddressStays) {
		return Broken(AddressStays, "%s was taken from %s", before.IP(), view.KeyOf(had))
	}
	if before != nil && !terminating(before) && (after == nil || terminating(after)) && !c.disposable(before) {
		return Broken(AddressStays, "%s was deleted against its policy", before.IP())
	}
	if has == nil || has == had {
		return nil
	}
	ip := after.IP()
	if before != nil && before.Spec.ClaimRef != nil && before.Spec.ClaimRef.Namespace != has.Namespace {
		return Broken(OneClaimPerAddress, "%s was kept for namespace %s, and is given to %s", ip, before.Spec.ClaimRef.Namespace, view.KeyOf(has))
	}
	if chosen := has.Spec.ChosenIP(v1alpha1.FamilyOf(ip)); chosen.IsValid() && chosen != ip && c.given[slot(has, ip)] != ip && c.awaiting(before) != has {
		return Broken(AddressStays, "%s asks for %s, and is given %s", view.KeyOf(has), chosen, ip)
	}
	for _, duplicate := range c.cluster.AddressesAt(ip) {
		if other := c.liveClaimOf(duplicate); other != nil && other != has {
			return Broken(OneClaimPerAddress, "%s is bound to %s and to %s", ip, view.KeyOf(has), view.KeyOf(other))
		}
	}
	if c.hasAnother(has, ip) && !c.excusesBinding(has, OneAddressPerFamily) {
		return Broken(OneAddressPerFamily, "%s has %s", view.KeyOf(has), c.boundTo(has.Namespace, has.Name))
	}
	return c.checkRetired(before, after, has)
}

func (c *Checker) excusesBinding(claim *v1alpha1.IPAddressClaim, promise Promise) bool {
	return (c.overruled[claim.UID] && c.pardon(Reassigned, promise)) || (c.raced[claim.UID] && c.pardon(LateWrite, promise))
}

// rebinding is a restore's change of a claimRef.
type rebinding struct {
	from v1alpha1.ClaimReference
	to   types.UID
}

func (c *Checker) noteBinding(change Change) {
	before, after := versions[*v1alpha1.IPAddress](change)
	ip := cmp.Or(after, before).IP()
	switch {
	case after == nil || after.Spec.ClaimRef == nil:
		delete(c.rebound, ip)
		delete(c.borrowed, ip)
	case before == nil:
		c.borrowed[ip] = noteSaysBorrowed(after) || after.Spec.ClaimRef.UID == ""
	case before.Spec.ClaimRef == nil || before.Spec.ClaimRef.UID == "":
		delete(c.rebound, ip)
		c.borrowed[ip] = true
	case *before.Spec.ClaimRef == *after.Spec.ClaimRef:
	case change.Writer == Controller && after.Spec.ClaimRef.UID != "":
		c.rebound[ip] = rebinding{*before.Spec.ClaimRef, after.Spec.ClaimRef.UID}
	case *after.Spec.ClaimRef != c.rebound[ip].from:
		delete(c.rebound, ip)
	}
}

// noteSaysBorrowed reads what only the address can tell after a restore.
func noteSaysBorrowed(address *v1alpha1.IPAddress) bool {
	phase := address.Annotations[v1alpha1.FoundAsAnnotation]
	return phase != "" && phase != string(v1alpha1.AddressBound)
}

func (c *Checker) hasAnother(claim *v1alpha1.IPAddressClaim, ip netip.Addr) bool {
	return slices.ContainsFunc(c.boundTo(claim.Namespace, claim.Name), func(other netip.Addr) bool { return other != ip && other.Is4() == ip.Is4() })
}

func (c *Checker) disposable(address *v1alpha1.IPAddress) bool {
	ref := address.Spec.ClaimRef
	return ref != nil && (address.Spec.ReclaimPolicy == v1alpha1.ReclaimDelete || (c.owned[ref.UID] && !c.borrowed[address.IP()]))
}
