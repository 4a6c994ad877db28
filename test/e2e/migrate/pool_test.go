package migrate

import (
	"fmt"
	"net/http"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func poolSpec(c *harness.Case, name string) metallb.PoolSpec {
	return c.Get(metalLBKey(view.KindPool, name)).(*metallb.Pool).Spec
}

// everyday gives a case an auto-assigning pool that admits its namespace and the placeholders'.
func everyday(c *harness.Case, ranges ...string) *metallb.Pool {
	return c.Pool(ranges, func(pool *metallb.Pool) {
		pool.Name, pool.Spec.AutoAssign, pool.Spec.AvoidBuggyIPs = c.Name+"-everyday", nil, true
		pool.Labels = map[string]string{"zone": c.Name, "app.kubernetes.io/managed-by": "Helm"}
		pool.Spec.ServiceAllocation = &metallb.ServiceAllocation{Namespaces: []string{c.Name, sandbox.PlaceholderNamespace}}
	})
}

func TestPartOfAPoolIsSetAsideAroundItsServices(t *testing.T) {
	bothWays(t, func(c *harness.Case, run runner) {
		old := everyday(c, c.V4(0)+"/28", c.V4(64)+" - "+c.V4(67))
		byName := advertise(c, view.KindL2Advertisement, c.Name+"-named", fmt.Sprintf(`{"ipAddressPools":[%q]}`, old.Name))
		bgp := advertise(c, view.KindBGPAdvertisement, c.Name+"-bgp", fmt.Sprintf(`{"ipAddressPools":[%q]}`, old.Name))
		untouched := map[view.Key]string{}
		for name, spec := range map[string]string{"-all": `{}`, "-other": `{"ipAddressPools":["other"]}`, "-selected": fmt.Sprintf(`{"ipAddressPoolSelectors":[{"matchLabels":{"zone":%q}}]}`, c.Name)} {
			key := advertise(c, view.KindL2Advertisement, c.Name+name, spec)
			untouched[key] = c.Get(key).GetResourceVersion()
		}
		watches := []harness.Watch{running(c, "unpinned", c.V4(1)), running(c, "pinned", c.V4(5), harness.Annotated(metallb.PinAnnotation, c.V4(5)))}
		args := []string{"pool", old.Name, "--reserve", c.V4(0) + "/29", "--class", c.Name}
		c.Expect(writesNothing(c, append(args, "--dry-run=server")...)).To(And(HaveField("Code", 0), HaveField("Stdout", ContainSubstring("only once the pool has shrunk"))))

		c.Expect(run(c, args...)).To(ContainSubstring("%s stays in pool %s, because Service %s/unpinned has it", c.V4(1), old.Name, c.Name))
		was, fresh := old.Spec, old.Spec
		was.Addresses = []string{c.V4(1) + "/32", c.V4(5) + "/32", c.V4(8) + "/29", c.V4(64) + " - " + c.V4(67)}
		fresh.Addresses, fresh.AutoAssign = []string{c.V4(0) + "/32", c.Span(2, 4), c.V4(6) + "/31"}, new(false)
		c.Expect(poolSpec(c, old.Name)).To(Equal(was))
		c.Expect(poolSpec(c, c.Name)).To(Equal(fresh))
		c.Expect(c.Get(view.KeyOf(old)).GetAnnotations()).To(BeEmpty())
		c.Expect(c.Get(c.PoolKey()).GetLabels()).To(Equal(map[string]string{"zone": c.Name}))
		for _, key := range []view.Key{byName, bgp} {
			c.Expect(c.Get(key).(*metallb.Advertisement).Spec.IPAddressPools).To(Equal([]string{old.Name, c.Name}))
		}
		for key, version := range untouched {
			c.Expect(c.Get(key).GetResourceVersion()).To(Equal(version), key.Name)
		}
		expectRefusal(c, "does not have", "pool", old.Name, "--reserve", c.V4(0)+"/28", "--class", c.Name)
		c.Claim("web")
		c.AwaitBound("web", c.V4(2))
		running(c, "new", c.V4(8))
		checkAll(watches...)
	})
}

func TestAServiceThatArrivesDuringASplitKeepsItsAddress(t *testing.T) {
	c := stack.Case(t)
	old := everyday(c, c.V4(0)+"/28")
	advertise(c, view.KindL2Advertisement, c.Name, fmt.Sprintf(`{"ipAddressPools":[%q]}`, old.Name))
	var watches []harness.Watch
	kubeconfig := intercept(c, func(*http.Request) error {
		if len(watches) == 0 { // after the plan was made, while the pool does not auto-assign
			watches = append(watches, running(c, "early", c.V4(1), harness.Annotated(metallb.PoolAnnotation, old.Name)))
			c.Service("late")
		}
		return nil
	})
	result := migrate(c, "pool", old.Name, "--reserve", c.V4(0)+"/29", "--class", c.Name, "--yes", "--kubeconfig", kubeconfig)
	c.Expect(result.Code).To(BeZero(), result.Stdout+result.Stderr)
	c.Expect(poolSpec(c, old.Name).Addresses).To(ContainElement(c.V4(1) + "/32"))
	c.Eventually(func() []string { return harness.Shown(c.GetService("late")) }).Should(HaveLen(1))
	c.Expect(c.Events(c.ServiceKey("late"), "IPAllocated")).To(Or(BeEmpty(), HaveLen(1)), "it was never renumbered")
	checkAll(watches...)
}

func TestASizeIsTakenFromTheTopOfThePool(t *testing.T) {
	bothWays(t, func(c *harness.Case, run runner) {
		old := everyday(c, c.V4(240)+"/28")
		keeps := running(c, "top", c.V4(252), harness.Annotated(metallb.PinAnnotation, c.V4(252)))
		run(c, "pool", old.Name, "--size", "4", "--class", c.Name)
		c.Expect(poolSpec(c, c.Name).Addresses).To(ConsistOf(c.V4(248) + "/30"))
		keeps.Check()
	})
}

func TestASplitThatMetalLBWouldRejectIsRefused(t *testing.T) {
	c := stack.Case(t)
	old := everyday(c, c.V4(0)+"/27")
	split := func(flags ...string) []string { return append([]string{"pool", old.Name, "--class", c.Name}, flags...) }
	expectRefusal(c, "does not have "+c.V4(32), split("--reserve", c.Span(30, 32))...)
	expectRefusal(c, "Nothing would be left", split("--reserve", c.V4(0)+"/27")...)
	expectRefusal(c, "no 40 free", split("--size", "40")...)
	expectRefusal(c, "is not the result of this split", "pool", old.Name, "--size", "1", "--class", old.Name)

	advertise(c, view.KindBGPAdvertisement, c.Name, fmt.Sprintf(`{"ipAddressPools":[%q],"aggregationLength":28}`, old.Name))
	expectRefusal(c, "aggregationLength is 28", split("--reserve", c.V4(0)+"/29")...)
	atOnce(c, split("--reserve", c.V4(16)+"/28")...)
}

func TestAClassGrowsAroundThePoolsServices(t *testing.T) {
	bothWays(t, func(c *harness.Case, run runner) {
		old := everyday(c, c.Span(1, 8))
		c.PoolAndClass(c.Span(20, 20))
		keeps := running(c, "pinned", c.V4(8), harness.Annotated(metallb.PinAnnotation, c.V4(8)))
		c.Claim("first")
		c.AwaitBound("first", c.V4(20))
		c.Claim("second")

		run(c, "pool", old.Name, "--reserve", c.Span(6, 7), "--class", c.Name)
		c.AwaitBound("second", c.V4(6))
		atOnce(c, "pool", old.Name, "--reserve", c.Span(5, 5), "--class", c.Name)
		run(c, "pool", old.Name, "--size", "2", "--class", c.Name)
		c.Expect(migrate(c, "pool", old.Name, "--size", "2", "--class", c.Name).Stdout).To(ContainSubstring("--reserve " + c.Span(1, 2)))
		c.Expect(poolSpec(c, c.Name).Addresses).To(ConsistOf(c.Span(20, 20), c.V4(6)+"/31", c.V4(5)+"/32", c.Span(3, 4)))
		c.Expect(poolSpec(c, old.Name).AutoAssign).To(Or(BeNil(), HaveValue(BeTrue())))
		keeps.Check()
	})
}

func TestAClassOnAnEverydayPoolIsGivenItsOwn(t *testing.T) {
	c := stack.Case(t)
	c.Pool([]string{c.Span(1, 8)}, func(pool *metallb.Pool) { pool.Spec.AutoAssign = nil })
	keeps := running(c, "plain", c.V4(1))
	c.Class()
	c.Claim("web")
	c.Expect(c.Plugin("why-refused", "claim/web").Stdout).To(ContainSubstring("migrate pool"))

	atOnce(c, "pool", c.Name, "--size", "2", "--class", c.Name)
	c.AwaitBound("web", c.V4(7))
	running(c, "next", c.V4(2))
	keeps.Check()
}
