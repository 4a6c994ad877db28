package explain

import (
	"cmp"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Peers lists MetalLB's BGPPeers.
func Peers(v *view.View) []*metallb.Peer {
	return inNamespace[*metallb.Peer](v, view.KindBGPPeer, v.MetalLBNamespace)
}

// link is a node that is to send an address's route to a peer.
type link struct {
	node string
	peer *metallb.Peer
}

// Peerless says why no router learns an address, and whether a session's state was there to see. Nodes are those
// that may announce it, and empty if unknown. What the speakers say of their peers counts before our own reading.
func Peerless(v *view.View, ip netip.Addr, bgp []*metallb.Advertisement, nodes []*corev1.Node, said []metallb.Announcement) (findings []finding.Finding, seen bool) {
	peers := Peers(v)
	var links []link
	for _, peer := range peers {
		for _, announcement := range said {
			if slices.Contains(announcement.Peers, peer.Name) {
				links = append(links, link{announcement.Node, peer})
			}
		}
	}
	if len(links) == 0 {
		if links, findings = intendedLinks(v, bgp, peers, nodes); len(findings) > 0 {
			return findings, true
		}
	}
	// Whether a session carries the other family too depends on MetalLB's version and mode.
	if ofFamily := lists.Keep(links, func(l link) bool { return v1alpha1.ParseIP(l.peer.Spec.Address).BitLen() == ip.BitLen() }); len(ofFamily) > 0 {
		links = ofFamily
	}
	var down []*metallb.Session
	for _, session := range view.All[*metallb.Session](v, view.KindBGPSession) {
		if slices.ContainsFunc(links, func(l link) bool {
			return cmp.Or(l.node, session.Status.Node) == session.Status.Node && session.With(l.peer)
		}) {
			if session.Established() {
				return nil, true
			}
			down = append(down, session)
		}
	}
	if len(down) == 0 {
		return nil, false
	}
	peer := lists.First(lists.Keep(peers, down[0].With))
	return finding.New(finding.NoBGPSession, view.KeyOf(peer), "No BGP session for the address is established. The session of node %s with peer %s (%s) is %s.",
		down[0].Status.Node, peer.Name, cmp.Or(peer.Spec.Address, peer.Spec.Interface), finding.Clip(down[0].Status.State)).
		WithFix("Check that the router has that node as a neighbour, with the same AS numbers and password, and that TCP port 179 is open.").List(), true
}

func intendedLinks(v *view.View, bgp []*metallb.Advertisement, peers []*metallb.Peer, nodes []*corev1.Node) (links []link, findings []finding.Finding) {
	var named []*metallb.Peer
	for _, advertisement := range bgp {
		for _, peer := range peers {
			if len(advertisement.Spec.Peers) > 0 && !slices.Contains(advertisement.Spec.Peers, peer.Name) {
				continue
			}
			if named = append(named, peer); len(nodes) == 0 {
				links = append(links, link{peer: peer})
			}
			for _, node := range nodes {
				if advertisement.CoversNode(node) && peer.CoversNode(node) {
					links = append(links, link{node.Name, peer})
				}
			}
		}
	}
	switch first := bgp[0]; {
	case len(links) > 0:
		return links, nil
	case len(named) > 0:
		return nil, finding.New(finding.NoBGPSession, view.KeyOf(named[0]), "The nodeSelectors of peer %s, %s, match none of the nodes that may announce it: %s.",
			named[0].Name, finding.Clip(ledger.SelectorsText(named[0].Spec.NodeSelectors)), finding.Prose(view.Names(nodes))).WithFix("Correct those nodeSelectors, or label the nodes.").List()
	case len(peers) > 0:
		f := finding.New(finding.NoBGPSession, view.KeyOf(first), "BGPAdvertisement %s names %s in spec.peers, and no BGPPeer has such a name. The cluster has %s.", first.Name, finding.Clip(finding.Prose(first.Spec.Peers)), finding.Prose(view.Names(peers)))
		if meant := Nearest(first.Spec.Peers[0], view.Names(peers)); meant != "" && len(first.Spec.Peers)+len(peers) == 2 {
			return nil, f.WithFix(finding.SpecFix(view.KeyOf(first), `"peers":[`+finding.JSONString(meant)+`]`)).List()
		}
		return nil, f.WithFix("Name one of those in spec.peers.").List()
	default:
		return nil, finding.New(finding.NoBGPSession, view.KeyOf(first), "It is announced by BGP, and namespace %s has no BGPPeer.", v.MetalLBNamespace).
			WithFix("Create a BGPPeer for your router. If it speaks no BGP, use an L2Advertisement.").List()
	}
}
