package migrate

import (
	"fmt"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/sandbox"
)

// inUse gives a cluster of its own a consumer, an auto-claimed one, a waiting one, and a held address.
func inUse(t *testing.T) (*harness.Case, []harness.Watch) {
	c := harness.Start(t, harness.Options{}).Case(t)
	c.Pool([]string{c.Span(1, 3)})
	c.Class()
	for i, name := range []string{"web", "held"} {
		c.Claim(name)
		c.AwaitBound(name, c.V4(i+1))
	}
	c.Service("web", harness.Naming("web"), harness.Local)
	c.Service("auto", harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
	c.AwaitAttached("web", c.V4(1))
	c.AwaitAttached("auto", c.V4(3))
	c.Service("waiting", harness.Naming("web"))
	c.Rivals(c.V4(2))
	return c, []harness.Watch{c.WatchKeeps("web", c.V4(1)), c.WatchKeeps("auto", c.V4(3)), c.WatchReserved(c.V4(2))}
}

// expectGoneForGood deletes the CRDs, and checks that consumers are plain Services that can be deleted.
func expectGoneForGood(c *harness.Case, watches []harness.Watch, pins map[string]string) {
	c.T.Helper()
	c.MustRun("", "kubectl", "delete", "--timeout=90s", "-f", filepath.Join(sandbox.Root(), "controller", "chart", "crds"))
	// A restart makes MetalLB judge every Service anew, which it has done once it answers a new one.
	c.KillMetalLB()
	c.Expect(c.MetalLB.Start()).To(Succeed())
	c.Service("barrier")
	c.AwaitDenied("barrier")
	checkAll(watches...)
	for name, pin := range pins {
		service := c.GetService(name)
		c.Expect(service.Annotations[metallb.PinAnnotation]).To(Equal(pin))
		c.Expect(service.Annotations).NotTo(Or(HaveKey(ContainSubstring(v1alpha1.Group)), HaveKey(metallb.SharingAnnotation)))
		c.Expect(service.Labels).To(BeEmpty())
		c.Expect(service.Finalizers).To(BeEmpty())
	}
}

func TestLeavingWithTheControllerRunning(t *testing.T) {
	c, watches := inUse(t)
	c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"serviceAllocation":{"serviceSelectors":[{"matchLabels":{%q:"true"}}]}}}`, v1alpha1.ReservedLabel))
	expectRefusal(c, "WouldLoseAddress", "away")
	c.Patch(c.PoolKey(), `{"spec":{"serviceAllocation":null}}`)

	c.Expect(stepByStep(c, "away")).To(ContainSubstring(c.V4(2) + " stays held"))
	expectGoneForGood(c, watches, map[string]string{"web": c.V4(1), "auto": c.V4(3), "waiting": ""})
}

func TestLeavingAfterTheControllerStoppedInTheMiddleOfHandovers(t *testing.T) {
	c, watches := inUse(t)
	// With MetalLB down, the controller gets as far as pinning one Service and deleting another.
	c.KillMetalLB()
	c.Service("late", harness.Naming("held"))
	c.Eventually(func() []string { return c.GetService("late").Finalizers }).ShouldNot(BeEmpty())
	c.Delete(c.ServiceKey("auto"))
	c.Eventually(func() []corev1.Service { return c.Placeholders(c.V4(3)) }).Should(HaveLen(1))
	c.Controller.Kill()
	c.Expect(c.MetalLB.Start()).To(Succeed())
	c.AwaitShown("late", c.V4(2))
	c.Eventually(func() []string { return harness.Shown(&c.Placeholders(c.V4(3))[0]) }).Should(HaveLen(1))
	watches[1] = c.WatchKeeps("late", c.V4(2))
	stillHeld := c.WatchReserved(c.V4(3))

	atOnce(c, "away")
	c.AwaitGone(c.ServiceKey("auto"))
	c.Expect(c.Placeholders(c.V4(2))).To(BeEmpty())
	stillHeld.Check()

	atOnce(c, "away", "--release")
	c.AwaitShown("rival-pool-v4", c.V4(3))
	expectGoneForGood(c, watches, map[string]string{"web": c.V4(1), "late": c.V4(2)})
}
