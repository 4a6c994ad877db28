package scenarios

import (
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func TestAConsumerIsShownItsAddressAndOnlyMetalLBsAnswerEndsTheHold(t *testing.T) {
	c := alone(t)
	ips, check := contested(c, v1alpha1.FamilyIPv4)
	without(c, c.MetalLB, func() {
		c.Service("web", harness.Naming("web"))
		c.AwaitShown("web", ips...)
		c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionAssociated, "Associated")

		c.Annotate(c.ServiceKey("web"), metallb.AllocatedAnnotation, c.Name)
		c.Eventually(c.GetService).WithArguments("web").ShouldNot(HaveField("Annotations", HaveKey(metallb.AllocatedAnnotation)), "MetalLB is asked again")
		c.Expect(metallb.Parking(&c.Placeholders(ips[0])[0])).To(BeFalse())
	})
	c.AwaitAttached("web", ips...)
	check()
}

// moveOn attaches a claim to a Service, moves it to one that waits, and expects no warning but that Service's wait.
func moveOn(c *harness.Case) {
	c.T.Helper()
	ips, check := contested(c, v1alpha1.FamilyDual)
	c.Service("blue", harness.Naming("web"), harness.DualStack, harness.Local)
	c.AwaitAttached("blue", ips...)
	c.Service("green", harness.Naming("web"), harness.DualStack, harness.Local)
	c.Annotate(c.ServiceKey("blue"), v1alpha1.ClaimAnnotation, "")
	c.AwaitAttached("green", ips...)
	expectNothingOfOurs(c, "blue")
	check()

	c.Expect(c.AwaitEvent(c.ServiceKey("green"), "Associated").Message).To(MatchRegexp(`It was dark for [0-9.]+m?s as it moved here`))
	c.Expect(c.AwaitEvent(c.ServiceKey("blue"), "Associated").Message).NotTo(ContainSubstring("dark"))
	c.AwaitEvent(c.ServiceKey("blue"), "Disassociated")
	warnings, err := c.Kubernetes.CoreV1().Events(c.Name).List(c.T.Context(), metav1.ListOptions{FieldSelector: "type=Warning,reason!=AssociationRejected,source=" + v1alpha1.FieldManager})
	c.Expect(warnings, err).To(HaveField("Items", BeEmpty()))
}

// showsIn lists serve's writes to the status of the case's Services.
func showsIn(c *harness.Case) []sandbox.Write {
	return slices.DeleteFunc(controllerWrites(c), func(write sandbox.Write) bool {
		return write.Namespace != c.Name || write.Resource != "services" || write.Subresource != "status"
	})
}

func TestAMoveSaysHowLongTheAddressWasDark(t *testing.T) {
	c := together(t)
	moveOn(c)
	c.Expect(showsIn(c)).To(ContainElement(And(HaveField("Name", "green"), HaveField("Code", 200))))
}

func TestAConsumerWhoseShowIsRefusedIsPinnedWithoutOne(t *testing.T) {
	c := together(t)
	c.RefuseShows()
	moveOn(c)
	c.Expect(showsIn(c)).To(And(Not(BeEmpty()), HaveEach(HaveField("Code", BeNumerically(">=", 400)))))
}

func TestWithoutShowsEveryStepWaitsForMetalLB(t *testing.T) {
	own := harness.Start(t, harness.Options{ServeArgs: []string{"--show-ahead=false"}})
	expectNoShows := func(c *harness.Case, serve *sandbox.Process, reason string) {
		moveOn(c)
		c.Expect(showsIn(c)).To(BeEmpty())
		c.Expect(strings.Count(serve.Log(), reason)).To(Equal(1))
		c.Expect(serve.Stop()).To(Succeed())
	}
	expectNoShows(own.Case(t), own.Controller, "--show-ahead=false")

	c, roles := own.Case(t), own.Kubernetes.RbacV1().ClusterRoles()
	role, err := roles.Get(t.Context(), "ipclaim", metav1.GetOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	role.Rules = slices.DeleteFunc(role.Rules, func(rule rbacv1.PolicyRule) bool { return slices.Contains(rule.Resources, "services/status") })
	c.Expect(roles.Update(t.Context(), role, metav1.UpdateOptions{})).Error().NotTo(HaveOccurred())
	c.Eventually(func() string {
		return c.Run("", "kubectl", "auth", "can-i", "patch", "services", "--subresource=status", "--as="+sandbox.ServeUser).Stdout
	}).Should(HavePrefix("no"))
	serve, err := c.StartServe()
	c.Expect(err).NotTo(HaveOccurred())
	expectNoShows(c, serve, "may not patch services/status")
}
