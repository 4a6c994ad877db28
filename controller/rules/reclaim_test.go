package rules_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

var released = []string{"203.0.113.1 Released held"}

func releasedFor(c *rt.Cluster, delay string) *rt.Cluster {
	return c.WithBound().Edit(class, rt.ReleaseDelay(delay)).Wait(24 * time.Hour).Delete(claim).Settle()
}

func TestRetain(t *testing.T) {
	available := []string{"203.0.113.1 Available held"}
	tellGapless(t, map[string]story{
		"a deleted claim":                       {func(c *rt.Cluster) { c.WithBound().Delete(claim) }, released},
		"a claim removed by force":              {func(c *rt.Cluster) { c.WithBound().ForceDelete(claim) }, released},
		"the address's policy, not the class's": {func(c *rt.Cluster) { c.WithBound().Edit(class, rt.Reclaim(v1alpha1.ReclaimDelete)).Delete(claim) }, released},
		"an owner that is no controller":        {func(c *rt.Cluster) { c.WithBound(rt.OwnedBy(service)).Delete(claim) }, released},
		"claim and consumer deleted together":   {func(c *rt.Cluster) { c.WithAttached().Delete(claim).Delete(service) }, released},
		"a claim in use keeps serving": {func(c *rt.Cluster) { c.WithAttached().Delete(claim) },
			append([]string{"claim web Bound 203.0.113.1 terminating !ClaimInUse"}, attached[1:]...)},
		"a namesake does not inherit": {func(c *rt.Cluster) { c.WithBound().Delete(claim).Settle().Add(rt.Claim("web")) },
			[]string{"claim web Bound 203.0.113.2 !RetainedForEarlierClaim", "203.0.113.1 Released held", "203.0.113.2 Bound held"}},
		"clearing claimRef":       {func(c *rt.Cluster) { releasedFor(c, "").Edit(address, rt.NoClaimRef()) }, available},
		"no delay":                {func(c *rt.Cluster) { releasedFor(c, "").Wait(1000 * time.Hour) }, released},
		"just short of the delay": {func(c *rt.Cluster) { releasedFor(c, "1h").Wait(time.Hour - time.Second) }, released},
		"the delay":               {func(c *rt.Cluster) { releasedFor(c, "1h").Wait(time.Hour) }, available},
		"an unreadable delay":     {func(c *rt.Cluster) { releasedFor(c, "30d").Wait(1000 * time.Hour) }, released},
		"marked held": {func(c *rt.Cluster) {
			releasedFor(c, "1h").Edit(address, rt.Marked(v1alpha1.HeldAnnotation)).Wait(time.Hour)
		}, released},
		"a deleted address waits for its claim": {func(c *rt.Cluster) { c.WithBound().Delete(address) },
			[]string{"claim web Lost 203.0.113.1 !AddressLost", "203.0.113.1 Bound held terminating !DeletionBlocked"}},
		"an address removed by force is recorded anew": {func(c *rt.Cluster) { c.WithBound().ForceDelete(address) }, bound},
		"also while it is attached":                    {func(c *rt.Cluster) { c.WithAttached().ForceDelete(address) }, attached},
	})
}

func TestDeleteAndTeardown(t *testing.T) {
	deletes := rt.On(func(a *v1alpha1.IPAddress) { a.Spec.ReclaimPolicy = v1alpha1.ReclaimDelete })
	controlled := func(o view.Object) {
		o.SetOwnerReferences([]metav1.OwnerReference{{Kind: "Gateway", Name: "web", Controller: new(true)}})
	}
	tellAnd(t, map[string]story{
		"a deleted claim":                     {func(c *rt.Cluster) { c.WithBound().Edit(address, deletes).Delete(claim) }, nil},
		"a claim removed by force":            {func(c *rt.Cluster) { c.WithBound().Edit(address, deletes).Settle().ForceDelete(claim) }, nil},
		"claim and consumer deleted together": {func(c *rt.Cluster) { c.WithAttached().Edit(address, deletes).Delete(claim).Delete(service) }, nil},
		"a controlled claim under Retain":     {func(c *rt.Cluster) { c.WithBound(controlled).Delete(claim) }, nil},
		"a controlled claim removed by force": {func(c *rt.Cluster) { c.WithBound(controlled).ForceDelete(claim) }, nil},
		"a Released address":                  {func(c *rt.Cluster) { releasedFor(c, "").Delete(address) }, nil},
		"a blocked deletion goes on":          {func(c *rt.Cluster) { c.WithBound().Delete(address).Settle().Delete(claim) }, nil},
	}, func(g *WithT, c *rt.Cluster) { g.Expect(c.MetalLB.Freed).To(Equal([]string{rt.First})) })
}

func TestEachKindIsProtected(t *testing.T) {
	g, c := newCluster(t)
	c.WithAttached()
	g.Expect(c.Get(class).GetFinalizers()).To(ConsistOf(v1alpha1.ClassFinalizer))
	g.Expect(c.Get(claim).GetFinalizers()).To(ConsistOf(v1alpha1.ClaimFinalizer))
	g.Expect(c.Get(address).GetFinalizers()).To(ConsistOf(v1alpha1.AddressFinalizer, v1alpha1.TeardownFinalizer))
	g.Expect(c.Get(service).GetFinalizers()).To(ConsistOf(v1alpha1.HandoffFinalizer))

	c.Delete(class).Delete(claim).Delete(service).Settle()
	g.Expect(c.View.Class(rt.Public)).NotTo(BeNil())
	g.Expect(c.Delete(address).Settle().View.Class(rt.Public)).To(BeNil())
}

func TestTheReleaseDelayAsksForATimer(t *testing.T) {
	g, c := newCluster(t)
	end := releasedFor(c, "1h").Env.Now.Add(time.Hour)
	g.Expect(c.Wait(time.Minute).Plan(address).RetryAt).To(BeTemporally("==", end))
}

func TestAKeyThatATenantSawIsReplaced(t *testing.T) {
	for name, letGo := range map[string]func(*rt.Cluster){
		"after a take-back": func(c *rt.Cluster) { c.Add(rt.Service("web", rt.Using("web"))).Settle().Delete(service) },
		"before another claim's turn": func(c *rt.Cluster) {
			c.Delete(claim).Settle().Edit(address, rt.NoClaimRef()).Add(rt.Claim("blog/journal"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			seen := metallb.FootprintOf(c.WithBound().Placeholder(rt.First)).Key
			letGo(c)
			g.Expect(metallb.FootprintOf(c.Settle().Placeholder(rt.First)).Key).NotTo(BeElementOf("", seen))
			g.Expect(c.Address(rt.First).Status.Phase).To(Equal(v1alpha1.AddressBound))
		})
	}
}
