package rules_test

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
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

func TestNoValueOverflowsAMessageOrSteersATerminal(t *testing.T) {
	const conditionLimit = 32768
	value := "\x1b[2J\u009b\n" + strings.Repeat("x", 2*conditionLimit)
	editing := func(key view.Key, edit rt.Edit) func(*rt.Cluster) { return func(c *rt.Cluster) { c.Edit(key, edit) } }
	for name, play := range map[string]func(*rt.Cluster){
		"a claim name":       editing(service, rt.Using(value)),
		"a pin":              editing(service, rt.Pinned(value)),
		"a pool":             editing(service, rt.Annotated(metallb.PoolAnnotation, value)),
		"a limit":            editing(class, rt.Annotated(v1alpha1.MaxPerNamespaceAnnotation, value)),
		"a range":            editing(pool, rt.Ranges(value)),
		"a pool's scope":     editing(pool, rt.Admitting(value)),
		"an address's class": editing(address, rt.OfClass(value)),
		"a claimRef":         editing(address, rt.ClaimRef(value, "")),
		"a refusal":          func(c *rt.Cluster) { c.View.NoteRejection(claim, view.Rejection{Object: claim, Message: value}) },
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			play(c.WithAttached())
			var messages []string
			for _, key := range c.Settle().Planned() {
				for _, finding := range c.Plan(key).Findings {
					messages = append(messages, finding.Text())
				}
			}
			for _, condition := range append(c.Claim("web").Status.Conditions, c.Address(rt.First).Status.Conditions...) {
				messages = append(messages, condition.Message)
			}
			for _, message := range messages {
				g.Expect(len(message)).To(BeNumerically("<=", conditionLimit))
				g.Expect(message).NotTo(MatchRegexp(`\pC`))
			}
		})
	}
}

func TestNoStepWaitsForAnAnswerAboutAnImpossibleName(t *testing.T) {
	for _, ref := range []string{"../web", "/web", "shop/", "shop/a%b", "shop/" + strings.Repeat("x", 254)} {
		g, c := newCluster(t)
		c.WithPublic().Add(rt.Address(rt.First, rt.ClaimRef(ref, "1"))).Settle().Delete(address)
		g.Expect(c.Plan(address).Steps).To(HaveEach(HaveField("Guards", BeEmpty())), ref)
	}
}
