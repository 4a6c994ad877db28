package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestMoves(t *testing.T) {
	green, api := rt.ServiceKey("green"), rt.ServiceKey("api")
	withTwo := func(c *rt.Cluster) *rt.Cluster {
		return c.WithAttached().Add(rt.Claim("x"), rt.Service("api", rt.Using("x"))).Settle()
	}
	tellGapless(t, map[string]story{
		"the next Service gets the same address": {func(c *rt.Cluster) {
			c.WithAttached().Delete(service).Settle().Add(rt.Service("web", rt.Using("web"), rt.Local()))
		}, attached},
		"a second Service waits": {func(c *rt.Cluster) { c.WithAttached().Add(rt.Service("green", rt.Using("web"))) },
			[]string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to web", "service green !AssociationRejected", "service web 203.0.113.1 ours"}},
		"an older Service does not displace the holder": {func(c *rt.Cluster) { c.Add(rt.Service("green")).WithAttached().Edit(green, rt.Using("web")) },
			[]string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to web", "service green !AssociationRejected", "service web 203.0.113.1 ours"}},
		"the oldest waiting one is next": {func(c *rt.Cluster) {
			c.WithAttached().Add(rt.Service("green", rt.Using("web")), rt.Service("api", rt.Using("web"))).Settle().Edit(service, rt.Detached())
		}, []string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to green", "service api !AssociationRejected", "service green 203.0.113.1 ours", "service web"}},
		"one that is refused is passed over": {func(c *rt.Cluster) {
			c.WithBound().Add(rt.Service("green", rt.Using("web"), ipv6), rt.Service("web", rt.Using("web")))
		},
			[]string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to web", "service green !FamilyMismatch !AssociationRejected", "service web 203.0.113.1 ours"}},
		"a claim of another namespace is out of reach": {func(c *rt.Cluster) { c.WithBound().Add(rt.Service("blog/web", rt.Using("web"))) },
			[]string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound held", "service blog/web !ClaimNotFound"}},
		"to another claim": {func(c *rt.Cluster) { c.WithAttached().Add(rt.Claim("x")).Edit(service, rt.Using("x")) },
			[]string{"claim web Bound 203.0.113.1", "claim x Bound 203.0.113.2", "203.0.113.1 Bound held", "203.0.113.2 Bound to web", "service web 203.0.113.2 ours"}},
		"a typo costs nothing": {func(c *rt.Cluster) { c.WithAttached().Edit(service, rt.Using("wbe")) },
			[]string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to web", "service web 203.0.113.1 ours !ClaimNotFound"}},
		"nor does a claim that is unbound": {func(c *rt.Cluster) {
			c.WithAttached().Add(rt.Claim("x", rt.OfClass("absent"))).Edit(service, rt.Using("x"))
		},
			[]string{"claim web Bound 203.0.113.1", "claim x Pending !ClassNotFound", "203.0.113.1 Bound to web", "service web 203.0.113.1 ours !ClaimNotBound"}},
		"nor one that is in use": {func(c *rt.Cluster) { withTwo(c).Edit(service, rt.Using("x")) },
			[]string{"claim web Bound 203.0.113.1", "claim x Bound 203.0.113.2", "203.0.113.1 Bound to web", "203.0.113.2 Bound to api",
				"service api 203.0.113.2 ours", "service web 203.0.113.1 ours !AssociationRejected"}},
		"a swap": {func(c *rt.Cluster) { withTwo(c).Edit(service, rt.Using("x")).Settle().Edit(api, rt.Using("web")) },
			[]string{"claim web Bound 203.0.113.1", "claim x Bound 203.0.113.2", "203.0.113.1 Bound to api", "203.0.113.2 Bound to web",
				"service api 203.0.113.1 ours", "service web 203.0.113.2 ours"}},
		"a detach that is undone halfway": {func(c *rt.Cluster) {
			c.WithAttached().Edit(service, rt.Detached()).RunController().Edit(service, rt.Using("web"))
		}, attached},
		"a Service deleted halfway through attaching": {func(c *rt.Cluster) {
			c.WithBound().Add(rt.Service("web", rt.Using("web"))).RunController().Delete(service)
		}, bound},
		"from one dual-stack Service to the next": {func(c *rt.Cluster) {
			c.WithBound(dual).Add(rt.Service("web", rt.Using("web"), dual), rt.Service("green", rt.Using("web"), dual, rt.Local())).Settle().Delete(service)
		}, []string{"claim web Bound 2001:db8::1 203.0.113.1", "2001:db8::1 Bound to green", "203.0.113.1 Bound to green", "service green 203.0.113.1,2001:db8::1 ours"}},
		"a Dual claim on a single-stack Service": {func(c *rt.Cluster) { c.WithBound(dual).Add(rt.Service("web", rt.Using("web"), ipv6)) },
			[]string{"claim web Bound 2001:db8::1 203.0.113.1", "2001:db8::1 Bound to web", "203.0.113.1 Bound held", "service web 2001:db8::1 ours"}},
	})
}

// MetalLB frees the address as soon as it sees one of these edits, so only the end can be checked.
func TestAConsumerThatItsOwnerChanges(t *testing.T) {
	onDual := func(c *rt.Cluster, first, then rt.Edit) {
		c.WithBound(dual).Add(rt.Service("web", rt.Using("web"), first)).Settle().Edit(service, then).RunMetalLB()
	}
	single := rt.Family(v1alpha1.FamilyIPv4)
	tell(t, map[string]story{
		"gains a family": {func(c *rt.Cluster) { onDual(c, single, dual) },
			[]string{"claim web Bound 2001:db8::1 203.0.113.1", "2001:db8::1 Bound to web", "203.0.113.1 Bound to web", "service web 203.0.113.1,2001:db8::1 ours"}},
		"loses a family": {func(c *rt.Cluster) { onDual(c, dual, single) },
			[]string{"claim web Bound 2001:db8::1 203.0.113.1", "2001:db8::1 Bound held", "203.0.113.1 Bound to web", "service web 203.0.113.1 ours"}},
		"gains one that the claim lacks": {func(c *rt.Cluster) { c.WithAttached().Edit(service, dual) },
			[]string{"claim web Bound 203.0.113.1 !FamilyMismatch", "203.0.113.1 Bound held", "service web !FamilyMismatch"}},
		"stops being a LoadBalancer": {func(c *rt.Cluster) { c.WithAttached().Edit(service, rt.Type(corev1.ServiceTypeClusterIP)) },
			[]string{"claim web Bound 203.0.113.1 !NotLoadBalancer", "203.0.113.1 Bound held", "service web !NotLoadBalancer"}},
		"pins itself elsewhere": {func(c *rt.Cluster) { c.WithAttached().Edit(service, rt.Pinned(rt.Third)) },
			[]string{"claim web Bound 203.0.113.1 !PinConflict", "203.0.113.1 Bound held", "service web 203.0.113.3 !PinConflict"}},
	})
}

func TestAFormerLoadBalancerUnderAnLBClassKeepsThePlaceholderInItsShape(t *testing.T) {
	g, c := newCluster(t)
	c.View.LBClass = "metallb"
	former := metallb.FootprintOf(c.WithAttached(rt.LoadBalancerClass("metallb"), rt.Local()).Service("web"))

	c.Edit(service, rt.Type(corev1.ServiceTypeClusterIP)).Settle()
	g.Expect(summary(c)).To(ContainElement("203.0.113.1 Bound held"))
	g.Expect(metallb.FootprintOf(c.Placeholder(rt.First)).Clash(former)).To(BeEmpty())

	c.MetalLB.Freed = nil // the edit emptied the Service's status
	c.Delete(service).Settle()
	g.Expect(summary(c)).To(Equal(bound))
	g.Expect(metallb.FootprintOf(c.Placeholder(rt.First))).To(And(HaveField("Key", Not(Equal(former.Key))), HaveField("Selector", BeEmpty())))
	g.Expect(c.MetalLB.Freed).To(BeEmpty())
}
