package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestAServiceOfAnotherNamespacesGatewayGetsNoNewClaim(t *testing.T) {
	merged := rt.All(rt.ForGatewayIn(rt.Tenant), rt.Labelled("gateway.envoyproxy.io/owning-gatewayclass", "all"))
	for name, generated := range map[string]rt.Edit{"another namespace": rt.ForGatewayIn("blog"), "a whole class": merged} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			forged := rt.Annotated(v1alpha1.AttachedAnnotation, `{"claim":"web","addresses":["`+rt.First+`"]}`)
			c.WithBound().Add(rt.Service("gateway", generated, rt.Using("web"), forged), rt.Service("auto", generated, rt.Annotated(v1alpha1.ClassAnnotation, rt.Public))).Settle()
			for _, service := range []string{"gateway", "auto"} {
				g.Expect(c.Reasons(rt.ServiceKey(service))).To(ContainElement(finding.GatewayMismatch), service)
				g.Expect(c.Shown(service)).To(BeEmpty(), service)
			}
			g.Expect(c.View.Get(rt.ClaimKey("auto"))).To(BeNil())

			// It is older, and still does not hold up the claim's own Service. One that has the claim keeps it.
			c.Add(rt.Service("web", rt.Using("web"))).Settle().Edit(rt.ServiceKey("web"), generated).Settle()
			g.Expect(c.Shown("web")).To(ConsistOf(rt.First))
			g.Expect(c.Reasons(rt.ServiceKey("web"))).To(BeEmpty())
		})
	}
}

const envoy = "envoy-gateway-system"

func withGatewayNamespace(c *rt.Cluster) *rt.Cluster {
	c.View.GatewayNamespaces = []string{envoy}
	return c.Add(rt.Namespace(envoy))
}

func TestAGatewayUsesTheClaimBesideIt(t *testing.T) {
	blue, green := rt.Service(envoy+"/blue", rt.OfGateway("blue"), rt.Using("web")), rt.Service(envoy+"/green", rt.OfGateway("green"), rt.Using("web"))
	on := func(name string) []string {
		return []string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to " + envoy + "/" + name, "service " + envoy + "/" + name + " 203.0.113.1 ours"}
	}
	attach := func(c *rt.Cluster) *rt.Cluster {
		return withGatewayNamespace(c).WithBound().Add(rt.Gateway("blue", "web"), blue).Settle()
	}
	tellGapless(t, map[string]story{
		"attach": {func(c *rt.Cluster) { attach(c) }, on("blue")},
		"the Gateway is seen last": {func(c *rt.Cluster) {
			withGatewayNamespace(c).WithBound().Add(blue).Settle().Add(rt.Gateway("blue", "web"))
		}, on("blue")},
		"a mismatch never detaches": {func(c *rt.Cluster) { attach(c).Delete(view.KeyOf(rt.Gateway("blue", ""))) }, on("blue")},
		"delete":                    {func(c *rt.Cluster) { attach(c).Delete(view.KeyOf(blue)) }, bound},
		"move": {func(c *rt.Cluster) {
			attach(c).Add(rt.Gateway("green", "web"), green).Settle().Delete(view.KeyOf(blue))
		}, on("green")},
		"move to a plain Service": {func(c *rt.Cluster) {
			attach(c).Add(rt.Service("web", rt.Using("web"))).Settle().Delete(view.KeyOf(blue))
		}, attached},
	})
}

func TestOnlyTheGatewayItselfSaysWhichClaimItsServiceGets(t *testing.T) {
	generated := func(name string, edits ...rt.Edit) view.Object {
		return rt.Service(envoy+"/"+name, rt.OfGateway("blue"), rt.Using("web"), rt.All(edits...))
	}
	for name, added := range map[string]objects{
		"no such Gateway":         {generated("a")},
		"it names another":        {rt.Gateway("blue", "other"), generated("a")},
		"merged":                  {rt.Gateway("blue", "web"), generated("a", rt.Labelled(gateway.EnvoyClassLabel, "all"))},
		"two Services":            {rt.Gateway("blue", "web"), generated("a"), generated("b")},
		"only the standard label": {rt.Gateway("blue", "web"), rt.Claim(envoy + "/web"), rt.Service(envoy+"/a", rt.Labelled(gateway.NameLabel, "blue"), rt.Using("web"))},
		"an auto-claim":           {rt.Gateway("blue", ""), generated("a", rt.Detached(), rt.Annotated(v1alpha1.ClassAnnotation, rt.Public))},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			withGatewayNamespace(c).WithBound().Add(added...).Settle()
			g.Expect(c.Reasons(rt.ServiceKey(envoy + "/a"))).To(ContainElement(finding.GatewayMismatch))
			g.Expect(c.Shown(envoy + "/a")).To(BeEmpty())
		})
	}
}

func TestAFixForAGeneratedServiceGoesOnItsGateway(t *testing.T) {
	g, c := newCluster(t)
	withGatewayNamespace(c).WithBound().Add(rt.Gateway("blue", "web"), rt.Service(envoy+"/blue", rt.OfGateway("blue"), rt.Using("web"), rt.LoadBalancerIP(rt.Third))).Settle()
	g.Expect(findingOf(g, c, rt.ServiceKey(envoy+"/blue"), finding.PinConflict).Fix).To(Equal(
		`kubectl -n shop patch gateway.gateway.networking.k8s.io blue --type=merge -p '{"spec":{"addresses":null}}'`))
}
