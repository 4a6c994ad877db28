package rules_test

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func limit(number string) rt.Edit { return rt.Annotated(v1alpha1.MaxPerNamespaceAnnotation, number) }

// withReleased leaves First Released by claim web, which fills the namespace's limit.
func withReleased(c *rt.Cluster) *rt.Cluster {
	return c.WithBound().Edit(class, limit("1")).Delete(claim).Settle()
}

func TestAClaimChoosesItsAddress(t *testing.T) {
	const released = "203.0.113.1 Released held"
	tell(t, map[string]story{
		"a free one": {func(c *rt.Cluster) { c.WithBound(rt.Choosing(rt.Third)) }, []string{"claim web Bound 203.0.113.3", "203.0.113.3 Bound held"}},
		"an Available one": {func(c *rt.Cluster) {
			c.Add(rt.Address(rt.First), rt.Address(rt.Third)).WithBound(rt.Choosing(rt.Third))
		}, []string{"claim web Bound 203.0.113.3", "203.0.113.1 Available held", "203.0.113.3 Bound held"}},
		"one of each family": {func(c *rt.Cluster) { c.WithBound(dual, rt.Choosing("2001:DB8:0::7, "+rt.Third)) },
			[]string{"claim web Bound 2001:db8::7 203.0.113.3", "2001:db8::7 Bound held", "203.0.113.3 Bound held"}},
		"an older claim that names none leaves it": {func(c *rt.Cluster) { c.WithPublic().Add(rt.Claim("any"), rt.Claim("web", rt.Choosing(rt.First))) },
			[]string{"claim any Bound 203.0.113.2", bound[0], bound[1], "203.0.113.2 Bound held"}},
		"the older of two gets it": {func(c *rt.Cluster) {
			c.WithPublic().Add(rt.Claim("web", rt.Choosing(rt.First)), rt.Claim("a", rt.Choosing(rt.First)))
		},
			[]string{"claim a Pending !AddressUnavailable", bound[0], bound[1]}},
		"outside the pool": {func(c *rt.Cluster) { c.WithBound(rt.Choosing("192.0.2.1")) }, []string{"claim web Pending !AddressUnavailable"}},
		"once a Service has left it": {func(c *rt.Cluster) {
			c.WithPublic(rt.Ranges(rt.First+"/32")).Add(rt.Service("old", rt.Pinned(rt.First))).Settle().Add(rt.Claim("blog/any"), rt.Claim("web", rt.Choosing(rt.First))).Settle().Delete(rt.ServiceKey("old"))
		}, []string{"claim blog/any Pending !PoolExhausted", bound[0], bound[1]}},
		"its namespace's Released one, at the limit": {func(c *rt.Cluster) { withReleased(c).Add(rt.Claim("new", rt.Choosing(rt.First))) }, []string{"claim new Bound 203.0.113.1", bound[1]}},
		"by rebind, at the limit":                    {func(c *rt.Cluster) { withReleased(c).Add(rt.Claim("web", rt.Rebinding())) }, bound},
		"rebind with no predecessor":                 {func(c *rt.Cluster) { c.WithBound(rt.Rebinding()) }, bound},
		"not another namespace's": {func(c *rt.Cluster) {
			withReleased(c).Add(rt.Namespace("blog"), rt.Claim("blog/web", rt.Choosing(rt.First), rt.Rebinding()))
		},
			[]string{"claim blog/web Pending !AddressUnavailable", released}},
		"not that of an earlier namespace of the name": {func(c *rt.Cluster) {
			withReleased(c).Delete(view.KeyOf(rt.Namespace(rt.Tenant))).Wait(48*time.Hour).Add(rt.Namespace(rt.Tenant), rt.Claim("a", rt.Choosing(rt.First)), rt.Claim("web", rt.Rebinding()))
		}, []string{"claim a Pending !AddressUnavailable", "claim web Pending !NamespaceLimitReached !RetainedForEarlierClaim", released}},
		"a claim past its limit keeps nothing from others": {func(c *rt.Cluster) {
			c.WithPublic().Edit(class, rt.Annotated(v1alpha1.NamespaceLimitsAnnotation, "blog=0")).Add(rt.Claim("blog/a", rt.Choosing(rt.First)), rt.Claim("web"))
		}, []string{"claim blog/a Pending !AddressUnavailable", bound[0], bound[1]}},
	})
}

