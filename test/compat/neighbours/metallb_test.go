package neighbours

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func TestAMetalLBThatIsTooOldIsNamed(t *testing.T) {
	// It gives placeholders addresses of its own choosing, which no promise covers.
	stack, err := harness.Open(harness.Options{Options: sandbox.Options{MetalLBVersion: "0.14.8"}})
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(stack.Close)
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 4))
	c.Pool([]string{c.Span(9, 12)}, func(pool *metallb.Pool) { pool.Name, pool.Spec.AutoAssign = "default", nil })
	c.Claim("web")

	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionReady, string(finding.MetalLBUnsupported))
	c.Expect(c.Plugin("why-refused", "claim/web")).To(And(HaveField("Code", 3), HaveField("Stdout", ContainSubstring("Upgrade MetalLB to 0.14.9"))))
	c.Expect(c.Objects(view.KindAddress)).To(BeEmpty())
}
