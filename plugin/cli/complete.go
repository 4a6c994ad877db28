package cli

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
)

// completionTimeout keeps a dead cluster from freezing the user's shell.
const completionTimeout = 5 * time.Second

// Complete offers kinds, and then the live names of one.
func Complete(source gather.Source) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		var offers []string
		directive := cobra.ShellCompDirectiveNoFileComp
		word, _, slashed := strings.Cut(typed, "/")
		if !slashed && len(args) > 0 {
			word = args[0]
		}
		switch kind, known := kindOf(word); {
		case known && slashed:
			for _, name := range liveNames(cmd.Context(), source, kind) {
				offers = append(offers, word+"/"+name)
			}
		case known && len(args) > 0:
			offers = liveNames(cmd.Context(), source, kind)
		case len(args) > 0:
			offers = []string{"service/", "svc/", "gateway/", "claim/", "class/", "address/"}
			directive |= cobra.ShellCompDirectiveNoSpace
		default:
			offers = []string{"service", "svc", "gateway", "claim", "class", "address"}
		}
		return slices.DeleteFunc(offers, func(offer string) bool {
			return !strings.HasPrefix(offer, typed) || slices.Contains(args, offer)
		}), directive
	}
}

// CompleteNamespace completes -n.
func CompleteNamespace(config *genericclioptions.ConfigFlags) cobra.CompletionFunc {
	source := gather.NewSource(config, new(pflag.FlagSet), time.Now)
	return func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		names := liveNames(cmd.Context(), source, view.KindNamespace)
		return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, typed) }), cobra.ShellCompDirectiveNoFileComp
	}
}

// liveNames offers nothing on an error, which a shell has no place to show.
func liveNames(ctx context.Context, source gather.Source, kind view.Kind) []string {
	client, err := source.Client()
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, completionTimeout)
	defer cancel()
	objects, _ := client.List(ctx, kind, source.Namespace(), fields.Everything())
	var names []string
	for _, object := range objects {
		switch typed := object.(type) {
		case *v1alpha1.IPAddress:
			if typed.IP().IsValid() {
				names = append(names, typed.IP().String())
			}
		case *corev1.Service:
			if typed.Spec.Type == corev1.ServiceTypeLoadBalancer || typed.Annotations[v1alpha1.ClaimAnnotation] != "" {
				names = append(names, typed.Name)
			}
		default:
			names = append(names, object.GetName())
		}
	}
	slices.Sort(names)
	return names
}

// CompleteNames completes the live names of one kind of target.
func CompleteNames(source gather.Source, word string) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return Complete(source)(command, append([]string{word}, args...), typed)
	}
}
