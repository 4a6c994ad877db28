package traffic

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// The hosts of a site's pool, in the order in which claims get them.
const (
	witnessHost = iota + 1
	webHost
	lastHost
)

// public is on every Service of a site, for an advertisement to select.
var public = map[string]string{"exposure": "public"}

// site is a case on the network. Everything in it is dual-stack, so that each test covers ARP and NDP.
type site struct {
	*harness.Case
	*sandbox.Network

	// witness has the addresses of an attached claim: the control of every probe.
	witness []string
	// web has the addresses under test.
	web []string
}

// newSite returns once the witness serves, so the speaker has the site's pool and advertisement.
func newSite(t *testing.T, edits ...func(*metallb.AdvertisementSpec)) *site {
	t.Helper()
	network, err := sharedNetwork()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	s := &site{Case: stack.Case(t), Network: network}
	s.witness, s.web = s.pair(witnessHost), s.pair(webHost)
	t.Cleanup(func() {
		if t.Failed() {
			for _, node := range s.Nodes {
				s.logAbout("speaker of "+node.Name, node.Speaker)
				s.logAbout("kube-proxy of "+node.Name, node.KubeProxy)
			}
		}
	})

	s.PoolAndClass(s.Span(witnessHost, lastHost), s.V6(witnessHost)+"-"+s.V6(lastHost))
	advertisement := &metallb.Advertisement{
		TypeMeta:   metav1.TypeMeta{APIVersion: "metallb.io/v1beta1", Kind: string(view.KindL2Advertisement)},
		ObjectMeta: metav1.ObjectMeta{Namespace: sandbox.MetalLBNamespace, Name: s.Name},
		// A probe relies on the order of one speaker's answers.
		Spec: metallb.AdvertisementSpec{
			IPAddressPools: []string{s.Name}, NodeSelectors: []metav1.LabelSelector{{MatchLabels: map[string]string{corev1.LabelHostname: s.Nodes[0].Name}}},
		},
	}
	for _, edit := range edits {
		edit(&advertisement.Spec)
	}
	s.Create(advertisement)
	s.attach("witness", s.witness)
	return s
}

func (s *site) pair(host int) []string { return []string{s.V4(host), s.V6(host)} }

func (s *site) reserve(claim string, ips []string) {
	s.T.Helper()
	s.Claim(claim, harness.OfFamily(v1alpha1.FamilyDual))
	s.AwaitBound(claim, ips...)
}

// deploy creates a Service and its Pod, which answers every request with that name.
func (s *site) deploy(name string, edits ...func(*corev1.Service)) {
	s.T.Helper()
	s.deployOn(s.Nodes[0], name, edits...)
}

func (s *site) deployOn(node *sandbox.Node, name string, edits ...func(*corev1.Service)) {
	s.T.Helper()
	s.runPod(node, s.Name, name)
	labelled := func(service *corev1.Service) { service.Labels = public }
	s.Service(name, append(slices.Clone(edits), harness.DualStack, labelled)...)
}

// attach returns once a new Service serves on the addresses of a new claim of the same name.
func (s *site) attach(name string, ips []string, edits ...func(*corev1.Service)) {
	s.T.Helper()
	s.reserve(name, ips)
	s.deploy(name, append(slices.Clone(edits), harness.Naming(name))...)
	s.AwaitAttached(name, ips...)
	s.awaitServing(name, ips)
}

func (s *site) awaitServing(name string, ips []string) {
	s.T.Helper()
	s.Eventually(func() error { return s.visit(name, ips) }).Should(Succeed())
}

// awaitDataplane waits until the speaker and kube-proxy have applied all that was written so far.
// They get changes in order, so a new Service serves only after that. A site can do it once.
func (s *site) awaitDataplane() {
	s.T.Helper()
	ips := s.pair(lastHost)
	s.deploy("last", harness.Annotated(metallb.PinAnnotation, strings.Join(ips, ",")))
	s.awaitServing("last", ips)
}

// visit does what a client with no caches would: it resolves each address, and fetches a page.
func (s *site) visit(name string, ips []string) error {
	answered, err := s.answering(ips)
	if err != nil {
		return err
	}
	for _, ip := range ips {
		if !slices.Contains(answered, ip) {
			return fmt.Errorf("%s is not announced", ip)
		}
		page, err := fetch(s.Client, ip, answerTimeout)
		if err != nil {
			return err
		}
		if page != name {
			return fmt.Errorf("%s is served by %q, not by %q", ip, page, name)
		}
	}
	return nil
}

// expectSilent probes once, when the speaker has processed every Service that could be announced.
func (s *site) expectSilent(ips []string, services ...string) {
	s.T.Helper()
	for _, name := range services {
		s.awaitSpeaker(s.ServiceKey(name))
	}
	for _, ip := range ips {
		placeholders := s.Placeholders(ip)
		s.Expect(placeholders).To(HaveLen(1))
		s.Expect(harness.Shown(&placeholders[0])).To(ConsistOf(ip))
		s.awaitSpeaker(view.KeyOf(&placeholders[0]))
	}
	s.Expect(s.answering(ips)).To(BeEmpty(), "addresses that answer")
}

func (s *site) logAbout(name string, process *sandbox.Process) {
	var lines []string
	for line := range strings.Lines(process.Log()) {
		if (strings.Contains(line, s.Name) && !strings.Contains(line, "Reconciler")) || strings.Contains(line, "rror") {
			lines = append(lines, fmt.Sprintf("%.300s", strings.TrimSpace(line)))
		}
	}
	s.T.Logf("%s:\n%s", name, strings.Join(lines[max(0, len(lines)-40):], "\n"))
}
