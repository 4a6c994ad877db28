package scenarios

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func withParameters(text string) func(*v1alpha1.IPAddressClass) {
	return func(class *v1alpha1.IPAddressClass) {
		if class.Spec.Parameters = nil; text != "" {
			class.Spec.Parameters = &runtime.RawExtension{Raw: []byte(strings.ReplaceAll(text, "POOL", class.Name))}
		}
	}
}

func TestARefusedClassReservesNothingUntilItIsRepaired(t *testing.T) {
	t.Parallel()
	nameThePool := func(c *harness.Case) {
		c.Patch(c.ClassKey(), fmt.Sprintf(`{"spec":{"parameters":{"pool":%q,"addresses":null,"size":null}}}`, c.Name))
	}
	badParameters := func(text string) func(*harness.Case) {
		return func(c *harness.Case) {
			c.Pool([]string{c.Span(1, 2)})
			c.Class(withParameters(text))
		}
	}
	for name, test := range map[string]struct {
		arrange, repair func(*harness.Case)
		says            string
	}{
		"no parameters":    {badParameters(""), nameThePool, "no parameters"},
		"no pool named":    {badParameters(`{}`), nameThePool, "name no pool"},
		"an unknown field": {badParameters(`{"pool":"POOL","size":3}`), nameThePool, `"size"`},
		"the legacy form":  {badParameters(`{"addresses":["203.0.113.0/24"]}`), nameThePool, "kubectl ipclaim migrate class"},
		"a missing pool":   {func(c *harness.Case) { c.Class() }, func(c *harness.Case) { c.Pool([]string{c.Span(1, 2)}) }, "does not exist"},
		"an auto-assigning pool": {
			func(c *harness.Case) {
				c.Pool([]string{c.Span(1, 2)}, func(pool *metallb.Pool) {
					pool.Spec.AutoAssign = nil
					pool.Spec.ServiceAllocation = &metallb.ServiceAllocation{ServiceSelectors: reservedOnly}
				})
				c.Class()
			},
			func(c *harness.Case) { c.Patch(c.PoolKey(), `{"spec":{"autoAssign":false}}`) }, "auto-assigns",
		},
		"a pool that two classes name": {
			func(c *harness.Case) {
				c.PoolAndClass(c.Span(1, 2))
				c.Class(func(class *v1alpha1.IPAddressClass) { class.Name += "-twin" })
				c.AwaitCondition(view.Key{Kind: view.KindClass, Name: c.Name + "-twin"}, v1alpha1.ConditionAccepted, "PoolRefused")
			},
			func(c *harness.Case) { c.Delete(view.Key{Kind: view.KindClass, Name: c.Name + "-twin"}) }, "-twin",
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := together(t)
			test.arrange(c)
			c.Expect(c.AwaitCondition(c.ClassKey(), v1alpha1.ConditionAccepted, "PoolRefused").Message).To(ContainSubstring(test.says))
			c.Claim("web")
			expectReported(c, finding.PoolRefused, "", c.ClassKey())
			expectReported(c, finding.PoolRefused, "web", c.ClaimKey("web"))
			c.Expect(c.Objects(view.KindService)).To(BeEmpty())

			test.repair(c)
			c.AwaitBound("web", c.V4(1))
			accepted := c.AwaitCondition(c.ClassKey(), v1alpha1.ConditionAccepted, "Accepted")
			c.Expect(accepted.ObservedGeneration).To(Equal(c.Get(c.ClassKey()).GetGeneration()))
			c.Expect(c.Events(c.ClaimKey("web"), "PoolRefused")).To(HaveLen(1))
		})
	}
}

var reservedOnly = []metav1.LabelSelector{{MatchLabels: map[string]string{v1alpha1.ReservedLabel: "true"}}}

func TestARefusalLeavesExistingAddressesHeldAndUsable(t *testing.T) {
	c := together(t)
	ips, check := contested(c, v1alpha1.FamilyIPv4)
	c.Patch(c.ClassKey(), `{"spec":{"parameters":null}}`)
	c.AwaitCondition(c.ClassKey(), v1alpha1.ConditionAccepted, "PoolRefused")

	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", ips...)
	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(c.ServiceKey("web"))
	c.Expect(c.AwaitHeld(ips[0]).Annotations).NotTo(HaveKey(metallb.PoolAnnotation), "held by its pin alone")
	c.AwaitBound("web", ips...)
	check()
}

func TestAClaimWithNoClassTakesTheDefaultAndKeepsIt(t *testing.T) {
	c := alone(t)
	noClass := func(claim *v1alpha1.IPAddressClaim) { claim.Spec.ClassName = "" }
	other := view.Key{Kind: view.KindClass, Name: c.Name + "-other"}
	c.PoolAndClass(c.V4(1) + "/32")
	c.Class(func(class *v1alpha1.IPAddressClass) {
		class.Name, class.Spec.Provisioner = other.Name, "example.org/other"
	})

	c.Claim("typo", func(claim *v1alpha1.IPAddressClaim) { claim.Spec.ClassName = "absent" })
	expectReported(c, finding.ClassNotFound, "typo", c.ClaimKey("typo"))
	c.Claim("web", noClass)
	expectReported(c, finding.NoDefaultClass, "web", c.ClaimKey("web"))

	c.Annotate(c.ClassKey(), v1alpha1.DefaultClassAnnotation, "true")
	c.AwaitBound("web", c.V4(1))
	c.Claim("waiting", noClass)
	c.AwaitCondition(c.ClaimKey("waiting"), v1alpha1.ConditionProvisioned, "PoolExhausted")

	without(c, c.Controller, func() {
		c.Annotate(other, v1alpha1.DefaultClassAnnotation, "true")
		c.Claim("torn", noClass)
	})
	expectReported(c, finding.MultipleDefaultClasses, "torn", c.ClaimKey("torn"))
	c.Unannotate(c.ClassKey(), v1alpha1.DefaultClassAnnotation)
	c.Eventually(func() string { return c.GetClaim("torn").Status.ClassName }).Should(Equal(other.Name))
	c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(1, 2)))
	c.AwaitBound("waiting", c.V4(2))
}
