package scenarios

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestAutoClaimGivesAServiceAClaimThatGoesWithIt(t *testing.T) {
	c := together(t)
	c.PoolAndClass(c.Span(1, 9), c.V6(1)+"/128")
	fromClass := harness.Annotated(v1alpha1.ClassAnnotation, c.Name)
	service := c.Service("web", fromClass, func(service *corev1.Service) { service.Spec.IPFamilyPolicy = new(corev1.IPFamilyPolicyPreferDualStack) })
	c.AwaitAttached("web", c.V4(1), c.V6(1))
	c.Expect(metav1.IsControlledBy(c.GetClaim("web"), service)).To(BeTrue())
	c.AwaitEvent(c.ServiceKey("web"), "AutoClaimed")

	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(c.ClaimKey("web"))
	c.Eventually(func() []view.Object { return c.Objects(view.KindAddress) }).Should(BeEmpty(), "deleted, although the class retains")

	// serve may not have seen the first address go yet, and then gives the second.
	c.Claim("taken")
	c.Eventually(c.GetClaim).WithArguments("taken").Should(HaveField("Status.Phase", v1alpha1.ClaimBound))
	c.Service("taken", fromClass)
	applyFix(c, expectReported(c, finding.AutoClaimNameTaken, "", c.ServiceKey("taken")))
	c.AwaitAttached("taken", c.GetClaim("taken").Status.Addresses[0].Address)
}

func TestAMarkedClassClaimsOnlyForServicesThatAskForNothing(t *testing.T) {
	c := alone(t)
	mark := func(class *v1alpha1.IPAddressClass) {
		class.Annotations = map[string]string{v1alpha1.AutoClaimClassAnnotation: "true"}
	}
	c.Pool([]string{c.Span(1, 9)})
	c.Pool([]string{c.V4(100) + "/32"}, func(pool *metallb.Pool) { pool.Name += "-other" })
	c.Service("running", harness.Annotated(metallb.PoolAnnotation, c.Name+"-other"))
	c.AwaitShown("running", c.V4(100))
	c.Unannotate(c.ServiceKey("running"), metallb.PoolAnnotation)

	without(c, c.Controller, func() {
		c.Class(mark)
		c.Class(mark, func(class *v1alpha1.IPAddressClass) { class.Name += "-other" }, withParameters(`{"pool":"POOL"}`))
		c.Service("opted-out", harness.Annotated(v1alpha1.AutoClaimAnnotation, "false"))
		c.Service("detached", harness.Naming(""))
		c.Service("keyed", harness.Annotated(metallb.Legacy(metallb.SharingAnnotation), "key"))
		c.Service("classy", func(service *corev1.Service) { service.Spec.LoadBalancerClass = new("example.org/other") })
		c.Service("web")
	})
	expectReported(c, finding.MultipleAutoClaimClasses, "", c.ServiceKey("web"))
	c.Unannotate(view.Key{Kind: view.KindClass, Name: c.Name + "-other"}, v1alpha1.AutoClaimClassAnnotation)
	c.AwaitAttached("web", c.V4(1))
	c.Expect(c.Objects(view.KindClaim)).To(HaveLen(1))
}

func TestAnAutoClaimThatWaitsFollowsItsServiceToAnotherClass(t *testing.T) {
	c := together(t)
	held(c)
	other := c.Name + "-other"
	c.Pool([]string{c.V4(2) + "/32"}, func(pool *metallb.Pool) { pool.Name = other })
	c.Class(func(class *v1alpha1.IPAddressClass) {
		class.Name, class.Spec.Parameters.Raw = other, fmt.Appendf(nil, `{"pool":%q}`, other)
	})
	c.Service("auto", harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
	c.AwaitCondition(c.ClaimKey("auto"), v1alpha1.ConditionProvisioned, string(finding.PoolExhausted))

	first := c.GetClaim("auto").UID
	c.Delete(c.ClaimKey("auto"))
	c.Eventually(func() types.UID { return c.GetClaim("auto").UID }).ShouldNot(Or(BeEmpty(), Equal(first)))
	c.Annotate(c.ServiceKey("auto"), v1alpha1.ClassAnnotation, other)
	c.AwaitAttached("auto", c.V4(2))
}

func TestAnAutoClaimGivesBackAnAddressThatAnAdminRetains(t *testing.T) {
	c := together(t)
	ip := c.V4(5)
	c.PoolAndClass(c.Span(1, 9))
	c.Address(ip)
	c.AwaitHeld(ip)
	watch := c.WatchReserved(ip)
	c.Service("web", harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
	c.AwaitAttached("web", ip)
	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(c.ClaimKey("web"))
	c.AwaitPhase(ip, v1alpha1.AddressAvailable)
	c.AwaitHeld(ip)
	watch.Check()
}
