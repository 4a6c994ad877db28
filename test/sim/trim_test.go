package sim

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func TestTheRulesSeeTrimmedObjectsAndTheirWritesKeepTheRest(t *testing.T) {
	const manifest = `{"kind":"Service"}`
	g, w, key := NewWithT(t), play(History{Moves: Parse("claim shop/a; service shop/web")}, Options{}), keyOf(view.KindService, "shop/web")
	change(w, key, func(service *corev1.Service) {
		service.Annotations = map[string]string{corev1.LastAppliedConfigAnnotation: manifest, v1alpha1.ClaimAnnotation: "a"}
	})
	w.settle()

	g.Expect(w.violation).To(BeNil())
	g.Expect(w.store.objects[key].GetFinalizers()).To(ContainElement(v1alpha1.HandoffFinalizer))
	g.Expect(w.store.objects[key].GetAnnotations()).To(HaveKeyWithValue(corev1.LastAppliedConfigAnnotation, manifest))
	g.Expect(w.controller.view.Get(key).GetAnnotations()).To(HaveKeyWithValue(corev1.LastAppliedConfigAnnotation, ""))
}
