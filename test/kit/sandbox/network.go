package sandbox

import (
	"context"
	"fmt"
	"net/netip"
	"path/filepath"
)

const (
	// Link is each host's interface in a Network. The speaker looks it up in the machine's
	// /sys, where it should find nothing.
	Link = "sandbox0"
	// SpareIPv4 is an address of the client that its kernel never sends from.
	SpareIPv4 = "192.0.2.3"
	// SpareIPv6 is another.
	SpareIPv6 = "2001:db8:ffff::3"

	clientHost    = 2
	firstNodeHost = 11
)

// Network is two nodes of the cluster and a client, joined by one bridge and to nothing else. The client
// takes 198.18.0.0/15 and 2001:db8::/32 to be on the link, and so asks for them with ARP and NDP.
type Network struct {
	Nodes  [2]*Node
	Client *Host
}

// StartNetwork gives the cluster nodes that run MetalLB's speaker and kube-proxy, but no kubelet.
// Unlike the rest of the sandbox, it needs root. It ends with the cluster.
func (c *Cluster) StartNetwork(ctx context.Context) (*Network, error) {
	for _, program := range []string{"ip", "nft", "nsenter", "kube-proxy", "metallb-speaker"} {
		if _, err := made(filepath.Join(toolsDir(), program), "test-traffic"); err != nil {
			return nil, err
		}
	}
	client, err := c.newHost()
	if err != nil {
		return nil, err
	}
	n := &Network{Client: client}
	for i := range n.Nodes {
		host, err := c.newHost()
		if err != nil {
			return nil, err
		}
		n.Nodes[i] = &Node{Host: host, Name: fmt.Sprint("node-", i), number: firstNodeHost + i}
	}
	if err := n.wire(ctx); err != nil {
		return nil, err
	}
	for _, node := range n.Nodes {
		if err := c.startNode(ctx, node); err != nil {
			return nil, err
		}
	}
	return n, nil
}

// wire makes the client's interface the bridge. Its address is fixed, since it would otherwise follow its ports'.
func (n *Network) wire(ctx context.Context) error {
	commands := []string{"link add " + Link + " address 02:00:00:00:00:02 type bridge mcast_snooping 0"}
	for _, node := range n.Nodes {
		commands = append(commands,
			fmt.Sprintf("link add %s type veth peer name %s netns %s", node.Name, Link, node.path()),
			fmt.Sprintf("link set %s addrgenmode none master %s up", node.Name, Link))
	}
	_, err := n.Client.IP(ctx, append(append(commands, linkUp(clientHost)...),
		"address add "+SpareIPv4+"/24 dev "+Link,
		"address add "+SpareIPv6+"/64 nodad preferred_lft 0 dev "+Link,
		"route add 198.18.0.0/15 dev "+Link,
		"route add 2001:db8::/32 dev "+Link,
	)...)
	for i := 0; i < len(n.Nodes) && err == nil; i++ {
		err = n.Nodes[i].join(ctx, n.Nodes[1-i])
	}
	return err
}

// join lets a node pass traffic on to the other's Pods.
func (n *Node) join(ctx context.Context, other *Node) error {
	commands, via := linkUp(n.number), linkAddresses(other.number)
	for i, pods := range other.podRanges() {
		commands = append(commands, fmt.Sprintf("route add %s via %s", pods, via[i]))
	}
	if _, err := n.IP(ctx, commands...); err != nil {
		return err
	}
	return n.forward()
}

func linkAddresses(host int) [2]string {
	return [2]string{fmt.Sprint("192.0.2.", host), fmt.Sprint("2001:db8:ffff::", host)}
}

func (n *Node) podRanges() [2]netip.Prefix {
	return [2]netip.Prefix{netip.MustParsePrefix(fmt.Sprintf("10.%d.0.0/16", 200+n.number)), netip.MustParsePrefix(fmt.Sprintf("fd00:10:%d::/64", 200+n.number))}
}

// PodIPs gives the addresses of a node's Pod with some number, IPv4 first.
func (n *Node) PodIPs(number int) []string {
	return []string{fmt.Sprintf("10.%d.%d.%d", 200+n.number, number/250, number%250+1), fmt.Sprintf("fd00:10:%d::%x", 200+n.number, number)}
}

// linkUp skips duplicate address detection. A speaker that starts during it cannot answer NDP
// until it next looks at its interfaces, ten seconds later.
func linkUp(host int) []string {
	own := linkAddresses(host)
	return []string{
		"link set lo up",
		"link set " + Link + " addrgenmode none",
		"address add " + own[0] + "/24 dev " + Link,
		"address add " + own[1] + "/64 nodad dev " + Link,
		fmt.Sprintf("address add fe80::%d/64 nodad dev %s", host, Link),
		"link set " + Link + " up",
	}
}
