package run

import (
	"context"
	"fmt"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	coordination "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// The Leases of the two controllers that ipclaim replaces.
const (
	olderCoreLease   = "a4cfeeab.sdn.cozystack.io"
	olderDriverLease = "e1633266.iad.cozystack.io"
)

// longestLease bounds how long one write of a Lease can keep us waiting, whatever it says.
const longestLease = time.Minute

// otherControllers finds the other controllers that play our roles, by their Leases.
type otherControllers struct {
	leases  coordination.LeasesGetter
	options Options
	// seen has the renewals that the last look found, by the Leases' name.
	seen map[string]map[types.UID]renewal
}

// renewal is timed by our clock, since the holder's may be wrong.
type renewal struct {
	stated, at time.Time
}

func newOtherControllers(leases coordination.LeasesGetter, options Options) *otherControllers {
	return &otherControllers{leases: leases, options: options, seen: map[string]map[types.UID]renewal{}}
}

// inRoles says who plays each of our roles, and is empty for one that nobody does.
func (c *otherControllers) inRoles(ctx context.Context) (core, driver string, err error) {
	o := c.options
	if o.Core {
		if core, err = c.older(ctx, olderCoreLease, "address-controller", "core"); err != nil {
			return "", "", err
		}
	}
	if core == "" && o.Core && o.Driver && o.LeaderElect {
		if core, err = c.separateCore(ctx); err != nil {
			return "", "", err
		}
	}
	if o.Driver && o.Provisioner == v1alpha1.Provisioner {
		driver, err = c.older(ctx, olderDriverLease, "metallb-iad", "driver")
	}
	return core, driver, err
}

func (c *otherControllers) older(ctx context.Context, name, controller, role string) (string, error) {
	list, err := c.leases.Leases(metav1.NamespaceAll).List(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + name})
	if err != nil {
		return "", fmt.Errorf("looking for the Lease of %s: %w", controller, err)
	}
	return whyInactive(c.held(name, list.Items, time.Now()), controller, role), nil
}

func (c *otherControllers) separateCore(ctx context.Context) (string, error) {
	const controller = "ipclaim with --controllers=core"
	lease, err := c.leases.Leases(c.options.LeaseNamespace).Get(ctx, coreLeaseName(c.options.Provisioner), metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return "", nil
	}
	if err != nil {
		return "", fmt.Errorf("looking for the Lease of %s: %w", controller, err)
	}
	return whyInactive(c.held(lease.Name, []coordinationv1.Lease{*lease}, time.Now()), controller, "core"), nil
}

func whyInactive(lease *coordinationv1.Lease, controller, role string) string {
	if lease == nil {
		return ""
	}
	return fmt.Sprintf("%s holds Lease %s/%s, so this instance does not act as the %s until it is stopped.", controller, lease.Namespace, lease.Name, role)
}

// held gives one of these Leases that has not run out, if any.
func (c *otherControllers) held(name string, leases []coordinationv1.Lease, now time.Time) *coordinationv1.Lease {
	var live *coordinationv1.Lease
	seen := map[types.UID]renewal{}
	for _, lease := range leases {
		if ptr.Deref(lease.Spec.HolderIdentity, "") == "" || lease.Spec.RenewTime == nil {
			continue
		}
		stated := lease.Spec.RenewTime.Time
		last, known := c.seen[name][lease.UID]
		switch {
		case !known && stated.Before(now):
			last = renewal{stated, stated}
		case !last.stated.Equal(stated):
			last = renewal{stated, now}
		}
		seen[lease.UID] = last
		if lasts := time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0)) * time.Second; now.Sub(last.at) < min(lasts, longestLease) {
			live = &lease
		}
	}
	c.seen[name] = seen
	return live
}
