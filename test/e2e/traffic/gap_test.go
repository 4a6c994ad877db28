package traffic

import (
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// Each move goes to a Pod on the other node. Under Local the announcing node changes too. How long the
// gaps are is reported and not judged: run the test with -v.
func TestTheGapOfAMoveAcrossNodes(t *testing.T) {
	for name, policy := range map[string]func(*corev1.Service){"Cluster": clusterPolicy, "Local": harness.Local} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			s.Patch(view.Key{Kind: view.KindL2Advertisement, Namespace: sandbox.MetalLBNamespace, Name: s.Name}, `{"spec":{"nodeSelectors":null}}`)
			s.reserve("web", s.web)
			s.deploy("blue", policy, harness.Naming("web"))
			s.AwaitAttached("blue", s.web...)
			s.measureMove("blue", "green", s.Nodes[1], policy)
			s.measureMove("green", "cyan", s.Nodes[0], policy)
		})
	}
}

func (s *site) measureMove(from, to string, node *sandbox.Node, policy func(*corev1.Service)) {
	s.deployOn(node, to, policy, harness.Naming("web"))
	s.Eventually(s.endpointSlices).WithArguments(s.ServiceKey(to)).Should(And(HaveLen(2), HaveEach(HaveField("Endpoints", HaveLen(1)))))
	callers := []*caller{s.call(s.web[0]), s.call(s.web[1])}
	for _, c := range callers {
		s.Eventually(c.lastPages).Should(And(HaveLen(margin), HaveEach(from)))
	}
	statuses, begun := s.watchStatuses(from, to), time.Now()
	s.Annotate(s.ServiceKey(from), v1alpha1.ClaimAnnotation, "")
	s.AwaitAttached(to, s.web...)
	emptied, shown := statuses()
	for i, c := range callers {
		s.Eventually(c.lastPages).Should(HaveEach(to))
		answered := slices.DeleteFunc(c.stop(), func(call call) bool { return call.Page == "" || call.at.Before(begun.Add(-margin*visitInterval)) })
		first := slices.IndexFunc(answered, func(call call) bool { return call.Page == to })
		s.Expect(answered[:first]).To(HaveEach(HaveField("Page", from)))
		s.Expect(answered[first:]).To(HaveEach(HaveField("Page", to)))
		lastOld, firstNew := answered[first-1].at, answered[first].at
		s.T.Logf("%s to %s on %s: the longest gap is %s. The switch takes %s: %s with no status, plus %s until the nodes serve the new one, "+
			"less %s for which they still served the old.", from, to, s.web[i], rounded(longestGap(answered)),
			rounded(firstNew.Sub(lastOld)), rounded(shown.Sub(emptied)), rounded(firstNew.Sub(shown)), rounded(lastOld.Sub(emptied)))
	}
}

func rounded(duration time.Duration) time.Duration { return duration.Round(time.Millisecond) }

func longestGap(answered []call) (longest time.Duration) {
	for i := 1; i < len(answered); i++ {
		longest = max(longest, answered[i].at.Sub(answered[i-1].at))
	}
	return longest
}

// watchStatuses gives a function that waits for MetalLB to confirm a move, and says when the statuses changed for good.
func (s *site) watchStatuses(from, to string) func() (emptied, shown time.Time) {
	watch, err := s.Kubernetes.CoreV1().Services(s.Name).Watch(s.T.Context(), metav1.ListOptions{ResourceVersion: s.GetService(to).ResourceVersion})
	s.Expect(err).NotTo(HaveOccurred())
	changed, done := map[string]time.Time{}, make(chan struct{})
	go func() {
		defer close(done)
		defer watch.Stop()
		showing := map[string]bool{from: true}
		for event := range watch.ResultChan() {
			service, ok := event.Object.(*corev1.Service)
			if !ok {
				return
			}
			if shows := len(harness.Shown(service)) > 0; shows != showing[service.Name] {
				showing[service.Name], changed[service.Name] = shows, time.Now()
			}
			if service.Name == to && metallb.Confirmed(service, v1alpha1.ParseIP(s.web[0])) {
				return
			}
		}
	}()
	return func() (time.Time, time.Time) {
		s.Eventually(done).Should(BeClosed())
		s.Expect(changed).To(And(HaveKey(from), HaveKey(to)))
		return changed[from], changed[to]
	}
}
