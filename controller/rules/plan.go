// Package rules holds every decision, as pure functions from a view and a time to findings and
// ordered steps. The controller applies the steps and the plugin prints the findings, so the two
// cannot disagree.
//
// Each object has one writing rule. The class rule writes classes. The claim rule writes a claim,
// binds or creates its addresses, and makes their first placeholders. The address rule writes an
// address and its placeholder. The Service rule writes consumers.
package rules

import (
	"fmt"
	"net/netip"
	"reflect"
	"slices"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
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
	Core, Driver   bool
	ReleaseTimeout time.Duration
	// WatchingSince is when this leader's unbroken sight of the cluster began. No wait that ends in
	// giving something up counts from earlier, so that our own outage costs nothing.
	WatchingSince time.Time
	// Memo, if set, carries work over from one plan to the next.
	Memo *Memo
}

// Plan is what the rules make of one object.
type Plan struct {
	// Findings are worst first, and all have that object as their target.
	Findings []Finding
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

// world is the one input of every rule.
type world struct {
	*view.View
	Env
}

// Planner plans objects, and keeps what many plans would each work out until the view changes. It serves
// one set of roles, and its zero value is ready for use.
type Planner struct {
	memo Memo
}

// Reconcile plans for one class, claim, address or Service, or for the binding of the close policy. For
// anything else or an absent object the plan is empty, and for an unmanaged one it has no steps.
func (r *Planner) Reconcile(v *view.View, env Env, key view.Key) Plan {
	object, w := v.Get(key), r.wire(v, env)
	if object == nil {
		return Plan{}
	}
	return w.planFor(object, func(plan *Plan) {
		switch typed := object.(type) {
		case *v1alpha1.IPAddressClass:
			if gone := env.Core && w.planClass(plan, typed); !gone && env.Driver && typed.Spec.Provisioner == v.Provisioner {
				w.reportClass(plan, typed)
			}
		case *v1alpha1.IPAddressClaim:
			w.planClaim(plan, typed)
		case *v1alpha1.IPAddress:
			w.planAddress(plan, typed)
		case *corev1.Service:
			if env.Driver {
				w.PlanService(plan, typed)
			}
		case *admissionv1.ValidatingAdmissionPolicyBinding:
			if env.Driver {
				w.planClosePolicy(plan, typed)
			}
		}
	})
}

// Reconcile is for a single plan.
func Reconcile(v *view.View, env Env, key view.Key) Plan {
	return new(Planner).Reconcile(v, env, key)
}

// Over puts the controller's own rules, in both roles, to a view.
func Over(v *view.View) world {
	return new(Planner).wire(v, Env{Core: true, Driver: true})
}

func (r *Planner) wire(v *view.View, env Env) world {
	env.Memo = &r.memo
	return world{v, env}
}

// planFor runs an object's rule, unless the object is unmanaged.
func (w world) planFor(object view.Object, rule func(*Plan)) Plan {
	plan := Plan{subject: view.KeyOf(object)}
	if Unmanaged(object) {
		plan.report(stuckUnmanaged(object)...)
		return plan
	}
	rule(&plan)
	// Whichever way the rule went, a write that was refused must not wait in silence.
	plan.report(slices.Concat(w.holdRejection(plan.subject, nil, "", false), w.writeRejection(plan.subject))...)
	plan.Findings = worstFirst(plan.Findings)
	return plan
}

func (p *Plan) report(findings ...Finding) {
	for _, finding := range findings {
		finding.Target = p.subject
		if !slices.ContainsFunc(p.Findings, finding.repeats) {
			p.Findings = append(p.Findings, finding)
		}
	}
}

// add appends a step, unless it would change nothing.
func (p *Plan) add(step Step) {
	if step.Before == nil || step.After == nil || !same(step.Before, step.After) {
		p.Steps = append(p.Steps, step)
	}
}

// include takes over what a part of a rule has planned on its own.
func (p *Plan) include(part Plan) {
	p.report(part.Findings...)
	p.retryAt(part.RetryAt)
	p.Steps = append(p.Steps, part.Steps...)
}

// same tries the stricter comparison first, which is much the faster and settles most cases.
func same(a, b view.Object) bool {
	return reflect.DeepEqual(a, b) || equality.Semantic.DeepEqual(a, b)
}

func (p *Plan) retryAt(at time.Time) {
	if !at.IsZero() && (p.RetryAt.IsZero() || at.Before(p.RetryAt)) {
		p.RetryAt = at
	}
}

// due reports whether a time has come, and otherwise asks for a new plan then.
func (w world) due(plan *Plan, at time.Time) bool {
	if w.Now.Before(at) {
		plan.retryAt(at)
		return false
	}
	return true
}

func event(on view.Object, reason, format string, args ...any) Event {
	return Event{On: on, Reason: reason, Message: Printable(fmt.Sprintf(format, args...))}
}

func warning(on view.Object, finding Finding) Event {
	return Event{On: on, Warning: true, Reason: string(finding.Reason), Message: finding.Text()}
}
