package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestARefusalWritesNothing(t *testing.T) {
	legacyPin, legacyPool := metallb.Legacy(metallb.PinAnnotation), metallb.Legacy(metallb.PoolAnnotation)
	for name, test := range map[string]struct {
		service, pool rt.Edit
		want          finding.Reason
	}{
		"a ClusterIP":               {service: rt.Type(corev1.ServiceTypeClusterIP), want: finding.NotLoadBalancer},
		"an ExternalName":           {service: rt.Type(corev1.ServiceTypeExternalName), want: finding.NotLoadBalancer},
		"another loadBalancerClass": {service: rt.LoadBalancerClass("other"), want: finding.LoadBalancerClassMismatch},
		"the other family":          {service: ipv6, want: finding.FamilyMismatch},
		"both families":             {service: dual, want: finding.FamilyMismatch},
		"another pin":               {service: rt.Pinned(rt.Third), want: finding.PinConflict},
		"another legacy pin":        {service: rt.Annotated(legacyPin, rt.Third), want: finding.PinConflict},
		"another loadBalancerIP":    {service: rt.LoadBalancerIP(rt.Third), want: finding.PinConflict},
		"an unreadable pin":         {service: rt.Pinned("soon"), want: finding.PinConflict},
		"two equal pins":            {service: rt.All(rt.Pinned(rt.First), rt.LoadBalancerIP(rt.First)), want: finding.PinConflict},
		"another pool":              {service: rt.Annotated(metallb.PoolAnnotation, "general"), want: finding.PinConflict},
		"another legacy pool":       {service: rt.Annotated(legacyPool, "general"), want: finding.PinConflict},
		"a namespace not listed":    {pool: rt.Admitting(rt.PlaceholderNamespace), want: finding.NotAdmittedByPool},
		"a namespace not selected": {want: finding.NotAdmittedByPool,
			pool: rt.Allocation(metallb.ServiceAllocation{Namespaces: []string{rt.PlaceholderNamespace}, NamespaceSelectors: rt.Matching("tier", "gold")})},
		"labels not selected":     {pool: rt.Allocation(metallb.ServiceAllocation{ServiceSelectors: rt.Matching(v1alpha1.PlaceholderLabel, "true")}), want: finding.NotAdmittedByPool},
		"a hold that is excluded": {pool: rt.Admitting(rt.Tenant), want: finding.HoldNotAdmitted},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.WithBound().Add(generalPool).Edit(pool, orNothing(test.pool)).Add(rt.Service("web", orNothing(test.service))).Settle()
			before, placeholder := c.Edit(service, rt.Using("web")).Service("web"), c.Placeholder(rt.First)

			g.Expect(c.Settle().Reasons(service)).To(Equal([]finding.Reason{test.want}))
			g.Expect(c.Service("web")).To(BeIdenticalTo(before))
			g.Expect(c.Placeholder(rt.First)).To(BeIdenticalTo(placeholder))
			g.Expect(c.Address(rt.First).Status.AssociatedTo).To(BeNil())
			g.Expect(meta.FindStatusCondition(c.Claim("web").Status.Conditions, v1alpha1.ConditionAssociated)).To(HaveField("Reason", string(test.want)))
		})
	}
}

// generalPool gives any Service an address, which a careless pin would cost it.
var generalPool = rt.Pool("general", rt.Ranges("198.51.100.1-198.51.100.9"), rt.AutoAssign(true))

func TestAServiceableConsumerIsAttached(t *testing.T) {
	with := func(edits ...rt.Edit) story { return story{func(c *rt.Cluster) { c.WithAttached(edits...) }, attached} }
	under := func(scope metallb.ServiceAllocation, lift func(*rt.Cluster)) story {
		return story{func(c *rt.Cluster) {
			lift(c.WithPublic(rt.Allocation(scope)).Add(rt.Claim("web"), rt.Service("web", rt.Using("web"))).Settle())
		}, attached}
	}
	tellGapless(t, map[string]story{
		"its own pin":            with(rt.Pinned(rt.First)),
		"its own legacy pin":     with(rt.Annotated(metallb.Legacy(metallb.PinAnnotation), rt.First)),
		"its own loadBalancerIP": with(rt.LoadBalancerIP(rt.First)),
		"its own legacy key":     with(rt.Annotated(metallb.Legacy(metallb.SharingAnnotation), "mine")),
		"the right pool": {func(c *rt.Cluster) {
			c.WithBound().Edit(pool, rt.Ranges(rt.First+"/32")).Add(rt.Service("web", rt.Using("web"), rt.Annotated(metallb.PoolAnnotation, rt.Public)))
		}, attached},
		"a legacy pool that is shadowed": with(rt.Annotated(metallb.PoolAnnotation, ""), rt.Annotated(metallb.Legacy(metallb.PoolAnnotation), "general")),
		"an address from another pool": {func(c *rt.Cluster) {
			c.WithBound().Add(generalPool, rt.Service("web")).Settle().Edit(service, rt.Using("web"))
		}, attached},
		"the right loadBalancerClass":  {func(c *rt.Cluster) { c.View.LBClass = "metallb"; c.WithAttached(rt.LoadBalancerClass("metallb")) }, attached},
		"a pool for our label only":    under(metallb.ServiceAllocation{ServiceSelectors: rt.Matching(v1alpha1.ReservedLabel, "true")}, func(*rt.Cluster) {}),
		"selectors that match nothing": under(metallb.ServiceAllocation{NamespaceSelectors: rt.Matching("tier", "gold")}, func(*rt.Cluster) {}),
		"once its namespace is labelled": under(metallb.ServiceAllocation{Namespaces: []string{rt.PlaceholderNamespace}, NamespaceSelectors: rt.Matching("tier", "gold")},
			func(c *rt.Cluster) { c.Edit(view.KeyOf(rt.Namespace(rt.Tenant)), rt.Labelled("tier", "gold")) }),
		"once it is labelled": under(metallb.ServiceAllocation{ServiceSelectors: append(rt.Matching(v1alpha1.PlaceholderLabel, "true"), rt.Matching("tier", "gold")...)},
			func(c *rt.Cluster) { c.Edit(service, rt.Labelled("tier", "gold")) }),
	})
}

func TestAMissingFamilyIsOfferedOnlyIfThePoolHasIt(t *testing.T) {
	for fix, pool := range map[string]rt.Edit{`"family":"Dual"`: rt.All(), "cannot get an IPv6 address": rt.Ranges(rt.First + "/32")} {
		g, c := newCluster(t)
		c.WithPublic(pool).Add(rt.Claim("web"), rt.Service("web", rt.Using("web"), dual)).Settle()
		g.Expect(c.Plan(service).Findings).To(ConsistOf(HaveField("Fix", ContainSubstring(fix))))
	}
}
