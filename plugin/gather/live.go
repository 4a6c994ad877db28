package gather

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// query is one list request, and the namespace to settle for if it is forbidden.
type query struct {
	kind                view.Kind
	namespace, fallback string
	selector            fields.Selector
}

// listing is the answer to a query.
type listing struct {
	query

	objects []view.Object
	// why says why objects may be missing; if only is set, that namespace is complete even so.
	why, only string
	unserved  bool
	failure   error
}

// listLive makes a number of requests that depends on the user's rights alone.
func listLive(ctx context.Context, client *cluster.Client, scope Scope, metalLBNamespace string) ([]listing, error) {
	everything := fields.Everything()
	// Services go first and alone, so that a cluster that cannot be reached is tried once.
	services := list(ctx, client, query{kind: view.KindService, fallback: scope.Namespace, selector: everything})
	if services.failure != nil {
		return nil, fmt.Errorf("listing Services: %w", services.failure)
	}
	near := scope.Namespace
	if scope.Wide {
		near = ""
	}
	queries := []query{
		{view.KindClaim, "", scope.Namespace, everything},
		{view.KindGateway, "", scope.Namespace, everything},
	}
	if !scope.LedgerOnly {
		queries = append(queries, query{view.KindEndpointSlice, near, scope.Namespace, everything}, query{view.KindNetworkPolicy, near, scope.Namespace, everything},
			query{view.KindBGPSession, "", "", everything}, query{view.KindDaemonSet, "", metalLBNamespace, everything})
	}
	for _, kind := range []view.Kind{view.KindClass, view.KindAddress, view.KindNamespace, view.KindNode, view.KindServiceCIDR, view.KindPolicy, view.KindPolicyBinding, view.KindMutatingBinding} {
		queries = append(queries, query{kind, "", "", everything})
	}
	for _, kind := range append(slices.Clone(metalLBKinds), view.KindDeployment) {
		queries = append(queries, query{kind, "", metalLBNamespace, everything})
	}
	for _, kind := range scope.EventsOf {
		events := query{view.KindEvent, near, scope.Namespace, fields.OneTermEqualSelector("involvedObject.kind", string(kind))}
		if !cluster.ResourceOf(kind).Namespaced {
			events.namespace, events.fallback = "", ""
		}
		queries = append(queries, events)
	}
	return append(listAll(ctx, client, queries), services), ctx.Err()
}

func listAll(ctx context.Context, client *cluster.Client, queries []query) []listing {
	listings := make([]listing, len(queries))
	var group sync.WaitGroup
	for i, q := range queries {
		group.Go(func() { listings[i] = list(ctx, client, q) })
	}
	group.Wait()
	return listings
}

var metalLBKinds = []view.Kind{view.KindPool, view.KindL2Advertisement, view.KindBGPAdvertisement, view.KindConfigurationState}

// installationKinds are read in MetalLB's namespace alone.
var installationKinds = []view.Kind{view.KindBGPPeer, view.KindL2Status, view.KindBGPStatus, view.KindLegacyPool, view.KindPod, view.KindConfigMap}

// readInstallation reads what can be asked for only once the settings are known.
func readInstallation(ctx context.Context, client *cluster.Client, input *diagnose.Input, scope Scope) {
	queries := []query{{view.KindLease, "", input.PlaceholderNamespace, fields.OneTermEqualSelector("metadata.name", v1alpha1.LeaseName(input.Provisioner))}}
	var warnings, proxy listing
	var group sync.WaitGroup
	if !scope.LedgerOnly {
		for _, kind := range installationKinds {
			queries = append(queries, query{kind, input.MetalLBNamespace, "", fields.Everything()})
		}
		group.Go(func() {
			warnings = list(ctx, client, query{view.KindEvent, input.MetalLBNamespace, "", fields.OneTermEqualSelector("type", corev1.EventTypeWarning)})
		})
		group.Go(func() {
			proxy = list(ctx, client, query{view.KindConfigMap, explain.KubeProxyConfig.Namespace, "", fields.OneTermEqualSelector("metadata.name", explain.KubeProxyConfig.Name)})
		})
		group.Go(func() { input.Tenant = !mayEditPools(ctx, client, input.MetalLBNamespace) })
	}
	for _, l := range listAll(ctx, client, queries) {
		l.fill(input.View)
	}
	group.Wait()
	for _, object := range slices.Concat(warnings.objects, proxy.objects) {
		input.Put(object)
	}
}

// mayEditPools is true if the API server does not say.
func mayEditPools(ctx context.Context, client *cluster.Client, namespace string) bool {
	pools := cluster.ResourceOf(view.KindPool)
	review, err := client.Authorization.SelfSubjectAccessReviews().Create(ctx, &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{
		ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "patch", Group: pools.Group, Resource: pools.Resource, Namespace: namespace},
	}}, metav1.CreateOptions{})
	return err != nil || review.Status.Allowed
}

func list(ctx context.Context, client *cluster.Client, q query) listing {
	result := listing{query: q}
	name := cluster.ResourceOf(q.kind).GroupResource().String()
	objects, err := client.List(ctx, q.kind, q.namespace, q.selector)
	switch {
	case err == nil:
		if result.objects = objects; q.namespace != "" {
			result.why, result.only = fmt.Sprintf("%s were listed in namespace %s only", name, q.namespace), q.namespace
		}
	case apierrors.IsNotFound(err) && q.kind != view.KindService, apierrors.IsForbidden(err) && custom(q.kind) && client.LacksGroup(ctx, q.kind):
		result.unserved = true
	case !apierrors.IsForbidden(err):
		result.why, result.failure = fmt.Sprintf("listing %s failed: %v", name, err), err
	default:
		result.why = diagnose.CannotList + name
		if q.fallback == "" || q.fallback == q.namespace {
			break
		}
		if result.objects, err = client.List(ctx, q.kind, q.fallback, q.selector); err == nil {
			result.why, result.only = result.why+" outside namespace "+q.fallback, q.fallback
		}
	}
	return result
}

func custom(kind view.Kind) bool {
	group := cluster.ResourceOf(kind).Group
	return strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io")
}

// fill puts a listing into the view, with what is known of its gaps.
func (l listing) fill(v *view.View) {
	for _, object := range l.objects {
		v.Put(object)
	}
	switch {
	case l.unserved:
		v.MarkUnserved(l.kind)
	case l.why == "":
	case slices.Contains(slices.Concat(metalLBKinds, installationKinds), l.kind) && l.only == v.MetalLBNamespace && (l.kind != view.KindPool || len(l.objects) > 0):
		// MetalLB reads no other namespace. But no pools may mean that this is the wrong one.
	default:
		v.MarkUnreadable(l.kind, cmp.Or(v.Unreadable(l.kind), l.why))
		if l.only != "" {
			v.MarkKnown(view.Key{Kind: l.kind, Namespace: l.only})
		}
	}
}

// getNamed serves a user who may get an object and not list its kind.
func getNamed(ctx context.Context, client *cluster.Client, v *view.View, keys []view.Key) {
	for _, key := range keys {
		if v.Knows(key) {
			continue
		}
		switch object, err := client.Get(ctx, key); {
		case err == nil:
			v.Put(object)
		case apierrors.IsNotFound(err):
			v.MarkKnown(key)
		}
	}
}
