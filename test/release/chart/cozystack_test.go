package chart

import (
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const (
	cozyNamespace = "cozy-metallb-iad"
	olderDriver   = "system:serviceaccount:" + cozyNamespace + ":metallb-iad"
)

// olderPinPolicy stands in for metallb-iad's: only its ServiceAccount and the admins may change a pin.
const olderPinPolicy = `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: metallb-iad-service-pins}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [services]}]
  validations:
  - expression: >-
      request.userInfo.username == '` + olderDriver + `' || 'system:masters' in request.userInfo.groups ||
      object.metadata.?annotations[?'metallb.io/loadBalancerIPs'].orValue('') == (oldObject == null ? '' : oldObject.metadata.?annotations[?'metallb.io/loadBalancerIPs'].orValue(''))
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: metallb-iad-service-pins}
spec: {policyName: metallb-iad-service-pins, validationActions: [Deny]}`

func TestTheSwitchOnCozystackLeavesPinsRefusedAtEveryStep(t *testing.T) {
	c := harness.Start(t, harness.Options{Options: sandbox.Options{MutatingPolicies: true}, WithoutServe: true}).Case(t)
	c.CreateNamespace(cozyNamespace)
	c.PoolAndClass(c.Span(1, 4))
	c.Kubectl("", "create", "rolebinding", "older", "--clusterrole=edit", "--user="+olderDriver)
	c.Kubectl(olderPinPolicy, "create", "-f", "-")
	kubeconfig := account(c, "tenant")
	c.Kubectl("", "create", "rolebinding", "tenant", "--clusterrole=edit", "--serviceaccount="+c.Name+":tenant")
	try := trying(c, servicesAs(c, kubeconfig))
	olderPins := func() harness.Result {
		return c.Run(service("probe", "annotations: {"+metallb.PinAnnotation+": 192.0.2.1}", ""), "kubectl", "-n", c.Name, "--as="+olderDriver, "create", "--dry-run=server", "-f", "-")
	}
	expectSound := func(step string) {
		c.T.Helper()
		c.Expect(try(pin("192.0.2.1"))).To(MatchError(ContainSubstring("ValidatingAdmissionPolicy")), step)
		c.Expect(try(harness.Naming("web"))).To(Succeed(), step)
	}
	helm := func(values string) {
		c.MustRun(values, "helm", "upgrade", "--install", "ipclaim", sandbox.ChartDir(), "--namespace="+cozyNamespace, "--skip-crds",
			"--values="+filepath.Join(sandbox.Root(), "docs", "examples", "cozystack-values.yaml"), "--values=-",
			"--set=metallbNamespace="+sandbox.MetalLBNamespace+",placeholderNamespace="+sandbox.PlaceholderNamespace)
	}
	c.Eventually(try).WithArguments(pin("192.0.2.1")).Should(MatchError(ContainSubstring("metallb-iad-service-pins")))

	helm("mutatingPolicy: {enabled: false}\nadmissionPolicy: {allowedUsernames: ['" + olderDriver + "']}")
	c.Eventually(try).WithArguments(loadBalancerIP("192.0.2.1")).Should(MatchError(ContainSubstring("ipclaim-service-pins")))
	expectSound("installed")
	c.Expect(olderPins()).To(pass())

	c.Kubectl(olderPinPolicy, "delete", "-f", "-")
	c.Eventually(try).WithArguments(pin("192.0.2.1")).Should(MatchError(ContainSubstring("ipclaim-service-pins")))
	expectSound("their policy is deleted")
	c.Expect(olderPins()).To(pass())

	// Their driver stops, and ours begins.
	deployment, err := c.Kubernetes.AppsV1().Deployments(cozyNamespace).Get(t.Context(), "ipclaim", metav1.GetOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	ours, err := c.KubeconfigFor(t.Context(), cozyNamespace, "ipclaim")
	c.Expect(err).NotTo(HaveOccurred())
	c.Controller, err = c.ServeAs(deployment, ours)
	c.Expect(err).NotTo(HaveOccurred())

	helm("mutatingPolicy: {enabled: false}")
	c.Eventually(olderPins).Should(failWith("ipclaim-service-pins"))
	expectSound("the exemption is dropped")

	helm("mutatingPolicy: {enabled: true}")
	awaitWaitPolicy(c)
	expectSound("the mutating policies are on")
	c.Claim("web")
	c.Expect(as(c, kubeconfig, service("web", namesWeb, ""), "create", "-f", "-")).To(pass())
	c.AwaitAttached("web", c.V4(1))
	c.Expect(c.Kubectl("", "get", "clusterroles", "-l=rbac.cozystack.io/aggregate-to-tenant-admin=true", "-o=jsonpath={.items[*].metadata.name}")).To(Equal("ipclaim-edit ipclaim-view"))
}
