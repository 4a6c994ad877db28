package migration_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// leave carries the plan out with no controller, one write for each plan, and MetalLB answering each.
func leave(g Gomega, c *rt.Cluster, away migration.Away) {
	away.Now = c.Env.Now
	first := checked(c, away.Plan)
	g.Expect(first.Refusals).To(BeEmpty())
	for writes := range 200 {
		p := away.Plan(c.View)
		if writes%5 == 0 { // checking is most of the cost
			p = migration.Check(c.View, p, c.Env.Now)
		}
		g.Expect(p.Refusals).To(BeEmpty())
		if len(p.Steps) == 0 {
			g.Expect(first.Missing(c.View)).To(BeEmpty())
			return
		}
		switch step := p.Steps[0]; {
		case step.Finish != nil:
			if writes, _ := step.Finish(c.View, c.Env); len(writes) > 0 {
				c.Apply(writes[0])
			}
		case step.Needs == nil || step.Needs(c.View) == "":
			c.Apply(step.Step)
		}
		c.RunMetalLB()
	}
	g.Expect(actions(checked(c, away.Plan))).To(BeEmpty(), "it does not come to an end")
}

func TestLeavingFromEveryStageOfAHandoverKeepsTheAddress(t *testing.T) {
	web := rt.ServiceKey("web")
	for shape, edit := range map[string]rt.Edit{"Cluster": rt.All(), "Local and dual-stack": rt.All(rt.Local(), rt.Family(v1alpha1.FamilyDual))} {
		attached := func(c *rt.Cluster) *rt.Cluster { return c.Add(rt.Service("web", rt.Using("web"), edit)).Settle() }
		for name, test := range map[string]struct {
			begin func(*rt.Cluster)
			// endsOn is the Service that has the address in the end, or empty for a placeholder.
			endsOn string
		}{
			"attach": {func(c *rt.Cluster) { c.Add(rt.Service("web", rt.Using("web"), edit)) }, "web"},
			"delete": {func(c *rt.Cluster) { attached(c).Delete(web) }, ""},
			"detach": {func(c *rt.Cluster) { attached(c).Edit(web, rt.Detached()) }, ""},
			"move":   {func(c *rt.Cluster) { attached(c).Add(rt.Service("next", rt.Using("web"), edit)).Settle().Delete(web) }, "next"},
		} {
			for stage, stopped := 0, true; stopped; stage++ {
				g, c := NewWithT(t), rt.New(t).WithBound(rt.Family(v1alpha1.FamilyDual))
				c.Add(rt.Service("blog/rival", rt.Pinned(rt.First))).Settle()
				test.begin(c)
				stopped = c.Advance(stage)
				at := fmt.Sprint(name, ", ", shape, ", stage ", stage)
				leave(NewGomega(func(message string, _ ...int) { t.Fatal(at, ": ", message) }), c, migration.Away{})

				g.Expect(c.MetalLB.Freed).To(BeEmpty(), at)
				showing := c.View.ServicesShowing(v1alpha1.ParseIP(rt.First))
				g.Expect(showing).To(HaveLen(1), at)
				g.Expect(showing[0].Annotations[metallb.PinAnnotation]).To(HavePrefix(rt.First), at)
				if test.endsOn != "" {
					g.Expect(showing[0].Name).To(Equal(test.endsOn), at)
				} else {
					g.Expect(c.View.IsPlaceholder(showing[0]) && showing[0].Spec.Selector == nil).To(BeTrue(), at)
				}
				for _, service := range view.All[*corev1.Service](c.View, view.KindService) {
					if g.Expect(service.Finalizers).To(BeEmpty(), at); !c.View.IsPlaceholder(service) {
						g.Expect(service.Annotations).NotTo(Or(HaveKey(ContainSubstring(v1alpha1.Group)), HaveKey(metallb.SharingAnnotation)), at)
					}
				}
			}
		}
	}
}

func TestOneInstanceLeavesAlone(t *testing.T) {
	const other = "example.org/second"
	g, c := NewWithT(t), rt.New(t).WithAttached()
	theirs := []view.Object{
		rt.Class("second", rt.Provisioner(other)), rt.Claim("theirs", rt.OfClass("second")), rt.Address("198.51.100.1", rt.OfClass("second"), rt.ClaimRef("theirs", "")),
		rt.Service("theirs", rt.Using("theirs"), rt.LoadBalancerClass(other)),
	}
	c.Add(theirs...).Settle()
	leave(g, c, migration.Away{OneInstance: true})
	g.Expect(c.Claim("web").Finalizers).To(BeEmpty())
	g.Expect(c.Service("web").Annotations).NotTo(HaveKey(v1alpha1.ClaimAnnotation))
	g.Expect(c.Service("theirs").Annotations).To(Equal(map[string]string{v1alpha1.ClaimAnnotation: "theirs"}))
	for _, object := range theirs[:3] {
		g.Expect(c.Get(view.KeyOf(object))).To(And(Not(Satisfy(view.Unmanaged)), HaveField("Finalizers", Not(BeEmpty()))))
	}
}

func TestLeavingIsRefusedIfAnAddressCouldNotBeHeld(t *testing.T) {
	c := rt.New(t).WithAttached().Edit(rt.PoolKey(rt.Public), rt.Admitting(rt.Tenant)).Delete(rt.ServiceKey("web"))
	NewWithT(t).Expect(checked(c, migration.Away{Now: c.Env.Now}.Plan).Refusals).To(ContainElement(HaveField("Message", HavePrefix("HoldNotAdmitted"))))
	NewWithT(t).Expect(checked(c, migration.Away{Now: c.Env.Now, Release: true}.Plan).Refusals).To(BeEmpty())
}

func TestADetachedServiceWithItsOwnPinLeavesWithTheAddress(t *testing.T) {
	g, c := NewWithT(t), rt.New(t).WithBound()
	c.Add(rt.Service("web", rt.Using("web"), rt.Pinned(rt.First))).Settle().Edit(rt.ServiceKey("web"), rt.Detached())
	leave(g, c, migration.Away{})
	g.Expect(c.MetalLB.Freed).To(BeEmpty())
	g.Expect(c.View.ServicesShowing(v1alpha1.ParseIP(rt.First))).To(HaveExactElements(HaveField("Name", "web")))
}
