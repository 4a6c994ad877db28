package stored

import (
	"path/filepath"
	"slices"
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

// The steps of a set share a cluster, and each goes on from the last. Handovers come at the end,
// since some messages at rest list the cluster's classes.
func TestServeStartsOnEveryStoredSet(t *testing.T) {
	for _, set := range sets(t) {
		t.Run(filepath.Base(set), func(t *testing.T) {
			stack := harness.Start(t, harness.Options{WithoutServe: true, Guarded: true})
			resting := readPart(t, set, atRest)
			c := stack.Case(t)
			stack.MetalLB.Kill()
			load(c, resting)
			startMetalLB(c)

			t.Run("it writes at most a status at rest", func(t *testing.T) { writesOnlyStatuses(stack.Case(t)) })
			t.Run("a write would be noticed", func(t *testing.T) { repairsOneClaim(stack.Case(t), resting) })
			t.Run("it finishes each handover", func(t *testing.T) { finishesHandovers(t, stack, set) })
		})
	}
}

func startMetalLB(c *harness.Case) {
	var err error
	c.MetalLB, err = c.StartMetalLB(c.T.Context(), sandbox.MetalLBNamespace, "")
	c.Expect(err).NotTo(HaveOccurred())
}

// A later version may word a condition differently, or add one. A set has no events, like a cluster
// an hour later, so the first start also warns of what is still wrong. It has no close policy either.
func writesOnlyStatuses(c *harness.Case) {
	first, written := runServe(c), map[[3]string]bool{}
	for _, write := range slices.DeleteFunc(first.writes, func(write sandbox.Write) bool { return write.Resource == "validatingadmissionpolicies" }) {
		object := [3]string{write.Resource, write.Namespace, write.Name}
		c.Expect(write).To(And(HaveField("Subresource", "status"), HaveField("Resource", Not(Equal("services")))))
		c.Expect(written).NotTo(HaveKey(object), "a second write of one status")
		written[object] = true
	}
	c.Expect(first.postponed).To(BeZero(), "serve has set a timer, and may write when that ends")
	events, err := c.Kubernetes.CoreV1().Events("").List(c.T.Context(), metav1.ListOptions{FieldSelector: "source=" + v1alpha1.FieldManager})
	c.Expect(err).NotTo(HaveOccurred())
	c.Expect(events.Items).To(And(HaveLen(first.events), HaveEach(HaveField("Type", corev1.EventTypeWarning))))

	c.Expect(runServe(c)).To(BeZero(), "a second start, which finds those events")
}

func repairsOneClaim(c *harness.Case, resting []scene) {
	claims := typed[*v1alpha1.IPAddressClaim](c.T, resting...)
	claim := claims[slices.IndexFunc(claims, func(claim *v1alpha1.IPAddressClaim) bool { return claim.DeletionTimestamp == nil })]
	c.Patch(view.KeyOf(claim), `{"metadata":{"finalizers":null}}`)
	c.Expect(runServe(c).writes).To(ConsistOf(And(HaveField("Resource", "ipaddressclaims"), HaveField("Namespace", claim.Namespace), HaveField("Name", claim.Name))))
}

func finishesHandovers(t *testing.T, stack *harness.Stack, set string) {
	attaching, returning := readPart(t, set, attach), readPart(t, set, takeBack)
	all := slices.Concat(attaching, returning)
	c := stack.Case(t)
	stack.MetalLB.Kill()
	load(c, all)
	var watches []harness.Watch
	for _, ip := range addressesOf(t, all...) {
		watches = append(watches, c.WatchReserved(ip))
	}
	// serve goes first, so that it meets the questions that MetalLB has not answered.
	startServe(c).awaitIdle()
	startMetalLB(c)

	for _, s := range attaching {
		c, ips := within(c, s.name), addressesOf(t, s)
		c.AwaitAttached(web, ips...)
		c.AwaitCondition(c.ClaimKey(web), v1alpha1.ConditionAssociated, "Associated")
		c.AwaitBound(web, ips...)
	}
	for _, s := range returning {
		expectTakenBack(within(c, s.name), s)
	}
	for _, watch := range watches {
		watch.Check()
	}
}

func expectTakenBack(c *harness.Case, s scene) {
	ips, services := addressesOf(c.T, s), typed[*corev1.Service](c.T, s)
	consumer := services[slices.IndexFunc(services, func(service *corev1.Service) bool { return service.Name == web })]
	for _, ip := range ips {
		placeholder := c.AwaitHeld(ip)
		c.Expect(placeholder.Spec.Selector).To(BeEmpty(), s.name)
		c.Expect(placeholder.Annotations[metallb.SharingAnnotation]).NotTo(BeElementOf("", consumer.Annotations[metallb.SharingAnnotation]), s.name)
	}
	c.AwaitBound(web, ips...)
	if consumer.DeletionTimestamp != nil {
		c.AwaitGone(c.ServiceKey(web))
		return
	}
	c.Eventually(func() *corev1.Service { return c.GetService(web) }).Should(And(
		HaveField("Name", web), HaveField("Finalizers", BeEmpty()), HaveField("Labels", BeEmpty()), HaveField("Annotations", BeEmpty()),
		WithTransform(harness.Shown, BeEmpty())), s.name)
}

// addressesOf lists the reserved addresses, each scene's IPv4 first.
func addressesOf(t testing.TB, scenes ...scene) []string {
	var ips []string
	for _, address := range typed[*v1alpha1.IPAddress](t, scenes...) {
		ips = append(ips, address.Spec.Address)
	}
	NewWithT(t).Expect(ips).NotTo(BeEmpty())
	return ips
}

// within gives a case the name of a scene.
func within(c *harness.Case, name string) *harness.Case {
	named := *c
	named.Name = name
	return &named
}
