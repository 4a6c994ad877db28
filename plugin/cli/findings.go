package cli

import (
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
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
	fmt.Fprintf(&text, "  %s  %s\n", heading, finding.Printable(f.Object.String()))
	for _, line := range append([]string{f.Message}, more...) {
		fmt.Fprintf(&text, "    %s\n", finding.Printable(line))
	}
	if finding.Pasteable(f.Fix) {
		fmt.Fprintf(&text, "    Fix: %s\n", p.Paint(strong, f.Fix))
	} else if f.Fix != "" {
		fmt.Fprintf(&text, "    Fix: %s\n", finding.Printable(f.Fix))
	}
	return text.String()
}

// Unchecked gives the checks that could not be made, under a heading.
func (p Palette) Unchecked(unchecked []diagnose.Unchecked) string {
	if len(unchecked) == 0 {
		return ""
	}
	text := "Not checked:\n"
	for _, entry := range unchecked {
		text += fmt.Sprintf("  %s %s: %s\n", p.Paint(Caution, "?"), finding.Printable(entry.Check), finding.Printable(entry.Why))
	}
	return text
}

// Age gives the time since then, as kubectl does.
func Age(then, now time.Time) string {
	return duration.HumanDuration(max(now.Sub(then), 0))
}
