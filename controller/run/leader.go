package run

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

const (
	leaseDuration = 15 * time.Second
	renewDeadline = 10 * time.Second
	retryPeriod   = 2 * time.Second
	// leaseTimeout leaves time for a second request within the deadline, if the first is never answered.
	leaseTimeout = renewDeadline / 2
	// leaseOverrun is how long past its Lease a leader may take to stop, before it counts as stuck.
	leaseOverrun = 20 * time.Second
)

// coreLeaseName names the Lease of an instance that is only the core, which must not contend with
// the driver of its provisioner.
func coreLeaseName(provisioner string) string {
	return v1alpha1.LeaseName("core." + provisioner)
}

func (o Options) leaseName() string {
	if !o.Driver {
		return coreLeaseName(o.Provisioner)
	}
	return v1alpha1.LeaseName(o.Provisioner)
}

// timedLock notes when the Lease was last renewed. A leader that was frozen learns of its loss
// only after it wakes, and must not write in the meantime.
type timedLock struct {
	resourcelock.Interface

	log     *slog.Logger
	renewed atomic.Pointer[time.Time]
}

// Get stops our writes as soon as the Lease is seen to be another's. The elector would go on leading
// until its deadline.
func (l *timedLock) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	ctx, cancel := context.WithTimeout(ctx, leaseTimeout)
	defer cancel()
	record, raw, err := l.Interface.Get(ctx)
	if err == nil && record.HolderIdentity != l.Identity() && l.renewed.Swap(nil) != nil {
		l.log.Warn("lost the Lease", "lease", l.Describe(), "holder", record.HolderIdentity)
	}
	return record, raw, err
}

func (l *timedLock) Create(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	ctx, cancel := context.WithTimeout(ctx, leaseTimeout)
	defer cancel()
	return l.note(time.Now(), l.Interface.Create(ctx, record))
}

func (l *timedLock) Update(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	ctx, cancel := context.WithTimeout(ctx, leaseTimeout)
	defer cancel()
	if record.HolderIdentity != "" {
		return l.note(time.Now(), l.Interface.Update(ctx, record))
	}
	// This is a release, and by now the Lease may be a successor's.
	if l.renewed.Swap(nil) == nil {
		return nil
	}
	return l.Interface.Update(ctx, record)
}

func (l *timedLock) note(started time.Time, err error) error {
	if err == nil {
		l.renewed.Store(&started)
	}
	return err
}

func (l *timedLock) fresh() bool {
	renewed := l.renewed.Load()
	return renewed != nil && time.Since(*renewed) < renewDeadline
}

// elect leads whenever it holds the Lease, and tries again after losing it.
func (p *process) elect(ctx context.Context) error {
	host, err := os.Hostname()
	if err != nil {
		return fmt.Errorf("naming this replica: %w", err)
	}
	lock := &timedLock{log: p.Log, Interface: &resourcelock.LeaseLock{
		LeaseMeta:  metav1.ObjectMeta{Namespace: p.LeaseNamespace, Name: p.leaseName()},
		Client:     p.client.Coordination,
		LockConfig: resourcelock.ResourceLockConfig{Identity: fmt.Sprintf("%s_%d_%.8s", host, os.Getpid(), rand.Text())},
	}}
	for ctx.Err() == nil && err == nil {
		err = p.electOnce(ctx, lock)
	}
	return err
}

func (p *process) electOnce(ctx context.Context, lock *timedLock) error {
	won := make(chan context.Context, 1)
	elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Lock: lock, LeaseDuration: leaseDuration, RenewDeadline: renewDeadline, RetryPeriod: retryPeriod, ReleaseOnCancel: true, Name: lock.Describe(),
		Callbacks: leaderelection.LeaderCallbacks{OnStartedLeading: func(held context.Context) { won <- held }, OnStoppedLeading: func() {}},
	})
	if err != nil {
		return fmt.Errorf("setting up leader election: %w", err)
	}
	p.elector.SetLeaderElection(elector)
	// The election outlives the context, so that the Lease is released only after our last write.
	election, resign := context.WithCancel(context.WithoutCancel(ctx))
	var electing sync.WaitGroup
	electing.Go(func() { elector.Run(election) })
	select {
	case <-ctx.Done():
	case held := <-won:
		term, end := context.WithCancel(ctx)
		stop := context.AfterFunc(held, end)
		p.Log.Info("leading", "lease", lock.Describe())
		p.lead(term, lock.fresh)
		p.Log.Info("no longer leading", "lease", lock.Describe())
		stop()
		end()
	}
	resign()
	electing.Wait()
	return nil
}
