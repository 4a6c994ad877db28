package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// legacyPlaceholder is claim web's as metallb-iad makes it: unpinned and keyless.
func legacyPlaceholder(c *rt.Cluster, edits ...rt.Edit) view.Object {
	return rt.Service(rt.PlaceholderNamespace+"/iad-"+string(c.Claim("web").UID)+"-v4", rt.Port(65535),
		rt.On(func(s *corev1.Service) { s.Spec.Selector = nil }), rt.Labelled(v1alpha1.PlaceholderLabel, "true"), rt.Annotated(metallb.PoolAnnotation, rt.Public),
		rt.Annotated(v1alpha1.ClaimNamespaceAnnotation, rt.Tenant), rt.Annotated(v1alpha1.ClaimNameAnnotation, "web"), rt.All(edits...))
}

func legacyStatus(phase v1alpha1.AddressPhase, user *v1alpha1.Association) rt.Edit {
	return rt.On(func(a *v1alpha1.IPAddress) { a.Status = v1alpha1.IPAddressStatus{Phase: phase, AssociatedTo: user} })
}

func withLegacyHold(c *rt.Cluster, phase v1alpha1.AddressPhase) *rt.Cluster {
	c.WithPublic().Add(rt.Claim("web"))
	c.Add(rt.Address(rt.First, rt.ClaimRef("web", c.Claim("web").UID), legacyStatus(phase, nil)),
		legacyPlaceholder(c, rt.Labelled(v1alpha1.AddressLabel, address.Name), rt.OwnedBy(address))).RunMetalLB()
	return c
}

func withLegacyConsumer(c *rt.Cluster) *rt.Cluster {
	c.WithPublic().Add(rt.Claim("web"))
	c.Add(rt.Address(rt.First, rt.ClaimRef("web", c.Claim("web").UID), legacyStatus(v1alpha1.AddressBound, &v1alpha1.Association{Kind: "Service", Namespace: rt.Tenant, Name: "web"})),
		rt.Service("web", rt.Using("web"), rt.Pinned(rt.First), rt.Marked(v1alpha1.PinnedAnnotation))).RunMetalLB()
	return c
}

func TestTakingOverFromMetalLBIAD(t *testing.T) {
	tellGapless(t, map[string]story{
		"a held address":           {func(c *rt.Cluster) { withLegacyHold(c, v1alpha1.AddressBound) }, bound},
		"a stale Conflict":         {func(c *rt.Cluster) { withLegacyHold(c, v1alpha1.AddressConflict) }, bound},
		"a stale Lost":             {func(c *rt.Cluster) { withLegacyHold(c, v1alpha1.AddressLost) }, bound},
		"a Released address":       {func(c *rt.Cluster) { withLegacyHold(c, v1alpha1.AddressReleased).Delete(claim) }, released},
		"a Service that waited":    {func(c *rt.Cluster) { withLegacyHold(c, v1alpha1.AddressBound).Add(rt.Service("web", rt.Using("web"))) }, attached},
		"a consumer":               {func(c *rt.Cluster) { withLegacyConsumer(c) }, attached},
		"one that had detached":    {func(c *rt.Cluster) { withLegacyConsumer(c).Edit(service, rt.Detached()) }, detached},
		"one that is then deleted": {func(c *rt.Cluster) { withLegacyConsumer(c).Settle().Delete(service) }, bound},
		"an assigned placeholder is recorded": {func(c *rt.Cluster) {
			c.Add(legacyPlaceholder(c.WithPublic().Add(rt.Claim("web")), rt.Showing(rt.Third)))
		},
			[]string{"claim web Bound 203.0.113.3", "203.0.113.3 Bound held"}},
		"an unassigned one is pinned": {func(c *rt.Cluster) {
			c.MetalLB.Down = true
			c.Add(legacyPlaceholder(c.WithPublic().Add(rt.Claim("web"), rt.Node("worker", rt.First)))).RunController().MetalLB.Down = false
		}, []string{"claim web Bound 203.0.113.2", "203.0.113.2 Bound held"}},
		"one on a full pool is removed": {func(c *rt.Cluster) {
			c.WithPublic(rt.Ranges(rt.First + "/32")).Add(rt.Service("plain", rt.Pinned(rt.First))).Settle().Add(rt.Claim("web")).Add(legacyPlaceholder(c))
		}, []string{"claim web Pending !PoolExhausted", "service plain 203.0.113.1"}},
		"a tenant's lookalike is no placeholder": {func(c *rt.Cluster) {
			c.Add(legacyPlaceholder(c.WithPublic().Add(rt.Claim("web")), rt.Showing(rt.Third), rt.Named("fake"), func(o view.Object) { o.SetNamespace(rt.Tenant) }))
		}, []string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound held", "service fake 203.0.113.3 ours"}},
	})
}

func TestALegacyPlaceholderIsPinnedAndLosesItsOwner(t *testing.T) {
	g, c := newCluster(t)
	placeholder := withLegacyHold(c, v1alpha1.AddressBound).Settle().Placeholder(rt.First)
	g.Expect(placeholder.OwnerReferences).To(BeEmpty())
	g.Expect(placeholder.Annotations).To(HaveKeyWithValue(metallb.PinAnnotation, rt.First))
}
