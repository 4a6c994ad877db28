package badobjects

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const (
	// plansPerCycle is several times what a cycle takes. A loop makes thousands a second.
	plansPerCycle = 600
	// writesPerObject leaves room for a retry that falls into a cycle.
	writesPerObject = 2
)

// bystander is a tenant who does nothing wrong.
type bystander struct {
	*harness.Case

	// uids are those of its claims, which their first placeholders are named after.
	uids []string
}

// newBystander returns once MetalLB has loaded its pool, which a bad pool would prevent.
func newBystander(t *testing.T) *bystander {
	b := &bystander{Case: stack.Case(t)}
	b.Pool([]string{b.V4(1) + "/32"})
	b.Class(func(class *v1alpha1.IPAddressClass) { class.Spec.ReclaimPolicy = v1alpha1.ReclaimDelete })
	b.cycle()
	return b
}

// cycle reserves an address, attaches it, takes it back and releases it.
func (b *bystander) cycle() {
	b.T.Helper()
	ip := b.V4(1)
	b.uids = append(b.uids, string(b.Claim("web").UID))
	b.AwaitBound("web", ip)
	watch := b.WatchReserved(ip)
	b.Service("web", harness.Naming("web"))
	b.AwaitAttached("web", ip)
	b.Delete(b.ServiceKey("web"))
	b.AwaitGone(b.ServiceKey("web"))
	b.AwaitHeld(ip)
	watch.Check()
	b.Delete(b.ClaimKey("web"))
	b.AwaitGone(b.ClaimKey("web"))
	b.AwaitGone(harness.AddressKey(ip))
}

// expectUndisturbed waits for a cycle during which serve does next to nothing else. Work that is
// settling or backing off allows one soon, and a loop never does.
func (b *bystander) expectUndisturbed() {
	b.T.Helper()
	b.Eventually(func(g Gomega) {
		planned, written := b.plans(), len(serveWrites(b.Case))
		b.cycle()
		others := map[string]int{}
		for _, write := range slices.DeleteFunc(serveWrites(b.Case)[written:], b.caused) {
			if write.Resource == "events" {
				write.Name, _, _ = strings.Cut(write.Name, ".")
			}
			others[fmt.Sprint(write.Resource, " ", write.Namespace, "/", write.Name)]++
		}
		for object, count := range others {
			g.Expect(count).To(BeNumerically("<=", writesPerObject), "writes to %s", object)
		}
		g.Expect(b.plans()-planned).To(BeNumerically("<=", plansPerCycle), "plans")
	}).Should(Succeed())
	b.Expect(b.Controller.Log()).NotTo(ContainSubstring("panic"))
	b.Expect(serveWrites(b.Case)).NotTo(ContainElement(And(HaveField("Code", http.StatusUnprocessableEntity), Not(HaveField("Resource", "services")),
		Or(HaveField("Subresource", "status"), HaveField("Resource", "events")))), "a report that the API server found invalid")

}

func (b *bystander) caused(write sandbox.Write) bool {
	named := func(part string) bool { return strings.Contains(write.Name, part) }
	return write.Namespace == b.Name || named(harness.AddressKey(b.V4(1)).Name) || slices.ContainsFunc(b.uids, named)
}

var plansMetric = regexp.MustCompile(`(?m)^workqueue_work_duration_seconds_count\{name="objects"\} (\S+)$`)

// plans counts the plans that serve has made. Nothing restarts it, so an answer shows that it never exited.
func (b *bystander) plans() float64 {
	b.T.Helper()
	response, err := http.Get("http://" + metricsAddress + "/metrics")
	b.Expect(err).NotTo(HaveOccurred())
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	b.Expect(err).NotTo(HaveOccurred())
	match := plansMetric.FindSubmatch(text)
	b.Expect(match).NotTo(BeNil(), "the queue's metrics")
	count, err := strconv.ParseFloat(string(match[1]), 64)
	b.Expect(err).NotTo(HaveOccurred())
	return count
}

// serveWrites lists what serve has asked the API server to change, its Lease aside.
func serveWrites(c *harness.Case) []sandbox.Write {
	c.T.Helper()
	writes, err := c.Writes()
	c.Expect(err).NotTo(HaveOccurred())
	return slices.DeleteFunc(writes, func(write sandbox.Write) bool { return write.User != sandbox.ServeUser || write.Resource == "leases" })
}
