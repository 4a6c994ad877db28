// Package finding has the reason codes, and the form that every wait and refusal takes in conditions,
// events and the plugin.
package finding

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Severity says how much a finding matters.
type Severity string

// The severities.
const (
	SeverityError   Severity = "error"
	SeverityWarning Severity = "warning"
	// SeverityInfo is a wait that ends by itself.
	SeverityInfo Severity = "info"
)

// Finding is one wait or refusal. Conditions, events and the plugin all show this same value.
type Finding struct {
	Reason   Reason   `json:"reason"`
	Severity Severity `json:"severity"`
	// Target is the object that suffers, and Object the one at fault.
	Target  view.Key `json:"target"`
	Object  view.Key `json:"object"`
	Message string   `json:"message"`
	// Fix is either a command to paste, which starts with "kubectl ", or a sentence.
	Fix string `json:"fix,omitempty"`

	// File is where the plugin read the object, and Admin says that its user may not apply the fix.
	File  string `json:"file,omitempty"`
	Admin bool   `json:"admin,omitempty"`
	// Leads marks a warning that is the likely cause of an error, and so comes before it.
	Leads bool `json:"-"`
	// Via is the Service on whose account a claim has the finding, if any.
	Via view.Key `json:"-"`
	// Absent is what the rule took not to exist: one object or, with no name, any of a kind beyond those in the
	// view. Whoever cannot see that far must not believe the finding.
	Absent view.Key `json:"-"`
	// Local marks a finding that holds whatever else the view lacks.
	Local bool `json:"-"`
	// Excluded is the namespace that a pool does not admit.
	Excluded string `json:"-"`

	// FiguresAt is where the part of the message begins that changes with every attach, or zero.
	FiguresAt int `json:"-"`
	// Stuck marks a wait that would end by itself, were it not behind a refusal.
	Stuck bool `json:"-"`
}

// Text is the message and the fix as one string, for a condition or an event.
func (f Finding) Text() string {
	if f.Fix == "" {
		return f.Message
	}
	return f.Message + fixSeparator + f.Fix
}

// Noteworthy reports whether the finding deserves a Warning event.
func (f Finding) Noteworthy() bool {
	return f.Severity != SeverityInfo || f.Stuck
}

const fixSeparator = " Fix: "

// WithoutFix gives the part of a condition's or an event's text that is fit to quote. Its writer may
// be a tenant, so what it calls a fix is never shown as one.
func WithoutFix(text string) string {
	message, _, _ := strings.Cut(text, fixSeparator)
	return message
}

// Repeats reports whether two findings say the same, on whoever's account.
func (f Finding) Repeats(other Finding) bool {
	other.Via = f.Via
	return f == other
}

// New starts a finding. Its target is filled in by the plan that takes it.
func New(reason Reason, culprit view.Key, format string, args ...any) Finding {
	entry, _ := CatalogueEntry(reason)
	return Finding{Reason: reason, Severity: entry.Severity, Object: culprit, Message: Printable(fmt.Sprintf(format, args...))}
}

// Lacking notes what the rule took to be absent.
func (f Finding) Lacking(kind view.Kind, namespace, name string) Finding {
	f.Absent = view.Key{Kind: kind, Namespace: namespace, Name: name}
	return f
}

// LackingMore notes that the rule took the view to have every object of a kind.
func (f Finding) LackingMore(kind view.Kind) Finding {
	return f.Lacking(kind, "", "")
}

// WithFix adds what ends the finding.
func (f Finding) WithFix(fix string) Finding {
	f.Fix = Printable(fix)
	return f
}

// List suits a check that gives no finding or one.
func (f Finding) List() []Finding {
	return []Finding{f}
}

// WorstFirst orders findings by severity, and keeps their order otherwise.
func WorstFirst(findings []Finding) []Finding {
	order := []Severity{SeverityError, SeverityWarning, SeverityInfo}
	return slices.SortedStableFunc(slices.Values(findings), func(a, b Finding) int {
		return slices.Index(order, a.Severity) - slices.Index(order, b.Severity)
	})
}
