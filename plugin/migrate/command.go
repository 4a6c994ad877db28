// Package migrate is the verb that makes risky changes as a plan: it shows the plan, asks, applies
// it and verifies the result. The plans themselves come from package migration.
package migrate

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

// NewCommand builds `migrate` and its forms.
func NewCommand(kube *genericclioptions.ConfigFlags, streams genericiooptions.IOStreams, now func() time.Time) *cobra.Command {
	e := &engine{IOStreams: streams}
	command := &cobra.Command{
		Use:   "migrate",
		Short: "Make a risky change as a checked plan, with no Service losing its address",
		Long: templates.LongDesc(`
			Make a change in which the order of writes matters. Each form prints its plan and asks before it writes.
			It refuses (exit 3) a plan under which a Service would lose its address or its advertisement.
			If it is cut short, run the same command again.

			With no form, it migrates every class that is in the legacy format.`),
		Example: templates.Examples(`
			# See what would be done to the legacy classes
			kubectl ipclaim migrate --dry-run

			# Do it without a question, and keep a copy of what changes
			kubectl ipclaim migrate --yes --backup before.yaml`),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("unknown form %.64q; there are class, pool, service, address and away", args[0])
			}
			return nil
		},
		RunE: func(command *cobra.Command, _ []string) error {
			return e.run(command.Context(), job{planner: migration.Classes(nil)})
		},
	}
	e.source = gather.NewSource(kube, command.PersistentFlags(), now)
	e.addFlags(command)
	command.AddCommand(e.classCommand(), e.poolCommand(), e.serviceCommand(), e.addressCommand(), e.awayCommand())
	return command
}

// The values of --dry-run.
const (
	dryRunNone   = "none"
	dryRunClient = "client"
	dryRunServer = "server"
)

type options struct {
	yes                    bool
	dryRun, format, backup string
	timeout                time.Duration
}

func (o *options) addFlags(command *cobra.Command) {
	flags := command.PersistentFlags()
	flags.BoolVarP(&o.yes, "yes", "y", false, "Do not ask before writing")
	cli.Choice(command, &o.dryRun, "dry-run", "Write nothing. With server, also ask the API server about each write", dryRunNone, dryRunClient, dryRunServer)
	flags.Lookup("dry-run").NoOptDefVal = dryRunClient
	flags.StringVarP(&o.format, "output", "o", "", "Print the resulting manifests as yaml, and write nothing")
	flags.StringVar(&o.backup, "backup", "", "First save the objects that will change to this `file`")
	flags.DurationVar(&o.timeout, "timeout", 2*time.Minute, "How long to wait for MetalLB or the controller at any one point")
}

func (o *options) validate() error {
	switch {
	case o.format != "" && o.format != "yaml":
		return cli.Usagef("-o takes only yaml, not %.64q", o.format)
	case o.timeout <= 0:
		return cli.Usagef("--timeout must be above zero")
	}
	return nil
}
