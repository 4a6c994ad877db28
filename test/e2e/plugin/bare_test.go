package plugin

import (
	"context"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// TestFromABareClusterToAnInstalledOne follows a user who tries the plugin first, on a MetalLB that
// has an --lb-class, and installs the controller afterwards.
func TestFromABareClusterToAnInstalledOne(t *testing.T) {
	const lbClass = "example.com/metallb"
	c := harness.Start(t, harness.Options{Options: sandbox.Options{WithoutIPClaimCRDs: true, LBClass: lbClass}, WithoutServe: true}).Case(t)
	seen := compareWithMetalLB(c, 100, 3)
	c.Expect(seen).To(And(HaveKey(served), HaveKey(finding.LoadBalancerClassMismatch)))

	c.EverydayPool(c.Span(20, 29))
	c.Service("plain")
	c.AwaitShown("plain", c.V4(20))
	c.Service("classless", func(service *corev1.Service) { service.Spec.LoadBalancerClass = nil })
	c.Service("web", harness.Naming("web"))
	c.Expect(whyRefused(c, "", "svc/plain").Verdict).To(Equal(diagnose.OK))
	c.Expect(awaitFinding(c, finding.LoadBalancerClassMismatch, "svc/classless").Message).To(ContainSubstring(lbClass))
	c.Expect(blocking(whyRefused(c, "", "svc/web"))).To(ConsistOf(HaveField("Reason", finding.NotInstalled)))
	c.Expect(blocking(whyRefused(c, "", tenant(c, "tenant", "get,list", "services"), "svc/web"))).To(ConsistOf(HaveField("Reason", finding.NotInstalled)))
	c.Expect(c.Plugin("describe").Stdout).To(ContainSubstring("not installed"))
	c.Expect(c.Plugin("describe", c.V4(20)).Stdout).To(ContainSubstring("Service " + c.Name + "/plain, since "))

	c.Expect(c.InstallCRDs(context.Background(), filepath.Join(sandbox.Root(), "controller", "chart", "crds"))).To(Succeed())
	const elsewhere = "--placeholder-namespace=holds"
	controller, err := c.StartServe("--leader-elect", "--leader-election-namespace=default", elsewhere)
	c.Expect(err).NotTo(HaveOccurred())
	c.PoolAndClass(c.Span(1, 2))
	c.Claim("web")
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionProvisioned, string(finding.HoldRejected))
	c.Expect(whyRefused(c, "", "svc/web").Unchecked).To(ContainElement(HaveField("Check", "placeholder namespace")), "no Deployment shows it here")
	paste(c, finding.HoldRejected, "svc/web", elsewhere)
	c.Claim("spare")
	c.AwaitBound("spare", c.V4(2))
	c.Expect(whyRefused(c, "", "claim/spare")).To(And(HaveField("Findings", BeEmpty()), HaveField("Unchecked", BeEmpty())), "its placeholder is found without a flag")
	c.Annotate(c.ClassKey(), v1alpha1.AutoClaimClassAnnotation, "true")
	paste(c, finding.AutoClaimUnservable, "class/"+c.Name)

	c.Expect(controller.Stop()).To(Succeed())
	c.Claim("late")
	c.Expect(awaitFinding(c, finding.ControllerNotRunning, "claim/late").Severity).To(Equal(finding.SeverityError))
	c.Expect(awaitFinding(c, finding.ControllerNotRunning, "svc/web").Severity).To(Equal(finding.SeverityWarning))
	c.Expect(whyRefused(c, "", "svc/plain").Findings).NotTo(ContainElement(HaveField("Reason", finding.ControllerNotRunning)))

	c.KillMetalLB()
	c.Service("unheard")
	c.Expect(whyRefused(c, "", "svc/unheard").Verdict).NotTo(Equal(diagnose.OK))
	awaitFinding(c, finding.MetalLBNotResponding, "svc/unheard")
}
