package scenarios

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var codeBlock = regexp.MustCompile("(?ms)^```(yaml|sh)\n(.*?)^```$")

// follow applies a page's manifests and runs its commands, in their order. Of page#heading, it takes that section.
func follow(c *harness.Case, page string) {
	c.T.Helper()
	page, heading, _ := strings.Cut(page, "#")
	data, err := os.ReadFile(filepath.Join(sandbox.Root(), "docs", page))
	c.Expect(err).NotTo(HaveOccurred())
	text := string(data)
	if heading != "" {
		_, text, _ = strings.Cut(text, "\n## "+heading+"\n")
		text, _, _ = strings.Cut(text, "\n## ")
	}
	blocks := codeBlock.FindAllStringSubmatch(text, -1)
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

func TestTheRenumberingWalkWorksAsWritten(t *testing.T) {
	c := harness.Start(t, harness.Options{Guarded: true}).Case(t)
	c.Pool([]string{"192.0.2.0/28"}, func(pool *metallb.Pool) { pool.Name = "public" })
	c.Kubectl(`{"apiVersion":"local.sdn.cozystack.io/v1alpha1","kind":"IPAddressClass","metadata":{"name":"public"},"spec":{"provisioner":"`+v1alpha1.Provisioner+`","parameters":{"pool":"public"}}}`, "create", "-f", "-")
	for namespace, claim := range map[string]string{"shop": "web", "blog": "spare"} {
		c.CreateNamespace(namespace)
		c.MustRun("", "kubectl-ipclaim", "reserve", claim, "--class=public", "-n", namespace)
	}
	c.Kubectl("", "-n", "shop", "create", "service", "loadbalancer", "web", "--tcp=80")
	c.MustRun("", "kubectl-ipclaim", "attach", "web", "svc/web", "-n", "shop")

	follow(c, "migrating.md#Give up a range")
	c.Expect(c.Kubectl("", "get", "ipaddr", "-o=jsonpath={.items[*].spec.address}")).To(Equal("198.51.100.1 198.51.100.2"))
	c.Expect(c.Kubectl("", "-n", "shop", "get", "services", "-o=jsonpath={.items[*].status.loadBalancer.ingress[*].ip}")).To(Equal("198.51.100.1"))
	c.Expect(c.Kubectl("", "-n", sandbox.MetalLBNamespace, "get", "ipaddresspool", "public", "-o=jsonpath={.spec.addresses[*]}")).To(Equal("198.51.100.0/28"))
}
