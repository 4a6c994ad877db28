package badobjects

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestTheLongestNamesWork(t *testing.T) {
	expectHarmless(t, map[string]bad{
		"claim, class and pool": {plant: func(c *harness.Case) view.Key {
			name := longest(c.Name)
			c.Pool([]string{c.V4(1) + "/32"}, func(pool *metallb.Pool) { pool.Name = name })
			c.Class(withParameters(c, map[string]string{"pool": name}), func(class *v1alpha1.IPAddressClass) { class.Name = name })
			claim := c.Claim(name, func(claim *v1alpha1.IPAddressClaim) { claim.Spec.ClassName = name })
			roundTrip(c, name, c.V4(1))
			c.AwaitEvent(view.KeyOf(claim), "Bound")
			return view.KeyOf(claim)
		}},
		"address": {plant: func(c *harness.Case) view.Key {
			address := c.Address(offered(c), func(address *v1alpha1.IPAddress) { address.Name = longest(c.Name) })
			c.Claim("web", func(claim *v1alpha1.IPAddressClaim) { claim.Spec.AddressName = address.Name })
			roundTrip(c, "web", c.V4(1))
			c.AwaitEvent(view.KeyOf(address), "Held")
			return view.KeyOf(address)
		}},
	})
}

func TestAnEnormousValueOnAServiceHarmsOnlyItself(t *testing.T) {
	refused := func(key string) func(*harness.Case) view.Key {
		return func(c *harness.Case) view.Key { return consumer(c, harness.Annotated(key, enormous)) }
	}
	plain := func(edits ...func(*corev1.Service)) func(*harness.Case) view.Key {
		return func(c *harness.Case) view.Key {
			return view.KeyOf(c.Service("web", append(edits, harness.Annotated(metallb.PinAnnotation, offered(c)))...))
		}
	}
	expectHarmless(t, map[string]bad{
		"claim name": {refused(v1alpha1.ClaimAnnotation), finding.ClaimNotFound},
		"pin":        {refused(metallb.PinAnnotation), finding.PinConflict},
		"pool":       {refused(metallb.PoolAnnotation), finding.PinConflict},
		"key": {plant: func(c *harness.Case) view.Key {
			key := harness.Annotated(metallb.SharingAnnotation, enormous)
			roundTrip(c, "web", held(c), key)
			return view.KeyOf(c.Service("web", harness.Naming("web"), key))
		}},
		"record": {plant: func(c *harness.Case) view.Key {
			return attached(c, harness.Annotated(v1alpha1.AttachedAnnotation, enormous))
		}},
		"class name": {func(c *harness.Case) view.Key {
			return view.KeyOf(c.Service("web", harness.Annotated(v1alpha1.ClassAnnotation, enormous)))
		}, finding.ClassNotFound},
		"pool, with no claim": {plant: plain(harness.Annotated(metallb.PoolAnnotation, enormous))},
		"a misspelt key":      {plant: plain(harness.Annotated(metallb.SharingAnnotation+"s", enormous))},
	})
}

