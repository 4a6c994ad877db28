package main

import (
	"context"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// observer notes when a watch shows an object in an expected state for good.
type observer struct {
	mu       sync.Mutex
	expected map[view.Key]*expectation
	// shown has the addresses of each Service, and showing counts the Services of each address.
	shown   map[view.Key][]netip.Addr
	showing map[netip.Addr]int
}

type expectation struct {
	// met is given nil for an object that is gone.
	met   func(view.Object) bool
	since time.Time
	at    chan time.Time
}

// see reports whether the state is final. An address that serve has shown is not, until MetalLB has confirmed it.
func (e *expectation) see(object view.Object, now time.Time) bool {
	switch met := e.met(object); {
	case !met:
		e.since = time.Time{}
		return false
	case e.since.IsZero():
		e.since = now
	}
	service, isService := object.(*corev1.Service)
	return !isService || !metallb.Unanswered(service)
}

func observe(ctx context.Context, client *cluster.Client, check func(error)) *observer {
	o := &observer{expected: map[view.Key]*expectation{}, shown: map[view.Key][]netip.Addr{}, showing: map[netip.Addr]int{}}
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
		o.count(key, object)
		if expected, ok := o.expected[key]; ok && expected.see(object, now) {
			expected.at <- expected.since
			delete(o.expected, key)
		}
		o.mu.Unlock()
	}
	return nil
}

func (o *observer) count(key view.Key, object view.Object) {
	for _, ip := range o.shown[key] {
		o.showing[ip]--
	}
	delete(o.shown, key)
	if service, ok := object.(*corev1.Service); ok {
		o.shown[key] = metallb.Shown(service)
	}
	for _, ip := range o.shown[key] {
		o.showing[ip]++
	}
}

// handingOver reports whether two Services show one address. serve may pause then, with more to write.
func (o *observer) handingOver() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.ContainsFunc(slices.Collect(maps.Values(o.showing)), func(services int) bool { return services > 1 })
}

func (o *observer) expect(key view.Key, met func(view.Object) bool) <-chan time.Time {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.expected[key] = &expectation{met: met, at: make(chan time.Time, 1)}
	return o.expected[key].at
}
