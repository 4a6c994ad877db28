package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestADriverAloneWritesOnlyADriversFields(t *testing.T) {
	g, c := newCluster(t)
	c.Env.Core = false
	c.WithBound()
	g.Expect(summary(c)).To(Equal([]string{"claim web"}), "it waits for the core to name it")

	c.Edit(claim, rt.Annotated(v1alpha1.ProvisionerAnnotation, v1alpha1.Provisioner)).Add(rt.Service("web", rt.Using("web")))
	annotated := c.Claim("web")
	g.Expect(summary(c.Settle())).To(Equal([]string{"claim web", "203.0.113.1 to web", "service web 203.0.113.1 ours"}))
	g.Expect(c.Get(class).GetFinalizers()).To(BeEmpty())
	g.Expect(c.Claim("web")).To(And(HaveField("Annotations", annotated.Annotations), HaveField("Finalizers", BeEmpty()), HaveField("Status.ClassName", "")))
	g.Expect(c.Claim("web").Status.Conditions).To(HaveEach(HaveField("Type", BeElementOf(v1alpha1.ConditionProvisioned, v1alpha1.ConditionAssociated, v1alpha1.ConditionReady))))
	g.Expect(c.Address(rt.First).Finalizers).To(ConsistOf(v1alpha1.TeardownFinalizer))
	g.Expect(c.Address(rt.First).Status.Conditions).To(HaveEach(HaveField("Type", Not(Equal(v1alpha1.ConditionBound)))))

	c.Add(rt.Address(rt.Third), rt.Claim("api", rt.Annotated(v1alpha1.ProvisionerAnnotation, v1alpha1.Provisioner))).Settle()
	g.Expect(c.Address(rt.Third).Spec.ClaimRef).To(BeNil(), "binding is the core's")
	g.Expect(c.View.AddressesOfClaim(rt.Tenant, "api")).To(BeEmpty())
}

func TestAnotherProvisionersClaimsAreBoundAndOtherwiseLeftAlone(t *testing.T) {
	cloud := rt.Class(rt.Public, rt.Provisioner("example.com/cloud"))
	tell(t, map[string]story{
		"nothing is reserved": {func(c *rt.Cluster) { c.Add(rt.Pool(rt.Public), cloud, rt.Claim("web")) }, []string{"claim web Pending !WaitingForProvisioning"}},
		"nothing is held, attached or Lost": {func(c *rt.Cluster) {
			c.Add(cloud, rt.Address(rt.First), rt.Claim("web"), rt.Service("web", rt.Using("web")))
		},
			[]string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound", "service web"}},
		"its driver's phase stays": {func(c *rt.Cluster) {
			c.Add(cloud, rt.Address(rt.First), rt.Claim("web")).Settle().Edit(address, legacyStatus(v1alpha1.AddressLost, nil))
		}, []string{"claim web Lost 203.0.113.1 !AddressLost", "203.0.113.1 Lost"}},
	})
}

func TestTwoInstancesDoNotDisturbEachOther(t *testing.T) {
	g, c := newCluster(t)
	first := c.View.Settings
	second := view.Settings{MetalLBNamespace: rt.MetalLBNamespace, PlaceholderNamespace: rt.PlaceholderNamespace, LBClass: "inner", Provisioner: "example.com/inner"}
	takeTurns := func() {
		for _, settings := range []view.Settings{second, first, second, first} {
			c.View.Settings, c.Writes = settings, nil
			c.Settle()
		}
	}
	c.WithAttached().Add(rt.Pool("inner", rt.Ranges("198.51.100.1-198.51.100.9")), rt.Class("inner", rt.Provisioner(second.Provisioner)),
		rt.Claim("db", rt.OfClass("inner")), rt.Service("db", rt.Using("db"), rt.LoadBalancerClass("inner")), rt.Claim("spare", rt.OfClass("inner")))
	before := c.Service("web")
	takeTurns()
	g.Expect(c.Shown("db")).To(Equal([]string{"198.51.100.1"}))
	g.Expect(metallb.Serves(c.Placeholder("198.51.100.2"), "inner")).To(BeTrue())
	g.Expect(c.Writes).To(BeEmpty(), "the two fight")

	c.Delete(rt.ServiceKey("db"))
	takeTurns()
	g.Expect(c.View.Get(rt.ServiceKey("db"))).To(BeNil())
	g.Expect(c.Service("web")).To(BeIdenticalTo(before))
	g.Expect(c.MetalLB.Freed).To(BeEmpty())
}

func TestAnUnmanagedObjectIsNeverWritten(t *testing.T) {
	for name, test := range map[string]struct {
		start func(*rt.Cluster) view.Key
		then  func(*rt.Cluster)
	}{
		"a refused class": {func(c *rt.Cluster) view.Key { c.WithBound(); return class }, func(c *rt.Cluster) { c.Delete(pool) }},
		"a new claim":     {func(c *rt.Cluster) view.Key { c.Add(rt.Claim("web")); return claim }, func(c *rt.Cluster) { c.WithPublic() }},
		"an Available address": {func(c *rt.Cluster) view.Key { c.WithPublic().Add(rt.Address(rt.First)).Settle(); return address },
			func(c *rt.Cluster) { c.Add(rt.Claim("web", rt.Wanting(rt.First))) }},
		"the address of a deleted claim": {func(c *rt.Cluster) view.Key { c.WithBound(); return address }, func(c *rt.Cluster) { c.Delete(claim) }},
		"a placeholder": {func(c *rt.Cluster) view.Key { return view.KeyOf(c.WithBound().Placeholder(rt.First)) },
			func(c *rt.Cluster) { c.Add(rt.Service("web", rt.Using("web"))) }},
		"a detached consumer": {func(c *rt.Cluster) view.Key { c.WithAttached(); return service }, func(c *rt.Cluster) { c.Edit(service, rt.Detached()) }},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			key := test.start(c)
			c.Edit(key, unmanaged).Writes = nil
			test.then(c)
			g.Expect(c.Settle().Writes).NotTo(ContainElement(HaveField("Key()", key)))
			g.Expect(c.Edit(key, rt.Unannotated(v1alpha1.UnmanagedAnnotation)).Settle().Writes).To(ContainElement(HaveField("Key()", key)))
		})
	}
}

func TestADeletedUnmanagedObjectSaysWhyItStays(t *testing.T) {
	for _, key := range []view.Key{service, claim} {
		g, c := newCluster(t)
		c.WithAttached().Edit(key, rt.Marked(v1alpha1.UnmanagedAnnotation))
		g.Expect(c.Reasons(key)).To(BeEmpty())
		g.Expect(c.Delete(key).Settle().Reasons(key)).To(ConsistOf(finding.DeletionBlocked))
	}
}

func TestAnAddressThatIsMovedToAnotherProvisionersClassIsStillLookedAfter(t *testing.T) {
	g, c := newCluster(t)
	c.WithAttached().Add(rt.Class("typo", rt.Provisioner("metallb.io"))).Edit(address, rt.OfClass("typo")).Delete(service).Settle()
	g.Expect(c.View.Get(service)).To(BeNil())
	g.Expect(c.MetalLB.Freed).To(BeEmpty())
}

func TestAServiceThatAsksForAClassWhichNobodyServesIsTold(t *testing.T) {
	g, c := newCluster(t)
	c.Add(rt.Class("typo", rt.Provisioner("metallb.io")), rt.Service("web", rt.Annotated(v1alpha1.ClassAnnotation, "typo"))).Settle()
	g.Expect(c.Reasons(service)).To(ConsistOf(finding.AutoClaimUnservable))
}
