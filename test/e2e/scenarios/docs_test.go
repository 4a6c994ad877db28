package scenarios

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var codeBlock = regexp.MustCompile("(?ms)^```(yaml|sh)\n(.*?)^```$")

// The admin's guide makes the class that the tenant's guide uses.
func TestTheGuidesWorkAsWritten(t *testing.T) {
	c := harness.Start(t, harness.Options{Guarded: true}).Case(t)
	c.CreateNamespace("shop")
	for _, guide := range []string{"admins.md", "tenants.md"} {
		text, err := os.ReadFile(filepath.Join(sandbox.Root(), "docs", guide))
		c.Expect(err).NotTo(HaveOccurred())
		blocks := codeBlock.FindAllStringSubmatch(string(text), -1)
		c.Expect(len(blocks)).To(BeNumerically(">", 5))
		for _, block := range blocks {
			if block[1] == "yaml" {
				c.MustRun(block[2], "kubectl", "apply", "--validate=strict", "-f", "-")
			} else {
				c.MustRun(block[2], "sh", "-e")
			}
		}
	}
	c.Expect(c.MustRun("", "kubectl", "get", "ipaddr", "-o=jsonpath={.items[*].status.phase}")).To(Equal("Bound Released"))
}
