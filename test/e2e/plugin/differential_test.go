package plugin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestVerdictsFromManifestsAreWhatMetalLBDoes(t *testing.T) {
	seen := compareWithMetalLB(stack.Case(t), 0, 1000/servicesPerRound)
	t.Log(seen)
	// A generator that drifted into one kind of Service would prove little.
	g := NewWithT(t)
	g.Expect(seen[served]).To(BeNumerically(">", 250))
	for _, reason := range []finding.Reason{
		finding.NoPoolAvailable, finding.PoolNotFound, finding.PinInvalid, finding.PinOutsidePools, finding.PinConflict,
		finding.FamilyMismatch, finding.NotAdmittedByPool, finding.LoadBalancerClassMismatch, finding.AddressTaken,
	} {
		g.Expect(seen[reason]).To(BeNumerically(">=", 10), string(reason))
	}
}

// served counts the Services that get an address, beside the reasons of those that do not.
const served finding.Reason = "served"

func compareWithMetalLB(c *harness.Case, firstRound, rounds int) map[finding.Reason]int {
	var names []string
	var namespaces []view.Object
	for i := range 3 {
		namespace := &corev1.Namespace{
			TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"},
			ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint(c.Name, "-", i), Labels: map[string]string{"team": fmt.Sprint(i)}},
		}
		c.Create(namespace)
		names, namespaces = append(names, namespace.Name), append(namespaces, namespace)
	}
	seen := map[finding.Reason]int{}
	for round := firstRound; round < firstRound+rounds; round++ {
		report := playRound(c, newScenario(round, c.LBClass, names), namespaces)
		for _, f := range blocking(report) {
			seen[f.Reason]++
		}
		for _, target := range report.Targets {
			seen[served] += min(len(target.Addresses), 1)
		}
	}
	return seen
}

func playRound(c *harness.Case, s *scenario, namespaces []view.Object) diagnose.Report {
	objects := slices.Clone(namespaces)
	for _, pool := range s.pools {
		objects = append(objects, pool)
	}
	for _, service := range s.services {
		objects = append(objects, service)
	}
	manifests, class := asYAML(c, objects...), "--lb-class="+c.LBClass
	offline := whyRefused(c, manifests, class, "--offline", "-f", "-")
	overlaid := whyRefused(c, manifests, class, "-f", "-")

	defer clearRound(c, s)
	for _, pool := range s.pools {
		c.Create(pool)
	}
	awaitPools(c, s)
	// The forecast takes the worst order: a Service that wants any address comes before one with a pin.
	for _, pinned := range []bool{false, true} {
		for _, service := range s.services {
			if metallb.HasPin(service) == pinned {
				serve(c, service)
			}
		}
	}

	for _, service := range s.services {
		key := view.KeyOf(service)
		actual := c.Get(key).(*corev1.Service)
		target := offline.Targets[slices.IndexFunc(offline.Targets, func(target diagnose.Result) bool { return target.Key == key })]
		about := func() string { return fmt.Sprintf("round %d: %s\n%s", s.round, target.Summary, asYAML(c, service)) }
		c.Expect(metallb.FormatPin(target.Addresses)).To(Equal(metallb.FormatPin(metallb.Shown(actual))), about)
		c.Expect(target.Verdict).To(Equal(map[bool]diagnose.Verdict{true: diagnose.OK, false: diagnose.Refused}[len(metallb.Shown(actual)) > 0]), about)
	}
	live := whyRefused(c, "", class, "svc", "-A")
	// Only the cluster shows that there is a policy, which refuses a malformed pin to tenants.
	overlaid.Findings = slices.DeleteFunc(overlaid.Findings, func(f finding.Finding) bool { return f.Reason == finding.RefusedByPolicy })
	c.Expect(byTarget(blocking(overlaid))).To(Equal(byTarget(blocking(offline))))
	c.Expect(blocking(live)).To(Equal(byTarget(blocking(offline))))
	bundle := c.Kubectl("", "get", "-A", "-o", "json", "services,namespaces,ipaddresspools,endpointslices")
	// A bundle cannot show that the cluster has no advertisement, or no endpoints where no slice is in it.
	c.Expect(withoutReach(whyRefused(c, bundle, class, "--offline", "-f", "-", "svc", "-A"))).To(Equal(withoutReach(live)))
	return offline
}

// awaitPools waits until MetalLB has the round's pools, by way of one more that comes after them.
func awaitPools(c *harness.Case, s *scenario) {
	ip := s.v4(200, 1)
	c.Pool([]string{ip + "/32"})
	c.Service("canary", pinned(ip))
	c.AwaitShown("canary", ip)
	c.Delete(c.ServiceKey("canary"))
	c.Delete(c.PoolKey())
}

// serve creates a Service and waits for MetalLB's answer, so that it takes them in the files' order.
func serve(c *harness.Case, manifest *corev1.Service) {
	service := manifest.DeepCopy()
	metallb.Ask(service)
	c.Create(service)
	c.Eventually(func() bool {
		service = c.Get(view.KeyOf(service)).(*corev1.Service)
		return !metallb.Serves(service, c.LBClass) || metallb.Denied(service) || metallb.Served(service)
	}).WithPolling(2 * time.Millisecond).Should(BeTrue())
}

func clearRound(c *harness.Case, s *scenario) {
	for _, pool := range s.pools {
		c.Delete(view.KeyOf(pool))
	}
	for _, namespace := range s.namespaces {
		c.Expect(c.Kubernetes.CoreV1().RESTClient().Delete().Namespace(namespace).Resource("services").Do(context.Background()).Error()).To(Succeed())
	}
}

func asYAML(c *harness.Case, objects ...view.Object) string {
	var documents []string
	for _, object := range objects {
		text, err := yaml.Marshal(object)
		c.Expect(err).NotTo(HaveOccurred())
		documents = append(documents, string(text))
	}
	return strings.Join(documents, "---\n")
}

func byTarget(findings []finding.Finding) []finding.Finding {
	slices.SortStableFunc(findings, func(a, b finding.Finding) int { return a.Target.Compare(b.Target) })
	return findings
}

func withoutReach(report diagnose.Report) []finding.Finding {
	return byTarget(slices.DeleteFunc(slices.Clone(report.Findings), func(f finding.Finding) bool {
		return f.Reason == finding.NotAdvertised || f.Reason == finding.NoEndpoints
	}))
}
