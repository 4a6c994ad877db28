package scenarios

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestARunningServiceIsDetached(t *testing.T) {
	t.Parallel()
	for name, detach := range map[string]func(*harness.Case){
		"by removing the annotation": func(c *harness.Case) { c.Unannotate(c.ServiceKey("web"), v1alpha1.ClaimAnnotation) },
		"by emptying it":             func(c *harness.Case) { c.Annotate(c.ServiceKey("web"), v1alpha1.ClaimAnnotation, "") },
	} {
		t.Run(name, func(t *testing.T) {
			c := together(t)
			ips, check := contested(c, v1alpha1.FamilyIPv4)
			c.EverydayPool(c.V4(100) + "/32")
			c.Service("web")
			c.AwaitShown("web", c.V4(100))
			c.Annotate(c.ServiceKey("web"), v1alpha1.ClaimAnnotation, "web")
			c.AwaitAttached("web", ips...)

			detach(c)
			c.AwaitShown("web", c.V4(100))
			c.AwaitHeld(ips[0])
			expectNothingOfOurs(c, "web")
			c.Expect(c.GetService("web").Annotations).NotTo(HaveKey(metallb.PinAnnotation))
			c.AwaitEvent(c.ServiceKey("web"), "Disassociated")
			c.AwaitEvent(harness.AddressKey(ips[0]), "AssociationCleared")
			c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionAssociated, "NoConsumer")
			check()
		})
	}
}

func TestAClaimMovesToTheOldestWaitingServiceWhenItsHolderLetsGo(t *testing.T) {
	c := together(t)
	ips, check := contested(c, v1alpha1.FamilyIPv4)
	c.Service("blue", harness.Naming("web"))
	c.AwaitAttached("blue", ips...)
	green := c.Service("green", harness.Naming("web"), harness.Local)
	expectReported(c, finding.AssociationRejected, "web", c.ServiceKey("green"))
	c.Eventually(func() int64 { return time.Now().Unix() }).Should(BeNumerically(">", green.CreationTimestamp.Unix()))
	c.Service("amber", harness.Naming("web"))
	c.AwaitEvent(c.ServiceKey("amber"), string(finding.AssociationRejected))
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionAssociated, "Associated")

	c.Unannotate(c.ServiceKey("blue"), v1alpha1.ClaimAnnotation)
	c.AwaitAttached("green", ips...)
	c.AwaitShown("blue")
	c.Delete(c.ServiceKey("green"))
	c.AwaitAttached("amber", ips...)
	check()
}

// twoAttached gives Services "one" and "two" the claims of the same names, on a full pool.
func twoAttached(c *harness.Case) (check func()) {
	c.T.Helper()
	c.PoolAndClass(c.Span(1, 2))
	for i, name := range []string{"one", "two"} {
		c.Claim(name)
		c.AwaitBound(name, c.V4(i+1))
		c.Service(name, harness.Naming(name))
		c.AwaitAttached(name, c.V4(i+1))
	}
	c.Rivals(c.V4(1))
	first, second := c.WatchReserved(c.V4(1)), c.WatchReserved(c.V4(2))
	return func() {
		c.T.Helper()
		first.Check()
		second.Check()
	}
}

func TestAServiceKeepsItsAddressUntilTheClaimThatItNowNamesIsFree(t *testing.T) {
	c := together(t)
	check := twoAttached(c)
	keeps := c.WatchKeeps("one", c.V4(1))
	c.Annotate(c.ServiceKey("one"), v1alpha1.ClaimAnnotation, "twp")
	expectReported(c, finding.ClaimNotFound, "", c.ServiceKey("one"))
	c.Claim("twp")
	c.AwaitEvent(c.ServiceKey("one"), string(finding.ClaimNotBound))
	c.Annotate(c.ServiceKey("one"), v1alpha1.ClaimAnnotation, "two")
	expectReported(c, finding.AssociationRejected, "two", c.ServiceKey("one"))
	keeps.Check()

	c.Delete(c.ServiceKey("two"))
	c.AwaitAttached("one", c.V4(2))
	c.AwaitHeld(c.V4(1))
	check()
}

