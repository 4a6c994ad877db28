package forecast

import (
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Run is a forecast that is made one write at a time, on a copy of a view.
type Run struct {
	*view.View

	simulation *simulation
}

// Begin copies a view, and lets MetalLB answer what it has been asked.
func Begin(v *view.View, now time.Time) Run {
	run := Run{View: v.Clone()}
	run.simulation = newSimulation(run.View, now)
	run.Repeat(func(*view.View, plan.Env) []plan.Step { return nil })
	return run
}

// Write makes one write, and lets MetalLB answer it. The controller may be slow or stopped, so it waits for Settle.
func (r Run) Write(step plan.Step) {
	r.simulation.write(step)
	for round := 0; round < maxRounds && r.simulation.runMetalLB(); round++ {
	}
}

// Settle lets the controller and MetalLB run until they have nothing left to write.
func (r Run) Settle() {
	r.simulation.settle()
}

// Repeat makes the writes that a function asks for, with MetalLB answering, until it asks for no more.
func (r Run) Repeat(next func(*view.View, plan.Env) []plan.Step) {
	for range maxRounds {
		wrote := false
		for _, step := range next(r.View, r.simulation.env()) {
			wrote = r.simulation.write(step) || wrote
		}
		if !r.simulation.runMetalLB() && !wrote {
			return
		}
	}
}
