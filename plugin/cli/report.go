package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

// maxListed is how many items of a list are shown before the rest is counted.
const maxListed = 8

const networkHint = "If clients still cannot connect, look at what objects cannot show: the nodes' VLAN, " +
	"anti-spoofing on a switch or hypervisor, or a router's filters. Ping is no test, since only the Service's ports answer."

// page is a report as text.
type page struct {
	diagnose.Report

	palette Palette
	now     time.Time
	// nothing is the headline if there is no target.
	nothing string
}

// Report gives a report as text. Nothing is the headline if it has no target.
func (p Palette) Report(report diagnose.Report, now time.Time, nothing string) string {
	return page{report, p, now, nothing}.String()
}

func (p page) String() string {
	paragraphs := []string{p.palette.lines("", p.palette.Verdict(p.Verdict)+": ", p.headline())}
	events := map[view.Key]*diagnose.Event{}
	for _, target := range p.Targets {
		events[target.Key] = target.Event
	}
	for _, cause := range causes(p.Findings) {
		paragraphs = append(paragraphs, p.cause(cause, events))
	}
	paragraphs = append(paragraphs, p.targetLines(events), p.palette.Unchecked(p.Unchecked))
	if p.Verdict == diagnose.OK && len(p.Findings) == 0 && len(p.Targets) == 1 && slices.ContainsFunc(p.Targets, func(target diagnose.Result) bool { return target.Kind == view.KindService }) {
		paragraphs = append(paragraphs, p.palette.lines("", "", networkHint))
	}
	return strings.Join(slices.DeleteFunc(paragraphs, func(paragraph string) bool { return paragraph == "" }), "\n")
}

func (p page) headline() string {
	switch {
	case len(p.Targets) == 0 && p.Verdict == diagnose.Unknown:
		return "Nothing could be examined."
	case len(p.Targets) == 0:
		return p.nothing
	case len(p.Targets) == 1:
		return p.Targets[0].Summary
	}
	counts := map[diagnose.Verdict]int{}
	for _, target := range p.Targets {
		counts[target.Verdict]++
	}
	var parts []string
	for _, verdict := range diagnose.Verdicts() {
		if counts[verdict] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[verdict], verdict))
		}
	}
	return fmt.Sprintf("%d objects examined: %s.", len(p.Targets), strings.Join(parts, ", "))
}

// causes groups the findings that have one cause, worst first.
func causes(findings []finding.Finding) [][]finding.Finding {
	var groups [][]finding.Finding
	index := map[finding.Finding]int{}
	for _, f := range findings {
		cause := finding.Finding{Reason: f.Reason, Severity: f.Severity, Object: f.Object, Message: f.Message}
		// These name the Service that would lose its address, and share a cause when they share a fix.
		if f.Reason == finding.WouldLoseAddress {
			cause.Message = f.Fix
		}
		at, seen := index[cause]
		if !seen {
			at, index[cause] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], f)
	}
	slices.SortStableFunc(groups, func(a, b []finding.Finding) int { return diagnose.BySeverity(a[0], b[0]) })
	return groups
}

// cause prints a group once. It shows the first event of its targets, and takes all their events as shown.
func (p page) cause(group []finding.Finding, events map[view.Key]*diagnose.Event) string {
	lead := group[0]
	var more, affected []string
	var event *diagnose.Event
	for i, f := range group {
		affected = append(affected, f.Target.String())
		if f.Message != lead.Message && i < maxListed {
			more = append(more, f.Message)
		}
		if event == nil {
			event = events[f.Target]
		}
		delete(events, f.Target)
	}
	if event != nil {
		more = append(more, p.quote(event))
	}
	if len(affected) > maxListed {
		affected = append(affected[:maxListed], fmt.Sprintf("and %d more", len(affected)-maxListed))
	}
	if len(p.Targets) > 1 && (len(group) > 1 || lead.Target != lead.Object) {
		more = append(more, fmt.Sprintf("Affects %d: %s", len(group), strings.Join(affected, ", ")))
	}
	if slices.ContainsFunc(group, func(f finding.Finding) bool { return f.Fix != lead.Fix }) {
		more = append(more, "The fix is for "+lead.Target.String()+"; -o yaml has the fix for each.")
	}
	return p.palette.Finding(lead, more...)
}

// targetLines gives a line to each target that no cause accounts for, the healthy among many excepted,
// and lists the checks that passed.
func (p page) targetLines(events map[view.Key]*diagnose.Event) string {
	var text strings.Builder
	for _, target := range p.Targets {
		indent := "  "
		if len(p.Targets) > 1 && (len(target.Passed) > 0 || target.Verdict == diagnose.Unknown || target.Verdict == diagnose.OK && len(p.Targets) <= maxListed) {
			fmt.Fprintf(&text, "  %s: %s\n", p.palette.Verdict(target.Verdict), finding.Printable(target.Summary))
			indent = "    "
		}
		if event := events[target.Key]; event != nil {
			text.WriteString(p.palette.lines(indent, "", p.quote(event)))
		}
		for _, passed := range target.Passed {
			fmt.Fprintf(&text, "%s%s %s: %s\n", indent, p.palette.Paint(Good, "✓"), passed.Check, finding.Printable(passed.Detail))
		}
	}
	return text.String()
}

// quote gives MetalLB's own words on a Service.
func (p page) quote(event *diagnose.Event) string {
	return fmt.Sprintf("MetalLB said %s ago: %s: %s", Age(event.Time, p.now), event.Reason, event.Message)
}
