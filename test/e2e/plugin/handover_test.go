package plugin

import (
	"testing"

	. "github.com/onsi/gomega"
)

func TestDescribeShowsAHandoverThatWaitsForMetalLB(t *testing.T) {
	c := stack.Case(t)
	ip := attach(c)
	state := func(args ...string) string {
		return c.Plugin(append([]string{"describe", "-o", "jsonpath={.items[*].addresses[*].handover.state}"}, args...)...).Stdout
	}
	c.Eventually(func() string { return state(ip) }).Should(Equal("Attached"))

	c.MetalLB.Pause()
	t.Cleanup(c.MetalLB.Resume)
	c.Delete(c.ServiceKey("web"))
	for _, target := range []string{ip, "claim/web", "svc/web"} {
		c.Eventually(func() string { return state(target) }).Should(Equal("Leaving"), target)
		c.Expect(c.Plugin("describe", target).Stdout).To(MatchRegexp(`Handover: +Leaving\n.*/web\n +Leaves: +because it was deleted\n`))
	}
	c.Expect(state("claim/web", tenant(c, "tenant", "get,list", tenantResources))).To(BeEmpty(), "a tenant cannot see the placeholder")

	c.MetalLB.Resume()
	c.Eventually(func() string { return state(ip) }).Should(Equal("Held"))
	c.Delete(c.ClaimKey("web"))
	c.AwaitGone(c.ClaimKey("web"))
	c.Eventually(func() string { return c.Plugin("describe", ip).Stdout }).Should(And(MatchRegexp("Phase: +Released"), Not(ContainSubstring("Handover:"))))
}
