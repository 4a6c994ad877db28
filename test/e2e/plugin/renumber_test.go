package plugin

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestATenantAtItsLimitRenumbersAndGoesBack(t *testing.T) {
	c := stack.Case(t)
	c.EverydayPool(c.Span(20, 29))
	c.Pool([]string{c.Span(1, 4)})
	c.Class(limitedTo("1"))
	u, old, next := newUser(c), c.V4(1), c.V4(3)
	u.must("reserve", "web", "--class", c.Name, "--shared")
	c.Service("web", harness.Naming("web"), harness.Local, selecting("web"))
	c.AwaitAttached("web", old)
	c.Service("mail", harness.Naming("web"), harness.OnPort(25), harness.Local, selecting("web"))
	c.AwaitShown("mail", old)
	reserved := c.WatchReserved(old)
	u.refused("NamespaceLimitReached", "renumber", "web", "--to", "next")
	u.must("renumber", "web", "--undo")

	c.MustRun("", "kubectl-ipclaim", "migrate", "range", c.Span(1, 2), "--class", c.Name, "--yes")
	c.Expect(c.AwaitEvent(c.ClaimKey("web"), string(finding.AddressRetiring)).Message).To(ContainSubstring("kubectl ipclaim renumber web"))
	c.Expect(awaitFinding(c, finding.AddressRetiring, "svc/web", u.kubeconfig).Fix).To(HavePrefix("kubectl ipclaim renumber web"))
	c.Expect(u.must("list", "--range", c.Span(1, 2))).To(ContainSubstring(old))
	c.Expect(u.must("describe", c.Span(1, 2))).To(ContainSubstring("Bound (retiring)"))
	c.Expect(u.must("renumber", "web", "--to", "next", "-o", "yaml")).To(And(ContainSubstring("name: mail-old"), ContainSubstring("rebind: true"), Not(ContainSubstring("allow-shared-ip"))))
	c.Expect(c.Get(c.ClaimKey("next"))).To(BeNil())

	expectOn := func(ip string, services ...string) {
		for _, name := range services {
			c.Expect(harness.Shown(c.GetService(name))).To(ConsistOf(ip), name)
		}
	}
	c.Expect(u.must("renumber", "web", "--to", "next")).To(ContainSubstring(old + " -> " + next))
	expectOn(next, "web", "mail")
	expectOn(old, "web-old", "mail-old")
	u.must("renumber", "web", "--undo")
	expectOn(old, "web", "mail")
	c.AwaitGone(c.ClaimKey("next"))

	u.must("renumber", "web", "--to", "next")
	c.Annotate(c.ServiceKey("web"), v1alpha1.ClaimAnnotation, "web")
	u.refused("Git may change it back", "renumber", "web", "--finish", "--yes")
	c.Annotate(c.ServiceKey("web"), v1alpha1.ClaimAnnotation, "next")
	c.Expect(u.run("renumber", "web", "--finish").Code).To(Equal(2), "it asks first")
	u.must("renumber", "web", "--finish", "--yes")
	expectOn(next, "web", "mail")
	c.Expect(c.Get(c.ServiceKey("web-old"))).To(BeNil())
	c.AwaitPhase(old, v1alpha1.AddressReleased)
	reserved.Check()
}

func selecting(app string) func(*corev1.Service) {
	return func(service *corev1.Service) { service.Spec.Selector = map[string]string{"app": app} }
}
