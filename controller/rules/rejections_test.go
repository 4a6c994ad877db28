package rules_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestTheFixOfARejectionFitsItsCause(t *testing.T) {
	for name, test := range map[string]struct {
		reason        finding.Reason
		namespaceGone bool
		cause         view.Cause
		want          string
	}{
		"a namespace never made":    {finding.HoldRejected, true, view.Denied, "kubectl create namespace metallb-iad-system"},
		"a namespace deleted":       {finding.HoldRejected, true, view.NoRole, "Create namespace metallb-iad-system and then apply ipclaim's chart again"},
		"a namespace made again":    {finding.HoldRejected, false, view.NoRole, "Apply ipclaim's chart again"},
		"a quota":                   {finding.HoldRejected, false, view.Denied, "Let ipclaim write"},
		"a key too long to copy":    {finding.HoldRejected, false, view.AnnotationsTooLong, "Shorten the Service's"},
		"no room for an annotation": {finding.WriteRejected, false, view.AnnotationsTooLong, "Remove or shorten"},
		"a webhook":                 {finding.WriteRejected, false, view.Denied, "Let ipclaim's ServiceAccount through"},
		"a webhook that is down":    {finding.WriteRejected, false, view.Passing, "Check the API server"},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			if c.WithPublic().Add(rt.Claim("web")); test.namespaceGone {
				c.Delete(view.Key{Kind: view.KindNamespace, Name: rt.PlaceholderNamespace})
			}
			c.View.NoteRejection(claim, view.Rejection{Object: claim, Placeholder: test.reason == finding.HoldRejected, Cause: test.cause, Since: c.Env.Now.Add(-time.Minute), Last: c.Env.Now})
			g.Expect(findingOf(g, c, claim, test.reason).Fix).To(HavePrefix(test.want))
		})
	}
}

func TestEveryRejectedWriteIsAFinding(t *testing.T) {
	for name, test := range map[string]struct {
		reach   func(*rt.Cluster)
		subject view.Key
		want    finding.Reason
	}{
		"a class's finalizer":     {func(c *rt.Cluster) { c.WithPublic() }, class, finding.WriteRejected},
		"letting a claim go":      {func(c *rt.Cluster) { c.Add(rt.Claim("web")).Settle().Delete(claim) }, claim, finding.WriteRejected},
		"letting an address go":   {func(c *rt.Cluster) { c.Add(rt.Address(rt.First)).Settle().Delete(address) }, address, finding.WriteRejected},
		"parking after an attach": {func(c *rt.Cluster) { c.WithAttached() }, address, finding.HoldRejected},
		"giving up a reservation": {func(c *rt.Cluster) { c.WithPublic().Add(rt.Claim("web")).RunController().Delete(claim) }, claim, finding.HoldRejected},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			test.reach(c)
			c.View.NoteRejection(test.subject, view.Rejection{Object: test.subject, Placeholder: test.want == finding.HoldRejected, Message: "denied"})
			g.Expect(c.Reasons(test.subject)).To(ContainElement(test.want))
		})
	}
}

func TestARejectedReshapeKeepsThePromiseThatAsksForIt(t *testing.T) {
	g, c := newCluster(t)
	c.WithBound().Add(rt.Service("web", rt.Using("web"), rt.Local()))
	c.Edit(address, func(object view.Object) {
		object.(*v1alpha1.IPAddress).Status = c.Plan(address).Steps[0].After.(*v1alpha1.IPAddress).Status
	})
	c.View.NoteRejection(address, view.Rejection{Placeholder: true, Message: "denied"})

	g.Expect(c.Plan(address).Steps).To(HaveExactElements(
		HaveField("Action", "shape the placeholder"), HaveField("After.Status.AssociatedTo", HaveValue(HaveField("Name", "web")))))
	g.Expect(c.Reasons(service)).To(ConsistOf(finding.HoldRejected))
}

func TestAClaimThatCannotBeWrittenHoldsUpNoOther(t *testing.T) {
	g, c := newCluster(t)
	stuck := rt.ClaimKey("blog/stuck")
	c.WithPublic(rt.Ranges(rt.First+"/32")).Add(rt.Claim("blog/stuck"), rt.Claim("web"))
	g.Expect(c.Reasons(claim)).To(ConsistOf(finding.PoolExhausted))

	c.View.NoteRejection(stuck, view.Rejection{Object: stuck, Message: "denied"})
	g.Expect(rules.Affected(c.View, c.Get(stuck), c.Get(stuck)).Room).To(BeTrue())
	g.Expect(c.Plan(stuck).Proposes).To(BeEmpty())
	g.Expect(c.Plan(claim).Proposes).To(HaveLen(1))
}

func TestAnAddressWithNoRoomForOurAnnotationStillGetsOurFinalizers(t *testing.T) {
	g, c := newCluster(t)
	c.WithPublic().Add(rt.Address(rt.First)).View.NoteRejection(address, view.Rejection{Object: address, Message: "too long"})
	g.Expect(c.Plan(address).Steps).To(ContainElement(And(
		HaveField("After.ObjectMeta.Finalizers", HaveLen(2)), HaveField("After.ObjectMeta.Annotations", BeEmpty()))))
}

func TestAPassingFailureIsAFindingOnlyOnceItLasts(t *testing.T) {
	g, c := newCluster(t)
	failure := view.Rejection{Object: service, Cause: view.Passing, Since: c.Env.Now, Last: c.Env.Now.Add(time.Second)}
	c.WithAttached().View.NoteRejection(service, failure)
	g.Expect(c.Reasons(service)).To(BeEmpty())
	failure.Last = c.Env.Now.Add(5 * time.Second)
	c.View.NoteRejection(service, failure)
	g.Expect(c.Reasons(service)).To(ConsistOf(finding.WriteRejected))
}

func TestCallingOffADetachIsNoContest(t *testing.T) {
	g, c := newCluster(t)
	c.WithAttached().MetalLB.Down = true
	for range 10 {
		c.Edit(service, rt.Using("")).Settle().Edit(service, rt.Using("web"), rt.Annotated(metallb.PoolAnnotation, "other")).Settle()
		g.Expect(c.Reasons(service)).NotTo(ContainElement(finding.PinContested))
	}
}
