package rulestest

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// ProofAnnotation is what MetalLB keeps on each Service that it has given an address.
const ProofAnnotation = "metallb.io/ip-allocated-from-pool"

// MetalLB models the behaviour that test/compat/metallb measures on the real controller. It serves the
// view's LBClass.
type MetalLB struct {
	Down bool
	// Backwards makes it look at Services in the opposite order.
	Backwards bool
	// Freed lists each address that was left with no Service, however briefly.
	Freed []string

	books map[view.Key]assignment
}

type assignment struct {
	ips       []netip.Addr
	pool      string
	footprint metallb.Footprint
}

func (m *MetalLB) book(key view.Key, next assignment) {
	former := m.books[key]
	m.books[key] = next
	for _, ip := range former.ips {
		if len(m.holders(ip)) == 0 {
			m.Freed = append(m.Freed, ip.String())
		}
	}
}

func (m *MetalLB) holders(ip netip.Addr) []view.Key {
	var keys []view.Key
	for key, booked := range m.books {
		if slices.Contains(booked.ips, ip) {
			keys = append(keys, key)
		}
	}
	return keys
}

// RunMetalLB lets MetalLB look at each Service once, and reports whether it wrote anything.
func (c *Cluster) RunMetalLB() bool {
	if c.MetalLB.Down {
		return false
	}
	version, services := c.version, view.All[*corev1.Service](c.View, view.KindService)
	if c.MetalLB.Backwards {
		slices.Reverse(services)
	}
	for _, service := range services {
		// Under an --lb-class, a Service that stops being a LoadBalancer stays in the books.
		if metallb.Serves(service, c.View.LBClass) || (c.View.LBClass == "" && service.Spec.Type != corev1.ServiceTypeLoadBalancer) {
			c.answer(service)
		}
	}
	return c.version != version
}

func (c *Cluster) answer(service *corev1.Service) {
	booked, next := c.allocate(service), service.DeepCopy()
	c.MetalLB.book(view.KeyOf(service), booked)
	Showing(texts(booked.ips)...)(next)
	if delete(next.Annotations, ProofAnnotation); booked.pool != "" {
		Annotated(ProofAnnotation, booked.pool)(next)
	}
	if !equality.Semantic.DeepEqual(service, next) {
		c.store(service, next)
	}
}

func (c *Cluster) allocate(service *corev1.Service) assignment {
	pin, err := metallb.Pin(service)
	kept := c.assign(service, metallb.Shown(service))
	switch {
	case service.Spec.Type != corev1.ServiceTypeLoadBalancer:
		return assignment{}
	case len(pin) > 0:
		return c.assign(service, pin)
	case err != nil || kept.pool != "":
		return kept
	}
	for _, pool := range c.View.Pools() {
		if pool.AutoAssigns() || pool.Name == metallb.Annotation(service, metallb.PoolAnnotation) {
			if booked := c.assign(service, c.lowestUnbooked(pool, service)); booked.pool != "" {
				return booked
			}
		}
	}
	return assignment{}
}

func (c *Cluster) lowestUnbooked(pool *metallb.Pool, service *corev1.Service) []netip.Addr {
	var ips []netip.Addr
	for _, family := range metallb.Families(service) {
		if spans := pool.Ranges(family); len(spans) > 0 {
			ip := spans[0].From()
			for len(c.MetalLB.holders(ip)) > 0 {
				ip = ip.Next()
			}
			ips = append(ips, ip)
		}
	}
	return ips
}

// assign gives all of the addresses or none.
func (c *Cluster) assign(service *corev1.Service, ips []netip.Addr) assignment {
	families, footprint := metallb.Families(service), metallb.FootprintOf(service)
	if len(ips) != len(families) {
		return assignment{}
	}
	pool, named := c.View.PoolWith(ips[0]), metallb.Annotation(service, metallb.PoolAnnotation)
	if pool == nil || !pool.Admits(service, c.View) || (named != "" && named != pool.Name) {
		return assignment{}
	}
	clashes := func(other view.Key) bool {
		return other != view.KeyOf(service) && footprint.Clash(c.MetalLB.books[other].footprint) != ""
	}
	for i, ip := range ips {
		if v1alpha1.FamilyOf(ip) != families[i] || !pool.Has(ip) || slices.ContainsFunc(c.MetalLB.holders(ip), clashes) {
			return assignment{}
		}
	}
	return assignment{ips: ips, pool: pool.Name, footprint: footprint}
}
