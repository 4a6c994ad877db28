package metallb

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
)

// A controller serves a Service only if loadBalancerClass equals its --lb-class, where unset equals
// unset. About any other it says nothing.
func TestOnlyServicesOfItsOwnClassAreServed(t *testing.T) {
	for name, test := range map[string]struct {
		instance *instance
		foreign  string
	}{
		"no --lb-class":       {plain, "example.com/other"},
		"another class":       {classed, "example.com/other"},
		"a Service with none": {classed, ""},
	} {
		t.Run(name, func(t *testing.T) {
			f := test.instance.fixture(t)
			f.setPool(poolName, poolSpec{Addresses: hosts(first)})
			foreign := f.create("foreign", pin(first), class(test.foreign))
			own := f.create("own", pin(first))
			foreign.waits()
			own.has(first)

			// One with no class is the other controller's, which does complain. Events are
			// sent in order, so ours about the foreign Service would have come first.
			if test.foreign != "" {
				f.Eventually(own.events).Should(ContainElement("Normal IPAllocated"))
				f.Expect(foreign.events()).To(BeEmpty())
			}
		})
	}
}

// A Service that becomes ClusterIP loses its class with its status, so a controller with --lb-class
// never looks at it again. Until it is deleted, only its former key, policy and selector open the
// address.
func TestUnderAClassAFormerLoadBalancerKeepsItsAddress(t *testing.T) {
	f := classed.fixture(t)
	f.setPool(poolName, poolSpec{Addresses: hosts(first)})
	shape := all(pin(first), key("k"), local(), selects("web"))
	former := f.create("former", shape)
	former.has(first)

	former.change(func(svc *corev1.Service) { svc.Spec.Type = corev1.ServiceTypeClusterIP })
	f.Expect(former.get().Spec.LoadBalancerClass).To(BeNil())
	former.waits()
	rival := f.create("rival", pin(first))
	rival.waits()

	holder := f.create("holder", shape, placeholder(), selects("other"))
	holder.waits()
	holder.change(selects("web"))
	holder.has(first)
	holder.delete()
	rival.waits()

	former.delete()
	rival.has(first)
}
