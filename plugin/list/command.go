// Package list is the verb that gives one line to each reserved address.
package list

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
)

const long = `List addresses with their claim, their consumers and their state, and how long each has been idle.

It includes claims that wait, and the Released addresses of the namespace. With -A an admin also sees those that
are Available. Below the table is the namespace's use of each class that limits it. It only reads.

-o manifests gives the claims with spec.address filled in. Applied to a new cluster, they get the same addresses.`

const example = `  kubectl ipclaim list -n shop

  # What nothing uses, in the whole cluster
  kubectl ipclaim list -A --unused

  # Who is left on a range that is being retired
  kubectl ipclaim list --range 192.0.2.0/28

  # For a spreadsheet, and for Git
  kubectl ipclaim list -A -o csv > addresses.csv
  kubectl ipclaim list -n shop -o manifests > claims.yaml`

// The formats beyond those of every verb.
const (
	wide      = "wide"
	asCSV     = "csv"
	manifests = "manifests"
)

// NewCommand builds the verb.
func NewCommand(config *genericclioptions.ConfigFlags, streams genericiooptions.IOStreams, now func() time.Time) *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List addresses, and who has each", Long: long, Example: example, Args: cobra.NoArgs, SuggestFor: []string{"get", "ls"}}
	query := cli.NewQuery(cmd, config, streams.Out, now, wide, asCSV, manifests)
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	var wanted filter
	cmd.Flags().StringVar(&wanted.class, "class", "", "Only the addresses of this class")
	cmd.Flags().BoolVar(&wanted.unused, "unused", false, "Only the addresses that no Service has")
	within := cmd.Flags().String("range", "", "Only the addresses in this CIDR or first-last `range`, in all namespaces that you may read unless you give -n")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if wanted.Selection, err = query.Select(nil); err != nil {
			return err
		}
		if cmd.Flags().Changed("range") {
			if wanted.within, err = metallb.ParseRange(*within); err != nil {
				return cli.Usagef("--range: %w", err)
			}
		}
		input, err := query.Live(cmd.Context(), gather.Scope{Namespace: wanted.Namespace, LedgerOnly: true})
		if err != nil {
			return err
		}
		if wanted.within.IsValid() && !cmd.Flags().Changed("namespace") && input.Unreadable(view.KindClaim) == "" {
			wanted.AllNamespaces = true
		}
		found, err := wanted.find(input.View)
		if err != nil {
			return err
		}
		if len(found.Items) == 0 {
			fmt.Fprintln(streams.ErrOut, "No addresses found.")
		}
		text, err := found.text(query.Format(), wanted.AllNamespaces, input.Now)
		if err != nil {
			return err
		}
		return query.Print(found, func(cli.Palette) string { return text })
	}
	return cmd
}
