package rules_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestWhenTheSignalIsUnclearTrafficWins(t *testing.T) {
	after := func(edits ...rt.Edit) func(*rt.Cluster) {
		return func(c *rt.Cluster) { c.WithAttached().Edit(service, edits...) }
	}
	tellGapless(t, map[string]story{
		"the annotation alone is removed": {after(rt.Detached()), detached},
		"it is emptied":                   {after(rt.Using("")), detached},
		"it is emptied by a replacement":  {after(rt.Replaced(), rt.Using("")), detached},
		"annotation and record vanish together": {after(rt.Replaced()),
			[]string{"claim web Bound 203.0.113.1 !AnnotationLost", "203.0.113.1 Bound to web", "service web 203.0.113.1 ours !AnnotationLost"}},
		"and then another Service names the claim": {func(c *rt.Cluster) { after(rt.Replaced())(c); c.Settle().Add(rt.Service("green", rt.Using("web"))) },
			[]string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to green", "service green 203.0.113.1 ours", "service web"}},
		"and then it is deleted": {func(c *rt.Cluster) { after(rt.Replaced())(c); c.Settle().Delete(service) }, bound},
		"only our fields vanish": {after(rt.Replaced(), rt.Using("web")), attached},
		"the record is garbled":  {after(rt.Annotated(v1alpha1.AttachedAnnotation, "{")), attached},
		"a copy of the consumer takes nothing": {func(c *rt.Cluster) {
			original := c.WithAttached().Service("web")
			c.Add(rt.Service("copy", func(o view.Object) { o.SetAnnotations(original.Annotations); o.SetFinalizers(original.Finalizers) }))
		}, []string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to web", "service copy !AssociationRejected", "service web 203.0.113.1 ours"}},
	})
}

func TestAReplacedServiceGetsBackOnlyFinalizerAndLabel(t *testing.T) {
	g, c := newCluster(t)
	g.Expect(transcript(c.WithAttached().Edit(service, rt.Replaced()))).To(Equal([]string{"web: +finalizer +label", metalLB}))
}

func TestRepairsBackOffAndNameTheOtherWriter(t *testing.T) {
	g, c := newCluster(t)
	byFlux := func(o view.Object) {
		o.SetManagedFields([]metav1.ManagedFieldsEntry{{Manager: "kustomize-controller"}})
	}
	c.WithAttached()
	var waits []time.Duration
	for range 7 {
		plan, wait := c.Edit(service, rt.Replaced(), rt.Using("web"), byFlux).Plan(service), time.Duration(0)
		if len(plan.Steps) == 0 {
			wait = plan.RetryAt.Sub(c.Env.Now)
		}
		waits = append(waits, wait)
		g.Expect(c.Wait(wait).Settle().Service("web").Annotations).To(HaveKeyWithValue(metallb.PinAnnotation, rt.First))
	}
	g.Expect(waits).To(Equal([]time.Duration{0, 0, 0, time.Second, 2 * time.Second, 4 * time.Second, 8 * time.Second}))
	g.Expect(findingOf(g, c, service, finding.PinContested).Message).To(ContainSubstring("kustomize-controller"))
	g.Expect(c.MetalLB.Freed).To(BeEmpty())
}
