package chaos

import (
	"fmt"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// fault happens while a write is held, and has mended all that it broke when it returns.
type fault struct {
	name   string
	inject func(*run, *heldWrite)
}

var (
	kill = fault{"serve killed", func(r *run, write *heldWrite) {
		write.store()
		write.from.Kill()
		r.moveSome()
		r.Expect(write.from.Start()).To(Succeed())
	}}
	pause = fault{"serve paused past its Lease", func(r *run, write *heldWrite) {
		write.from.Pause()
		defer write.from.Resume()
		r.depose(write)
	}}
	cutOff = fault{"serve cut off past its Lease", func(r *run, write *heldWrite) {
		write.from.cut.Lock()
		defer write.from.cut.Unlock()
		r.depose(write)
	}}
	killMetalLB = fault{"MetalLB killed", func(r *run, write *heldWrite) {
		// Before the write it cannot have seen it, and just after it may be halfway through.
		if r.random.IntN(2) == 0 {
			write.store()
		}
		r.MetalLB.Kill()
		write.store()
		r.moveSome()
		r.tell((*promises.Checker).MetalLBRestarted)
		r.Expect(r.MetalLB.Start()).To(Succeed())
		write.answer()
		// Until one of its passes finds no key changed, a restarted MetalLB works in passes only, and
		// doubles the pause between them. Tenants who never rest would hold it there for minutes.
		r.Eventually(r.expectGranted).Should(Succeed())
		awaitMetalLB(r.Case)
	}}
	// It is not killed, because its audit log has to say which writes were serve's.
	restartAPIServer = fault{"API server restarted", func(r *run, write *heldWrite) {
		r.moveSome()
		write.store()
		r.Expect(r.APIServer.Stop()).To(Succeed())
		r.Expect(r.APIServer.Start()).To(Succeed())
		r.Expect(r.AwaitAPIServer(r.T.Context())).To(Succeed())
	}}
)

// depose waits for the other replica to lead. The old leader's write then arrives late: either in
// the middle of its successor's work, or once that is done.
func (r *run) depose(write *heldWrite) {
	r.tell((*promises.Checker).LeaderDeposed)
	r.moveSome()
	r.Eventually(func(g Gomega) string {
		lease, err := r.Kubernetes.CoordinationV1().Leases(sandbox.PlaceholderNamespace).Get(r.T.Context(), v1alpha1.LeaseName(v1alpha1.Provisioner), metav1.GetOptions{})
		g.Expect(err).NotTo(HaveOccurred())
		return ptr.Deref(lease.Spec.HolderIdentity, "")
	}).ShouldNot(Or(BeEmpty(), ContainSubstring(fmt.Sprintf("_%d_", write.from.Pid()))), "the holder of the Lease")
	if r.random.IntN(2) == 0 && !r.metalLBDown {
		r.Eventually(r.expectGranted).Should(Succeed())
	}
	write.store()
}

func (r *run) tell(news func(*promises.Checker)) {
	r.Expect(r.Tell(r.T.Context(), func(checker *promises.Checker) *promises.Violation {
		news(checker)
		return nil
	})).To(Succeed())
}
