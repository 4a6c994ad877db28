package view_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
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

func TestTrimmingKeepsWhoWroteMetalLBsProof(t *testing.T) {
	entry := func(manager, subresource, annotation string) metav1.ManagedFieldsEntry {
		return metav1.ManagedFieldsEntry{Manager: manager, Subresource: subresource, FieldsV1: metav1.NewFieldsV1(`{"f:metadata":{"f:annotations":{".":{},"f:` + annotation + `":{}}}}`)}
	}
	type writers = []metav1.ManagedFieldsEntry
	show, reapplied := entry(v1alpha1.FieldManager, "status", metallb.PinAnnotation), entry("kubectl", "", rt.ProofAnnotation)
	for name, test := range map[string]struct {
		writers   writers
		confirmed bool
	}{
		"never shown":                     {writers{reapplied}, true},
		"answered":                        {writers{show, entry("controller", "status", rt.ProofAnnotation)}, true},
		"answered, and applied again":     {writers{show, reapplied, entry("controller", "status", rt.ProofAnnotation)}, true},
		"applied again":                   {writers{show, reapplied}, false},
		"another wrote only other fields": {writers{show, reapplied, entry("other", "status", "example.com/note")}, false},
	} {
		service := rt.Service("web", rt.Showing(rt.First), rt.Annotated(rt.ProofAnnotation, rt.Public)).(*corev1.Service)
		service.ManagedFields = test.writers
		for range 3 {
			NewWithT(t).Expect(metallb.Confirmed(service, v1alpha1.ParseIP(rt.First))).To(Equal(test.confirmed), name)
			view.Trim(service)
		}
	}
}

func TestTheRulesTestsSeeTrimmedObjects(t *testing.T) {
	c := rt.New(t).Add(rt.Service("web", rt.Type(corev1.ServiceTypeClusterIP)))
	NewWithT(t).Expect(c.View.Service(rt.Tenant, "web").Spec.Ports).To(BeEmpty())
}
