package run

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func watchedKinds(driver bool) []view.Kind {
	kinds := []view.Kind{view.KindClass, view.KindClaim, view.KindAddress, view.KindService}
	if driver {
		kinds = append(kinds, view.KindPool, view.KindL2Advertisement, view.KindNamespace, view.KindNode)
	}
	return kinds
}

// markKinds tells the view what it will lack, and gives the kinds to watch. No work waits for the
// optional ones, so that a missing right costs only the policy, or the claims of Gateways.
func (c *controller) markKinds() (needed, optional []view.Kind) {
	for _, kind := range watchedKinds(c.roles.driver) {
		if c.roles.lacks(kind) {
			c.view.MarkUnserved(kind)
		} else {
			needed = append(needed, kind)
		}
	}
	if c.ClosePolicy != "" && c.roles.driver {
		optional = []view.Kind{view.KindPolicy, view.KindPolicyBinding}
	}
	if c.roles.gateways {
		optional = append(optional, view.KindGateway)
	}
	for _, kind := range optional {
		c.view.MarkUnreadable(kind, "it has not been listed yet")
	}
	return needed, optional
}

func (c *controller) watch(ctx context.Context, kind view.Kind) {
	scope := view.Key{Kind: kind}
	switch kind {
	case view.KindPool, view.KindL2Advertisement:
		scope.Namespace = c.MetalLBNamespace
	case view.KindPolicy, view.KindPolicyBinding:
		scope.Name = c.ClosePolicy
	}
	// After an outage of the API server, deleted Services are waiting for us: come back soon.
	retry := wait.Backoff{Duration: 200 * time.Millisecond, Factor: 2, Jitter: 0.5, Steps: 10, Cap: 3 * time.Second}
	options := cache.ReflectorOptions{Name: string(kind), TypeDescription: string(kind), Backoff: &retry}
	cache.NewReflectorWithOptions(c.client.ListWatch(scope), nil, store{c, kind}, options).RunWithContext(ctx)
}

// store feeds a reflector straight into the view. An informer in between would deliver a relist
// one object at a time, and show the rules a mix of old and new Services that never existed.
type store struct {
	*controller

	kind view.Kind
}

func (s store) Add(item any) error    { return s.Update(item) }
func (s store) Resync() error         { return nil }
func (s store) Update(item any) error { return s.change(item, false) }
func (s store) Delete(item any) error { return s.change(item, true) }

// Transformer decodes and trims objects while a streamed list is still being gathered.
func (s store) Transformer() cache.TransformFunc {
	return func(item any) (any, error) {
		if object, err := cluster.FromWatch(s.kind, item); err == nil {
			view.Trim(object)
			return object, nil
		}
		return item, nil
	}
}

func (s store) change(item any, deleted bool) error {
	identity, err := meta.Accessor(item)
	if err != nil {
		return err
	}
	var object view.Object
	if !deleted {
		object = s.decode(item)
	}
	key := view.Key{Kind: s.kind, Namespace: identity.GetNamespace(), Name: identity.GetName()}
	s.changeView(func() {
		logCustody(s.Log, s.view.Get(key), object)
		s.scheduler.Update(key, object, identity.GetResourceVersion())
	})
	return nil
}

func (s store) Replace(items []any, version string) error {
	var objects []view.Object
	for _, item := range items {
		if object := s.decode(item); object != nil {
			objects = append(objects, object)
		}
	}
	s.changeView(func() { s.scheduler.Replace(s.kind, objects, version) })
	return nil
}

// decode gives nil for an object that does not fit its kind, which then harms only itself.
func (s store) decode(item any) view.Object {
	object, err := cluster.FromWatch(s.kind, item)
	if err != nil {
		s.Log.Error("ignoring an object", "error", err)
		return nil
	}
	view.Trim(object) // already here, so that a long list is never in memory whole
	return object
}

func (s store) changeView(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(s.changed)
	s.changed = make(chan struct{})
}
