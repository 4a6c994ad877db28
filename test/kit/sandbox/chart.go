package sandbox

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ChartDir gives the chart's path.
func ChartDir() string { return filepath.Join(Root(), "controller", "chart") }

// Install installs the chart with its defaults, runs its controller, and gives the address of its metrics.
func (c *Cluster) Install(ctx context.Context) (serve *Process, metrics string, err error) {
	fmt.Fprintln(c.progress, "Installing the chart")
	if output, err := c.Command(ctx, "helm", "install", "ipclaim", ChartDir(), "--namespace="+PlaceholderNamespace, "--skip-crds").CombinedOutput(); err != nil {
		return nil, "", fmt.Errorf("installing the chart: %w: %s", err, output)
	}
	if metrics, err = freeAddress(); err != nil {
		return nil, "", err
	}
	fmt.Fprintln(c.progress, "Starting kubectl ipclaim serve")
	serve, err = c.RollOut(ctx, "--metrics-bind-address="+metrics)
	return serve, metrics, err
}

// RollOut runs the Deployment of the release ipclaim, as its ServiceAccount.
func (c *Cluster) RollOut(ctx context.Context, args ...string) (*Process, error) {
	deployment, err := c.Kubernetes.AppsV1().Deployments(PlaceholderNamespace).Get(ctx, "ipclaim", metav1.GetOptions{})
	if err != nil {
		return nil, fmt.Errorf("reading the chart's Deployment: %w", err)
	}
	kubeconfig, err := c.KubeconfigFor(ctx, PlaceholderNamespace, deployment.Spec.Template.Spec.ServiceAccountName)
	if err != nil {
		return nil, err
	}
	return c.ServeAs(deployment, kubeconfig, args...)
}

// ServeAs does the kubelet's part for a Deployment of the chart, but with no ports. Arguments, written
// --flag=value, replace the chart's.
func (c *Cluster) ServeAs(deployment *appsv1.Deployment, kubeconfig string, args ...string) (*Process, error) {
	rendered := deployment.Spec.Template.Spec.Containers[0].Args
	if len(rendered) == 0 || rendered[0] != "serve" {
		return nil, fmt.Errorf("the Deployment runs %v instead of serve", rendered)
	}
	local := []string{"--kubeconfig=" + kubeconfig, "--health-probe-bind-address=0", "--metrics-bind-address=0"}
	return c.Serve(override(override(rendered[1:], local), args)...)
}

// override drops the flags that are given again, since a repeated list flag would add up.
func override(base, args []string) []string {
	return append(slices.DeleteFunc(slices.Clone(base), func(old string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return flagName(arg) == flagName(old) })
	}), args...)
}

func flagName(arg string) string {
	name, _, _ := strings.Cut(arg, "=")
	return name
}
