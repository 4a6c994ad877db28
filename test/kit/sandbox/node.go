package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox/internal/confine"
)

// kubeProxyConfig has every change applied at once, where the default would merge a short fault
// with its repair. The zeros leave alone conntrack's limits, which are the whole machine's.
const kubeProxyConfig = `apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
clientConnection: {kubeconfig: %q}
hostnameOverride: %s
mode: nftables
nftables: {minSyncPeriod: 1ms}
conntrack: {maxPerCore: 0, min: 0, tcpEstablishedTimeout: 0s, tcpCloseWaitTimeout: 0s}
oomScoreAdj: 0
logging: {verbosity: 2}
`

// Node is a host that has a Node object, with its name in the label kubernetes.io/hostname.
type Node struct {
	*Host

	Name string
	// Speaker logs every object that it processes.
	Speaker, KubeProxy *Process

	// number ends its addresses on the link.
	number int
}

// forward changes only the node's own namespace, since these settings belong to the one that opens them.
func (n *Node) forward() error {
	return n.Do(func() error {
		return errors.Join(os.WriteFile("/proc/sys/net/ipv4/ip_forward", []byte("1"), 0), os.WriteFile("/proc/sys/net/ipv6/conf/all/forwarding", []byte("1"), 0))
	})
}

func (c *Cluster) startNode(ctx context.Context, n *Node) error {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: n.Name, Labels: map[string]string{corev1.LabelHostname: n.Name}}}
	for _, address := range linkAddresses(n.number) {
		node.Status.Addresses = append(node.Status.Addresses, corev1.NodeAddress{Type: corev1.NodeInternalIP, Address: address})
	}
	if _, err := c.Kubernetes.CoreV1().Nodes().Create(ctx, node, metav1.CreateOptions{}); err != nil {
		return fmt.Errorf("creating the Node: %w", err)
	}
	// The relay listens on the node's loopback, and its goroutines dial the machine's.
	apiServer := confine.TCP(c.apiAddress)
	if err := n.Do(func() error { return c.startRelay(confine.Relay{From: apiServer, To: apiServer}) }); err != nil {
		return err
	}
	config := c.path("kube-proxy-" + n.Name + ".yaml")
	err := os.WriteFile(config, fmt.Appendf(nil, kubeProxyConfig, c.Kubeconfig, n.Name), 0o600)
	if err != nil {
		return fmt.Errorf("configuring kube-proxy: %w", err)
	}
	n.KubeProxy, err = c.startProcess("kube-proxy", func() (*exec.Cmd, error) {
		return n.command(context.Background(), "kube-proxy", "--config="+config), nil
	})
	if err != nil {
		return err
	}
	n.Speaker, err = c.startProcess("speaker", func() (*exec.Cmd, error) {
		// It needs a Pod only as the owner of its status objects, so the controller's will do.
		cmd := n.command(context.Background(), "metallb-speaker",
			"--namespace="+MetalLBNamespace, "--node-name="+n.Name, "--pod-name="+metalLBPod, "--port=0", "--log-level=debug")
		cmd.Env = append(cmd.Env, "KUBECONFIG="+c.kubeconfigOf(MetalLBUser), "METALLB_BGP_TYPE=native")
		return cmd, nil
	})
	if err != nil {
		return err
	}
	if err := n.KubeProxy.awaitLog(ctx, "SyncProxyRules complete"); err != nil {
		return err
	}
	return n.Speaker.awaitLog(ctx, "created ARP responder", "created NDP responder", metalLBPassDone)
}

func (p *Process) awaitLog(ctx context.Context, phrases ...string) error {
	return p.await(ctx, func(context.Context) error {
		log := p.Log()
		for _, phrase := range phrases {
			if !strings.Contains(log, phrase) {
				return fmt.Errorf("it has not logged %q", phrase)
			}
		}
		return nil
	})
}
