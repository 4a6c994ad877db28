package main

import (
	"encoding/json"
	"io"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Times are no matter for a test, but counts of writes and passes are.
func TestASmallRunReportsItsFigures(t *testing.T) {
	g, path := NewWithT(t), filepath.Join(t.TempDir(), "bench.json")
	var table strings.Builder
	args := "--sizes=4 --samples=1 --rounds=1 --batch=2 --burst=4 --idle=1ms --only=claim|attach|move|batch|plugin|memory|restart|burst|idle --json=" + path
	g.Expect(run(t.Context(), strings.Fields(args), &table, io.Discard)).To(Succeed())

	text, err := os.ReadFile(path)
	g.Expect(err).NotTo(HaveOccurred())
	var result report
	g.Expect(json.Unmarshal(text, &result)).To(Succeed())
	figures := map[string]figure{}
	for _, f := range result.Figures {
		figures[f.Work] = f
		g.Expect(table.String()).To(ContainSubstring(f.Work))
	}
	g.Expect(figures["One claim"]).To(And(HaveField("Passes", BeNumerically(">=", 1)), HaveField("Ratio", BeNumerically(">", 0))))
	g.Expect(figures["Dark time of a move"].Value.Max).To(And(BeNumerically(">", 0), BeNumerically("<", figures["Move, in all"].Value.Max)))
	g.Expect(figures["Writes on those restarts"].Value).To(Equal(spread{Samples: 1}))
	g.Expect(figures["Writes per reservation"].Value.Max).To(BeNumerically("==", 6))
	g.Expect(figures["4 claims at once"].Ratio).To(BeNumerically(">", 0))
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	var values []float64
	for value := 40.0; value > 0; value-- {
		values = append(values, value)
	}
	NewWithT(t).Expect(spreadOf(values)).To(Equal(spread{Samples: 40, Median: 20, P95: 38, Max: 40}))
}

func TestOnlyWhatHasATargetHasToStayFlat(t *testing.T) {
	at := func(work string, size int, median float64) figure {
		return figure{Work: work, Size: size, Value: spread{Median: median}, single: true}
	}
	growth := newReport([]figure{at("claim", 200, 10).atMost(3), at("move", 200, 10), at("claim", 2000, 16).atMost(3), at("move", 2000, 90)}).Figures[4:]
	NewWithT(t).Expect(growth).To(HaveExactElements(
		And(HaveField("Ratio", 1.6), HaveField("Target.Met", false)),
		And(HaveField("Ratio", 9.0), HaveField("Target", BeNil()))))
}

func TestAnAddressCountsFromTheShowThatLasts(t *testing.T) {
	start, shown := time.Now(), &corev1.Service{}
	metallb.Show(shown, []netip.Addr{plainRange.Addr()})
	confirmed := shown.DeepCopy()
	confirmed.Annotations = map[string]string{metallb.AllocatedAnnotation: "plain"}
	g, e := NewWithT(t), expectation{met: func(object view.Object) bool { return len(metallb.Shown(object.(*corev1.Service))) > 0 }}
	for second, service := range []*corev1.Service{shown, {}, shown, confirmed} {
		g.Expect(e.see(service, start.Add(time.Duration(second)*time.Second))).To(Equal(service == confirmed))
	}
	g.Expect(e.since).To(Equal(start.Add(2 * time.Second)))
}
