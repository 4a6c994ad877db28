package migrate

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// legacy is a class in the old format, with the pool and advertisement that its driver rendered.
type legacy struct {
	*harness.Case

	pool, advertisement view.Key
	owners              string
}

func legacyClass(c *harness.Case, ranges ...string) *v1alpha1.IPAddressClass {
	listed, err := json.Marshal(ranges)
	c.Expect(err).NotTo(HaveOccurred())
	return c.Class(func(class *v1alpha1.IPAddressClass) {
		class.Spec.Parameters.Raw = fmt.Appendf(nil, `{"addresses":%s}`, listed)
	})
}

func newLegacy(c *harness.Case) legacy {
	name := "iad-" + c.Name
	class := legacyClass(c, c.V4(0)+"/28")
	l := legacy{Case: c, pool: view.KeyOf(c.Pool([]string{c.V4(0) + "/28"}, func(pool *metallb.Pool) { pool.Name = name }))}
	l.advertisement = advertise(c, view.KindL2Advertisement, name, fmt.Sprintf(`{"ipAddressPools":[%q],"interfaces":["eth1"]}`, name))
	l.owners = fmt.Sprintf(`{"metadata":{"ownerReferences":[{"apiVersion":%q,"kind":"IPAddressClass","name":%q,"uid":%q}]}}`, class.APIVersion, class.Name, class.UID)
	l.own()
	c.T.Cleanup(func() {
		c.Delete(l.pool)
		c.Delete(l.advertisement)
	})
	return l
}

func (l legacy) own() {
	l.Patch(l.pool, l.owners)
	l.Patch(l.advertisement, l.owners)
}

func (l legacy) parameters() string {
	return string(l.Get(l.ClassKey()).(*v1alpha1.IPAddressClass).Spec.Parameters.Raw)
}

// expectSurvival deletes the class, and waits for the garbage collector to take a pool that it does own.
func (l legacy) expectSurvival() {
	l.T.Helper()
	canary := view.KeyOf(l.Pool([]string{l.V4(200) + "/32"}))
	l.Patch(canary, l.owners)
	l.Delete(l.ClassKey())
	l.AwaitGone(canary)
	l.Expect(l.Get(l.pool)).NotTo(BeNil())
	l.Expect(l.Get(l.advertisement)).NotTo(BeNil())
}

func TestAMigratedClassCanBeDeletedWithoutItsPool(t *testing.T) {
	bothWays(t, func(c *harness.Case, run runner) {
		l := newLegacy(c)
		keeps := running(c, "web", c.V4(0), harness.Annotated(metallb.PoolAnnotation, l.pool.Name))
		run(c)
		c.Expect(l.parameters()).To(MatchJSON(fmt.Sprintf(`{"pool":%q}`, l.pool.Name)))
		c.AwaitCondition(c.ClassKey(), v1alpha1.ConditionAccepted, "Accepted")
		c.Expect(c.MustRun("", "kubectl", "-n", l.pool.Namespace, "get", "l2advertisement", l.pool.Name, "-o=jsonpath={.spec.interfaces}")).To(Equal(`["eth1"]`))
		l.expectSurvival()
		keeps.Check()
	})
}

func TestTheClassChangesOnlyOnceItOwnsNothingAndOtherOwnersStay(t *testing.T) {
	l := newLegacy(stack.Case(t))
	namespace := l.Get(view.Key{Kind: view.KindNamespace, Name: l.Name})
	l.Patch(l.pool, strings.Replace(l.owners, "[", fmt.Sprintf(`[{"apiVersion":"v1","kind":"Namespace","name":%q,"uid":%q},`, l.Name, namespace.GetUID()), 1))
	var order []string
	kubeconfig := intercept(l.Case, func(request *http.Request) error {
		order = append(order, filepath.Base(filepath.Dir(request.URL.Path)))
		return nil
	})
	l.Expect(migrate(l.Case, "class", l.Name, "--yes", "--kubeconfig", kubeconfig).Code).To(BeZero())
	l.Expect(order).To(Equal([]string{"ipaddresspools", "l2advertisements", "ipaddressclasses"}))
	l.Expect(l.Get(l.pool).GetOwnerReferences()).To(ConsistOf(HaveField("Kind", "Namespace")))
}

func TestReferencesThatAnOldDriverPutsBackAreRemovedAgain(t *testing.T) {
	l := newLegacy(stack.Case(t))
	stubborn := true
	kubeconfig := intercept(l.Case, func(*http.Request) error {
		if stubborn || strings.Contains(l.parameters(), "addresses") {
			l.Patch(l.pool, l.owners)
		}
		return nil
	})
	result := migrate(l.Case, "--yes", "--kubeconfig", kubeconfig)
	l.Expect(result.Stderr).To(ContainSubstring("keeps undoing"))
	l.Expect(result.Code).To(Equal(1))

	stubborn = false
	l.Patch(l.ClassKey(), fmt.Sprintf(`{"spec":{"parameters":{"pool":null,"addresses":[%q]}}}`, l.V4(0)+"/28"))
	result = migrate(l.Case, "--yes", "--kubeconfig", kubeconfig)
	l.Expect(result.Stderr).To(ContainSubstring("[again]"))
	l.Expect(result.Code).To(BeZero())
	l.expectSurvival()
}

func TestAClassThatWasEditedByHandIsReportedAndRepaired(t *testing.T) {
	l := newLegacy(stack.Case(t))
	l.Patch(l.ClassKey(), fmt.Sprintf(`{"spec":{"parameters":{"addresses":null,"pool":%q}}}`, l.pool.Name))
	l.Expect(l.Plugin("why-refused", "class/"+l.Name).Stdout).To(And(ContainSubstring("PoolOwnedByClass"), ContainSubstring("kubectl ipclaim migrate class "+l.Name)))
	atOnce(l.Case, "class", l.Name)
	l.Expect(l.Plugin("why-refused", "class/"+l.Name).Stdout).NotTo(ContainSubstring("PoolOwnedByClass"))
	l.expectSurvival()
}

func TestAPoolThatDiffersStaysAndOneThatAutoAssignsStops(t *testing.T) {
	l := newLegacy(stack.Case(t))
	l.Patch(l.pool, fmt.Sprintf(`{"spec":{"autoAssign":true,"addresses":[%q]}}`, l.V4(64)+"/28"))
	keeps := running(l.Case, "web", l.V4(64))
	l.Expect(atOnce(l.Case)).To(ContainSubstring("differs"))
	l.Expect(l.Get(l.pool).(*metallb.Pool).Spec).To(Equal(metallb.PoolSpec{Addresses: []string{l.V4(64) + "/28"}, AutoAssign: new(false)}))
	l.AwaitCondition(l.ClassKey(), v1alpha1.ConditionAccepted, "Accepted")
	keeps.Check()
}

func TestAMissingPoolIsMadeUnlessAnotherHasItsAddresses(t *testing.T) {
	bothWays(t, func(c *harness.Case, run runner) {
		legacyClass(c, c.V4(0)+"/28")
		c.Pool([]string{c.V4(8) + "/32"})
		expectRefusal(c, "already has addresses", "class", c.Name)

		c.Delete(c.PoolKey())
		defer c.Delete(metalLBKey(view.KindPool, "iad-"+c.Name))
		defer c.Delete(metalLBKey(view.KindL2Advertisement, "iad-"+c.Name))
		run(c, "class", c.Name)
		c.Claim("web")
		c.AwaitBound("web", c.V4(1))
		c.Expect(c.Get(metalLBKey(view.KindL2Advertisement, "iad-"+c.Name))).NotTo(BeNil())
	})
}
