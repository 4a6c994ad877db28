package scenarios

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/types"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const (
	secondProvisioner = "example.org/second"
	secondLBClass     = "example.org/second"
	secondNamespace   = "metallb-second"
)

func ofSecondClass(service *corev1.Service) {
	service.Spec.LoadBalancerClass = new(secondLBClass)
}

// second starts another MetalLB with an --lb-class and another serve in front of it, and gives a
// case whose pool and class are theirs.
func second(t *testing.T) *harness.Case {
	c := alone(t)
	other, err := c.StartMetalLB(t.Context(), secondNamespace, secondLBClass)
	c.Expect(err).NotTo(HaveOccurred())
	serve, err := c.StartServe("--provisioner="+secondProvisioner, "--lb-class="+secondLBClass, "--metallb-namespace="+secondNamespace)
	c.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() {
		c.Clear()
		serve.Kill()
		other.Kill()
	})
	c.Pool([]string{c.V4(1) + "/32"}, func(pool *metallb.Pool) { pool.Namespace = secondNamespace })
	c.Class(func(class *v1alpha1.IPAddressClass) { class.Spec.Provisioner = secondProvisioner })
	c.AwaitCondition(c.ClassKey(), v1alpha1.ConditionAccepted, "Accepted")
	c.Claim("web")
	c.AwaitBound("web", c.V4(1))
	return c
}

func TestASecondInstanceFrontsASecondMetalLB(t *testing.T) {
	first := alone(t)
	keeps := first.WatchKeeps("web", attached(first))
	untouched := first.GetService("web").ResourceVersion

	c := second(t)
	ip := c.V4(1)
	c.Expect(c.Get(c.ClassKey()).(*v1alpha1.IPAddressClass).Status.LoadBalancerClass).To(Equal(secondLBClass))
	c.Expect(c.AwaitHeld(ip).Spec.LoadBalancerClass).To(HaveValue(Equal(secondLBClass)))
	watch := c.WatchReserved(ip)
	c.Annotate(c.ClassKey(), v1alpha1.AutoClaimClassAnnotation, "true")
	c.AwaitEvent(c.ClassKey(), string(finding.AutoClaimUnservable))
	c.Unannotate(c.ClassKey(), v1alpha1.AutoClaimClassAnnotation)

	c.Service("classless", harness.Naming("web"))
	c.Expect(expectReported(c, finding.LoadBalancerClassMismatch, "web", c.ServiceKey("classless")).Message).To(ContainSubstring(secondLBClass))
	for _, name := range []string{"web", "next"} {
		c.Service(name, harness.Naming("web"), ofSecondClass)
		c.AwaitAttached(name, ip)
		c.Delete(c.ServiceKey(name))
		c.AwaitHeld(ip)
	}
	c.Delete(c.ClaimKey("web"))
	c.AwaitGone(c.ClaimKey("web"))
	c.Patch(harness.AddressKey(ip), `{"spec":{"claimRef":null}}`)
	c.Claim("again")
	c.AwaitBound("again", ip)
	watch.Check()
	keeps.Check()
	first.Expect(first.GetService("web").ResourceVersion).To(Equal(untouched))
}

func TestUnderAnLBClassAFormerLoadBalancerIsSharedWithUntilItIsDeleted(t *testing.T) {
	c := second(t)
	ip := c.V4(1)
	c.Service("web", harness.Naming("web"), ofSecondClass, harness.Local)
	c.AwaitAttached("web", ip)
	c.Eventually(func() map[string]string { return c.GetAddress(ip).Annotations }).Should(HaveKey(v1alpha1.FootprintAnnotation))

	c.Patch(c.ServiceKey("web"), `{"spec":{"type":"ClusterIP"}}`)
	expectNothingOfOurs(c, "web")
	c.Eventually(func() []corev1.Service { return c.Placeholders(ip) }).Should(ConsistOf(HaveField("Status.LoadBalancer.Ingress", HaveLen(1))))
	watch := c.WatchReserved(ip)
	c.Service("next", harness.Naming("web"), ofSecondClass)
	c.Expect(c.AwaitEvent(c.ServiceKey("next"), string(finding.Conflict)).Message).To(ContainSubstring("Delete Service web"))

	c.Delete(c.ServiceKey("web"))
	c.AwaitAttached("next", ip)
	watch.Check()
}

// The promise checker knows one --lb-class for a cluster's whole life, so this test watches the addresses itself.
func TestWhenTheLBClassChangesEachAddressIsHeldUnderTheNewOne(t *testing.T) {
	own, err := harness.Open(harness.Options{})
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(own.Close)
	c := own.Case(t)
	c.PoolAndClass(c.Span(1, 2))
	c.Claim("web")
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(1))
	c.Claim("idle")
	c.AwaitHeld(c.V4(2))
	ips := []string{c.V4(1), c.V4(2)}
	for i, ip := range ips {
		c.Service(fmt.Sprint("a-rival-", i), ofSecondClass, harness.Annotated(metallb.PinAnnotation, ip))
	}
	reserved := []harness.Watch{c.WatchReserved(ips[0]), c.WatchReserved(ips[1])}
	restartServe := func(lbClass string) {
		c.Expect(c.Controller.Stop()).To(Succeed())
		c.Controller, err = c.StartServe("--lb-class=" + lbClass)
		c.Expect(err).NotTo(HaveOccurred())
	}
	holders := func(ip string) []string {
		return lists.Map(lists.Keep(c.Placeholders(ip), func(one corev1.Service) bool { return len(harness.Shown(&one)) > 0 }),
			func(one corev1.Service) string { return ptr.Deref(one.Spec.LoadBalancerClass, "none") })
	}
	expectHolders := func(attached, idle types.GomegaMatcher) {
		c.Eventually(holders).WithArguments(ips[0]).Should(attached)
		c.Eventually(holders).WithArguments(ips[1]).Should(idle)
	}

	restartServe("example.org/typo")
	expectHolders(ConsistOf("example.org/typo"), ConsistOf("none", "example.org/typo"))
	restartServe("")
	expectHolders(BeEmpty(), ConsistOf("none"))

	restartServe(secondLBClass)
	expectHolders(ConsistOf(secondLBClass), ConsistOf("none", secondLBClass))
	c.MetalLB.Kill()
	c.MetalLB, err = c.StartMetalLB(t.Context(), sandbox.MetalLBNamespace, secondLBClass)
	c.Expect(err).NotTo(HaveOccurred())
	expectHolders(ConsistOf(secondLBClass), ConsistOf(secondLBClass))
	c.AwaitDenied("a-rival-0")
	c.AwaitDenied("a-rival-1")
	c.AwaitEvent(c.ServiceKey("web"), string(finding.LoadBalancerClassMismatch))

	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(c.ServiceKey("web"))
	c.Service("web", harness.Naming("web"), ofSecondClass)
	c.AwaitAttached("web", ips[0])
	for _, watch := range reserved {
		watch.Check()
	}
}
