package scenarios

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestAnotherLoadBalancerOnOurPlaceholdersIsNamed(t *testing.T) {
	c := alone(t)
	c.PoolAndClass(c.Span(1, 4))
	without(c, c.MetalLB, func() {
		c.Claim("web")
		c.Eventually(c.Placeholders).WithArguments(c.V4(1)).Should(HaveLen(1))
		// As k3s's ServiceLB does.
		c.Patch(view.KeyOf(&c.Placeholders(c.V4(1))[0]), `{"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.11"}]}}}`, "status")
		c.Expect(expectReported(c, finding.OtherLoadBalancer, "web", c.ClaimKey("web")).Fix).To(ContainSubstring("--disable servicelb"))
	})
	c.AwaitBound("web", c.V4(1))
}

func TestWithoutTheWaitPolicyAStrayAddressIsNamed(t *testing.T) {
	c := together(t)
	c.PoolAndClass(c.Span(1, 4))
	c.EverydayPool(c.V4(9) + "/32")
	c.Service("web", harness.Naming("web"))
	c.AwaitShown("web", c.V4(9))
	c.Expect(c.Plugin("why-refused", "svc/web").Stdout).To(And(ContainSubstring("StrayAddress"), ContainSubstring(c.V4(9)), ContainSubstring("turn on MutatingAdmissionPolicy")))
	c.Claim("web")
	c.AwaitAttached("web", c.V4(1))
	c.Expect(c.Plugin("why-refused", "svc/web").Stdout).NotTo(ContainSubstring("StrayAddress"))
}

// NGINX Gateway Fabric replaces all labels, and Contour all annotations.
func TestWithoutTheKeepPolicyAGeneratedServiceStillKeepsItsAddress(t *testing.T) {
	c := together(t)
	ips, check := contested(c, v1alpha1.FamilyIPv4)
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", ips...)
	keeps := c.WatchKeeps("web", ips[0])
	for _, patch := range []string{
		`[{"op":"replace","path":"/metadata/labels","value":{"` + gateway.NameLabel + `":"web"}}]`,
		`[{"op":"replace","path":"/metadata/annotations","value":{"` + v1alpha1.ClaimAnnotation + `":"web"}}]`,
	} {
		c.Kubectl("", "patch", "service", "web", "--type=json", "-p", patch)
		c.Eventually(c.GetService).WithArguments("web").Should(And(HaveField("Labels", HaveKey(v1alpha1.ReservedLabel)), HaveField("Annotations", HaveKeyWithValue(metallb.PinAnnotation, ips[0]))))
	}
	keeps.Check()
	check()
}
