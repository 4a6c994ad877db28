// Package describe is the verb that shows the chain from a class and its pool to an address, its
// holder and its advertisements.
package describe

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

const long = `Show a claim, class, address, Service or Gateway with everything that it depends on, or who is in a pool or a range.

The verdict comes first, then the chain from class and pool to address, holder and advertisements,
then conditions, findings, and the events of all those objects in one list. An address that is moving
to or from a Service shows the state of its handover. With no argument it gives an overview of the
classes and of the namespace's claims. It only reads, and exits with 0 whatever the verdict.`

const example = `  # Classes, and the claims of all namespaces
  kubectl ipclaim describe -A

  # One claim, and the Service that uses it
  kubectl ipclaim describe claim web -n shop

  # How full is this class's pool?
  kubectl ipclaim describe class public

  # Who has this address, and since when?
  kubectl ipclaim describe 203.0.113.7

  # Who is in a range, or in a pool?
  kubectl ipclaim describe 203.0.113.0/28 pool/public

  # Only a claim's addresses
  kubectl ipclaim describe claim web -o jsonpath='{.items[*].addresses[*].address}'`

// NewCommand builds the verb.
func NewCommand(config *genericclioptions.ConfigFlags, streams genericiooptions.IOStreams, now func() time.Time) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "describe [KIND/NAME | KIND [NAME] | IP | RANGE]...",
		Short:   "Show a claim, class, address, Service or Gateway, and what it depends on",
		Long:    long,
		Example: example,
	}
	query := cli.NewQuery(cmd, config, streams.Out, now)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return run(cmd.Context(), query, args, streams) }
	return cmd
}

func run(ctx context.Context, query cli.Query, args []string, streams genericiooptions.IOStreams) error {
	isRange := func(arg string) bool {
		_, err := metallb.ParseRange(arg)
		return err == nil
	}
	ranges := lists.Keep(args, isRange)
	wanted, err := query.Select(slices.DeleteFunc(args, isRange))
	if err != nil {
		return err
	}
	scope := wanted.Scope(view.KindService, view.KindClaim, view.KindClass, view.KindAddress)
	scope.Wide = scope.Wide || len(ranges) > 0
	input, err := query.Live(ctx, scope)
	if err != nil {
		return err
	}
	if len(wanted.Targets)+len(ranges) == 0 {
		model := newOverview(input, wanted)
		return query.Print(model, func(palette cli.Palette) string { return overviewText(model, palette, input.Now) })
	}
	items, err := collect(input, wanted.In(input.View), ranges)
	if err != nil {
		return err
	}
	if len(items) == 0 {
		fmt.Fprintln(streams.ErrOut, "No resources found.")
	}
	return query.Print(description{cli.APIVersion, "Description", items}, func(palette cli.Palette) string { return itemsText(items, palette, input.Now) })
}

func collect(input diagnose.Input, wanted cli.Selection, ranges []string) ([]item, error) {
	b := newBuilder(input)
	items := append([]item{}, lists.Map(ranges, b.rangeItem)...)
	for _, one := range wanted.Targets {
		keys := []view.Key{one.Key}
		switch {
		case one.IP.IsValid():
			items = append(items, b.at(one.IP)...)
			continue
		case !input.Knows(one.Key):
			return nil, errors.New("forbidden or unreadable: " + input.Unreadable(one.Kind))
		case one.Name == "":
			keys = cli.AllIn(input.View, one.Key, wanted.Selector)
		default:
			if err := cli.Missing(input.View, one.Key); err != nil {
				return nil, err
			}
		}
		items = append(items, lists.Map(keys, b.item)...)
	}
	return items, nil
}
