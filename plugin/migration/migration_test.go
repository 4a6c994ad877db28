package migration_test

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/forecast"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func checked(c *rt.Cluster, planner migration.Planner) migration.Plan {
	return migration.Check(c.View, planner(c.View), c.Env.Now)
}

func actions(plan migration.Plan) []string {
	var list []string
	for _, step := range plan.Steps {
		list = append(list, fmt.Sprintf("%s %s: %s", step.Key().Kind, step.Key().Name, step.Action))
	}
	return list
}

func covering(pools ...string) rt.Edit {
	return rt.On(func(a *metallb.Advertisement) { a.Spec.IPAddressPools = pools })
}

// everyday has Service web on the first address of an advertised, auto-assigning pool.
func everyday(t *testing.T) *rt.Cluster {
	return rt.New(t).Add(rt.Pool("everyday", rt.AutoAssign(true), rt.Ranges("203.0.113.1-203.0.113.14")), rt.L2Advertisement("lan", covering("everyday")), rt.Service("web")).Settle()
}

func TestEachFormWritesInItsSafeOrderAndFinishesFromAnyStep(t *testing.T) {
	for name, test := range map[string]struct {
		cluster func(*testing.T) *rt.Cluster
		planner migration.Planner
		steps   []string
	}{
		"pool": {everyday, migration.Split{Pool: "everyday", Class: rt.Public, Reserve: []string{"203.0.113.1-203.0.113.4"}}.Plan, []string{
			"IPAddressPool everyday: pause auto-assignment", "IPAddressPool everyday: shrink it", "IPAddressPool public: create it",
			"L2Advertisement lan: add public to ipAddressPools", "IPAddressClass public: create it", "IPAddressPool everyday: remove the note of this split",
		}},
		"service": {everyday, migration.Adoption{Services: []view.Key{rt.ServiceKey("web")}, Class: "adopted"}.Plan, []string{
			"IPAddressClass adopted: create it", "IPAddress ip-203-0-113-1: create it", "Service web: name claim web", "IPAddressClaim web: create it",
		}},
		"address": {
			func(t *testing.T) *rt.Cluster { return rt.New(t).WithBound().Delete(rt.ClaimKey("web")).Settle() },
			migration.Transfer{IP: netip.MustParseAddr(rt.First), To: rt.ClaimKey("next")}.Plan,
			[]string{"IPAddress ip-203-0-113-1: point its claimRef from shop/web at shop/next", "IPAddressClaim next: create it"},
		},
		"undelete": {func(t *testing.T) *rt.Cluster { return rt.New(t).WithBound().Delete(rt.ClassKey(rt.Public)).Settle() }, migration.Undelete([]string{rt.Public}), []string{
			"IPAddress ip-203-0-113-1: save a copy of class public on it", "IPAddressClass public: remove our finalizers", "IPAddressClass public: create it",
			"IPAddress ip-203-0-113-1: remove the copy of class public",
		}},
		"away": {func(t *testing.T) *rt.Cluster { return rt.New(t).WithAttached() }, migration.Away{}.Plan, []string{
			"Service web: mark it unmanaged", "IPAddressClass public: mark it unmanaged", "IPAddressClaim web: mark it unmanaged", "IPAddress ip-203-0-113-1: mark it unmanaged",
			"Service web: remove our annotations, label, key and finalizer",
			"IPAddressClass public: remove our finalizers", "IPAddressClaim web: remove our finalizers", "IPAddress ip-203-0-113-1: remove our finalizers",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := NewWithT(t), test.cluster(t)
			run := forecast.Begin(c.View, c.Env.Now)
			for done := range len(test.steps) + 1 {
				p := migration.Check(run.View, test.planner(run.View), c.Env.Now)
				g.Expect(p.Refusals).To(BeEmpty())
				g.Expect(actions(p)).To(HaveExactElements(test.steps[done:]))
				if len(p.Steps) > 0 {
					run.Write(p.Steps[0].Step)
					run.Settle()
				} else {
					g.Expect(p.Missing(run.View)).To(BeEmpty())
					g.Expect(p.Missing(c.View) != "").To(Equal(name == "service" || name == "address"), "these two wait for the controller")
				}
			}
		})
	}
}

