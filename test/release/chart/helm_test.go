package chart

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func TestHelmInstallUpgradeAndUninstall(t *testing.T) {
	const namespace = sandbox.PlaceholderNamespace
	c := harness.Start(t, harness.Options{Options: sandbox.Options{WithoutIPClaimCRDs: true}, WithoutServe: true}).Case(t)
	helm := func(args ...string) string { return c.MustRun("", "helm", append(args, "--namespace="+namespace)...) }
	rollOut := func() {
		if c.Controller != nil {
			c.Expect(c.Controller.Stop()).To(Succeed())
		}
		var err error
		c.Controller, err = c.RollOut(t.Context())
		c.Expect(err).NotTo(HaveOccurred())
	}

	c.Expect(helm("install", "ipclaim", sandbox.ChartDir(), "--create-namespace")).To(And(ContainSubstring("migrate away"), ContainSubstring("helm show crds")))
	rollOut()
	used, spare := attach(c), c.V4(2)
	c.Claim("spare")
	c.AwaitBound("spare", spare)
	placeholder := c.AwaitHeld(spare)
	watches := []harness.Watch{c.WatchKeeps("web", used), c.WatchReserved(spare)}

	_, services := closedTenant(c)
	try := trying(c, services)

	next := newerChart(c)
	c.MustRun(helm("show", "crds", next), "kubectl", "apply", "--server-side", "--force-conflicts", "-f", "-")
	c.Expect(c.Kubectl("", "get", "crd", claims, "-o=jsonpath={.spec.names.shortNames}")).To(ContainSubstring("newer"))
	helm("upgrade", "ipclaim", next, "--set=admissionPolicy.enabled=true,controller.replicas=1,controller.leaderElect=false")
	c.Expect(c.Kubectl("", "get", "poddisruptionbudgets", "-A", "-o=name")).To(BeEmpty())
	rollOut()
	c.Claim("later")
	c.AwaitBound("later", c.V4(3))

	c.Expect(c.Controller.Stop()).To(Succeed())
	helm("uninstall", "ipclaim")
	c.Expect(c.Kubectl("", "get", "-A", "-o=name", "-l=app.kubernetes.io/name=ipclaim",
		"deployments,services,serviceaccounts,roles,rolebindings,clusterroles,clusterrolebindings,validatingadmissionpolicies")).To(BeEmpty())
	c.AwaitGone(closePolicy)
	c.Eventually(try).WithArguments(pin(spare)).Should(Succeed())
	c.Expect(c.Kubectl("", "get", "namespace", namespace, "-o=jsonpath={.status.phase}")).To(Equal("Active"))
	c.Expect(c.AwaitHeld(spare).ObjectMeta).To(And(HaveField("UID", placeholder.UID), HaveField("DeletionTimestamp", BeNil())))
	c.Expect([]*v1alpha1.IPAddress{c.GetAddress(used), c.GetAddress(spare)}).To(HaveEach(And(
		HaveField("Status.Phase", v1alpha1.AddressBound), HaveField("DeletionTimestamp", BeNil()))))

	// A new install goes on where the last one stopped.
	helm("install", "ipclaim", next)
	rollOut()
	c.Service("spare", harness.Naming("spare"))
	c.AwaitAttached("spare", spare)
	c.Eventually(try).WithArguments(pin(spare)).Should(closedToThem())

	// So does one that follows an uninstall at once, and finds the last one's policy.
	c.Expect(c.Controller.Stop()).To(Succeed())
	c.Patch(closePolicy, `{"metadata":{"ownerReferences":null}}`)
	helm("uninstall", "ipclaim")
	helm("install", "ipclaim", next)
	rollOut()
	c.Eventually(func() []metav1.OwnerReference { return c.Get(closePolicy).GetOwnerReferences() }).Should(HaveLen(1))
	c.Eventually(try).WithArguments(pin(spare)).Should(closedToThem())

	// Leaving for good.
	c.Expect(c.Plugin("migrate", "away", "--yes")).To(HaveField("Code", 0))
	c.Eventually(try).WithArguments(pin(spare)).Should(Succeed())
	c.Expect(c.Controller.Stop()).To(Succeed())
	helm("uninstall", "ipclaim")
	c.Kubectl("", "delete", "crd", claims, classes, addresses)
	for _, watch := range watches {
		watch.Check()
	}
	c.Kubectl("", "delete", "service", "web")
}

// newerChart copies the chart, and changes a CRD in the copy.
func newerChart(c *harness.Case) string {
	dir := c.T.TempDir()
	c.Expect(os.CopyFS(dir, os.DirFS(sandbox.ChartDir()))).To(Succeed())
	path := filepath.Join(dir, "crds", v1alpha1.Group+"_ipaddressclaims.yaml")
	crd, err := os.ReadFile(path)
	c.Expect(err).NotTo(HaveOccurred())
	c.Expect(os.WriteFile(path, []byte(strings.Replace(string(crd), "shortNames:\n", "shortNames:\n    - newer\n", 1)), 0o600)).To(Succeed())
	return dir
}
