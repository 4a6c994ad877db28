package plugin

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func TestRequestsDoNotGrowWithObjects(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 100))
	grow := func(from, to int) {
		for i := from; i < to; i++ {
			name := fmt.Sprint("web", i)
			c.Claim(name)
			c.Service(name, harness.Naming(name))
			c.Service("plain" + name)
		}
	}
	count := func() (counts []int) {
		for _, args := range [][]string{{"why-refused"}, {"why-refused", "-A"}, {"describe"}, {"describe", "claim"}, {"describe", "class", c.Name}, {"describe", c.V4(1)}} {
			log := c.Plugin(append(args, "-v=6")...).Stderr
			c.Expect(strings.Count(log, `verb="`)).To(Equal(strings.Count(log, `verb="GET"`)+strings.Count(log, "/selfsubjectaccessreviews")), "it only reads")
			counts = append(counts, strings.Count(log, `verb="GET"`))
		}
		return counts
	}
	grow(0, 1)
	few := count()
	c.Expect(few).To(HaveEach(BeNumerically("~", 32, 5)))
	grow(1, 20)
	c.Expect(count()).To(Equal(few))
}

func TestCompletionThroughKubectl(t *testing.T) {
	c := stack.Case(t)
	ip := attach(c)
	dir := t.TempDir()
	c.Expect(os.Symlink(filepath.Join(sandbox.Root(), "bin", "kubectl-ipclaim"), filepath.Join(dir, "kubectl_complete-ipclaim"))).To(Succeed())
	complete := func(words ...string) []string {
		lines := strings.Fields(c.MustRun("", "sh", append([]string{"-c", `PATH="$0:$PATH" exec kubectl __complete ipclaim "$@"`, dir}, words...)...))
		return lines[:len(lines)-1]
	}
	c.Expect(complete("why")).To(ContainElement("why-refused"))
	c.Expect(complete("describe", "cl")).To(ConsistOf("claim", "class"))
	c.Expect(complete("describe", "-n", c.Name, "claim", "")).To(ConsistOf("web"))
	c.Expect(complete("why-refused", "-n", c.Name, "svc/w")).To(ConsistOf("svc/web"))
	c.Expect(complete("why-refused", "class/")).To(ConsistOf("class/" + c.Name))
	c.Expect(complete("describe", "address", "")).To(ConsistOf(ip))
	c.Expect(complete("describe", "-n", "metallb-s")).To(ConsistOf("metallb-system"))
	c.Expect(complete("why-refused", "-o", "")).To(ContainElements("text", "json", "yaml", "jsonpath", "go-template"))
}

func TestWouldLoseAddressNamesThoseWhoThenDo(t *testing.T) {
	for name, edit := range map[string]func(*harness.Case, *metallb.Pool){
		"shrunk": func(c *harness.Case, pool *metallb.Pool) { pool.Spec.Addresses = []string{c.Span(4, 4)} },
		"scoped": func(_ *harness.Case, pool *metallb.Pool) {
			pool.Spec.ServiceAllocation = &metallb.ServiceAllocation{Namespaces: []string{sandbox.PlaceholderNamespace}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := stack.Case(t)
			attach(c)
			c.Claim("spare")
			c.AwaitBound("spare", c.V4(2))
			c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(1, 4)))
			for _, host := range []int{3, 4} {
				c.Service(fmt.Sprint("plain", host), pinned(c.V4(host)))
				c.AwaitShown(fmt.Sprint("plain", host), c.V4(host))
			}
			pool := c.Get(c.PoolKey()).(*metallb.Pool)
			c.Expect(whyRefused(c, asYAML(c, pool), "-f", "-").Verdict).To(Equal(diagnose.OK))

			edit(c, pool)
			var predicted []view.Key
			for _, f := range whyRefused(c, asYAML(c, pool), "-f", "-").Findings {
				c.Expect(f).To(And(HaveField("Reason", finding.WouldLoseAddress), HaveField("Object", c.PoolKey())))
				predicted = append(predicted, f.Target)
			}
			c.Expect(predicted).To(ContainElement(c.ServiceKey("web")))
			spec, err := json.Marshal(pool.Spec)
			c.Expect(err).NotTo(HaveOccurred())
			c.Patch(c.PoolKey(), `{"spec":`+string(spec)+`}`)
			c.Eventually(func() (lost []view.Key) {
				for _, object := range c.Objects(view.KindService) {
					if len(metallb.Shown(object.(*corev1.Service))) == 0 && object.GetNamespace() == c.Name {
						lost = append(lost, view.KeyOf(object))
					}
				}
				if c.GetClaim("spare").Status.Phase == v1alpha1.ClaimLost {
					lost = append(lost, c.ClaimKey("spare"))
				}
				return lost
			}).Should(ConsistOf(predicted))
		})
	}
}

