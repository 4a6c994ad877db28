package main

import (
	"fmt"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// fill reserves addresses up to the size, a burst at a time so as to show progress.
func (r *rig) fill() {
	for r.reserved < r.size && r.ctx.Err() == nil {
		r.measure(repeat(min(r.size-r.reserved, 2*r.burst), r.spareClaim)...)
		r.say("%d are reserved", r.reserved)
	}
}

// atOnce measures the creation of Services, and then their deletion.
func (r *rig) atOnce(count int, next func() operation) (created, deleted []cost) {
	creations := repeat(count, next)
	return []cost{r.measure(creations...)}, []cost{r.measure(r.deletions(creations)...)}
}

func (r *rig) batches() {
	pinned, unpinned := r.atOnce(r.batch, r.pinned)
	keyed, _ := r.atOnce(r.batch, r.keyed)
	var used []view.Key
	attached, takenBack := r.atOnce(r.batch, func() operation {
		used = append(used, r.takeUnused())
		return r.consumer(used[len(used)-1])
	})
	r.unused = append(r.unused, used...)
	work, baseline := fmt.Sprint(r.batch, " attaches at once"), fmt.Sprint(r.batch, " pinned Services")
	r.add(timing(work, attached, baseline, pinned).untilLast().atMost(3))
	r.add(timing(work, attached, baseline+" with keys", keyed).untilLast())
	r.add(timing(fmt.Sprint(r.batch, " take-backs at once"), takenBack, baseline+" deleted", unpinned).untilLast())
}

func (r *rig) bursts() {
	pinned, _ := r.atOnce(r.burst, r.pinned)
	keyed, _ := r.atOnce(r.burst, r.keyed)
	claimed := r.measure(repeat(r.burst, r.spareClaim)...)
	work, baseline := fmt.Sprint(r.burst, " claims at once"), fmt.Sprint(r.burst, " pinned Services")
	r.add(timing(work, []cost{claimed}, baseline, pinned).untilLast().atMost(2))
	r.add(timing(work, []cost{claimed}, baseline+" with keys", keyed).untilLast())
	r.add(amount("Writes per reservation in that burst", "writes", float64(claimed.writes)/float64(r.burst)).limitedTo(6))
}
