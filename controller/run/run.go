// Package run is the controller around the rules: it fills a view from watches, plans whatever a
// change affects, and applies the steps. It decides nothing about addresses.
package run

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/tools/leaderelection"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Options configure a controller.
type Options struct {
	view.Settings

	// Core and Driver are the roles to play.
	Core, Driver bool
	// ShowAhead has effect only while RBAC lets the controller patch services/status.
	ShowAhead      bool
	ReleaseTimeout time.Duration
	// ClosePolicy names the admission policy to keep, and its binding. It is empty for none.
	ClosePolicy string

	LeaderElect    bool
	LeaseNamespace string

	// An empty address turns that server off.
	HealthAddress, MetricsAddress string
	MetricsSecure                 bool
	Profiling                     bool

	Log *slog.Logger
}

// process is what lasts for as long as the program runs, through any number of terms as leader.
type process struct {
	Options

	client    *cluster.Client
	roleCheck *roleCheck
	metrics   *metrics
	watchdog  *watchdog
	// elector fails the health check for a leader that goes on without its Lease.
	elector *leaderelection.HealthzAdaptor
}

// Run serves until the context ends, and then returns nil. It fails only if it cannot start.
func Run(ctx context.Context, client *cluster.Client, options Options) error {
	p := &process{Options: options, client: client, roleCheck: newRoleCheck(client, options), metrics: newMetrics(), watchdog: newWatchdog(),
		elector: leaderelection.NewLeaderHealthzAdaptor(leaseOverrun)}
	servers, err := p.listen()
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, server := range servers {
		group.Go(func() error { return server.serve(ctx, p.Log) })
	}
	group.Go(func() error {
		p.roleCheck.watch(ctx)
		return nil
	})
	group.Go(func() error {
		if p.LeaderElect {
			return p.elect(ctx)
		}
		p.lead(ctx, func() bool { return true })
		return nil
	})
	return group.Wait()
}

// lead runs a controller in whichever roles the role check allows, and a new one whenever that changes.
func (p *process) lead(ctx context.Context, stillLeader func() bool) {
	p.metrics.leader.Set(1)
	defer p.metrics.leader.Set(0)
	for ctx.Err() == nil {
		allowed, revoked := p.roleCheck.current()
		term, end := context.WithCancel(ctx)
		stop := context.AfterFunc(revoked, end)
		if allowed.core || allowed.driver {
			newController(p, allowed, stillLeader).run(term)
		}
		<-term.Done()
		stop()
		end()
	}
}
