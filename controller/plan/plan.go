// Package plan is what every rule takes and gives: a view and a time go in, and findings and ordered
// writes come out.
package plan

import (
	"fmt"
	"net/netip"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// DefaultReleaseTimeout is how long a deleted Service waits for a MetalLB that does not answer.
const DefaultReleaseTimeout = 2 * time.Minute

// Env is all that the rules need beyond the view.
type Env struct {
	Now time.Time
	// Random gives 26 characters of base32 that no one can guess, as crypto/rand.Text does.
	Random func() string
	// Core binds claims of any provisioner; Driver holds and attaches addresses through MetalLB.
	Core, Driver bool
	// ShowAhead lets the driver write an address into a Service's status, for MetalLB to confirm later.
	ShowAhead      bool
	ReleaseTimeout time.Duration
	// WatchingSince is when this leader's unbroken sight of the cluster began. No wait that ends in
	// giving something up counts from earlier, so that our own outage costs nothing.
	WatchingSince time.Time
}

// Plan is what the rules make of one object.
type Plan struct {
	// Findings are worst first, and all have that object as their target.
	Findings []finding.Finding
	// Steps are applied in order. After a failure, only those that write a status still run.
	Steps []Step
	// Proposes lists addresses that no other claim may be offered until the steps show in the view.
	Proposes []netip.Addr
	// WaitsForRoom asks for a new plan whenever an address is freed or changes hands.
	WaitsForRoom bool
	// RetryAt asks for a new plan at that time, if it is not zero.
	RetryAt time.Time

	subject view.Key
}

// Step is one write. Before is nil for a creation and After is nil for a deletion. The write fails
// unless the object still has the UID and resourceVersion of Before.
type Step struct {
	// Action says what the write is for, in a few words.
	Action        string
	Before, After view.Object
	// Status says that only the status is written.
	Status bool
	// Show says that a Service's status is written together with its metadata.
	Show bool
	// WithLast lets the write be sent without waiting for the step before, which may then fail alone.
	WithLast bool
	// Guards must be checked against the API server just before the write.
	Guards []Guard
	// Events are recorded once the write has succeeded.
	Events []Event
	// Repairs, if set, is to be noted in the view once the write has succeeded.
	Repairs *view.Repairs
}

// Event marks a change.
type Event struct {
	On              view.Object
	Warning         bool
	Reason, Message string
}

// Key names the object that the step writes.
func (s Step) Key() view.Key {
	if s.Before != nil {
		return view.KeyOf(s.Before)
	}
	return view.KeyOf(s.After)
}

// Subresource is where the write goes, and is empty for the object itself.
func (s Step) Subresource() []string {
	if s.Status || s.Show {
		return []string{"status"}
	}
	return nil
}

// World is the one input of every rule.
type World struct {
	*view.View
	Env
}

// PlanObject runs an object's rule, unless the object is unmanaged.
func (w World) PlanObject(object view.Object, rule func(*Plan)) Plan {
	p := Plan{subject: view.KeyOf(object)}
	if view.Unmanaged(object) {
		p.Report(stuckUnmanaged(object)...)
		return p
	}
	rule(&p)
	// Whichever way the rule went, a write that was refused must not wait in silence.
	p.Report(slices.Concat(w.HoldRejection(p.subject, nil, "", false), w.WriteRejection(p.subject))...)
	p.Findings = finding.WorstFirst(p.Findings)
	return p
}

// Report adds findings that the plan lacks, with its object as their target.
func (p *Plan) Report(findings ...finding.Finding) {
	for _, f := range findings {
		f.Target = p.subject
		if !slices.ContainsFunc(p.Findings, f.Repeats) {
			p.Findings = append(p.Findings, f)
		}
	}
}

// Add appends a step, unless it would change nothing.
func (p *Plan) Add(step Step) {
	if step.Before == nil || step.After == nil || !Same(step.Before, step.After) {
		p.Steps = append(p.Steps, step)
	}
}

// Include takes over what a part of a rule has planned on its own.
func (p *Plan) Include(part Plan) {
	p.Report(part.Findings...)
	p.WakeAt(part.RetryAt)
	p.Steps = append(p.Steps, part.Steps...)
}

// Same tries the stricter comparison first, which is much the faster and settles most cases.
func Same(a, b view.Object) bool {
	return reflect.DeepEqual(a, b) || equality.Semantic.DeepEqual(a, b)
}

// WakeAt asks for a new plan at that time, unless one is due earlier.
func (p *Plan) WakeAt(at time.Time) {
	if !at.IsZero() && (p.RetryAt.IsZero() || at.Before(p.RetryAt)) {
		p.RetryAt = at
	}
}

// NewEvent makes a Normal event.
func NewEvent(on view.Object, reason, format string, args ...any) Event {
	return Event{On: on, Reason: reason, Message: finding.Printable(fmt.Sprintf(format, args...))}
}

// NewWarning makes an event of a finding.
func NewWarning(on view.Object, f finding.Finding) Event {
	return Event{On: on, Warning: true, Reason: string(f.Reason), Message: f.Text()}
}
