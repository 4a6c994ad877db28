package selfservice

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/engine"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

func attach(v verb) {
	v.Use, v.Short, v.SuggestFor = "attach NAME (svc/SERVICE | gateway/GATEWAY)", "Give a claim's address to a Service or a Gateway", []string{"associate", "move"}
	v.Long = `
		Name a claim on a Service or a Gateway, and wait until that has the address. It gives up any address that it had.
		If another has the address, this is refused without --move.`
	v.Example = `
		kubectl ipclaim attach web svc/blue -n shop

		# Take it from the Service that has it, with a break of some milliseconds
		kubectl ipclaim attach web svc/green --move -n shop`
	v.Args, v.ValidArgsFunction = cobra.ExactArgs(2), v.completeClaim(true)
	move := v.Flags().Bool("move", false, "Detach every other Service that names the claim")
	v.RunE = func(_ *cobra.Command, args []string) error {
		claim, badName := v.claimKey(args[0])
		target, badTarget := cli.ParseUser(args[1], claim.Namespace)
		if err := cmp.Or(badName, badTarget); err != nil {
			return err
		}
		return v.do(engine.Job{
			Planner: migration.Attachment{Claim: claim, To: target, Move: *move}.Plan, Find: engine.Existing(claim, target), Subject: target,
			Outcome: func(after *view.View) string { return fmt.Sprintf("%s has %s.", target, addressesOf(after, claim)) },
		})
	}
}

func detach(v verb) {
	v.Use, v.Short, v.SuggestFor = "detach NAME [svc/SERVICE | gateway/GATEWAY]", "Take a claim's address off its Services, and keep it", []string{"disassociate"}
	v.Long = `
		Take the address from one Service or Gateway, or from all that name the claim. The address stays the claim's.
		A detached Service is an ordinary LoadBalancer again, and may get an address from another pool.`
	v.Example = `
		kubectl ipclaim detach web -n shop

		# Only one of the Services that share it
		kubectl ipclaim detach dns svc/dns-tcp`
	v.Args, v.ValidArgsFunction = cobra.RangeArgs(1, 2), v.completeClaim(true)
	v.RunE = func(_ *cobra.Command, args []string) error {
		claim, err := v.claimKey(args[0])
		detachment, needed, subject := migration.Detachment{Claim: claim}, []view.Key{claim}, claim
		if err == nil && len(args) > 1 {
			subject, err = cli.ParseUser(args[1], claim.Namespace)
			detachment.From, needed = subject, append(needed, subject)
		}
		if err != nil {
			return err
		}
		return v.do(engine.Job{Planner: detachment.Plan, Find: engine.Existing(needed...), Subject: subject, Outcome: func(after *view.View) string {
			if kept := addressesOf(after, claim); kept != "" {
				return fmt.Sprintf("Detached. Claim %s keeps %s.", claim.Name, kept)
			}
			return "Detached."
		}})
	}
}
