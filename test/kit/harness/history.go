package harness

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// history has every version of every Service, in the API server's order. Polling would miss an
// address that changed hands for an instant.
type history struct {
	watch watch.Interface

	mu       sync.Mutex
	versions []version
}

type version struct {
	key   view.Key
	uid   string
	shown []string
}

func watchServices(client *cluster.Client) (*history, error) {
	list, err := client.Core.Services("").List(context.Background(), metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	watcher, err := watchtools.NewRetryWatcherWithContext(context.Background(), list.ResourceVersion, client.ListWatch(view.Key{Kind: view.KindService}))
	if err != nil {
		return nil, err
	}
	h := &history{watch: watcher}
	go func() {
		for event := range watcher.ResultChan() {
			if service, ok := event.Object.(*corev1.Service); ok {
				seen := version{key: view.KeyOf(service), uid: string(service.UID)}
				if event.Type != watch.Deleted {
					seen.shown = Shown(service)
				}
				h.mu.Lock()
				h.versions = append(h.versions, seen)
				h.mu.Unlock()
			}
		}
	}()
	return h, nil
}

// versionsSoFar gives the history up to now, which it proves by seeing a Service of its own arrive.
func (c *Case) versionsSoFar() []version {
	c.T.Helper()
	services := c.Client.Core.Services(metav1.NamespaceDefault)
	mark, err := services.Create(context.Background(), &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{GenerateName: "mark-"}, Spec: corev1.ServiceSpec{ClusterIP: corev1.ClusterIPNone},
	}, metav1.CreateOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	c.Expect(services.Delete(context.Background(), mark.Name, metav1.DeleteOptions{})).To(Succeed())
	var versions []version
	c.Eventually(func() bool {
		c.history.mu.Lock()
		defer c.history.mu.Unlock()
		versions = c.history.versions
		return slices.ContainsFunc(versions, func(v version) bool { return v.uid == string(mark.UID) })
	}).Should(BeTrue(), "the watch of all Services has stopped")
	return versions
}

// Watch checks, for every instant from now until Check, who shows an address.
type Watch struct {
	c     *Case
	ip    string
	from  int
	fault func(showing []view.Key) string
}

// Fault describes the first violation so far, and is empty if there was none.
func (w Watch) Fault() string {
	w.c.T.Helper()
	showing := map[view.Key]bool{}
	for i, seen := range w.c.versionsSoFar() {
		if delete(showing, seen.key); slices.Contains(seen.shown, w.ip) {
			showing[seen.key] = true
		}
		if i < w.from-1 {
			continue
		}
		if fault := w.fault(slices.Collect(maps.Keys(showing))); fault != "" {
			return fmt.Sprintf("%s: %s, after a change to %s", w.ip, fault, seen.key)
		}
	}
	return ""
}

// Check fails the test if there has been a violation.
func (w Watch) Check() {
	w.c.T.Helper()
	w.c.Expect(w.Fault()).To(BeEmpty())
}

// WatchReserved expects that somebody always shows an address, and no Service named rival… ever does.
func (c *Case) WatchReserved(ip string) Watch {
	c.T.Helper()
	return Watch{c, ip, len(c.versionsSoFar()), func(showing []view.Key) string {
		for _, key := range showing {
			if strings.HasPrefix(key.Name, "rival") {
				return "taken by " + key.Name
			}
		}
		if len(showing) == 0 {
			return "shown by nobody"
		}
		return ""
	}}
}

// WatchKeeps expects that a Service of the case always shows an address.
func (c *Case) WatchKeeps(service, ip string) Watch {
	c.T.Helper()
	return Watch{c, ip, len(c.versionsSoFar()), func(showing []view.Key) string {
		if !slices.Contains(showing, c.ServiceKey(service)) {
			return "no longer shown by " + service
		}
		return ""
	}}
}

// Rivals creates two Services that wait for an address of the case's full pool: one is pinned to
// it, and one names the pool.
func (c *Case) Rivals(ip string) {
	c.T.Helper()
	family, suffix := func(*corev1.Service) {}, "-v4"
	if strings.Contains(ip, ":") {
		family, suffix = IPv6Only, "-v6"
	}
	c.Service("rival-pin"+suffix, family, Annotated(metallb.PinAnnotation, ip))
	c.Service("rival-pool"+suffix, family, Annotated(metallb.PoolAnnotation, c.Name))
	c.AwaitDenied("rival-pin" + suffix)
	c.AwaitDenied("rival-pool" + suffix)
}
