package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"

	rt "github.com/ipclaim/kubectl-ipclaim/controller/rules/rulestest"
)

func TestAPoolThatMetalLBRefusesDoesNotSpeakForAnothersAddresses(t *testing.T) {
	overlapping, invalid := rt.Pool("a", rt.Admitting("blog")), rt.Pool("a", rt.Admitting("blog"), rt.Ranges(rt.First+"/32", "no range"))
	for name, pools := range map[string]objects{
		"a newer one that overlaps": {rt.Pool(rt.Public), overlapping},
		"a newer invalid one":       {rt.Pool(rt.Public), invalid},
		"an older invalid one":      {invalid, rt.Pool(rt.Public)},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.Add(pools...).Add(rt.Class(rt.Public), rt.Address(rt.First))
			g.Expect(c.View.PoolWith(c.Address(rt.First).IP()).Name).To(Equal(rt.Public))
			g.Expect(c.Plan(address).Findings).To(HaveEach(HaveField("Noteworthy()", BeFalse())))
		})
	}
}
