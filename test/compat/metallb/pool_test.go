package metallb

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func matching(key, value string) metav1.LabelSelector {
	return metav1.LabelSelector{MatchLabels: map[string]string{key: value}}
}

func (f *fixture) admit(who allocation) {
	f.t.Helper()
	f.setPool(poolName, poolSpec{Addresses: []string{"203.0.113.0/29"}, ServiceAllocation: &who})
}

// A pool admits the namespaces that it lists together with those that it selects. That holds for
// pins too, and for Services that already have an address.
func TestAPoolAdmitsListedAndSelectedNamespaces(t *testing.T) {
	f := withPool(t, first, second)
	listed, selected := f.newNamespace(nil), f.newNamespace(map[string]string{"test": f.home})
	outsider := f.create("outsider", pin(first))
	outsider.has(first)

	f.admit(allocation{Namespaces: []string{listed}, NamespaceSelectors: []metav1.LabelSelector{matching("test", f.home)}})
	outsider.waits()
	f.createIn(listed, "listed", pin(first)).has(first)
	f.createIn(selected, "selected", pin(second)).has(second)
}

// Selectors that match no namespace admit all, until a first match evicts everybody else.
func TestAnEmptySetOfNamespacesAdmitsAll(t *testing.T) {
	f := plain.fixture(t)
	f.admit(allocation{NamespaceSelectors: []metav1.LabelSelector{matching("test", f.home)}})
	outsider := f.create("outsider", pin(first))
	outsider.has(first)

	f.newNamespace(map[string]string{"test": f.home})
	f.Eventually(outsider.addresses).Should(BeEmpty())
}

// One matching Service selector is enough, and a Service that stops matching loses its address.
func TestAnyOneServiceSelectorAdmits(t *testing.T) {
	f := plain.fixture(t)
	f.admit(allocation{ServiceSelectors: []metav1.LabelSelector{matching("tier", "web"), matching("tier", "mail")}})
	svc := f.create("svc", pin(first))
	svc.waits()

	svc.change(label("tier", "mail"))
	svc.has(first)
	svc.change(label("tier", "other"))
	svc.waits()
}

// Addresses that leave a pool leave their Services at once. An unpinned one gets another; a pinned
// one waits until some pool has its address again.
func TestShrinkingAPoolTakesItsAddressesBack(t *testing.T) {
	const spare = "203.0.113.3"
	f := withPool(t, first, second, spare)
	pinned := f.create("pinned", pin(first))
	unpinned := f.create("unpinned", fromPool(poolName))
	unpinned.has(second)

	f.setPool(poolName, poolSpec{Addresses: hosts(spare)})
	unpinned.has(spare)
	pinned.waits()

	f.setPool("other", poolSpec{Addresses: hosts(first)})
	pinned.has(first)
}

// With no webhook to stop an overlap, the last valid pools stay in force, and MetalLB's
// ConfigurationState says that the new ones are not.
func TestOverlappingPoolsLeaveTheLastValidOnesInForce(t *testing.T) {
	f := withPool(t, first)
	f.Expect(f.applyPool("overlapping", poolSpec{Addresses: hosts(first, second)})).To(Succeed())
	f.Eventually(func() (string, error) {
		if f.older {
			return f.process.Log(), nil // it has no such kind
		}
		state, err := f.dynamic.Resource(metalLBAPI.WithResource("configurationstates")).Namespace(f.namespace).
			Get(f.ctx, "controller", metav1.GetOptions{})
		if err != nil {
			return "", err
		}
		summary, _, err := unstructured.NestedString(state.Object, "status", "errorSummary")
		return summary, err
	}).Should(ContainSubstring("overlaps"))

	f.create("old", pin(first)).has(first)
	f.create("new", pin(second)).waits()
}

// Where the webhook runs, an overlapping pool is never stored. So a pool is split by shrinking first.
func TestTheWebhookRejectsOverlappingPools(t *testing.T) {
	cluster, err := sandbox.Start(t.Context(), sandbox.Options{WithoutIPClaimCRDs: true, MetalLBWebhook: true})
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(cluster.Stop)
	f := newInstance(cluster, cluster.MetalLB, sandbox.MetalLBNamespace, "").fixture(t)

	f.setPool(poolName, poolSpec{Addresses: hosts(first, second)})
	f.Expect(f.applyPool("other", poolSpec{Addresses: hosts(second)})).To(MatchError(ContainSubstring("overlaps")))
	f.setPool(poolName, poolSpec{Addresses: hosts(first)})
	f.Expect(f.applyPool("other", poolSpec{Addresses: hosts(second)})).To(Succeed())
}

// A range is a CIDR or two addresses around a dash. All of it is handed out, lowest first, except
// that avoidBuggyIPs skips the IPv4 addresses that end in .0 or .255.
func TestEveryAddressOfARangeIsHandedOut(t *testing.T) {
	for _, test := range []struct {
		addresses  string
		avoidBuggy bool
		family     edit
		want       []string
	}{
		{"203.0.113.0/31", false, all(), []string{"203.0.113.0", first}},
		{"203.0.113.1-203.0.113.2", false, all(), []string{first, second}},
		{"203.0.113.254 - 203.0.113.255", false, all(), []string{"203.0.113.254", "203.0.113.255"}},
		{"198.18.0.254-198.18.1.1", true, all(), []string{"198.18.0.254", "198.18.1.1"}},
		{"2001:db8::/127", true, ipv6(), []string{"2001:db8::", firstV6}},
		{"2001:db8::ff-2001:db8::100", true, ipv6(), []string{"2001:db8::ff", "2001:db8::100"}},
	} {
		t.Run(test.addresses, func(t *testing.T) {
			f := plain.fixture(t)
			f.setPool(poolName, poolSpec{Addresses: []string{test.addresses}, AvoidBuggyIPs: test.avoidBuggy})
			for i, address := range test.want {
				f.create(fmt.Sprint("svc-", i), fromPool(poolName), test.family).has(address)
			}
			f.create("one-too-many", fromPool(poolName), test.family).waits()
		})
	}
}

// A pin does not get round avoidBuggyIPs.
func TestBuggyAddressesCannotBePinned(t *testing.T) {
	f := plain.fixture(t)
	f.setPool(poolName, poolSpec{Addresses: []string{"203.0.113.0/24"}, AvoidBuggyIPs: true})
	f.create("lowest", pin("203.0.113.0")).waits()
	f.create("highest", pin("203.0.113.255")).waits()
	f.create("between", pin(first)).has(first)
}

// MetalLB parses with package net, which takes these although netip does not.
func TestOddSpellingsOfACIDRAreIPv4Ranges(t *testing.T) {
	for _, cidr := range []string{"203.0.113.0/024", "::ffff:203.0.113.0/120"} {
		t.Run(cidr, func(t *testing.T) {
			f := plain.fixture(t)
			f.setPool(poolName, poolSpec{Addresses: []string{cidr}})
			f.create("inside", pin(second)).has(second)
			f.create("outside", pin("203.0.114.1")).waits()
		})
	}
}
