// Package diagnose answers why an object does not have its address. It follows the chain from a
// Service to its claim, class, pool and advertisements, asks the rules about each, and keeps apart
// what they found, what passed and what could not be checked. Like the rules, it is pure.
package diagnose

import (
	"net/netip"
	"slices"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/forecast"
)

// Input is a view, and how it came about.
type Input struct {
	*view.View
	Instances

	Now time.Time
	// Offline says that files are all there is.
	Offline bool
	// Changes is set if the view is a forecast.
	Changes forecast.Changes
	Files   Files
	// Tenant says that the user may not change MetalLB's pools.
	Tenant bool
}

// Files is what is known of the files beyond their objects.
type Files struct {
	Origins map[view.Key]string
	// Duplicates has the last two files of each object that they define differently.
	Duplicates map[view.Key][]string
	Unrendered []Unchecked
	// MayDefine names one of those for each kind that it may have.
	MayDefine map[view.Kind]string
}

// How the reason for an unreadable kind begins, so that a report can list such kinds together.
const (
	CannotList = "cannot list "
	NotInFiles = "the files have no "
)

// Instances is what is known of the cluster's MetalLBs beyond the view's settings.
type Instances struct {
	// These say that nothing showed MetalLB's --lb-class, or the placeholder namespace.
	LBClassAssumed, PlaceholdersAssumed bool
	// Others has the namespaces of further instances, by their --lb-class.
	Others map[string]string
	// Deployment is ipclaim's own, if one is in view.
	Deployment view.Key
}

// Verdict sums up a target, or a report.
type Verdict string

// The verdicts.
const (
	Refused Verdict = "refused"
	// Unknown is for something wrong or undecided, whose cause cannot be read.
	Unknown Verdict = "unknown"
	Waiting Verdict = "waiting"
	OK      Verdict = "ok"
)

// Verdicts lists them worst first.
func Verdicts() []Verdict {
	return []Verdict{Refused, Unknown, Waiting, OK}
}

func (v Verdict) rank() int {
	return slices.Index(Verdicts(), v)
}

// Report is the answer for any number of targets. Targets and findings are worst first, and among
// the findings of a target the root comes first.
type Report struct {
	Verdict   Verdict           `json:"verdict"`
	Findings  []finding.Finding `json:"findings"`
	Unchecked []Unchecked       `json:"unchecked"`
	Targets   []Result          `json:"targets"`
}

// Result is the answer for one target.
type Result struct {
	view.Key

	Verdict Verdict `json:"verdict"`
	Summary string  `json:"summary"`
	// Addresses is what it has or, in a forecast, would have.
	Addresses []netip.Addr `json:"addresses,omitempty"`
	// Event is MetalLB's own last word on a Service that it refuses.
	Event  *Event   `json:"event,omitempty"`
	Passed []Passed `json:"passed,omitempty"`
}

// Event is an event in short.
type Event struct {
	Reason  string    `json:"reason"`
	Message string    `json:"message"`
	Time    time.Time `json:"time"`
}

// Passed is a check that found nothing wrong.
type Passed struct {
	Check  string `json:"check"`
	Detail string `json:"detail"`
}

// Unchecked is a check that could not be made.
type Unchecked struct {
	Check string `json:"check"`
	Why   string `json:"why"`
}

// Diagnose examines the targets and, in a forecast, whatever else would lose an address.
func (d *Doctor) Diagnose(targets []view.Key) Report {
	var exams []*exam
	seen := map[view.Key]bool{}
	for _, key := range targets {
		if !seen[key] {
			seen[key] = true
			exams = append(exams, d.examine(key))
		}
	}
	for _, key := range d.affected() {
		if !seen[key] {
			exams = append(exams, d.examineAffected(key))
		}
	}
	blameCauses(exams)
	slices.SortStableFunc(exams, func(a, b *exam) int { return a.rank() - b.rank() })

	report := Report{Verdict: OK, Findings: []finding.Finding{}, Unchecked: append([]Unchecked{}, d.Files.Unrendered...), Targets: []Result{}}
	for _, e := range exams {
		report.Targets = append(report.Targets, e.result)
		report.Findings = append(report.Findings, e.findings...)
		for _, unchecked := range e.unchecked {
			if !slices.Contains(report.Unchecked, unchecked) {
				report.Unchecked = append(report.Unchecked, unchecked)
			}
		}
	}
	if len(exams) > 0 {
		report.Verdict = exams[0].result.Verdict
	} else if len(d.Files.Unrendered) > 0 {
		report.Verdict = Unknown
	}
	return report
}

// Incomplete records that the targets themselves could not all be listed.
func (r *Report) Incomplete(why string) {
	r.Unchecked = append(r.Unchecked, Unchecked{Check: "targets", Why: why})
	if r.Verdict.rank() > Unknown.rank() {
		r.Verdict = Unknown
	}
}
