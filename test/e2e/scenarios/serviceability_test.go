package scenarios

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func TestARefusedConsumerKeepsWhatItHasAndIsServedOnceRepaired(t *testing.T) {
	t.Parallel()
	everydayPin := func(key string) func(*harness.Case) edits {
		return func(c *harness.Case) edits { return edits{harness.Annotated(key, c.V4(100))} }
	}
	everydayPool := func(key string) func(*harness.Case) edits {
		return func(c *harness.Case) edits { return edits{harness.Annotated(key, c.Name+"-everyday")} }
	}
	for name, test := range map[string]struct {
		edits  func(*harness.Case) edits
		reason finding.Reason
	}{
		"its own pin":         {everydayPin(metallb.PinAnnotation), finding.PinConflict},
		"its own legacy pin":  {everydayPin(metallb.Legacy(metallb.PinAnnotation)), finding.PinConflict},
		"its own pool":        {everydayPool(metallb.PoolAnnotation), finding.PinConflict},
		"its own legacy pool": {everydayPool(metallb.Legacy(metallb.PoolAnnotation)), finding.PinConflict},
		"loadBalancerIP": {func(c *harness.Case) edits {
			return edits{func(service *corev1.Service) { service.Spec.LoadBalancerIP = c.V4(100) }}
		}, finding.PinConflict},
	} {
		t.Run(name, func(t *testing.T) {
			c := together(t)
			ip := held(c)
			c.EverydayPool(c.V4(100) + "/32")
			c.Service("web", test.edits(c)...)
			c.AwaitShown("web", c.V4(100))
			keeps := c.WatchKeeps("web", c.V4(100))
			c.Annotate(c.ServiceKey("web"), v1alpha1.ClaimAnnotation, "web")
			f := expectRefused(c, test.reason, ip)
			keeps.Check()
			applyFix(c, f)
			c.AwaitAttached("web", ip)
		})
	}
}

// expectRefused checks that Service "web" is refused claim "web", with nothing written.
func expectRefused(c *harness.Case, reason finding.Reason, ip string) finding.Finding {
	c.T.Helper()
	f := expectReported(c, reason, "web", c.ServiceKey("web"))
	c.Expect(c.GetService("web").ManagedFields).NotTo(ContainElement(HaveField("Manager", v1alpha1.FieldManager)))
	c.Expect(c.GetAddress(ip).Status.AssociatedTo).To(BeNil())
	c.Expect(c.Placeholders(ip)).To(HaveLen(1))
	return f
}

func TestAServiceOfTheWrongKindIsRefused(t *testing.T) {
	c := together(t)
	ip := held(c)
	c.Service("web", harness.Naming("web"), func(service *corev1.Service) { service.Spec.LoadBalancerClass = new("example.org/other") })
	c.Expect(expectRefused(c, finding.LoadBalancerClassMismatch, ip).Message).To(ContainSubstring("example.org/other"))
	c.Delete(c.ServiceKey("web"))

	c.Service("web", harness.Naming("web"), harness.DualStack)
	expectRefused(c, finding.FamilyMismatch, ip)
	c.Delete(c.ServiceKey("web"))

	c.Service("web", harness.Naming("web"), func(service *corev1.Service) { service.Spec.Type = corev1.ServiceTypeClusterIP })
	applyFix(c, expectRefused(c, finding.NotLoadBalancer, ip))
	c.AwaitAttached("web", ip)
}

func scope(c *harness.Case, allocation string) {
	c.T.Helper()
	c.Patch(c.PoolKey(), `{"spec":{"serviceAllocation":null}}`)
	c.Patch(c.PoolKey(), `{"spec":{"serviceAllocation":`+allocation+`}}`)
}

func TestThePoolMustAdmitTheConsumer(t *testing.T) {
	c := together(t)
	ip := held(c)
	watch := c.WatchReserved(ip)
	scope(c, fmt.Sprintf(`{"namespaces":[%q],"namespaceSelectors":[{"matchLabels":{"public":%q}}]}`, sandbox.PlaceholderNamespace, c.Name))
	c.Claim("late")
	expectReported(c, finding.NotAdmittedByPool, "late", c.ClaimKey("late"))
	c.Service("web", harness.Naming("web"))
	expectRefused(c, finding.NotAdmittedByPool, ip)

	c.Kubectl("", "label", "namespace", c.Name, "public="+c.Name)
	c.AwaitAttached("web", ip)
	c.AwaitCondition(c.ClaimKey("late"), v1alpha1.ConditionProvisioned, "PoolExhausted")
	watch.Check()

	// A consumer that leaves the pool's scope loses the address, which is held again.
	c.Kubectl("", "label", "namespace", c.Name, "public-")
	c.AwaitHeld(ip)
	expectNothingOfOurs(c, "web")
	applyFix(c, expectReported(c, finding.NotAdmittedByPool, "web", c.ServiceKey("web")))
	c.AwaitAttached("web", ip)
}

func TestAConsumerIsJudgedWithTheLabelThatItWillGet(t *testing.T) {
	c := together(t)
	ip := held(c)
	scope(c, fmt.Sprintf(`{"serviceSelectors":[{"matchLabels":{%q:"true"}},{"matchLabels":{%q:"true","tier":"edge"}}]}`, v1alpha1.PlaceholderLabel, v1alpha1.ReservedLabel))
	c.Claim("barrier")
	c.AwaitCondition(c.ClaimKey("barrier"), v1alpha1.ConditionProvisioned, "PoolExhausted")
	c.Service("web", harness.Naming("web"))
	expectRefused(c, finding.NotAdmittedByPool, ip)
	c.Patch(c.ServiceKey("web"), `{"metadata":{"labels":{"tier":"edge"}}}`)
	c.AwaitAttached("web", ip)
}

func TestThePoolMustAdmitThePlaceholder(t *testing.T) {
	c := together(t)
	c.Pool([]string{c.Span(1, 2)}, func(pool *metallb.Pool) {
		pool.Spec.ServiceAllocation = &metallb.ServiceAllocation{Namespaces: []string{c.Name}}
	})
	c.Class()
	c.Claim("web")
	applyFix(c, expectReported(c, finding.HoldNotAdmitted, "web", c.ClaimKey("web")))
	c.AwaitBound("web", c.V4(1))

	scope(c, `{"serviceSelectors":[{"matchLabels":{"app":"web"}}]}`)
	c.AwaitCondition(harness.AddressKey(c.V4(1)), v1alpha1.ConditionHeld, "HoldNotAdmitted")
	c.Service("web", harness.Naming("web"), func(service *corev1.Service) { service.Labels = map[string]string{"app": "web"} })
	applyFix(c, expectRefused(c, finding.HoldNotAdmitted, c.V4(1)))
	c.AwaitAttached("web", c.V4(1))
}
