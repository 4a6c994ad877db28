package plugin

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// fixCase breaks something so that the target has a finding whose fix is a command.
type fixCase struct {
	name   string
	reason finding.Reason
	setUp  func(c *harness.Case) (target string)
}

// paste runs a finding's fix through a shell, and waits until the target is ok without that finding.
func paste(c *harness.Case, reason finding.Reason, args ...string) {
	c.T.Helper()
	f := awaitFinding(c, reason, args...)
	c.Expect(finding.Pasteable(f.Fix)).To(BeTrue(), f.Text())
	runCommand(c, f.Fix)
	c.Eventually(func() diagnose.Report { return whyRefused(c, "", args...) }).Should(And(
		HaveField("Verdict", diagnose.OK), HaveField("Findings", Not(ContainElement(HaveField("Reason", reason))))), f.Text())
}

func runFixes(t *testing.T, cases []fixCase) {
	for _, test := range cases {
		t.Run(test.name, func(t *testing.T) {
			c := stack.Case(t)
			paste(c, test.reason, test.setUp(c))
		})
	}
}

// web makes a pool with both families that auto-assigns, and in it a Service with these edits.
func web(c *harness.Case, edits ...func(*corev1.Service)) string {
	c.Pool([]string{c.Span(0, 9), c.V6(0) + "/64"}, autoAssigning, func(pool *metallb.Pool) { pool.Spec.AvoidBuggyIPs = true })
	c.Service("web", edits...)
	return "svc/web"
}

// limited makes one pool with this edit, and a Service with those.
func limited(c *harness.Case, edit func(*metallb.Pool), edits ...func(*corev1.Service)) string {
	c.Pool([]string{c.Span(1, 9)}, edit)
	c.Service("web", edits...)
	return "svc/web"
}

func loadBalancerIP(ip string) func(*corev1.Service) {
	return func(service *corev1.Service) { service.Spec.LoadBalancerIP = ip }
}

