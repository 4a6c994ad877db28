package stored

import (
	"fmt"
	"strings"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// web names the claim and the Service of a scene that has only one.
const web = "web"

// restingScenes bring objects into states that last. None may depend on the time or on which
// object is older, since a set is loaded years later and within a second.
var restingScenes = map[string]func(*harness.Case){
	"consumers": func(c *harness.Case) {
		c.PoolAndClass(c.Span(1, 9), c.V6(0)+"/128")
		consume(c, "plain", c.V4(1))
		consume(c, "local", c.V4(2), harness.Local)
		consume(c, "own-key", c.V4(3), harness.Annotated(metallb.SharingAnnotation, "mine"))
		consume(c, "own-pin", c.V4(4), harness.Annotated(metallb.PinAnnotation, c.V4(4)))
		c.Claim("dual", harness.OfFamily(v1alpha1.FamilyDual))
		c.Service("dual", harness.Naming("dual"), harness.DualStack)
		c.AwaitAttached("dual", c.V4(5), c.V6(0))
		c.Service("auto", harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
		c.AwaitAttached("auto", c.V4(6))
	},
	"renumbering": func(c *harness.Case) {
		c.PoolAndClass(c.Span(1, 4))
		c.Claim(web, func(claim *v1alpha1.IPAddressClaim) { claim.Spec.Shared, claim.Spec.Address = true, c.V4(2) })
		for name, port := range map[string]int32{web: 80, "mail": 25} {
			c.Service(name, harness.Naming(web), harness.OnPort(port))
			c.AwaitShown(name, c.V4(2))
		}
		c.MustRun("", "kubectl-ipclaim", "migrate", "range", c.Span(1, 2), "--class", c.Name, "--yes")
		c.MustRun("", "kubectl-ipclaim", "renumber", web, "--to", "next", "-n", c.Name)
	},
	"found": func(c *harness.Case) {
		c.PoolAndClass(c.Span(1, 2))
		c.Address(c.V4(2))
		c.AwaitPhase(c.V4(2), v1alpha1.AddressAvailable)
		c.Service(web, harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
		c.AwaitAttached(web, c.V4(2))
	},
	"refused": func(c *harness.Case) {
		c.PoolAndClass(c.Span(1, 9))
		consume(c, web, c.V4(1))
		c.Service("second", harness.Naming(web))
		c.AwaitEvent(c.ServiceKey("second"), string(finding.AssociationRejected))
		reserve(c, "ipv4", c.V4(2))
		c.Service("ipv6", harness.Naming("ipv4"), harness.IPv6Only)
		c.AwaitEvent(c.ServiceKey("ipv6"), string(finding.FamilyMismatch))
		c.Service("typo", harness.Naming("absent"))
		c.AwaitEvent(c.ServiceKey("typo"), string(finding.ClaimNotFound))
	},
	"placeholders": func(c *harness.Case) {
		c.PoolAndClass(c.Span(1, 9), c.V6(0)+"/64")
		c.Claim("dual", harness.OfFamily(v1alpha1.FamilyDual))
		c.AwaitBound("dual", c.V4(1), c.V6(1))
		consume(c, "taken-back", c.V4(2), harness.Local)
		c.Unannotate(c.ServiceKey("taken-back"), v1alpha1.ClaimAnnotation)
		c.AwaitHeld(c.V4(2))
	},
	"pending": func(c *harness.Case) {
		c.PoolAndClass(c.V4(1) + "/32")
		reserve(c, "first", c.V4(1))
		pend(c, "exhausted", finding.PoolExhausted)
		c.Service("waiting", harness.Naming("exhausted"))
		c.AwaitEvent(c.ServiceKey("waiting"), string(finding.ClaimNotBound))
		pend(c, "no-family", finding.FamilyUnavailable, harness.OfFamily(v1alpha1.FamilyIPv6))
		pend(c, "no-class", finding.ClassNotFound, ofClass("absent"))
		pend(c, "no-default", finding.NoDefaultClass, ofClass(""))
		pend(c, "no-address", finding.AddressUnavailable, func(claim *v1alpha1.IPAddressClaim) { claim.Spec.AddressName = "absent" })
		pend(c, "copied", finding.AwaitingRestore, func(claim *v1alpha1.IPAddressClaim) { claim.Annotations = c.GetClaim("first").Annotations })
	},
	"limited": func(c *harness.Case) {
		c.PoolAndClass(c.Span(1, 9))
		c.Annotate(c.ClassKey(), v1alpha1.MaxPerNamespaceAnnotation, "1")
		reserve(c, "first", c.V4(1))
		pend(c, "second", finding.NamespaceLimitReached)
	},
	"classes": func(c *harness.Case) {
		c.Pool([]string{c.Span(1, 9)}, func(pool *metallb.Pool) {
			pool.Spec.AutoAssign, pool.Spec.ServiceAllocation = nil, &metallb.ServiceAllocation{Namespaces: []string{c.Name}}
		})
		c.Class()
		pend(c, web, finding.PoolRefused)
		legacy := c.Class(func(class *v1alpha1.IPAddressClass) {
			class.Name, class.Spec.Parameters = c.Name+".legacy", &runtime.RawExtension{Raw: fmt.Appendf(nil, `{"addresses":[%q]}`, c.V4(16)+"/28")}
		})
		c.AwaitCondition(view.KeyOf(legacy), v1alpha1.ConditionAccepted, string(finding.PoolRefused))
		foreign := c.Class(func(class *v1alpha1.IPAddressClass) {
			class.Name, class.Spec.Provisioner, class.Spec.Parameters = c.Name+".foreign", "example.com/cloud", nil
		})
		pend(c, "foreign", finding.WaitingForProvisioning, ofClass(foreign.Name))
	},
	"terminating": func(c *harness.Case) {
		c.PoolAndClass(c.Span(1, 9))
		consume(c, web, c.V4(1))
		reserve(c, "blocking", c.V4(2))
		for reason, key := range map[finding.Reason]view.Key{finding.ClaimInUse: c.ClaimKey(web), finding.DeletionBlocked: harness.AddressKey(c.V4(2)), finding.ClassInUse: c.ClassKey()} {
			c.Delete(key)
			c.AwaitEvent(key, string(reason))
		}
		pend(c, "late", finding.ClassTerminating)
	},
	"released": func(c *harness.Case) {
		c.PoolAndClass(c.Span(1, 9))
		for i, name := range []string{"retained", "made-available"} {
			reserve(c, name, c.V4(i+1))
			release(c, name, c.V4(i+1))
		}
		c.Patch(harness.AddressKey(c.V4(2)), `{"spec":{"claimRef":null}}`)
		c.AwaitPhase(c.V4(2), v1alpha1.AddressAvailable)
	},
	"held": func(c *harness.Case) {
		c.Pool([]string{c.Span(1, 9)})
		c.Class(func(class *v1alpha1.IPAddressClass) { class.Spec.ReleaseDelay = "1s" })
		reserve(c, web, c.V4(1))
		c.Annotate(harness.AddressKey(c.V4(1)), v1alpha1.HeldAnnotation, "true")
		release(c, web, c.V4(1))
	},
	"hand-written": func(c *harness.Case) {
		c.PoolAndClass(c.Span(1, 9), c.V6(0)+"/64")
		c.Address(c.V4(1), func(address *v1alpha1.IPAddress) {
			address.Spec.ClaimRef = &v1alpha1.ClaimReference{Namespace: c.Name, Name: "to-come"}
		})
		c.AwaitHeld(c.V4(1))
		named := c.Address(c.V4(2), func(address *v1alpha1.IPAddress) {
			address.Name, address.Spec.ReclaimPolicy = "mail.example.com", v1alpha1.ReclaimDelete
		})
		c.Claim("mail", func(claim *v1alpha1.IPAddressClaim) { claim.Spec.AddressName = named.Name })
		c.AwaitBound("mail", c.V4(2))
		c.Address(strings.ToUpper(c.V6(1)))
		c.AwaitHeld(c.V6(1))
	},
	"lost": func(c *harness.Case) {
		c.PoolAndClass(c.Span(1, 9))
		consume(c, web, c.V4(1))
		reserve(c, "unused", c.V4(2))
		c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(3, 9)))
		for _, ip := range []string{c.V4(1), c.V4(2)} {
			c.AwaitPhase(ip, v1alpha1.AddressLost)
			awaitDeniedPlaceholder(c, ip)
		}
	},
	"conflict": func(c *harness.Case) {
		c.PoolAndClass(c.Span(1, 9))
		c.Service("squatter", harness.Annotated(metallb.PinAnnotation, c.V4(1)))
		c.AwaitShown("squatter", c.V4(1))
		c.Address(c.V4(1), func(address *v1alpha1.IPAddress) {
			address.Spec.ClaimRef = &v1alpha1.ClaimReference{Namespace: c.Name, Name: web}
		})
		c.Claim(web)
		c.AwaitPhase(c.V4(1), v1alpha1.AddressConflict)
		awaitDeniedPlaceholder(c, c.V4(1))
	},
}

func reserve(c *harness.Case, claim, ip string) {
	c.T.Helper()
	c.Claim(claim)
	c.AwaitBound(claim, ip)
}

func consume(c *harness.Case, name, ip string, edits ...func(*corev1.Service)) {
	c.T.Helper()
	reserve(c, name, ip)
	c.Service(name, append(edits, harness.Naming(name))...)
	c.AwaitAttached(name, ip)
}

func pend(c *harness.Case, claim string, reason finding.Reason, edits ...func(*v1alpha1.IPAddressClaim)) {
	c.T.Helper()
	c.Claim(claim, edits...)
	c.Eventually(func() []metav1.Condition { return c.Conditions(c.ClaimKey(claim)) }).Should(ContainElement(HaveField("Reason", string(reason))))
}

// release also waits for the placeholder's new key.
func release(c *harness.Case, claim, ip string) {
	c.T.Helper()
	c.Delete(c.ClaimKey(claim))
	c.AwaitGone(c.ClaimKey(claim))
	c.Eventually(func() map[string]string { return c.AwaitHeld(ip).Annotations }).ShouldNot(HaveKey(v1alpha1.ClaimUIDAnnotation))
}

func awaitDeniedPlaceholder(c *harness.Case, ip string) {
	c.T.Helper()
	c.Eventually(func() []corev1.Service { return c.Placeholders(ip) }).Should(ConsistOf(Satisfy(func(placeholder corev1.Service) bool { return metallb.Denied(&placeholder) })))
}

func ofClass(name string) func(*v1alpha1.IPAddressClaim) {
	return func(claim *v1alpha1.IPAddressClaim) { claim.Spec.ClassName = name }
}