func TestReapplyingAConsumerCostsNothing(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 2))
	c.Claim("web")
	const plain = "apiVersion: v1\nkind: Service\nspec: {type: LoadBalancer, ports: [{port: 80}]}\nmetadata:\n  name: web\n"
	const naming = plain + "  annotations: {" + v1alpha1.ClaimAnnotation + ": web}\n"
	c.Expect(whyRefused(c, naming, "-f", "-").Targets).To(ConsistOf(HaveField("Summary", ContainSubstring("would have "+c.V4(1)))))
	c.Kubectl(naming, "apply", "-f", "-")
	c.AwaitAttached("web", c.V4(1))

	c.Expect(whyRefused(c, naming, "-f", "-").Verdict).To(Equal(diagnose.OK))
	c.Expect(whyRefused(c, plain, "-f", "-").Findings).To(ContainElement(And(
		HaveField("Reason", finding.WouldLoseAddress), HaveField("Message", ContainSubstring("no longer name claim web")))))
}

func TestABundleReadsAsItsCluster(t *testing.T) {
	c := stack.Case(t)
	attach(c)
	advertise(c, "other")
	c.Claim("second")
	c.AwaitBound("second", c.V4(2))
	c.Claim("late")
	c.Service("next", harness.Naming("web"))
	c.Service("plain", pinned(c.V4(2)))
	c.AwaitCondition(c.ClaimKey("late"), v1alpha1.ConditionProvisioned, string(finding.PoolExhausted))
	c.AwaitDenied("plain")

	saved := c.Kubectl("", "get", "-A", "-o", "yaml", "services,namespaces,endpointslices,ipaddresspools,l2advertisements,ipclass,ipclaim,ipaddr")
	live := whyRefused(c, "")
	c.Expect(live.Findings).To(HaveLen(5))
	for _, bundle := range []string{saved, c.MustRun("", "kubectl-ipclaim", "bundle")} {
		c.Expect(whyRefused(c, bundle, "--offline", "-f", "-", "svc,claim").Findings).To(Equal(live.Findings))
	}
}

func TestMetalLBsOwnVerdictOnItsConfiguration(t *testing.T) {
	c := stack.Case(t)
	const community = "apiVersion: metallb.io/v1beta1\nkind: Community\nmetadata: {name: bad}\nspec: {communities: [{name: bad, value: nonsense}]}"
	c.Kubectl(community, "-n", sandbox.MetalLBNamespace, "create", "-f", "-")
	t.Cleanup(func() { c.Kubectl("", "-n", sandbox.MetalLBNamespace, "delete", "community", "--all") })
	c.Pool([]string{c.V4(0) + "/24"}, autoAssigning)
	c.Service("web")
	f := awaitFinding(c, finding.MetalLBConfigInvalid, "svc/web")
	c.Expect(f.Message).To(ContainSubstring("nonsense"))
	c.Expect(whyRefused(c, "", "svc/web").Findings).To(ConsistOf(f))
	c.Kubectl(community, "-n", sandbox.MetalLBNamespace, "delete", "-f", "-")
	c.Eventually(func() diagnose.Verdict { return whyRefused(c, "", "svc/web").Verdict }).Should(Equal(diagnose.OK))
}

// MetalLB sees the edit before ipclaim can pin the second address, and drops the first.
func TestMakingAConsumerDualStackIsNotCalledOK(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 2), c.V6(0)+"/64")
	c.Claim("web", harness.OfFamily(v1alpha1.FamilyDual))
	const service = "apiVersion: v1\nkind: Service\nmetadata: {name: web, annotations: {" + v1alpha1.ClaimAnnotation + ": web}}\nspec: {type: LoadBalancer, ports: [{port: 80}], ipFamilyPolicy: %s}"
	c.Kubectl(fmt.Sprintf(service, "SingleStack"), "apply", "-f", "-")
	c.AwaitAttached("web", c.V4(1))

	dual, watch := fmt.Sprintf(service, "RequireDualStack"), c.WatchKeeps("web", c.V4(1))
	c.Expect(whyRefused(c, dual, "-f", "-").Findings).To(ContainElements(HaveField("Reason", finding.WouldLoseAddress), HaveField("Reason", finding.RefusedByPolicy)))
	// The guard policy lets only the controller do it.
	c.Kubectl("", "--as="+sandbox.ServeUser, "patch", "service", "web", "-p", `{"spec":{"ipFamilyPolicy":"RequireDualStack"}}`)
	c.AwaitAttached("web", c.V4(1), c.V6(1))
	c.Expect(watch.Fault()).To(ContainSubstring("no longer shown"))
}
