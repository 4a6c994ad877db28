package gather

import (
	"context"
	"slices"

	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Mirror follows some kinds of a cluster through watches. It is not safe for concurrent use.
type Mirror struct {
	settings   view.Settings
	stores     []cache.Store
	reflectors []*cache.Reflector
	// versions are the reflectors' when last was made.
	versions []string
	last     *view.View
}

// Mirror starts to follow those of the kinds that an earlier view's cluster serves, until the context ends.
func (s Source) Mirror(ctx context.Context, earlier *view.View, scopes []view.Key) (*Mirror, error) {
	client, err := WatchClient(s.config)
	if err != nil {
		return nil, err
	}
	// A reflector tries again by itself, and lists now and then for a user who may not watch.
	ctx = klog.NewContext(ctx, klog.Logger{})
	m := &Mirror{settings: earlier.Settings}
	for _, scope := range lists.Keep(scopes, func(scope view.Key) bool { return !earlier.Unserved(scope.Kind) }) {
		kind := scope.Kind
		store := cache.NewStore(cache.MetaNamespaceKeyFunc, cache.WithTransformer(func(item any) (any, error) { return cluster.FromWatch(kind, item) }))
		reflector := cache.NewReflectorWithOptions(client.ListWatch(scope), nil, store, cache.ReflectorOptions{Name: string(kind), TypeDescription: string(kind)})
		m.stores, m.reflectors = append(m.stores, store), append(m.reflectors, reflector)
		go reflector.RunWithContext(ctx)
	}
	return m, nil
}

// View gives the cluster as the watches have shown it so far, and is nil until every kind has been listed.
func (m *Mirror) View() *view.View {
	versions := make([]string, len(m.reflectors))
	for i, reflector := range m.reflectors {
		versions[i] = reflector.LastSyncResourceVersion()
	}
	if slices.Contains(versions, "") || slices.Equal(versions, m.versions) {
		return m.last
	}
	m.versions, m.last = versions, view.New(m.settings)
	for _, store := range m.stores {
		for _, item := range store.List() {
			m.last.Put(item.(view.Object))
		}
	}
	return m.last
}
