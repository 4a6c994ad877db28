package harness

import (
	"context"
	"errors"
	"os"
	"regexp"
	"sync"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
)

// sweepInterval is shorter than serve takes to start, so that a restart finds its Lease free.
const sweepInterval = 10 * time.Millisecond

// holderPattern finds the process ID in the name that serve holds its Lease under.
var holderPattern = regexp.MustCompile(`_(\d+)_[A-Z2-7]{8}$`)

// sweepLeases releases the Lease of each serve that has died, until the returned function is called.
// Otherwise every kill would cost a test the Lease's duration.
func sweepLeases(client kubernetes.Interface) func() {
	ctx, cancel := context.WithCancel(context.Background())
	leases := cache.NewStore(cache.MetaNamespaceKeyFunc)
	source := cache.NewListWatchFromClient(client.CoordinationV1().RESTClient(), "leases", metav1.NamespaceAll, fields.Everything())
	var running sync.WaitGroup
	running.Go(func() { cache.NewReflector(source, &coordinationv1.Lease{}, leases, 0).RunWithContext(ctx) })
	running.Go(func() {
		wait.UntilWithContext(ctx, func(ctx context.Context) {
			for _, item := range leases.List() {
				if lease := item.(*coordinationv1.Lease); holderIsDead(lease) {
					lease = lease.DeepCopy()
					lease.Spec.HolderIdentity = new("")
					// A failure is tried again at the next sweep.
					_, _ = client.CoordinationV1().Leases(lease.Namespace).Update(ctx, lease, metav1.UpdateOptions{})
				}
			}
		}, sweepInterval)
	})
	return func() {
		cancel()
		running.Wait()
	}
}

func holderIsDead(lease *coordinationv1.Lease) bool {
	match := holderPattern.FindStringSubmatch(ptr.Deref(lease.Spec.HolderIdentity, ""))
	if match == nil {
		return false
	}
	_, err := os.Stat("/proc/" + match[1])
	return errors.Is(err, os.ErrNotExist)
}
