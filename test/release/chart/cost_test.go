package chart

import (
	"fmt"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	typedcore "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// BenchmarkAnUnrelatedWrite times a tenant's writes of Services that have nothing to do with a class, in turn on
// a cluster with the chart's policies and on one without. It reports the ratio of the medians.
func BenchmarkAnUnrelatedWrite(b *testing.B) {
	var clusters [2]typedcore.ServiceInterface
	for i := range clusters {
		c := harness.Start(b, harness.Options{WithoutServe: true}).Case(b)
		c.PoolAndClass(c.Span(1, 200), c.V6(0)+"/64")
		controller, _, err := c.Install(b.Context())
		c.Expect(err).NotTo(HaveOccurred())
		_, clusters[i] = closedTenant(c)
		c.Expect(controller.Stop()).To(Succeed())
		if c.KillMetalLB(); i == 0 {
			c.Kubectl("", "delete", "validatingadmissionpolicybindings", "--all")
			c.Eventually(trying(c, clusters[i])).WithArguments(pin(c.V4(1))).Should(Succeed())
		}
	}
	asking := edits{pin("192.0.2.1"), pool("other"), harness.Annotated(metallb.SharingAnnotation, "own"), externalIP("192.0.2.2")}
	for name, shape := range map[string]edits{"ClusterIP": {ofType(corev1.ServiceTypeClusterIP)}, "LoadBalancer": nil, "own pin": {pin("192.0.2.1")}, "own everything": asking} {
		b.Run(name, func(b *testing.B) {
			g, times := NewWithT(b), map[string]*[2][]time.Duration{"create": {}, "patch": {}}
			for round := 0; b.Loop(); round++ {
				for _, i := range []int{round % 2, 1 - round%2} {
					start := time.Now()
					_, err := clusters[i].Create(b.Context(), loadBalancer("web", shape...), metav1.CreateOptions{})
					created := time.Now()
					g.Expect(err).NotTo(HaveOccurred())
					_, err = clusters[i].Patch(b.Context(), "web", types.MergePatchType, fmt.Appendf(nil, `{"metadata":{"labels":{"round":"%d"}}}`, round), metav1.PatchOptions{})
					times["create"][i], times["patch"][i] = append(times["create"][i], created.Sub(start)), append(times["patch"][i], time.Since(created))
					g.Expect(err).NotTo(HaveOccurred())
					g.Expect(clusters[i].Delete(b.Context(), "web", metav1.DeleteOptions{})).To(Succeed())
				}
			}
			median := func(times []time.Duration) float64 {
				return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
			}
			for verb, both := range times {
				b.ReportMetric(median(both[1])/median(both[0]), verb+"-ratio")
				b.ReportMetric(median(both[0])*1000, verb+"-ms")
			}
		})
	}
}
