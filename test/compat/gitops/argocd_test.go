package gitops

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	lua "github.com/yuin/gopher-lua"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// argoHealth runs the shipped health check in the interpreter that Argo CD uses, with no string library, as there.
func argoHealth(c *harness.Case, object *unstructured.Unstructured) string {
	var claim v1alpha1.IPAddressClaim
	c.Expect(runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &claim)).To(Succeed())
	conditions := lists.Map(claim.Status.Conditions, func(condition metav1.Condition) string {
		return fmt.Sprintf("{type = %q, status = %q, reason = %q, message = %q}", condition.Type, condition.Status, condition.Reason, condition.Message)
	})
	state := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer state.Close()
	lua.OpenBase(state)
	c.Expect(state.DoString(fmt.Sprintf("obj = {metadata = {generation = %d}, status = {observedGeneration = %d, conditions = {%s}}}",
		claim.Generation, claim.Status.ObservedGeneration, strings.Join(conditions, ", ")))).To(Succeed())
	settings := readExample[corev1.ConfigMap](c, "argocd-health.yaml")
	c.Expect(state.DoString(settings.Data["resource.customizations.health."+v1alpha1.Group+"_IPAddressClaim"])).To(Succeed())
	return state.GetField(state.Get(-1), "status").String()
}

type application struct {
	Spec struct {
		IgnoreDifferences []struct {
			Kind         string
			JSONPointers []string
		}
		SyncPolicy struct{ SyncOptions []string }
	}
}

// Under RespectIgnoreDifferences, Argo CD takes each ignored field from the live object before it replaces that.
func TestTheShippedIgnoreDifferencesCoversAllOurFields(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 2))
	claim, service := manifests(c, "1")
	c.Kubectl("---\n"+claim+"\n---\n"+service, "create", "-f", "-")
	c.AwaitAttached("web", c.V4(1))
	before := c.GetService("web")

	_, service = manifests(c, "2")
	both := fmt.Appendf(nil, `{"live":%s,"target":%s}`, c.Kubectl("", "get", "service", "web", "-o=json"), c.Kubectl(service, "create", "--dry-run=client", "-o=json", "-f", "-"))
	for _, pointer := range readExample[application](c, "argocd-ignore.yaml").Spec.IgnoreDifferences[0].JSONPointers {
		patch, err := jsonpatch.DecodePatch(fmt.Appendf(nil, `[{"op":"copy","from":%q,"path":%q}]`, "/live"+pointer, "/target"+pointer))
		c.Expect(err).NotTo(HaveOccurred())
		if present := !strings.HasSuffix(pointer, "revoked"); present {
			both, err = patch.Apply(both)
			c.Expect(err).NotTo(HaveOccurred(), pointer)
		}
	}
	var merged struct{ Target json.RawMessage }
	c.Expect(json.Unmarshal(both, &merged)).To(Succeed())
	replaced := decode(c, c.Kubectl(string(merged.Target), "replace", "-o=json", "-f", "-"))

	delete(before.Annotations, metallb.AllocatedAnnotation)
	c.Expect(replaced.GetAnnotations()).To(Equal(before.Annotations))
	c.Expect(replaced.GetFinalizers()).To(Equal(before.Finalizers))
	c.Expect(replaced.GetLabels()).To(Equal(map[string]string{"revision": "2", v1alpha1.ReservedLabel: "true"}))
}
