package migrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/engine"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

func keysOf(kind view.Kind, namespace string, names []string) []view.Key {
	keys := make([]view.Key, len(names))
	for i, name := range names {
		keys[i] = view.Key{Kind: kind, Namespace: namespace, Name: name}
	}
	return keys
}

func classCommand(e *engine.Engine) *cobra.Command {
	var undelete bool
	command := &cobra.Command{
		Use:   "class NAME...",
		Short: "Move classes from parameters.addresses to parameters.pool, or bring back a deleted one",
		Long: templates.LongDesc(`
			Remove a class's owner references from its pool and advertisement, and then make it name that pool.
			This also repairs a class that was edited by hand while the references remained.`),
		Example: templates.Examples(`
			# Move a legacy class
			kubectl ipclaim migrate class public

			# Bring back a class that was deleted by mistake, and still has addresses
			kubectl ipclaim migrate class public --undelete`),
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cli.CompleteNames(e.Source, "class"),
		RunE: func(command *cobra.Command, names []string) error {
			if undelete {
				return e.Run(command.Context(), engine.Job{Planner: migration.Undelete(slices.Compact(slices.Sorted(slices.Values(names))))})
			}
			return e.Run(command.Context(), engine.Job{Planner: migration.Classes(names), Find: engine.Existing(keysOf(view.KindClass, "", names)...)})
		},
	}
	command.Flags().BoolVar(&undelete, "undelete", false, "Bring back classes that are being deleted, with their addresses, and change nothing else")
	return command
}

func poolCommand(e *engine.Engine) *cobra.Command {
	var split migration.Split
	var family string
	command := &cobra.Command{
		Use:   "pool NAME (--reserve RANGE | --size N) --class CLASS",
		Short: "Set part of a pool aside for claims",
		Long: templates.LongDesc(`
			Shrink a pool, and make a pool and a class from the part taken out. The new pool has the old one's scope and
			advertisements, and does not auto-assign. Addresses that are in use stay in the old pool.
			If the class exists and has a pool of its own, that pool grows instead. A split that cannot be finished is undone.`),
		Example: templates.Examples(`
			# Set a range aside
			kubectl ipclaim migrate pool default --reserve 203.0.113.224/27 --class public

			# Set the 16 highest free addresses aside
			kubectl ipclaim migrate pool default --size 16 --class public`),
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			split.Pool, split.Family = args[0], corev1.IPFamily(family)
			if err := checkSplit(split, command.Flags().Changed("size")); err != nil {
				return err
			}
			return e.Run(command.Context(), engine.Job{Planner: split.Plan, Undo: split.Undo, Find: engine.Existing(view.Key{Kind: view.KindPool, Name: split.Pool})})
		},
	}
	command.Flags().StringSliceVar(&split.Reserve, "reserve", nil, "A CIDR or first-last `range` to set aside; may be repeated")
	command.Flags().IntVar(&split.Size, "size", 0, "Set this many free addresses aside, from the top of the pool")
	command.Flags().StringVar(&family, "family", "", "The family that --size picks from: IPv4 or IPv6 (default: IPv4 if the pool has it)")
	command.Flags().StringVar(&split.Class, "class", "", "The `name` of the class, which is created if it does not exist")
	return command
}

func checkSplit(split migration.Split, sized bool) error {
	switch {
	case sized == (len(split.Reserve) > 0):
		return cli.Usagef("give either --reserve or --size")
	case sized && (split.Size < 1 || split.Size > migration.MaxSize):
		return cli.Usagef("--size must be from 1 to %d; use --reserve for more", migration.MaxSize)
	case split.Family != "" && (!sized || (split.Family != corev1.IPv4Protocol && split.Family != corev1.IPv6Protocol)):
		return cli.Usagef("--family takes IPv4 or IPv6, and goes with --size")
	case split.Class == "":
		return cli.Usagef("--class is required")
	}
	for _, text := range split.Reserve {
		if _, err := metallb.ParseRange(text); err != nil {
			return cli.Usagef("--reserve: %w", err)
		}
	}
	return cli.CheckName("--class", split.Class)
}

