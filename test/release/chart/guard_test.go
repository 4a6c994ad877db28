package chart

import (
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func theGuardRefusesWhatWhyRefusedForesees(c *harness.Case) {
	c.PoolAndClass(c.Span(1, 4), c.V6(0)+"/64")
	c.Claim("web", harness.OfFamily(v1alpha1.FamilyDual))
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(1))
	kubeconfig, services := closedTenant(c)
	keeps := c.WatchKeeps("web", c.V4(1))
	unpin := func(service *corev1.Service) { delete(service.Annotations, metallb.PinAnnotation) }
	for name, test := range map[string]struct {
		says string
		edits
	}{
		"type":                {"Changing the type", edits{ofType(corev1.ServiceTypeNodePort)}},
		"type and detach":     {"Changing the type", edits{ofType(corev1.ServiceTypeNodePort), harness.Naming("")}},
		"widened":             {"Changing the IP families", edits{harness.DualStack}},
		"pin":                 {"Changing the pin", edits{pin("192.0.2.1")}},
		"parked":              {"Changing the pin", edits{pin(metallb.ParkingPin)}},
		"field for pin":       {"Changing the pin", edits{pin(""), loadBalancerIP("192.0.2.1")}},
		"pool":                {"Changing the pool", edits{pool("other")}},
		"legacy pool":         {"Changing the pool", edits{legacy(metallb.PoolAnnotation, "other")}},
		"ports and policy":    {"", edits{harness.OnPort(443), harness.Local}},
		"no pin":              {"", edits{unpin}},
		"respelt pin":         {"", edits{pin(" " + c.V4(1))}},
		"shadowed legacy pin": {"", edits{legacy(metallb.PinAnnotation, "192.0.2.1")}},
		"detached":            {"", edits{harness.Naming("")}},
		"unmanaged":           {"", edits{ofType(corev1.ServiceTypeNodePort), harness.Annotated(v1alpha1.UnmanagedAnnotation, "true")}},
	} {
		next := c.GetService("web")
		next.ResourceVersion = ""
		for _, edit := range test.edits {
			edit(next)
		}
		_, err := services.Update(c.T.Context(), next, metav1.UpdateOptions{DryRun: dryRun})
		expectAnswer(c, name, test.says, err, foreseen(c, next)["web"])
	}

	// A replace that drops the claim annotation drops our record too.
	c.Patch(c.ServiceKey("web"), `{"metadata":{"annotations":null,"finalizers":null}}`)
	c.Eventually(func() *corev1.Service { return c.GetService("web") }).Should(And(HaveField("Finalizers", HaveLen(1)), HaveField("Annotations", HaveKey(metallb.AllocatedAnnotation))))

	// An admin is not exempt, and what the refusal says to do works.
	widen := []string{"patch", "service", "web", "-p", `{"spec":{"ipFamilyPolicy":"RequireDualStack"}}`}
	c.Expect(as(c, c.Kubeconfig, "", widen...)).To(failWith("first detach it"))
	keeps.Check()
	reserved := c.WatchReserved(c.V4(1))
	c.Expect(as(c, kubeconfig, "", "annotate", "service", "web", "--overwrite", v1alpha1.ClaimAnnotation+"=")).To(pass())
	c.Eventually(func() harness.Result { return as(c, kubeconfig, "", widen...) }).Should(pass())
	c.Expect(as(c, kubeconfig, "", "annotate", "service", "web", "--overwrite", v1alpha1.ClaimAnnotation+"=web")).To(pass())
	c.AwaitAttached("web", c.V4(1), c.V6(1))
	reserved.Check()
}

func anAutoClaimedServiceMayChangeItsType(c *harness.Case) {
	c.PoolAndClass(c.Span(1, 4))
	kubeconfig, _ := closedTenant(c)
	c.Service("web", harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
	c.AwaitAttached("web", c.V4(1))
	retype := func() harness.Result {
		return as(c, kubeconfig, "", "patch", "service", "web", "--dry-run=server", "-p", `{"spec":{"type":"NodePort"}}`)
	}
	c.Expect(retype()).To(pass())
	c.Expect(as(c, kubeconfig, "", "annotate", "service", "web", metallb.PoolAnnotation+"=other")).To(failWith("Changing the pool"))

	c.Expect(c.Plugin("migrate", "service", "web", "--yes")).To(HaveField("Code", 0))
	c.Expect(retype()).To(failWith("Changing the type"))
}

func placeholdersAndTheirNamespaceCannotBeDeleted(c *harness.Case) {
	const holds = "holds a reserved address"
	c.PoolAndClass(c.V4(1) + "/32")
	c.Claim("web")
	c.AwaitBound("web", c.V4(1))
	placeholder := c.AwaitHeld(c.V4(1))
	c.Rivals(c.V4(1))
	reserved := c.WatchReserved(c.V4(1))
	admin := func(args ...string) harness.Result {
		return c.Run("", "kubectl", append([]string{"-n", sandbox.PlaceholderNamespace}, args...)...)
	}
	c.Expect(admin("delete", "service", "--all")).To(failWith(holds))
	c.Expect(c.Kubernetes.CoreV1().RESTClient().Delete().Namespace(sandbox.PlaceholderNamespace).Resource("services").Do(c.T.Context()).Error()).To(MatchError(ContainSubstring(holds)))
	c.Expect(admin("patch", "service", placeholder.Name, "-p", `{"spec":{"type":"ClusterIP"}}`)).To(failWith(holds))
	c.Expect(admin("delete", "namespace", sandbox.PlaceholderNamespace)).To(failWith("migrate away"))
	c.Expect(c.AwaitHeld(c.V4(1)).UID).To(Equal(placeholder.UID))
	c.Expect(c.Run("placeholderNamespace: default", "helm", "upgrade", "ipclaim", sandbox.ChartDir(), "--namespace="+sandbox.PlaceholderNamespace, "--values=-")).To(failWith("must stay"))
	reserved.Check()

	// What the refusal says to do frees the address.
	c.Delete(c.ClaimKey("web"))
	c.Delete(harness.AddressKey(c.V4(1)))
	c.Eventually(c.Placeholders).WithArguments(c.V4(1)).Should(BeEmpty())
}

func deletingAClaimInUseWarns(c *harness.Case) {
	attach(c)
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionAssociated, "Associated")
	c.Claim("idle")
	c.AwaitBound("idle", c.V4(2))
	kubeconfig, _ := closedTenant(c)
	c.Expect(as(c, kubeconfig, "", "delete", "ipclaim", "idle")).To(And(HaveField("Code", 0), HaveField("Stderr", BeEmpty())))
	c.Expect(as(c, kubeconfig, "", "delete", "ipclaim", "web", "--wait=false")).To(And(HaveField("Code", 0), HaveField("Stderr", ContainSubstring("keeps serving"))))
}
