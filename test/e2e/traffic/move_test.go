package traffic

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestAfterAMoveTheNewServiceAnswersOnTheSameAddress(t *testing.T) {
	t.Parallel()
	underEachSetup(t, func(s *site, policy func(*corev1.Service)) {
		s.attach("web", s.web, policy)

		// The old Service lives on, with its Pod.
		s.deploy("second", policy, harness.Naming("web"))
		s.Unannotate(s.ServiceKey("web"), v1alpha1.ClaimAnnotation)
		s.AwaitAttached("second", s.web...)
		s.awaitServing("second", s.web)

		s.deploy("third", policy, harness.Naming("web"))
		s.Delete(s.ServiceKey("second"))
		s.AwaitAttached("third", s.web...)
		s.awaitServing("third", s.web)
	})
}

func TestUnderServiceSelectorsAConsumerIsAnnouncedBecauseItsKeyIsRemoved(t *testing.T) {
	t.Parallel()
	s := newSite(t, selectingServices)
	s.attach("web", s.web)
	s.Expect(s.GetService("web").Annotations).NotTo(HaveKey(metallb.SharingAnnotation))

	s.Annotate(s.ServiceKey("web"), metallb.SharingAnnotation, "the tenant's own")
	s.awaitSpeaker(s.ServiceKey("web"))
	s.Expect(harness.Shown(s.GetService("web"))).To(Equal(s.web))
	s.Expect(s.answering(s.web)).To(BeEmpty(), "a key no longer silences a Service, so ours could stay")
}
