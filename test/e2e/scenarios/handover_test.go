package scenarios

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

type edits = []func(*corev1.Service)

// contested gives claim "web" the only addresses of a pool, with rivals waiting for each.
func contested(c *harness.Case, family v1alpha1.Family) (ips []string, check func()) {
	c.T.Helper()
	c.PoolAndClass(c.V4(1)+"/32", c.V6(1)+"/128")
	ips = map[v1alpha1.Family][]string{v1alpha1.FamilyIPv4: {c.V4(1)}, v1alpha1.FamilyIPv6: {c.V6(1)}, v1alpha1.FamilyDual: {c.V4(1), c.V6(1)}}[family]
	c.Claim("web", harness.OfFamily(family))
	c.AwaitBound("web", ips...)
	var watches []harness.Watch
	for _, ip := range ips {
		c.Rivals(ip)
		watches = append(watches, c.WatchReserved(ip))
	}
	return ips, func() {
		c.T.Helper()
		for _, watch := range watches {
			watch.Check()
		}
	}
}

func TestAnAddressPassesFromServiceToServiceWithRivalsWaiting(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		family v1alpha1.Family
		edits  edits
	}{
		"IPv4":             {v1alpha1.FamilyIPv4, nil},
		"IPv4 under Local": {v1alpha1.FamilyIPv4, edits{harness.Local}},
		"IPv6":             {v1alpha1.FamilyIPv6, edits{harness.IPv6Only}},
		"Dual":             {v1alpha1.FamilyDual, edits{harness.DualStack}},
		"Dual under Local": {v1alpha1.FamilyDual, edits{harness.DualStack, harness.Local}},
		"on port 65535":    {v1alpha1.FamilyIPv4, edits{harness.OnPort(65535)}},
		"with its own key": {v1alpha1.FamilyIPv4, edits{harness.Annotated(metallb.SharingAnnotation, "mine")}},
	} {
		t.Run(name, func(t *testing.T) {
			c := together(t)
			ips, check := contested(c, test.family)
			keys := map[string]bool{}
			for round := range 3 {
				service := fmt.Sprintf("web-%d", round)
				c.Service(service, append(edits{harness.Naming("web")}, test.edits...)...)
				c.AwaitAttached(service, ips...)
				keys[c.GetService(service).Annotations[metallb.SharingAnnotation]] = true

				c.Delete(c.ServiceKey(service))
				c.AwaitGone(c.ServiceKey(service))
				for _, ip := range ips {
					placeholder := c.AwaitHeld(ip)
					c.Expect(keys).NotTo(HaveKey(placeholder.Annotations[metallb.SharingAnnotation]), "a key that the tenant has seen")
					c.Expect(placeholder.Spec.Selector).To(BeEmpty())
					c.Expect(placeholder.Spec.Ports[0].Port).To(BeEquivalentTo(65535))
				}
			}
			check()
		})
	}
}

// The handover tests prove nothing unless their watch catches the order that loses the address.
func TestTheWatchCatchesAPlaceholderDeletedBeforeThePin(t *testing.T) {
	c := alone(t)
	ip := held(c)
	c.Rivals(ip)
	watch := c.WatchReserved(ip)
	without(c, c.Controller, func() {
		c.Delete(view.KeyOf(c.AwaitHeld(ip)))
		c.Eventually(func() []string {
			return append(harness.Shown(c.GetService("rival-pin-v4")), harness.Shown(c.GetService("rival-pool-v4"))...)
		}).Should(ContainElement(ip))
		c.Service("web", harness.Annotated(metallb.PinAnnotation, ip))
		c.AwaitDenied("web")
	})
	c.Expect(watch.Fault()).To(ContainSubstring("shown by nobody"))
	c.Expect(c.WatchReserved(ip).Fault()).To(ContainSubstring("taken by rival"))
}

func TestAConsumerGetsOurFieldsAndBothSidesSaySo(t *testing.T) {
	c := together(t)
	ip := attached(c)
	c.Kubectl("", "wait", "--for=condition=Bound", "ipclaim/web")
	c.Kubectl("", "wait", "--for=condition=Associated", "ipclaim/web")

	service := c.GetService("web")
	c.Expect(service.Annotations).To(HaveKeyWithValue(metallb.PinAnnotation, ip))
	c.Expect(service.Annotations).To(HaveKeyWithValue(v1alpha1.PinnedAnnotation, "true"))
	c.Expect(service.Labels).To(HaveKeyWithValue(v1alpha1.ReservedLabel, "true"))
	c.Expect(service.ManagedFields).To(ContainElement(HaveField("Manager", "ipclaim")))
	c.AwaitEvent(c.ServiceKey("web"), "Associated")
	c.Expect(c.Plugin("why-refused", "svc/web", "claim/web", "class/"+c.Name).Code).To(BeZero())
	c.Expect(c.Plugin("describe", "claim", "web").Stdout).To(ContainSubstring(ip))
}

