package main

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

const onePinned = "one pinned Service"

// policy is a traffic policy, and what the name of a work gains under it.
type policy struct {
	suffix string
	edit   func(*corev1.Service)
	// darkness is the target for the dark time of a move.
	darkness float64
}

var policies = []policy{{"", func(*corev1.Service) {}, 2}, {" under Local", harness.Local, 3}}

// sample alternates an operation with a pinned Service, so that both meet the same machine.
func (r *rig) sample(next func() operation) (costs, baselines []cost) {
	for range r.samples {
		baselines, costs = append(baselines, r.measure(r.pinned())), append(costs, r.measure(next()))
	}
	return costs, baselines
}

func single(work string, costs, baselines []cost) figure {
	f := timing(work, costs, onePinned, baselines)
	f.single = true
	return f
}

func (r *rig) claims() {
	costs, baselines := r.sample(r.spareClaim)
	r.add(single("One claim", costs, baselines).atMost(3))
	r.add(amount("Writes per reservation", "writes", lists.Map(costs, func(c cost) float64 { return float64(c.writes) })...).limitedTo(6))
}

func (r *rig) dualClaims() {
	costs, baselines := r.sample(func() operation { return r.claim(v1alpha1.FamilyDual) })
	r.add(single("One Dual claim", costs, baselines).atMost(4))
}

func (r *rig) attaches() {
	for _, policy := range policies {
		costs, baselines := r.sample(func() operation { return r.attach(policy.edit) })
		r.add(single("Attach"+policy.suffix, costs, baselines).atMost(3))
	}
}

func (r *rig) together() {
	for _, policy := range policies {
		costs, baselines := r.sample(func() operation {
			claim := r.claim(v1alpha1.FamilyIPv4)
			return r.consumer(claim.subject, policy.edit).after(claim.start)
		})
		r.add(single("Claim and Service together"+policy.suffix, costs, baselines).atMost(6))
	}
}

// moves passes one claim on and on, each time to a Service that is waiting for it.
func (r *rig) moves() {
	for _, policy := range policies {
		claim := r.takeUnused()
		blue := r.consumer(claim, policy.edit)
		r.measure(blue)
		var emptied []<-chan time.Time
		costs, baselines := r.sample(func() operation {
			from, green := blue.subject, r.consumer(claim, policy.edit)
			green.start()
			emptied = append(emptied, r.observer.expect(from, func(object view.Object) bool { return len(metallb.Shown(object.(*corev1.Service))) == 0 }))
			blue, green.start = green, func() { r.annotate(from, v1alpha1.ClaimAnnotation, "") }
			return green
		})
		if r.ctx.Err() != nil {
			return
		}
		r.add(single("Move"+policy.suffix+", in all", costs, baselines))
		r.add(amount("Full passes of that move"+policy.suffix, "passes", lists.Map(costs, cost.passCount)...).limitedTo(4))
		for i := range costs {
			costs[i] = cost{milliseconds: milliseconds(costs[i].end.Sub(<-emptied[i]))}
		}
		r.add(single("Dark time of a move"+policy.suffix, costs, baselines).atMost(policy.darkness))
	}
}
