package migrate

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestAnAddressInAnAutoAssigningPoolIsAdoptedAndOutlivesItsService(t *testing.T) {
	bothWays(t, func(c *harness.Case, run runner) {
		ip := c.V4(1)
		everyday(c, ip+"/32", c.V6(1)+"/128")
		keeps := running(c, "web", ip, harness.DualStack, harness.Local)
		c.Service("rival")
		c.AwaitDenied("rival")
		reserved := c.WatchReserved(ip)
		expectRefusal(c, "--class NAME", "service", "web")

		c.Expect(run(c, "service", "web", "--class", c.Name)).To(ContainSubstring("hold-only"))
		c.Kubectl("", "wait", "--for=condition=Accepted", "ipclass/"+c.Name)
		c.AwaitBound("web", ip, c.V6(1))
		c.AwaitAttached("web", ip, c.V6(1))
		c.AwaitPhase(ip, v1alpha1.AddressBound)
		keeps.Check()
		c.AwaitEvent(c.ClaimKey("web"), "Bound")
		c.Expect(c.Kubectl("", "get", "events", "--field-selector=type=Warning,source=ipclaim", "-o=jsonpath={.items[*].reason}")).To(BeEmpty())

		c.Delete(c.ServiceKey("web"))
		c.Service("next", harness.Naming("web"))
		c.AwaitAttached("next", ip)
		reserved.Check()
	})
}

func TestManyServicesAreAdoptedAndTheUnfitAreNamed(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 9))
	pin := func(host int) func(*corev1.Service) { return harness.Annotated(metallb.PinAnnotation, c.V4(host)) }
	shared, picked := harness.Annotated(metallb.SharingAnnotation, c.Name), func(service *corev1.Service) { service.Labels = map[string]string{"pick": c.Name} }
	watches := []harness.Watch{
		running(c, "named-pool", c.V4(1), harness.Annotated(metallb.PoolAnnotation, c.Name), picked),
		running(c, "pinned", c.V4(3), pin(3)),
		running(c, "field", c.V4(4), func(service *corev1.Service) { service.Spec.LoadBalancerIP = c.V4(4) }),
		running(c, "dns-tcp", c.V4(5), pin(5), shared, harness.OnPort(53)),
		running(c, "dns-web", c.V4(5), pin(5), shared),
	}
	c.Service("pending")
	expectRefusal(c, "it has no address", "service", "pinned", "pending")

	atOnce(c, "service", "-A", "-l", "pick="+c.Name)
	c.Expect(c.Objects(view.KindClaim)).To(HaveLen(1))
	c.Expect(atOnce(c, "service", "--all")).To(ContainSubstring("pending is left out"))
	c.Expect(c.GetClaim("dns-tcp")).To(And(HaveField("Spec.Shared", true), HaveField("Status.Consumers", HaveLen(2))))
	for name, host := range map[string]int{"named-pool": 1, "pinned": 3, "field": 4, "dns-tcp": 5} {
		c.AwaitAttached(name, c.V4(host))
		c.AwaitPhase(c.V4(host), v1alpha1.AddressBound)
	}
	checkAll(watches...)
}

func TestAnAdoptionThatWouldProtectNothingIsRefused(t *testing.T) {
	c := stack.Case(t)
	c.EverydayPool(c.V4(100) + "/32")
	running(c, "web", c.V4(100))
	expectRefusal(c, "HoldNotAdmitted", "service", "web", "--class", c.Name+"-adopted")

	c.PoolAndClass(c.Span(1, 2))
	c.Claim("taken")
	c.AwaitBound("taken", c.V4(1))
	running(c, "taken", c.V4(2), harness.Annotated(metallb.PinAnnotation, c.V4(2)))
	expectRefusal(c, "claim taken exists", "service", "taken")
}

func TestAnAutoClaimBecomesALastingOne(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.V4(1) + "/32")
	c.Service("web", harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
	c.AwaitAttached("web", c.V4(1))
	c.Rivals(c.V4(1))
	reserved := c.WatchReserved(c.V4(1))
	c.Expect(atOnce(c, "service", "web")).To(ContainSubstring("auto-claim"))

	// The garbage collector has had its turn once it has taken an object that the Service does own.
	c.Kubectl(fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: canary, ownerReferences: [{apiVersion: v1, kind: Service, name: web, uid: %s}]}", c.GetService("web").UID), "create", "-f", "-")
	c.Delete(c.ServiceKey("web"))
	c.Kubectl("", "wait", "--for=delete", "configmap/canary", "--timeout=90s")
	c.Service("next", harness.Naming("web"))
	c.AwaitAttached("next", c.V4(1))
	reserved.Check()
}
