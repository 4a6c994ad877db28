// Package whyrefused is the verb that explains why something does not have its address.
package whyrefused

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/bundle"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/manifest"
)

const long = `Explain why a LoadBalancer Service, a Gateway, a claim, a class or an address is refused, and how to fix it.

It follows the chain from Service to claim, class, pool and advertisement, and shows every
independent cause, the root first. Plain MetalLB Services are explained too, on a cluster where
ipclaim is not installed. It only reads.

With -f or -k it lays manifests over the cluster, and judges them and any live Service that they would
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
  kubectl ipclaim why-refused --offline -k clusters/prod
  helm template ./chart | kubectl ipclaim why-refused --offline -f pools/ -f - --fail-on=warning`

type options struct {
	cli.Query

	stdin                         io.Reader
	files                         []string
	failOn, kustomization, bundle string
	recursive, offline, checks    bool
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
	files := genericclioptions.FileNameFlags{Filenames: &o.files, Recursive: &o.recursive, Kustomize: &o.kustomization, Usage: "A manifest, a directory of them, or - for stdin; may be repeated"}
	files.AddFlags(cmd.Flags())
	cmd.Flags().BoolVar(&o.offline, "offline", false, "Use the files alone, with no cluster")
	cmd.Flag("kustomize").Usage = "A directory with a kustomization, to render as kubectl does"
	cmd.Flags().StringVar(&o.bundle, "bundle", "", "Also save what was read to this `file`, without secrets. With --offline -f it gives the same report")
	cmd.Flags().BoolVar(&o.checks, "checks", false, "Also list the checks that passed")
	cli.Choice(cmd, &o.failOn, "fail-on", "The least severity that fails the command", "error", "warning")
	return cmd
}

func (o *options) run(ctx context.Context, args []string) error {
	wanted, err := o.Select(args)
	switch {
	case err != nil:
		return err
	case o.offline && !o.fromFiles():
		return cli.Usagef("--offline needs files: pass -f or -k")
	case o.recursive && len(o.files) == 0:
		return cli.Usagef("-R needs a directory: pass -f")
	}
	files, err := manifest.Read(manifest.Request{Paths: o.files, Recursive: o.recursive, Stdin: o.stdin, Kustomization: o.kustomization, Offline: o.offline, Namespace: o.Namespace()})
	if err != nil {
		return err
	}
	candidates := files.Objects
	input, question, err := o.gather(ctx, wanted, &files)
	if err != nil {
		return err
	}
	var saved *bundle.Bundle
	if o.bundle != "" {
		if saved, err = bundle.Of(input, &files); err != nil {
			return err
		}
	}
	layOver(&input, files)
	if question == nil || len(wanted.Targets) > 0 || !wanted.Selector.Empty() {
		question = &bundle.Question{Nothing: o.nothingFound(wanted)}
		if question.Targets, question.Gap, err = choose(input.View, wanted, candidates, o.fromFiles()); err != nil {
			return err
		}
	}
	if saved != nil {
		if err := o.save(saved, question); err != nil {
			return err
		}
	}
	report := diagnose.NewDoctor(input).Diagnose(question.Targets)
	if question.Gap != "" {
		report.Incomplete(question.Gap)
	}
	return o.print(report, input.Now, question.Nothing)
}

func (o *options) fromFiles() bool {
	return len(o.files) > 0 || o.kustomization != ""
}

// gather gives the cluster, and leaves in files what is to be laid over it. A bundle may bring its own question.
func (o *options) gather(ctx context.Context, wanted cli.Selection, files *manifest.Set) (input diagnose.Input, question *bundle.Question, err error) {
	switch {
	case files.Bundle != nil && !o.offline:
		return input, nil, cli.Usagef("%s is a bundle: pass --offline", files.BundleFile)
	case files.Bundle != nil:
		return bundle.Open(files)
	case o.offline:
		input, files.Objects = o.Offline(files.Objects)
		return input, nil, nil
	}
	scope := wanted.Scope(view.KindService)
	scope.Files, scope.Wide = files.Objects, scope.Wide || len(files.Objects) > 0
	input, err = o.Live(ctx, scope)
	return input, nil, err
}

func (o *options) save(saved *bundle.Bundle, question *bundle.Question) error {
	var text bytes.Buffer
	saved.Question = question
	if err := cmp.Or(saved.Write(&text), os.WriteFile(o.bundle, text.Bytes(), 0o600)); err != nil {
		return fmt.Errorf("saving the bundle: %w", err)
	}
	return nil
}

func (o *options) nothingFound(wanted cli.Selection) string {
	where := "in namespace " + wanted.Namespace
	switch {
	case o.fromFiles():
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
