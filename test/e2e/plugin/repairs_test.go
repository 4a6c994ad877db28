package plugin

import (
	"fmt"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// These fixes repair an admin's mistake, and a rival waits for the address throughout.

// runEnding runs the command that a fix ends with. There is no terminal for migrate to ask on.
func runEnding(c *harness.Case, f finding.Finding) {
	c.T.Helper()
	c.Expect(f.Fix).To(ContainSubstring("kubectl "), f.Text())
	_, arguments, _ := strings.Cut(f.Fix, "kubectl ")
	runCommand(c, "kubectl "+arguments)
}

// runCommand says yes where the plugin would ask.
func runCommand(c *harness.Case, command string) {
	c.T.Helper()
	if strings.HasPrefix(command, "kubectl ipclaim migrate") || strings.HasPrefix(command, "kubectl ipclaim release") {
		command += " --yes"
	}
	c.MustRun("", "sh", "-c", command)
}

func awaitOK(c *harness.Case, target string) {
	c.T.Helper()
	c.Eventually(func() diagnose.Report { return whyRefused(c, "", target) }).Should(HaveField("Verdict", diagnose.OK))
}

// adopted gives the case a claim web with spec.addressName, for the only address of its pool.
func adopted(c *harness.Case) string {
	ip := c.V4(1)
	c.PoolAndClass(ip + "/32")
	c.Service("web", fromPool(c.Name))
	c.AwaitShown("web", ip)
	c.MustRun("", "kubectl-ipclaim", "migrate", "service", "web", "-n", c.Name, "--yes")
	c.Rivals(ip)
	return ip
}

func TestTheDeletedAddressOfAnAdoptedClaimIsKept(t *testing.T) {
	byFix := func(c *harness.Case) { runEnding(c, awaitFinding(c, finding.AddressLost, "claim/web")) }
	for name, test := range map[string]struct {
		idle bool
		mend func(*harness.Case)
	}{
		"by the fix":             {false, byFix},
		"by the fix, while idle": {true, byFix},
		"by the fix, with its claim deleted too": {false, func(c *harness.Case) {
			c.Delete(c.ClaimKey("web"))
			byFix(c)
			c.Expect(c.GetClaim("web").DeletionTimestamp).To(BeNil())
		}},
		"by migrate service": {false, func(c *harness.Case) {
			c.Expect(c.MustRun("", "kubectl-ipclaim", "migrate", "service", "web", "-n", c.Name, "--yes")).To(ContainSubstring("Done."))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			c := stack.Case(t)
			ip := adopted(c)
			reserved, earlier := c.WatchReserved(ip), c.GetAddress(ip).UID
			if test.idle {
				c.Delete(c.ServiceKey("web"))
				c.AwaitHeld(ip)
			}
			c.Delete(harness.AddressKey(ip))
			c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionBound, string(finding.AddressLost))
			test.mend(c)
			c.AwaitBound("web", ip)
			c.Expect(c.GetAddress(ip).UID).NotTo(BeElementOf("", earlier))
			c.Delete(c.ServiceKey("web"))
			c.AwaitHeld(ip)
			reserved.Check()
		})
	}
}

func TestAClassThatWasDeletedByMistakeIsBroughtBack(t *testing.T) {
	c := stack.Case(t)
	ip := attach(c)
	c.Annotate(c.ClassKey(), v1alpha1.MaxPerNamespaceAnnotation, "7")
	c.Claim("spare")
	c.AwaitBound("spare", c.V4(2))
	c.Rivals(c.V4(2))
	watches, before := []harness.Watch{c.WatchKeeps("web", ip), c.WatchReserved(c.V4(2))}, c.Get(c.ClassKey()).(*v1alpha1.IPAddressClass)
	c.Delete(c.ClassKey())

	target := "class/" + c.Name
	f := awaitFinding(c, finding.ClassInUse, target)
	c.Expect(whyRefused(c, "", target).Targets[0].Summary).To(ContainSubstring("can reserve no new address"))
	runEnding(c, f)
	after := c.Get(c.ClassKey()).(*v1alpha1.IPAddressClass)
	c.Expect(after).To(And(HaveField("DeletionTimestamp", BeNil()), HaveField("Spec", before.Spec), HaveField("Annotations", before.Annotations)))
	c.Claim("later", harness.OfFamily(v1alpha1.FamilyIPv6))
	c.AwaitBound("later", c.V6(1))
	c.AwaitBound("spare", c.V4(2))
	for _, watch := range watches {
		watch.Check()
	}
}

