package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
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