func TestAPlanIsRefusedForALossAfterAnyStepEvenIfALaterOneUndoesIt(t *testing.T) {
	c := everyday(t)
	lan := view.Key{Kind: view.KindL2Advertisement, Namespace: rt.MetalLBNamespace, Name: "lan"}
	for says, detour := range map[string]struct {
		key view.Key
		via view.Object
	}{
		"WouldLoseAddress: Service shop/web would lose 203.0.113.1": {rt.PoolKey("everyday"), rt.Pool("everyday", rt.AutoAssign(true), rt.Ranges("203.0.113.8/30"))},
		"lan would no longer announce Service shop/web":             {lan, rt.L2Advertisement("lan", covering("other"))},
		"MetalLBConfigInvalid":                                      {rt.PoolKey("everyday"), rt.Pool("everyday", rt.AutoAssign(true), rt.Ranges("203.0.113.0/28", "203.0.113.0/29"))},
	} {
		p := checked(c, func(v *view.View) migration.Plan {
			return migration.Plan{Steps: []migration.Entry{{Step: plan.Step{Before: v.Get(detour.key), After: detour.via}}, {Step: plan.Step{Before: detour.via, After: v.Get(detour.key)}}}}
		})
		NewWithT(t).Expect(p.Refusals).To(ContainElement(HaveField("Message", ContainSubstring(says))))
	}
	NewWithT(t).Expect(c.Shown("web")).To(ConsistOf(rt.First), "checking changes nothing")
}

func TestASizeIsCountedInUsableAddressesOfAnyPool(t *testing.T) {
	for want, test := range map[string]struct {
		pool rt.Edit
		size int
	}{
		"203.0.113.252/30":               {rt.Ranges("203.0.113.0/24"), 4},
		"203.0.113.251-203.0.113.255":    {rt.All(rt.Ranges("203.0.113.0/24"), rt.On(func(pool *metallb.Pool) { pool.Spec.AvoidBuggyIPs = true })), 4},
		"2001:db8::ffff:ffff:ffff:0/112": {rt.Ranges("2001:db8::/64"), 65536},
		"198.51.100.7-198.51.100.9":      {rt.Ranges("203.0.113.0/31", "198.51.100.0-198.51.100.9"), 3},
	} {
		plan := checked(rt.New(t).Add(rt.Pool("old", test.pool)), migration.Split{Pool: "old", Class: rt.Public, Size: test.size}.Plan)
		NewWithT(t).Expect(plan.Steps).To(ContainElement(HaveField("Detail", HavePrefix("with "+want+","))))
	}
}

func TestAnObjectThatGitManagesGetsAWarning(t *testing.T) {
	adoption := migration.Adoption{Services: []view.Key{rt.ServiceKey("web")}, Class: "adopted"}.Plan
	for tool, mark := range map[string]rt.Edit{
		"Helm":    rt.Annotated("meta.helm.sh/release-name", "web"),
		"Argo CD": rt.Annotated("argocd.argoproj.io/tracking-id", "shop:/Service:shop/web"),
		"Flux":    rt.Labelled("kustomize.toolkit.fluxcd.io/name", "apps"),
	} {
		NewWithT(t).Expect(checked(everyday(t).Edit(rt.ServiceKey("web"), mark), adoption).Notes).To(ContainElement(ContainSubstring(tool + " manages Service shop/web")))
	}
	NewWithT(t).Expect(checked(everyday(t), adoption).Notes).NotTo(ContainElement(ContainSubstring("manages")))
}

func TestAPlanThatCouldNotWorkIsRefused(t *testing.T) {
	transfer := migration.Transfer{IP: netip.MustParseAddr(rt.First), To: rt.ClaimKey("next")}.Plan
	adoption := migration.Adoption{Services: []view.Key{rt.ServiceKey("web")}}.Plan
	for says, plan := range map[string]migration.Plan{
		"would be Lost at once":                        checked(rt.New(t).WithBound().Edit(rt.PoolKey(rt.Public), rt.Ranges(rt.Third+"/32")).Settle(), transfer),
		"claim web is marked unmanaged":                checked(rt.New(t).WithAttached().Edit(rt.ClaimKey("web"), rt.Marked(v1alpha1.UnmanagedAnnotation)), adoption),
		"IPAddress ip-203-0-113-1 is marked unmanaged": checked(rt.New(t).WithAttached().Edit(rt.AddressKey(rt.First), rt.Marked(v1alpha1.UnmanagedAnnotation)), adoption),
	} {
		NewWithT(t).Expect(plan.Refusals).To(ConsistOf(HaveField("Message", ContainSubstring(says))))
	}
}

func TestATransferPastANamespacesLimitGetsAWarning(t *testing.T) {
	transfer := migration.Transfer{IP: netip.MustParseAddr(rt.Third), To: rt.ClaimKey("next")}.Plan
	for limit, warns := range map[string]bool{"1": true, "2": false} {
		c := rt.New(t).WithBound().Add(rt.Address(rt.Third)).Edit(rt.ClassKey(rt.Public), rt.Annotated(v1alpha1.MaxPerNamespaceAnnotation, limit)).Settle()
		NewWithT(t).Expect(strings.Contains(strings.Join(checked(c, transfer).Notes, ""), "limit")).To(Equal(warns), limit)
	}
}
