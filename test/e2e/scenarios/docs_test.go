package scenarios

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var codeBlock = regexp.MustCompile("(?ms)^```(yaml|sh)\n(.*?)^```$")

// follow applies a page's manifests and runs its commands, in their order.
func follow(c *harness.Case, page string) {
	c.T.Helper()
	text, err := os.ReadFile(filepath.Join(sandbox.Root(), "docs", page))
	c.Expect(err).NotTo(HaveOccurred())
	blocks := codeBlock.FindAllStringSubmatch(string(text), -1)
	c.Expect(len(blocks)).To(BeNumerically(">", 3))
	for _, block := range blocks {
		if block[1] == "yaml" {
			c.MustRun(block[2], "kubectl", "apply", "--validate=strict", "-f", "-")
		} else {
			c.MustRun(block[2], "sh", "-e")
		}
	}
}

// The admin's guide makes the class that the tenant's guide uses.
func TestTheGuidesWorkAsWritten(t *testing.T) {
	c := harness.Start(t, harness.Options{Guarded: true}).Case(t)
	c.CreateNamespace("shop")
	follow(c, "admins.md")
	follow(c, "tenants.md")
	c.Expect(c.Kubectl("", "get", "ipaddr", "-o=jsonpath={.items[*].status.phase}")).To(Equal("Bound Released Bound"))
}

func TestDayOneWorksAsWritten(t *testing.T) {
	c := harness.Start(t, harness.Options{Guarded: true}).Case(t)
	c.CreateNamespace("shop")
	c.Pool([]string{c.Span(1, 30)}, func(pool *metallb.Pool) { pool.Name, pool.Spec.AutoAssign = "default", nil })
	c.Kubectl(`{"apiVersion":"metallb.io/v1beta1","kind":"L2Advertisement","metadata":{"name":"all"}}`, "create", "-f", "-", "-n", sandbox.MetalLBNamespace)
	c.Service("web", func(service *corev1.Service) { service.Namespace = "shop" })
	c.Kubectl("", "-n", "shop", "wait", "--for=jsonpath={.status.loadBalancer.ingress}", "service/web")
	c.Service("plain")
	c.AwaitShown("plain", c.V4(2))
	keeps := c.WatchKeeps("plain", c.V4(2))

	follow(c, "day-one.md")
	c.Expect(c.Kubectl("", "-n", "shop", "get", "ipclaims", "-o=jsonpath={.items[*].status.addresses[*].address}")).To(Equal(c.V4(23) + " " + c.V4(1)))
	c.Service("later")
	c.AwaitShown("later", c.V4(3))
	keeps.Check()
}
