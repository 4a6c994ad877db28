package migrate

import (
	"fmt"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// inUse gives a cluster of its own a consumer, an auto-claimed one, a waiting one, and a held address.
func inUse(t *testing.T) (*harness.Case, []harness.Watch) {
	c := harness.Start(t, harness.Options{Guarded: true}).Case(t)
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

// The stages of each kind of handover are all tried in memory, in package migration. Here the real MetalLB
// answers, for consumers that were deleted, detached or replaced at each of its first three answers.
func TestLeavingFinishesTheHandoversThatTheControllerLeft(t *testing.T) {
	const stages = 3
	c := harness.Start(t, harness.Options{Guarded: true}).Case(t)
	acts := []func(name string){
		func(name string) { c.Delete(c.ServiceKey(name)) },
		func(name string) { c.Annotate(c.ServiceKey(name), v1alpha1.ClaimAnnotation, "") },
		func(name string) {
			c.Service("next-"+name, harness.Naming(name), harness.Local)
			c.Delete(c.ServiceKey(name))
		},
	}
	c.PoolAndClass(c.Span(1, stages*len(acts)))
	var watches []harness.Watch
	for i := range stages * len(acts) {
		name := fmt.Sprint("web", i)
		c.Claim(name)
		c.Service(name, harness.Naming(name), harness.Local)
		c.AwaitAttached(name, c.V4(i+1))
		watches = append(watches, c.WatchReserved(c.V4(i+1)))
	}
	c.Rivals(c.V4(1))
	begin := func(stage int) {
		for i, act := range acts {
			act(fmt.Sprint("web", stage*len(acts)+i))
		}
	}
	each := func(stage int, reached func(consumer *corev1.Service, placeholders []corev1.Service) bool) {
		for i := stage * len(acts); i < (stage+1)*len(acts); i++ {
			c.Eventually(func() bool { return reached(c.GetService(fmt.Sprint("web", i)), c.Placeholders(c.V4(i+1))) }).Should(BeTrue())
		}
	}
	hasPlaceholder := func(_ *corev1.Service, placeholders []corev1.Service) bool { return len(placeholders) == 1 }

	// The first three are being parked, the next have a placeholder that waits, and the last have nothing yet.
	c.MetalLB.Pause()
	begin(0)
	each(0, hasPlaceholder)
	c.Controller.Pause()
	c.MetalLB.Resume()
	each(0, func(_ *corev1.Service, placeholders []corev1.Service) bool {
		return len(harness.Shown(&placeholders[0])) == 1
	})
	c.MetalLB.Pause()
	c.Controller.Resume()
	each(0, func(consumer *corev1.Service, _ []corev1.Service) bool { return metallb.Parking(consumer) })
	begin(1)
	each(1, hasPlaceholder)
	c.Controller.Kill()
	begin(2)

	c.Expect(migrate(c, "away", "--yes", "--timeout=1s")).To(And(HaveField("Code", 1), HaveField("Stderr", ContainSubstring("MetalLB has not answered"))))
	c.MetalLB.Resume()
	c.Expect(writesNothing(c, "away", "--release", "--dry-run=server", "-o=yaml").Code).To(BeZero())
	c.Expect(atOnce(c, "away")).To(ContainSubstring("finish its handover"))
	pins := map[string]string{}
	for i := 0; i < stages*len(acts); i += len(acts) {
		c.Expect(c.Get(c.ServiceKey(fmt.Sprint("web", i)))).To(BeNil())
		pins[fmt.Sprint("web", i+1)], pins[fmt.Sprint("next-web", i+2)] = "", c.V4(i+3)
	}
	expectGoneForGood(c, watches, pins)
}

func TestLeavingOneInstanceSaysToKeepTheCRDs(t *testing.T) {
	c, watches := inUse(t)
	other := c.Class(func(class *v1alpha1.IPAddressClass) {
		class.Name, class.Spec.Provisioner = c.Name+"-other", "example.org/second"
	})
	c.Expect(migrate(c, "away", "--provisioner=example.org/mistyped", "--yes").Code).To(Equal(1))
	c.Expect(atOnce(c, "away", "--provisioner="+other.Spec.Provisioner)).To(And(ContainSubstring("Keep the CRDs"), Not(ContainSubstring("CRDs can"))))
	c.Expect(c.Get(view.KeyOf(other)).GetAnnotations()).To(HaveKey(v1alpha1.UnmanagedAnnotation))
	c.Expect(c.GetClaim("web").Annotations).NotTo(HaveKey(v1alpha1.UnmanagedAnnotation))
	c.AwaitAttached("web", c.V4(1))
	checkAll(watches...)
}
