package badobjects

import (
	"fmt"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func TestAPoolThatMetalLBRejectsHarmsOnlyItself(t *testing.T) {
	pool := func(ranges ...string) bad {
		return bad{func(c *harness.Case) view.Key {
			c.PoolAndClass(ranges...)
			return view.KeyOf(c.Claim("web"))
		}, finding.MetalLBConfigInvalid}
	}
	tr := plant(t, map[string]bad{
		"no range":     pool(enormous),
		"backwards":    pool("192.0.2.9-192.0.2.1"),
		"two families": pool("192.0.2.1-2001:db8::1"),
	})

	// MetalLB goes on without it, so its scope says nothing about the bystander's address.
	b := tr.bystander
	overlapping := b.Pool([]string{b.V4(0) + "/24", "no range"}, func(pool *metallb.Pool) {
		pool.Name, pool.Spec.ServiceAllocation = "a-"+b.Name, &metallb.ServiceAllocation{Namespaces: []string{"other"}}
	})
	defer b.Delete(view.KeyOf(overlapping))
	tr.judge()
}

func TestStoredObjectsThatFailOurValidationHarmOnlyThemselves(t *testing.T) {
	c := stack.Case(t)
	probes := map[string]string{
		"ipaddressclasses/releaseDelay": `"kind":"IPAddressClass","spec":{"provisioner":"p","releaseDelay":"30d"}`,
		"ipaddresses/address":           `"kind":"IPAddress","spec":{"address":"none","className":"c","source":{"fromClass":{}}}`,
	}
	awaitProbes := func(code int) {
		for _, fields := range probes {
			manifest := fmt.Sprintf(`{"apiVersion":%q,"metadata":{"name":"probe"},%s}`, v1alpha1.GroupVersion, fields)
			c.Eventually(func() int {
				return c.Run(manifest, "kubectl", "create", "--dry-run=server", "--validate=false", "-f-").Code
			}).Should(Equal(code))
		}
	}
	for field := range probes {
		c.Kubectl("", "patch", "crd", filepath.Dir(field)+"."+v1alpha1.Group, "--type=json", "-p",
			`[{"op":"replace","path":"/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/`+filepath.Base(field)+`","value":{"type":"string"}}]`)
	}
	awaitProbes(0)

	delay := func(text string) bad {
		return bad{func(c *harness.Case) view.Key {
			c.Pool([]string{c.V4(1) + "/32"})
			c.Class(func(class *v1alpha1.IPAddressClass) { class.Spec.ReleaseDelay = text })
			c.AwaitBound(c.Claim("web").Name, c.V4(1))
			return c.ClassKey()
		}, finding.ClassSettingInvalid}
	}
	address := func(text string) bad {
		return bad{func(c *harness.Case) view.Key {
			return view.KeyOf(c.Address(offered(c), func(address *v1alpha1.IPAddress) {
				address.Spec.Address, address.Finalizers = text, []string{v1alpha1.AddressFinalizer, v1alpha1.TeardownFinalizer}
			}))
		}, finding.InvalidAddress}
	}
	tr := plant(t, map[string]bad{
		"a delay in days":     delay("30d"),
		"an enormous delay":   delay(enormous),
		"a range as address":  address("192.0.2.0/24"),
		"an enormous address": address(enormous),
	})
	tr.bystander.expectUndisturbed()

	// After an upgrade of the CRDs, our own writes to these objects are validated too.
	c.Expect(c.InstallCRDs(t.Context(), filepath.Join(sandbox.ChartDir(), "crds"))).To(Succeed())
	awaitProbes(1)
	tr.judge()
}
