package main

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

const onePinned = "one pinned Service"

// slowSamples is for operations that wait for full passes, which are long and vary little.
func (r *rig) slowSamples() int {
	if r.size > 500 {
		return max(r.samples/5, 1)
	}
	return r.samples
}

// sample alternates an operation with a pinned Service, so that both meet the same machine.
func (r *rig) sample(work string, count int, next func() operation) (figure, []cost) {
	var costs, baselines []cost
	for range count {
		baselines, costs = append(baselines, r.measure(r.pinned())), append(costs, r.measure(next()))
	}
	f := timing(work, costs, onePinned, baselines)
	f.single = true
	return f, costs
}

func (r *rig) claims() {
	f, costs := r.sample("One claim", r.samples, r.spareClaim)
	r.add(f.atMost(3))
	var writes []float64
	for _, c := range costs {
		writes = append(writes, float64(c.writes))
	}
	r.add(amount("Writes per reservation", "writes", writes...).limitedTo(6))
}

func (r *rig) dualClaims() {
	f, _ := r.sample("One Dual claim", r.slowSamples(), func() operation { return r.claim(v1alpha1.FamilyDual) })
	r.add(f)
}

func (r *rig) attaches() {
	f, costs := r.sample("Attach", r.samples, func() operation { return r.attach() })
	r.add(f.atMost(3))
	var older []cost
	for range r.slowSamples() {
		older = append(older, r.measure(r.olderAttach()))
	}
	if f = timing("Attach", costs, "delete the placeholder, then pin", older); r.size >= 2000 {
		f = f.atMost(0.01)
	}
	r.add(f)
}

// olderAttach replays metallb-iad's handover, with no controller's delay in it.
func (r *rig) olderAttach() operation {
	placeholder, consumer := r.pinned(), r.service(r.newKey(view.KindService))
	pin, create := r.lastPin.String(), consumer.start
	r.measure(placeholder)
	consumer.start = func() {
		create()
		r.delete(placeholder.subject)
		r.annotate(consumer.subject, metallb.PinAnnotation, pin)
	}
	return consumer
}

func (r *rig) localAttaches() {
	f, _ := r.sample("Attach under Local", r.slowSamples(), func() operation { return r.attach(harness.Local) })
	r.add(f)
}

func (r *rig) together() {
	for _, variant := range []struct {
		work string
		edit func(*corev1.Service)
	}{{"Claim and Service together", func(*corev1.Service) {}}, {"The same under Local", harness.Local}} {
		f, _ := r.sample(variant.work, r.slowSamples(), func() operation {
			claim := r.claim(v1alpha1.FamilyIPv4)
			return r.consumer(claim.subject, variant.edit).after(claim.start)
		})
		r.add(f)
	}
}

// moves passes one claim on and on, each time to a Service that is waiting for it.
func (r *rig) moves() {
	claim := r.takeUnused()
	blue := r.consumer(claim)
	r.measure(blue)
	f, _ := r.sample("Move between two live Services", r.slowSamples(), func() operation {
		from, green := blue.subject, r.consumer(claim)
		green.start()
		blue, green.start = green, func() { r.annotate(from, v1alpha1.ClaimAnnotation, "") }
		return green
	})
	r.add(f)
}
