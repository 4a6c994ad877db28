package selfservice

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/engine"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

func reserve(v verb) {
	v.Use, v.Short, v.SuggestFor = "reserve NAME", "Claim an address, and print it", []string{"create", "allocate", "claim"}
	v.Long = `
		Make a claim, wait until it has its address, and print that. The address can go into DNS at once.
		If the claim exists already, its address is printed.`
	v.Example = `
		# Any address of the default class
		kubectl ipclaim reserve web -n shop

		# One particular address, for several Services
		kubectl ipclaim reserve dns --address 203.0.113.7 --shared

		# Only the manifest, for Git
		kubectl ipclaim reserve web --class public --rebind -o yaml`
	v.Args, v.ValidArgsFunction = cobra.ExactArgs(1), cobra.NoFileCompletions
	var spec v1alpha1.IPAddressClaimSpec
	var family string
	v.addClassFlag(&spec.ClassName, "The class to draw from (default: the default class)")
	cli.Choice(v.Command, &family, "family", "What to reserve, if --address does not say", string(v1alpha1.FamilyIPv4), string(v1alpha1.FamilyIPv6), string(v1alpha1.FamilyDual))
	v.Flags().StringVar(&spec.Address, "address", "", "Reserve exactly this `IP`, or one of each family with a comma between them")
	v.Flags().BoolVar(&spec.Shared, "shared", false, "Give the address to every Service that names the claim")
	v.Flags().BoolVar(&spec.Rebind, "rebind", false, "First take the Released address of an earlier claim of this name")
	v.RunE = func(_ *cobra.Command, args []string) error {
		spec.Family = v1alpha1.Family(family)
		claim, err := v.claimKey(args[0])
		if err := cmp.Or(err, cli.CheckName("--class", cmp.Or(spec.ClassName, "unset")), readAddress(&spec, v.Flag("family").Changed)); err != nil {
			return err
		}
		return v.do(engine.Job{
			Planner: migration.Reservation{Claim: claim, Spec: spec}.Plan, Subject: claim,
			Outcome: func(after *view.View) string { return addressesOf(after, claim) },
		})
	}
}

// readAddress gives spec.address its usual spelling, and the claim its families.
func readAddress(spec *v1alpha1.IPAddressClaimSpec, familyGiven bool) error {
	if spec.Address == "" {
		return nil
	}
	ips, err := metallb.ParsePin(spec.Address)
	if err != nil {
		return cli.Usagef("--address: %w", err)
	}
	family := v1alpha1.FamilyDual
	if len(ips) == 1 {
		family = v1alpha1.Family(v1alpha1.FamilyOf(ips[0]))
	}
	if familyGiven && family != spec.Family {
		return cli.Usagef("--address is %s, and --family is %s", family, spec.Family)
	}
	spec.Address, spec.Family = metallb.FormatPin(ips), family
	return nil
}
