package migrate

import (
	"cmp"
	"os"
	"path/filepath"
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
)

func TestARangeIsRetiredAndTakenOutOfItsPool(t *testing.T) {
	bothWays(t, func(c *harness.Case, run runner) {
		c.PoolAndClass(c.Span(1, 3))
		c.Claim("web")
		c.AwaitBound("web", c.V4(1))
		c.Address(c.V4(2))
		c.AwaitHeld(c.V4(2))
		retire := []string{"range", c.Span(1, 3), "--class", c.Name}
		expectRefusal(c, "the rest of pool", retire...)
		c.Patch(c.PoolKey(), `{"spec":{"addresses":["`+c.Span(1, 8)+`"]}}`)
		atOnce(c, retire...)
		c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionNeedsAttention, string(finding.AddressRetiring))
		c.Expect(c.Plugin("status").Stdout).To(MatchRegexp(c.Name + ` +` + c.Span(1, 3) + ` +1 +1\n`))
		c.Expect(c.Plugin("describe", "pool/"+c.Name).Stdout).To(And(ContainSubstring("x 1 retiring"), ContainSubstring("Available (retiring)")))
		c.Claim("next")
		c.AwaitBound("next", c.V4(4))
		expectRefusal(c, c.Name+"/web", append(retire, "--finish")...)

		c.Delete(c.ClaimKey("web"))
		c.AwaitGone(c.ClaimKey("web"))
		run(c, append(retire, "--finish")...)
		c.Expect(poolSpec(c, c.Name).Addresses).To(ConsistOf(c.Span(4, 8)))
		c.Expect(append(c.Placeholders(c.V4(1)), c.Placeholders(c.V4(2))...)).To(BeEmpty())
		c.Expect(c.Get(c.ClassKey()).GetAnnotations()).NotTo(HaveKey(v1alpha1.RetiringAnnotation))
	})
}

func TestARenumberingThatIsKilledAfterEachWriteGoesOn(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 2))
	keeps := running(c, "web", c.V4(1), harness.Annotated(metallb.PinAnnotation, c.V4(1)), func(service *corev1.Service) { service.Spec.Selector = map[string]string{"app": "web"} })
	atOnce(c, "service", "web")
	keeps.Check()
	reserved := c.WatchReserved(c.V4(1))
	killedAfterEachWrite(c, "renumber", "web", "--to", "next")
	c.AwaitShown("web", c.V4(2))
	c.AwaitShown("web-old", c.V4(1))
	killedAfterEachWrite(c, "renumber", "web", "--to", "next", "--finish", "--yes")
	c.AwaitPhase(c.V4(1), v1alpha1.AddressReleased)
	reserved.Check()
}

// The outage of each way is reported and not judged: run the test with -v.
func TestAPoolIsRenamedUnderTheWebhook(t *testing.T) {
	const remove = `kubectl -n metallb-system delete ipaddresspool "$0" --wait=false`
	for name, script := range map[string]string{
		"in turn": remove + ` && kubectl create -f "$1"`,
		"piped":   `(` + remove + ` >&2 && cat "$1") | kubectl create --validate=false -f -`,
	} {
		t.Run(name, func(t *testing.T) {
			c := stack.Case(t)
			c.PoolAndClass(c.Span(1, 2))
			c.Claim("web")
			c.Service("web", harness.Naming("web"))
			c.AwaitAttached("web", c.V4(1))
			c.Claim("idle")
			placeholder := view.KeyOf(c.AwaitHeld(c.V4(2)))
			manifest := `{"apiVersion":"metallb.io/v1beta1","kind":"IPAddressPool","metadata":{"namespace":"metallb-system","name":"` + c.Name + `-next"},"spec":{"autoAssign":false,"addresses":["` + c.Span(1, 2) + `"]}}`
			c.Expect(c.Run(manifest, "kubectl", "create", "-f", "-").Stderr).To(ContainSubstring("overlaps"), "so the old pool has to go first")
			file := filepath.Join(t.TempDir(), "new.json")
			c.Expect(os.WriteFile(file, []byte(manifest), 0o600)).To(Succeed())
			c.Patch(c.ClassKey(), `{"spec":{"parameters":{"pool":"`+c.Name+`-next"}}}`)
			c.Eventually(func() map[string]string { return c.Get(placeholder).GetAnnotations() }).ShouldNot(HaveKey(metallb.PoolAnnotation))

			dark, free := darkTime(c, c.ServiceKey("web"), c.Name+"-next"), darkTime(c, placeholder, c.Name+"-next")
			c.MustRun("", "sh", "-c", script+` || kubectl create -f "$1"`, c.Name, file)
			t.Logf("the Service was without its address for %s, and the idle address was free for %s", dark(), free())
			c.AwaitAttached("web", c.V4(1))
			c.AwaitBound("idle", c.V4(2))
		})
	}
}

// darkTime gives a function that waits until a Service has its address from a pool, and says for how long it had none.
func darkTime(c *harness.Case, key view.Key, pool string) func() time.Duration {
	watch, err := c.Kubernetes.CoreV1().Services(key.Namespace).Watch(c.T.Context(), metav1.SingleObject(metav1.ObjectMeta{Name: key.Name, ResourceVersion: c.Get(key).GetResourceVersion()}))
	c.Expect(err).NotTo(HaveOccurred())
	result := make(chan time.Duration, 1)
	go func() {
		defer watch.Stop()
		var lost time.Time
		for event := range watch.ResultChan() {
			switch service, _ := event.Object.(*corev1.Service); {
			case service == nil:
			case len(harness.Shown(service)) == 0:
				lost = cmp.Or(lost, time.Now())
			case service.Annotations[metallb.AllocatedAnnotation] == pool:
				result <- time.Since(cmp.Or(lost, time.Now())).Round(time.Millisecond)
				return
			}
		}
	}()
	return func() (dark time.Duration) {
		c.Eventually(result).Should(Receive(&dark))
		return dark
	}
}
