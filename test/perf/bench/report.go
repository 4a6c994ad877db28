package main

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
)

type report struct {
	Cores   int      `json:"cores"`
	Figures []figure `json:"figures"`
}

// newReport adds how each single operation grows from the smallest size. Only one that has a target
// should wait for no full pass, and so stay flat.
func newReport(figures []figure) report {
	result := report{Cores: runtime.NumCPU(), Figures: figures}
	for _, large := range figures {
		small := figures[slices.IndexFunc(figures, func(f figure) bool { return f.Work == large.Work })]
		if !large.single || small.Size == large.Size {
			continue
		}
		growth := large
		growth.BaselineWork, growth.Baseline, growth.Target = fmt.Sprint("the same at ", small.Size), small.Value, nil
		if growth.Ratio = large.Value.Median / small.Value.Median; large.Target != nil {
			growth = growth.atMost(1.5)
		}
		result.Figures = append(result.Figures, growth)
	}
	return result
}

func (r report) print(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "WORK\tRESERVED\tMEDIAN/P95\tPASSES\tBASELINE\tMEDIAN/P95\tRATIO\tTARGET")
	for _, f := range r.Figures {
		fmt.Fprintln(table, f.line("\t"))
	}
	return table.Flush()
}

func (f figure) line(separator string) string {
	cells := []string{f.Work, fmt.Sprint(f.Reserved), f.Value.in(f.Unit), "", f.BaselineWork, "", "", ""}
	if f.Passes > 0 {
		cells[3] = fmt.Sprint(f.Passes)
	}
	if f.BaselineWork != "" {
		cells[5], cells[6] = f.Baseline.in(f.Unit), fmt.Sprintf("%.3gx", f.Ratio)
	}
	if f.Target != nil {
		cells[7] = fmt.Sprintf("%s <= %g: %s", f.Target.Of, f.Target.AtMost, map[bool]string{true: "met", false: "MISSED"}[f.Target.Met])
	}
	return strings.Join(cells, separator)
}

func (s spread) in(unit string) string {
	if unit == "ms" && s.P95 >= 1000 {
		s.Median, s.P95, unit = s.Median/1000, s.P95/1000, "s"
	}
	if s.Samples == 1 {
		return fmt.Sprintf("%.4g %s", s.Median, unit)
	}
	return fmt.Sprintf("%.3g/%.3g %s", s.Median, s.P95, unit)
}
