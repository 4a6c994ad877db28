package cluster

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestAPatchHasTheDifferenceAndThePreconditions(t *testing.T) {
	const at = `"uid":"u","resourceVersion":"8"`
	before := &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: "web", UID: "u", ResourceVersion: "7", Annotations: map[string]string{"a": "1", "b": "2"}, Finalizers: []string{"ours", "theirs"}},
		Spec:       corev1.ServiceSpec{Selector: map[string]string{"app": "web"}, Ports: []corev1.ServicePort{{Port: 80}}},
	}
	// An earlier step of the same plan has moved the object on.
	current := &corev1.Service{ObjectMeta: metav1.ObjectMeta{UID: "u", ResourceVersion: "8"}}
	for name, test := range map[string]struct {
		edit func(*corev1.Service)
		want string
	}{
		"nothing":               {func(*corev1.Service) {}, `{"metadata":{` + at + `}}`},
		"an annotation set":     {func(s *corev1.Service) { s.Annotations["c"] = "" }, `{"metadata":{` + at + `,"annotations":{"c":""}}}`},
		"an annotation removed": {func(s *corev1.Service) { delete(s.Annotations, "a") }, `{"metadata":{` + at + `,"annotations":{"a":null}}}`},
		"a finalizer removed":   {func(s *corev1.Service) { s.Finalizers = s.Finalizers[1:] }, `{"metadata":{` + at + `,"finalizers":["theirs"]}}`},
		"the last one removed":  {func(s *corev1.Service) { s.Finalizers = []string{} }, `{"metadata":{` + at + `,"finalizers":null}}`},
		"a field of the spec":   {func(s *corev1.Service) { s.Spec.Selector = nil }, `{"metadata":{` + at + `},"spec":{"selector":null}}`},
	} {
		t.Run(name, func(t *testing.T) {
			after := before.DeepCopy()
			test.edit(after)
			NewWithT(t).Expect(mergePatch(before, after, preconditionsOf(current))).To(MatchJSON(test.want))
		})
	}
}
