package badobjects

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

const (
	poll = 100 * time.Millisecond
	// mostOutput is more than any page about one object needs, and far less than one enormous value.
	mostOutput = 32 << 10
)

// bad is one bad object.
type bad struct {
	// plant makes it in a case of its own, and gives the object that its owner would ask about.
	plant func(c *harness.Case) view.Key
	// reason is the finding that serve and the plugin both give it, if there is one.
	reason finding.Reason
}

// trial is a set of bad objects that exist together.
type trial struct {
	t         *testing.T
	bystander *bystander
	suspects  map[string]*suspect
}

type suspect struct {
	bad

	home *harness.Case
	key  view.Key
}

// expectHarmless takes bad objects through a whole trial.
func expectHarmless(t *testing.T, objects map[string]bad) {
	plant(t, objects).judge()
}

func plant(t *testing.T, objects map[string]bad) trial {
	tr := trial{t, newBystander(t), map[string]*suspect{}}
	for _, name := range slices.Sorted(maps.Keys(objects)) {
		tr.suspects[name] = &suspect{bad: objects[name], home: stack.Case(t)}
	}
	tr.each("appears", func(c *harness.Case, s *suspect) {
		if s.key = s.plant(c); s.reason != "" {
			c.AwaitEvent(s.key, string(s.reason))
		}
	})
	return tr
}

func (tr trial) judge() {
	tr.bystander.expectUndisturbed()
	tr.each("is explained", func(c *harness.Case, s *suspect) { expectExplained(c, s.key, s.reason) })
	tr.each("can be deleted", func(c *harness.Case, _ *suspect) { c.Clear() })
}

// each runs one stage for all objects side by side, and ends the test if any fails.
func (tr trial) each(stage string, run func(*harness.Case, *suspect)) {
	passed := tr.t.Run(stage, func(t *testing.T) {
		for name, s := range tr.suspects {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				c := *s.home
				c.T, c.WithT = t, NewWithT(t)
				c.SetDefaultEventuallyTimeout(harness.Patience)
				c.SetDefaultEventuallyPollingInterval(poll)
				run(&c, s)
			})
		}
	})
	if !passed {
		tr.t.FailNow()
	}
}

// expectExplained runs both verbs, and between them every format. Only text is abridged.
func expectExplained(c *harness.Case, key view.Key, reason finding.Reason) {
	c.T.Helper()
	target := strings.ToLower(string(key.Kind)) + "/" + key.Name
	for _, args := range [][]string{{"why-refused"}, {"describe"}, {"why-refused", "-o=json"}, {"describe", "-o=yaml"}} {
		result := c.Plugin(append(args, target)...)
		printed, forbidden := result.Stdout+result.Stderr, unicode.Cc
		c.Expect(result.Code).To(BeElementOf(0, 3), "%v: %.2000s", args, printed)
		if len(args) == 1 {
			c.Expect(len(printed)).To(BeNumerically("<", mostOutput), "the length of what %v prints", args)
			forbidden = unicode.C
		}
		raw := func(char rune) bool { return char != '\n' && unicode.Is(forbidden, char) }
		c.Expect(strings.ContainsFunc(printed, raw)).To(BeFalse(), "%v prints a raw control character: %.2000q", args, printed)
		c.Expect(printed).To(ContainSubstring(string(reason)), "%v", args)
	}
}
