package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

var dns = rt.ServiceKey("dns")

func withSharers(c *rt.Cluster, edits ...rt.Edit) *rt.Cluster {
	return c.WithBound(rt.Shared(true)).Add(rt.Service("web", rt.Using("web")), rt.Service("dns", rt.Using("web"), rt.Port(53), rt.All(edits...))).Settle()
}

func TestServicesShareAClaim(t *testing.T) {
	both := []string{attached[0], "203.0.113.1 Bound to dns web", "service dns 203.0.113.1 ours", attached[2]}
	onlyDNS := []string{attached[0], "203.0.113.1 Bound to dns", both[2]}
	refused := []string{attached[0], attached[1], "service dns !SharingRefused", attached[2]}
	tellGapless(t, map[string]story{
		"both have it":              {func(c *rt.Cluster) { withSharers(c) }, both},
		"on the placeholder's port": {func(c *rt.Cluster) { withSharers(c, rt.Port(65535)) }, both},
		"one is deleted":            {func(c *rt.Cluster) { withSharers(c).Delete(dns) }, attached},
		"the first is deleted":      {func(c *rt.Cluster) { withSharers(c).Delete(service) }, onlyDNS},
		"one is detached":           {func(c *rt.Cluster) { withSharers(c).Edit(dns, rt.Detached()) }, []string{attached[0], attached[1], "service dns", attached[2]}},
		"all leave at once":         {func(c *rt.Cluster) { withSharers(c).Delete(dns).Edit(service, rt.Detached()) }, detached},
		"unsharing detaches nobody": {func(c *rt.Cluster) { withSharers(c).Edit(claim, rt.Shared(false)) }, both},
		"the same port":             {func(c *rt.Cluster) { withSharers(c, rt.Port(80)) }, refused},
		"another policy":            {func(c *rt.Cluster) { withSharers(c, rt.Local()) }, refused},
		"a key of its own":          {func(c *rt.Cluster) { withSharers(c, rt.Keyed("own")) }, refused},
		"a refused one is next":     {func(c *rt.Cluster) { withSharers(c, rt.Port(80)).Delete(service) }, onlyDNS},
		"a key would silence them": {func(c *rt.Cluster) {
			withSharers(c.Add(rt.L2Advertisement("some", rt.On(func(a *metallb.Advertisement) { a.Spec.ServiceSelectors = rt.Matching(v1alpha1.ReservedLabel, "true") }))))
		}, refused},
	})
}

func TestASharerIsNotWrittenWhenAnotherComesOrGoes(t *testing.T) {
	g, c := newCluster(t)
	before := withSharers(c).Service("dns")
	g.Expect(c.Address(rt.First).Status.Associations()).To(ConsistOf(HaveField("Name", "dns"), HaveField("Name", "web")))
	g.Expect(c.Claim("web").Status.Consumers).To(HaveExactElements(HaveField("Name", "dns"), HaveField("Name", "web")))
	c.Add(rt.Service("mail", rt.Using("web"), rt.Port(25))).Settle().Delete(service).Delete(rt.ServiceKey("mail")).Settle()
	g.Expect(c.Service("dns")).To(Equal(before))
	g.Expect(c.Address(rt.First).Status.SharedWith).To(BeEmpty())
}
