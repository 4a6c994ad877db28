// Package sandbox runs a throw-away Kubernetes control plane with MetalLB's controller, for the
// tests and the demo.
//
// It needs Linux and the programs that `make tools` leaves in bin/tools, but no root. Nothing that
// it starts can be reached from another machine or outlives the process that started it.
package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

// The namespaces that every cluster has, and that serve uses by default.
const (
	MetalLBNamespace     = "metallb-system"
	PlaceholderNamespace = "metallb-iad-system"
)

// Options says how a cluster differs from the usual one.
type Options struct {
	// Progress, if set, gets a line for each step of the start.
	Progress io.Writer
	// ServiceRanges is where cluster IPs come from. The default is dual-stack, IPv4 first.
	ServiceRanges string
	// WithoutIPClaimCRDs leaves out our CRDs.
	WithoutIPClaimCRDs bool
	// WithoutMetalLB leaves out MetalLB's CRDs and its controller.
	WithoutMetalLB bool
	// LBClass is MetalLB's --lb-class.
	LBClass string
	// MetalLBWebhook has MetalLB validate the pools and advertisements of MetalLBNamespace, and so
	// they cannot be written while it is down. It needs user namespaces.
	MetalLBWebhook bool
	// MutatingPolicies has the API server serve MutatingAdmissionPolicy.
	MutatingPolicies bool
	// MetalLBVersion picks an older MetalLB, which `make test-compat` builds. The default is the variable
	// IPCLAIM_METALLB, and without that the pinned version.
	MetalLBVersion string
	// KeepHistory keeps every version of every object, and who wrote each.
	KeepHistory bool
}

// Cluster is a running control plane. It has no nodes, so its Pods never run.
type Cluster struct {
	// Dir holds the cluster's state and logs until Stop.
	Dir string
	// Kubeconfig is the path of AdminUser's kubeconfig.
	Kubeconfig string
	// Config connects as AdminUser, with no client-side rate limit.
	Config *rest.Config
	// Kubernetes is a client with that Config.
	Kubernetes kubernetes.Interface
	// MetalLB is nil under Options.WithoutMetalLB.
	MetalLB   *Process
	APIServer *Process

	// MetalLBVersion is empty for the pinned version.
	MetalLBVersion string

	progress    io.Writer
	apiAddress  string
	etcdURL     string
	certificate []byte
	dynamic     dynamic.Interface

	audit auditLog

	mu       sync.Mutex
	cleanups []func()
}

// Start returns a cluster that is ready for use. The context bounds only the start.
func Start(ctx context.Context, o Options) (*Cluster, error) {
	dir, err := os.MkdirTemp("", "ipclaim-sandbox-")
	if err != nil {
		return nil, fmt.Errorf("starting the sandbox: %w", err)
	}
	c := &Cluster{Dir: dir, progress: cmp.Or(o.Progress, io.Discard), MetalLBVersion: cmp.Or(o.MetalLBVersion, os.Getenv("IPCLAIM_METALLB"))}
	c.onStop(func() { os.RemoveAll(dir) })
	if err := c.start(ctx, o); err != nil {
		c.Stop()
		return nil, fmt.Errorf("starting the sandbox: %w", err)
	}
	return c, nil
}

func (c *Cluster) start(ctx context.Context, o Options) error {
	if o.MetalLBWebhook && o.WithoutMetalLB {
		return errors.New("MetalLBWebhook and WithoutMetalLB exclude each other")
	}
	fmt.Fprintln(c.progress, "Starting etcd and kube-apiserver")
	if err := c.startAPIServer(ctx, o); err != nil {
		return err
	}
	for _, name := range []string{MetalLBNamespace, PlaceholderNamespace} {
		if err := c.ensureNamespace(ctx, name); err != nil {
			return err
		}
	}

	// CRDs come before the controller manager, whose garbage collector looks for new kinds only
	// every 30 seconds.
	var crdDirs []string
	if !o.WithoutIPClaimCRDs {
		crdDirs = append(crdDirs, filepath.Join(ChartDir(), "crds"))
	}
	if !o.WithoutMetalLB {
		dir, err := c.metalLBTool("metallb-crds")
		if err != nil {
			return err
		}
		crdDirs = append(crdDirs, dir)
	}
	for _, dir := range crdDirs {
		if err := c.InstallCRDs(ctx, dir); err != nil {
			return err
		}
	}

	group, ctx := errgroup.WithContext(ctx)
	fmt.Fprintln(c.progress, "Starting kube-controller-manager")
	group.Go(func() error { return c.startControllerManager(ctx) })
	if !o.WithoutMetalLB {
		group.Go(func() (err error) {
			c.MetalLB, err = c.startMetalLB(ctx, MetalLBNamespace, o.LBClass, o.MetalLBWebhook)
			return err
		})
	}
	return group.Wait()
}

// Stop kills every Process of the cluster and removes Dir, logs included. It may be called twice.
func (c *Cluster) Stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, cleanup := range slices.Backward(c.cleanups) {
		cleanup()
	}
	c.cleanups = nil
}

func (c *Cluster) onStop(cleanup func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.cleanups = append(c.cleanups, cleanup)
}

func (c *Cluster) path(name string) string { return filepath.Join(c.Dir, name) }

func (c *Cluster) ensureNamespace(ctx context.Context, name string) error {
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}
	_, err := c.Kubernetes.CoreV1().Namespaces().Create(ctx, namespace, metav1.CreateOptions{})
	if ignoreExisting(err) != nil {
		return fmt.Errorf("creating namespace %s: %w", name, err)
	}
	return nil
}

func ignoreExisting(err error) error {
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}
