package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

var namesPublic = rt.Parameters(`{"pool":"public"}`)

func accepted(c *rt.Cluster) *metav1.Condition {
	return meta.FindStatusCondition(c.View.Class(rt.Public).Status.Conditions, v1alpha1.ConditionAccepted)
}

func TestAClassIsRefused(t *testing.T) {
	for name, test := range map[string]struct {
		class, pool rt.Edit
		others      objects
		says        string
	}{
		"no parameters":     {class: rt.On(func(c *v1alpha1.IPAddressClass) { c.Spec.Parameters = nil }), says: "no parameters"},
		"empty parameters":  {class: rt.Parameters(`{}`), says: "name no pool"},
		"an empty name":     {class: rt.Parameters(`{"pool":""}`), says: "name no pool"},
		"a list of pools":   {class: rt.Parameters(`{"pool":["public"]}`), says: "name no pool"},
		"an unknown field":  {class: rt.Parameters(`{"pool":"public","vlan":7}`), says: `unknown parameter "vlan"`},
		"a capital letter":  {class: rt.Parameters(`{"Pool":"public"}`), says: `unknown parameter "Pool"`},
		"the legacy format": {class: rt.Parameters(`{"addresses":["203.0.113.0/24"]}`), says: "Fix: kubectl ipclaim migrate class public"},
		"both formats":      {class: rt.Parameters(`{"pool":"public","addresses":[]}`), says: "parameters.addresses"},
		"no such pool":      {pool: rt.Named("other"), says: "does not exist in namespace metallb-system"},
		"a pool elsewhere":  {pool: func(o view.Object) { o.SetNamespace(rt.Tenant) }, says: "does not exist in namespace metallb-system"},
		"autoAssign true":   {pool: rt.AutoAssign(true), says: "auto-assigns"},
		"autoAssign absent": {pool: rt.On(func(p *metallb.Pool) { p.Spec.AutoAssign = nil }), says: "auto-assigns"},
		"a shared pool":     {others: objects{rt.Class("zeta", namesPublic), rt.Class("alpha", namesPublic)}, says: "also named by alpha and zeta"},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.View.LBClass = "metallb"
			c.Add(rt.Pool(rt.Public, orNothing(test.pool)), rt.Class(rt.Public, orNothing(test.class))).Add(test.others...).Add(rt.Claim("web")).Settle()

			g.Expect(*accepted(c)).To(And(HaveField("Status", metav1.ConditionFalse), HaveField("Reason", "PoolRefused"), HaveField("Message", ContainSubstring(test.says))))
			g.Expect(c.View.Class(rt.Public).Status.LoadBalancerClass).To(Equal("metallb"))
			g.Expect(summary(c)).To(Equal([]string{"claim web Pending !PoolRefused"}))
		})
	}
}

func orNothing(edit rt.Edit) rt.Edit {
	if edit == nil {
		return rt.All()
	}
	return edit
}

func TestAClassIsAccepted(t *testing.T) {
	for name, arrange := range map[string]func(*rt.Cluster){
		"alone":                          func(*rt.Cluster) {},
		"beside a class of another pool": func(c *rt.Cluster) { c.Add(rt.Class("other")) },
		"beside another provisioner's":   func(c *rt.Cluster) { c.Add(rt.Class("other", namesPublic, rt.Provisioner("example.com/cloud"))) },
		"beside one that is deleted": func(c *rt.Cluster) {
			c.Add(rt.Class("other", namesPublic, rt.Finalizers("example.com/wait"))).Delete(rt.ClassKey("other"))
		},
		"whatever its pool admits": func(c *rt.Cluster) { c.Edit(pool, rt.Admitting("nobody")) },
		"once it is repaired":      func(c *rt.Cluster) { c.Edit(class, rt.Parameters(`{}`)).Settle().Edit(class, namesPublic) },
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			arrange(c.WithPublic())
			g.Expect(c.Settle().Reasons(class)).To(BeEmpty())
			g.Expect(*accepted(c)).To(And(HaveField("Status", metav1.ConditionTrue), HaveField("Reason", "Accepted"),
				HaveField("ObservedGeneration", c.Get(class).GetGeneration())))
		})
	}
}

func TestARefusalBlocksOnlyNewReservations(t *testing.T) {
	refuse := func(c *rt.Cluster) *rt.Cluster { return c.Edit(class, rt.Parameters(`{}`)) }
	tellGapless(t, map[string]story{
		"a bound address stays held": {func(c *rt.Cluster) { refuse(c.WithBound()) }, bound},
		"it can still be attached":   {func(c *rt.Cluster) { refuse(c.WithBound()).Add(rt.Service("web", rt.Using("web"))) }, attached},
		"it can still be taken back": {func(c *rt.Cluster) { refuse(c.WithAttached()).Delete(service) }, bound},
		"what MetalLB has assigned is recorded": {func(c *rt.Cluster) {
			c.WithPublic().Add(rt.Claim("web")).RunController().RunMetalLB()
			refuse(c)
		}, bound},
		"an Available address is bound": {func(c *rt.Cluster) { refuse(c.WithPublic()).Add(rt.Address(rt.First), rt.Claim("web")) }, bound},
	})
}

func TestAClaimResolvesItsClass(t *testing.T) {
	isDefault, unnamed := rt.Marked(v1alpha1.DefaultClassAnnotation), rt.Claim("web", rt.OfClass(""))
	for name, test := range map[string]struct {
		play          func(*rt.Cluster)
		class, reason string
	}{
		"the spec before the default": {func(c *rt.Cluster) { c.Add(rt.Class(rt.Public), rt.Class("a", isDefault), rt.Claim("web")) }, rt.Public, "Resolved"},
		"the default":                 {func(c *rt.Cluster) { c.Add(rt.Class("a"), rt.Class("b", isDefault), unnamed) }, "b", "Resolved"},
		"the status when the default moves": {func(c *rt.Cluster) {
			c.Add(rt.Class("a", isDefault), unnamed).Settle().Edit(rt.ClassKey("a"), rt.Unannotated(v1alpha1.DefaultClassAnnotation)).Add(rt.Class("b", isDefault))
		}, "a", "Resolved"},
		"the one live default": {func(c *rt.Cluster) {
			c.Add(rt.Class("a", isDefault, rt.Finalizers("example.com/wait")), rt.Class("b", isDefault), unnamed).Delete(rt.ClassKey("a"))
		}, "b", "Resolved"},
		"a bound claim outlives its class": {func(c *rt.Cluster) { c.WithBound().ForceDelete(class) }, rt.Public, "Resolved"},
		"an absent class":                  {func(c *rt.Cluster) { c.Add(rt.Class("a", isDefault), rt.Claim("web")) }, "", "ClassNotFound"},
		"a mark that is not true": {func(c *rt.Cluster) {
			c.Add(rt.Class("a", rt.Annotated(v1alpha1.DefaultClassAnnotation, "yes")), unnamed)
		}, "", "NoDefaultClass"},
		"two defaults": {func(c *rt.Cluster) { c.Add(rt.Class("a", isDefault), rt.Class("b", isDefault), unnamed) }, "", "MultipleDefaultClasses"},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			test.play(c)
			status := c.Settle().Claim("web").Status
			g.Expect(status.ClassName).To(Equal(test.class))
			g.Expect(meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionClassResolved)).To(HaveField("Reason", test.reason))
		})
	}
}
