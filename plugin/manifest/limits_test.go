package manifest

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func readText(text string) ([]view.Object, error) {
	set, err := Read(Request{Paths: []string{"-"}, Stdin: strings.NewReader(text)})
	return set.Objects, err
}

func allocated(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestAliasesAreRefusedBeforeTheyAreExpanded(t *testing.T) {
	repeated := func(times int) string {
		return web + "a: &a " + strings.Repeat("x", 100_000) + "\nb: [" + strings.Repeat("*a,", times) + "]\n"
	}
	nested := web + "l0: &l0 []\n"
	for level := range 200 {
		nested += fmt.Sprintf("l%d: &l%[1]d [*l%d, *l%[2]d, *l%[2]d]\n", level+1, level)
	}
	for name, text := range map[string]string{"a long text": repeated(20_000), "nested ones": nested, "over many documents": strings.Repeat(repeated(20)+"---\n", 100)} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			g.Expect(allocated(func() {
				g.Expect(readText(text)).Error().To(MatchError(ContainSubstring("aliases would add more than the limit of 8 MiB")))
			})).To(BeNumerically("<", 256<<20))
		})
	}
	NewWithT(t).Expect(readText(repeated(20))).To(HaveLen(1))
}

func TestALongListReadsAsAShortOneDoes(t *testing.T) {
	const item = "- apiVersion: v1\n  kind: Service\n\n# a comment\n  metadata:\n    name: web\n    annotations:\n      note: |\n        - no item\n        "
	long, count := item+strings.Repeat("x", 1<<20)+"\n", MaxObjectMiB+1
	indented := " " + strings.ReplaceAll(strings.TrimSpace(long), "\n", "\n ") + "\n"
	for name, list := range map[string]func(int) string{
		"as kubectl writes it": func(n int) string {
			return "apiVersion: v1\nitems:\n" + strings.Repeat(long, n) + "kind: List\nmetadata:\n  resourceVersion: ''\n"
		},
		"indented": func(n int) string {
			return "apiVersion: v1\nkind: ServiceList\nitems: # all\n" + strings.Repeat(indented, n)
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			short, err := readText(list(1))
			g.Expect(short, err).To(HaveLen(1))
			g.Expect(readText(list(count))).To(And(HaveLen(count), HaveEach(Equal(short[0]))))
		})
	}
	g := NewWithT(t)
	g.Expect(readText("apiVersion: v1\nkind: List\nitems:\n" + strings.Repeat(long, count) + "- a: b\n  a: c\n")).Error().To(MatchError(ContainSubstring("line 55: key")))
	g.Expect(readText(web + "x: " + strings.Repeat("x", MaxObjectMiB<<20))).Error().To(MatchError(ContainSubstring("limit of 4 MiB for one object")))
}