func TestAServiceThatWasRestoredWithoutItsAddressIsOfferedAdoption(t *testing.T) {
	for name, withClaim := range map[string]bool{"with its claim": true, "alone": false} {
		t.Run(name, func(t *testing.T) {
			c := stack.Case(t)
			ip, claim := c.V4(2), "front"
			c.PoolAndClass(c.Span(1, 2))
			record := v1alpha1.Record{Claim: claim, Addresses: []netip.Addr{v1alpha1.ParseIP(ip)}, Wrote: []v1alpha1.Field{v1alpha1.FieldPin}}
			c.Service("web", harness.Naming(claim), pinned(ip), harness.Annotated(v1alpha1.PinnedAnnotation, "true"), harness.Annotated(v1alpha1.AttachedAnnotation, record.String()))
			reason := finding.ClaimNotFound
			if withClaim {
				reason = finding.AwaitingRestore
				c.Claim(claim, func(restored *v1alpha1.IPAddressClaim) {
					earlier := v1alpha1.BoundAs{UID: "earlier", Addresses: []v1alpha1.BoundAddress{{Name: harness.AddressKey(ip).Name, Address: ip}}}
					restored.Annotations = map[string]string{v1alpha1.BoundAsAnnotation: earlier.String()}
				})
			}
			c.AwaitShown("web", ip)
			keeps := c.WatchKeeps("web", ip)

			f := awaitFinding(c, reason, "svc/web")
			c.Expect(whyRefused(c, "", "svc/web").Targets[0].Summary).To(ContainSubstring("has " + ip + ", but no claim keeps it"))
			c.Expect(f.Fix).To(HavePrefix("kubectl ipclaim migrate service web"))
			runEnding(c, f)
			c.AwaitBound(claim, ip)
			c.AwaitAttached("web", ip)
			keeps.Check()
		})
	}
}

func TestAServiceIsSentOnlyToAClaimThatWouldWork(t *testing.T) {
	c := stack.Case(t)
	c.Pool([]string{c.V4(1) + "/32"}, autoAssigning)
	c.Class()
	c.Service("first")
	c.AwaitShown("first", c.V4(1))
	c.Service("web")
	c.Expect(awaitFinding(c, finding.NoPoolAvailable, "svc/web").Fix).To(HavePrefix("Add an IPv4 range to pool " + c.Name))

	// Closed, the pool is still full, and the fix says so before it says to claim.
	c.Patch(c.PoolKey(), `{"spec":{"autoAssign":false}}`)
	c.Expect(awaitFinding(c, finding.NoPoolAvailable, "svc/web").Fix).To(And(HavePrefix("Pool %s has no free IPv4 address", c.Name), HaveSuffix("Add a range to pool %s.", c.Name)))
	c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(1, 2)))
	c.Expect(awaitFinding(c, finding.NoPoolAvailable, "svc/web").Fix).To(HavePrefix("Create an IPAddressClaim of class " + c.Name))
	c.Claim("web")
	c.Annotate(c.ServiceKey("web"), v1alpha1.ClaimAnnotation, "web")
	c.AwaitAttached("web", c.V4(2))
}

func TestAPlaceholderThatAwaitsARestoreCanBeFreedPastTheGuard(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.V4(1) + "/32")
	key := view.KeyOf(c.Service(c.Name, pinned(c.V4(1)), harness.Annotated(v1alpha1.ReservedFromAnnotation, c.Name), func(service *corev1.Service) {
		service.Namespace, service.Labels = sandbox.PlaceholderNamespace, map[string]string{v1alpha1.PlaceholderLabel: "true", v1alpha1.AddressLabel: harness.AddressKey(c.V4(1)).Name}
	}))
	f := awaitFinding(c, finding.AwaitingRestore, "-n", key.Namespace, "svc/"+key.Name)
	c.Expect(c.Run("", "kubectl", "-n", key.Namespace, "delete", "service", key.Name).Stderr).To(ContainSubstring("holds a reserved address"))
	runEnding(c, f)
	c.AwaitGone(key)
}

func TestAClaimSaysThatMetalLBsCRDsAreGoneAndTheFixBringsItsAddressBack(t *testing.T) {
	c := harness.Start(t, harness.Options{Guarded: true}).Case(t)
	ip, crds := attach(c), filepath.Join(sandbox.Root(), "bin", "tools", "metallb-crds")
	c.KillMetalLB()
	c.Kubectl("", "delete", "-f", crds)
	c.Eventually(func() string {
		return c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionBound, string(finding.AddressLost)).Message
	}).Should(ContainSubstring("MetalLB's CRDs are gone"))
	c.Expect(awaitFinding(c, finding.AddressLost, "claim/web").Fix).To(HavePrefix("Install MetalLB again"))

	c.Expect(c.InstallCRDs(t.Context(), crds)).To(Succeed())
	c.Pool([]string{c.Span(1, 2)})
	c.Expect(c.MetalLB.Start()).To(Succeed())
	c.AwaitBound("web", ip)
	c.AwaitAttached("web", ip)
	awaitOK(c, "svc/web")
}
