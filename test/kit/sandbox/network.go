package sandbox

import (
	"context"
	"fmt"
	"path/filepath"
)

const (
	// NodeName is the name of a Network's Node object.
	NodeName = "node"
	// Link is the interface at both ends of a Network. The speaker looks it up in the machine's
	// /sys, where it should find nothing.
	Link = "sandbox0"
	// SpareIPv4 is an address of the client that its kernel never sends from.
	SpareIPv4 = "192.0.2.3"
	// SpareIPv6 is another.
	SpareIPv6 = "2001:db8:ffff::3"

	nodeIPv4   = "192.0.2.1"
	nodeIPv6   = "2001:db8:ffff::1"
	clientIPv4 = "192.0.2.2"
	clientIPv6 = "2001:db8:ffff::2"
)

// Network is a node of the cluster and a client, joined by one link and to nothing else. The client
// takes 198.18.0.0/15 and 2001:db8::/32 to be on the link, and so asks for them with ARP and NDP.
type Network struct {
	Node, Client *Host
	// Speaker logs every object that it processes.
	Speaker, KubeProxy *Process
}

// StartNetwork gives the cluster a node that runs MetalLB's speaker and kube-proxy, but no kubelet.
// Unlike the rest of the sandbox, it needs root. It ends with the cluster.
func (c *Cluster) StartNetwork(ctx context.Context) (*Network, error) {
	for _, program := range []string{"ip", "nft", "nsenter", "kube-proxy", "metallb-speaker"} {
		if _, err := made(filepath.Join(toolsDir(), program), "test-traffic"); err != nil {
			return nil, err
		}
	}
	n := &Network{}
	var err error
	if n.Node, err = c.newHost(); err != nil {
		return nil, err
	}
	if n.Client, err = c.newHost(); err != nil {
		return nil, err
	}
	if err := n.wire(ctx); err != nil {
		return nil, err
	}
	if err := c.startNode(ctx, n); err != nil {
		return nil, err
	}
	return n, nil
}

func (n *Network) wire(ctx context.Context) error {
	pair := fmt.Sprintf("link add %s type veth peer name %[1]s netns %s", Link, n.Client.path())
	if _, err := n.Node.IP(ctx, append([]string{pair}, linkUp(nodeIPv4, nodeIPv6, "fe80::1")...)...); err != nil {
		return err
	}
	_, err := n.Client.IP(ctx, append(linkUp(clientIPv4, clientIPv6, "fe80::2"),
		"address add "+SpareIPv4+"/24 dev "+Link,
		"address add "+SpareIPv6+"/64 nodad preferred_lft 0 dev "+Link,
		"route add 198.18.0.0/15 dev "+Link,
		"route add 2001:db8::/32 dev "+Link,
	)...)
	return err
}

// linkUp skips duplicate address detection. A speaker that starts during it cannot answer NDP
// until it next looks at its interfaces, ten seconds later.
func linkUp(v4, v6, linkLocal string) []string {
	return []string{
		"link set lo up",
		"link set " + Link + " addrgenmode none",
		"address add " + v4 + "/24 dev " + Link,
		"address add " + v6 + "/64 nodad dev " + Link,
		"address add " + linkLocal + "/64 nodad dev " + Link,
		"link set " + Link + " up",
	}
}
