package plugin

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// Each case starts with Service web on the first address, and claim spare on the second and last. It
// breaks something, and then does what the fix says. Service web must keep its address throughout.
func TestFixesInProse(t *testing.T) {
	type act func(*harness.Case)
	grow := func(c *harness.Case) { c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(1, 4))) }
	late := func(edits ...func(*corev1.Service)) act { return func(c *harness.Case) { c.Service("late", edits...) } }
	lateClaim := func(edit func(*v1alpha1.IPAddressClaim)) act {
		return func(c *harness.Case) {
			grow(c)
			c.Claim("late", edit)
		}
	}
	editClaim := func(spec string) act {
		return func(c *harness.Case) {
			c.Patch(c.ClaimKey("late"), `{"spec":`+strings.ReplaceAll(spec, "CLASS", c.Name)+`}`)
		}
	}
	recreate := func(c *harness.Case) {
		c.Delete(c.ServiceKey("late"))
		c.Service("late", harness.Naming("spare"))
	}
	nameSpare := func(c *harness.Case) { c.Annotate(c.ServiceKey("late"), v1alpha1.ClaimAnnotation, "spare") }
	second := func(c *harness.Case) view.Key { return harness.AddressKey(c.V4(2)) }
	retain := func(c *harness.Case) {
		c.Delete(c.ClaimKey("spare"))
		c.AwaitGone(c.ClaimKey("spare"))
	}
	for _, test := range []struct {
		reason       finding.Reason
		target, says string
		cause, fix   act
	}{
		{finding.PoolExhausted, "claim/late", "Add a range", func(c *harness.Case) { c.Claim("late") }, grow},
		{finding.PoolExhausted, "claim/late", "release --released", func(c *harness.Case) { retain(c); c.Claim("late") },
			func(c *harness.Case) { runEnding(c, awaitFinding(c, finding.PoolExhausted, "claim/late")) }},
		{finding.PinOutsidePools, "svc/late", "to a pool", func(c *harness.Case) { c.EverydayPool(c.Span(20, 21)); c.Service("late", loadBalancerIP(c.V4(99))) },
			func(c *harness.Case) { runEnding(c, awaitFinding(c, finding.PinOutsidePools, "svc/late")) }},
		{finding.FamilyMismatch, "svc/late", "Add an IPv6 range", func(c *harness.Case) {
			c.Service("late", harness.DualStack, fromPool(c.EverydayPool(c.Span(20, 21)).Name))
		},
			func(c *harness.Case) {
				c.Patch(view.Key{Kind: view.KindPool, Namespace: c.PoolKey().Namespace, Name: c.Name + "-everyday"}, fmt.Sprintf(`{"spec":{"addresses":[%q,"%s/128"]}}`, c.Span(20, 21), c.V6(1)))
			}},
		{finding.ClassNotFound, "claim/late", "name another", lateClaim(func(claim *v1alpha1.IPAddressClaim) { claim.Spec.ClassName = "none" }), editClaim(`{"className":"CLASS"}`)},
		{finding.FamilyUnavailable, "claim/late", "Change the claim's spec.family", lateClaim(harness.OfFamily(v1alpha1.FamilyIPv6)), editClaim(`{"family":"IPv4"}`)},
		{finding.AddressUnavailable, "claim/late", "remove it", lateClaim(func(claim *v1alpha1.IPAddressClaim) { claim.Spec.AddressName = "none" }), editClaim(`{"addressName":null}`)},
		{finding.PoolRefused, "claim/late", "delete all but one", func(c *harness.Case) {
			c.Class(func(class *v1alpha1.IPAddressClass) { class.Name += "-twin" })
			c.AwaitCondition(c.ClassKey(), v1alpha1.ConditionAccepted, string(finding.PoolRefused))
			lateClaim(func(*v1alpha1.IPAddressClaim) {})(c)
		}, func(c *harness.Case) { c.Delete(view.Key{Kind: view.KindClass, Name: c.Name + "-twin"}) }},
		{finding.ClassSettingInvalid, "class", "or remove it", func(c *harness.Case) { c.Annotate(c.ClassKey(), v1alpha1.MaxPerNamespaceAnnotation, "many") },
			func(c *harness.Case) { c.Unannotate(c.ClassKey(), v1alpha1.MaxPerNamespaceAnnotation) }},
		{finding.RetainedForEarlierClaim, "claim/spare", "rebind", func(c *harness.Case) { retain(c); c.Claim("spare") }, func(c *harness.Case) {
			runEnding(c, awaitFinding(c, finding.RetainedForEarlierClaim, "claim/spare"))
			c.AwaitBound("spare", c.V4(2))
		}},
		{finding.AddressLost, "claim/spare", "Put the address back", func(c *harness.Case) { c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(1, 1))) }, grow},
		{finding.AddressLost, "claim/spare", "point it back", func(c *harness.Case) { c.Patch(second(c), `{"spec":{"claimRef":{"name":"other","uid":null}}}`) },
			func(c *harness.Case) { c.Patch(second(c), `{"spec":{"claimRef":{"name":"spare"}}}`) }},
		{finding.DeletionBlocked, "address", "recorded anew", func(c *harness.Case) { c.Delete(harness.AddressKey(c.V4(1))) },
			func(c *harness.Case) { runEnding(c, awaitFinding(c, finding.DeletionBlocked, c.V4(1))) }},
		{finding.ClaimNotFound, "svc/late", "Create that claim", late(harness.Naming("late")), lateClaim(func(*v1alpha1.IPAddressClaim) {})},
		{finding.LoadBalancerClassMismatch, "svc/late", "Recreate the Service without",
			late(harness.Naming("spare"), func(service *corev1.Service) { service.Spec.LoadBalancerClass = new("example.com/other") }), recreate},
		{finding.FamilyMismatch, "svc/late", "Give the Service the families of its claim", late(harness.Naming("spare"), harness.DualStack), func(c *harness.Case) {
			c.Patch(c.ServiceKey("late"), `{"spec":{"ipFamilyPolicy":"SingleStack"}}`)
		}},
		{finding.AddressTaken, "svc/late", "Remove the pin", func(c *harness.Case) { grow(c); c.Service("late", pinned(c.V4(1))) }, func(c *harness.Case) {
			c.Unannotate(c.ServiceKey("late"), metallb.PinAnnotation)
			nameSpare(c)
		}},
		{finding.PoolNotClosed, "class", "Give each a claim", func(c *harness.Case) { c.Service("late", fromPool(c.Name)) }, nameSpare},
		{finding.PoolNotClosed, "class", "keeps it with", func(c *harness.Case) { grow(c); c.Service("late", fromPool(c.Name)); c.AwaitShown("late", c.V4(3)) }, func(c *harness.Case) {
			runEnding(c, awaitFinding(c, finding.PoolNotClosed, "class"))
			c.AwaitAttached("late", c.V4(3))
		}},
	} {
		t.Run(fmt.Sprint(test.reason, " ", test.says), func(t *testing.T) {
			c := stack.Case(t)
			c.PoolAndClass(c.Span(1, 2))
			for i, name := range []string{"web", "spare"} {
				c.Claim(name)
				c.AwaitBound(name, c.V4(i+1))
			}
			c.Service("web", harness.Naming("web"))
			c.AwaitAttached("web", c.V4(1))
			keeps := c.WatchKeeps("web", c.V4(1))

			test.cause(c)
			c.Eventually(func() []finding.Finding { return whyRefused(c, "", test.target).Findings }).
				Should(ContainElement(And(HaveField("Reason", test.reason), HaveField("Fix", ContainSubstring(test.says)))))
			test.fix(c)
			c.Eventually(func() diagnose.Report { return whyRefused(c, "", test.target) }).
				Should(And(HaveField("Verdict", diagnose.OK), HaveField("Findings", Not(ContainElement(HaveField("Reason", test.reason))))))
			keeps.Check()
		})
	}
}
