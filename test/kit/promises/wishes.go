package promises

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// wishGranted checks the plain cases of attaching, detaching and swapping, for which no warning
// is an excuse.
func (c *Checker) wishGranted(service *corev1.Service) *Violation {
	if !c.plain(service) {
		return nil
	}
	if name, annotated := service.Annotations[v1alpha1.ClaimAnnotation]; annotated && name == "" && protected(service) {
		return Broken(Converges, "%s is never detached", view.KeyOf(service))
	}
	users, attachable := c.usersOfNamedClaim(service)
	if attachable && len(users) == 0 {
		return Broken(Converges, "%s never gets its claim, which nobody uses", view.KeyOf(service))
	}
	if attachable && !slices.Contains(users, service) && c.couldJoin(service, users) {
		return Broken(Converges, "%s never joins its shared claim", view.KeyOf(service))
	}
	if attachable && len(users) == 1 && users[0] != service && c.plain(users[0]) && c.asksAlone(service) && c.asksAlone(users[0]) {
		if theirs, attachable := c.usersOfNamedClaim(users[0]); attachable && slices.Equal(theirs, []*corev1.Service{service}) {
			return Broken(Converges, "%s and %s never swap", view.KeyOf(service), view.KeyOf(users[0]))
		}
	}
	return nil
}

// couldJoin reports a Service with no key of its own, and that MetalLB would let share with a shared claim's consumers.
func (c *Checker) couldJoin(service *corev1.Service, users []*corev1.Service) bool {
	if !c.cluster.ClaimNamedBy(service).Spec.Shared || c.userKeys[sharingKey(service)] || len(c.cluster.Advertisements(view.KindL2Advertisement)) > 0 {
		return false
	}
	joined := metallb.FootprintOf(service)
	joined.Key = sharingKey(users[0])
	return !slices.ContainsFunc(users, func(user *corev1.Service) bool {
		return !c.plain(user) || namedClaim(user) != namedClaim(service) || joined.Clash(metallb.FootprintOf(user)) != "" ||
			(!generated(joined.Key) && metallb.Annotation(user, metallb.PoolAnnotation) != "") // with that key, it would come back once detached
	})
}

// plain reports whether a Service is a live LoadBalancer that leaves its address to us, and has
// none that is in trouble.
func (c *Checker) plain(service *corev1.Service) bool {
	pin, err := metallb.Pin(service)
	record, _ := v1alpha1.RecordOf(service)
	ourPin := metallb.Parking(service) || (slices.Contains(record.Wrote, v1alpha1.FieldPin) && slices.Equal(pin, record.Addresses))
	troubled := slices.ContainsFunc(stake(service), func(ip netip.Addr) bool { return c.reservation(ip) != nil && !c.sound(ip) })
	return !terminating(service) && metallb.Serves(service, c.cluster.LBClass) && err == nil && (len(pin) == 0 || ourPin) && !troubled
}

func (c *Checker) sound(ip netip.Addr) bool {
	_, noted := c.reservation(ip).Annotations[v1alpha1.FootprintAnnotation]
	inUse := c.reservation(ip).Status.AssociatedTo != nil && len(c.cluster.PlaceholdersAt(ip)) == 0
	return c.holdable(ip) && !c.ownerless(c.reservation(ip)) && c.reservation(ip).Status.Phase != v1alpha1.AddressConflict && (!noted || inUse)
}

func (c *Checker) asksAlone(service *corev1.Service) bool {
	return len(c.cluster.ServicesNaming(c.cluster.TenantOf(service), namedClaim(service))) == 1
}

// usersOfNamedClaim lists the Services that have the claim, and reports whether it would suit this one.
func (c *Checker) usersOfNamedClaim(service *corev1.Service) (users []*corev1.Service, attachable bool) {
	claim, ips := c.cluster.Claim(c.cluster.TenantOf(service), namedClaim(service)), c.boundTo(c.cluster.TenantOf(service), namedClaim(service))
	if claim == nil || terminating(claim) || claim.Status.Phase != v1alpha1.ClaimBound {
		return nil, false
	}
	lacking := metallb.Families(service)
	for _, ip := range ips {
		pool, named := c.cluster.PoolWith(ip), metallb.Annotation(service, metallb.PoolAnnotation)
		if !c.sound(ip) || !pool.AdmitsNamespace(service.Namespace, c.cluster) || (named != "" && named != pool.Name) {
			return nil, false
		}
		lacking = slices.DeleteFunc(lacking, func(family corev1.IPFamily) bool { return family == v1alpha1.FamilyOf(ip) })
		for _, user := range c.cluster.ServicesShowing(ip) {
			if !c.cluster.IsPlaceholder(user) && !slices.Contains(users, user) {
				users = append(users, user)
			}
		}
	}
	return users, len(lacking) == 0
}
