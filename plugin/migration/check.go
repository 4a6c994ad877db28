package migration

import (
	"net/netip"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
	"github.com/ipclaim/kubectl-ipclaim/plugin/forecast"
)

// Check refuses a plan under which a Service would lose an address or an advertisement, at the end
// or after any step, since a run can stop anywhere. It also warns of objects that Git will revert.
func Check(v *view.View, p Plan, now time.Time) Plan {
	if len(p.Steps) == 0 || len(p.Refusals) > 0 {
		return p
	}
	if p.refuseFor(explain.InvalidPools(v)...); len(p.Refusals) > 0 {
		return p
	}
	run := forecast.Begin(v, now)
	// What the controller would do anyway is not put down to a write, unless the plan does it in its place.
	if !slices.ContainsFunc(p.Steps, func(step Step) bool { return step.Finish != nil }) {
		run.Settle()
	}
	before := holdersIn(run.View, p.Moving)
	for _, step := range p.Steps {
		if step.Pause || step.Needs != nil {
			run.Settle()
		}
		if step.Finish != nil {
			run.Repeat(step.Finish.steps)
		}
		run.Write(plan.Step{Before: step.Before, After: copyOf(step.After)})
		if p.compare(run.View, before); len(p.Refusals) > 0 {
			return p
		}
		p.warnIfManaged(step.Before)
	}
	run.Settle()
	if p.compare(run.View, before); p.Outcome != nil {
		p.Outcome(&p, run.View)
	}
	return p
}

func copyOf(object view.Object) view.Object {
	if object == nil {
		return nil
	}
	return changed(object, func(view.Object) {})
}

// holder is a Service with an address, as it was before the first step.
type holder struct {
	service    *corev1.Service
	poolOf     map[netip.Addr]string
	announcers []view.Key
}

func holdersIn(v *view.View, except []view.Key) []holder {
	var holders []holder
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		if len(metallb.Shown(service)) == 0 || service.DeletionTimestamp != nil || slices.Contains(except, view.KeyOf(service)) {
			continue
		}
		was := holder{service: service, poolOf: map[netip.Addr]string{}, announcers: announcers(v, service)}
		for _, ip := range metallb.Shown(service) {
			if pool := v.PoolWith(ip); pool != nil {
				was.poolOf[ip] = pool.Name
			}
		}
		holders = append(holders, was)
	}
	return holders
}

func announcers(v *view.View, service *corev1.Service) []view.Key {
	var keys []view.Key
	if shown := metallb.Shown(service); len(shown) > 0 && v.PoolWith(shown[0]) != nil {
		for _, advertisement := range explain.Announcers(v, v.PoolWith(shown[0]), service) {
			keys = append(keys, view.KeyOf(advertisement))
		}
	}
	return keys
}

func (p *Plan) compare(v *view.View, holders []holder) {
	p.refuseFor(explain.InvalidPools(v)...)
	allocator := sync.OnceValue(func() *metallb.Allocator { return forecast.Allocator(v) })
	for _, was := range holders {
		now := v.Service(was.service.Namespace, was.service.Name)
		if v.IsPlaceholder(was.service) {
			// A placeholder may go, so long as somebody has its address.
			if ip := view.PlaceholderIP(was.service); len(v.ServicesShowing(ip)) == 0 {
				p.refuse("", "%s: The reserved address %s would no longer be held.", finding.WouldLoseAddress, ip)
			}
			continue
		}
		if now == nil {
			continue
		}
		if shown := metallb.Shown(now); !slices.Equal(shown, metallb.Shown(was.service)) {
			p.refuseFor(explain.WouldLose(v, allocator(), explain.Loss{Before: was.service, After: now, Addresses: shown, PoolOf: was.poolOf})...)
			continue
		}
		still := announcers(v, now)
		for _, advertisement := range was.announcers {
			if !slices.Contains(still, advertisement) {
				p.refuse("Widen that advertisement's selectors first.", "%s: %s would no longer announce %s.", finding.NotAdvertised, advertisement, view.KeyOf(now))
			}
		}
	}
}
