package scenarios

import (
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func TestReservationsTakeTheLowestAddressThatIsReallyFree(t *testing.T) {
	c := together(t)
	c.Pool([]string{c.V6(0) + "/64", c.V4(254) + " - " + c.V4(255), c.V4(0) + "/30"}, func(pool *metallb.Pool) { pool.Spec.AvoidBuggyIPs = true })
	c.Class()
	c.Service("by-hand", harness.Annotated(metallb.PinAnnotation, c.V4(1)))
	c.AwaitShown("by-hand", c.V4(1))
	node := c.Create(&corev1.Node{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Node"}, ObjectMeta: metav1.ObjectMeta{Name: c.Name},
		Status: corev1.NodeStatus{Addresses: []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: c.V4(2)}}},
	})
	defer c.Delete(view.KeyOf(node))

	c.Claim("six", harness.OfFamily(v1alpha1.FamilyIPv6))
	c.AwaitBound("six", c.V6(1))
	four := c.Claim("four")
	c.AwaitBound("four", c.V4(254))
	// The last address of the /30 is taken last.
	c.Claim("dual", harness.OfFamily(v1alpha1.FamilyDual))
	c.AwaitBound("dual", c.V4(3), c.V6(2))
	c.Claim("late")
	f := expectReported(c, finding.PoolExhausted, "late", c.ClaimKey("late"))
	c.Expect(f.Message).To(ContainSubstring("0 attached, 2 held, 0 released, 2 taken by others"))

	placeholder := c.AwaitHeld(c.V4(254))
	c.Expect(placeholder.Name).To(Equal("iad-" + string(four.UID) + "-v4"))
	c.Expect(placeholder.Annotations).To(And(HaveKeyWithValue(metallb.PoolAnnotation, c.Name), HaveKeyWithValue(metallb.PinAnnotation, c.V4(254))))
	c.Expect(placeholder.Spec.Ports[0].NodePort).To(BeZero())
	c.Expect(c.GetAddress(c.V4(254)).Spec.ClaimRef.UID).To(Equal(four.UID))
	for _, reason := range []string{"Reserving", "Provisioned", "Bound"} {
		c.AwaitEvent(c.ClaimKey("four"), reason)
	}
}

func TestClaimsMadeAtOnceGetDifferentAddresses(t *testing.T) {
	c := together(t)
	c.PoolAndClass(c.Span(1, 20))
	for i := range 24 {
		c.Claim(fmt.Sprintf("c%02d", i))
	}
	addresses := map[string]bool{}
	for i := range 20 {
		key := c.ClaimKey(fmt.Sprintf("c%02d", i))
		c.AwaitCondition(key, v1alpha1.ConditionBound, "Bound")
		addresses[c.GetClaim(key.Name).Status.Addresses[0].Address] = true
	}
	c.AwaitCondition(c.ClaimKey("c23"), v1alpha1.ConditionProvisioned, "PoolExhausted")
	c.Expect(addresses).To(HaveLen(20))
	c.Expect(c.Objects(view.KindService)).To(HaveLen(20), "no placeholder waits on a full pool")
}

func TestWaitingClaimsAreServedOldestFirst(t *testing.T) {
	c := together(t)
	c.Pool([]string{c.V4(1) + "/32"})
	c.Class(deletePolicy)
	c.Claim("holder")
	c.AwaitBound("holder", c.V4(1))
	// Timestamps resolve seconds, and the names run against the ages.
	var last metav1.Time
	for _, name := range []string{"z-oldest", "m-middle", "a-newest"} {
		c.Eventually(func() int64 { return time.Now().Unix() }).Should(BeNumerically(">", last.Unix()))
		last = c.Claim(name).CreationTimestamp
		c.AwaitCondition(c.ClaimKey(name), v1alpha1.ConditionProvisioned, "PoolExhausted")
	}
	c.Delete(c.ClaimKey("holder"))
	c.AwaitBound("z-oldest", c.V4(1))
	c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(1, 2)))
	c.AwaitBound("m-middle", c.V4(2))
	c.Expect(c.GetClaim("a-newest").Status.Phase).To(Equal(v1alpha1.ClaimPending))
}

func TestAFamilyThatThePoolLacksTakesNothing(t *testing.T) {
	c := together(t)
	c.PoolAndClass(c.Span(1, 2))
	c.Claim("web", harness.OfFamily(v1alpha1.FamilyDual))
	expectReported(c, finding.FamilyUnavailable, "web", c.ClaimKey("web"))
	c.Expect(c.Objects(view.KindService)).To(BeEmpty())
	c.Patch(c.ClaimKey("web"), `{"spec":{"family":"IPv4"}}`)
	c.AwaitBound("web", c.V4(1))
}