func TestFixesForPlainServices(t *testing.T) {
	edge := metallb.ServiceAllocation{ServiceSelectors: []metav1.LabelSelector{{
		MatchLabels: map[string]string{"tier": "edge"}, MatchExpressions: []metav1.LabelSelectorRequirement{{Key: "zone", Operator: "In", Values: []string{"a", "b"}}},
	}}}
	elsewhere := metallb.ServiceAllocation{Namespaces: []string{"default"}}
	runFixes(t, []fixCase{
		{"not a LoadBalancer", finding.NotLoadBalancer, func(c *harness.Case) string {
			return web(c, func(service *corev1.Service) { service.Spec.Type = corev1.ServiceTypeClusterIP })
		}},
		{"two pins", finding.PinConflict, func(c *harness.Case) string { return web(c, pinned(c.V4(1)), loadBalancerIP(c.V4(1))) }},
		{"pin with a prefix length", finding.PinInvalid, func(c *harness.Case) string { return web(c, pinned(c.V4(1)+"/32")) }},
		{"pin that is shell code", finding.PinInvalid, func(c *harness.Case) string { return web(c, pinned("'; exit 1 #$(false)")) }},
		{"legacy pin that is skipped", finding.PinOutsidePools, func(c *harness.Case) string {
			return web(c, harness.Annotated(metallb.Legacy(metallb.PinAnnotation), c.V4(0)))
		}},
		{"one family on a dual-stack Service", finding.FamilyMismatch, func(c *harness.Case) string { return web(c, harness.DualStack, loadBalancerIP(c.V4(1))) }},
		{"two families on a single-stack Service", finding.FamilyMismatch, func(c *harness.Case) string { return web(c, pinned(c.V4(1)+","+c.V6(1))) }},
		{"misspelt pool", finding.PoolNotFound, func(c *harness.Case) string { return web(c, fromPool(c.Name+"x")) }},
		{"pin in another pool", finding.PinConflict, func(c *harness.Case) string {
			return web(c, pinned(c.V4(1)), fromPool(c.EverydayPool(c.Span(20, 21)).Name))
		}},
		{"pin in two pools", finding.PinConflict, func(c *harness.Case) string {
			c.EverydayPool(c.Span(20, 21))
			return web(c, harness.DualStack, pinned(c.V4(20)+","+c.V6(1)))
		}},
		{"address taken", finding.AddressTaken, func(c *harness.Case) string {
			web(c)
			c.AwaitShown("web", c.V4(1))
			c.Service("late", loadBalancerIP(c.V4(1)))
			c.T.Cleanup(func() { c.AwaitShown("web", c.V4(2)) })
			return "svc/late"
		}},
		{"address reserved in this namespace", finding.AddressTaken, func(c *harness.Case) string {
			c.PoolAndClass(c.Span(1, 1))
			c.Claim("web")
			c.AwaitBound("web", c.V4(1))
			c.Service("web", pinned(c.V4(1)))
			return "svc/web"
		}},
		{"namespace not admitted", finding.NotAdmittedByPool, func(c *harness.Case) string { return limited(c, scoped(elsewhere), fromPool(c.Name)) }},
		{"namespace not selected", finding.NotAdmittedByPool, func(c *harness.Case) string {
			selector := metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: "default"}}
			return limited(c, scoped(metallb.ServiceAllocation{NamespaceSelectors: []metav1.LabelSelector{selector}}), pinned(c.V4(1)))
		}},
		{"labels not admitted", finding.NotAdmittedByPool, func(c *harness.Case) string { return limited(c, scoped(edge), fromPool(c.Name)) }},
		{"only a pool by request", finding.NoPoolAvailable, func(c *harness.Case) string { return limited(c, func(*metallb.Pool) {}) }},
		{"only a pool out of scope", finding.NoPoolAvailable, func(c *harness.Case) string {
			return limited(c, func(pool *metallb.Pool) { pool.Spec.AutoAssign, pool.Spec.ServiceAllocation = nil, &elsewhere })
		}},
		{"misspelt key", finding.AnnotationMisplaced, func(c *harness.Case) string {
			return limited(c, func(*metallb.Pool) {}, harness.Annotated("metallb.io/loadbalancerIP", c.V4(2)))
		}},
		{"key under labels", finding.AnnotationMisplaced, func(c *harness.Case) string {
			return limited(c, func(*metallb.Pool) {}, func(service *corev1.Service) { service.Labels = map[string]string{metallb.PoolAnnotation: c.Name} })
		}},
		{"legacy key behind an empty one", finding.AnnotationMisplaced, func(c *harness.Case) string {
			return limited(c, func(*metallb.Pool) {}, fromPool(""), harness.Annotated(metallb.Legacy(metallb.PoolAnnotation), c.Name))
		}},
		{"legacy key behind another value", finding.AnnotationMisplaced, func(c *harness.Case) string {
			return web(c, pinned(c.V4(1)), harness.Annotated(metallb.Legacy(metallb.PinAnnotation), c.V4(2)))
		}},
		{"externalIPs", finding.AnnotationMisplaced, func(c *harness.Case) string {
			return limited(c, func(*metallb.Pool) {}, func(service *corev1.Service) { service.Spec.ExternalIPs = []string{c.V4(3)} })
		}},
		{"no advertisement", finding.NotAdvertised, func(c *harness.Case) string { return web(c) }},
		{"advertisement of other pools", finding.NotAdvertised, func(c *harness.Case) string {
			advertise(c, "other")
			return web(c)
		}},
		{"excluded node", finding.NoEligibleNode, func(c *harness.Case) string {
			advertise(c, c.Name)
			c.Kubectl(fmt.Sprintf("apiVersion: v1\nkind: Node\nmetadata: {name: %s, labels: {%s: ''}}", c.Name, corev1.LabelNodeExcludeBalancers), "create", "-f", "-")
			c.T.Cleanup(func() { c.Kubectl("", "delete", "node", c.Name) })
			return web(c)
		}},
	})
}

func advertise(c *harness.Case, pool string) {
	c.Create(&metallb.Advertisement{
		TypeMeta:   metav1.TypeMeta{APIVersion: metallb.GroupVersion.String(), Kind: "L2Advertisement"},
		ObjectMeta: metav1.ObjectMeta{Namespace: c.PoolKey().Namespace, Name: c.Name},
		Spec:       metallb.AdvertisementSpec{IPAddressPools: []string{pool}},
	})
}