func TestAConsumerDeletedWhileServeIsDownKeepsItsAddressUntilItIsBack(t *testing.T) {
	c := alone(t)
	ips, check := contested(c, v1alpha1.FamilyIPv4)
	c.Service("web", harness.Naming("web"), harness.Local)
	c.AwaitAttached("web", ips...)
	without(c, c.Controller, func() {
		c.Delete(c.ServiceKey("web"))
		c.Service("next", harness.Naming("web"))
		c.AwaitDenied("next")
		c.Expect(harness.Shown(c.GetService("web"))).To(Equal(ips))
	})
	c.AwaitGone(c.ServiceKey("web"))
	c.AwaitAttached("next", ips...)
	check()
}

// MetalLB is frozen before each step that waits for it, and then killed, so that it comes back to
// that step with no memory of the earlier ones.
func TestMetalLBRestartsAtEveryStageOfAHandover(t *testing.T) {
	c := alone(t)
	ips, check := contested(c, v1alpha1.FamilyDual)
	answers := func() (count int) {
		writes, err := c.Writes()
		c.Expect(err).NotTo(HaveOccurred())
		for _, write := range writes {
			if write.Resource == "services" && write.Subresource == "" && write.Code < 300 {
				count++
			}
		}
		return count
	}
	restarts := 0
	stepThrough := func(begin func(), done func() bool) {
		c.KillMetalLB()
		begin()
		for !done() {
			before := answers()
			c.Expect(c.MetalLB.Start()).To(Succeed())
			c.Eventually(func() bool { return answers() > before || done() }).WithPolling(0).Should(BeTrue())
			c.KillMetalLB()
			restarts++
		}
		c.Expect(c.MetalLB.Start()).To(Succeed())
	}
	for range 2 {
		stepThrough(func() { c.Service("web", harness.Naming("web"), harness.DualStack, harness.Local) },
			func() bool { return len(c.Placeholders(ips[0]))+len(c.Placeholders(ips[1])) == 0 })
		c.AwaitAttached("web", ips...)
		stepThrough(func() { c.Delete(c.ServiceKey("web")) }, func() bool { return c.Get(c.ServiceKey("web")) == nil })
		c.AwaitHeld(ips[0])
		c.AwaitHeld(ips[1])
	}
	check()
	c.Expect(restarts).To(BeNumerically(">", 4), "MetalLB should have been killed inside the handovers, not only between them")
	c.Expect(c.Events(c.ServiceKey("web"), string(finding.ReleaseTimedOut))).To(BeEmpty())
}

func TestADeletedConsumerWaitsNoLongerThanTheReleaseTimeoutAndLosesNothing(t *testing.T) {
	c := harness.Start(t, harness.Options{ServeArgs: []string{"--release-timeout=3s"}}).Case(t)
	ips, check := contested(c, v1alpha1.FamilyDual)
	c.Service("web", harness.Naming("web"), harness.DualStack, harness.Local)
	c.AwaitAttached("web", ips...)
	without(c, c.MetalLB, func() {
		c.Delete(c.ServiceKey("web"))
		c.AwaitGone(c.ServiceKey("web"))
		c.AwaitEvent(c.ServiceKey("web"), string(finding.ReleaseTimedOut))
		c.AwaitEvent(c.ClaimKey("web"), string(finding.ReleaseTimedOut))

		c.Service("next", harness.Naming("web"))
		expectReported(c, finding.HandoverStalled, "web", c.ServiceKey("next"))
	})
	c.AwaitAttached("next", ips[0])
	c.AwaitHeld(ips[1])
	check()
}

func TestADeletedConsumerDoesNotWaitForAPoolThatIsGone(t *testing.T) {
	c := together(t)
	ip := attached(c)
	c.Delete(c.PoolKey())
	c.AwaitPhase(ip, v1alpha1.AddressLost)
	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(c.ServiceKey("web"))
	c.Expect(c.AwaitEvent(c.ServiceKey("web"), string(finding.ReleaseTimedOut)).Message).To(ContainSubstring("AddressLost"))
}

func TestOurKeyLeavesAConsumerThatItWouldSilence(t *testing.T) {
	c := together(t)
	ips, check := contested(c, v1alpha1.FamilyIPv4)
	c.MustRun(fmt.Sprintf(`{"apiVersion":"metallb.io/v1beta1","kind":"L2Advertisement","metadata":{"namespace":"metallb-system","name":%q},
		"spec":{"ipAddressPools":[%[1]q],"serviceSelectors":[{"matchLabels":{%q:"true"}}]}}`, c.Name, v1alpha1.ReservedLabel), "kubectl", "apply", "-f", "-")
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", ips...)
	c.Eventually(func() map[string]string { return c.GetService("web").Annotations }).ShouldNot(HaveKey(metallb.SharingAnnotation))

	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(c.ServiceKey("web"))
	c.AwaitHeld(ips[0])
	check()
}
