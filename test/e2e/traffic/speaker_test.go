package traffic

import (
	"fmt"
	"strings"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// awaitSpeaker waits until the speaker has acted on a Service and its EndpointSlices as they are
// now. When it decides not to announce, only its log tells.
func (s *site) awaitSpeaker(key view.Key) {
	s.T.Helper()
	s.Eventually(func(g Gomega) {
		service, ok := s.Get(key).(*corev1.Service)
		g.Expect(ok).To(BeTrue(), "it does not exist")
		endpoints := s.endpointSlices(key)
		if len(service.Spec.Selector) > 0 {
			g.Expect(len(endpoints)).To(BeNumerically(">=", len(service.Spec.IPFamilies)), "its EndpointSlices")
		}
		log, from := s.Nodes[0].Speaker.Log(), 0
		for _, slice := range endpoints {
			at := strings.Index(log, loggedVersion(&slice))
			g.Expect(at).NotTo(Equal(-1), "the speaker has not seen EndpointSlice %s", slice.Name)
			from = max(from, at)
		}
		_, rest, _ := strings.Cut(log[from:], loggedVersion(service))
		done := strings.Contains(rest, fmt.Sprintf(`"end reconcile":"%s/%s"`, key.Namespace, key.Name))
		g.Expect(done).To(BeTrue(), "the speaker has not processed version %s", service.ResourceVersion)
	}).Should(Succeed(), "%s", key)
}

// loggedVersion is how a version of an object looks in the log, as JSON within JSON.
func loggedVersion(object metav1.Object) string {
	return fmt.Sprintf(`\"uid\":\"%s\",\"resourceVersion\":\"%s\"`, object.GetUID(), object.GetResourceVersion())
}

func (s *site) endpointSlices(service view.Key) []discoveryv1.EndpointSlice {
	s.T.Helper()
	list, err := s.Kubernetes.DiscoveryV1().EndpointSlices(service.Namespace).List(s.T.Context(),
		metav1.ListOptions{LabelSelector: discoveryv1.LabelServiceName + "=" + service.Name})
	s.Expect(err).NotTo(HaveOccurred())
	return list.Items
}
