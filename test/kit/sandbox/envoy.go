package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox/internal/confine"
)

// EnvoyNamespace is where Envoy Gateway makes its Services.
const EnvoyNamespace = "envoy-gateway-system"

const envoyConfig = `apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyGateway
gateway: {controllerName: gateway.envoyproxy.io/gatewayclass-controller}
provider:
  type: Kubernetes
  kubernetes: {leaderElection: {disable: true}, proxyTopologyInjector: {disabled: true}}
`

// StartEnvoyGateway installs Gateway API's CRDs and Envoy Gateway's, and starts its controller. That listens on
// every interface and reads /certs, so it gets a network and a root directory of its own.
func (c *Cluster) StartEnvoyGateway(ctx context.Context) (*Process, error) {
	program, err := made(filepath.Join(toolsDir(), "envoy-gateway"), "test-compat")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(probeNamespaces(), c.ensureNamespace(ctx, EnvoyNamespace)); err != nil {
		return nil, err
	}
	if output, err := c.Command(ctx, "sh", "-c", `kubectl apply --server-side -R -f "$0" && kubectl wait --for=condition=Established crd --all`, program+"-crds").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("installing Envoy Gateway's CRDs: %w: %s", err, output)
	}
	certgen := c.Command(ctx, program, "certgen", "--disable-topology-injector")
	certgen.Env = append(certgen.Env, "ENVOY_GATEWAY_NAMESPACE="+EnvoyNamespace)
	if output, err := certgen.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("making Envoy Gateway's certificates: %w: %s", err, output)
	}
	root, err := c.envoyRoot(ctx, program)
	if err != nil {
		return nil, fmt.Errorf("making Envoy Gateway's root directory: %w", err)
	}
	socket, apiServer := confine.Unix(filepath.Join(root, "api.sock")), confine.TCP(c.apiAddress)
	if err := c.startRelay(confine.Relay{From: socket, To: apiServer}); err != nil {
		return nil, err
	}
	return c.startProcess("envoy-gateway", func() (*exec.Cmd, error) {
		cmd, err := confine.InNamespace([]string{"/usr/sbin/chroot", root, "/envoy-gateway", "server", "--config-path=/config.yaml"}, []confine.Relay{{From: apiServer, To: socket}})
		if err == nil {
			cmd.Env = []string{lazyGC, "KUBECONFIG=/kubeconfig", "HOME=/", "ENVOY_GATEWAY_NAMESPACE=" + EnvoyNamespace}
		}
		return cmd, err
	})
}

func (c *Cluster) envoyRoot(ctx context.Context, program string) (string, error) {
	root := c.path("envoy")
	secret, err := c.Kubernetes.CoreV1().Secrets(EnvoyNamespace).Get(ctx, "envoy-gateway", metav1.GetOptions{})
	if err != nil {
		return "", err
	}
	errs := []error{
		os.MkdirAll(filepath.Join(root, "certs"), 0o700),
		os.WriteFile(filepath.Join(root, "config.yaml"), []byte(envoyConfig), 0o600),
		os.Link(c.Kubeconfig, filepath.Join(root, "kubeconfig")),
		exec.CommandContext(ctx, "cp", program, root).Run(),
	}
	for name, data := range secret.Data {
		errs = append(errs, os.WriteFile(filepath.Join(root, "certs", name), data, 0o600))
	}
	return root, errors.Join(errs...)
}
