package main

import (
	"context"
	"fmt"
	"io"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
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
	var pinned, attached series
	for range r.rounds {
		var used []view.Key
		pinned.play(r, r.batch, r.pinned)
		attached.play(r, r.batch, func() operation {
			used = append(used, r.takeUnused())
			return r.consumer(used[len(used)-1])
		})
		r.unused = append(r.unused, used...)
	}
	work, baseline := fmt.Sprint(r.batch, " attaches at once"), fmt.Sprint(r.batch, " pinned Services")
	r.add(timing(work, attached.created, baseline, pinned.created).atMost(1.5))
	r.add(timing(fmt.Sprint(r.batch, " take-backs at once"), attached.deleted, baseline+" deleted", pinned.deleted))
}

// bursts takes a new cluster for each round, which is quicker than deleting the claims.
func (r *rig) bursts() {
	// Among more addresses, the passes that the placeholders' keys start take most of the time.
	small := r.size <= 200
	var pinned, keyed series
	var claimed []cost
	for range r.rounds {
		r.inNewCluster(func(r *rig) {
			if pinned.play(r, r.burst, r.pinned); !small {
				keyed.play(r, r.burst, r.keyed)
			}
			claimed = append(claimed, r.measure(repeat(r.burst, func() operation { return r.claim(v1alpha1.FamilyIPv4) })...))
		})
	}
	work, baseline := fmt.Sprint(r.burst, " claims at once"), fmt.Sprint(r.burst, " pinned Services")
	if f := timing(work, claimed, baseline, pinned.created); small {
		r.add(f.atMost(2))
	} else {
		r.add(f)
		r.add(timing(work, claimed, baseline+" with keys", keyed.created))
	}
	r.add(amount("Writes per reservation in that burst", "writes", lists.Map(claimed, func(c cost) float64 { return float64(c.writes) / float64(r.burst) })...).limitedTo(6))
}

func (r *rig) inNewCluster(play func(*rig)) {
	other, err := newRig(r.ctx, r.options, io.Discard)
	if r.check(err); err != nil {
		return
	}
	defer other.Close()
	defer other.fail(nil)
	other.size = r.size
	other.fill()
	play(other)
	r.check(context.Cause(other.ctx))
}
