package rules_test

import (
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func eventsOn(c *rt.Cluster, key view.Key) []string {
	var reasons []string
	for _, step := range c.Writes {
		for _, event := range step.Events {
			if view.KeyOf(event.On) == key {
				reasons = append(reasons, event.Reason)
			}
		}
	}
	return reasons
}

func TestEachEventMarksOneChange(t *testing.T) {
	g, c := newCluster(t)
	c.WithAttached().Edit(service, rt.Detached()).Settle().Delete(claim).Settle()
	g.Expect(eventsOn(c, claim)).To(Equal([]string{"Reserving", "Provisioned", "Bound", "AddressReleased"}))
	g.Expect(eventsOn(c, service)).To(Equal([]string{"Associated", "Disassociated"}))
	g.Expect(eventsOn(c, address)).To(Equal([]string{"Held", "Held", "AssociationCleared", "Reclaimed"}))
}

func TestASteadyStatePlansNothingHoweverLongItLasts(t *testing.T) {
	for name, reach := range map[string]func(*rt.Cluster){
		"held":        func(c *rt.Cluster) { c.WithBound(dual) },
		"attached":    func(c *rt.Cluster) { c.WithAttached(rt.Local()) },
		"keyless":     func(c *rt.Cluster) { c.Add(selective).WithAttached(announced) },
		"detached":    func(c *rt.Cluster) { c.WithAttached().Edit(service, rt.Detached()) },
		"refused":     func(c *rt.Cluster) { c.WithAttached(ipv6) },
		"queueing":    func(c *rt.Cluster) { c.WithAttached().Add(rt.Service("green", rt.Using("web"))) },
		"Released":    func(c *rt.Cluster) { c.WithBound().Delete(claim) },
		"exhausted":   func(c *rt.Cluster) { c.WithPublic(rt.Ranges(rt.First+"/32")).Add(rt.Claim("web"), rt.Claim("api")) },
		"Lost":        func(c *rt.Cluster) { c.WithBound().Delete(pool) },
		"Lost in use": func(c *rt.Cluster) { c.WithAttached().Delete(pool) },
		"Conflict":    rt.TakenByAnother,
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			reach(c)
			for _, key := range c.Settle().Wait(1000 * time.Hour).Planned() {
				g.Expect(c.Plan(key).Steps).To(BeEmpty(), "%s", key)
				g.Expect(c.Plan(key).RetryAt).To(BeZero(), "%s", key)
			}
		})
	}
}

func TestATenantIsNeverToldOfAnotherNamespacesObjects(t *testing.T) {
	theirs, theirService := rt.Claim("blog/secret"), rt.Service("blog/secret", rt.Using("secret"))
	for name, test := range map[string]struct {
		play func(*rt.Cluster)
		want finding.Reason
	}{
		"a full pool": {func(c *rt.Cluster) {
			c.WithPublic(rt.Ranges(rt.First+"/32")).Add(theirs, theirService, rt.Claim("web"))
		}, finding.PoolExhausted},
		"a taken address": {func(c *rt.Cluster) { c.WithPublic().Add(theirs).Settle().Add(rt.Claim("web", rt.Wanting(rt.First))) }, finding.AddressUnavailable},
		"a copied binding": {func(c *rt.Cluster) {
			c.WithPublic().Add(theirs).Settle().Add(rt.Claim("web", rt.BoundAs("guessed", rt.First)))
		}, finding.AwaitingRestore},
		"an unauthorized Service": {func(c *rt.Cluster) {
			c.WithBound().Add(rt.Service("blog/secret", rt.Pinned(rt.First))).Delete(view.KeyOf(c.Placeholder(rt.First))).RunMetalLB()
		}, finding.Conflict},
		"an address given away": {func(c *rt.Cluster) { c.WithAttached().Edit(address, rt.ClaimRef("blog/secret", "")).Add(theirs) }, finding.AddressLost},
		"an address still in use": {func(c *rt.Cluster) {
			c.WithPublic().Add(theirs, theirService).Settle().Edit(address, rt.ClaimRef("web", "")).Add(rt.Claim("web"))
		}, finding.Conflict},
		"the same, and the claim deleted": {func(c *rt.Cluster) {
			c.WithPublic().Add(theirs, theirService).Settle().Edit(address, rt.ClaimRef("web", "")).Add(rt.Claim("web")).Settle().Delete(claim)
		}, finding.Conflict},
		"a former LoadBalancer": {func(c *rt.Cluster) {
			c.View.LBClass = "metallb"
			c.WithPublic().Add(theirs, rt.Service("blog/secret", rt.Using("secret"), rt.LoadBalancerClass("metallb"))).Settle()
			c.Edit(view.KeyOf(theirService), rt.Type(corev1.ServiceTypeClusterIP)).Settle().Edit(address, rt.ClaimRef("web", "")).Add(rt.Claim("web"))
		}, finding.Conflict},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			if test.play(c); c.View.Get(service) == nil {
				c.Add(rt.Service("web", rt.Using("web")))
			}
			g.Expect(c.Settle().Reasons(claim)).To(ContainElement(test.want))
			g.Expect(fmt.Sprint(c.Plan(claim).Findings, c.Plan(service).Findings, c.Claim("web").Status)).NotTo(ContainSubstring("secret"))
		})
	}
}

func TestAFixCanBePastedIntoAShell(t *testing.T) {
	for name, test := range map[string]struct {
		given  objects
		target view.Key
		reason finding.Reason
		want   string
	}{
		"a pool's patch": {objects{rt.Pool(rt.Public, rt.AutoAssign(true)), rt.Class(rt.Public)}, class, finding.PoolRefused,
			`kubectl -n metallb-system patch ipaddresspool public --type=merge -p '{"spec":{"autoAssign":false}}'`},
		"quotes in a parameter": {objects{rt.Class(rt.Public, rt.Parameters(`{"pool":"public","it's \"$x\"":1}`))}, class, finding.PoolRefused,
			`kubectl patch ipaddressclass.local.sdn.cozystack.io public --type=merge -p '{"spec":{"parameters":{"it'"'"'s \"$x\"":null}}}'`},
		"a namespace to admit": {objects{rt.Pool(rt.Public, rt.Admitting("blog")), rt.Class(rt.Public), rt.Claim("web")}, claim, finding.NotAdmittedByPool,
			`kubectl -n metallb-system patch ipaddresspool public --type=json -p '[{"op":"add","path":"/spec/serviceAllocation/namespaces/-","value":"shop"}]'`},
		"a pin in two places": {objects{rt.Pool(rt.Public), rt.Class(rt.Public), rt.Claim("web"), rt.Service("web", rt.Using("web"), rt.Pinned("$(x)"), rt.LoadBalancerIP(rt.Third))},
			service, finding.PinConflict,
			`kubectl -n shop patch service web --type=merge -p '{"metadata":{"annotations":{"metallb.io/loadBalancerIPs":null}},"spec":{"loadBalancerIP":null}}'`},
		"a claim name that is none": {objects{rt.Service("web", rt.Using("$(x)"))}, service, finding.ClaimNotFound,
			"Create that claim, or correct local.sdn.cozystack.io/ip-address-claim on Service web."},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			g.Expect(findingOf(g, c.Add(test.given...).Settle(), test.target, test.reason).Fix).To(Equal(test.want))
		})
	}
}
