package run

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func watchedKinds(roles permit) []view.Kind {
	kinds := []view.Kind{view.KindClass, view.KindClaim, view.KindAddress, view.KindService}
	if roles.driver {
		kinds = append(kinds, view.KindPool, view.KindL2Advertisement, view.KindNamespace, view.KindNode)
	}
	return kinds
}

func (c *controller) policyKinds() []view.Kind {
	if c.ClosePolicy == "" || !c.permit.driver {
		return nil
	}
	return []view.Kind{view.KindPolicy, view.KindPolicyBinding}
}

// unlisted needs mu.
func (c *controller) unlisted(kind view.Kind) bool {
	_, listed := c.versions[kind]
	return !listed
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
	s.mu.Lock()
	defer s.mu.Unlock()
	s.set(view.Key{Kind: s.kind, Namespace: identity.GetNamespace(), Name: identity.GetName()}, object)
	s.advance(identity.GetResourceVersion())
	return nil
}

func (s store) Replace(items []any, version string) error {
	listed := map[view.Key]view.Object{}
	for _, item := range items {
		if object := s.decode(item); object != nil {
			listed[view.KeyOf(object)] = object
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for key := range s.view.Keys(s.kind) {
		if listed[key] == nil {
			s.set(key, nil)
		}
	}
	for key, object := range listed {
		if old := s.view.Get(key); old == nil || old.GetResourceVersion() != object.GetResourceVersion() {
			s.set(key, object)
		}
	}
	if s.view.Unreadable(s.kind) != "" {
		s.view.MarkUnreadable(s.kind, "")
		s.enqueue(rules.Impact{Keys: slices.Collect(s.view.Keys(view.KindPolicyBinding))})
	}
	s.advance(version)
	return nil
}

// decode gives nil for an object that does not fit its kind, which then harms only itself.
func (s store) decode(item any) view.Object {
	object, err := cluster.FromWatch(s.kind, item)
	if err != nil {
		s.Log.Error("ignoring an object", "error", err)
		return nil
	}
	view.Trim(object)
	return object
}

func (s store) set(key view.Key, object view.Object) {
	old := s.view.Get(key)
	if object == nil || (old != nil && old.GetUID() != object.GetUID()) {
		s.view.Delete(key)
		delete(s.holdOffs, key)
	}
	if object != nil {
		s.view.Put(object)
	}
	if key.Kind == view.KindService {
		delete(s.holdOffs, key) // whatever changed may be what a webhook objected to
	}
	if s.started {
		s.view.Witness(old, object, time.Now(), s.ReleaseTimeout)
		s.metrics.observe(key, old, object)
		if rules.AttachMoved(old, object) {
			s.rush.note(time.Now())
		}
		s.enqueue(rules.Affected(s.view, old, object))
	}
}

func (s store) advance(version string) {
	s.versions[s.kind] = version
	close(s.changed)
	s.changed = make(chan struct{})
}