func TestAnEnormousValueInOurKindsHarmsOnlyItself(t *testing.T) {
	claim := func(edit func(*v1alpha1.IPAddressClaim)) func(*harness.Case) view.Key {
		return func(c *harness.Case) view.Key { offered(c); return view.KeyOf(c.Claim("web", edit)) }
	}
	expectHarmless(t, map[string]bad{
		"a claim's class":   {claim(func(claim *v1alpha1.IPAddressClaim) { claim.Spec.ClassName = enormous }), finding.ClassNotFound},
		"a claim's address": {claim(func(claim *v1alpha1.IPAddressClaim) { claim.Spec.AddressName = enormous }), finding.AddressUnavailable},
		"bound-as": {plant: func(c *harness.Case) view.Key {
			key := claim(annotated[*v1alpha1.IPAddressClaim](v1alpha1.BoundAsAnnotation, enormous))(c)
			c.AwaitBound(key.Name, c.V4(1))
			return key
		}},
		"max-per-namespace": {func(c *harness.Case) view.Key {
			c.Pool([]string{c.V4(1) + "/32"})
			c.Class(annotated[*v1alpha1.IPAddressClass](v1alpha1.MaxPerNamespaceAnnotation, enormous))
			c.AwaitEvent(view.KeyOf(c.Claim("web")), string(finding.NamespaceLimitReached))
			return c.ClassKey()
		}, finding.ClassSettingInvalid},
		"a class's pool": {func(c *harness.Case) view.Key {
			return view.KeyOf(c.Class(withParameters(c, map[string]string{"pool": enormous})))
		}, finding.PoolRefused},
		"thousands of parameters": {func(c *harness.Case) view.Key {
			parameters := map[string]string{"pool": c.Name, escapes: enormous}
			for i := range 2000 {
				parameters[fmt.Sprint("unknown-", i)] = ""
			}
			c.Class(withParameters(c, parameters))
			return view.KeyOf(c.Claim("web"))
		}, finding.PoolRefused},
		"a class's provisioner": {plant: func(c *harness.Case) view.Key {
			c.Class(func(class *v1alpha1.IPAddressClass) { class.Spec.Provisioner = enormous })
			return view.KeyOf(c.Claim("web"))
		}},
		"an address's claimRef": {func(c *harness.Case) view.Key {
			return view.KeyOf(c.Address(offered(c), func(address *v1alpha1.IPAddress) {
				address.Spec.ClaimRef = &v1alpha1.ClaimReference{Namespace: "..", Name: enormous, UID: "1"}
			}))
		}, finding.AwaitingRestore},
		"the class of a bound address": {plant: func(c *harness.Case) view.Key {
			key := harness.AddressKey(held(c))
			c.Patch(key, fmt.Sprintf(`{"spec":{"className":"%s%s"}}`, c.Name, enormous[len(escapes):]))
			c.Service("web", harness.Naming("web"))
			c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionAssociated, "Associated")
			return c.ClaimKey("web")
		}},
	})
}

func TestAnObjectWithNoRoomForOurAnnotationsHarmsOnlyItself(t *testing.T) {
	expectHarmless(t, map[string]bad{
		"a claim, which holds up no younger one": {func(c *harness.Case) view.Key {
			ip := offered(c)
			key := view.KeyOf(c.Claim("older", full))
			c.AwaitBound(c.Claim("younger").Name, ip)
			c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(1, 2)))
			return key
		}, finding.WriteRejected},
		"an address, which is held all the same": {plant: func(c *harness.Case) view.Key {
			key := view.KeyOf(c.Address(offered(c), full))
			c.AwaitHeld(c.V4(1))
			c.AwaitEvent(key, string(finding.WriteRejected))
			c.Eventually(func() []string { return c.Get(key).GetFinalizers() }).Should(ContainElement(v1alpha1.TeardownFinalizer))
			return key
		}},
		"a new consumer": {func(c *harness.Case) view.Key {
			key := consumer(c, full)
			c.Expect(c.AwaitEvent(key, string(finding.WriteRejected)).Message).To(ContainSubstring("Remove or shorten"))
			return key
		}, finding.WriteRejected},
		"a key that fits no placeholder": {func(c *harness.Case) view.Key {
			return consumer(c, func(service *corev1.Service) {
				service.Annotations[metallb.SharingAnnotation] = filling(service, metallb.SharingAnnotation)
			})
		}, finding.HoldRejected},
	})
}

func TestADeletedConsumerWithNoRoomKeepsItsAddressUntilThereIsSome(t *testing.T) {
	b, c := newBystander(t), stack.Case(t)
	key, watch := attached(c), c.WatchReserved(c.V4(1))
	c.Annotate(key, paddingAnnotation, filling(c.Get(key), paddingAnnotation))
	c.Delete(key)
	c.AwaitEvent(key, string(finding.WriteRejected))
	b.expectUndisturbed()
	expectExplained(c, key, finding.WriteRejected)

	c.Unannotate(key, paddingAnnotation)
	c.AwaitGone(key)
	c.AwaitHeld(c.V4(1))
	watch.Check()
}
