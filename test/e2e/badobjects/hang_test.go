package badobjects

import (
	"fmt"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestAWebhookThatHangsForOneTenantStallsNoOther(t *testing.T) {
	// More Services than serve has workers.
	const services = 50
	b, c := newBystander(t), stack.Case(t)
	c.PoolAndClass(c.Span(1, services))
	for i := range services {
		c.Claim(fmt.Sprint("web-", i))
	}
	c.Eventually(func() []view.Object { return c.Objects(view.KindClaim) }).Should(HaveEach(HaveField("Status.Phase", v1alpha1.ClaimBound)))

	var asked, timedOut atomic.Int32
	released := make(chan struct{})
	remove := harness.Webhook{Resource: consumers, Condition: inNamespace(c), Answer: func(_ http.ResponseWriter, request *http.Request) {
		_, _ = io.Copy(io.Discard, request.Body) // only then does the server notice a caller who gives up
		asked.Add(1)
		select {
		case <-released:
		case <-request.Context().Done():
			timedOut.Add(1)
		}
	}}.Install(c)
	release := sync.OnceFunc(func() { close(released) })
	defer release()
	for i := range services {
		c.Service(fmt.Sprint("web-", i), harness.Naming(fmt.Sprint("web-", i)))
	}
	c.Eventually(asked.Load).Should(BeNumerically(">", 0))
	b.expectUndisturbed()
	c.Expect(timedOut.Load()).To(BeZero(), "the bystander got on only once a write had timed out")

	release()
	remove()
	for i := range services {
		c.AwaitCondition(c.ClaimKey(fmt.Sprint("web-", i)), v1alpha1.ConditionAssociated, "Associated")
	}
}
