package main

import (
	"math"
	"slices"

	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
)

// figure is one line of the report.
type figure struct {
	Work string `json:"work"`
	// Size is the step of the run, and Reserved counts the addresses that earlier scenes have added too.
	Size     int    `json:"size"`
	Reserved int    `json:"reserved"`
	Unit     string `json:"unit"`
	Value    spread `json:"value"`

	BaselineWork string `json:"baselineWork,omitempty"`
	Baseline     spread `json:"baseline,omitzero"`
	// Ratio compares the medians.
	Ratio float64 `json:"ratio,omitempty"`

	// Passes is the median of MetalLB's full passes that the work caused.
	Passes float64 `json:"passes"`

	Target *target `json:"target,omitempty"`

	// single says that this is one operation, whose time should not grow with the cluster.
	single bool
}

type target struct {
	Of     string  `json:"of"`
	AtMost float64 `json:"atMost"`
	Met    bool    `json:"met"`
}

type spread struct {
	Samples int     `json:"samples"`
	Median  float64 `json:"median"`
	P95     float64 `json:"p95"`
	Max     float64 `json:"max"`
}

// spreadOf takes percentiles by nearest rank.
func spreadOf(values []float64) spread {
	if len(values) == 0 {
		return spread{}
	}
	sorted := slices.Sorted(slices.Values(values))
	rank := func(share float64) float64 { return sorted[int(math.Ceil(share*float64(len(sorted))))-1] }
	return spread{Samples: len(sorted), Median: rank(0.5), P95: rank(0.95), Max: rank(1)}
}

func amount(work, unit string, values ...float64) figure {
	return figure{Work: work, Unit: unit, Value: spreadOf(values)}
}

func timing(work string, costs []cost, baseline string, baselines []cost) figure {
	took := func(c cost) float64 { return c.milliseconds }
	f := amount(work, "ms", lists.Map(costs, took)...).beside(baseline, lists.Map(baselines, took)...)
	f.Passes = spreadOf(lists.Map(costs, cost.passCount)).Median
	return f
}

func (f figure) beside(work string, values ...float64) figure {
	f.BaselineWork, f.Baseline = work, spreadOf(values)
	f.Ratio = f.Value.Median / f.Baseline.Median
	return f
}

func (f figure) atMost(ratio float64) figure {
	f.Target = &target{Of: "ratio", AtMost: ratio, Met: f.Ratio <= ratio}
	return f
}

func (f figure) limitedTo(value float64) figure {
	f.Target = &target{Of: "value", AtMost: value, Met: f.Value.Max <= value}
	return f
}

// add drops the figure of a scene that was cut short.
func (r *rig) add(f figure) {
	if f.Size, f.Reserved = r.size, r.reserved; r.ctx.Err() == nil {
		r.figures = append(r.figures, f)
		r.say("  %s", f.line(" "))
	}
}