func TestTwoServicesSwapClaims(t *testing.T) {
	c := together(t)
	check := twoAttached(c)
	c.Annotate(c.ServiceKey("one"), v1alpha1.ClaimAnnotation, "two")
	c.Annotate(c.ServiceKey("two"), v1alpha1.ClaimAnnotation, "one")
	c.AwaitAttached("one", c.V4(2))
	c.AwaitAttached("two", c.V4(1))
	check()
}

func TestADualClaimFollowsTheFamiliesOfItsService(t *testing.T) {
	c := together(t)
	c.PoolAndClass(c.V4(1)+"/32", c.V6(1)+"/128")
	c.Claim("web", harness.OfFamily(v1alpha1.FamilyDual))
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(1))
	c.AwaitHeld(c.V6(1))
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionAssociated, "Associated")

	c.Patch(c.ServiceKey("web"), `{"spec":{"ipFamilyPolicy":"RequireDualStack"}}`)
	c.AwaitAttached("web", c.V4(1), c.V6(1))
	c.Expect(c.GetService("web").Annotations).To(HaveKeyWithValue(metallb.PinAnnotation, c.V4(1)+","+c.V6(1)))

	c.Patch(c.ServiceKey("web"), `{"spec":{"ipFamilyPolicy":"SingleStack"}}`)
	c.AwaitAttached("web", c.V4(1))
	c.AwaitHeld(c.V6(1))
}

func TestAConsumersOwnPinIsUsedAndNeverRemoved(t *testing.T) {
	t.Parallel()
	for name, pin := range map[string]func(*corev1.Service, string){
		"as an annotation":  func(service *corev1.Service, ip string) { harness.Annotated(metallb.PinAnnotation, ip)(service) },
		"as loadBalancerIP": func(service *corev1.Service, ip string) { service.Spec.LoadBalancerIP = ip },
	} {
		t.Run(name, func(t *testing.T) {
			c := together(t)
			ips, check := contested(c, v1alpha1.FamilyIPv4)
			consumer := edits{harness.Naming("web"), func(service *corev1.Service) { pin(service, ips[0]) }}
			c.Service("deleted", consumer...)
			c.AwaitAttached("deleted", ips...)
			c.Expect(c.GetService("deleted").Annotations).NotTo(HaveKey(v1alpha1.PinnedAnnotation))
			c.Delete(c.ServiceKey("deleted"))
			c.AwaitGone(c.ServiceKey("deleted"))
			c.AwaitHeld(ips[0])

			c.Service("web", consumer...)
			c.AwaitAttached("web", ips...)
			keeps := c.WatchKeeps("web", ips[0])
			c.Unannotate(c.ServiceKey("web"), v1alpha1.ClaimAnnotation)
			c.AwaitPhase(ips[0], v1alpha1.AddressConflict)
			f := expectReported(c, finding.Conflict, "web", c.ClaimKey("web"))
			keeps.Check()
			applyFix(c, f)
			c.AwaitHeld(ips[0])
			c.AwaitPhase(ips[0], v1alpha1.AddressBound)
			expectNothingOfOurs(c, "web")
			check()
		})
	}
}

func TestAnAddressIsHeldAgainWhenItsConsumerGivesItUpByItself(t *testing.T) {
	c := together(t)
	ip := attached(c)
	c.Patch(c.ServiceKey("web"), `{"spec":{"type":"ClusterIP"}}`)
	c.AwaitHeld(ip)
	expectNothingOfOurs(c, "web")
	applyFix(c, expectReported(c, finding.NotLoadBalancer, "web", c.ServiceKey("web")))
	c.AwaitAttached("web", ip)

	c.EverydayPool(c.V4(100) + "/32")
	c.Annotate(c.ServiceKey("web"), metallb.PinAnnotation, c.V4(100))
	c.AwaitHeld(ip)
	expectNothingOfOurs(c, "web")
	expectReported(c, finding.PinConflict, "web", c.ServiceKey("web"))
	c.AwaitShown("web", c.V4(100))
}
