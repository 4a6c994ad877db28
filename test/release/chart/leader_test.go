package chart

import (
	"context"
	"fmt"
	"sync"
	"time"

	. "github.com/onsi/gomega"
	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var ourLease = view.Key{Kind: view.KindLease, Namespace: sandbox.PlaceholderNamespace, Name: v1alpha1.LeaseName(v1alpha1.Provisioner)}

func holder(c *harness.Case) string {
	return *c.Get(ourLease).(*coordinationv1.Lease).Spec.HolderIdentity
}

func heldBy(r replica) OmegaMatcher { return ContainSubstring("_%d_", r.Pid()) }

// hold renews a Lease as another controller would, until the returned function is called.
func hold(c *harness.Case, key view.Key) func() {
	renew := func(ctx context.Context) {
		patch := fmt.Appendf(nil, `{"spec":{"holderIdentity":"another","leaseDurationSeconds":15,"renewTime":%q}}`, time.Now().UTC().Format(metav1.RFC3339Micro))
		_, err := c.Kubernetes.CoordinationV1().Leases(key.Namespace).Patch(ctx, key.Name, types.MergePatchType, patch, metav1.PatchOptions{})
		if err != nil && ctx.Err() == nil {
			c.T.Errorf("renewing %s: %v", key, err)
		}
	}
	ctx, cancel := context.WithCancel(c.T.Context())
	renew(ctx)
	var renewing sync.WaitGroup
	renewing.Go(func() { wait.UntilWithContext(ctx, renew, time.Second) })
	c.T.Cleanup(renewing.Wait)
	return func() {
		cancel()
		renewing.Wait()
	}
}

func aStandbyWaitsAndTakesOverAReleasedLease(c *harness.Case) {
	first := startOpen(c)
	first.awaitRoles(asCore, asDriver)
	second := startOpen(c)
	ip := attach(c)
	second.awaitStandby()
	c.Expect(second.writes()).To(BeZero())
	c.Expect(holder(c)).To(heldBy(first))

	watch, stopped := c.WatchReserved(ip), time.Now()
	c.Expect(first.Stop()).To(Succeed())
	c.Expect(holder(c)).NotTo(heldBy(first), "the Lease is released before the process ends")
	second.awaitRoles(asCore, asDriver)
	c.T.Logf("the standby served %s after SIGTERM", time.Since(stopped).Round(time.Millisecond))
	c.Delete(c.ServiceKey("web"))
	c.AwaitHeld(ip)
	watch.Check()
}

func aFrozenLeaderIsReplacedAndWritesNoMore(c *harness.Case) {
	first := startOpen(c)
	first.awaitRoles(asCore, asDriver)
	c.PoolAndClass(c.Span(1, 4))
	c.AwaitCondition(c.ClassKey(), v1alpha1.ConditionAccepted, "Accepted")
	second := startOpen(c)
	c.Eventually(first.series).Should(HaveKeyWithValue(`workqueue_unfinished_work_seconds{name="objects"}`, 0.0))
	before, frozen := first.writes(), time.Now()

	// It wakes to find these in its watches, and believes that it still leads.
	first.Pause()
	c.Claim("web")
	c.Service("typo", harness.Naming("nothing"))
	second.awaitRoles(asCore, asDriver)
	c.T.Logf("the standby served %s after the leader froze", time.Since(frozen).Round(time.Millisecond))
	c.AwaitBound("web", c.V4(1))
	c.AwaitEvent(c.ServiceKey("typo"), "ClaimNotFound")
	first.Resume()
	first.awaitStandby()
	c.Expect(first.writes()).To(Equal(before))
	c.Expect(c.Events(c.ServiceKey("typo"), "ClaimNotFound")).To(HaveLen(1))
	c.Expect(holder(c)).To(heldBy(second))

	c.Expect(second.Stop()).To(Succeed())
	first.awaitRoles(asCore, asDriver)
	c.Claim("later")
	c.AwaitBound("later", c.V4(2))
}

func aLeaderStopsOnSeeingAnotherHolder(c *harness.Case) {
	r := startOpen(c)
	r.awaitRoles(asCore, asDriver)
	c.PoolAndClass(c.Span(1, 4))
	c.AwaitCondition(c.ClassKey(), v1alpha1.ConditionAccepted, "Accepted")
	stop := hold(c, ourLease)
	c.Eventually(r.Log).Should(ContainSubstring("lost the Lease"))
	claim := c.Claim("web")
	r.awaitStandby()
	c.Expect(c.GetClaim("web").ResourceVersion).To(Equal(claim.ResourceVersion))
	c.Expect(holder(c)).To(Equal("another"))

	stop()
	c.Patch(ourLease, `{"spec":{"holderIdentity":""}}`)
	c.AwaitBound("web", c.V4(1))
}

func rolesDoNotShareALease(c *harness.Case) {
	core, driver := startOpen(c, "--controllers=core"), startOpen(c, "--controllers=driver")
	core.awaitRoles(asCore)
	driver.awaitRoles(asDriver)
	attach(c)

	// An instance with both roles leaves the core's to the one that has it.
	c.Expect(driver.Stop()).To(Succeed())
	both := startOpen(c)
	both.awaitRoles(asDriver)
	c.Expect(both.Log()).To(ContainSubstring("--controllers=core holds Lease"))
	c.Expect(core.Stop()).To(Succeed())
	both.awaitRoles(asCore, asDriver)
}

func eachOlderControllerKeepsUsOutOfItsRole(c *harness.Case) {
	coreLease := view.Key{Kind: view.KindLease, Namespace: c.Name, Name: olderCoreLease}
	driverLease := view.Key{Kind: view.KindLease, Namespace: "default", Name: olderDriverLease}
	for _, key := range []view.Key{coreLease, driverLease} {
		c.Kubectl(leaseManifest(key.Name), "-n", key.Namespace, "create", "-f", "-")
	}
	stopCore, stopDriver := hold(c, coreLease), hold(c, driverLease)
	c.PoolAndClass(c.Span(1, 4))
	c.Claim("web")
	r := startOpen(c)
	r.awaitRoles()
	c.Expect(r.Log()).To(And(ContainSubstring("address-controller holds Lease %s/%s", c.Name, olderCoreLease), ContainSubstring("metallb-iad holds Lease default/"+olderDriverLease)))
	c.Expect(r.writes()).To(BeZero())

	// The older core releases its Lease.
	stopCore()
	c.Patch(coreLease, `{"spec":{"holderIdentity":""}}`)
	r.awaitRoles(asCore)
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionClassResolved, "Resolved")
	c.Expect(r.series()).NotTo(HaveKey(HavePrefix(`ipclaim_writes_total{kind="Service"`)))

	// The older driver dies, and its Lease runs out.
	stopDriver()
	c.Patch(driverLease, `{"spec":{"leaseDurationSeconds":3}}`)
	c.AwaitBound("web", c.V4(1))

	// It comes back.
	stopDriver = hold(c, driverLease)
	r.awaitRoles(asCore)
	stopDriver()
	c.Delete(driverLease)
	r.awaitRoles(asCore, asDriver)
}
