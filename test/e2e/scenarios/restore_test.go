package scenarios

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// backUp gives a case's objects as a backup tool restores them: no UID, no status, no cluster IP.
func backUp(c *harness.Case) map[string][]view.Object {
	backup := map[string][]view.Object{}
	for group, kind := range map[string]view.Kind{"class": view.KindClass, "addresses": view.KindAddress, "claims": view.KindClaim, "services": view.KindService} {
		for _, object := range c.Objects(kind) {
			object.SetUID("")
			object.SetResourceVersion("")
			object.SetManagedFields(nil)
			into := group
			if service, ok := object.(*corev1.Service); ok {
				service.Spec.ClusterIP, service.Spec.ClusterIPs, service.Spec.Ports[0].NodePort = "", nil, 0
				if service.Namespace == sandbox.PlaceholderNamespace {
					into = "placeholders"
				}
			}
			backup[into] = append(backup[into], object)
		}
	}
	return backup
}

func TestARestoreGivesEachClaimItsOldAddressAndReservesNoOther(t *testing.T) {
	for _, test := range []struct {
		order   string
		running bool
	}{
		{"addresses class claims services", true},
		{"class claims services addresses", true},
		{"services placeholders claims class addresses", true},
		{"class addresses placeholders services claims", true},
		{"class addresses claims services", false},
		{"placeholders services claims addresses class", false},
	} {
		t.Run(fmt.Sprintf("%s, serve running: %t", test.order, test.running), func(t *testing.T) {
			c := alone(t)
			c.Pool([]string{c.Span(1, 9), c.V6(0) + "/64"})
			c.Class(deletePolicy)
			// With the lowest address free again, a claim that reserved anew would be noticed.
			for i, name := range []string{"gap", "held", "web"} {
				c.Claim(name)
				c.AwaitBound(name, c.V4(i+1))
			}
			c.Patch(c.ClaimKey("web"), `{"spec":{"family":"Dual"}}`)
			c.Service("web", harness.Naming("web"), harness.DualStack)
			c.AwaitAttached("web", c.V4(3), c.V6(1))
			c.Delete(c.ClaimKey("gap"))
			c.AwaitGone(harness.AddressKey(c.V4(1)))
			backup := backUp(c)

			restore := func() {
				for group := range strings.FieldsSeq(test.order) {
					for _, object := range backup[group] {
						c.Create(object)
					}
					if test.running {
						awaitNoticed(c, backup[group])
					}
				}
			}
			without(c, c.Controller, func() {
				wipe(c, backup)
				if !test.running {
					restore()
				}
			})
			if test.running {
				restore()
			}
			c.AwaitBound("held", c.V4(2))
			c.AwaitBound("web", c.V4(3), c.V6(1))
			c.AwaitHeld(c.V4(2))
			c.AwaitAttached("web", c.V4(3), c.V6(1))
			c.Expect(c.Objects(view.KindAddress)).To(HaveLen(3))
			c.Expect(c.Objects(view.KindService)).To(HaveLen(2))
			c.Eventually(func(g Gomega) {
				boundAs, _ := v1alpha1.BoundAsOf(c.GetClaim("web"))
				g.Expect(boundAs.UID).To(Equal(c.GetClaim("web").UID))
			}).Should(Succeed())
		})
	}
}

// awaitNoticed waits until serve has acted on each claim and address, so that it meets every partial state.
func awaitNoticed(c *harness.Case, objects []view.Object) {
	c.T.Helper()
	for _, object := range objects {
		if key := view.KeyOf(object); key.Kind == view.KindClaim || key.Kind == view.KindAddress {
			c.Eventually(func() []metav1.Condition { return c.Conditions(key) }).ShouldNot(BeEmpty())
		}
	}
}

func TestACopiedClaimGetsNothingByItsAnnotation(t *testing.T) {
	c := together(t)
	ip := c.V4(1)
	c.PoolAndClass(c.Span(1, 2))
	c.Claim("web")
	c.AwaitBound("web", ip)
	annotations := c.GetClaim("web").Annotations
	c.Delete(c.ClaimKey("web"))
	c.AwaitGone(c.ClaimKey("web"))

	c.Claim("copy", func(claim *v1alpha1.IPAddressClaim) { claim.Annotations = annotations })
	expectReported(c, finding.AwaitingRestore, "copy", c.ClaimKey("copy"))
	c.Expect(c.GetAddress(ip).Status.Phase).To(Equal(v1alpha1.AddressReleased))
	c.Unannotate(c.ClaimKey("copy"), v1alpha1.BoundAsAnnotation)
	c.AwaitBound("copy", c.V4(2))

	c.Claim("web", func(claim *v1alpha1.IPAddressClaim) { claim.Annotations = annotations })
	c.AwaitBound("web", ip)
}

