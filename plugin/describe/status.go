package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

// problemsShown keeps the status to one screen.
const problemsShown = 8

// status is the model of the verb of that name.
type status struct {
	APIVersion string          `json:"apiVersion"`
	Kind       string          `json:"kind"`
	Parts      []diagnose.Part `json:"parts"`
	Classes    []classStatus   `json:"classes"`
	// Namespace is set if the rest of the cluster cannot be read.
	Namespace string    `json:"namespace,omitempty"`
	Attention []problem `json:"attention"`
}

type classStatus struct {
	classRow
	NamespaceUse *v1alpha1.NamespaceUse `json:"namespaceUse,omitempty"`
	// Retirement is absent for a reader who may not list addresses.
	Retirement *ledger.Retirement `json:"retirement,omitempty"`
}

// problem is one reason code, and the objects that have it.
type problem struct {
	Reason   finding.Reason   `json:"reason"`
	Severity finding.Severity `json:"severity"`
	Targets  []view.Key       `json:"targets"`
}

// NewStatusCommand builds the verb status.
func NewStatusCommand(config *genericclioptions.ConfigFlags, streams genericiooptions.IOStreams, now func() time.Time) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Show on one screen whether all is well",
		Long: `Show the controller, MetalLB, the policies, the use of each class, and what needs attention in all that you may read.
It only reads, and exits with 0 whatever it finds.`,
		Example: "  kubectl ipclaim status", Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
	}
	source, printer := gather.NewSource(config, cmd.Flags(), now), cli.NewPrinter(cmd, streams.Out)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		input, err := source.Live(cmd.Context(), gather.Scope{Namespace: source.Namespace(), Wide: true})
		if err != nil {
			return err
		}
		model := newStatus(input, source.Namespace())
		return printer.Print(model, func(palette cli.Palette) string { return model.text(palette, input.Now) })
	}
	return cmd
}

func newStatus(input diagnose.Input, namespace string) status {
	b := newBuilder(input)
	s := status{APIVersion: cli.APIVersion, Kind: "Status", Parts: b.doctor.Health(), Attention: []problem{}}
	if b.Unreadable(view.KindClaim)+b.Unreadable(view.KindService) != "" {
		s.Namespace = namespace
	}
	s.Classes = lists.Map(b.Classes(), func(class *v1alpha1.IPAddressClass) classStatus {
		row := classStatus{classRow: b.classRow(class), NamespaceUse: migration.ReportedUse(b.View, class.Name, s.Namespace)}
		if progress := b.driver.RetirementOf(class); progress.UnderWay() && b.Unreadable(view.KindAddress) == "" {
			row.Retirement = &progress
		}
		return row
	})
	var targets []view.Key
	for _, kind := range []view.Kind{view.KindClass, view.KindAddress, view.KindClaim, view.KindService} {
		targets = append(targets, cli.AllIn(b.View, view.Key{Kind: kind}, labels.Everything())...)
	}
	for _, f := range finding.WorstFirst(lists.Keep(b.doctor.Diagnose(targets).Findings, finding.Finding.Noteworthy)) {
		at := slices.IndexFunc(s.Attention, func(known problem) bool { return known.Reason == f.Reason })
		if at < 0 {
			at, s.Attention = len(s.Attention), append(s.Attention, problem{Reason: f.Reason, Severity: f.Severity})
		}
		s.Attention[at].Targets = slices.Compact(append(s.Attention[at].Targets, f.Target))
	}
	return s
}

func (s status) text(palette cli.Palette, now time.Time) string {
	return render(palette, now, func(page sheet) {
		for _, part := range s.Parts {
			page.field(part.Name, map[diagnose.Verdict]string{diagnose.OK: "✓ ", diagnose.Refused: "✗ ", diagnose.Unknown: "? "}[part.Verdict]+part.Detail)
		}
		page.table("Classes", []string{"Name", "Pool", "In Use", "Reclaim", "Verdict", "Reason"}, lists.Map(s.Classes, classStatus.cells))
		if retiring := lists.Keep(s.Classes, func(c classStatus) bool { return c.Retirement != nil }); len(retiring) > 0 {
			page.table("Retiring", []string{"Class", "Ranges", "On Claims", "Unclaimed"}, lists.Map(retiring, func(c classStatus) []string {
				return []string{c.Name, cmp.Or(strings.Join(c.Retirement.Ranges, ", "), "all outside its pool"), strconv.Itoa(c.Retirement.Claimed), strconv.Itoa(c.Retirement.Unclaimed)}
			}))
		}
		page.table("Needs Attention"+when(s.Namespace != "", " in "+s.Namespace), []string{"Reason", "Severity", "Objects"}, lists.Map(s.Attention[:min(len(s.Attention), problemsShown)], problem.cells))
		if len(s.Attention) > 0 {
			page.WriteLine("\nFor every cause and its fix: kubectl ipclaim why-refused " + cmp.Or(when(s.Namespace != "", "-n "+s.Namespace), "-A"))
		}
	})
}

func (c classStatus) cells() []string {
	cells := c.classRow.cells()
	if use := c.NamespaceUse; use != nil {
		cells[2] = fmt.Sprintf("%d/%d of this namespace's limit", use.Used, use.Limit)
	}
	return cells
}

func (p problem) cells() []string {
	return []string{string(p.Reason), string(p.Severity), p.Targets[0].String() + when(len(p.Targets) > 1, fmt.Sprintf(" and %d more", len(p.Targets)-1))}
}