func TestWhatTheAPIServerRefusesIsQuoted(t *testing.T) {
	c := harness.Start(t, harness.Options{Options: sandbox.Options{ServiceRanges: "10.96.0.0/16"}, ServeArgs: []string{"--placeholder-namespace=holds"}}).Case(t)
	c.PoolAndClass(c.Span(1, 4), c.V6(0)+"/64")
	c.Claim("web")
	// The sandbox has no Deployment of serve for the plugin to learn this from.
	f := expectReported(c, finding.HoldRejected, "web", c.ClaimKey("web"), "--placeholder-namespace=holds")
	c.Expect(f.Message).To(ContainSubstring(`namespaces "holds" not found`))
	applyFix(c, f)
	c.AwaitBound("web", c.V4(1))

	c.Claim("dual", harness.OfFamily(v1alpha1.FamilyDual))
	expectReported(c, finding.FamilyUnavailable, "dual", c.ClaimKey("dual"))
	c.Expect(c.Objects(view.KindAddress)).To(HaveLen(1))

	c.MustRun("", "kubectl", "-n", "holds", "create", "quota", "few", "--hard=services=1")
	c.Eventually(func() string {
		return c.MustRun("", "kubectl", "-n", "holds", "get", "quota", "few", "-o=jsonpath={.status.used.services}")
	}).Should(Equal("1"))
	c.Claim("second")
	c.Expect(expectReported(c, finding.HoldRejected, "second", c.ClaimKey("second")).Message).To(ContainSubstring("exceeded quota"))

	// With no room for a placeholder, a deleted consumer is not kept waiting for one.
	c.Delete(c.ClaimKey("second"))
	c.Delete(c.ClaimKey("dual"))
	c.Service("web", harness.Naming("web"))
	c.AwaitShown("web", c.V4(1))
	c.Eventually(func() string { return c.MustRun("", "kubectl", "-n", "holds", "get", "services", "-o=name") }).Should(BeEmpty())
	c.MustRun("", "kubectl", "-n", "holds", "patch", "quota", "few", "-p", `{"spec":{"hard":{"services":"0"}}}`)
	c.Eventually(func() string {
		return c.MustRun("", "kubectl", "-n", "holds", "get", "quota", "few", "-o=jsonpath={.status.hard.services}")
	}).Should(Equal("0"))
	c.Expect(c.Tell(t.Context(), func(checker *promises.Checker) *promises.Violation {
		checker.RefusesPlaceholder(v1alpha1.ParseIP(c.V4(1)))
		return nil
	})).To(Succeed())
	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(c.ServiceKey("web"))
	c.Expect(c.AwaitEvent(c.ClaimKey("web"), string(finding.ReleaseTimedOut)).Message).To(ContainSubstring("HoldRejected"))
}

func TestAPlaceholderThatIsDeletedOrEditedIsPutRight(t *testing.T) {
	c := together(t)
	ip := c.V4(1)
	c.PoolAndClass(c.Span(1, 2), c.V6(0)+"/64")
	c.Claim("web")
	c.AwaitBound("web", ip)
	shape := func(p *corev1.Service) []any {
		return []any{p.Labels, p.OwnerReferences, p.Annotations[metallb.PinAnnotation], p.Annotations[metallb.PoolAnnotation], p.Spec.Type, p.Spec.IPFamilies,
			p.Spec.Selector, p.Spec.ExternalTrafficPolicy, p.Spec.LoadBalancerIP, *p.Spec.AllocateLoadBalancerNodePorts, metallb.FootprintOf(p).Ports}
	}
	right := shape(c.AwaitHeld(ip))
	for _, patch := range []string{
		fmt.Sprintf(`{"metadata":{"annotations":{%q:%q}}}`, metallb.PinAnnotation, c.V4(2)),
		fmt.Sprintf(`{"metadata":{"annotations":{%q:null,%q:"absent"}}}`, metallb.PinAnnotation, metallb.PoolAnnotation),
		fmt.Sprintf(`{"metadata":{"labels":{%q:null}}}`, v1alpha1.PlaceholderLabel),
		`{"metadata":{"annotations":null}}`,
		`{"spec":{"type":"ClusterIP"}}`,
		`{"spec":{"ipFamilyPolicy":"RequireDualStack"}}`,
		`{"spec":{"selector":{"app":"x"},"externalTrafficPolicy":"Local","ports":[{"port":80}]}}`,
		fmt.Sprintf(`{"spec":{"loadBalancerIP":%q}}`, c.V4(2)),
	} {
		c.Patch(view.KeyOf(c.AwaitHeld(ip)), patch)
		c.Eventually(func() []any { return shape(c.AwaitHeld(ip)) }).Should(Equal(right), patch)
	}
	c.Delete(view.KeyOf(c.AwaitHeld(ip)))
	c.Eventually(func() string { return c.AwaitHeld(ip).Name }).Should(Equal("iad-" + harness.AddressKey(ip).Name))
	c.AwaitBound("web", ip)
	c.Expect(c.Objects(view.KindAddress)).To(HaveLen(1))
}
