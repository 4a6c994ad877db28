package plugin

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// The cases run one at a time, since a plain Service's findings cover every pool of the cluster.
var stack *harness.Stack

func TestMain(m *testing.M) {
	os.Exit(harness.Main(m, &stack, harness.Options{Guarded: true}))
}

// whyRefused runs the verb, and checks that the exit code is that of the verdict.
func whyRefused(c *harness.Case, stdin string, args ...string) diagnose.Report {
	c.T.Helper()
	result := c.Run(stdin, "kubectl-ipclaim", append([]string{"why-refused", "-n", c.Name, "-o", "json"}, args...)...)
	var report diagnose.Report
	c.Expect(json.Unmarshal([]byte(result.Stdout), &report)).To(Succeed(), result.Stderr)
	codes := map[diagnose.Verdict]int{diagnose.OK: 0, diagnose.Refused: 3, diagnose.Waiting: 3, diagnose.Unknown: 4}
	c.Expect(codes).To(HaveKeyWithValue(report.Verdict, result.Code))
	return report
}

func awaitFinding(c *harness.Case, reason finding.Reason, args ...string) finding.Finding {
	c.T.Helper()
	var matching []finding.Finding
	c.Eventually(func() []finding.Finding { return whyRefused(c, "", args...).Findings }).Should(ContainElement(HaveField("Reason", reason), &matching))
	return matching[0]
}

// blocking leaves out the warnings, of which a cluster without nodes has plenty, and the files that objects came from.
func blocking(report diagnose.Report) []finding.Finding {
	findings := slices.DeleteFunc(slices.Clone(report.Findings), func(f finding.Finding) bool { return f.Severity == finding.SeverityWarning })
	for i := range findings {
		findings[i].File = ""
	}
	return findings
}

func pinned(value string) func(*corev1.Service) {
	return harness.Annotated(metallb.PinAnnotation, value)
}

func fromPool(name string) func(*corev1.Service) {
	return harness.Annotated(metallb.PoolAnnotation, name)
}

func scoped(scope metallb.ServiceAllocation) func(*metallb.Pool) {
	return func(pool *metallb.Pool) { pool.Spec.ServiceAllocation = &scope }
}

func autoAssigning(pool *metallb.Pool) {
	pool.Spec.AutoAssign = nil
}

// attach gives the case a claim "web" and a Service "web" that has its address.
func attach(c *harness.Case) string {
	c.T.Helper()
	c.PoolAndClass(c.Span(1, 2), c.V6(0)+"/64")
	c.Claim("web")
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(1))
	return c.V4(1)
}
