package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
	"github.com/ipclaim/kubectl-ipclaim/plugin/forecast"
)

// Doctor holds what is worked out once for all targets.
type Doctor struct {
	Input
	surroundings

	env       plan.Env
	planner   rules.Planner
	allocator *metallb.Allocator
	// badConfig keeps MetalLB's controller on older pools, and badSpeakers its speakers.
	badConfig, badSpeakers []finding.Finding
	policies               explain.Policies
	// refused has what the policies hold against each Service of the manifests.
	losses, refused map[view.Key][]finding.Finding
	// planned has the rules' findings of each object that has been asked about, since many targets lead to one claim or class.
	planned map[view.Key][]finding.Finding
}

// NewDoctor prepares to examine a view, which must not change afterwards.
func NewDoctor(input Input) *Doctor {
	d := &Doctor{Input: input, surroundings: surroundingsOf(input), allocator: forecast.Allocator(input.View), planned: map[view.Key][]finding.Finding{}}
	// Steps are never applied here, so their keys need not be random.
	d.env = plan.Env{
		Now: input.Now, Random: func() string { return strings.Repeat("A", 26) }, Core: true, Driver: true,
		ReleaseTimeout: plan.DefaultReleaseTimeout, WatchingSince: input.Now,
	}
	d.badConfig, d.badSpeakers = d.configFaults()
	d.policies = explain.PoliciesOf(input.View, input.Offline)
	d.losses, d.refused = d.findLosses(), d.findRefused()
	return d
}

// exam is the work on one target.
type exam struct {
	*Doctor

	result    Result
	findings  []finding.Finding
	unchecked []Unchecked
	// undecided says that something which matters to the verdict is unchecked.
	undecided bool
}

func (d *Doctor) examine(key view.Key) *exam {
	e := &exam{Doctor: d, result: Result{Key: key}}
	served := true
	switch object := d.Get(key).(type) {
	case nil:
		e.cannotDecide("target", d.Unreadable(key.Kind))
	case *corev1.Service:
		served = e.service(object)
	case *gateway.Gateway:
		served = e.gateway(object)
	case *v1alpha1.IPAddressClaim:
		served = e.claim(object)
	case *v1alpha1.IPAddressClass:
		e.class(object)
	case *v1alpha1.IPAddress:
		e.address(object)
	case *metallb.Pool:
		e.pool(object)
	}
	e.addForeseen()
	e.conclude(served)
	return e
}

func (e *exam) add(findings ...finding.Finding) {
	for _, f := range findings {
		if why := e.unrenderedCure(f); why != "" {
			e.cannotDecide(string(f.Reason), why)
			continue
		}
		f = e.forReader(f)
		if !slices.ContainsFunc(e.findings, func(other finding.Finding) bool {
			return other.Reason == f.Reason && other.Message == f.Message
		}) {
			e.findings = append(e.findings, f)
		}
	}
}

// check adds findings, or if there are none notes what held. It reports whether the check passed.
func (e *exam) check(name string, findings []finding.Finding, format string, args ...any) bool {
	if e.add(findings...); len(findings) == 0 {
		e.result.Passed = append(e.result.Passed, Passed{Check: name, Detail: fmt.Sprintf(format, args...)})
	}
	return len(findings) == 0
}

func (e *exam) skip(check, why string) {
	e.unchecked = append(e.unchecked, Unchecked{Check: check, Why: why})
}

func (e *exam) cannotDecide(check, why string) {
	e.skip(check, why)
	e.undecided = true
}

// readable reports whether the view has all objects of these kinds, and else skips the check.
func (e *exam) readable(check string, kinds ...view.Kind) bool {
	why := e.firstUnreadable(kinds...)
	if why != "" {
		e.skip(check, why)
	}
	return why == ""
}

// readableIn is readable for one namespace.
func (e *exam) readableIn(check string, kind view.Kind, namespace string) bool {
	return e.Knows(view.Key{Kind: kind, Namespace: namespace}) || e.readable(check, kind)
}

func (d *Doctor) firstUnreadable(kinds ...view.Kind) string {
	for _, kind := range kinds {
		if why := d.Unreadable(kind); why != "" {
			return why
		}
	}
	return ""
}

func (e *exam) has(severity finding.Severity) bool {
	return slices.ContainsFunc(e.findings, func(f finding.Finding) bool { return f.Severity == severity })
}

// conclude gives the verdict. A target without its address is never ok: if nothing explains that,
// the verdict is unknown.
func (e *exam) conclude(served bool) {
	e.blameTheRoot(served)
	switch {
	case e.has(finding.SeverityError):
		// A wait behind a refusal merely follows from it.
		e.findings = slices.DeleteFunc(e.findings, func(f finding.Finding) bool { return f.Severity == finding.SeverityInfo })
		e.result.Verdict = Refused
	case e.undecided:
		e.result.Verdict = Unknown
	case e.has(finding.SeverityInfo):
		e.result.Verdict = Waiting
	case !served:
		e.result.Verdict = Unknown
	default:
		e.result.Verdict = OK
	}
	slices.SortStableFunc(e.findings, func(a, b finding.Finding) int { return cmp.Or(BySeverity(a, b), depth(a)-depth(b)) })
	e.result.Summary = e.summary()
}

// BySeverity puts what decides a verdict before the warnings, except one that is its cause.
func BySeverity(a, b finding.Finding) int {
	order := []finding.Severity{finding.SeverityError, finding.SeverityInfo, finding.SeverityWarning}
	return cmp.Or(lists.TrueFirst(a.Leads, b.Leads), slices.Index(order, a.Severity)-slices.Index(order, b.Severity))
}

// depth is the distance of a finding from the root of the chain.
func depth(f finding.Finding) int {
	switch f.Reason {
	case finding.NotInstalled, finding.ControllerNotRunning, finding.MetalLBConfigInvalid, finding.MetalLBNotResponding, finding.MetalLBUnsupported, finding.OtherLoadBalancer,
		finding.RefusedByPolicy, finding.SplitUnfinished, finding.MetalLBNotRunning, finding.LegacyConfiguration:
		return 0
	}
	if f.Reason == finding.WouldLoseAddress || finding.OfReach(f.Reason) {
		return 4
	}
	switch f.Object.Kind {
	case view.KindService:
		return 3
	case view.KindClaim, view.KindAddress:
		return 2
	}
	return 1
}

// rank orders targets worst first, and those with warnings before the spotless.
func (e *exam) rank() int {
	if len(e.findings) == 0 {
		return 2*e.result.Verdict.rank() + 1
	}
	return 2 * e.result.Verdict.rank()
}

// unlessServed is for faults of the platform. They are warnings for a target that has its address.
func unlessServed(served bool, findings []finding.Finding) []finding.Finding {
	if !served {
		return findings
	}
	findings = slices.Clone(findings)
	for i := range findings {
		findings[i].Severity = finding.SeverityWarning
	}
	return findings
}
