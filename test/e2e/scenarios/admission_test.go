package scenarios

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// Our matcher decides whether a Service is pinned, so it must never differ from MetalLB's.
func TestOurPoolAdmissionAgreesWithMetalLB(t *testing.T) {
	const pools, servicesPerPool, seed = 60, 6, 20261
	c := harness.Start(t, harness.Options{WithoutServe: true}).Case(t)
	dice := admissionDice{rand.New(rand.NewPCG(seed, seed))}
	known := view.New(view.Settings{})
	namespaces := []string{"n0", "n1", "n2", "n3", "n4", "n5"}
	for _, name := range namespaces {
		c.Create(&corev1.Namespace{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}, ObjectMeta: metav1.ObjectMeta{Name: name, Labels: dice.labels()}})
	}
	all, err := c.Kubernetes.CoreV1().Namespaces().List(t.Context(), metav1.ListOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	for i := range all.Items {
		known.Put(&all.Items[i])
	}
	address := func(pool, host int) string { return fmt.Sprintf("198.19.%d.%d", pool, host) }
	made := make([]*metallb.Pool, pools)
	for i := range made {
		made[i] = c.Pool([]string{address(i, 0) + "/24"}, func(pool *metallb.Pool) {
			pool.Name, pool.Spec.ServiceAllocation = fmt.Sprintf("p%02d", i), dice.allocation(namespaces)
		})
		c.Expect(made[i].Validate()).To(Succeed())
	}
	// MetalLB has loaded every pool once it serves one that was created after them all.
	c.Pool([]string{c.V4(1) + "/32"})
	c.Service("canary", harness.Annotated(metallb.PinAnnotation, c.V4(1)))
	c.AwaitShown("canary", c.V4(1))

	ours, admitted := map[view.Key]bool{}, 0
	for i, pool := range made {
		for host := range servicesPerPool {
			service := c.Service(fmt.Sprintf("p%02d-%d", i, host), harness.Annotated(metallb.PinAnnotation, address(i, host+1)), metallb.Ask,
				func(service *corev1.Service) { service.Namespace, service.Labels = namespaces[host], dice.labels() })
			if ours[view.KeyOf(service)] = pool.Admits(service, known); ours[view.KeyOf(service)] {
				admitted++
			}
		}
	}
	for key, verdict := range ours {
		var service *corev1.Service
		c.Eventually(func() bool {
			service = c.Get(key).(*corev1.Service)
			return metallb.Denied(service) || len(metallb.Shown(service)) > 0
		}).Should(BeTrue())
		c.Expect(!metallb.Denied(service)).To(Equal(verdict), "MetalLB's verdict on %s with labels %v", key, service.Labels)
	}
	t.Logf("%d combinations, %d admitted", len(ours), admitted)
	c.Expect(admitted).To(BeNumerically("~", len(ours)/2, len(ours)/4), "both verdicts should be well covered")
}

type admissionDice struct{ *rand.Rand }

func (d admissionDice) pick(choices ...string) string { return choices[d.IntN(len(choices))] }

func (d admissionDice) labels() map[string]string {
	set := map[string]string{}
	for _, key := range []string{"tier", "team", v1alpha1.ReservedLabel} {
		if d.IntN(2) == 0 {
			set[key] = d.pick("a", "b")
		}
	}
	return set
}

// selectors include the empty one, and some that nothing matches.
func (d admissionDice) selectors() []metav1.LabelSelector {
	var selectors []metav1.LabelSelector
	seen := map[string]bool{}
	for range d.IntN(3) {
		var selector metav1.LabelSelector
		key := d.pick("tier", "team", v1alpha1.ReservedLabel, "unused")
		switch operator := metav1.LabelSelectorOperator(d.pick("", "", "", "In", "NotIn", "Exists", "DoesNotExist", "all")); operator {
		case "all":
		case "":
			selector.MatchLabels = map[string]string{key: d.pick("a", "b")}
		case metav1.LabelSelectorOpIn, metav1.LabelSelectorOpNotIn:
			selector.MatchExpressions = []metav1.LabelSelectorRequirement{{Key: key, Operator: operator, Values: []string{d.pick("a", "b"), "c"}}}
		default:
			selector.MatchExpressions = []metav1.LabelSelectorRequirement{{Key: key, Operator: operator}}
		}
		if text := selector.String(); !seen[text] {
			seen[text], selectors = true, append(selectors, selector)
		}
	}
	return selectors
}

func (d admissionDice) allocation(namespaces []string) *metallb.ServiceAllocation {
	allocation := &metallb.ServiceAllocation{NamespaceSelectors: d.selectors(), ServiceSelectors: d.selectors()}
	if d.IntN(2) == 0 {
		allocation.Namespaces = slices.DeleteFunc(append(slices.Clone(namespaces), "absent"), func(string) bool { return d.IntN(3) > 0 })
	}
	return allocation
}
