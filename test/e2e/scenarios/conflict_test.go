package scenarios

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestAServiceThatWasFasterIsAConflictUntilItGoes(t *testing.T) {
	c := alone(t)
	ip := held(c)
	elsewhere := c.Name + "-elsewhere"
	c.CreateNamespace(elsewhere)
	unauthorized := view.KeyOf(c.Service("unauthorized", harness.Annotated(metallb.PinAnnotation, ip), func(service *corev1.Service) { service.Namespace = elsewhere }))
	without(c, c.Controller, func() {
		c.Delete(view.KeyOf(c.AwaitHeld(ip)))
		c.Eventually(func() []string { return harness.Shown(c.Get(unauthorized).(*corev1.Service)) }).Should(ConsistOf(ip))
	})
	c.AwaitPhase(ip, v1alpha1.AddressConflict)
	c.Expect(c.AwaitEvent(unauthorized, string(finding.AddressConflict)).Message).NotTo(ContainSubstring(c.Name + "/"))
	c.Expect(c.AwaitCondition(harness.AddressKey(ip), v1alpha1.ConditionConflict, "Conflict").Message).To(ContainSubstring("unauthorized"))
	c.Service("web", harness.Naming("web"))
	expectReported(c, finding.Conflict, "web", c.ServiceKey("web"))
	c.Expect(fmt.Sprint(c.GetClaim("web").Status, c.Events(c.ClaimKey("web"), "Conflict"))).NotTo(Or(ContainSubstring("unauthorized"), ContainSubstring(elsewhere)))
	c.AwaitBound("web", ip)

	c.Delete(unauthorized)
	c.AwaitAttached("web", ip)
	c.AwaitPhase(ip, v1alpha1.AddressBound)
	c.AwaitEvent(harness.AddressKey(ip), "ConflictResolved")
}

func TestASharerIsWelcomeOnlyByTheConsumersOwnKey(t *testing.T) {
	c := together(t)
	ip := held(c)
	watch := c.WatchReserved(ip)
	ownKey := harness.Annotated(metallb.SharingAnnotation, c.Name)
	c.Service("dns", ownKey, harness.OnPort(53), harness.Annotated(metallb.PinAnnotation, ip))
	c.Service("web", ownKey, harness.Naming("web"))
	c.AwaitAttached("web", ip)
	c.AwaitShown("dns", ip)
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionAssociated, "Associated")
	c.Expect(c.Events(harness.AddressKey(ip), "Conflict")).To(BeEmpty())

	// With its host gone it is a conflict, and keeps the address from any other claim.
	keeps := c.WatchKeeps("dns", ip)
	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(c.ServiceKey("web"))
	c.AwaitPhase(ip, v1alpha1.AddressConflict)
	c.Delete(c.ClaimKey("web"))
	c.AwaitGone(c.ClaimKey("web"))
	c.Patch(harness.AddressKey(ip), `{"spec":{"claimRef":null}}`)
	c.AwaitCondition(harness.AddressKey(ip), v1alpha1.ConditionBound, "Available")
	c.Claim("next")
	c.AwaitCondition(c.ClaimKey("next"), v1alpha1.ConditionProvisioned, "PoolExhausted")
	keeps.Check()

	c.Delete(c.ServiceKey("dns"))
	c.AwaitBound("next", ip)
	c.Expect(c.AwaitHeld(ip).Annotations[metallb.SharingAnnotation]).To(HavePrefix("ipclaim-"))
	watch.Check()
}

func TestCopyingAConsumersFieldsGetsNoHelpFromUs(t *testing.T) {
	c := together(t)
	ip := attached(c)
	keeps := c.WatchKeeps("web", ip)
	original := c.GetService("web")
	copied := func(service *corev1.Service) {
		service.Annotations, service.Finalizers = maps.Clone(original.Annotations), original.Finalizers
	}

	c.Service("same-port", copied)
	expectNothingOfOurs(c, "same-port")
	c.AwaitEvent(c.ServiceKey("same-port"), string(finding.AssociationRejected))

	c.Service("other-port", copied, harness.OnPort(8080), func(service *corev1.Service) {
		for key := range service.Annotations {
			if strings.Contains(key, v1alpha1.Group) {
				delete(service.Annotations, key)
			}
		}
		service.Finalizers = nil
	})
	c.AwaitPhase(ip, v1alpha1.AddressConflict)
	expectReported(c, finding.AddressConflict, "", c.ServiceKey("other-port"))
	c.Expect(c.GetAddress(ip).Status.AssociatedTo.Name).To(Equal("web"))
	c.Delete(c.ServiceKey("other-port"))
	c.AwaitPhase(ip, v1alpha1.AddressBound)
	keeps.Check()
}

func TestAddressesAreLostWithTheirPoolAndComeBackWithIt(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ lose, restore func(*harness.Case) }{
		"shrunk": {
			func(c *harness.Case) { c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(3, 9))) },
			func(c *harness.Case) { c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(1, 9))) },
		},
		"deleted": {func(c *harness.Case) { c.Delete(c.PoolKey()) }, func(c *harness.Case) { c.Pool([]string{c.Span(1, 9)}) }},
	} {
		t.Run(name, func(t *testing.T) {
			c := together(t)
			c.PoolAndClass(c.Span(1, 9))
			for i, claim := range []string{"held", "web"} {
				c.Claim(claim)
				c.AwaitBound(claim, c.V4(i+1))
			}
			c.Service("web", harness.Naming("web"))
			c.AwaitAttached("web", c.V4(2))

			test.lose(c)
			c.AwaitShown("web")
			for i, claim := range []string{"held", "web"} {
				c.AwaitPhase(c.V4(i+1), v1alpha1.AddressLost)
				expectReported(c, finding.AddressLost, claim, c.ClaimKey(claim))
				c.Expect(c.GetClaim(claim).Status).To(And(HaveField("Phase", v1alpha1.ClaimLost), HaveField("Addresses", HaveLen(1))))
			}
			expectReported(c, finding.AddressLost, "web", c.ServiceKey("web"))

			test.restore(c)
			c.AwaitAttached("web", c.V4(2))
			c.AwaitHeld(c.V4(1))
			c.AwaitBound("held", c.V4(1))
			c.AwaitBound("web", c.V4(2))
			c.Expect(c.Objects(view.KindAddress)).To(HaveLen(2))
		})
	}
}
