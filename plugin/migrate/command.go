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

	"github.com/ipclaim/kubectl-ipclaim/plugin/engine"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

// NewCommand builds `migrate` and its forms.
func NewCommand(kube *genericclioptions.ConfigFlags, streams genericiooptions.IOStreams, now func() time.Time) *cobra.Command {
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
				return fmt.Errorf("unknown form %.64q; there are class, pool, range, service, address and away", args[0])
			}
			return nil
		},
	}
	e := engine.New(command, kube, streams, now)
	e.AddQuestion(command)
	e.AddBackup(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		return e.Run(command.Context(), engine.Job{Planner: migration.Classes(nil)})
	}
	command.AddCommand(classCommand(e), poolCommand(e), rangeCommand(e), serviceCommand(e), addressCommand(e), awayCommand(e))
	return command
}
