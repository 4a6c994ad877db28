package sim

import (
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

// fullPool is a claim with an address, and a rival that waits for it.
const fullPool = "pool-size 1; claim shop/a; service rival/x pool=public; "

// brokenRule is a planner that breaks a rule, and a history in which that does harm.
type brokenRule struct {
	rule    string
	planner Planner
	history string
	breaks  promises.Promise
}

// brokenRules are those of a controller that waits for MetalLB at every step.
var brokenRules = []brokenRule{
	{
		"record an address only once MetalLB has confirmed it",
		believing(view.KindService, placeholdersAnswered, "record the address"),
		"claim shop/a", promises.NeverFree,
	},
	{
		"reserve no retiring address",
		believing(view.KindClass, retiresNothing), "class retiring=203.0.113.1/32; claim shop/a", promises.RetiredStaysRetired,
	},
	{
		"bind no Available address that is retiring",
		believing(view.KindClass, retiresNothing, "bind the address"), "address 203.0.113.3; class retiring=203.0.113.3/32; claim shop/a", promises.RetiredStaysRetired,
	},
	{
		"tell a claim that its address is retiring",
		believing(view.KindClass, retiresNothing), "claim shop/a; class retiring=203.0.113.1/32", promises.NoSilentWait,
	},
	{
		"annotate a claim before giving it an address",
		withPlans(func(p *plan.Plan) {
			if len(p.Steps) > 1 && p.Steps[1].Action == "bind the address" {
				p.Steps[0], p.Steps[1] = p.Steps[1], p.Steps[0]
			}
		}),
		"address 203.0.113.3; lag IPAddress; lost-answer 1; claim shop/a; delete-claim shop/a", promises.NoLeak,
	},
	{
		"refuse what the pool would refuse",
		believing(view.KindPool, func(_ *view.View, pool *metallb.Pool) { pool.Spec.ServiceAllocation = nil }, "report on the address", "pin the consumer"),
		"claim shop/a; service shop/web; pool-admits holds,blog; edit shop/web claim=a", promises.NoUnaskedLoss,
	},
	{
		"pin a consumer only once its placeholder's new shape is acknowledged",
		believing(view.KindService, placeholdersAnswered, "pin the consumer"),
		fullPool + "service shop/web traffic=Local; edit shop/web claim=a", promises.NoUnaskedLoss,
	},
	{
		"park a placeholder only once its consumer shows the address",
		believing(view.KindService, consumersAnswered, "park the placeholder"),
		fullPool + "service shop/web claim=a", promises.NeverFree,
	},
	{
		"park a placeholder before deleting it",
		withSteps("park the placeholder", func(step *plan.Step) { step.After = nil }),
		fullPool + "service shop/web claim=a +3; restart-metallb; delete shop/web", promises.Converges,
	},
	{
		"keep a deleted consumer until its address is held",
		withServices("begin to take the address back", func(s *corev1.Service) { s.Finalizers = nil }),
		fullPool + "service shop/web claim=a; delete shop/web", promises.NeverFree,
	},
	{
		"park a consumer only once its placeholder shows the address",
		believing(view.KindService, placeholdersAnswered, "park the consumer"),
		fullPool + "service shop/web claim=a; edit shop/web no=claim", promises.NeverFree,
	},
	{
		"rekey a placeholder only once its consumer is parked",
		believing(view.KindService, consumersAnswered, "shape the placeholder"),
		fullPool + "service shop/web claim=a; edit shop/web no=claim", promises.NeverFree,
	},
	{
		"let a consumer go only once its placeholder has a new key",
		believing(view.KindService, placeholdersAtRest, "let the consumer go"),
		fullPool + "service shop/web claim=a key=mine pool=public; edit shop/web no=claim", promises.NoStranger,
	},
	{
		"withdraw a promise only behind a write to its Service",
		withoutFence,
		fullPool + "service shop/web; edit shop/web claim=a +1; deposal 1 +0; delete-claim shop/a; mend", promises.NoUnaskedLoss,
	},
	{
		"replace a key that a tenant has seen",
		func(v *view.View, env plan.Env, key view.Key) plan.Plan {
			env.Random = func() string { return strings.Repeat("A", 26) }
			return rules.Reconcile(v, env, key)
		},
		fullPool + "service shop/web claim=a; delete-namespace shop; recycle 203.0.113.1; claim blog/a", promises.KeyIsSecret,
	},
	{
		"ask the API server before believing that an address is gone",
		withSteps("", func(step *plan.Step) { step.Guards = nil }),
		"address 203.0.113.1; force-delete-address 203.0.113.1; lag IPAddress; address 203.0.113.1; wait 11m", promises.NeverFree,
	},
	{
		"ask the API server before believing that no pool has an address",
		withSteps("stop waiting", func(step *plan.Step) { step.Guards = nil }),
		"pool-size 2; claim shop/a; claim shop/b; service shop/web claim=b; pool-size 1; lag IPAddressPool +0; pool-size 2; " +
			"service rival/x pool=public; delete shop/web", promises.NeverFree,
	},
	{
		"count the release timeout only while MetalLB is asked",
		func(v *view.View, env plan.Env, key view.Key) plan.Plan {
			service, _ := v.Get(key).(*corev1.Service)
			if service == nil || service.DeletionTimestamp == nil || env.Now.Sub(service.DeletionTimestamp.Time) < env.ReleaseTimeout {
				return rules.Reconcile(v, env, key)
			}
			next := service.DeepCopy()
			next.Finalizers = nil
			return plan.Plan{Steps: []plan.Step{{Before: service, After: next}}}
		},
		fullPool + "service shop/web claim=a; stop-serve; delete shop/web; wait 3m", promises.NeverFree,
	},
	{
		"tell a passing failure from a refusal",
		func(v *view.View, env plan.Env, key view.Key) plan.Plan {
			for address := range v.Keys(view.KindAddress) {
				if rejection, failed := v.Rejection(address); failed {
					rejection.Cause = view.Denied
					v.NoteRejection(address, rejection)
					defer v.NoteRejection(address, view.Rejection{Object: rejection.Object, Placeholder: true, Cause: view.Passing, Since: rejection.Since, Last: rejection.Last})
				}
			}
			return rules.Reconcile(v, env, key)
		},
		fullPool + "service shop/web claim=a; webhook-down; delete shop/web", promises.NeverFree,
	},
	{
		"rewrite no object without bound, however slowly",
		func(v *view.View, env plan.Env, key view.Key) plan.Plan {
			p := rules.Reconcile(v, env, key)
			if now := env.Now.Format("150405"); key == classKey && v.Get(key).GetLabels()["seen"] != now {
				next := clone(v.Get(key))
				next.SetLabels(map[string]string{"seen": now})
				return plan.Plan{Steps: []plan.Step{{Before: v.Get(key), After: next}}}
			}
			p.RetryAt = env.Now.Add(10 * time.Second)
			return p
		},
		"mend", promises.Quiet,
	},
	{
		"blame another writer only if there is one",
		func(v *view.View, env plan.Env, key view.Key) plan.Plan {
			v.NoteRepairs(key, view.Repairs{Count: 5, Last: env.Now})
			return rules.Reconcile(v, env, key)
		},
		"claim shop/a; service shop/web claim=a", promises.TrueFindings,
	},
	{
		"wake a waiting claim when there is room",
		withPlans(func(p *plan.Plan) { p.WaitsForRoom = false }),
		"pool-size 1; service rival/x pool=public; claim shop/a; delete rival/x", promises.Converges,
	},
	{
		"remove a placeholder that has let go",
		withPlans(func(p *plan.Plan) {
			p.Steps = slices.DeleteFunc(p.Steps, func(step plan.Step) bool { return step.Action == "delete the placeholder" })
		}),
		"claim shop/a; service shop/web claim=a", promises.NoLeak,
	},
	{
		"keep an address whose policy is Retain",
		withSteps("annotate the address", func(step *plan.Step) { step.After = nil }),
		"address 203.0.113.1", promises.AddressStays,
	},
	{
		"record only an address that no claim has",
		withSteps("record the address", func(step *plan.Step) { step.After.(*v1alpha1.IPAddress).Spec.Address = "203.0.113.1" }),
		"claim shop/a; claim shop/b", promises.OneClaimPerAddress,
	},
	{
		"see a claim's address before giving it one",
		believing(view.KindAddress, func(_ *view.View, address *v1alpha1.IPAddress) {
			if address.Spec.ClaimRef != nil {
				address.Spec.ClaimRef.Name = "another"
			}
		}, "bind the address"),
		"address 203.0.113.1; address 203.0.113.2; claim shop/a", promises.OneAddressPerFamily,
	},
	{
		"write only what has changed",
		func(v *view.View, env plan.Env, key view.Key) plan.Plan {
			if key != classKey {
				return plan.Plan{}
			}
			next := clone(v.Get(key))
			next.SetLabels(map[string]string{"seen": env.Random()})
			return plan.Plan{Steps: []plan.Step{{Before: v.Get(key), After: next}}}
		},
		"mend", promises.Quiet,
	},
	{
		"leave pools alone",
		withSteps("propose", func(step *plan.Step) { step.After = platformPools("elsewhere")[0] }),
		"claim shop/a", promises.PoolsUntouched,
	},
	{
		"report every refusal",
		withoutFindings,
		"service shop/web claim=typo", promises.NoSilentWait,
	},
}

func TestBreakingARuleBreaksAPromise(t *testing.T) {
	const schedules = 300
	for mode, table := range map[string][]brokenRule{"show-ahead false +0; ": brokenRules, "show-ahead true +0; ": brokenShowRules} {
		for _, broken := range table {
			t.Run(broken.rule, func(t *testing.T) {
				history := History{Moves: Parse(mode + broken.history)}
				var violation *promises.Violation
				for violation == nil && history.Schedule < schedules {
					history.Schedule++
					violation = Run(history, Options{Planner: broken.planner})
				}
				g := NewWithT(t)
				g.Expect(violation).To(HaveField("Promise", broken.breaks))
				g.Expect(Run(history, Options{})).To(BeNil(), "with the rule intact")
			})
		}
	}
}
