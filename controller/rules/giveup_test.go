package rules_test

import (
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

const timeout = plan.DefaultReleaseTimeout

// answer does MetalLB's part for one placeholder alone.
func answer(c *rt.Cluster, ip string) {
	c.Edit(view.KeyOf(c.Placeholder(ip)), rt.Showing(ip), rt.Annotated(rt.ProofAnnotation, rt.Public))
}

func TestTheReleaseTimeoutCountsOnlyMetalLBsSilence(t *testing.T) {
	failing := func(cause view.Cause, lasted time.Duration) func(*rt.Cluster) {
		return func(c *rt.Cluster) {
			since := c.Delete(service).Env.Now
			c.Wait(lasted).View.NoteRejection(address, view.Rejection{Placeholder: true, Cause: cause, Since: since, Last: c.Env.Now})
		}
	}
	for name, test := range map[string]struct {
		play  func(*rt.Cluster)
		stays bool
	}{
		"serve was down before it made the placeholder": {func(c *rt.Cluster) { c.Delete(service).Wait(2 * timeout).RunController() }, true},
		"and after": {func(c *rt.Cluster) {
			c.Delete(service).RunController().Wait(2 * timeout)
			c.Env.WatchingSince = c.Env.Now.Add(time.Second - timeout)
		}, true},
		"a new leader has waited too": {func(c *rt.Cluster) {
			c.Delete(service).RunController().Wait(2 * timeout)
			c.Env.WatchingSince = c.Env.Now.Add(-timeout)
		}, false},
		"MetalLB answers an earlier request": {func(c *rt.Cluster) {
			c.Add(rt.Claim("earlier")).RunController().Wait(time.Second).Delete(service).RunController().Wait(timeout / 2)
			answer(c, rt.Second)
			c.Wait(timeout - time.Second)
		}, true},
		"it answers only a later one": {func(c *rt.Cluster) {
			c.Delete(service).RunController().Wait(time.Second).Add(rt.Claim("later")).RunController().Wait(timeout / 2)
			answer(c, rt.Second)
			c.Wait(timeout / 2)
		}, false},
		"it answers the first step late": {func(c *rt.Cluster) {
			answer(c.Delete(service).RunController().Wait(2*timeout), rt.First)
			c.RunController()
		}, true},
		"the placeholder keeps failing with a 500": {failing(view.Passing, 2*timeout), true},
		"it was refused once":                      {failing(view.Denied, 0), true},
		"it keeps being refused":                   {failing(view.Denied, 5*time.Second), false},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := NewWithT(t), rt.New(t).WithAttached()
			test.play(c)
			var actions []string
			for _, step := range c.Plan(service).Steps {
				actions = append(actions, step.Action)
			}
			g.Expect(slices.Contains(actions, "stop waiting for the handover")).To(Equal(!test.stays))
		})
	}
}

func TestNoOtherWaitCountsOurOwnOutage(t *testing.T) {
	for name, test := range map[string]struct {
		reach func(*rt.Cluster)
		wait  time.Duration
		ends  string
	}{
		"a parked placeholder's": {func(c *rt.Cluster) {
			c.WithBound().Delete(claim).Settle().Delete(address)
		}, timeout, "delete the placeholder"},
		"an orphan's": {func(c *rt.Cluster) { c.WithBound().ForceDelete(address).ForceDelete(claim) }, 10 * time.Minute, "park the placeholder"},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := NewWithT(t), rt.New(t)
			test.reach(c)
			c.Env.WatchingSince = c.RunController().Wait(time.Hour).Env.Now
			g.Expect(c.Wait(test.wait - time.Second).RunController().Writes).NotTo(ContainElement(HaveField("Action", test.ends)))
			g.Expect(c.Wait(time.Second).RunController().Writes).To(ContainElement(HaveField("Action", test.ends)))
		})
	}
}

func TestAPlaceholderThatSharesWithAConsumerOutwaitsMetalLB(t *testing.T) {
	g, c := newCluster(t)
	c.WithBound().Add(rt.Service("web", rt.Using("web"))).RunController().RunMetalLB()
	c.RunController().Wait(10 * timeout).RunController()
	g.Expect(c.Placeholder(rt.First)).NotTo(BeNil())
	g.Expect(c.Reasons(address)).To(ConsistOf(finding.HandoverStalled))
	g.Expect(summary(c.Settle())).To(Equal(attached))
}
