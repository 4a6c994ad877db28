package chart

import (
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const everything = `{admissionPolicy: {enabled: true}, metrics: {serviceMonitor: {enabled: true}, prometheusRule: {enabled: true}}}`

func render(g Gomega, values string) harness.Manifest {
	manifest, err := harness.RenderChart("ipclaim", sandbox.PlaceholderNamespace, values)
	g.Expect(err).NotTo(HaveOccurred())
	return manifest
}

func one[T any](g Gomega, manifest harness.Manifest) *T {
	object, err := harness.One[T](manifest)
	g.Expect(err).NotTo(HaveOccurred())
	return object
}

func named(manifest harness.Manifest, name string) harness.Manifest {
	return slices.DeleteFunc(slices.Clone(manifest), func(object *unstructured.Unstructured) bool { return object.GetName() != name })
}

func TestLint(t *testing.T) {
	for _, values := range []string{"{}", everything} {
		NewWithT(t).Expect(harness.Tool(values, "helm", "lint", "--strict", sandbox.ChartDir(), "--values=-")).To(ContainSubstring("0 chart(s) failed"))
	}
}

func TestTheDefaultIsHighlyAvailable(t *testing.T) {
	g := NewWithT(t)
	manifest := render(g, "{}")
	deployment := one[appsv1.Deployment](g, manifest)
	pod, container := deployment.Spec.Template, deployment.Spec.Template.Spec.Containers[0]
	g.Expect(deployment.Spec.Replicas).To(HaveValue(BeEquivalentTo(2)))
	g.Expect(pod.Spec.EnableServiceLinks).To(HaveValue(BeFalse()))
	g.Expect(container.Image).To(Equal("ipclaim:" + deployment.Labels["app.kubernetes.io/version"]))
	g.Expect(container.Args).To(ContainElements("--leader-elect=true", "--health-probe-bind-address=:8081", "--metrics-bind-address=:8443", "--metrics-secure=true"))
	g.Expect(container.Ports).To(ConsistOf(corev1.ContainerPort{Name: "health", ContainerPort: 8081}, corev1.ContainerPort{Name: "metrics", ContainerPort: 8443}))
	g.Expect(container.LivenessProbe.HTTPGet).To(And(HaveField("Path", "/healthz"), HaveField("Port.StrVal", "health")))
	g.Expect(container.ReadinessProbe.HTTPGet).To(And(HaveField("Path", "/readyz"), HaveField("Port.StrVal", "health")))
	g.Expect(container.Resources.Requests).To(HaveLen(2))

	selectsPod := And(Not(BeEmpty()), Satisfy(func(set map[string]string) bool { return labels.SelectorFromSet(set).Matches(labels.Set(pod.Labels)) }))
	g.Expect(pod.Spec.TopologySpreadConstraints).To(ContainElement(And(HaveField("TopologyKey", corev1.LabelHostname), HaveField("LabelSelector.MatchLabels", selectsPod))))
	g.Expect(one[policyv1.PodDisruptionBudget](g, manifest).Spec.Selector.MatchLabels).To(selectsPod)
	g.Expect(one[corev1.Service](g, manifest).Spec.Selector).To(selectsPod)
	g.Expect(manifest.Only("ServiceMonitor", "PrometheusRule")).To(BeEmpty())
}

func TestOnlyTheDriverClosesAndGuards(t *testing.T) {
	bindings := func(values string) (names []string) {
		for _, binding := range render(NewWithT(t), values).Only("ValidatingAdmissionPolicyBinding") {
			names = append(names, strings.TrimPrefix(binding.GetName(), "ipclaim-"))
		}
		return names
	}
	NewWithT(t).Expect(bindings("{}")).To(ConsistOf("close", "guard", "guard-holds", "guard-claims", "older-leases"))
	NewWithT(t).Expect(bindings("controller: {roles: [core]}")).To(ConsistOf("older-leases"))
}

func TestValuesReachTheDeployment(t *testing.T) {
	g := NewWithT(t)
	manifest := render(g, `
image: registry.example.org/ipclaim:v9
imagePullPolicy: Always
imagePullSecrets: [{name: pull}]
metallbNamespace: lb
loadBalancerClass: example.org/lb
placeholderNamespace: holds
controller: {replicas: 1, leaderElect: false, roles: [driver], priorityClassName: high, metricsBindAddress: ":9090", extraArgs: [-v=2], resources: {limits: {memory: 2Gi}}}
metrics: {secure: false}`)
	deployment := one[appsv1.Deployment](g, manifest)
	pod := deployment.Spec.Template.Spec
	g.Expect(pod).To(And(HaveField("PriorityClassName", "high"), HaveField("ImagePullSecrets", ConsistOf(HaveField("Name", "pull")))))
	g.Expect(pod.Containers[0]).To(And(HaveField("Image", "registry.example.org/ipclaim:v9"), HaveField("ImagePullPolicy", corev1.PullAlways)))
	g.Expect(pod.Containers[0].Resources.Limits.Memory().String()).To(Equal("2Gi"))
	g.Expect(pod.Containers[0].Args).To(ContainElements("--metallb-namespace=lb", "--lb-class=example.org/lb", "--placeholder-namespace=holds",
		"--leader-elect=false", "--controllers=driver", "--metrics-bind-address=:9090", "--metrics-secure=false", "-v=2"))
	g.Expect(pod.Containers[0].Ports).To(ContainElement(corev1.ContainerPort{Name: "metrics", ContainerPort: 9090}))
	g.Expect(deployment.Spec.Strategy.Type).To(Equal(appsv1.RecreateDeploymentStrategyType), "without a Lease, two pods must never overlap")
	g.Expect(one[rbacv1.Role](g, manifest).Namespace).To(Equal("holds"))
	g.Expect(manifest.Only("PodDisruptionBudget", "Namespace")).To(BeEmpty())
	g.Expect(manifest.JSON()).NotTo(ContainSubstring("tokenreviews"))
}

func TestTheRightToWriteStatusesComesOnlyWithShowing(t *testing.T) {
	for values, shows := range map[string]bool{
		"{}": true, "controller: {showAhead: null}": true, "controller: {showAhead: false}": false, "controller: {roles: [core]}": false,
	} {
		g := NewWithT(t)
		manifest := render(g, values).JSON()
		g.Expect(strings.Contains(manifest, "services/status")).To(Equal(shows), values)
		g.Expect(strings.Contains(manifest, "--show-ahead=false")).To(Equal(!shows), values)
	}
}

func TestMetricsCanBeTurnedOff(t *testing.T) {
	g := NewWithT(t)
	for _, values := range []string{"metrics: {enabled: false}", "controller: {metricsBindAddress: 0}", `controller: {metricsBindAddress: "0"}`} {
		manifest := render(g, values)
		g.Expect(manifest.Only("Service")).To(BeEmpty(), values)
		g.Expect(manifest.JSON()).To(And(ContainSubstring("--metrics-bind-address=0"), Not(ContainSubstring("tokenreviews"))), values)
	}
}

func TestWrongValuesAreRefused(t *testing.T) {
	for values, says := range map[string]string{
		"metalLBNamespace: lb":                                       "metalLBNamespace",
		"metallbNamespace: ''":                                       "metallbNamespace",
		"placeholderNamespace: Holds":                                "placeholderNamespace",
		"loadBalancerClass: a/b/c":                                   "loadBalancerClass",
		"controller: {roles: [speaker]}":                             "roles",
		"controller: {releaseTimeout: 0s}":                           "releaseTimeout",
		"controller: {metricsBindAddress: '8443'}":                   "metricsBindAddress",
		"controller: {leaderElect: false}":                           "more than one replica",
		"admissionPolicy: {validationActions: [Block]}":              "validationActions",
		"closePolicy: {action: Audit}":                               "closePolicy",
		"metrics: {enabled: false, prometheusRule: {enabled: true}}": "needs metrics.enabled",
	} {
		_, err := harness.RenderChart("ipclaim", "default", values)
		NewWithT(t).Expect(err).To(MatchError(ContainSubstring(says)), values)
	}
}

func TestTheChartNamesLeasesAsServeDoes(t *testing.T) {
	g := NewWithT(t)
	for _, provisioner := range []string{v1alpha1.Provisioner, "example.org/second", "Upper", strings.Repeat("a", 245)} {
		role := one[rbacv1.Role](g, named(render(g, "provisioner: "+provisioner), "ipclaim-leader-election"))
		g.Expect(role.Rules).To(ContainElement(HaveField("ResourceNames", ConsistOf(v1alpha1.LeaseName(provisioner), v1alpha1.LeaseName("core."+provisioner)))))
	}
}

func TestTheServiceMonitorFindsThePortAndKeepsTheClaimsNamespace(t *testing.T) {
	g := NewWithT(t)
	type ServiceMonitor struct {
		Metadata struct {
			Labels map[string]string `json:"labels"`
		} `json:"metadata"`
		Spec struct {
			Selector struct {
				MatchLabels map[string]string `json:"matchLabels"`
			} `json:"selector"`
			Endpoints []struct {
				Port            string `json:"port"`
				Scheme          string `json:"scheme"`
				BearerTokenFile string `json:"bearerTokenFile"`
				HonorLabels     bool   `json:"honorLabels"`
			} `json:"endpoints"`
		} `json:"spec"`
	}
	manifest := render(g, "metrics: {serviceMonitor: {enabled: true, labels: {release: prometheus}}}")
	monitor, service := one[ServiceMonitor](g, manifest), one[corev1.Service](g, manifest)
	g.Expect(monitor.Metadata.Labels).To(HaveKeyWithValue("release", "prometheus"))
	g.Expect(labels.SelectorFromSet(monitor.Spec.Selector.MatchLabels).Matches(labels.Set(service.Labels))).To(BeTrue())
	g.Expect(monitor.Spec.Endpoints).To(ConsistOf(And(HaveField("Port", service.Spec.Ports[0].Name), HaveField("Scheme", "https"),
		HaveField("BearerTokenFile", Not(BeEmpty())), HaveField("HonorLabels", true))))
	g.Expect(manifest.Only("Service")[0].GetName()).To(Equal("ipclaim-metrics"), "the alerts select this job")
}
