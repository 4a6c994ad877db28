package promises

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func (c *Checker) placeholderAtRest(placeholder *corev1.Service, warnings Warnings) *Violation {
	key, ip := view.KeyOf(placeholder), view.PlaceholderIP(placeholder)
	address := c.reservation(ip)
	switch {
	case address == nil && c.keptForRefusedClaim(placeholder):
		c.excused.Count(AwaitsOwner, NoLeak)
		return nil
	case address == nil || len(c.cluster.PlaceholdersAt(ip)) > 1:
		return Broken(NoLeak, "%s holds nothing that needs it", key)
	case address.Status.Phase != v1alpha1.AddressConflict && len(c.cluster.ServicesShowing(ip)) > 1 && metallb.Shows(placeholder, ip) &&
		(!attachAwaitsOwner(address, warnings) || !c.pardon(AwaitsOwner, NoLeak)):
		return Broken(NoLeak, "%s still shares %s", key, ip)
	}
	// A take-back cannot end while the pool refuses placeholders, whoever the admin gives the address to.
	unfinished := address.Status.Phase == v1alpha1.AddressConflict || (address.Status.AssociatedTo != nil && !c.holdable(ip))
	if seenBy, seen := c.keyShownTo[sharingKey(placeholder)]; seen && !unfinished {
		if claim := c.claimOf(address); claim != nil && claim.UID != seenBy {
			return Broken(KeyIsSecret, "%s keeps the key of an earlier claim", key)
		}
	}
	return nil
}

// attachAwaitsOwner reports whether a consumer cannot be pinned to all its families until its owner heeds a warning.
// Without such a pin it could lose the address, so the placeholder must stay.
func attachAwaitsOwner(address *v1alpha1.IPAddress, warnings Warnings) bool {
	user := address.Status.AssociatedTo
	return user != nil && slices.ContainsFunc(warnings[view.Key{Kind: view.KindService, Namespace: user.Namespace, Name: user.Name}],
		func(reason string) bool {
			return slices.Contains([]string{"PinConflict", "AnnotationLost", "FamilyMismatch"}, reason)
		})
}

// keptForRefusedClaim reports whether a reservation was overtaken by a change of its class or pool.
// It stays with its claim, which says what is wrong.
func (c *Checker) keptForRefusedClaim(placeholder *corev1.Service) bool {
	key, ip := view.PlaceholderClaim(placeholder), view.PlaceholderIP(placeholder)
	claim := c.cluster.Claim(key.Namespace, key.Name)
	return claim != nil && ip.IsValid() && (!c.holdable(ip) || meta.IsStatusConditionFalse(claim.Status.Conditions, v1alpha1.ConditionClassResolved))
}

func (c *Checker) serviceAtRest(service *corev1.Service, warnings []string) *Violation {
	key, has := view.KeyOf(service), metallb.Shown(service)
	served := len(has) > 0 && len(without(has, c.boundTo(c.cluster.TenantOf(service), namedClaim(service)))) == 0
	switch {
	case terminating(service) && protected(service):
		return Broken(NoLeak, "%s cannot go", key)
	case terminating(service):
	case service.Annotations[v1alpha1.RevokedAnnotation] != "":
		return Broken(NoLeak, "%s keeps the fence against a promise", key)
	case slices.ContainsFunc(warnings, isPassing):
		return Broken(Converges, "%s is stuck on %s", key, warnings)
	case metallb.Parking(service) && len(warnings) == 0:
		return Broken(Converges, "%s stays parked", key)
	case namedClaim(service) != "" && !served && len(warnings) == 0:
		return Broken(NoSilentWait, "%s lacks its claim's addresses and is not told why", key)
	case served && !protected(service) && len(warnings) == 0:
		return Broken(Converges, "%s has its claim's addresses and no finalizer", key)
	}
	return nil
}

// leftovers looks for our fields on a Service that neither has a reserved address nor asks for one.
func (c *Checker) leftovers(service *corev1.Service, warnings []string) *Violation {
	reserved := func(ip netip.Addr) bool { return len(c.cluster.AddressesAt(ip)) > 0 }
	if terminating(service) || slices.ContainsFunc(metallb.Shown(service), reserved) || (namedClaim(service) != "" && len(warnings) > 0) {
		return nil
	}
	if _, recorded := v1alpha1.RecordOf(service); recorded || protected(service) || (generated(sharingKey(service)) && !c.userKeys[sharingKey(service)]) {
		return Broken(NoLeak, "%s keeps fields of ours", view.KeyOf(service))
	}
	return nil
}
