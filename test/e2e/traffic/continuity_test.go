package traffic

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestTrafficGoesOnThroughMigrateService(t *testing.T) {
	t.Parallel()
	underEachSetup(t, func(s *site, policy func(*corev1.Service)) {
		s.deploy("web", policy, harness.Annotated(metallb.PoolAnnotation, s.Name))
		s.awaitServing("web", s.web)
		traffic := s.probe("web", s.web)

		result := s.Plugin("migrate", "service", "web", "--yes")
		s.Expect(result.Code).To(BeZero(), result.Stdout+result.Stderr)
		s.AwaitBound("web", s.web...)
		s.AwaitAttached("web", s.web...)
		traffic.expectNoFailure()
	})
}

func TestTrafficGoesOnThroughRestartsOfServe(t *testing.T) {
	// Here even a key that came and went would show on the wire.
	s := newSite(t, selectingServices)
	s.attach("web", s.web, harness.Local)
	traffic := s.probe("web", s.web)

	terminate := func() { s.Expect(s.Controller.Stop()).To(Succeed()) }
	for _, end := range []func(){terminate, s.Controller.Kill} {
		end()
		// Putting the label back shows that the next serve has been through this Service.
		s.Patch(s.ServiceKey("web"), `{"metadata":{"labels":{"`+v1alpha1.ReservedLabel+`":null}}}`)
		traffic.awaitMargin()
		s.Expect(s.Controller.Start()).To(Succeed())
		s.Eventually(s.GetService).WithArguments("web").Should(HaveField("Labels", HaveKey(v1alpha1.ReservedLabel)))
	}
	traffic.expectNoFailure()
}

// The client's neighbour cache and TCP's retries would each hide one of these outages.
func TestTheProberNoticesAnOutage(t *testing.T) {
	t.Parallel()
	s := newSite(t, selectingServices)
	s.attach("web", s.web)
	traffic := s.probe("web", s.web)
	s.Expect(traffic.failed()).To(BeEmpty())

	s.Annotate(s.ServiceKey("web"), metallb.SharingAnnotation, "silences the speaker")
	s.Eventually(traffic.failed).Should(ContainElement(ContainSubstring("is not announced")))
	s.Unannotate(s.ServiceKey("web"), metallb.SharingAnnotation)
	s.awaitServing("web", s.web)

	// The node drops what it has no rule for, and the client keeps trying.
	s.Patch(s.ServiceKey("web"), `{"spec":{"ports":[{"name":"web","port":81,"targetPort":80}]}}`)
	s.awaitDataplane()
	s.Patch(s.ServiceKey("web"), `{"spec":{"ports":[{"name":"web","port":80}]}}`)
	s.Eventually(traffic.failed).Should(ContainElement(ContainSubstring("dropped a SYN")))
}
