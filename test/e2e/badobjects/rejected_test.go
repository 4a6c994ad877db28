package badobjects

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// expectBackOff waits for a few more of the rejected writes that match, which must take their time.
func expectBackOff(c *harness.Case, matches func(sandbox.Write) bool) {
	c.T.Helper()
	const retries, least = 2, 500 * time.Millisecond
	rejected := func() int {
		return len(slices.DeleteFunc(serveWrites(c), func(write sandbox.Write) bool {
			return write.Code < http.StatusBadRequest || write.Code == http.StatusConflict || !matches(write)
		}))
	}
	start, before := time.Now(), rejected()
	c.Eventually(rejected).WithPolling(least / 2).Should(BeNumerically(">=", before+retries))
	c.Expect(rejected()-before).To(BeNumerically("<=", 1+time.Since(start)/least), "retries")
}

// forbid sets a quota of zero, and gives the function that lifts it.
func forbid(c *harness.Case, namespace string, what corev1.ResourceName) (lift func()) {
	c.T.Helper()
	quotas := c.Kubernetes.CoreV1().ResourceQuotas(namespace)
	_, err := quotas.Create(c.T.Context(), &corev1.ResourceQuota{
		ObjectMeta: metav1.ObjectMeta{Name: c.Name}, Spec: corev1.ResourceQuotaSpec{Hard: corev1.ResourceList{what: resource.MustParse("0")}},
	}, metav1.CreateOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	c.Eventually(func() (*corev1.ResourceQuota, error) { return quotas.Get(c.T.Context(), c.Name, metav1.GetOptions{}) }).Should(HaveField("Status.Used", HaveKey(what)))
	lift = sync.OnceFunc(func() { c.MustRun("", "kubectl", "-n", namespace, "delete", "quota", c.Name) })
	c.T.Cleanup(lift)
	return lift
}

func TestARejectedWriteGivesAFindingAndBacksOffUntilItIsAllowed(t *testing.T) {
	b := newBystander(t)
	ofPlaceholders := func(c *harness.Case) string {
		return fmt.Sprintf("has(object.metadata.annotations) && object.metadata.annotations.exists(k, k == %q && object.metadata.annotations[k] == %q)",
			v1alpha1.ReservedFromAnnotation, c.Name)
	}
	type obstacle func(*harness.Case) (remove func())
	hook := func(resource string, condition func(*harness.Case) string, answer http.HandlerFunc) obstacle {
		return func(c *harness.Case) func() {
			return harness.Webhook{Resource: resource, Condition: condition(c), Answer: answer}.Install(c)
		}
	}
	// Each story raises its obstacle at some point, and ends in an attached Service once that is gone.
	beforeAttaching := func(c *harness.Case, raise func()) view.Key {
		held(c)
		raise()
		return view.KeyOf(c.Service("web", harness.Naming("web"), harness.Local))
	}
	fromTheStart := func(kind view.Kind) func(*harness.Case, func()) view.Key {
		return func(c *harness.Case, raise func()) view.Key {
			raise()
			offered(c)
			c.Claim("web")
			c.Service("web", harness.Naming("web"))
			return map[view.Kind]view.Key{view.KindClaim: c.ClaimKey("web"), view.KindClass: c.ClassKey()}[kind]
		}
	}
	stories := map[string]struct {
		obstacle obstacle
		play     func(c *harness.Case, raise func()) view.Key
		reason   finding.Reason
		quotes   string
		// eventOnly says that no condition can carry the finding, so the plugin shows it only as an event.
		eventOnly bool
	}{
		"a consumer denied":         {hook(consumers, inNamespace, denial), beforeAttaching, finding.WriteRejected, "not today", false},
		"a webhook out of reach":    {hook(consumers, inNamespace, hangUp), beforeAttaching, finding.WriteRejected, "failed calling webhook", false},
		"a new placeholder denied":  {hook("services", ofPlaceholders, denial), fromTheStart(view.KindClaim), finding.HoldRejected, "not today", false},
		"a placeholder edit denied": {hook("services", ofPlaceholders, denial), beforeAttaching, finding.HoldRejected, "not today", false},
		"a claim denied":            {hook("ipaddressclaims", inNamespace, denial), fromTheStart(view.KindClaim), finding.WriteRejected, "not today", false},
		"an address denied": {hook("ipaddresses", func(c *harness.Case) string { return fmt.Sprintf("object.spec.className == %q", c.Name) }, denial),
			fromTheStart(view.KindClaim), finding.WriteRejected, "not today", false},
		"a class denied": {hook("ipaddressclasses", func(c *harness.Case) string { return fmt.Sprintf("object.metadata.name == %q", c.Name) }, denial),
			fromTheStart(view.KindClass), finding.WriteRejected, "not today", true},
		"a quota on claims": {
			func(c *harness.Case) func() { return forbid(c, c.Name, "count/ipaddressclaims."+v1alpha1.Group) },
			func(c *harness.Case, raise func()) view.Key {
				offered(c)
				raise()
				return view.KeyOf(c.Service("web", harness.Annotated(v1alpha1.ClassAnnotation, c.Name)))
			}, finding.WriteRejected, "exceeded quota", true},
	}

	cases, keys, removals := map[string]*harness.Case{}, map[string]view.Key{}, map[string]func(){}
	for name, story := range stories {
		c := stack.Case(t)
		cases[name], keys[name] = c, story.play(c, func() { removals[name] = story.obstacle(c) })
	}
	for name, story := range stories {
		c := cases[name]
		c.Expect(c.AwaitEvent(keys[name], string(story.reason)).Message).To(And(ContainSubstring(story.quotes), Not(ContainSubstring("\x1b"))), name)
	}
	b.expectUndisturbed()
	for name, story := range stories {
		c := cases[name]
		if story.eventOnly {
			c.Expect(c.Plugin("describe", strings.ToLower(string(keys[name].Kind))+"/"+keys[name].Name).Stdout).To(ContainSubstring(story.quotes), name)
		} else {
			expectExplained(c, keys[name], story.reason)
		}
		removals[name]()
	}
	for _, c := range cases {
		c.AwaitAttached("web", c.V4(1))
	}
}

func TestARejectedStatusBacksOffAndHoldsUpNoAddress(t *testing.T) {
	b, c := newBystander(t), stack.Case(t)
	ip, remove := offered(c), harness.Webhook{Resource: "ipaddressclaims/status", Condition: inNamespace(c), Answer: denial}.Install(c)
	c.Claim("web")
	c.AwaitAttached(c.Service("web", harness.Naming("web")).Name, ip)
	b.expectUndisturbed()
	c.Expect(c.GetClaim("web").Status.Phase).To(BeEmpty())
	c.AwaitEvent(c.ClaimKey("web"), string(finding.WriteRejected))

	remove()
	c.AwaitBound("web", ip)
}

func TestUnderAQuotaOnPlaceholdersADetachWaitsAndLosesNothing(t *testing.T) {
	c := stack.Case(t)
	key, ip := attached(c), c.V4(1)
	watch, lift := c.WatchReserved(ip), forbid(c, sandbox.PlaceholderNamespace, corev1.ResourceServicesLoadBalancers)
	c.Annotate(key, v1alpha1.ClaimAnnotation, "")
	c.Expect(c.AwaitEvent(key, string(finding.HoldRejected)).Message).To(ContainSubstring("exceeded quota"))
	expectBackOff(c, func(write sandbox.Write) bool { return write.Namespace == sandbox.PlaceholderNamespace })
	expectExplained(c, c.ClaimKey("web"), finding.HoldRejected)
	c.AwaitShown(key.Name, ip)

	lift()
	c.AwaitHeld(ip)
	watch.Check()
}
