package migration

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
	"github.com/ipclaim/kubectl-ipclaim/plugin/forecast"
)

// WholeKinds lists those that Check has to see in full.
func WholeKinds() []view.Kind {
	return []view.Kind{view.KindService, view.KindNamespace, view.KindPool, view.KindL2Advertisement, view.KindBGPAdvertisement, view.KindClass, view.KindClaim, view.KindAddress}
}

// Check refuses a plan under which a Service would lose an address or an advertisement, at the end
// or after any step, since a run can stop anywhere. It also warns of objects that Git will revert.
func Check(v *view.View, p Plan, now time.Time) Plan {
	if len(p.Steps) == 0 || len(p.Refusals) > 0 {
		return p
	}
	for _, step := range p.Steps {
		p.warnIfManaged(step.Before)
	}
	// A tenant's planner has checked what its part of the cluster shows.
	if p.ofTenant {
		return p
	}
	if p.refuseFor(explain.InvalidPools(v)...); len(p.Refusals) > 0 {
		return p
	}
	run := forecast.Begin(v, now)
	// What the controller would do anyway is not put down to a write, unless the plan stops it first.
	if !p.stopsController {
		run.Settle()
	}
	baseline, announced := forecast.BaselineOf(run.View, p.Moving...), map[*corev1.Service][]view.Key{}
	for _, service := range baseline.Services {
		announced[service] = announcers(run.View, service)
	}
	for _, step := range p.Steps {
		if step.Pause || step.Needs != nil {
			run.Settle()
		}
		if step.Finish != nil {
			run.SettleWith(step.Finish.steps)
		}
		run.Write(step.Step)
		if p.compare(run.View, baseline, announced); len(p.Refusals) > 0 {
			return p
		}
	}
	run.Settle()
	if p.compare(run.View, baseline, announced); p.Outcome != nil {
		p.Outcome(&p, run.View)
	}
	return p
}

func announcers(v *view.View, service *corev1.Service) []view.Key {
	var keys []view.Key
	if shown := metallb.Shown(service); !v.IsPlaceholder(service) && v.PoolWith(shown[0]) != nil {
		for _, advertisement := range explain.Announcers(v, v.PoolWith(shown[0]), service) {
			keys = append(keys, view.KeyOf(advertisement))
		}
	}
	return keys
}

func (p *Plan) compare(v *view.View, baseline forecast.Baseline, announced map[*corev1.Service][]view.Key) {
	p.refuseFor(explain.InvalidPools(v)...)
	for _, loss := range baseline.Losses(v) {
		p.refuseFor(loss.Findings...)
	}
	for _, was := range baseline.Services {
		now := v.Service(was.Namespace, was.Name)
		if now == nil || !slices.Equal(metallb.Shown(now), metallb.Shown(was)) {
			continue
		}
		still := announcers(v, now)
		for _, advertisement := range announced[was] {
			if !slices.Contains(still, advertisement) {
				p.refuse("Widen that advertisement's selectors first.", "%s: %s would no longer announce %s.", finding.NotAdvertised, advertisement, view.KeyOf(now))
			}
		}
	}
}
