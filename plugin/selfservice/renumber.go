package selfservice

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/engine"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

func renumber(v verb) {
	v.Use, v.Short = "renumber NAME (--to NEW | --finish | --undo)", "Move a claim's Services to a new address, with both answering meanwhile"
	v.Long = `
		Reserve a new claim, and give its address to the Services of the old one. A twin of each Service takes over the old
		address, so both answer while you change DNS. Then --finish deletes the twins and releases the old claim, and asks first.

		For a Gateway, or a Service that a controller makes, it writes nothing and prints the steps. If it is cut short, run it again.`
	v.Example = `
		kubectl ipclaim renumber web --to web-new -n shop

		# When DNS has changed, and its TTL has passed
		kubectl ipclaim renumber web --finish -n shop`
	v.Args, v.ValidArgsFunction = cobra.ExactArgs(1), v.completeClaim(false)
	var renumbering migration.Renumbering
	v.Flags().StringVar(&renumbering.To, "to", "", "The `name` of the new claim")
	v.addClassFlag(&renumbering.Class, "The class of the new claim (default: that of the old one)")
	finish := v.Flags().Bool("finish", false, "Delete the twins, and release the old claim")
	undo := v.Flags().Bool("undo", false, "Give the Services their old address back, and release the new claim")
	v.AddQuestion(v.Command)
	v.RunE = func(_ *cobra.Command, args []string) (err error) {
		renumbering.Claim, err = v.claimKey(args[0])
		next, badName := v.claimKey(cmp.Or(renumbering.To, args[0]))
		switch {
		case *finish && *undo:
			return cli.Usagef("give either --finish or --undo")
		case renumbering.To == "" && !*finish && !*undo:
			return cli.Usagef("name the new claim with --to")
		case renumbering.To == args[0]:
			return cli.Usagef("--to needs another name: a claim's address never changes")
		case cmp.Or(err, badName) != nil:
			return cmp.Or(err, badName)
		}
		job := engine.Job{Find: engine.Existing(renumbering.Claim), Subject: renumbering.Claim, Unasked: !*finish}
		switch {
		case *finish:
			// A run that was cut short may have released the old claim.
			job.Find = func(before *view.View) error {
				if slices.ContainsFunc(view.All[view.Object](before, view.KindClaim), func(claim view.Object) bool {
					return claim.GetNamespace() == next.Namespace && claim.GetAnnotations()[v1alpha1.RenumberedFromAnnotation] == args[0]
				}) {
					return nil
				}
				return engine.Existing(renumbering.Claim)(before)
			}
			job.Planner, job.Outcome = renumbering.Finish, func(*view.View) string { return "Claim " + args[0] + " is released." }
		case *undo:
			job.Planner, job.Outcome = renumbering.Undo, func(after *view.View) string {
				return fmt.Sprintf("Undone. Claim %s has %s, so DNS must have that too.", args[0], addressesOf(after, renumbering.Claim))
			}
		default:
			job.Planner, job.Outcome, job.Subject, job.ForTraffic = renumbering.Begin, renumbering.DNSChange, next, true
		}
		return v.do(job)
	}
}
