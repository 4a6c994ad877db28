// Package gather fills a view from a live cluster, from files or from both, and finds the settings
// under which to judge it.
package gather

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

// Source is the way to a cluster, and the flags that override what it shows of its settings.
type Source struct {
	config *genericclioptions.ConfigFlags
	flags  *pflag.FlagSet
	now    func() time.Time
}

// Scope says what a verb is going to look at.
type Scope struct {
	// Namespace is what a user without cluster-wide rights settles for.
	Namespace string
	// Wide asks for the endpoints and events of all namespaces.
	Wide bool
	// Named lists objects to get one by one if their kind cannot be listed.
	Named []view.Key
	// EventsOf lists the kinds whose events are wanted.
	EventsOf []view.Kind
	// LedgerOnly leaves out what bears only on traffic.
	LedgerOnly bool
	// Files may show settings. The caller lays them over the cluster.
	Files []view.Object
}

// NewSource adds the settings' flags to a verb. It makes no request.
func NewSource(config *genericclioptions.ConfigFlags, flags *pflag.FlagSet, now func() time.Time) Source {
	flags.String(metalLBNamespaceFlag, "", "MetalLB's namespace (default: discovered)")
	flags.String(lbClassFlag, "", "MetalLB's --lb-class (default: discovered)")
	flags.String(placeholderNamespaceFlag, "", "The namespace of ipclaim's placeholders (default: discovered)")
	flags.String(provisionerFlag, "", "The provisioner name of the ipclaim controller (default: discovered)")
	flags.StringSlice(gatewayNamespaceFlag, nil, "The controller's gateway namespaces (default: discovered)")
	return Source{config: config, flags: flags, now: now}
}

// Namespace is the value of -n, or else the kubeconfig's. It needs no kubeconfig.
func (s Source) Namespace() string {
	// A kubeconfig that cannot be read is reported by Client, to the verbs that need one.
	namespace, _, _ := s.config.ToRawKubeConfigLoader().Namespace()
	return cmp.Or(*s.config.Namespace, namespace, "default")
}

// NamespaceGiven reports whether the user has passed -n.
func (s Source) NamespaceGiven() bool {
	return *s.config.Namespace != ""
}

// ProvisionerGiven reports whether the user has named one instance.
func (s Source) ProvisionerGiven() bool {
	return s.given()[provisionerFlag] != ""
}

// Client builds a client whose requests end after --request-timeout.
func (s Source) Client() (*cluster.Client, error) {
	config, err := s.config.ToRESTConfig()
	if err != nil {
		return nil, fmt.Errorf("finding the cluster: %w", err)
	}
	return cluster.New(config)
}

// WatchClient builds a client with no timeout, which would cut every watch.
func WatchClient(flags *genericclioptions.ConfigFlags) (*cluster.Client, error) {
	config, err := flags.ToRESTConfig()
	if err != nil {
		return nil, fmt.Errorf("finding the cluster: %w", err)
	}
	config.Timeout = 0
	return cluster.New(config)
}

// Live reads the cluster.
func (s Source) Live(ctx context.Context, scope Scope) (diagnose.Input, error) {
	client, err := s.Client()
	if err != nil {
		return diagnose.Input{}, err
	}
	given := s.given()
	listings, err := listLive(ctx, client, scope, cmp.Or(given[metalLBNamespaceFlag], defaults[metalLBNamespaceFlag]))
	if err != nil {
		return diagnose.Input{}, err
	}
	input := s.newInput(evidence(listings, scope.Files))
	for _, l := range listings {
		l.fill(input.View)
	}
	readInstallation(ctx, client, &input, scope)
	getNamed(ctx, client, input.View, scope.Named)
	return input, nil
}

// evidence is what settings are read from: the files in place of their live versions.
func evidence(listings []listing, files []view.Object) []view.Object {
	replaced := map[view.Key]bool{}
	for _, object := range files {
		replaced[view.KeyOf(object)] = view.KeyOf(object).Kind == view.KindDeployment
	}
	objects := slices.Clone(files)
	for _, l := range listings {
		objects = append(objects, slices.DeleteFunc(slices.Clone(l.objects), func(object view.Object) bool { return replaced[view.KeyOf(object)] })...)
	}
	return objects
}

func (s Source) newInput(objects []view.Object) diagnose.Input {
	settings, instances := discover(s.given(), objects)
	return diagnose.Input{View: view.New(settings), Instances: instances, Now: s.now()}
}

// given holds the flags that were set. Only --lb-class means something when it is empty.
func (s Source) given() partialSettings {
	given := partialSettings{}
	for name := range defaults {
		if flag := s.flags.Lookup(name); flag.Changed && (name == lbClassFlag || flag.Value.String() != "") {
			given[name] = flag.Value.String()
		}
	}
	if namespaces, _ := s.flags.GetStringSlice(gatewayNamespaceFlag); len(namespaces) > 0 { // the flag is of that type
		given[gatewayNamespaceFlag] = strings.Join(namespaces, ",")
	}
	return given
}
