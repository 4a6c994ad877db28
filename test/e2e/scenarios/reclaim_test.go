package scenarios

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func deletePolicy(class *v1alpha1.IPAddressClass) {
	class.Spec.ReclaimPolicy = v1alpha1.ReclaimDelete
}

func TestRetainKeepsAnAddressUntilAnAdminFreesIt(t *testing.T) {
	c := together(t)
	ips, check := contested(c, v1alpha1.FamilyIPv4)
	ip := ips[0]
	seenKey := c.AwaitHeld(ip).Annotations[metallb.SharingAnnotation]
	c.Delete(c.ClaimKey("web"))
	c.AwaitGone(c.ClaimKey("web"))
	c.Expect(c.GetAddress(ip).Status.Phase).To(Equal(v1alpha1.AddressReleased))
	c.Expect(c.GetAddress(ip).Spec.ClaimRef.Name).To(Equal("web"))
	c.AwaitEvent(c.ClaimKey("web"), "AddressReleased")

	c.Claim("web")
	expectReported(c, finding.RetainedForEarlierClaim, "web", c.ClaimKey("web"))
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionProvisioned, "PoolExhausted")
	c.Patch(harness.AddressKey(ip), `{"spec":{"claimRef":null}}`)
	c.AwaitBound("web", ip)
	c.AwaitEvent(c.ClaimKey("web"), "Matched")
	c.Expect(c.AwaitHeld(ip).Annotations[metallb.SharingAnnotation]).NotTo(Equal(seenKey))
	check()
}

func TestDeleteGivesAnAddressBackToThePool(t *testing.T) {
	t.Parallel()
	for name, remove := range map[string]func(*harness.Case, view.Key){"deleted": (*harness.Case).Delete, "removed by force": (*harness.Case).ForceDelete} {
		t.Run(name, func(t *testing.T) {
			c := together(t)
			ip := c.V4(1)
			c.Pool([]string{ip + "/32"})
			c.Class(deletePolicy)
			c.Claim("web")
			c.AwaitBound("web", ip)
			c.Service("plain", harness.Annotated(metallb.PoolAnnotation, c.Name))
			c.AwaitDenied("plain")
			remove(c, c.ClaimKey("web"))
			c.AwaitGone(harness.AddressKey(ip))
			c.AwaitShown("plain", ip)
			c.Expect(c.Placeholders(ip)).To(BeEmpty())
		})
	}
}

func TestADeletedClaimKeepsServingItsService(t *testing.T) {
	c := together(t)
	ip := attached(c)
	keeps := c.WatchKeeps("web", ip)
	c.Delete(c.ClaimKey("web"))
	expectReported(c, finding.ClaimInUse, "web", c.ClaimKey("web"))
	c.Service("next", harness.Naming("web"))
	expectReported(c, finding.ClaimTerminating, "web", c.ServiceKey("next"))
	keeps.Check()

	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(c.ClaimKey("web"))
	c.AwaitPhase(ip, v1alpha1.AddressReleased)
	c.AwaitHeld(ip)
	expectReported(c, finding.ClaimNotFound, "", c.ServiceKey("next"))
}

func TestTheReleaseDelayFreesAllButAHeldAddress(t *testing.T) {
	c := together(t)
	c.Pool([]string{c.Span(1, 2)})
	c.Class(func(class *v1alpha1.IPAddressClass) { class.Spec.ReleaseDelay = "2s" })
	for i, name := range []string{"kept", "freed"} {
		c.Claim(name)
		c.AwaitBound(name, c.V4(i+1))
	}
	c.Annotate(harness.AddressKey(c.V4(1)), v1alpha1.HeldAnnotation, "true")
	c.Delete(c.ClaimKey("kept"))
	c.AwaitGone(c.ClaimKey("kept"))
	c.Delete(c.ClaimKey("freed"))
	c.AwaitPhase(c.V4(2), v1alpha1.AddressAvailable)
	c.AwaitEvent(harness.AddressKey(c.V4(2)), "ReleaseDelayElapsed")
	c.Expect(c.GetAddress(c.V4(1)).Status.Phase).To(Equal(v1alpha1.AddressReleased))

	c.Unannotate(harness.AddressKey(c.V4(1)), v1alpha1.HeldAnnotation)
	c.AwaitPhase(c.V4(1), v1alpha1.AddressAvailable)
}

func TestAnAddressAndItsClassOutlastTheirDeletionWhileInUse(t *testing.T) {
	c := together(t)
	ips, check := contested(c, v1alpha1.FamilyIPv4)
	address := harness.AddressKey(ips[0])
	c.Delete(address)
	c.Delete(c.ClassKey())
	expectReported(c, finding.DeletionBlocked, "", address)
	expectReported(c, finding.ClassInUse, "", c.ClassKey())
	expectReported(c, finding.AddressLost, "web", c.ClaimKey("web"))
	c.Claim("late")
	expectReported(c, finding.ClassTerminating, "late", c.ClaimKey("late"))
	c.AwaitHeld(ips[0])
	check()

	c.Delete(c.ClaimKey("web"))
	c.AwaitGone(address)
	c.AwaitGone(c.ClassKey())
	c.Expect(c.Placeholders(ips[0])).To(BeEmpty())
}

func TestALedgerEntryRemovedByForceIsRecordedAgain(t *testing.T) {
	c := together(t)
	c.PoolAndClass(c.Span(1, 9))
	for i, name := range []string{"held", "web"} {
		c.Claim(name)
		c.AwaitBound(name, c.V4(i+1))
	}
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(2))
	watches := []harness.Watch{c.WatchReserved(c.V4(1)), c.WatchKeeps("web", c.V4(2))}
	for i, name := range []string{"held", "web"} {
		was := c.GetAddress(c.V4(i + 1)).UID
		c.ForceDelete(harness.AddressKey(c.V4(i + 1)))
		c.Eventually(func() types.UID { return c.GetAddress(c.V4(i + 1)).UID }).ShouldNot(BeElementOf(was, types.UID("")))
		c.AwaitBound(name, c.V4(i+1))
		watches[i].Check()
	}
	c.AwaitAttached("web", c.V4(2))
}

func TestDeletingANamespaceFinishesAndEachAddressFollowsItsPolicy(t *testing.T) {
	c := together(t)
	c.PoolAndClass(c.Span(1, 6))
	for i := 1; i <= 6; i++ {
		name := fmt.Sprintf("web-%d", i)
		c.Claim(name)
		c.AwaitBound(name, c.V4(i))
		if i%2 == 0 {
			c.Patch(harness.AddressKey(c.V4(i)), `{"spec":{"reclaimPolicy":"Delete"}}`)
		}
		if i <= 4 {
			c.Service(name, harness.Naming(name))
			c.AwaitAttached(name, c.V4(i))
		}
	}
	watch := c.WatchReserved(c.V4(1))
	namespace := view.Key{Kind: view.KindNamespace, Name: c.Name}
	c.Delete(namespace)
	c.AwaitGone(namespace)
	for i := 1; i <= 6; i += 2 {
		c.AwaitPhase(c.V4(i), v1alpha1.AddressReleased)
		c.AwaitHeld(c.V4(i))
		c.AwaitGone(harness.AddressKey(c.V4(i + 1)))
	}
	watch.Check()
}
