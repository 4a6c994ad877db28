package cluster

import (
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// ListWatch gives a reflector its source for one kind, narrowed by the scope's namespace and name if it has
// them. Its lists are never served from a lagging cache, so a new leader starts from all that the last one wrote.
func (c *Client) ListWatch(scope view.Key) *cache.ListWatch {
	resource, namespace, selector := resources[scope.Kind], scope.Namespace, ""
	if scope.Name != "" {
		selector = fields.OneTermEqualSelector(metav1.ObjectNameField, scope.Name).String()
	}
	source := cache.NewListWatchFromClient(c.Core.RESTClient(), resource.Resource, namespace, fields.Everything())
	if resource.Group != "" {
		custom := c.dynamic.Resource(resource.GroupVersionResource).Namespace(namespace)
		source.WatchFuncWithContext = custom.Watch
		source.ListWithContextFunc = func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return custom.List(ctx, options)
		}
	}
	return &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			ctx, cancel := context.WithTimeout(ctx, listTimeout)
			defer cancel()
			options.ResourceVersion, options.FieldSelector = "", selector
			return source.ListWithContext(ctx, options)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			ctx, cancel := context.WithCancel(ctx)
			defer time.AfterFunc(watchOpenTimeout, cancel).Stop()
			options.FieldSelector = selector
			opened, err := source.WatchWithContext(ctx, options)
			if err != nil {
				cancel()
				return nil, err
			}
			return cancelOnStop{opened, cancel}, nil
		},
	}
}

// A reflector waits for ever on a server that accepts a request and never answers. These make it try again.
const (
	listTimeout      = 2 * time.Minute
	watchOpenTimeout = 30 * time.Second
)

type cancelOnStop struct {
	watch.Interface

	cancel context.CancelFunc
}

func (w cancelOnStop) Stop() {
	w.Interface.Stop()
	w.cancel()
}

// FromWatch turns what a ListWatch delivers into an object of the view.
func FromWatch(kind view.Kind, item any) (view.Object, error) {
	switch typed := item.(type) {
	case *unstructured.Unstructured:
		object := resources[kind].empty()
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(typed.Object, object); err != nil {
			return nil, fmt.Errorf("decoding %s %s: %w", kind, typed.GetName(), err)
		}
		return object, nil
	case view.Object:
		return typed, nil
	}
	return nil, fmt.Errorf("a watch of %s delivered a %T", kind, item)
}
