package migration

import (
	"slices"
	"strings"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// Undo is a Planner that puts the pool back as it was before a split which cannot be finished. It has
// no steps if the split has not begun, or has got as far as its class.
func (s Split) Undo(v *view.View) Plan {
	var plan Plan
	old, fresh, class := v.Pool(s.Pool), v.Pool(s.target(v)), v.Class(s.Class)
	if old == nil {
		return plan
	}
	state, _ := v1alpha1.SplitOf(old)
	if state.Class != s.Class || (hasAll(fresh, state) && class != nil && class.PoolName() == fresh.Name && class.DeletionTimestamp == nil) {
		return plan
	}
	plan.affectPool(v, old)
	back := metallb.SetOf(state.Ranges)
	for _, pool := range v.Pools() {
		if pool == fresh && madeBy(state, fresh) {
			plan.removePool(v, old, fresh)
		} else {
			back = metallb.Without(back, metallb.SetOf(pool.Spec.Addresses))
		}
	}
	next := changed(old, func(next *metallb.Pool) {
		if next.Spec.Addresses = append(next.Spec.Addresses, texts(back)...); metallb.SetOf(next.Spec.Addresses).Equal(metallb.SetOf(state.Addresses)) {
			next.Spec.Addresses = state.Addresses
		}
		if state.AutoAssign != next.AutoAssigns() {
			next.Spec.AutoAssign = new(state.AutoAssign)
		}
		delete(next.Annotations, v1alpha1.SplitAnnotation)
	})
	// MetalLB's webhook must have seen the other pool go.
	plan.add(Entry{Step: update(old, next, "put it back as it was"), Detail: "with " + strings.Join(next.Spec.Addresses, ", "), Pause: len(plan.Steps) > 0,
		Why: "The split cannot be finished."})
	return plan
}

func (p *Plan) removePool(v *view.View, old, fresh *metallb.Pool) {
	for _, advertisement := range explain.AdvertisementsOf(v, old) {
		if slices.Contains(advertisement.Spec.IPAddressPools, old.Name) {
			p.add(Entry{Step: edit(advertisement, "remove "+fresh.Name+" from ipAddressPools", func(next *metallb.Advertisement) {
				next.Spec.IPAddressPools = slices.DeleteFunc(next.Spec.IPAddressPools, func(name string) bool { return name == fresh.Name })
			}), Why: "That pool goes next."})
		}
	}
	p.add(Entry{Step: remove(fresh), Why: "Its addresses go back to pool " + old.Name + "."})
}

// hasAll reports whether a pool has got all that a split has taken out.
func hasAll(pool *metallb.Pool, state v1alpha1.Split) bool {
	return pool != nil && state.Ranges != nil && len(metallb.Without(metallb.SetOf(state.Ranges), metallb.SetOf(pool.Spec.Addresses)).Ranges()) == 0
}
