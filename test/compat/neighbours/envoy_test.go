package neighbours

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const gatewayClasses = `apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: envoy}
spec: {controllerName: gateway.envoyproxy.io/gatewayclass-controller}
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyProxy
metadata: {name: merged, namespace: ` + sandbox.EnvoyNamespace + `}
spec: {mergeGateways: true}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: merged}
spec:
  controllerName: gateway.envoyproxy.io/gatewayclass-controller
  parametersRef: {group: gateway.envoyproxy.io, kind: EnvoyProxy, name: merged, namespace: ` + sandbox.EnvoyNamespace + `}`

const namesWeb = "annotations: {" + v1alpha1.ClaimAnnotation + ": web}"

// site is a tenant with a claim named web.
type site struct{ *harness.Case }

func (s site) apply(name, class, infrastructure string) {
	s.T.Helper()
	s.Kubectl(fmt.Sprintf("{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: %s}, spec: {gatewayClassName: %s, listeners: [{name: web, protocol: HTTP, port: 80}], infrastructure: {%s}}}",
		name, class, infrastructure), "apply", "-f", "-")
}

func (s site) addressOf(name string) string {
	return s.Kubectl("", "get", "gateway", name, "-o=jsonpath={.status.addresses[*].value}")
}

func (s site) generated() []corev1.Service {
	list, err := s.Kubernetes.CoreV1().Services(sandbox.EnvoyNamespace).List(s.T.Context(), metav1.ListOptions{})
	s.Expect(err).NotTo(HaveOccurred())
	return list.Items
}

func (s site) remove(names ...string) {
	s.Kubectl("", append([]string{"delete", "gateway"}, names...)...)
	s.Eventually(s.generated).Should(BeEmpty())
}

// serve runs before Gateway API's CRDs are there.
func TestEnvoyGateway(t *testing.T) {
	stack := harness.Start(t, harness.Options{Options: sandbox.Options{MutatingPolicies: true}, ServesGateways: true, WithoutServe: true})
	s := site{stack.Case(t)}
	s.MustRun("", "helm", "install", "ipclaim", sandbox.ChartDir(), "--namespace="+sandbox.PlaceholderNamespace, "--skip-crds", "--set=gatewayNamespaces={"+sandbox.EnvoyNamespace+"}")
	var err error
	s.Controller, err = s.RollOut(t.Context())
	s.Expect(err).NotTo(HaveOccurred())
	ip := s.V4(1)
	s.PoolAndClass(ip + "/32")
	s.Claim("web")
	s.AwaitBound("web", ip)
	s.Rivals(ip)
	reserved := s.WatchReserved(ip)
	envoy, err := s.StartEnvoyGateway(t.Context())
	s.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() {
		if log := envoy.Log(); t.Failed() {
			t.Log(log[max(0, len(log)-1000):])
		}
	})
	s.MustRun(gatewayClasses, "kubectl", "apply", "-f", "-")

	for range 2 {
		s.apply("blue", "envoy", namesWeb)
		s.Eventually(s.addressOf).WithArguments("blue").Should(Equal(ip))
		s.Expect(s.Plugin("why-refused", "gateway/blue")).To(And(HaveField("Stdout", And(HavePrefix("OK"), ContainSubstring(ip))), HaveField("Code", 0)))
		s.remove("blue")
		s.AwaitHeld(ip)
	}

	s.apply("blue", "envoy", namesWeb)
	s.Eventually(s.addressOf).WithArguments("blue").Should(Equal(ip))
	s.Expect(s.Plugin("describe", "gateway/blue").Stdout).To(ContainSubstring(ip))
	s.apply("green", "envoy", namesWeb)
	s.Eventually(s.Plugin).WithArguments("why-refused", "gateway/green").Should(And(HaveField("Code", 3), HaveField("Stdout", And(HavePrefix("Waiting: Gateway"), ContainSubstring("AssociationRejected")))))
	s.apply("blue", "envoy", "")
	s.Eventually(s.addressOf).WithArguments("green").Should(Equal(ip))
	s.remove("blue", "green")
	s.AwaitHeld(ip)

	anotherTenantGetsNothing(site{stack.Case(t)}, s)
	reserved.Check()
}

func anotherTenantGetsNothing(other, owner site) {
	forged := fmt.Sprintf("labels: {%s: %s, %s: blue}", gateway.EnvoyNamespaceLabel, owner.Name, gateway.EnvoyNameLabel)
	expectRefused := func(reason finding.Reason) {
		other.T.Helper()
		other.Eventually(other.generated).Should(HaveLen(1))
		service := &other.generated()[0]
		other.AwaitEvent(view.KeyOf(service), string(reason))
		other.Expect(harness.Shown(service)).To(BeEmpty())
		other.Expect(owner.GetAddress(owner.V4(1)).Status.AssociatedTo).To(BeNil())
		other.Kubectl("", "delete", "gateway", "--all")
		other.MustRun("", "kubectl", "-n", sandbox.EnvoyNamespace, "delete", "service", "--all", "--ignore-not-found")
		other.Eventually(other.generated).Should(BeEmpty())
	}
	// Envoy Gateway's own labels win, so the claim is looked for beside the Gateway.
	other.apply("labelled", "envoy", namesWeb+", "+forged)
	expectRefused(finding.ClaimNotFound)

	other.apply("merged", "merged", namesWeb+", "+forged)
	expectRefused(finding.GatewayMismatch)

	other.Kubectl("{apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyProxy, metadata: {name: forger}, spec: {provider: {type: Kubernetes, kubernetes: {envoyService: {"+
		namesWeb+", "+forged+"}}}}}", "apply", "-f", "-")
	other.apply("proxied", "envoy", "parametersRef: {group: gateway.envoyproxy.io, kind: EnvoyProxy, name: forger}")
	expectRefused(finding.GatewayMismatch)
}
