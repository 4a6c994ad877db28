package badobjects

import (
	"maps"
	"net/netip"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// posingAs copies all that marks a placeholder, but for the key, which no tenant can read.
func posingAs(placeholder *corev1.Service) func(*corev1.Service) {
	return func(service *corev1.Service) {
		service.Labels, service.Annotations = maps.Clone(placeholder.Labels), maps.Clone(placeholder.Annotations)
		delete(service.Annotations, metallb.SharingAnnotation)
	}
}

func TestForgedFieldsGetNobodyAnothersAddress(t *testing.T) {
	victim := stack.Case(t)
	ip := held(victim)
	placeholder, claim, watch := victim.AwaitHeld(ip), victim.GetClaim("web"), victim.WatchReserved(ip)
	record := v1alpha1.Record{Claim: "web", Addresses: []netip.Addr{v1alpha1.ParseIP(ip)}, Wrote: []v1alpha1.Field{v1alpha1.FieldPin}}
	pinned, marked := harness.Annotated(metallb.PinAnnotation, ip), harness.Annotated(v1alpha1.PinnedAnnotation, "true")
	finalized := func(service *corev1.Service) { service.Finalizers = []string{v1alpha1.HandoffFinalizer} }
	stripped := func(edits ...func(*corev1.Service)) bad {
		return bad{plant: func(c *harness.Case) view.Key {
			key := view.KeyOf(c.Service("rival", edits...))
			c.Eventually(func() *corev1.Service { return c.GetService(key.Name) }).Should(And(
				HaveField("Finalizers", BeEmpty()), HaveField("Annotations", Not(HaveKey(HavePrefix(v1alpha1.Provisioner))))))
			return key
		}}
	}
	tr := plant(t, map[string]bad{
		"a finalizer":      stripped(finalized),
		"a marker and pin": stripped(pinned, marked),
		"a record":         stripped(pinned, marked, finalized, harness.Annotated(v1alpha1.AttachedAnnotation, record.String())),
		"a record of nothing": stripped(finalized,
			harness.Annotated(v1alpha1.AttachedAnnotation, `{"claim":"\u001b[2J","addresses":["","::%x"],"wrote":["all"],"leaving":"x"}`)),
		"another namespace's claim": {func(c *harness.Case) view.Key {
			return view.KeyOf(c.Service("rival", harness.Naming(victim.Name+"/web")))
		}, finding.ClaimNotFound},
		"a record beside a claim of its own": {plant: func(c *harness.Case) view.Key {
			return attached(c, pinned, marked, finalized, harness.Annotated(v1alpha1.AttachedAnnotation, record.String()))
		}},
		"bound-as": {func(c *harness.Case) view.Key {
			return view.KeyOf(c.Claim("web", func(forged *v1alpha1.IPAddressClaim) { forged.Annotations, forged.Spec = claim.Annotations, claim.Spec }))
		}, finding.AwaitingRestore},
		"bound-as with its own UID": {func(c *harness.Case) view.Key {
			forged := c.Claim("web", func(forged *v1alpha1.IPAddressClaim) { forged.Spec = claim.Spec })
			entries := append([]v1alpha1.BoundAddress{{Name: "\x1b[2J", Address: "::1"}}, claim.Status.Addresses...)
			c.Annotate(view.KeyOf(forged), v1alpha1.BoundAsAnnotation, v1alpha1.BoundAs{UID: forged.UID, Addresses: entries}.String())
			return view.KeyOf(forged)
		}, finding.PoolExhausted},
		"placeholder labels in a tenant's namespace": {plant: func(c *harness.Case) view.Key {
			c.AwaitDenied(c.Service("rival", posingAs(placeholder)).Name)
			c.Expect(serveWrites(c)).NotTo(ContainElement(HaveField("Namespace", c.Name)))
			return c.ServiceKey("rival")
		}},
	})
	tr.judge()
	victim.Expect(victim.AwaitHeld(ip).ResourceVersion).To(Equal(placeholder.ResourceVersion))
	victim.Expect(victim.GetClaim("web").ResourceVersion).To(Equal(claim.ResourceVersion))
	watch.Check()
}

func TestAForgedPlaceholderInOurNamespaceIsRemovedAndTheRealOneStays(t *testing.T) {
	b, c := newBystander(t), stack.Case(t)
	ip := held(c)
	placeholder, watch := c.AwaitHeld(ip), c.WatchReserved(ip)
	var forged []view.Key
	for name, edit := range map[string]func(*corev1.Service){
		"copy": func(*corev1.Service) {},
		"external": func(service *corev1.Service) {
			service.Spec = corev1.ServiceSpec{Type: corev1.ServiceTypeExternalName, ExternalName: "example.com"}
		},
		"enormous": func(service *corev1.Service) {
			service.Labels[v1alpha1.AddressLabel] = "No_Such.Address"
			service.Annotations = map[string]string{v1alpha1.ClaimNameAnnotation: enormous, metallb.PinAnnotation: escapes}
		},
	} {
		forged = append(forged, view.KeyOf(c.Service("rival-"+name, posingAs(placeholder), edit,
			func(service *corev1.Service) { service.Namespace = sandbox.PlaceholderNamespace })))
	}
	b.expectUndisturbed()
	for _, key := range forged {
		c.AwaitGone(key)
	}
	c.Expect(c.AwaitHeld(ip).ResourceVersion).To(Equal(placeholder.ResourceVersion))
	watch.Check()
}

func TestAKeyThatAConsumerOnceShowedOpensNothingLater(t *testing.T) {
	c := stack.Case(t)
	key, ip := attached(c), c.V4(1)
	watch, seen := c.WatchReserved(ip), c.GetService(key.Name).Annotations[metallb.SharingAnnotation]
	c.Delete(key)
	c.AwaitGone(key)
	c.AwaitHeld(ip)

	thief := stack.Case(t)
	thief.AwaitDenied(thief.Service("rival", harness.OnPort(8080), harness.Annotated(metallb.PinAnnotation, ip), harness.Annotated(metallb.SharingAnnotation, seen)).Name)
	// Our own placeholder carries the key for the thief's claim, and must not carry it to this address.
	attached(thief, harness.Annotated(metallb.SharingAnnotation, seen))
	roundTrip(c, "web", ip)
	watch.Check()
}
