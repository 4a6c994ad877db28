package traffic

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func TestAnAddressAnswersOnlyWhileItIsAttached(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.reserve("web", s.web)
	s.expectSilent(s.web)

	s.deploy("web", harness.Naming("web"))
	s.AwaitAttached("web", s.web...)
	s.awaitServing("web", s.web)

	s.Unannotate(s.ServiceKey("web"), v1alpha1.ClaimAnnotation)
	for _, ip := range s.web {
		s.AwaitHeld(ip)
	}
	s.expectSilent(s.web, "web")
}

func TestAPlaceholderWithACopiedSelectorIsSilentBeforeAnAttach(t *testing.T) {
	s := newSite(t)
	s.freezeAttach("web")
	s.expectSilent(s.web, "web")

	s.MetalLB.Resume()
	s.AwaitAttached("web", s.web...)
	s.awaitServing("web", s.web)
}

// Only the namespace keeps a copied selector from matching, so no other Pods belong there.
func TestACopiedSelectorDoesMatchPodsInThePlaceholdersNamespace(t *testing.T) {
	s := newSite(t)
	s.freezeAttach("neighbour")
	s.expectSilent(s.web, "neighbour")

	s.runPod(s.Nodes[0], sandbox.PlaceholderNamespace, "neighbour")
	s.Eventually(s.answering).WithArguments(s.web).Should(Equal(s.web))
}

func TestAPlaceholderWithACopiedSelectorIsSilentAfterItsConsumerIsParked(t *testing.T) {
	s := newSite(t)
	s.attach("web", s.web, harness.Local)
	s.T.Cleanup(s.MetalLB.Resume)

	// serve and MetalLB take turns, so that serve never sees the answer to its park.
	s.MetalLB.Pause()
	s.Unannotate(s.ServiceKey("web"), v1alpha1.ClaimAnnotation)
	s.awaitCopiedSelector("web")
	s.onlyMetalLB(func() {
		for _, ip := range s.web {
			s.Eventually(func() bool { return metallb.Confirmed(&s.Placeholders(ip)[0], v1alpha1.ParseIP(ip)) }).Should(BeTrue())
		}
		s.MetalLB.Pause()
	})
	s.Eventually(s.GetService).WithArguments("web").Should(Satisfy(metallb.Parking))
	s.onlyMetalLB(func() {
		s.Eventually(s.GetService).WithArguments("web").Should(Satisfy(metallb.Parked))
		s.awaitCopiedSelector("web")
		s.expectSilent(s.web, "web")
	})
}

// onlyMetalLB resumes MetalLB, and runs a function while serve is down.
func (s *site) onlyMetalLB(meanwhile func()) {
	s.T.Helper()
	s.Controller.Kill()
	defer func() { s.Expect(s.Controller.Start()).To(Succeed()) }()
	s.MetalLB.Resume()
	meanwhile()
}

// freezeAttach stops an attach under Local where serve waits for MetalLB to answer the reshaped placeholders. It
// does so only for a consumer that it may not show the addresses.
func (s *site) freezeAttach(name string) {
	s.T.Helper()
	s.reserve(name, s.web)
	for _, ip := range s.web {
		s.AwaitHeld(ip)
	}
	s.RefuseShows()
	s.MetalLB.Pause()
	s.T.Cleanup(s.MetalLB.Resume)
	s.deploy(name, harness.Local, harness.Naming(name))
	s.awaitCopiedSelector(name)
}

// awaitCopiedSelector waits for the worst case: the placeholders select what the Service does, and that is ready.
func (s *site) awaitCopiedSelector(name string) {
	s.T.Helper()
	s.Eventually(func(g Gomega) {
		for _, ip := range s.web {
			g.Expect(s.Placeholders(ip)).To(ConsistOf(And(
				HaveField("Spec.ExternalTrafficPolicy", corev1.ServiceExternalTrafficPolicyLocal),
				HaveField("Spec.Selector", s.GetService(name).Spec.Selector),
			)))
		}
		ready := HaveField("Endpoints", ConsistOf(HaveField("Conditions.Ready", HaveValue(BeTrue()))))
		g.Expect(s.endpointSlices(s.ServiceKey(name))).To(ConsistOf(ready, ready))
	}).Should(Succeed())
}
