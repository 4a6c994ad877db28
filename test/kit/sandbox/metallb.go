package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox/internal/confine"
)

const (
	metalLBPod = "controller"

	// MetalLB ignores Services until its first full pass, and only its log tells when that is over.
	metalLBPassDone = `"controller":"ServiceReconciler - reprocessAll","end reconcile"`
)

// ErrNoNamespaces is why Options.MetalLBWebhook fails on a machine that forbids user namespaces.
var ErrNoNamespaces = errors.New("MetalLB's webhook needs a network namespace")

var probeNamespaces = sync.OnceValue(confine.Probe)

// StartMetalLB starts a controller for the pools in namespace, which it creates if need be, and
// waits until it serves. MetalLB's CRDs, from bin/tools/metallb-crds, must be installed.
func (c *Cluster) StartMetalLB(ctx context.Context, namespace, lbClass string) (*Process, error) {
	return c.startMetalLB(ctx, namespace, lbClass, false)
}

func (c *Cluster) startMetalLB(ctx context.Context, namespace, lbClass string, webhook bool) (*Process, error) {
	fmt.Fprintln(c.progress, "Starting MetalLB's controller")
	path, err := c.metalLBTool("metallb-controller")
	if err != nil {
		return nil, err
	}
	if err := c.createMetalLBPod(ctx, namespace); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(c.Dir, "metallb-")
	if err != nil {
		return nil, fmt.Errorf("starting MetalLB: %w", err)
	}
	m := metalLB{
		argv: []string{path, "--namespace=" + namespace, "--lb-class=" + lbClass, "--port=0", "--disable-cert-rotation"},
		// Without a HOME it would also read the kubeconfig of root, which it is in its namespace.
		env: []string{lazyGC, "KUBECONFIG=" + c.kubeconfigOf(MetalLBUser), "HOME=" + dir, "TMPDIR=" + dir},
	}
	if c.MetalLBVersion == "" {
		m.argv = append(m.argv, "--pod-name="+metalLBPod, "--health-probe-port=0")
	}
	if !webhook {
		m.argv = append(m.argv, "--webhook-mode=disabled")
	}

	switch forbidden := probeNamespaces(); {
	case forbidden == nil:
		socket := confine.Unix(filepath.Join(dir, "api.sock"))
		apiServer := confine.TCP(c.apiAddress)
		m.relays = []confine.Relay{{From: apiServer, To: socket}}
		if err := c.startRelay(confine.Relay{From: socket, To: apiServer}); err != nil {
			return nil, err
		}
	case webhook:
		return nil, fmt.Errorf("%w: %w", ErrNoNamespaces, forbidden)
	default:
		fmt.Fprintf(c.progress, "User namespaces are not available (%v), so MetalLB shares this machine's network. "+
			"A seccomp filter keeps its health port closed.\n", forbidden)
	}
	if webhook {
		relay, err := c.registerWebhook(ctx, dir)
		if err != nil {
			return nil, err
		}
		m.relays = append(m.relays, relay)
	}

	process, err := c.startProcess("metallb", m.command)
	if err != nil {
		return nil, err
	}
	err = process.await(ctx, func(ctx context.Context) error {
		if !strings.Contains(process.Log(), metalLBPassDone) {
			return errors.New("it has not loaded the Services")
		}
		if webhook {
			return c.webhookInForce(ctx)
		}
		return nil
	})
	if err != nil {
		process.Kill()
		return nil, err
	}
	return process, nil
}

func (c *Cluster) metalLBTool(name string) (string, error) {
	if c.MetalLBVersion == "" {
		return tool(name)
	}
	return made(filepath.Join(toolsDir(), name+"-"+c.MetalLBVersion), "test-compat")
}

// metalLB is how to run a controller. It binds its health port and its webhook on every interface,
// whatever its flags, so it never runs unconfined.
type metalLB struct {
	argv, env []string
	// relays is empty where it cannot have a network namespace.
	relays []confine.Relay
}

func (m metalLB) command() (cmd *exec.Cmd, err error) {
	if len(m.relays) == 0 {
		cmd = confine.Deaf(m.argv)
	} else if cmd, err = confine.InNamespace(m.argv, m.relays); err != nil {
		return nil, err
	}
	cmd.Env = m.env
	return cmd, nil
}

func (c *Cluster) startRelay(relay confine.Relay) error {
	listener, err := relay.Start()
	if err != nil {
		return err
	}
	c.onStop(func() { listener.Close() })
	return nil
}

// createMetalLBPod creates the Pod that the controller takes for itself, and will not start without.
func (c *Cluster) createMetalLBPod(ctx context.Context, namespace string) error {
	if err := c.ensureNamespace(ctx, namespace); err != nil {
		return err
	}
	meta := metav1.ObjectMeta{Namespace: namespace, Name: metalLBPod}
	// The default account may not exist yet.
	account := &corev1.ServiceAccount{ObjectMeta: meta}
	if _, err := c.Kubernetes.CoreV1().ServiceAccounts(namespace).Create(ctx, account, metav1.CreateOptions{}); ignoreExisting(err) != nil {
		return fmt.Errorf("creating MetalLB's ServiceAccount in %s: %w", namespace, err)
	}
	pod := &corev1.Pod{ObjectMeta: meta, Spec: corev1.PodSpec{
		ServiceAccountName: account.Name,
		Containers:         []corev1.Container{{Name: "controller", Image: "never-pulled"}},
	}}
	if _, err := c.Kubernetes.CoreV1().Pods(namespace).Create(ctx, pod, metav1.CreateOptions{}); ignoreExisting(err) != nil {
		return fmt.Errorf("creating MetalLB's Pod in %s: %w", namespace, err)
	}
	return nil
}
