package plugin

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestNoOutputThatIsMeantToBeSharedHasASharingKey(t *testing.T) {
	const own, shadowed, misspelt, password = "own-secret", "shadowed-secret", "misspelt-secret", "hunter2"
	c := stack.Case(t)
	attach(c)
	c.Claim("spare")
	c.AwaitBound("spare", c.V4(2))
	ours := []string{c.GetService("web").Annotations[metallb.SharingAnnotation], c.AwaitHeld(c.V4(2)).Annotations[metallb.SharingAnnotation]}
	c.Expect(ours).To(HaveEach(Satisfy(ourfields.IsOurKey)))
	c.EverydayPool(c.V4(9) + "/32")
	for i, name := range []string{"tcp", "tls"} {
		c.Kubectl(fmt.Sprintf("apiVersion: v1\nkind: Service\nspec: {type: LoadBalancer, ports: [{port: %d}]}\nmetadata: {name: %s, annotations: {%s: %s, %s: %s, %s: %s}}",
			80+i, name, metallb.PinAnnotation, c.V4(9), metallb.SharingAnnotation, own, metallb.Legacy(metallb.SharingAnnotation), shadowed), "apply", "-f", "-")
		c.AwaitShown(name, c.V4(9))
	}
	c.Service("typo", harness.Annotated("metallb.io/allow-shared-IP", misspelt))
	c.Kubectl(`{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"ipclaim"},"spec":{"selector":{"matchLabels":{"app":"a"}},"template":{"metadata":{"labels":{"app":"a"}},
		"spec":{"containers":[{"name":"ipclaim","image":"ipclaim","args":["serve"],"env":[{"name":"PASSWORD","value":"`+password+`"}]}]}}}}`, "apply", "-f", "-")
	defer c.Kubectl("", "delete", "deployment", "ipclaim")

	bundle := c.MustRun("", "kubectl-ipclaim", "bundle")
	c.Expect(bundle).To(And(ContainSubstring("kind: Deployment"), ContainSubstring("name: tls")))
	outputs := map[string]string{"bundle": bundle}
	for _, args := range [][]string{{"why-refused", "-A"}, {"why-refused", "-A", "-o=json"}, {"describe", "-A", "-o=yaml"}, {"describe", "svc", "tcp"}, {"describe", c.V4(2)}} {
		outputs[fmt.Sprint(args)] = c.Plugin(args...).Stdout
	}
	for name, output := range outputs {
		c.Expect(output).NotTo(BeEmpty(), name)
		for _, secret := range append(ours, own, shadowed, misspelt, password) {
			c.Expect(output).NotTo(ContainSubstring(secret), name)
		}
	}
	forGit := c.MustRun("", "kubectl-ipclaim", "migrate", "away", "-o=yaml")
	c.Expect(forGit).To(And(ContainSubstring(c.V4(2)), Not(ContainSubstring(ours[0])), Not(ContainSubstring(ours[1]))))

	c.Expect(bundle).To(ContainSubstring("f:"+metallb.AllocatedAnnotation), "who answered the show of web")

	// The two still share, and the slips are still found.
	offline, live := whyRefused(c, bundle, "--offline", "-f", "-", "svc"), whyRefused(c, "", "svc")
	c.Expect(live.Findings).To(ContainElement(HaveField("Reason", finding.AnnotationMisplaced)))
	c.Expect(blocking(offline)).To(Equal(blocking(live)))
	c.Expect(offline.Findings).To(ContainElement(HaveField("Reason", finding.AnnotationMisplaced)))
}
