package traffic

import (
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// The gap is reported beside that of TestTheGapOfAMoveAcrossNodes, and not judged: run the tests with -v.
func TestTheOldAddressGoesOnAnsweringThroughARenumbering(t *testing.T) {
	for name, policy := range map[string]func(*corev1.Service){"Cluster": clusterPolicy, "Local": harness.Local} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			s.attach("web", s.web, policy)
			s.MustRun("", "kubectl-ipclaim", "migrate", "range", s.web[0]+"/32", "--class", s.Name, "--yes")
			callers := []*caller{s.call(s.web[0]), s.call(s.web[1])}
			for _, c := range callers {
				s.Eventually(c.lastPages).Should(And(HaveLen(margin), HaveEach("web")))
			}

			s.MustRun("", "kubectl-ipclaim", "renumber", "web", "--to", "next", "-n", s.Name)
			s.Expect(s.visit("web", slices.Concat(s.pair(lastHost), s.web))).To(Succeed(), "both answer when the command returns")
			for i, c := range callers {
				calls := c.stop()
				failed := lists.Map(calls, func(one call) bool { return one.Page == "" })
				s.Expect(len(slices.Compact(failed))).To(BeNumerically("<=", 3), "there is one gap at most")
				s.T.Logf("on %s the longest gap is %s", s.web[i], rounded(longestGap(lists.Keep(calls, func(one call) bool { return one.Page != "" }))))
			}

			s.MustRun("", "kubectl-ipclaim", "renumber", "web", "--finish", "--yes", "-n", s.Name)
			s.Eventually(s.answering).WithArguments(s.web).Should(BeEmpty())
			s.Expect(s.visit("web", s.pair(lastHost))).To(Succeed())
		})
	}
}
