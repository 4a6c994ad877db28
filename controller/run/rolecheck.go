package run

import (
	"context"
	"fmt"
	"reflect"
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
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	roleCheckInterval = 2 * time.Second
	roleCheckTimeout  = 10 * time.Second
	// longestSilence is longer than any gap between two checks that both succeed.
	longestSilence = roleCheckInterval + roleCheckTimeout + 3*time.Second
)

// roles are what the cluster allows at present.
type roles struct {
	core, driver, showAhead bool
	// classStatus is false on the older CRDs, whose class has none.
	classStatus bool
	// gateways says that there are gateway namespaces, and that the cluster has the kind. It may get it at any time.
	gateways bool
	// missing lists the watched kinds whose CRD is not installed.
	missing []view.Kind
}

func (r roles) lacks(kind view.Kind) bool {
	return slices.Contains(r.missing, kind)
}

// roleCheck keeps the controller out of any role that another controller still plays, and tells it which
// CRDs are missing. With any of ours left it has to run, or deleting the rest would hang on our finalizers.
type roleCheck struct {
	client           *cluster.Client
	options          Options
	otherControllers *otherControllers
	statusRight      statusRight

	mu      sync.Mutex
	roles   roles
	revoked context.Context
	revoke  context.CancelFunc
	// unready is why the readiness check fails, and waiting what was last logged.
	unready, waiting string
	// firstAnswer and lastAnswer are the ends of the latest unbroken run of checks that succeeded.
	firstAnswer, lastAnswer time.Time
}

func newRoleCheck(client *cluster.Client, options Options) *roleCheck {
	r := &roleCheck{client: client, options: options, otherControllers: newOtherControllers(client.Coordination, options), unready: "starting"}
	r.revoked, r.revoke = context.WithCancel(context.Background())
	return r
}

// current gives the roles, and a context that ends when they change.
func (r *roleCheck) current() (roles, context.Context) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.roles, r.revoked
}

func (r *roleCheck) whyUnready() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.unready
}

// connectedSince tells since when the API server has answered without a break, and is now during one. A process that
// was frozen has had one too. No timeout of the rules counts such a time, since MetalLB's answers could not reach us.
func (r *roleCheck) connectedSince(now time.Time) time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now.Sub(r.lastAnswer) > longestSilence {
		return now
	}
	return r.firstAnswer
}

func (r *roleCheck) watch(ctx context.Context) {
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		check, cancel := context.WithTimeout(ctx, roleCheckTimeout)
		defer cancel()
		next, unready, waiting, err := r.inspect(check)
		if ctx.Err() != nil {
			return
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.noteAnswer(err == nil, time.Now()); err != nil {
			// An outage changes nothing about what is allowed, and watches recover from it by themselves.
			next, unready, waiting = r.roles, err.Error(), err.Error()
		}
		if waiting != r.waiting && waiting != "" {
			r.options.Log.Warn("waiting", "reason", waiting)
		}
		r.unready, r.waiting = unready, waiting
		if !reflect.DeepEqual(next, r.roles) {
			r.revoke()
			r.roles = next
			r.revoked, r.revoke = context.WithCancel(context.Background())
		}
	}, roleCheckInterval)
}

// noteAnswer needs mu.
func (r *roleCheck) noteAnswer(answered bool, now time.Time) {
	if now.Sub(r.lastAnswer) > longestSilence {
		r.firstAnswer = now
	}
	if r.lastAnswer = now; !answered {
		r.lastAnswer = time.Time{}
	}
}

func (r *roleCheck) inspect(ctx context.Context) (allowed roles, unready, waiting string, err error) {
	served := map[schema.GroupVersion][]string{}
	var missing []string
	for _, kind := range watchedKinds(r.options.Driver) {
		resource := cluster.ResourceOf(kind)
		version := resource.GroupVersion()
		if resource.Group == "" {
			continue
		}
		if _, known := served[version]; !known {
			if served[version], err = r.resourcesOf(ctx, version); err != nil {
				return roles{}, "", "", err
			}
		}
		if slices.Contains(served[version], resource.Resource) {
			continue
		}
		// Discovery lags when the API server starts, and a kind that we take for missing counts as empty.
		if _, err := r.client.List(ctx, kind, r.options.MetalLBNamespace, fields.OneTermEqualSelector("metadata.name", "none")); !apierrors.IsNotFound(err) {
			return roles{}, "", "", fmt.Errorf("the API server's discovery does not list %s yet", resource.GroupResource())
		}
		missing, allowed.missing = append(missing, resource.GroupResource().String()), append(allowed.missing, kind)
	}
	if len(missing) > 0 {
		unready = "these CRDs are not installed: " + strings.Join(missing, ", ")
	}
	if allowed.lacks(view.KindClass) && allowed.lacks(view.KindClaim) && allowed.lacks(view.KindAddress) {
		return roles{}, unready, unready, nil
	}
	allowed.classStatus = slices.Contains(served[v1alpha1.GroupVersion], cluster.ResourceOf(view.KindClass).Resource+"/status")

	if r.options.Driver && len(r.options.GatewayNamespaces) > 0 {
		resources, err := r.resourcesOf(ctx, gateway.GroupVersion)
		if err != nil {
			return roles{}, "", "", err
		}
		allowed.gateways = slices.Contains(resources, cluster.ResourceOf(view.KindGateway).Resource)
	}
	core, driver, err := r.otherControllers.inRoles(ctx)
	if err != nil {
		return roles{}, "", "", err
	}
	allowed.core, allowed.driver = r.options.Core && core == "", r.options.Driver && driver == ""
	allowed.showAhead = allowed.driver && r.options.ShowAhead && r.statusRight.granted(ctx, r.client.Authorization)
	return allowed, unready, strings.Join(strings.Fields(core+" "+driver+" "+unready), " "), nil
}

func (r *roleCheck) resourcesOf(ctx context.Context, version schema.GroupVersion) ([]string, error) {
	var list metav1.APIResourceList
	err := r.client.Core.RESTClient().Get().AbsPath("/apis", version.String()).SetHeader("Accept", runtime.ContentTypeJSON).Do(ctx).Into(&list)
	if err != nil && !apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("asking the API server for %s: %w", version, err)
	}
	var names []string
	for _, resource := range list.APIResources {
		names = append(names, resource.Name)
	}
	return names, nil
}
