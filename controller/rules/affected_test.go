package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// checkingAffected fails a test in which a change alters a plan that Affected does not reach.
func checkingAffected(t *testing.T, c *rt.Cluster) func(before, after view.Object, store func()) {
	plans := func(keys []view.Key) map[view.Key]plan.Plan {
		env, all := c.Env, map[view.Key]plan.Plan{}
		env.Random = func() string { return strings.Repeat("Z", 26) }
		for _, key := range keys {
			all[key] = rules.Reconcile(c.View, env, key)
		}
		return all
	}
	return func(before, after view.Object, store func()) {
		store()
		changed, impact := keyOfEither(before, after), rules.Affected(c.View, before, after)
		if impact.Everything {
			return
		}
		unreached := slices.DeleteFunc(c.Planned(), func(key view.Key) bool { return slices.Contains(impact.Keys, key) })
		// Going back for the earlier plans is much cheaper than making them all in advance.
		if before == nil {
			c.View.Delete(changed)
		} else {
			c.View.Put(before)
		}
		earlier := plans(unreached)
		store()
		for key, p := range plans(unreached) {
			if old := earlier[key]; !plannedAgainAnyway(old, changed, impact) && outline(p) != outline(old) {
				t.Errorf("a change to %s does not reach %s, whose plan went\nfrom %s\n  to %s", changed, key, outline(old), outline(p))
			}
		}
	}
}

func plannedAgainAnyway(p plan.Plan, changed view.Key, impact rules.Impact) bool {
	// A reservation under way is not woken by other addresses, but by MetalLB's answer or its timer.
	reserving := len(p.Findings) == 1 && p.Findings[0].Reason == finding.WaitingForProvisioning && !p.RetryAt.IsZero()
	return len(p.Steps) > 0 || (impact.Room && p.WaitsForRoom) || (reserving && changed.Kind == view.KindAddress)
}

func outline(p plan.Plan) string {
	var words []string
	for _, step := range p.Steps {
		words = append(words, step.Action)
	}
	for _, finding := range p.Findings {
		words = append(words, finding.Text())
	}
	return fmt.Sprintf("%q", words)
}

func keyOfEither(before, after view.Object) view.Key {
	if after == nil {
		return view.KeyOf(before)
	}
	return view.KeyOf(after)
}

func TestAffectedLeavesUnrelatedObjectsAlone(t *testing.T) {
	for name, test := range map[string]struct {
		changed view.Key
		want    rules.Impact
	}{
		"a consumer":      {service, rules.Impact{Keys: []view.Key{address, claim, service}, Handover: true}},
		"a claim":         {claim, rules.Impact{Keys: []view.Key{address, claim, service}, Handover: true}},
		"a namespace":     {view.KeyOf(rt.Namespace(rt.Tenant)), rules.Impact{}},
		"a plain Service": {rt.ServiceKey("plain"), rules.Impact{Keys: []view.Key{rt.ServiceKey("plain")}}},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			before := c.WithAttached().Add(rt.Claim("other"), rt.Service("other", rt.Using("other")), rt.Service("plain")).Settle().Get(test.changed)
			after := c.Edit(test.changed, rt.Labelled("touched", "yes")).Get(test.changed)
			g.Expect(rules.Affected(c.View, before, after)).To(Equal(test.want))
		})
	}
}

func TestAPoolsStatusOutdatesNoPlan(t *testing.T) {
	g, c := newCluster(t)
	before := c.WithBound().Get(pool)
	g.Expect(rules.Affected(c.View, before, c.Edit(pool).Get(pool))).To(BeZero())
	g.Expect(rules.Affected(c.View, before, c.Edit(pool, rt.AutoAssign(true)).Get(pool)).Everything).To(BeTrue())
}
