package view_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestOnlyAnUnrelatedServiceLosesItsSpecAndLabels(t *testing.T) {
	clusterIP := rt.Type(corev1.ServiceTypeClusterIP)
	for name, edit := range map[string]rt.Edit{
		"a LoadBalancer":          rt.All(),
		"one that names a claim":  rt.All(clusterIP, rt.Using("web")),
		"one with a key":          rt.All(clusterIP, rt.Keyed("own")),
		"a former placeholder":    rt.All(clusterIP, rt.Labelled(v1alpha1.PlaceholderLabel, "true")),
		"one with a finalizer":    rt.All(clusterIP, rt.Finalizers(v1alpha1.HandoffFinalizer)),
		"one that shows anything": rt.All(clusterIP, rt.Showing(rt.First)),
	} {
		service := rt.Service("web", rt.Labelled("app", "web"), edit).(*corev1.Service)
		whole := service.DeepCopy()
		view.Trim(service)
		NewWithT(t).Expect(service).To(Equal(whole), name)
	}

	service := rt.Service("web", rt.Labelled("app", "web"), clusterIP).(*corev1.Service)
	service.Spec.ExternalIPs = []string{rt.First}
	view.Trim(service)
	NewWithT(t).Expect(service).To(And(HaveField("Labels", BeEmpty()), HaveField("Spec.Ports", BeEmpty()), HaveField("Spec.ExternalIPs", ConsistOf(rt.First))))
}

func TestTheRulesTestsSeeTrimmedObjects(t *testing.T) {
	c := rt.New(t).Add(rt.Service("web", rt.Type(corev1.ServiceTypeClusterIP)))
	NewWithT(t).Expect(c.View.Service(rt.Tenant, "web").Spec.Ports).To(BeEmpty())
}
