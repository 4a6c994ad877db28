package main

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// observer notes when a watch first shows an object in an expected state.
type observer struct {
	mu       sync.Mutex
	expected map[view.Key]expectation
}

type expectation struct {
	// met is given nil for an object that is gone.
	met func(view.Object) bool
	at  chan time.Time
}

func observe(ctx context.Context, client *cluster.Client, check func(error)) *observer {
	o := &observer{expected: map[view.Key]expectation{}}
	for _, kind := range []view.Kind{view.KindService, view.KindClaim} {
		go func() { check(o.follow(ctx, client, kind)) }()
	}
	return o
}

func (o *observer) follow(ctx context.Context, client *cluster.Client, kind view.Kind) error {
	source := client.ListWatch(view.Key{Kind: kind})
	list, err := source.ListWithContext(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	version, err := meta.NewAccessor().ResourceVersion(list)
	if err != nil {
		return err
	}
	watcher, err := watchtools.NewRetryWatcherWithContext(ctx, version, source)
	if err != nil {
		return err
	}
	for event := range watcher.ResultChan() {
		now := time.Now()
		object, err := cluster.FromWatch(kind, event.Object)
		if err != nil {
			return err
		}
		key := view.KeyOf(object)
		if event.Type == watch.Deleted {
			object = nil
		}
		o.mu.Lock()
		if expected, ok := o.expected[key]; ok && expected.met(object) {
			expected.at <- now
			delete(o.expected, key)
		}
		o.mu.Unlock()
	}
	return nil
}

func (o *observer) expect(key view.Key, met func(view.Object) bool) <-chan time.Time {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.expected[key] = expectation{met, make(chan time.Time, 1)}
	return o.expected[key].at
}