func serviceCommand(e *engine.Engine) *cobra.Command {
	var adoption migration.Adoption
	var selector string
	var all, everywhere bool
	command := &cobra.Command{
		Use:     "service (NAME... | -l SELECTOR | --all | -A)",
		Aliases: []string{"services", "svc"},
		Short:   "Give running Services a claim on the address that they have",
		Long: templates.LongDesc(`
			Record a Service's present address, and bind it to a new claim of the Service's name, with no interruption.
			Services of one namespace that share an address get one shared claim.
			The class is the one that names the address's pool. An auto-claim becomes a lasting one, and a claim
			whose IPAddress is gone gets it back.`),
		Example: templates.Examples(`
			# Keep the address of one Service
			kubectl ipclaim migrate service web -n shop

			# Keep those of all Services, from a pool that has no class yet
			kubectl ipclaim migrate service -A --class adopted`),
		ValidArgsFunction: cli.CompleteNames(e.Source, "service"),
		RunE: func(command *cobra.Command, names []string) error {
			matching, err := labels.Parse(selector)
			switch picked := all || everywhere || selector != ""; {
			case err != nil:
				return cli.Usagef("-l: %w", err)
			case picked == (len(names) > 0):
				return cli.Usagef("give either names, or -l, --all or -A")
			case picked:
				namespace := e.Source.Namespace()
				adoption.Select = func(service *corev1.Service) bool {
					return (everywhere || service.Namespace == namespace) && matching.Matches(labels.Set(service.Labels))
				}
			}
			if err := cli.CheckName("--class", cmp.Or(adoption.Class, "unset")); err != nil {
				return err
			}
			adoption.Services = keysOf(view.KindService, e.Source.Namespace(), names)
			return e.Run(command.Context(), engine.Job{Planner: adoption.Plan, Find: engine.Existing(adoption.Services...)})
		},
	}
	command.Flags().StringVarP(&selector, "selector", "l", "", "Adopt the LoadBalancers that match this label selector")
	command.Flags().BoolVar(&all, "all", false, "Adopt all LoadBalancers of the namespace")
	command.Flags().BoolVarP(&everywhere, "all-namespaces", "A", false, "Adopt the LoadBalancers of all namespaces")
	command.Flags().StringVar(&adoption.Class, "class", "", "The `name` of a class to create, if none names the pool")
	return command
}

func addressCommand(e *engine.Engine) *cobra.Command {
	var to string
	command := &cobra.Command{
		Use:   "address IP --to NAMESPACE/CLAIM",
		Short: "Give an address that no Service uses to another claim",
		Long: templates.LongDesc(`
			Give a released or unattached address to a claim, which is created if it does not exist.
			No other claim can bind the address in between.`),
		Example:           templates.Examples("kubectl ipclaim migrate address 203.0.113.7 --to shop/web"),
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cli.CompleteNames(e.Source, "address"),
		RunE: func(command *cobra.Command, args []string) error {
			namespace, name, _ := strings.Cut(to, "/")
			transfer := migration.Transfer{IP: v1alpha1.ParseIP(args[0]), To: view.Key{Kind: view.KindClaim, Namespace: namespace, Name: name}}
			switch {
			case !transfer.IP.IsValid():
				return cli.Usagef("%.64q is not an IP address", args[0])
			case len(validation.IsDNS1123Label(namespace))+len(validation.IsDNS1123Subdomain(name)) > 0:
				return cli.Usagef("--to takes NAMESPACE/CLAIM, not %.64q", to)
			}
			return e.Run(command.Context(), engine.Job{Planner: transfer.Plan, Find: func(v *view.View) error {
				if rules.Over(v).AddressAt(transfer.IP) == nil {
					return fmt.Errorf("no IPAddress records %s", transfer.IP)
				}
				return nil
			}})
		},
	}
	command.Flags().StringVar(&to, "to", "", "The claim to give it to, as `NAMESPACE/CLAIM`")
	return command
}

// anyOfProvisioner fails for a --provisioner that nothing has, which is more likely mistyped than gone.
func anyOfProvisioner(v *view.View) error {
	for _, kind := range []view.Kind{view.KindClass, view.KindAddress} {
		if slices.ContainsFunc(view.All[view.Object](v, kind), func(object view.Object) bool { return rules.Over(v).OwnerOf(object) == v.Provisioner }) {
			return nil
		}
	}
	return fmt.Errorf("no class or address has provisioner %q", v.Provisioner)
}

func awayCommand(e *engine.Engine) *cobra.Command {
	var away migration.Away
	command := &cobra.Command{
		Use:   "away",
		Short: "Leave ipclaim, with every Service keeping its address",
		Long: templates.LongDesc(`
			Turn every consumer into a plain pinned MetalLB Service, and remove ipclaim's finalizers from all objects.
			Handovers that are under way are finished first, with the controller running or not. Afterwards the CRDs
			can be deleted. With --provisioner, only that instance's objects leave.`),
		Example: templates.Examples(`
			# Leave, and keep unused addresses held
			kubectl ipclaim migrate away --backup ipclaim.yaml`),
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			away.Now, away.OneInstance = time.Now(), e.Source.ProvisionerGiven()
			if away.OneInstance {
				return e.Run(command.Context(), engine.Job{Planner: away.Plan, Find: anyOfProvisioner, Next: "That instance's controller can now be removed. Keep the CRDs for the others."})
			}
			return e.Run(command.Context(), engine.Job{Planner: away.Plan, Next: "The CRDs can now be deleted, and the controller removed."})
		},
	}
	command.Flags().BoolVar(&away.Release, "release", false, "Also free the addresses that no Service uses")
	return command
}
