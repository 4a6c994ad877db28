// Package bundle is the verb that saves what why-refused reads, without the secrets in it.
package bundle

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
)

const long = `Print the objects that why-refused reads, as YAML that is safe to pass on. It only reads.

Each sharing key is replaced by a dummy key, since a real one admits any Service to its address. Other
tools' annotations are left out, and so are passwords and environments. Of workloads it has only
MetalLB's and ipclaim's. Names, labels, addresses and the text of events stay.`

const example = `  kubectl ipclaim bundle > bundle.yaml
  kubectl ipclaim why-refused --offline -f bundle.yaml`

// NewCommand builds the verb.
func NewCommand(config *genericclioptions.ConfigFlags, streams genericiooptions.IOStreams, now func() time.Time) *cobra.Command {
	cmd := &cobra.Command{Use: "bundle", Short: "Save what why-refused reads, without sharing keys", Long: long, Example: example, Args: cobra.NoArgs}
	source := gather.NewSource(config, cmd.Flags(), now)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return run(cmd.Context(), source, streams) }
	return cmd
}

func run(ctx context.Context, source gather.Source, streams genericiooptions.IOStreams) error {
	input, err := source.Live(ctx, gather.Scope{Namespace: source.Namespace(), Wide: true, EventsOf: []view.Kind{view.KindService}})
	if err != nil {
		return err
	}
	for _, kind := range cluster.Kinds() {
		if why := input.Unreadable(kind); why != "" {
			fmt.Fprintln(streams.ErrOut, "Left out:", finding.Printable(why))
		}
	}
	saved, err := Of(input, nil)
	if err != nil {
		return err
	}
	return saved.Write(streams.Out)
}
