package selfservice

import (
	"time"

	"github.com/prometheus/common/model"
	"github.com/spf13/cobra"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/engine"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

func release(v verb) {
	v.Use, v.Short, v.SuggestFor = "release (NAME | --released)", "Give up a claim, or free Released addresses", []string{"delete", "remove", "rm", "free"}
	v.Long = `
		Delete a claim that no Service uses. It first says what the reclaim policy will do with the address, and asks.

		With --released, an admin gives the addresses that deleted claims left behind back to their pools: those of all
		namespaces, or of the one given with -n. Addresses that are marked held stay.`
	v.Example = `
		kubectl ipclaim release web -n shop

		# Free what has been Released for more than 30 days
		kubectl ipclaim release --released --older-than 30d`
	v.Args, v.ValidArgsFunction = cobra.MaximumNArgs(1), v.completeClaim(false)
	v.AddQuestion(v.Command)
	var sweep migration.Sweep
	released := v.Flags().Bool("released", false, "Free Released addresses, in place of giving up a claim")
	olderThan := v.Flags().String("older-than", "0", "With --released: only those that were released this `long` ago, such as 12h or 30d")
	v.addClassFlag(&sweep.Class, "With --released: only those of this class")
	v.RunE = func(_ *cobra.Command, args []string) error {
		age, err := model.ParseDuration(*olderThan)
		switch {
		case *released == (len(args) > 0):
			return cli.Usagef("give either the name of a claim or --released")
		case !*released && (v.Flag("older-than").Changed || sweep.Class != ""):
			return cli.Usagef("--older-than and --class go with --released")
		case err != nil:
			return cli.Usagef("--older-than: %w", err)
		case *released:
			if sweep.Before = time.Now().Add(-time.Duration(age)); v.Source.NamespaceGiven() {
				sweep.Namespace = v.Source.Namespace()
			}
			return v.do(engine.Job{Planner: sweep.Plan})
		}
		claim, err := v.claimKey(args[0])
		if err != nil {
			return err
		}
		return v.do(engine.Job{
			Planner: migration.Release{Claim: claim}.Plan, Find: engine.Existing(claim), Subject: claim,
			Outcome: func(*view.View) string { return "Released claim " + claim.Name + "." },
		})
	}
}
