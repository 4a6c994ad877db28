package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

// Verdict gives a verdict as a coloured word.
func (p Palette) Verdict(verdict diagnose.Verdict) string {
	switch verdict {
	case diagnose.OK:
		return p.Paint(Good, "OK")
	case diagnose.Refused:
		return p.Paint(Bad, "Refused")
	case diagnose.Waiting:
		return p.Paint(Neutral, "Waiting")
	case diagnose.Unknown:
	}
	return p.Paint(Caution, "Unknown")
}

// Finding gives a finding as an indented block, with further lines between its message and its
// fix. A fix stays on one line, so that it can be pasted.
func (p Palette) Finding(f finding.Finding, more ...string) string {
	var heading string
	switch f.Severity {
	case finding.SeverityError:
		heading = p.Paint(Bad, "✗ "+string(f.Reason))
	case finding.SeverityWarning:
		heading = p.Paint(Caution, "! "+string(f.Reason)+" (warning)")
	case finding.SeverityInfo:
		heading = p.Paint(Neutral, "… "+string(f.Reason))
	}
	var text strings.Builder
	object, label := f.Object.String(), "Fix: "
	if f.File != "" {
		object += "  (" + f.File + ")"
	}
	fmt.Fprintf(&text, "  %s  %s\n", heading, finding.Printable(object))
	for _, line := range append([]string{f.Message}, more...) {
		text.WriteString(p.lines("    ", "", line))
	}
	if f.Admin {
		label = "Fix (admin): "
	}
	if f.Fix != "" {
		text.WriteString(p.lines("    ", label, f.Fix))
	}
	return text.String()
}

// Unchecked gives the checks that could not be made, under a heading.
func (p Palette) Unchecked(unchecked []diagnose.Unchecked) string {
	if len(unchecked) == 0 {
		return ""
	}
	text := "Not checked:\n"
	for _, entry := range folded(unchecked) {
		text += "  " + p.Paint(Caution, "?") + " " + strings.TrimLeft(p.lines("    ", "", entry.Check+": "+entry.Why), " ")
	}
	return text
}

// folded makes one entry of those that have the same reason, or that each lack some kind.
func folded(unchecked []diagnose.Unchecked) []diagnose.Unchecked {
	var reasons []string
	checks, kinds := map[string][]string{}, map[string][]string{}
	for _, entry := range unchecked {
		reason := entry.Why
		for _, prefix := range []string{diagnose.CannotList, diagnose.NotInFiles} {
			if kind, lacking := strings.CutPrefix(entry.Why, prefix); lacking {
				reason, kinds[prefix] = prefix, withOnce(kinds[prefix], kind)
			}
		}
		reasons, checks[reason] = withOnce(reasons, reason), withOnce(checks[reason], entry.Check)
	}
	return lists.Map(reasons, func(reason string) diagnose.Unchecked {
		return diagnose.Unchecked{Check: finding.Prose(checks[reason]), Why: reason + strings.Join(kinds[reason], ", ")}
	})
}

func withOnce(words []string, word string) []string {
	if slices.Contains(words, word) {
		return words
	}
	return append(words, word)
}

// Age gives the time since then, as kubectl does.
func Age(then, now time.Time) string {
	return duration.HumanDuration(max(now.Sub(then), 0))
}
