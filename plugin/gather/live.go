package gather

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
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
		{view.KindEndpointSlice, near, scope.Namespace, everything},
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
	listings := make([]listing, len(queries))
	var group sync.WaitGroup
	for i, q := range queries {
		group.Go(func() { listings[i] = list(ctx, client, q) })
	}
	group.Wait()
	return append(listings, services), ctx.Err()
}

var metalLBKinds = []view.Kind{view.KindPool, view.KindL2Advertisement, view.KindBGPAdvertisement, view.KindConfigurationState}

func listLease(ctx context.Context, client *cluster.Client, settings view.Settings) listing {
	name := fields.OneTermEqualSelector("metadata.name", v1alpha1.LeaseName(settings.Provisioner))
	return list(ctx, client, query{view.KindLease, "", settings.PlaceholderNamespace, name})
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
		result.why = "cannot list " + name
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
	case slices.Contains(metalLBKinds, l.kind) && l.only == v.MetalLBNamespace && (l.kind != view.KindPool || len(l.objects) > 0):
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
