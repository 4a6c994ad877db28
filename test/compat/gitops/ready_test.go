package gitops

import (
	"os"
	"testing"
	"testing/fstest"

	. "github.com/onsi/gomega"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

func TestAClaimIsReadyForEveryToolOnlyWithItsAddress(t *testing.T) {
	c := stack.Case(t)
	verdicts := func() []string {
		claim := liveClaim(c)
		result, err := kstatus.Compute(claim)
		c.Expect(err).NotTo(HaveOccurred())
		return []string{result.Status.String(), argoHealth(c, claim)}
	}
	c.Class()
	c.Controller.Pause()
	c.Claim("web")
	unseen := verdicts()
	c.Controller.Resume()
	c.Expect(unseen).To(HaveExactElements("InProgress", "Progressing"))

	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionReady, "PoolRefused")
	c.Expect(verdicts()).To(HaveExactElements("InProgress", "Degraded"))

	c.Pool([]string{c.Span(1, 2), c.V6(0) + "/64"})
	c.Kubectl("", "wait", "--for=condition=Ready", "ipclaim/web")
	c.Expect(verdicts()).To(HaveExactElements("Current", "Healthy"))

	c.Controller.Pause()
	c.Patch(c.ClaimKey("web"), `{"spec":{"family":"Dual"}}`)
	unseen = verdicts()
	c.Controller.Resume()
	c.Expect(unseen).To(HaveExactElements("InProgress", "Progressing"))
	c.Eventually(verdicts).Should(HaveExactElements("Current", "Healthy"))
	c.Expect(c.GetClaim("web").Status.Addresses).To(HaveLen(2))
}

func TestHelmWaitsForTheAddress(t *testing.T) {
	c := stack.Case(t)
	chart := t.TempDir()
	claim, _ := manifests(c, "")
	c.Expect(os.CopyFS(chart, fstest.MapFS{
		"Chart.yaml":           {Data: []byte("{apiVersion: v2, name: web, version: 1.0.0}")},
		"templates/claim.yaml": {Data: []byte(claim)},
	})).To(Succeed())
	install := []string{"upgrade", "--install", "-n", c.Name, "web", chart, "--wait"}
	c.Class()
	c.Expect(c.Run("", "helm", append(install, "--timeout=2s")...)).To(And(HaveField("Code", 1), HaveField("Stderr", ContainSubstring("IPAddressClaim"))))

	c.Pool([]string{c.Span(1, 2)})
	c.MustRun("", "helm", install...)
	c.Expect(c.GetClaim("web").Status.Addresses).To(HaveLen(1))
}
