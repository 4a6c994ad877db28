// Package serve is the hidden verb that runs the controller.
package serve

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/klog/v2"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/run"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
)

const (
	off              = "0"
	podNamespaceFile = "/var/run/secrets/kubernetes.io/serviceaccount/namespace"
	// The heap is mostly the view, and we wait on the API server far more than on the collector.
	heapGrowthPercent = 25
)

type flags struct {
	run.Options

	controllers []string
}

// NewCommand builds `serve`.
func NewCommand(kube *genericclioptions.ConfigFlags, streams genericiooptions.IOStreams) *cobra.Command {
	var f flags
	var options run.Options
	command := &cobra.Command{
		Use:    "serve",
		Short:  "Run the controller",
		Long:   "Run the controller until SIGTERM. It finds the cluster as kubectl does, or from inside a pod, and logs JSON to stderr.",
		Hidden: true,
		Args: func(command *cobra.Command, args []string) (err error) {
			if err := cobra.NoArgs(command, args); err != nil {
				return err
			}
			options, err = f.toOptions()
			return err
		},
		RunE: func(command *cobra.Command, _ []string) error {
			options.Log = newLogger(streams)
			if os.Getenv("GOGC") == "" {
				debug.SetGCPercent(heapGrowthPercent)
			}
			if !options.Profiling {
				runtime.MemProfileRate = 0
			}
			client, err := gather.WatchClient(kube)
			if err != nil {
				return err
			}
			// Other verbs are left to die of a signal, which also ends a read of stdin.
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return run.Run(ctx, client, options)
		},
	}
	set := command.Flags()
	set.StringVar(&f.MetalLBNamespace, "metallb-namespace", "metallb-system", "Namespace of MetalLB's pools and advertisements.")
	set.StringVar(&f.PlaceholderNamespace, "placeholder-namespace", "metallb-iad-system", "Namespace of the Services that hold unused addresses.")
	set.StringVar(&f.LBClass, "lb-class", "", "The --lb-class of the MetalLB instance to use.")
	set.StringVar(&f.Provisioner, "provisioner", v1alpha1.Provisioner, "Serve the classes with this provisioner. Another name lets a second instance work with a second MetalLB.")
	set.StringSliceVar(&f.GatewayNamespaces, "gateway-namespace", nil, "A namespace in which Envoy Gateway makes the Services of Gateways, which then use claims of their Gateway's namespace. May be repeated.")
	set.StringSliceVar(&f.controllers, "controllers", []string{"core", "driver"}, "Roles to run: core binds claims, driver holds and attaches addresses.")
	set.DurationVar(&f.ReleaseTimeout, "release-timeout", plan.DefaultReleaseTimeout, "How long a deleted Service waits for a MetalLB that does not answer, before it goes without a confirmed placeholder.")
	set.BoolVar(&f.ShowAhead, "show-ahead", true, "Write an address into its consumer's status without waiting for MetalLB, if RBAC allows patching services/status.")
	set.StringVar(&f.ClosePolicy, "close-policy", "", "Keep the ValidatingAdmissionPolicy of this name, which closes the classes' pools to Services without a claim. Its binding has the same name.")
	set.BoolVar(&f.LeaderElect, "leader-elect", false, "Act only while holding a Lease, so that several replicas can run.")
	set.StringVar(&f.LeaseNamespace, "leader-election-namespace", "", "Namespace of the Lease. The default is the pod's, or else the placeholder namespace.")
	set.StringVar(&f.HealthAddress, "health-probe-bind-address", ":8081", "Address of /healthz and /readyz, or 0 for none.")
	set.StringVar(&f.MetricsAddress, "metrics-bind-address", off, "Address of /metrics, or 0 for none.")
	set.BoolVar(&f.MetricsSecure, "metrics-secure", true, "Serve metrics over HTTPS, to callers whom RBAC allows to get /metrics.")
	set.BoolVar(&f.Profiling, "profiling", false, "Serve /debug/pprof/ beside /metrics.")
	return command
}

func (f flags) toOptions() (run.Options, error) {
	options := f.Options
	for _, role := range f.controllers {
		switch strings.TrimSpace(role) {
		case "core":
			options.Core = true
		case "driver":
			options.Driver = true
		default:
			return options, fmt.Errorf("--controllers takes core and driver, not %q", role)
		}
	}
	if options.HealthAddress == off {
		options.HealthAddress = ""
	}
	if options.MetricsAddress == off {
		options.MetricsAddress = ""
	}
	pod, _ := os.ReadFile(podNamespaceFile) // absent outside a pod
	options.LeaseNamespace = cmp.Or(options.LeaseNamespace, strings.TrimSpace(string(pod)), options.PlaceholderNamespace)
	return options, validate(options)
}

func validate(options run.Options) error {
	for _, check := range []struct {
		failed bool
		says   string
	}{
		{!options.Core && !options.Driver, "--controllers needs core, driver or both"},
		{options.Provisioner == "", "--provisioner must not be empty"},
		{options.ReleaseTimeout < time.Second, "--release-timeout must be at least 1s"},
		{options.Profiling && options.MetricsAddress == "", "--profiling needs a --metrics-bind-address"},
		{!isNamespace(options.MetalLBNamespace), fmt.Sprintf("--metallb-namespace %q is not a namespace name", options.MetalLBNamespace)},
		{!isNamespace(options.PlaceholderNamespace), fmt.Sprintf("--placeholder-namespace %q is not a namespace name", options.PlaceholderNamespace)},
		{!isNamespace(options.LeaseNamespace), fmt.Sprintf("--leader-election-namespace %q is not a namespace name", options.LeaseNamespace)},
		{len(lists.Keep(options.GatewayNamespaces, isNamespace)) < len(options.GatewayNamespaces), fmt.Sprintf("--gateway-namespace takes namespace names, not %q", options.GatewayNamespaces)},
		{options.ClosePolicy != "" && len(validation.IsDNS1123Subdomain(options.ClosePolicy)) > 0, fmt.Sprintf("--close-policy %q is not an object name", options.ClosePolicy)},
		{options.LBClass != "" && len(validation.IsQualifiedName(options.LBClass)) > 0, fmt.Sprintf("--lb-class %q is not a value that loadBalancerClass can have", options.LBClass)},
	} {
		if check.failed {
			return errors.New(check.says)
		}
	}
	return nil
}

func isNamespace(name string) bool {
	return len(validation.IsDNS1123Label(name)) == 0
}

// newLogger also takes over client-go's logging. From -v=2 on, it logs status writes and retries too.
func newLogger(streams genericiooptions.IOStreams) *slog.Logger {
	level := slog.LevelInfo
	if klog.V(2).Enabled() {
		level = slog.LevelDebug
	}
	log := slog.New(slog.NewJSONHandler(streams.ErrOut, &slog.HandlerOptions{Level: level}))
	klog.SetSlogLogger(log)
	return log
}
