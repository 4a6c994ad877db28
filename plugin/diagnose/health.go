package diagnose

import (
	"strings"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/policy"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// Part is one thing that every claim depends on.
type Part struct {
	Name    string  `json:"name"`
	Verdict Verdict `json:"verdict"`
	Detail  string  `json:"detail"`
}

// Health examines the controller, MetalLB and the policies.
func (d *Doctor) Health() []Part {
	return []Part{
		d.part("Controller", func(e *exam) {
			if e.installed() {
				e.controller(false)
			}
		}),
		d.part("MetalLB", func(e *exam) {
			if e.Unserved(view.KindPool) {
				e.add(explain.NoMetalLB(e.View))
			} else if e.readable("pool", view.KindPool) {
				e.configValid(false)
				if e.add(e.metalLB.TooOldForClaims()...); len(e.metalLB.Speakers) > 0 {
					e.check("speakers", e.metalLB.Speakerless(nil), "A speaker is ready.")
				}
			}
		}),
		d.part("Policies", func(e *exam) {
			if e.readable("policies", view.KindPolicyBinding) {
				e.check("policies", e.policies.NotInForce(), "The close and guard policies are in force.")
			}
			if policy.Waits(e.View) {
				e.check("policies", nil, "So are wait and keep.")
			}
		}),
	}
}

func (d *Doctor) part(name string, examine func(*exam)) Part {
	e := &exam{Doctor: d}
	switch examine(e); {
	case len(e.findings) > 0:
		return Part{name, Refused, finding.WorstFirst(e.findings)[0].Text()}
	case len(e.result.Passed) == 0:
		return Part{name, Unknown, "Not checked: " + lists.First(e.unchecked).Why + "."}
	}
	return Part{name, OK, strings.Join(lists.Map(e.result.Passed, func(passed Passed) string { return passed.Detail }), " ")}
}
