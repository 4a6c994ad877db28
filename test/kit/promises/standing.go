package promises

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// noteStanding notes the causes that lie in a state and not in one change.
func (c *Checker) noteStanding() {
	for _, address := range c.addresses() {
		if !c.holdable(address.IP()) {
			c.expose(PoolEdited, address.IP())
		}
	}
	for _, service := range c.services() {
		if c.cluster.IsPlaceholder(service) {
			continue
		}
		if c.asksToLeave(service) {
			c.consenting[service.UID] = true
		}
		c.exposeWidened(service)
		c.exposeToSharer(service)
		if c.restarted {
			c.exposeToReload(service)
		}
	}
}

// asksToLeave reports whether a Service's annotation asks for its reserved address to go.
func (c *Checker) asksToLeave(service *corev1.Service) bool {
	name, annotated := service.Annotations[v1alpha1.ClaimAnnotation]
	_, recorded := v1alpha1.RecordOf(service)
	if name == "" && (annotated || recorded) {
		return true
	}
	named := c.boundTo(c.cluster.TenantOf(service), name)
	return slices.ContainsFunc(stake(service), func(ip netip.Addr) bool {
		address := c.reservation(ip)
		if name != "" {
			return address != nil && len(named) > 0 && !slices.Contains(named, ip)
		}
		// A Service that was replaced by one with no annotation yields to one that has it.
		claim := c.claimOf(address)
		return claim != nil && !claim.Spec.Shared && len(c.cluster.ServicesNaming(claim.Namespace, claim.Name)) > 0
	})
}

// exposeWidened covers a Service whose pin still lacks the family that its owner added. Under PreferDualStack,
// MetalLB clears it only once an address of that family is free, which may be much later.
func (c *Checker) exposeWidened(service *corev1.Service) {
	if pin, _ := metallb.Pin(service); c.widened[service.UID] && len(pin) == 1 && len(service.Spec.IPFamilies) == 2 && metallb.Shows(service, pin[0]) {
		c.expose(ConsumerEdited, pin[0])
	}
}

// exposeToSharer covers a further Service that a tenant gave the key of a handover. It can join the
// placeholder until MetalLB has seen its new key, and MetalLB then evicts the placeholder.
func (c *Checker) exposeToSharer(service *corev1.Service) {
	if !c.userKeys[sharingKey(service)] {
		return
	}
	pinnedCopy := slices.ContainsFunc(c.pinnedCopies, func(copied *corev1.Service) bool { return copied.UID == service.UID })
	asksByItself := pinnedCopy || (c.passedOn[sharingKey(service)] && !protected(service) && metallb.Annotation(service, metallb.PoolAnnotation) != "")
	for _, placeholder := range c.services() {
		ip := view.PlaceholderIP(placeholder)
		opens := sharingKey(placeholder) == sharingKey(service) || slices.Contains(c.formerKeys[placeholder.UID], sharingKey(service))
		if address := c.reservation(ip); address != nil && c.cluster.IsPlaceholder(placeholder) && opens &&
			c.isSharer(service, ip) && !metallb.Shows(service, ip) && (!c.entitled(service, address) || generated(sharingKey(service)) || asksByItself) {
			c.expose(KeyCopied, ip)
		}
	}
}

// exposeToReload covers a Service that shows one address and wants another. A restarted MetalLB
// may serve it before it has loaded whoever has that other address.
func (c *Checker) exposeToReload(service *corev1.Service) {
	has := metallb.Shown(service)
	if len(has) == 0 {
		return
	}
	pin, _ := metallb.Pin(service)
	if record, _ := v1alpha1.RecordOf(service); !slices.Equal(pin, record.Addresses) || c.userKeys[sharingKey(service)] {
		c.expose(MetalLBReloaded, without(pin, has)...)
	}
	pool := c.cluster.Pool(metallb.Annotation(service, metallb.PoolAnnotation))
	unsettled := len(pin) == 0 && pool != nil && (!pool.Has(has[0]) || c.excuseFor(has...) != "")
	if len(has) < len(service.Spec.IPFamilies) && !unsettled {
		pool, unsettled = c.cluster.PoolWith(has[0]), true
	}
	for _, other := range c.services() {
		for _, ip := range metallb.Shown(other) {
			if unsettled && pool != nil && pool.Has(ip) {
				c.expose(MetalLBReloaded, ip)
			}
		}
	}
}
