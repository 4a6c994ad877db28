package scenarios

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func serviceYAML(annotations, revision string) string {
	return `apiVersion: v1
kind: Service
metadata:
  name: web
  labels: {revision: "` + revision + `"}
  annotations: {` + annotations + `}
spec:
  type: LoadBalancer
  selector: {app: web}
  ports: [{name: web, port: 80}]
`
}

const namesWeb = v1alpha1.ClaimAnnotation + ": web"

func TestDeploymentToolsNeverInterruptAConsumer(t *testing.T) {
	t.Parallel()
	kubectl := func(verb ...string) func(*harness.Case, string) {
		return func(c *harness.Case, text string) { c.Kubectl(text, append(verb, "-f", "-")...) }
	}
	helm := func(flags ...string) func(*harness.Case, string) {
		return func(c *harness.Case, text string) {
			chart := c.T.TempDir()
			c.Expect(os.Mkdir(filepath.Join(chart, "templates"), 0o700)).To(Succeed())
			c.Expect(os.WriteFile(filepath.Join(chart, "Chart.yaml"), []byte("{apiVersion: v2, name: web, version: 1.0.0}"), 0o600)).To(Succeed())
			c.Expect(os.WriteFile(filepath.Join(chart, "templates", "web.yaml"), []byte(text), 0o600)).To(Succeed())
			c.MustRun("", "helm", append([]string{"upgrade", "--install", "-n", c.Name, "web", chart}, flags...)...)
		}
	}
	for name, test := range map[string]struct{ create, update func(*harness.Case, string) }{
		"kubectl apply":            {kubectl("apply"), kubectl("apply")},
		"server-side apply":        {kubectl("apply", "--server-side"), kubectl("apply", "--server-side", "--force-conflicts")},
		"kubectl replace":          {kubectl("create"), kubectl("replace")},
		"helm upgrade":             {helm(), helm()},
		"helm upgrade client-side": {helm("--server-side=false"), helm("--server-side=false")},
	} {
		t.Run(name, func(t *testing.T) {
			c := together(t)
			ips, check := contested(c, v1alpha1.FamilyIPv4)
			test.create(c, serviceYAML(namesWeb, "0"))
			c.AwaitAttached("web", ips...)
			keeps := c.WatchKeeps("web", ips[0])
			for _, revision := range []string{"1", "2"} {
				test.update(c, serviceYAML(namesWeb, revision))
				c.AwaitAttached("web", ips...)
				c.Expect(c.GetService("web").Annotations).To(HaveKeyWithValue(metallb.PinAnnotation, ips[0]))
				c.Expect(c.GetService("web").Labels).To(HaveKeyWithValue("revision", revision))
			}
			keeps.Check()
			c.Delete(c.ServiceKey("web"))
			c.AwaitHeld(ips[0])
			check()
		})
	}
}

func TestAServiceReplacedWithoutItsAnnotationKeepsTheAddress(t *testing.T) {
	c := together(t)
	ip := attached(c)
	c.Rivals(ip)
	reserved, keeps := c.WatchReserved(ip), c.WatchKeeps("web", ip)
	replace := func(revision string) {
		c.Kubectl(serviceYAML("", revision), "replace", "-f", "-")
		c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionAssociated, "AnnotationLost")
		c.AwaitAttached("web", ip)
		c.Expect(c.GetService("web").Annotations).NotTo(HaveKey(ContainSubstring(v1alpha1.Group)), "only finalizer and label come back")
	}
	replace("1")
	applyFix(c, expectReported(c, finding.AnnotationLost, "web", c.ServiceKey("web")))
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionAssociated, "Associated")
	replace("2")
	keeps.Check()

	c.Service("next", harness.Naming("web"))
	c.AwaitAttached("next", ip)
	expectNothingOfOurs(c, "web")
	reserved.Check()
}

func TestAWriterThatKeepsRemovingOurFieldsIsNamedAndNotFought(t *testing.T) {
	c := together(t)
	ip := attached(c)
	keeps := c.WatchKeeps("web", ip)
	for round := 0; len(c.Events(c.ServiceKey("web"), string(finding.PinContested))) == 0; round++ {
		c.Expect(round).To(BeNumerically("<", 8), "our fields are still put back at full speed")
		c.Kubectl(serviceYAML(namesWeb, strconv.Itoa(round)), "replace", "--field-manager=zealous", "-f", "-")
		c.AwaitAttached("web", ip)
	}
	c.Expect(expectReported(c, finding.PinContested, "web", c.ServiceKey("web")).Message).To(ContainSubstring("zealous"))
	keeps.Check()
}

// On such a pool, a replace that dropped the label would put the Service out of scope.
func TestALabelInTheManifestSurvivesAReplaceAndADetach(t *testing.T) {
	c := together(t)
	ip := held(c)
	c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"serviceAllocation":{"serviceSelectors":[{"matchLabels":{%q:"true"}}]}}}`, v1alpha1.ReservedLabel))
	labelled := func(revision string) string {
		return strings.Replace(serviceYAML(namesWeb, revision), "labels: {", "labels: {"+v1alpha1.ReservedLabel+`: "true", `, 1)
	}
	c.Kubectl(labelled("0"), "create", "-f", "-")
	c.AwaitAttached("web", ip)
	keeps := c.WatchKeeps("web", ip)
	c.Kubectl(labelled("1"), "replace", "-f", "-")
	c.AwaitAttached("web", ip)
	keeps.Check()

	c.Unannotate(c.ServiceKey("web"), v1alpha1.ClaimAnnotation)
	c.AwaitHeld(ip)
	c.Expect(c.GetService("web").Labels).To(HaveKey(v1alpha1.ReservedLabel))
}
