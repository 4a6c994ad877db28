package run

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	gateInterval = 2 * time.Second
	gateTimeout  = 10 * time.Second
)

// permit is what the cluster allows at present.
type permit struct {
	core, driver bool
	// classStatus is false on the older CRDs, whose class has none.
	classStatus bool
	// missing has a bit for each of the watchedKinds whose CRD is not installed.
	missing uint
}

func (p permit) lacks(kind view.Kind) bool {
	return p.missing&(1<<slices.Index(watchedKinds(permit{driver: true}), kind)) != 0
}

// gate keeps the controller out of any role that another controller still plays, and tells it which
// CRDs are missing. With any of ours left it has to run, or deleting the rest would hang on our finalizers.
type gate struct {
	client  *cluster.Client
	options Options
	rivals  *rivals
	contact contact

	mu      sync.Mutex
	permit  permit
	revoked context.Context
	revoke  context.CancelFunc
	// unready is why the readiness check fails, and waiting what was last logged.
	unready, waiting string
}

func newGate(client *cluster.Client, options Options) *gate {
	g := &gate{client: client, options: options, rivals: newRivals(client.Coordination, options), unready: "starting"}
	g.revoked, g.revoke = context.WithCancel(context.Background())
	return g
}

// current gives the permit, and a context that ends when it changes.
func (g *gate) current() (permit, context.Context) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.permit, g.revoked
}

func (g *gate) whyUnready() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.unready
}

func (g *gate) watch(ctx context.Context) {
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		check, cancel := context.WithTimeout(ctx, gateTimeout)
		defer cancel()
		next, unready, waiting, err := g.inspect(check)
		if ctx.Err() != nil {
			return
		}
		g.contact.note(err == nil, time.Now())
		g.mu.Lock()
		defer g.mu.Unlock()
		if err != nil {
			// An outage changes nothing about what is allowed, and watches recover from it by themselves.
			next, unready, waiting = g.permit, err.Error(), err.Error()
		}
		if waiting != g.waiting && waiting != "" {
			g.options.Log.Warn("waiting", "reason", waiting)
		}
		g.unready, g.waiting = unready, waiting
		if next != g.permit {
			g.revoke()
			g.permit = next
			g.revoked, g.revoke = context.WithCancel(context.Background())
		}
	}, gateInterval)
}

func (g *gate) inspect(ctx context.Context) (allowed permit, unready, waiting string, err error) {
	served := map[schema.GroupVersion][]string{}
	var missing []string
	for i, kind := range watchedKinds(permit{driver: g.options.Driver}) {
		resource := cluster.ResourceOf(kind)
		version := resource.GroupVersion()
		if resource.Group == "" {
			continue
		}
		if _, known := served[version]; !known {
			if served[version], err = g.resourcesOf(ctx, version); err != nil {
				return permit{}, "", "", err
			}
		}
		if slices.Contains(served[version], resource.Resource) {
			continue
		}
		// Discovery lags when the API server starts, and a kind that we take for missing counts as empty.
		if _, err := g.client.List(ctx, kind, g.options.MetalLBNamespace, fields.OneTermEqualSelector("metadata.name", "none")); !apierrors.IsNotFound(err) {
			return permit{}, "", "", fmt.Errorf("the API server's discovery does not list %s yet", resource.GroupResource())
		}
		missing, allowed.missing = append(missing, resource.GroupResource().String()), allowed.missing|1<<i
	}
	if len(missing) > 0 {
		unready = "these CRDs are not installed: " + strings.Join(missing, ", ")
	}
	if allowed.lacks(view.KindClass) && allowed.lacks(view.KindClaim) && allowed.lacks(view.KindAddress) {
		return permit{}, unready, unready, nil
	}
	allowed.classStatus = slices.Contains(served[v1alpha1.GroupVersion], cluster.ResourceOf(view.KindClass).Resource+"/status")

	core, driver, err := g.rivals.inRoles(ctx)
	if err != nil {
		return permit{}, "", "", err
	}
	allowed.core, allowed.driver = g.options.Core && core == "", g.options.Driver && driver == ""
	return allowed, unready, strings.Join(strings.Fields(core+" "+driver+" "+unready), " "), nil
}

func (g *gate) resourcesOf(ctx context.Context, version schema.GroupVersion) ([]string, error) {
	var list metav1.APIResourceList
	err := g.client.Core.RESTClient().Get().AbsPath("/apis", version.String()).SetHeader("Accept", runtime.ContentTypeJSON).Do(ctx).Into(&list)
	if err != nil && !apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("asking the API server for %s: %w", version, err)
	}
	var names []string
	for _, resource := range list.APIResources {
		names = append(names, resource.Name)
	}
	return names, nil
}
