package scenarios

import (
	"encoding/json"
	"os"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var stack *harness.Stack

func TestMain(m *testing.M) {
	os.Exit(harness.Main(m, &stack, harness.Options{}))
}

// together is for a test that stays in its own namespace and pool.
func together(t *testing.T) *harness.Case {
	t.Parallel()
	return stack.Case(t)
}

// alone is for a test that stops a process, or marks a class for the whole cluster.
func alone(t *testing.T) *harness.Case {
	return stack.Case(t)
}

// held gives a case a pool of one address, which claim "web" has.
func held(c *harness.Case) string {
	c.T.Helper()
	ip := c.V4(1)
	c.PoolAndClass(ip + "/32")
	c.Claim("web")
	c.AwaitBound("web", ip)
	return ip
}

// attached goes on from held to a Service "web" that uses the claim.
func attached(c *harness.Case) string {
	c.T.Helper()
	ip := held(c)
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", ip)
	return ip
}

// without runs a function while a process is down.
func without(c *harness.Case, process *sandbox.Process, meanwhile func()) {
	c.T.Helper()
	process.Kill()
	defer func() { c.Expect(process.Start()).To(Succeed()) }()
	meanwhile()
}

// expectReported waits for a reason in all three places: a claim's conditions, an event on the
// object that the user is looking at, and why-refused for that object.
func expectReported(c *harness.Case, reason finding.Reason, claim string, target view.Key, flags ...string) finding.Finding {
	c.T.Helper()
	if claim != "" {
		c.Eventually(func() []metav1.Condition { return c.Conditions(c.ClaimKey(claim)) }).Should(ContainElement(HaveField("Reason", string(reason))))
	}
	c.Expect(c.AwaitEvent(target, string(reason)).Type).To(Equal(corev1.EventTypeWarning))
	kind := map[view.Kind]string{view.KindService: "svc", view.KindClaim: "claim", view.KindClass: "class", view.KindAddress: "address"}[target.Kind]
	result := c.Plugin(append([]string{"why-refused", kind + "/" + target.Name, "-o", "json"}, flags...)...)
	var report struct{ Findings []finding.Finding }
	c.Expect(json.Unmarshal([]byte(result.Stdout), &report)).To(Succeed(), result.Stderr)
	var matching []finding.Finding
	c.Expect(report.Findings).To(ContainElement(HaveField("Reason", reason), &matching))
	if matching[0].Severity == finding.SeverityError {
		c.Expect(result.Code).To(Equal(3))
	}
	return matching[0]
}

// applyFix runs a finding's fix as a user would paste it.
func applyFix(c *harness.Case, f finding.Finding) {
	c.T.Helper()
	c.Expect(f.Fix).To(HavePrefix("kubectl "))
	c.MustRun("", "sh", "-c", f.Fix)
}

// expectNothingOfOurs waits until a Service bears no trace of the controller.
func expectNothingOfOurs(c *harness.Case, name string) {
	c.T.Helper()
	c.Eventually(func(g Gomega) {
		service := c.GetService(name)
		g.Expect(service.Name).To(Equal(name))
		g.Expect(service.Finalizers).NotTo(ContainElement(v1alpha1.HandoffFinalizer))
		g.Expect(service.Labels).NotTo(HaveKey(v1alpha1.ReservedLabel))
		g.Expect(service.Annotations).NotTo(HaveKey(HavePrefix(v1alpha1.Provisioner)))
		g.Expect(service.Annotations[metallb.SharingAnnotation]).NotTo(HavePrefix("ipclaim-"))
	}).Should(Succeed())
}

// controllerWrites lists what serve has asked the API server to change, events and Leases aside.
func controllerWrites(c *harness.Case) []sandbox.Write {
	c.T.Helper()
	all, err := c.Writes()
	c.Expect(err).NotTo(HaveOccurred())
	var writes []sandbox.Write
	for _, write := range all {
		if write.User == sandbox.ServeUser && write.Resource != "events" && write.Resource != "leases" {
			writes = append(writes, write)
		}
	}
	return writes
}
