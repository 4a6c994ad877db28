package migrate

import (
	"github.com/spf13/cobra"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/engine"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

func rangeCommand(e *engine.Engine) *cobra.Command {
	var retirement migration.Retirement
	var finish bool
	command := &cobra.Command{
		Use:   "range RANGE --class CLASS [--finish]",
		Short: "Give up a range of a class's addresses",
		Long: templates.LongDesc(`
			Mark a range as retiring, if the rest of the pool has room for the claims on it. No claim gets an address of it
			from then on. Those that have one keep it, and are told to run renumber.

			With --finish, once no claim is on the range, free what is left there, take it out of the pool and remove the mark.`),
		Example: templates.Examples(`
			kubectl ipclaim migrate range 192.0.2.0/28 --class public

			# Who is left?
			kubectl ipclaim list --range 192.0.2.0/28

			kubectl ipclaim migrate range 192.0.2.0/28 --class public --finish`),
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) (err error) {
			if retirement.Range, err = metallb.ParseRange(args[0]); err != nil {
				return cli.Usagef("%w", err)
			}
			if retirement.Class == "" {
				return cli.Usagef("--class is required")
			}
			job := engine.Job{Planner: retirement.Finish, Find: engine.Existing(view.Key{Kind: view.KindClass, Name: retirement.Class})}
			if !finish {
				job.Planner, job.Next = retirement.Mark, "When no claim is left on it, run: "+retirement.Command("--finish")
			}
			return e.Run(command.Context(), job)
		},
	}
	command.Flags().StringVar(&retirement.Class, "class", "", "The `name` of the class that gives the range up")
	command.Flags().BoolVar(&finish, "finish", false, "Take the range out of its pool, once no claim is on it")
	return command
}
