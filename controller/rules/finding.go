package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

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

	// Via is the Service on whose account a claim has the finding, if any.
	Via view.Key `json:"-"`
	// ByNamespace marks a refusal by a pool that rests on which namespaces it admits.
	ByNamespace bool `json:"-"`

	// figuresAt is where the part of the message begins that changes with every attach, or zero.
	figuresAt int
	// stuck marks a wait that would end by itself, were it not behind a refusal.
	stuck bool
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
	return f.Severity != SeverityInfo || f.stuck
}

const fixSeparator = " Fix: "

// WithoutFix gives the part of a condition's or an event's text that is fit to quote. Its writer may
// be a tenant, so what it calls a fix is never shown as one.
func WithoutFix(text string) string {
	message, _, _ := strings.Cut(text, fixSeparator)
	return message
}

// repeats reports whether two findings say the same, on whoever's account.
func (f Finding) repeats(other Finding) bool {
	other.Via = f.Via
	return f == other
}

// found starts a finding. Its target is filled in by the plan that takes it.
func found(reason Reason, culprit view.Key, format string, args ...any) Finding {
	entry, _ := catalogueEntry(reason)
	return Finding{Reason: reason, Severity: entry.Severity, Object: culprit, Message: Printable(fmt.Sprintf(format, args...))}
}

func (f Finding) fix(fix string) Finding {
	f.Fix = Printable(fix)
	return f
}

func (f Finding) list() []Finding {
	return []Finding{f}
}

// worstFirst orders findings by severity, and keeps their order otherwise.
func worstFirst(findings []Finding) []Finding {
	order := []Severity{SeverityError, SeverityWarning, SeverityInfo}
	return slices.SortedStableFunc(slices.Values(findings), func(a, b Finding) int {
		return slices.Index(order, a.Severity) - slices.Index(order, b.Severity)
	})
}

// clip bounds text that a user controls, so that it cannot overflow a condition or an event.
func clip(text string) string {
	const limit = 400
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

// Printable bounds a line, and spells out every character that could steer a terminal: newlines, C1
// controls and direction marks too, with which an annotation can fake a line.
func Printable(text string) string {
	const limit = 4096
	var line strings.Builder
	for _, char := range text {
		switch {
		case line.Len() >= limit:
			return line.String() + "…"
		case unicode.IsGraphic(char):
			line.WriteRune(char)
		default:
			line.WriteString(strings.Trim(strconv.QuoteRune(char), "'"))
		}
	}
	return line.String()
}

const wordsShown = 8

// prose joins words as a sentence would, and counts those past the first few.
func prose(words []string) string {
	return proseOf(words, len(words))
}

// proseOf is prose for a long list, of which it needs only the first few words.
func proseOf(words []string, total int) string {
	if total > wordsShown {
		words = append(slices.Clone(words[:wordsShown]), fmt.Sprintf("%d more", total-wordsShown))
	}
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}
