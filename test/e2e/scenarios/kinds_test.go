package scenarios

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func manifest(kind, name, spec string) string {
	return fmt.Sprintf(`{"apiVersion":"local.sdn.cozystack.io/v1alpha1","kind":%q,"metadata":{"name":%q},"spec":%s}`, kind, name, spec)
}

func TestTheCRDsRefuseBadObjectsAndSayWhy(t *testing.T) {
	c := together(t)
	const fromClass = `"className":"x","source":{"fromClass":{}}`
	for says, object := range map[string]string{
		"720h for 30 days":      manifest("IPAddressClass", c.Name, `{"provisioner":"p","releaseDelay":"30d"}`),
		"provisioner: Required": manifest("IPAddressClass", c.Name, `{}`),
		`"Retain", "Delete"`:    manifest("IPAddressClass", c.Name, `{"provisioner":"p","reclaimPolicy":"Recycle"}`),
		`"IPv4", "IPv6"`:        manifest("IPAddressClaim", c.Name, `{"family":"ipv4"}`),
		"no prefix length":      manifest("IPAddress", c.Name, `{"address":"203.0.113.0/24",`+fromClass+`}`),
		"exactly one of":        manifest("IPAddress", c.Name, `{"address":"203.0.113.1","className":"x","source":{}}`),
	} {
		result := c.Run(object, "kubectl", "-n", c.Name, "create", "--dry-run=server", "-f", "-")
		c.Expect(result.Stderr).To(ContainSubstring(says))
	}
	c.PoolAndClass(c.Span(1, 2))
	c.Address(c.V4(1))
	c.Expect(c.Run("", "kubectl", "patch", "ipclass", c.Name, "--type=merge", "-p", `{"spec":{"provisioner":"other"}}`).Stderr).To(ContainSubstring("immutable"))
	c.Expect(c.Run("", "kubectl", "patch", "ipaddr", harness.AddressKey(c.V4(1)).Name, "--type=merge", "-p", `{"spec":{"address":"203.0.113.1"}}`).Stderr).To(ContainSubstring("immutable"))
}

func TestTheKindsHaveDefaultsColumnsAndShortNames(t *testing.T) {
	c := together(t)
	ip := attached(c)
	c.Expect(c.GetClaim("web").Spec.Family).To(Equal(v1alpha1.FamilyIPv4))
	c.Expect(c.GetAddress(ip).Spec.ReclaimPolicy).To(Equal(v1alpha1.ReclaimRetain))
	row := func(args ...string) string {
		return strings.Join(strings.Fields(c.Kubectl("", append([]string{"get"}, args...)...)), " ")
	}
	c.Expect(row("ipclass", c.Name)).To(HavePrefix("NAME PROVISIONER RECLAIMPOLICY LOADBALANCERCLASS ACCEPTED AGE %s %s Retain True", c.Name, v1alpha1.Provisioner))
	c.Expect(row("ipclaim", "web")).To(HavePrefix("NAME PHASE CLASS ADDRESSES AGE web Bound %s %s", c.Name, ip))
	name := harness.AddressKey(ip).Name
	c.Expect(row("ipaddr", name)).To(HavePrefix("NAME ADDRESS CLASS PHASE CLAIMNAMESPACE CLAIM ATTACHEDTO AGE %s %s %s Bound %[3]s web web", name, ip, c.Name))
	c.Expect(c.Kubectl("", "explain", "ipclaim.spec.family")).To(ContainSubstring("Dual for one address of each"))
}
