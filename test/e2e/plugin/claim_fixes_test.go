package plugin

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// consumer makes a class, a claim and a Service that names it, for a pool that the case has made.
func consumer(c *harness.Case, edits ...func(*corev1.Service)) string {
	c.Class()
	c.Claim("web")
	c.Service("web", append(edits, harness.Naming("web"))...)
	return "svc/web"
}

func consumerOf(c *harness.Case, edit func(*metallb.Pool), edits ...func(*corev1.Service)) string {
	c.Pool([]string{c.Span(1, 2), c.V6(0) + "/64"}, edit)
	return consumer(c, edits...)
}

func TestFixesAlongTheChainOfAClaim(t *testing.T) {
	usual := func(*metallb.Pool) {}
	runFixes(t, []fixCase{
		{"pool auto-assigns", finding.PoolRefused, func(c *harness.Case) string { return consumerOf(c, autoAssigning) }},
		{"unknown parameter", finding.PoolRefused, func(c *harness.Case) string {
			c.PoolAndClass(c.Span(1, 2))
			c.Patch(c.ClassKey(), `{"spec":{"parameters":{"it's":"odd"}}}`)
			return "class/" + c.Name
		}},
		{"no default class", finding.NoDefaultClass, func(c *harness.Case) string {
			c.PoolAndClass(c.Span(1, 2))
			c.Claim("web", func(claim *v1alpha1.IPAddressClaim) { claim.Spec.ClassName = "" })
			return "claim/web"
		}},
		{"namespace not admitted", finding.NotAdmittedByPool, func(c *harness.Case) string {
			return consumerOf(c, scoped(metallb.ServiceAllocation{Namespaces: []string{sandbox.PlaceholderNamespace}}))
		}},
		{"placeholder's namespace not admitted", finding.HoldNotAdmitted, func(c *harness.Case) string {
			return consumerOf(c, scoped(metallb.ServiceAllocation{Namespaces: []string{c.Name}}))
		}},
		{"placeholder's labels not admitted", finding.HoldNotAdmitted, func(c *harness.Case) string {
			return consumerOf(c, scoped(metallb.ServiceAllocation{ServiceSelectors: []metav1.LabelSelector{{MatchLabels: map[string]string{"tier": "edge"}}}}))
		}},
		{"consumer's labels not admitted", finding.NotAdmittedByPool, func(c *harness.Case) string {
			return consumerOf(c, scoped(metallb.ServiceAllocation{ServiceSelectors: []metav1.LabelSelector{{MatchLabels: map[string]string{v1alpha1.PlaceholderLabel: "true"}}}}))
		}},
		{"not a LoadBalancer", finding.NotLoadBalancer, func(c *harness.Case) string {
			return consumerOf(c, usual, func(service *corev1.Service) { service.Spec.Type = corev1.ServiceTypeNodePort })
		}},
		{"claim lacks a family", finding.FamilyMismatch, func(c *harness.Case) string { return consumerOf(c, usual, harness.DualStack) }},
		{"own pin", finding.PinConflict, func(c *harness.Case) string { return consumerOf(c, usual, pinned(c.V4(77)), loadBalancerIP(c.V4(78))) }},
		{"own pool", finding.PinConflict, func(c *harness.Case) string { return consumerOf(c, usual, fromPool("other")) }},
		{"misspelt claim", finding.ClaimNotFound, func(c *harness.Case) string {
			attach(c)
			c.Annotate(c.ServiceKey("web"), v1alpha1.ClaimAnnotation, "wbe")
			return "svc/web"
		}},
		{"misspelt claim key", finding.AnnotationMisplaced, func(c *harness.Case) string {
			c.PoolAndClass(c.Span(1, 2))
			c.Claim("web")
			c.Service("web", harness.Annotated(v1alpha1.Group+"/ipaddress-claim", "web"))
			return "svc/web"
		}},
		{"replaced without the annotation", finding.AnnotationLost, func(c *harness.Case) string {
			attach(c)
			c.Patch(c.ServiceKey("web"), `{"metadata":{"annotations":null}}`)
			return "svc/web"
		}},
		{"detached with its own pin", finding.Conflict, func(c *harness.Case) string {
			c.PoolAndClass(c.Span(1, 2))
			c.Claim("web")
			c.AwaitBound("web", c.V4(1))
			c.Service("web", harness.Naming("web"), loadBalancerIP(c.V4(1)))
			c.AwaitAttached("web", c.V4(1))
			c.Unannotate(c.ServiceKey("web"), v1alpha1.ClaimAnnotation)
			return "claim/web"
		}},
		{"auto-claim name taken", finding.AutoClaimNameTaken, func(c *harness.Case) string {
			c.PoolAndClass(c.Span(1, 2))
			c.Claim("web")
			c.Service("web", harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
			return "svc/web"
		}},
		{"released address", finding.AddressUnavailable, func(c *harness.Case) string {
			c.PoolAndClass(c.Span(1, 2))
			c.Claim("old")
			c.AwaitBound("old", c.V4(1))
			c.Delete(c.ClaimKey("old"))
			c.AwaitPhase(c.V4(1), v1alpha1.AddressReleased)
			c.Claim("web", func(claim *v1alpha1.IPAddressClaim) { claim.Spec.AddressName = harness.AddressKey(c.V4(1)).Name })
			return "claim/web"
		}},
		{"pre-binding of another family", finding.PreBindingRefused, func(c *harness.Case) string {
			consumerOf(c, usual)
			c.Address(c.V6(5), func(address *v1alpha1.IPAddress) {
				address.Spec.ClaimRef = &v1alpha1.ClaimReference{Namespace: c.Name, Name: "web"}
			})
			return "claim/web"
		}},
		{"address recorded twice", finding.InvalidAddress, func(c *harness.Case) string {
			ip := attach(c)
			c.Address(ip, func(address *v1alpha1.IPAddress) { address.Name = c.Name + "-twin" })
			return ip
		}},
		{"unmanaged address", finding.AddressUnavailable, func(c *harness.Case) string {
			c.PoolAndClass(c.Span(1, 2))
			c.Claim("web")
			c.AwaitBound("web", c.V4(1))
			c.Annotate(harness.AddressKey(c.V4(1)), v1alpha1.UnmanagedAnnotation, "true")
			c.Service("web", harness.Naming("web"))
			return "svc/web"
		}},
	})
}
