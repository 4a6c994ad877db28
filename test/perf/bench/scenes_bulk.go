package main

import (
	"fmt"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// fill reserves addresses up to the size, a burst at a time so as to show progress.
func (r *rig) fill() {
	for r.reserved < r.size && r.ctx.Err() == nil {
		r.measure(repeat(min(r.size-r.reserved, 2*r.burst), r.spareClaim)...)
		r.say("%d are reserved", r.reserved)
	}
}

// series has the costs of creating many things at once, and of deleting them, for each round.
type series struct{ created, deleted []cost }

func (s *series) play(r *rig, count int, next func() operation) {
	creations := repeat(count, next)
	s.created = append(s.created, r.measure(creations...))
	s.deleted = append(s.deleted, r.measure(r.deletions(creations)...))
}

func (r *rig) batches() {
	var pinned, keyed, attached series
	for range r.rounds {
		var used []view.Key
		pinned.play(r, r.batch, r.pinned)
		keyed.play(r, r.batch, r.keyed)
		attached.play(r, r.batch, func() operation {
			used = append(used, r.takeUnused())
			return r.consumer(used[len(used)-1])
		})
		r.unused = append(r.unused, used...)
	}
	work, baseline := fmt.Sprint(r.batch, " attaches at once"), fmt.Sprint(r.batch, " pinned Services")
	r.add(timing(work, attached.created, baseline, pinned.created).atMost(1.5))
	r.add(timing(work, attached.created, baseline+" with keys", keyed.created))
	r.add(timing(fmt.Sprint(r.batch, " take-backs at once"), attached.deleted, baseline+" deleted", pinned.deleted))
}

func (r *rig) bursts() {
	var pinned, keyed series
	var claimed []cost
	var claims []operation
	for range r.rounds {
		r.measure(r.deletions(claims)...)
		r.reserved -= len(claims)
		pinned.play(r, r.burst, r.pinned)
		keyed.play(r, r.burst, r.keyed)
		claims = repeat(r.burst, func() operation { return r.claim(v1alpha1.FamilyIPv4) })
		claimed = append(claimed, r.measure(claims...))
	}
	work, baseline := fmt.Sprint(r.burst, " claims at once"), fmt.Sprint(r.burst, " pinned Services")
	f := timing(work, claimed, baseline, pinned.created)
	// Among more addresses, the passes that the placeholders' keys start take most of the time.
	if r.size <= 200 {
		f = f.atMost(2)
	}
	r.add(f)
	r.add(timing(work, claimed, baseline+" with keys", keyed.created))
	r.add(amount("Writes per reservation in that burst", "writes", float64(claimed[0].writes)/float64(r.burst)).limitedTo(6))
}
