// Package selfservice has the verbs with which a tenant reserves, attaches, detaches, renumbers and releases an address.
package selfservice

import (
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/engine"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

// verb is what these verbs share.
type verb struct {
	*cobra.Command
	*engine.Engine
}

// NewCommands builds the verbs, in the order of an address's life.
func NewCommands(kube *genericclioptions.ConfigFlags, streams genericiooptions.IOStreams, now func() time.Time) []*cobra.Command {
	var commands []*cobra.Command
	for _, define := range []func(verb){reserve, attach, detach, renumber, release} {
		command := &cobra.Command{}
		define(verb{command, engine.New(command, kube, streams, now)})
		command.Long, command.Example = templates.LongDesc(command.Long), templates.Examples(command.Example)
		commands = append(commands, command)
	}
	return commands
}

func (v verb) do(job engine.Job) error {
	return v.Engine.Run(v.Context(), job)
}

func (v verb) claimKey(name string) (view.Key, error) {
	return view.Key{Kind: view.KindClaim, Namespace: v.Source.Namespace(), Name: name}, cli.CheckName("the claim", name)
}

// completeClaim offers a claim, and then any Service or Gateway.
func (v verb) completeClaim(thenUser bool) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		switch {
		case len(args) == 0:
			return cli.CompleteNames(v.Source, "claim")(command, nil, typed)
		case len(args) > 1 || !thenUser:
			return nil, cobra.ShellCompDirectiveNoFileComp
		case strings.Contains(typed, "/"):
			return cli.Complete(v.Source)(command, nil, typed)
		}
		return lists.Keep([]string{"svc/", "gateway/"}, func(offer string) bool { return strings.HasPrefix(offer, typed) }), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
}

func (v verb) addClassFlag(value *string, usage string) {
	v.Flags().StringVar(value, "class", "", usage)
	_ = v.RegisterFlagCompletionFunc("class", func(command *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return cli.CompleteNames(v.Source, "class")(command, nil, typed)
	}) // fails only for an unknown flag
}

func addressesOf(v *view.View, claim view.Key) string {
	if stored := v.Claim(claim.Namespace, claim.Name); stored != nil {
		return migration.AddressesOf(stored)
	}
	return ""
}