// The garbage collector deletes the restored claim, whose owner is the Service's old UID.
func TestAnAutoClaimedServiceIsRestoredWithItsAddress(t *testing.T) {
	c := alone(t)
	ip := c.V4(2)
	c.PoolAndClass(ip + "/32")
	c.Service("web", harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
	c.AwaitAttached("web", ip)
	c.AwaitBound("web", ip)
	backup := backUp(c)
	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(harness.AddressKey(ip))
	c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(1, 2)))

	c.Create(backup["addresses"][0])
	c.AwaitHeld(ip)
	watch := c.WatchReserved(ip)
	c.Create(backup["claims"][0])
	c.AwaitGone(c.ClaimKey("web"))
	service := c.Create(backup["services"][0])
	c.AwaitBound("web", ip)
	c.AwaitAttached("web", ip)
	c.Expect(metav1.IsControlledBy(c.GetClaim("web"), service)).To(BeTrue())
	watch.Check()
}

// apply gives groups of a backup to kubectl apply, in one file.
func apply(c *harness.Case, backup map[string][]view.Object, groups ...string) {
	c.T.Helper()
	var file strings.Builder
	for _, group := range groups {
		for _, object := range backup[group] {
			object.SetCreationTimestamp(metav1.Time{})
			c.Expect(json.NewEncoder(&file).Encode(object)).To(Succeed())
		}
	}
	c.MustRun(file.String(), "kubectl", "apply", "-f", "-")
}

// wipe leaves nothing of a backup in the cluster.
func wipe(c *harness.Case, backup map[string][]view.Object) {
	for _, objects := range backup {
		for _, object := range objects {
			c.ForceDelete(view.KeyOf(object))
		}
	}
}

func TestABackupCanBeAppliedAgainAndAgain(t *testing.T) {
	c := alone(t)
	c.Pool([]string{c.Span(1, 9)})
	c.Class(deletePolicy)
	for i, name := range []string{"held", "web"} {
		c.Claim(name)
		c.AwaitBound(name, c.V4(i+1))
	}
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(2))
	c.Service("auto", harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
	c.AwaitAttached("auto", c.V4(3))
	backup := backUp(c)
	without(c, c.Controller, func() { wipe(c, backup) })

	var watches []harness.Watch
	for round := range 3 {
		apply(c, backup, "class", "services", "claims", "addresses")
		for i, name := range []string{"held", "web", "auto"} {
			c.Eventually(func(g Gomega) {
				claim := c.GetClaim(name)
				g.Expect(c.GetAddress(c.V4(i + 1)).Spec.ClaimRef).To(HaveField("UID", claim.UID))
				// Kubernetes deletes an auto-claim whose old owner is applied again. It goes on serving.
				if boundAs, _ := v1alpha1.BoundAsOf(claim); name != "auto" {
					g.Expect(boundAs.UID).To(Equal(claim.UID))
				}
			}).Should(Succeed(), "claim %s after %d applies", name, round+1)
			c.AwaitBound(name, c.V4(i+1))
		}
		c.AwaitHeld(c.V4(1))
		c.AwaitAttached("web", c.V4(2))
		c.AwaitAttached("auto", c.V4(3))
		if round == 0 {
			watches = []harness.Watch{c.WatchReserved(c.V4(1)), c.WatchKeeps("web", c.V4(2)), c.WatchKeeps("auto", c.V4(3))}
		}
	}
	for _, watch := range watches {
		watch.Check()
	}
	c.Delete(c.ServiceKey("auto"))
	c.AwaitGone(harness.AddressKey(c.V4(3)))
}

func TestAnAutoClaimRestoredWithoutItsOwnerStillGoesWithItsService(t *testing.T) {
	c := alone(t)
	ip := c.V4(1)
	c.PoolAndClass(c.Span(1, 2))
	c.Service("web", harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
	c.AwaitAttached("web", ip)
	backup := backUp(c)
	without(c, c.Controller, func() { wipe(c, backup) })

	backup["claims"][0].SetOwnerReferences(nil)
	apply(c, backup, "class", "addresses", "claims", "services")
	c.AwaitAttached("web", ip)
	c.Eventually(func() []metav1.OwnerReference { return c.GetClaim("web").OwnerReferences }).ShouldNot(BeEmpty())
	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(c.ClaimKey("web"))
	c.AwaitGone(harness.AddressKey(ip))
}
