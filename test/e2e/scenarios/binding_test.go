package scenarios

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func asking(name string) func(*v1alpha1.IPAddressClaim) {
	return func(claim *v1alpha1.IPAddressClaim) { claim.Spec.AddressName = name }
}

func setAsideFor(c *harness.Case, claim string) func(*v1alpha1.IPAddress) {
	return func(address *v1alpha1.IPAddress) {
		address.Spec.ClaimRef = &v1alpha1.ClaimReference{Namespace: c.Name, Name: claim}
	}
}

func TestAnAddressWrittenByHandIsHeldAndBoundBeforeANewOne(t *testing.T) {
	c := together(t)
	c.PoolAndClass(c.Span(1, 9), c.V6(0)+"/64")
	for _, host := range []int{7, 5} {
		c.Address(c.V4(host))
		c.AwaitPhase(c.V4(host), v1alpha1.AddressAvailable)
		c.AwaitHeld(c.V4(host))
	}
	for _, want := range []int{5, 7, 1} {
		name := fmt.Sprintf("gets-%d", want)
		c.Claim(name)
		c.AwaitBound(name, c.V4(want))
	}

	// Any name and any spelling will do.
	long := c.Name + "." + strings.Repeat("x", 200)
	c.Address(strings.ToUpper(strings.Replace(c.V6(0), "::", ":0:0:0:0:0", 1)), func(address *v1alpha1.IPAddress) { address.Name = long })
	c.AwaitCondition(view.Key{Kind: view.KindAddress, Name: long}, v1alpha1.ConditionHeld, "Held")
	c.Address(c.V6(0))
	expectReported(c, finding.InvalidAddress, "", harness.AddressKey(c.V6(0)))
	c.Claim("six", harness.OfFamily(v1alpha1.FamilyIPv6))
	c.AwaitBound("six", c.V6(0))
	c.Expect(c.GetClaim("six").Status.Addresses[0].Name).To(Equal(long))
}

func TestAClaimThatNamesAnAddressGetsOnlyThat(t *testing.T) {
	c := together(t)
	ip := c.V4(5)
	c.PoolAndClass(c.Span(1, 9))
	c.Claim("web", asking(harness.AddressKey(ip).Name))
	expectReported(c, finding.AddressUnavailable, "web", c.ClaimKey("web"))
	c.Address(ip)
	c.AwaitBound("web", ip)

	c.Claim("second", asking(harness.AddressKey(ip).Name))
	c.Expect(expectReported(c, finding.AddressUnavailable, "second", c.ClaimKey("second")).Message).To(ContainSubstring("another claim"))
	c.Delete(c.ClaimKey("web"))
	c.AwaitGone(c.ClaimKey("web"))
	applyFix(c, expectReported(c, finding.AddressUnavailable, "second", c.ClaimKey("second")))
	c.AwaitBound("second", ip)
	c.Expect(c.Objects(view.KindAddress)).To(HaveLen(1))
}

func TestAPreBindingIsAcceptedOnlyIfItFits(t *testing.T) {
	c := together(t)
	c.PoolAndClass(c.Span(1, 9))
	c.Address(c.V4(5), setAsideFor(c, "web"))
	c.AwaitHeld(c.V4(5))
	c.Claim("other")
	c.AwaitBound("other", c.V4(1))
	claim := c.Claim("web")
	c.AwaitBound("web", c.V4(5))
	c.Expect(c.GetAddress(c.V4(5)).Spec.ClaimRef.UID).To(Equal(claim.UID))

	c.Address(c.V4(6), setAsideFor(c, "web"))
	applyFix(c, expectReported(c, finding.PreBindingRefused, "web", c.ClaimKey("web")))
	c.AwaitPhase(c.V4(6), v1alpha1.AddressAvailable)
	c.AwaitBound("web", c.V4(5))
}

func TestAnotherProvisionersClaimIsBoundAndOtherwiseLeftAlone(t *testing.T) {
	c := together(t)
	c.Pool([]string{c.Span(1, 9)})
	c.Class(func(class *v1alpha1.IPAddressClass) { class.Spec.Provisioner = "example.org/cloud" })
	c.Claim("web")
	service := c.Service("web", harness.Naming("web"))
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionBound, "WaitingForProvisioning")
	c.Eventually(c.GetClaim).WithArguments("web").Should(HaveField("Annotations", HaveKeyWithValue(v1alpha1.ProvisionerAnnotation, "example.org/cloud")))

	c.Address(c.V4(3), func(address *v1alpha1.IPAddress) {
		address.Spec.Source = v1alpha1.AddressSource{ProviderRef: &v1alpha1.ProviderReference{ID: "eip-1"}}
	})
	c.AwaitBound("web", c.V4(3))
	c.Patch(harness.AddressKey(c.V4(3)), `{"status":{"phase":"Lost"}}`, "status")
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionBound, "AddressLost")
	c.Expect(c.GetAddress(c.V4(3)).Status.Phase).To(Equal(v1alpha1.AddressLost), "its own driver's verdict")
	c.Expect(c.GetAddress(c.V4(3)).Finalizers).To(ConsistOf(v1alpha1.AddressFinalizer))
	c.Expect(c.Placeholders(c.V4(3))).To(BeEmpty())
	c.Expect(c.GetService("web").ResourceVersion).To(Equal(service.ResourceVersion))
	c.Expect(c.Conditions(c.ClassKey())).To(BeEmpty())
}

func TestANamespaceGetsNoMoreThanItsLimit(t *testing.T) {
	c := together(t)
	c.Pool([]string{c.Span(1, 9)})
	c.Class(func(class *v1alpha1.IPAddressClass) {
		class.Annotations = map[string]string{v1alpha1.MaxPerNamespaceAnnotation: "2"}
	})
	for _, name := range []string{"a", "b", "c"} {
		c.Claim(name)
	}
	expectReported(c, finding.NamespaceLimitReached, "c", c.ClaimKey("c"))
	c.AwaitCondition(c.ClaimKey("a"), v1alpha1.ConditionBound, "Bound")
	c.Delete(c.ClaimKey("a"))
	c.AwaitGone(c.ClaimKey("a"))
	f := expectReported(c, finding.NamespaceLimitReached, "c", c.ClaimKey("c"))
	c.Expect(c.Objects(view.KindAddress)).To(HaveLen(2), "a Released address still counts")
	applyFix(c, f)
	c.AwaitBound("c", c.V4(3))
}
