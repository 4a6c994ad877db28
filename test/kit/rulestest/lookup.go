package rulestest

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Get finds an object, and ends the test if it is absent.
func (c *Cluster) Get(key view.Key) view.Object {
	c.t.Helper()
	object := c.View.Get(key)
	if object == nil {
		c.t.Fatalf("%s does not exist", key)
	}
	return object
}

// Claim is Get for a claim.
func (c *Cluster) Claim(name string) *v1alpha1.IPAddressClaim {
	c.t.Helper()
	return c.Get(ClaimKey(name)).(*v1alpha1.IPAddressClaim)
}

// Address is Get for an address.
func (c *Cluster) Address(ip string) *v1alpha1.IPAddress {
	c.t.Helper()
	return c.Get(AddressKey(ip)).(*v1alpha1.IPAddress)
}

// Service is Get for a Service.
func (c *Cluster) Service(name string) *corev1.Service {
	c.t.Helper()
	return c.Get(ServiceKey(name)).(*corev1.Service)
}

// Placeholder finds the one placeholder of an address, and ends the test otherwise.
func (c *Cluster) Placeholder(ip string) *corev1.Service {
	c.t.Helper()
	placeholders := c.View.PlaceholdersAt(v1alpha1.ParseIP(ip))
	if len(placeholders) != 1 {
		c.t.Fatalf("%s has %d placeholders", ip, len(placeholders))
	}
	return placeholders[0]
}

// Reasons lists the codes of an object's findings, worst first.
func (c *Cluster) Reasons(key view.Key) []finding.Reason {
	var reasons []finding.Reason
	for _, f := range c.Plan(key).Findings {
		reasons = append(reasons, f.Reason)
	}
	return reasons
}

// Shown lists the addresses in a Service's status.
func (c *Cluster) Shown(service string) []string {
	c.t.Helper()
	return texts(metallb.Shown(c.Service(service)))
}

func texts(ips []netip.Addr) []string {
	var list []string
	for _, ip := range ips {
		list = append(list, ip.String())
	}
	return list
}
