package main

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

// Times are no matter for a test, but counts of writes and passes are.
func TestASmallRunReportsItsFigures(t *testing.T) {
	g, path := NewWithT(t), filepath.Join(t.TempDir(), "bench.json")
	var table strings.Builder
	args := "--sizes=4 --samples=1 --batch=2 --burst=4 --unrelated=4 --idle=1ms --only=claim|attach|together|batch|plugin|memory|restart|idle --json=" + path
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
	g.Expect(figures["Writes on those restarts"].Value).To(Equal(spread{Samples: 1}))
	g.Expect(figures["Writes per reservation"].Value.Max).To(BeNumerically("==", 6))
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	var values []float64
	for value := 40.0; value > 0; value-- {
		values = append(values, value)
	}
	NewWithT(t).Expect(spreadOf(values)).To(Equal(spread{Samples: 40, Median: 20, P95: 38, Max: 40}))
}

func TestOnlyWhatWaitsOutNoPassHasToStayFlat(t *testing.T) {
	at := func(work string, size int, median, waited float64) figure {
		return figure{Work: work, Size: size, Value: spread{Median: median}, Waited: waited, single: true}
	}
	growth := newReport([]figure{at("claim", 200, 10, 0), at("move", 200, 10, 3), at("claim", 2000, 16, 0), at("move", 2000, 90, 3)}).Figures[4:]
	NewWithT(t).Expect(growth).To(HaveExactElements(
		And(HaveField("Ratio", 1.6), HaveField("Target.Met", false)),
		And(HaveField("Ratio", 9.0), HaveField("Target", BeNil()))))
}
