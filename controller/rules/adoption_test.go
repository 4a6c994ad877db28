package rules_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestAnAdoptionWarnsOnlyOnceItHasStopped(t *testing.T) {
	g, c := newCluster(t)
	service := rt.ServiceKey("web")
	c.WithPublic().Add(rt.Service("web", rt.Pinned(rt.First))).Settle().Add(rt.Address(rt.First, rt.ClaimRef("web", "")))
	c.Env.Now = c.Address(rt.First).CreationTimestamp.Time
	g.Expect(c.Settle().Reasons(service)).To(BeEmpty())
	g.Expect(c.Reasons(rt.AddressKey(rt.First))).To(ConsistOf(finding.WaitingForProvisioning))
	c.Wait(time.Hour)
	g.Expect(findingOf(g, c, service, finding.AddressConflict).Fix).To(HavePrefix("kubectl ipclaim migrate service web"))

	c.Wait(-time.Hour).Edit(service, rt.Using("web")).Settle()
	g.Expect(c.Reasons(service)).To(ConsistOf(finding.WaitingForProvisioning))
	g.Expect(c.Wait(time.Hour).Reasons(service)).To(ConsistOf(finding.ClaimNotFound))
}

func TestANamedAddressThatIsRemovedByForceIsRecordedAgain(t *testing.T) {
	for name, consumers := range map[string]int{"idle": 0, "attached": 1} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.WithPublic().Add(rt.Address(rt.Second), rt.Claim("web", rt.Wanting(rt.Second)), rt.Service("blog/rival", rt.Pinned(rt.Third))).Settle()
			for range consumers {
				c.Add(rt.Service("web", rt.Using("web"))).Settle()
			}
			c.Edit(rt.ServiceKey("blog/rival"), rt.Pinned(rt.Second)).Settle().ForceDelete(rt.AddressKey(rt.Second)).Settle()
			g.Expect(c.Address(rt.Second).Spec.ClaimRef.UID).To(Equal(c.Claim("web").UID))
			g.Expect(c.MetalLB.Freed).NotTo(ContainElement(rt.Second))
			g.Expect(c.Reasons(rt.ClaimKey("web"))).To(BeEmpty())
		})
	}
}
