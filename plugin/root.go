// Package plugin is the root command of kubectl ipclaim.
package plugin

//go:generate go run ../cmd/docgen ../docs

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/plugin/bundle"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/describe"
	"github.com/ipclaim/kubectl-ipclaim/plugin/list"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migrate"
	"github.com/ipclaim/kubectl-ipclaim/plugin/selfservice"
	"github.com/ipclaim/kubectl-ipclaim/plugin/serve"
	"github.com/ipclaim/kubectl-ipclaim/plugin/whyrefused"
)

// completerName is the executable that kubectl runs to complete this plugin's arguments.
const completerName = "kubectl_complete-ipclaim"

// requestTimeout is the default of --request-timeout. kubectl's is none, under which a server that never answers hangs us.
const requestTimeout = 20 * time.Second

const long = `Elastic IPs for Kubernetes clusters that run MetalLB: claim an address, and keep it while Services
come and go.

reserve, attach, detach, release and list need only the rights of a namespace. why-refused and describe
only read, and also work on a cluster that has nothing but MetalLB.`

// Run runs a command line, whose first word is the program, and gives its exit code.
func Run(ctx context.Context, argv []string, streams genericiooptions.IOStreams, now func() time.Time) int {
	args := argv[1:]
	if strings.TrimSuffix(filepath.Base(argv[0]), ".exe") == completerName {
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	root := NewCommand(streams, now)
	root.SetArgs(args)
	// What cobra refuses before a verb starts is a flag or an argument.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	verb, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if verb == root && len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		err = noVerb(root, args) // and not a complaint about that verb's flags
	}
	if code, ok := errors.AsType[cli.ExitCode](err); ok {
		return int(code)
	}
	if request, ok := errors.AsType[*url.Error](err); ok && request.Timeout() {
		err = fmt.Errorf("the API server did not answer in time (--request-timeout is %s): %w", root.Flag("request-timeout").Value, err)
	}
	fmt.Fprintln(streams.ErrOut, "error:", finding.Printable(err.Error()))
	if started && !errors.As(err, &cli.UsageError{}) {
		return int(cli.ExitFailed)
	}
	fmt.Fprintf(streams.ErrOut, "See '%s --help'.\n", verb.CommandPath())
	return int(cli.ExitUsage)
}

// NewCommand builds the root command.
func NewCommand(streams genericiooptions.IOStreams, now func() time.Time) *cobra.Command {
	kube := genericclioptions.NewConfigFlags(true).WithWrapConfigFn(func(config *rest.Config) *rest.Config {
		config.UserAgent = "kubectl-ipclaim/" + buildVersion()
		return config
	})
	*kube.Timeout = requestTimeout.String()
	root := &cobra.Command{
		Use:                        "kubectl-ipclaim",
		Short:                      "Elastic IPs for Kubernetes clusters that run MetalLB",
		Long:                       long,
		Annotations:                map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl ipclaim"},
		Args:                       cobra.ArbitraryArgs,
		RunE:                       noVerb,
		SilenceUsage:               true,
		SilenceErrors:              true,
		SuggestionsMinimumDistance: 2,
		// kubectl's own completion script covers its plugins.
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.ErrOut)
	kube.AddFlags(root.PersistentFlags())
	root.Flag("request-timeout").Usage = "How long to wait for one answer of the API server, or 0 for no limit"
	addVerbosity(root)
	shortenHelp(root)
	_ = root.RegisterFlagCompletionFunc("namespace", cli.CompleteNamespace(kube)) // fails only for an unknown flag

	root.AddCommand(selfservice.NewCommands(kube, streams, now)...)
	root.AddCommand(
		list.NewCommand(kube, streams, now),
		describe.NewStatusCommand(kube, streams, now),
		whyrefused.NewCommand(kube, streams, now),
		describe.NewCommand(kube, streams, now),
		bundle.NewCommand(kube, streams, now),
		migrate.NewCommand(kube, streams, now),
		newVersionCommand(),
		serve.NewCommand(kube, streams),
	)
	return root
}

func noVerb(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return root.Help()
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return cli.Usagef("unknown command %.64q; did you mean %s?", args[0], near[0])
	}
	return cli.Usagef("unknown command %.64q", args[0])
}

func addVerbosity(root *cobra.Command) {
	logging := flag.NewFlagSet("klog", flag.ContinueOnError)
	klog.InitFlags(logging)
	level := logging.Lookup("v")
	level.Usage = "Log `level`, as in kubectl: 6 shows each API request"
	root.PersistentFlags().AddGoFlag(level)
}

// shortenHelp keeps the twenty connection flags, which every kubectl user knows, out of the way.
func shortenHelp(root *cobra.Command) {
	root.PersistentFlags().VisitAll(func(global *pflag.Flag) {
		global.Hidden = !slices.Contains([]string{"namespace", "context", "kubeconfig", "request-timeout", "v"}, global.Name)
	})
	root.SetUsageTemplate(root.UsageTemplate() + "\nkubectl's other connection flags apply too: see \"kubectl options\".\n")
}
