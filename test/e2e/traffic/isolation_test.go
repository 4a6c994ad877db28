package traffic

import (
	"net"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func TestTheNetworkLeadsNowhereElse(t *testing.T) {
	g := NewWithT(t)
	network, err := sharedNetwork()
	g.Expect(err).NotTo(HaveOccurred())
	for _, host := range []*sandbox.Host{network.Nodes[0].Host, network.Nodes[1].Host, network.Client} {
		g.Expect(host.IP(t.Context(), "route show table all")).To(And(ContainSubstring(sandbox.Link), Not(ContainSubstring("default"))))
	}
	g.Expect(net.Interfaces()).NotTo(ContainElement(HaveField("Name", sandbox.Link)), "an end of the link is on the machine")
}
