// Package whyrefused is the verb that explains why something does not have its address.
package whyrefused

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/manifest"
)

const long = `Explain why a LoadBalancer Service, a Gateway, a claim, a class or an address is refused, and how to fix it.

It follows the chain from Service to claim, class, pool and advertisement, and shows every
independent cause, the root first. Plain MetalLB Services are explained too, on a cluster where
ipclaim is not installed. It only reads.

With -f it lays manifests over the cluster, and judges them and any live Service that they would
cost its address. With --offline it uses the files alone. Input is limited to %d MiB, one YAML
object to %d MiB, and what YAML aliases add to %d MiB.

Exit codes: 0 ok, 1 the command failed, 2 wrong usage, 3 refused or waiting, 4 unknown.`

const example = `  # Why is this Service pending?
  kubectl ipclaim why-refused svc/web -n shop

  # Everything in the cluster, worst first
  kubectl ipclaim why-refused -A

  # Whatever has or asks for an address, with the checks that passed
  kubectl ipclaim why-refused 203.0.113.7 --checks

  # Only the reason codes
  kubectl ipclaim why-refused -A -o jsonpath='{.findings[*].reason}'

  # Would this change cost anyone an address?
  kubectl ipclaim why-refused -f pool.yaml

  # In CI, with no cluster
  helm template ./chart | kubectl ipclaim why-refused --offline -f pools/ -f - --fail-on=warning`

type options struct {
	cli.Query

	stdin                      io.Reader
	files                      []string
	failOn                     string
	recursive, offline, checks bool
}

// NewCommand builds the verb.
func NewCommand(config *genericclioptions.ConfigFlags, streams genericiooptions.IOStreams, now func() time.Time) *cobra.Command {
	o := &options{stdin: streams.In}
	cmd := &cobra.Command{
		Use:     "why-refused [KIND/NAME | KIND [NAME] | IP]...",
		Short:   "Explain why a Service or claim does not have its address",
		Long:    fmt.Sprintf(long, manifest.MaxMiB, manifest.MaxObjectMiB, manifest.MaxAliasMiB),
		Example: example,
		RunE:    func(cmd *cobra.Command, args []string) error { return o.run(cmd.Context(), args) },
	}
	o.Query = cli.NewQuery(cmd, config, streams.Out, now)
	files := genericclioptions.FileNameFlags{Filenames: &o.files, Recursive: &o.recursive, Usage: "A manifest, a directory of them, or - for stdin; may be repeated"}
	files.AddFlags(cmd.Flags())
	cmd.Flags().BoolVar(&o.offline, "offline", false, "Use the files alone, with no cluster")
	cmd.Flags().BoolVar(&o.checks, "checks", false, "Also list the checks that passed")
	cli.Choice(cmd, &o.failOn, "fail-on", "The least severity that fails the command", "error", "warning")
	return cmd
}

func (o *options) run(ctx context.Context, args []string) error {
	wanted, err := o.Select(args)
	switch {
	case err != nil:
		return err
	case o.offline && len(o.files) == 0:
		return cli.Usagef("--offline needs files: pass -f")
	case o.recursive && len(o.files) == 0:
		return cli.Usagef("-R needs a directory: pass -f")
	}
	files, err := manifest.Read(o.files, o.recursive, o.stdin)
	if err != nil {
		return err
	}
	input, err := o.gather(ctx, wanted, files)
	if err != nil {
		return err
	}
	keys, gap, err := choose(input.View, wanted, files, len(o.files) > 0)
	if err != nil {
		return err
	}
	report := diagnose.NewDoctor(input).Diagnose(keys)
	if gap != "" {
		report.Incomplete(gap)
	}
	return o.print(report, input.Now, o.nothingFound(wanted))
}

func (o *options) gather(ctx context.Context, wanted cli.Selection, files []view.Object) (diagnose.Input, error) {
	if o.offline {
		return o.Offline(o.Namespace(), files), nil
	}
	scope := wanted.Scope(view.KindService)
	scope.Files, scope.Wide = files, scope.Wide || len(files) > 0
	return o.Live(ctx, scope)
}

func (o *options) nothingFound(wanted cli.Selection) string {
	where := "in namespace " + wanted.Namespace
	switch {
	case len(o.files) > 0:
		where = "in the files"
	case wanted.Wide():
		where = "in the cluster"
	}
	if !wanted.Selector.Empty() {
		where += " matches " + wanted.Selector.String() + " and"
	}
	return "Nothing " + where + " asks for an address."
}

// document is what -o prints.
type document struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	diagnose.Report
}

func (o *options) print(report diagnose.Report, now time.Time, nothing string) error {
	warned := slices.ContainsFunc(report.Findings, func(f finding.Finding) bool { return f.Severity == finding.SeverityWarning })
	if o.failOn == "warning" && warned && report.Verdict != diagnose.Waiting {
		report.Verdict = diagnose.Refused
	}
	for i := range report.Targets {
		if !o.checks {
			report.Targets[i].Passed = nil
		}
	}
	err := o.Print(document{cli.APIVersion, "Report", report}, func(palette cli.Palette) string { return palette.Report(report, now, nothing) })
	switch {
	case err != nil || report.Verdict == diagnose.OK:
		return err
	case report.Verdict == diagnose.Unknown:
		return cli.ExitUnknown
	}
	return cli.ExitRefused
}
