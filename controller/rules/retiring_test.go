package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func retiring(ranges string) rt.Edit { return rt.Annotated(v1alpha1.RetiringAnnotation, ranges) }

func TestARetiringAddressStaysWithItsNamespaceAndGoesToNobodyElse(t *testing.T) {
	const kept, available, released = "claim web Bound 203.0.113.1 !AddressRetiring", "203.0.113.1 Available held", "203.0.113.1 Released held"
	first, second := retiring(rt.First+"/32"), "203.0.113.2 Bound held"
	tell(t, map[string]story{
		"its claim keeps it": {func(c *rt.Cluster) { c.WithBound().Edit(class, first) }, []string{kept, bound[1]}},
		"a new claim passes over it": {func(c *rt.Cluster) {
			c.WithPublic().Edit(class, retiring(" 10.0.0.0/8 ,\n203.0.113.0 - 203.0.113.1,")).Add(rt.Claim("web"))
		},
			[]string{"claim web Bound 203.0.113.2", second}},
		"an Available one stays held": {func(c *rt.Cluster) {
			c.WithPublic().Edit(class, first).Add(rt.Address(rt.First)).Settle().Add(rt.Claim("web"))
		},
			[]string{"claim web Bound 203.0.113.2", available, second}},
		"it is not given by name": {func(c *rt.Cluster) {
			c.WithPublic().Edit(class, first).Add(rt.Address(rt.First), rt.Claim("a", rt.Wanting(rt.First)), rt.Claim("b", rt.Choosing(rt.First)))
		}, []string{"claim a Pending !AddressUnavailable", "claim b Pending !AddressUnavailable", available}},
		"a free one cannot be chosen": {func(c *rt.Cluster) { c.WithPublic().Edit(class, first).Add(rt.Claim("web", rt.Choosing(rt.First))) }, []string{"claim web Pending !AddressUnavailable"}},
		"a forged restore gets nothing": {func(c *rt.Cluster) {
			c.WithPublic().Edit(class, first).Add(rt.Address(rt.First), rt.Claim("web", rt.BoundAs("earlier", rt.First)))
		}, []string{"claim web Pending !AwaitingRestore", available}},
		"a restore gets it": {func(c *rt.Cluster) {
			c.WithPublic().Edit(class, first).Add(rt.Address(rt.First, rt.ClaimRef("web", "earlier")), rt.Claim("web", rt.BoundAs("earlier", rt.First)))
		}, []string{kept, bound[1]}},
		"rebind gets it":       {func(c *rt.Cluster) { withReleased(c).Edit(class, first).Add(rt.Claim("web", rt.Rebinding())) }, []string{kept, bound[1]}},
		"spec.address gets it": {func(c *rt.Cluster) { withReleased(c).Edit(class, first).Add(rt.Claim("web", rt.Choosing(rt.First))) }, []string{kept, bound[1]}},
		"it counts against no limit": {func(c *rt.Cluster) { withReleased(c).Edit(class, first).Add(rt.Claim("a"), rt.Claim("b")) },
			[]string{"claim a Bound 203.0.113.2", "claim b Pending !NamespaceLimitReached", released, second}},
		"a pool that is all retiring is full": {func(c *rt.Cluster) { c.WithPublic().Edit(class, retiring("0.0.0.0/0")).Add(rt.Claim("web")) }, []string{"claim web Pending !PoolExhausted"}},
		"the class names another pool": {func(c *rt.Cluster) {
			c.WithBound().Add(rt.Address(rt.Second), rt.Pool("next", rt.Ranges("192.0.2.1/32"))).Edit(class, rt.Parameters(`{"pool":"next"}`)).Settle().Add(rt.Claim("x"))
		}, []string{kept, "claim x Bound 192.0.2.1", "192.0.2.1 Bound held", bound[1], "203.0.113.2 Available held"}},
		"a typo is taken back at no cost": {func(c *rt.Cluster) {
			c.WithBound().Edit(class, first).Settle().Edit(class, rt.Unannotated(v1alpha1.RetiringAnnotation))
		}, bound},
	})
}

func TestTheOtherAddressOfARetiringClaimCountsAgainstNoLimit(t *testing.T) {
	g, c := newCluster(t)
	c.WithBound(dual).Edit(class, limit("2"), retiring(rt.First+"/32")).Add(rt.Claim("next", dual)).Settle().Add(rt.Claim("more")).Settle()
	g.Expect(c.Claim("next").Status.Addresses).To(HaveLen(2))
	g.Expect(c.Reasons(rt.ClaimKey("more"))).To(ConsistOf(finding.NamespaceLimitReached))
}

func TestARetiringRangeThatCannotBeReadIsReported(t *testing.T) {
	g, c := newCluster(t)
	c.WithBound().Edit(class, retiring("203.0.113.0/33,"+rt.First+"/32")).Settle()
	g.Expect(findingOf(g, c, class, finding.ClassSettingInvalid).Message).To(ContainSubstring("203.0.113.0/33"))
	g.Expect(c.Reasons(claim)).To(ConsistOf(finding.AddressRetiring))
}

func TestAReservationThatMetalLBHasNotConfirmedLeavesARetiringRange(t *testing.T) {
	g, c := newCluster(t)
	c.WithPublic().Add(rt.Claim("web")).RunController().Edit(class, retiring(rt.First+"/32")).RunController().Settle()
	g.Expect(summary(c)).To(Equal([]string{"claim web Bound 203.0.113.2", "203.0.113.2 Bound held"}))
}
