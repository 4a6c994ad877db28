package metallb

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
)

// MetalLB drops the old address before it tries the new one, so a pin must be checked before it is
// written. Only a pin that it cannot read at all is harmless.
func TestAPinThatFailsCostsALiveServiceItsAddress(t *testing.T) {
	for name, test := range map[string]struct {
		pin   edit
		keeps []string
	}{
		"taken":                      {pin: pin(second)},
		"in no pool":                 {pin: pin("198.51.100.1")},
		"unparsable":                 {pin: pin("nonsense"), keeps: []string{first}},
		"beside spec.loadBalancerIP": {pin: all(pin(second), specPin(second)), keeps: []string{first}},
	} {
		t.Run(name, func(t *testing.T) {
			f := withPool(t, first, second)
			f.create("other", pin(second))
			live := f.create("live", fromPool(poolName))
			live.has(first)

			live.change(test.pin)
			live.has(test.keeps...)
		})
	}
}

// A pin has one address for each family of the Service, even if two are merely preferred, and they
// lie in one pool.
func TestAPinNeedsExactlyTheServicesFamiliesFromOnePool(t *testing.T) {
	f := withPool(t, first, firstV6)
	f.setPool("other", poolSpec{Addresses: hosts(second)})
	require, prefer := dual(corev1.IPFamilyPolicyRequireDualStack), dual(corev1.IPFamilyPolicyPreferDualStack)

	f.create("wrong-family", pin(firstV6)).waits()
	f.create("too-many", pin(first, firstV6)).waits()
	f.create("too-few", pin(first), require).waits()
	f.create("too-few-preferred", pin(first), prefer).waits()
	f.create("two-pools", pin(second, firstV6), require).waits()
	f.create("exact", pin(first, firstV6), prefer).has(first, firstV6)
}

// So a pinned Service that gains a family loses its address, unless it only prefers the second
// family and the pool has none to give.
func TestGainingAFamilyCostsAPinnedServiceItsAddress(t *testing.T) {
	for name, test := range map[string]struct {
		policy      corev1.IPFamilyPolicy
		pool, keeps []string
	}{
		"required":                {policy: corev1.IPFamilyPolicyRequireDualStack, pool: []string{first, firstV6}},
		"preferred":               {policy: corev1.IPFamilyPolicyPreferDualStack, pool: []string{first, firstV6}},
		"preferred but exhausted": {policy: corev1.IPFamilyPolicyPreferDualStack, pool: []string{first}, keeps: []string{first}},
	} {
		t.Run(name, func(t *testing.T) {
			live := withPool(t, test.pool...).create("live", pin(first))
			live.has(first)

			live.change(dual(test.policy))
			live.has(test.keeps...)
		})
	}
}

// A pin is refused beside spec.loadBalancerIP, even an equal one, and outside the pool that the
// Service names.
func TestAPinMustBeTheOnlyOneAndInTheNamedPool(t *testing.T) {
	f := withPool(t, first)
	f.setPool("other", poolSpec{Addresses: hosts(second)})

	f.create("twice", pin(first), specPin(first)).waits()
	f.create("wrong-pool", pin(first), fromPool("other")).waits()
	f.create("right-pool", pin(first), fromPool(poolName)).has(first)
	f.create("spec-only", specPin(second)).has(second)
}

// Each annotation also works under the old prefix, but the new one wins, even when it is empty.
func TestTheOldAnnotationPrefixCountsUnlessTheNewIsPresent(t *testing.T) {
	oldPin := annotate("metallb.universe.tf/loadBalancerIPs", second)
	oldPool := annotate("metallb.universe.tf/address-pool", poolName)
	oldKey := annotate("metallb.universe.tf/allow-shared-ip", "k")

	for name, test := range map[string]struct {
		edit edit
		gets []string
	}{
		"old pin":         {oldPin, []string{second}},
		"both pins":       {all(oldPin, pin("203.0.113.3")), []string{"203.0.113.3"}},
		"empty new pin":   {all(oldPin, pin()), nil},
		"old pool":        {oldPool, []string{second}},
		"empty new pool":  {all(oldPool, fromPool("")), nil},
		"old key":         {all(pin(first), oldKey), []string{first}},
		"empty new key":   {all(pin(first), oldKey, key("")), nil},
		"another new key": {all(pin(first), oldKey, key("other")), nil},
	} {
		t.Run(name, func(t *testing.T) {
			f := withPool(t, first, second, "203.0.113.3")
			f.create("holder", pin(first), key("k"), placeholder())
			f.create("asking", test.edit).has(test.gets...)
		})
	}
}
