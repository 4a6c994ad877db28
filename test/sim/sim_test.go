package sim

import (
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

var (
	histories = flag.Uint64("histories", 200, "how many random histories to run")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first history")
	schedules = flag.Int("schedules", 30, "how many schedules each kept history runs under")
	trace     = flag.Bool("writes", false, "print every write of a history that fails")
)

func TestRandomHistories(t *testing.T) {
	const mostFailures, progressEvery = 5, 5000
	var started, failures atomic.Uint64
	var workers sync.WaitGroup
	tallies := make([]promises.Tally, runtime.GOMAXPROCS(0))
	for i := range tallies {
		tallies[i] = promises.Tally{}
		workers.Go(func() {
			for number := started.Add(1); number <= *histories && failures.Load() < mostFailures; number = started.Add(1) {
				seed := *firstSeed + number - 1
				if report := failure(Generate(seed), tallies[i]); report != "" {
					failures.Add(1)
					t.Errorf("-seed %d -histories 1: %s", seed, report)
				}
				if number%progressEvery == 0 {
					t.Logf("%d of %d histories", number, *histories)
				}
			}
		})
	}
	workers.Wait()
	t.Logf("excused:\n%s", promises.Sum(tallies...))
}

// Each file is a history that once broke a promise. A change to the rules changes what any one
// schedule does, so each runs under many, starting with the one that failed.
func TestRegressions(t *testing.T) {
	files, err := filepath.Glob("testdata/*.history")
	NewWithT(t).Expect(files, err).NotTo(BeEmpty())
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".history"), func(t *testing.T) {
			text, err := os.ReadFile(file)
			NewWithT(t).Expect(err).NotTo(HaveOccurred())
			history := readHistory(string(text))
			for range *schedules {
				if report := failure(history, nil); report != "" {
					t.Fatal(report)
				}
				history.Schedule++
			}
		})
	}
}

func readHistory(text string) History {
	history := History{Moves: Parse(text)}
	if _, rest, ok := strings.Cut(text, "# schedule "); ok {
		history.Schedule = uint64(number(strings.Fields(rest)[0]))
	}
	return history
}

// failure is empty if the history keeps every promise.
func failure(history History, excused promises.Tally) string {
	violation := Run(history, Options{Excused: excused})
	if violation == nil {
		return ""
	}
	var writes strings.Builder
	shrunk, options := Shrink(history, violation.Promise, Options{}), Options{}
	if *trace {
		options.Trace = &writes
	}
	return Run(shrunk, options).String() + "\n" + shrunk.String() + writes.String()
}

func TestASeedDecidesEveryWrite(t *testing.T) {
	for seed := range uint64(10) {
		var first, second strings.Builder
		Run(Generate(seed), Options{Trace: &first})
		Run(Generate(seed), Options{Trace: &second})
		NewWithT(t).Expect(second.String()).To(Equal(first.String()))
	}
}

func TestAHistoryReadsBackAsPrinted(t *testing.T) {
	history := Generate(1)
	NewWithT(t).Expect(readHistory(history.String())).To(Equal(history))
}

func TestShrinkKeepsOnlyWhatAFailureNeeds(t *testing.T) {
	options := Options{Planner: withoutFindings}
	history := History{Moves: Parse("claim shop/a +2; service shop/web claim=typo traffic=Local +3; crash 1; delete-claim shop/a")}
	shrunk := Shrink(history, Run(history, options).Promise, options)
	NewWithT(t).Expect(shrunk.Moves).To(Equal(Parse("service shop/web claim=typo")))
}
