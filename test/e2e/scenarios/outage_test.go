package scenarios

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var consumers = flag.Int("consumers", 60, "how many attached claims the deleted namespace has")

func TestServesOwnOutageDoesNotCountTowardsTheReleaseTimeout(t *testing.T) {
	const timeout = 2 * time.Second
	c := harness.Start(t, harness.Options{ServeArgs: []string{"--release-timeout=" + timeout.String()}}).Case(t)
	ips, check := contested(c, v1alpha1.FamilyIPv4)
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", ips...)
	without(c, c.Controller, func() {
		c.Delete(c.ServiceKey("web"))
		c.Eventually(time.Since).WithArguments(c.GetService("web").DeletionTimestamp.Time).Should(BeNumerically(">", 2*timeout))
	})
	c.AwaitGone(c.ServiceKey("web"))
	c.AwaitHeld(ips[0])
	check()
	c.Expect(c.Events(c.ClaimKey("web"), string(finding.ReleaseTimedOut))).To(BeEmpty())
}

// A slow webhook makes the whole deletion take longer than the timeout, on any machine: a tenant's 12 workers need
// 15 seconds to create 60 placeholders. The final check would find an address that was on no Service.
func TestABacklogDoesNotCountTowardsTheReleaseTimeout(t *testing.T) {
	c := harness.Start(t, harness.Options{ServeArgs: []string{"--release-timeout=12s"}}).Case(t)
	c.SetDefaultEventuallyTimeout(harness.Patience + time.Duration(*consumers)*time.Second)
	c.SetDefaultEventuallyPollingInterval(time.Duration(*consumers) * time.Millisecond * 3)
	c.PoolAndClass("198.19.0.0/16")
	for i := range *consumers {
		c.Claim(fmt.Sprint("web-", i))
		c.Service(fmt.Sprint("web-", i), harness.Naming(fmt.Sprint("web-", i)), func(service *corev1.Service) { service.Spec.AllocateLoadBalancerNodePorts = new(false) })
	}
	showing := func(namespace string) (count int) {
		for _, object := range c.Objects(view.KindService) {
			if object.GetNamespace() == namespace {
				count += len(harness.Shown(object.(*corev1.Service)))
			}
		}
		return count
	}
	c.Eventually(func() [2]int { return [2]int{showing(c.Name), showing(sandbox.PlaceholderNamespace)} }).Should(Equal([2]int{*consumers, 0}))

	harness.Webhook{Resource: "services", Condition: `request.operation == "CREATE"`, Answer: harness.Verdict(true, func(types.UID) string {
		time.Sleep(3 * time.Minute / time.Duration(*consumers))
		return ""
	})}.Install(c)
	c.Delete(view.Key{Kind: view.KindNamespace, Name: c.Name})
	c.Eventually(func() []view.Object { return c.Objects(view.KindClaim) }).Should(BeEmpty())
	c.Eventually(showing).WithArguments(sandbox.PlaceholderNamespace).Should(Equal(*consumers))
	_, excused, err := c.CheckPromises(t.Context())
	c.Expect(excused, err).To(BeEmpty())
}

func TestAClaimThatIsDeletedAtOnceLeavesNothing(t *testing.T) {
	c := together(t)
	c.Pool([]string{c.Span(1, 99)})
	c.Class(deletePolicy)
	for i := range 60 {
		claim := c.Claim(fmt.Sprint("brief-", i))
		// Each deletion meets another step of the reservation.
		time.Sleep(time.Duration(i) * time.Millisecond / 2)
		c.Delete(view.KeyOf(claim))
	}
	for _, kind := range []view.Kind{view.KindClaim, view.KindAddress, view.KindService} {
		c.Eventually(c.Objects).WithArguments(kind).Should(BeEmpty())
	}
}

func TestAnotherLoadBalancersStatusIsNotAReservation(t *testing.T) {
	c := alone(t)
	const node = "192.0.2.77"
	c.PoolAndClass(c.Span(1, 2))
	c.AwaitCondition(c.ClassKey(), v1alpha1.ConditionAccepted, "Accepted")
	without(c, c.MetalLB, func() {
		c.Claim("web")
		c.Eventually(c.Objects).WithArguments(view.KindService).Should(HaveLen(1))
		c.Patch(view.KeyOf(c.Objects(view.KindService)[0]), fmt.Sprintf(`{"status":{"loadBalancer":{"ingress":[{"ip":%q}]}}}`, node), "status")
		c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionProvisioned, string(finding.OtherLoadBalancer))
		c.Expect(c.Objects(view.KindAddress)).To(BeEmpty())
	})
	c.AwaitBound("web", c.V4(1))
}

func TestAReadThatIsForbiddenIsReported(t *testing.T) {
	c := harness.Start(t, harness.Options{}).Case(t)
	ip := held(c)
	c.Patch(harness.AddressKey(ip), `{"spec":{"reclaimPolicy":"Delete"}}`)
	role, err := c.Kubernetes.RbacV1().ClusterRoles().Get(t.Context(), "ipclaim", metav1.GetOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	narrowed := role.DeepCopy()
	for i, rule := range narrowed.Rules {
		if slices.Contains(rule.Resources, "ipaddressclaims") {
			narrowed.Rules[i].Verbs = slices.DeleteFunc(rule.Verbs, func(verb string) bool { return verb == "get" })
		}
	}
	narrowed, err = c.Kubernetes.RbacV1().ClusterRoles().Update(t.Context(), narrowed, metav1.UpdateOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	c.Eventually(func() string {
		return c.Run("", "kubectl", "auth", "can-i", "get", "ipaddressclaims", "--as="+sandbox.ServeUser).Stdout
	}).Should(HavePrefix("no"))

	c.Delete(c.ClaimKey("web"))
	c.Expect(c.AwaitEvent(harness.AddressKey(ip), string(finding.WriteRejected)).Message).To(ContainSubstring("must read"))
	narrowed.Rules = role.Rules
	c.Expect(c.Kubernetes.RbacV1().ClusterRoles().Update(t.Context(), narrowed, metav1.UpdateOptions{})).Error().NotTo(HaveOccurred())
	c.AwaitGone(harness.AddressKey(ip))
}

func TestOurCRDsCanBeDeletedWithTheClaimsFirst(t *testing.T) {
	c := harness.Start(t, harness.Options{}).Case(t)
	held(c)
	for _, plural := range []string{"ipaddressclaims", "ipaddressclasses", "ipaddresses"} {
		c.MustRun("", "kubectl", "delete", "crd", plural+"."+v1alpha1.Group, "--wait="+fmt.Sprint(plural == "ipaddressclaims"), "--timeout="+harness.Patience.String())
	}
	c.Eventually(func() string { return c.MustRun("", "kubectl", "get", "crds", "-o=name") }).ShouldNot(ContainSubstring(v1alpha1.Group))
}
