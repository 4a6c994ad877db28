// Package forecast shows what a cluster would come to after some writes, and who would lose an address by
// them. It stands in for the API server, lets the model of MetalLB and the controller's own rules run on a
// view until they have nothing left to write, and decides nothing itself.
package forecast

import (
	"cmp"
	"encoding/base32"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// maxRounds is several times what the longest chain of steps needs: reserve, take back, attach.
const maxRounds = 100

// Run is one forecast. Its view changes as it goes on.
type Run struct {
	*view.View

	env      plan.Env
	families []corev1.IPFamily
	// order is the rank of each object that was applied or created, which stands for its age.
	order  map[view.Key]int
	serial int
	// written is the object of the last Write.
	written view.Key
	// foreign has the Services whose address is from another load balancer.
	foreign map[view.Key]bool
}

// Begin copies a view, and lets MetalLB answer what it has been asked.
func Begin(v *view.View, now time.Time) *Run {
	r := newRun(v.Clone(), now)
	repeat(r.runMetalLB)
	return r
}

func newRun(v *view.View, now time.Time) *Run {
	r := &Run{View: v, order: map[view.Key]int{}, foreign: map[view.Key]bool{}}
	r.env = plan.Env{Now: now, Random: r.random, Core: true, Driver: true, ReleaseTimeout: plan.DefaultReleaseTimeout, WatchingSince: now}
	r.families, _ = Families(v)
	allocator := Allocator(v)
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		r.foreign[view.KeyOf(service)] = allocator.Foreign(service)
	}
	return r
}

// Write makes one write, and lets MetalLB answer it. The controller may be slow or stopped, so it waits for Settle.
func (r *Run) Write(step plan.Step) {
	r.write(step)
	r.written = step.Key()
	repeat(r.runMetalLB)
}

// Settle lets the controller and MetalLB run until they have nothing left to write.
func (r *Run) Settle() {
	// The controller goes first, so that a Service which auto-claims is not given any address.
	repeat(r.runController, r.runMetalLB)
}

// SettleWith is Settle with a function in the controller's place.
func (r *Run) SettleWith(next func(*view.View, plan.Env) []plan.Step) {
	repeat(func() bool { return r.write(next(r.View, r.env)...) }, r.runMetalLB)
}

// repeat gives each writer a turn, until none of them writes.
func repeat(writers ...func() (wrote bool)) {
	for round, wrote := 0, true; wrote && round < maxRounds; round++ {
		wrote = false
		for _, writer := range writers {
			wrote = writer() || wrote
		}
	}
}

func (r *Run) runController() (wrote bool) {
	if r.Unreadable(view.KindClass) != "" || r.Unreadable(view.KindPool) != "" {
		return false // the rules would take what they cannot see for absent, and act on it
	}
	var planner rules.Planner
	olderFirst := func(a, b view.Key) int { return cmp.Or(r.order[a]-r.order[b], a.Compare(b)) }
	for _, kind := range []view.Kind{view.KindClass, view.KindAddress, view.KindClaim, view.KindService} {
		for _, key := range slices.SortedFunc(r.Keys(kind), olderFirst) {
			wrote = r.write(planner.Reconcile(r.View, r.env, key).Steps...) || wrote
		}
	}
	return wrote
}

// random need only be unique here.
func (r *Run) random() string {
	r.serial++
	return base32.StdEncoding.EncodeToString(fmt.Appendf(nil, "%016d", r.serial))[:26]
}
