package metallb

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// With one key and different ports, the next holder gets the address before the last lets go, so no
// rival ever does. Under Local only the selector's text is compared, even across namespaces.
func TestASharedKeyHandsOverWithoutAGap(t *testing.T) {
	for name, shape := range map[string]struct{ holder, consumer edit }{
		"Cluster":                  {all(), selects("web")},
		"Local":                    {all(local(), selects("web")), all(local(), selects("web"))},
		"Local without a selector": {all(), local()},
	} {
		t.Run(name, func(t *testing.T) {
			f := withPool(t, first)
			elsewhere := f.newNamespace(nil)
			hold := all(pin(first), key("k"), placeholder(), shape.holder)
			holder := f.createIn(elsewhere, "holder", hold)
			rivals := []*service{f.create("pinned", pin(first)), f.create("unpinned", fromPool(poolName))}

			consumer := f.create("consumer", pin(first), key("k"), shape.consumer)
			consumer.has(first)
			holder.has(first)
			holder.change(park())
			holder.delete()
			consumer.has(first)

			holder = f.createIn(elsewhere, "holder", hold)
			consumer.change(park())
			consumer.delete()
			holder.has(first)
			for _, rival := range rivals {
				rival.waits()
			}
		})
	}
}

// Behind a finalizer a deleted Service keeps its address, and can still be given a key to pass it on.
// The finalizer has to be there beforehand.
func TestATerminatingServiceCanStillHandOver(t *testing.T) {
	f := withPool(t, first)
	consumer := f.create("consumer", pin(first), finalizers("example.com/early"))
	t.Cleanup(func() { consumer.update(finalizers()) })
	rival := f.create("rival", pin(first))

	consumer.delete()
	consumer.has(first)
	late := consumer.get()
	late.Finalizers = append(late.Finalizers, "example.com/late")
	_, err := consumer.api().Update(f.ctx, late, metav1.UpdateOptions{})
	f.Expect(err).To(MatchError(ContainSubstring("no new finalizers")))

	consumer.change(key("k"))
	f.create("holder", pin(first), key("k"), placeholder()).has(first)
	rival.waits()
}

// Of two that share, the one that changes so that it no longer could loses the address.
func TestTheSharerThatChangesLosesTheAddress(t *testing.T) {
	for name, test := range map[string]struct{ both, change edit }{
		"pin and key removed":  {all(), all(without(pinKey), without(sharingKey))},
		"another key":          {all(), key("other")},
		"another policy":       {selects("web"), local()},
		"selector under Local": {all(local(), selects("web")), selects("other")},
		"the same port":        {all(), placeholder()},
	} {
		t.Run(name, func(t *testing.T) {
			f := withPool(t, first)
			changing := f.create("changing", pin(first), key("k"), test.both)
			steady := f.create("steady", pin(first), key("k"), placeholder(), test.both)

			changing.change(test.change)
			changing.waits()
			steady.has(first)
		})
	}
}

// After a restart MetalLB cannot know who changed: the first that it loads keeps the address. That
// is chance, except that a dual-stack Service comes first. So unpinning is no safe way to let go.
func TestAfterARestartTheSharerThatChangedCanWin(t *testing.T) {
	f := withPool(t, first, firstV6)
	leaving := f.create("leaving", pin(first, firstV6), key("k"), dual(corev1.IPFamilyPolicyRequireDualStack))
	holder := f.create("holder", pin(first), key("k"), placeholder())
	holder.has(first)

	f.whileDown(func() { leaving.change(without(pinKey), without(sharingKey)) })
	leaving.has(first, firstV6)
	holder.waits()
}

// Alone on its address, a Service can take any shape, even with a rival waiting.
func TestASoleHolderChangesFreely(t *testing.T) {
	f := withPool(t, first)
	holder := f.create("holder", pin(first), selects("web"))
	f.create("rival", pin(first))

	for _, change := range []edit{key("k"), local(), selects("other"), key("other"), port(443), without(sharingKey)} {
		holder.change(change)
		holder.has(first)
	}
}

// Equal ports never share, and moving a port out of the way retries nobody. So a placeholder's new
// port must be acknowledged before the consumer is pinned.
func TestAChangeOfPortRetriesNobody(t *testing.T) {
	f := withPool(t, first)
	holder := f.create("holder", pin(first), key("k"))
	consumer := f.create("consumer", pin(first), key("k"))
	consumer.waits()

	holder.change(placeholder())
	consumer.waits()
	consumer.change(touch())
	consumer.has(first)
}

// A dual-stack Service can share each of its addresses with another Service, if all have one key.
func TestTwoPlaceholdersHandOverToOneDualStackService(t *testing.T) {
	f := withPool(t, first, firstV6)
	holders := []*service{
		f.create("v4", pin(first), key("k"), placeholder()),
		f.create("v6", pin(firstV6), key("k"), placeholder(), ipv6()),
	}
	consumer := f.create("consumer", pin(first, firstV6), key("k"), dual(corev1.IPFamilyPolicyRequireDualStack))
	consumer.has(first, firstV6)

	for _, holder := range holders {
		holder.change(park())
		holder.waits()
	}
	consumer.has(first, firstV6)
}