func TestAClaimThatWasDeletedInUseIsReplacedWithNoBreak(t *testing.T) {
	for _, reclaim := range []v1alpha1.ReclaimPolicy{v1alpha1.ReclaimRetain, v1alpha1.ReclaimDelete} {
		g, c := newCluster(t)
		c.Add(rt.Pool(rt.Public), rt.Class(rt.Public, limit("2"), rt.Reclaim(reclaim)), rt.Claim("web", dual, rt.Shared(true)))
		c.Add(rt.Service("web", rt.Using("web"), dual), rt.Service("dns", rt.Using("web"), rt.Port(53))).Settle().Delete(claim).Settle()
		g.Expect(findingOf(g, c, claim, finding.ClaimInUse).Fix).To(HaveSuffix("kubectl ipclaim reserve NEW -n shop --class=public --address=203.0.113.1,2001:db8::1 --shared"))
		ips, written := strings.Join(c.Shown("web"), ","), len(c.Writes)

		c.Add(rt.Claim("new", dual, rt.Shared(true), rt.Choosing(ips))).Edit(service, rt.Using("new")).Settle()
		g.Expect(c.Reasons(rt.ClaimKey("new"))).To(ContainElement(finding.AddressUnavailable), "Service dns still names the old claim")
		c.Edit(rt.ServiceKey("dns"), rt.Using("new")).Settle()
		g.Expect(c.View.Get(claim)).To(BeNil())
		g.Expect(c.Claim("new").Status).To(And(HaveField("Phase", v1alpha1.ClaimBound), HaveField("Consumers", HaveLen(2))))
		g.Expect(strings.Join(c.Shown("web"), ",")).To(Equal(ips))
		g.Expect(c.Writes[written:]).NotTo(ContainElement(HaveField("Action", ContainSubstring("park"))))
	}
}

func TestATenantIsToldItsLimitAndItsUse(t *testing.T) {
	g, c := newCluster(t)
	withReleased(c).Edit(class, rt.Annotated(v1alpha1.NamespaceLimitsAnnotation, " blog=0, shop = 3,")).Add(rt.Claim("a"), rt.Claim("b"), rt.Claim("c")).Settle()
	g.Expect(c.Claim("a").Status.NamespaceUse).To(Equal(&v1alpha1.NamespaceUse{Limit: 3, Used: 3, Released: []string{rt.First}}))
	g.Expect(c.Claim("b").Status.NamespaceUse).To(BeNil())
	g.Expect(findingOf(g, c, rt.ClaimKey("c"), finding.NamespaceLimitReached)).To(And(HaveField("Message", ContainSubstring(rt.First)), HaveField("Fix", HaveSuffix("namespace-limits=blog=0,shop=4"))))
	c.Delete(rt.ClaimKey("a")).Settle()
	g.Expect(c.Claim("b").Status.NamespaceUse.Released).To(ConsistOf(rt.First, rt.Second))

	c.Edit(class, rt.Annotated(v1alpha1.NamespaceLimitsAnnotation, "shop=many")).Settle()
	g.Expect(c.Reasons(class)).To(ConsistOf(finding.ClassSettingInvalid))
	g.Expect(c.Claim("b").Status.NamespaceUse.Limit).To(BeZero())
}

func TestAPoolThatAutoAssigns(t *testing.T) {
	g, c := newCluster(t)
	c.WithPublic(rt.AutoAssign(true)).Add(rt.Claim("web")).Settle()
	g.Expect(findingOf(g, c, claim, finding.PoolRefused).Fix).To(ContainSubstring(`"autoAssign":false`))
	c.Add(rt.Service("ordinary")).Settle()
	g.Expect(findingOf(g, c, claim, finding.PoolRefused).Fix).To(Equal("kubectl ipclaim migrate pool public --class=public --size=1"))

	c.Edit(class, rt.Marked(v1alpha1.HoldOnlyAnnotation)).Settle()
	g.Expect(c.Reasons(class)).To(BeEmpty())
	g.Expect(findingOf(g, c, claim, finding.PoolRefused).Message).To(ContainSubstring("only keeps adopted addresses"))
}
