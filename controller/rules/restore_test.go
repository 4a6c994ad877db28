package rules_test

import (
	"fmt"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/binding"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestABackupComesBackInAnyOrder(t *testing.T) {
	for name, test := range map[string]struct {
		start func(*rt.Cluster) view.Key
		want  []string
	}{
		"held":     {func(c *rt.Cluster) view.Key { return view.KeyOf(c.Placeholder(rt.Second)) }, []string{"claim web Bound 203.0.113.2", "203.0.113.2 Bound held"}},
		"attached": {func(c *rt.Cluster) view.Key { c.Add(rt.Service("web", rt.Using("web"))).Settle(); return service }, []string{"claim web Bound 203.0.113.2", "203.0.113.2 Bound to web", "service web 203.0.113.2 ours"}},
	} {
		// The node makes the old address differ from the one that a new reservation would get.
		old := rt.New(t).WithPublic().Edit(class, rt.Reclaim(v1alpha1.ReclaimDelete)).Add(rt.Node("worker", rt.First), rt.Claim("web")).Settle()
		for _, order := range permutations([]view.Key{class, claim, rt.AddressKey(rt.Second), test.start(old)}) {
			for _, running := range []bool{true, false} {
				t.Run(fmt.Sprint(name, order, running), func(t *testing.T) {
					g, c := newCluster(t)
					c.Add(rt.Pool(rt.Public))
					for _, key := range order {
						if c.View.Get(key) == nil {
							c.Add(withoutStatus(old.Get(key))).RunMetalLB()
						}
						if running {
							c.Settle()
						}
					}
					g.Expect(summary(c.Settle())).To(Equal(test.want))
					g.Expect(c.Address(rt.Second).Spec.ClaimRef.UID).To(And(Equal(c.Claim("web").UID), Not(Equal(old.Claim("web").UID))))
					g.Expect(c.MetalLB.Freed).To(BeEmpty())
				})
			}
		}
	}
}

func withoutStatus(object view.Object) view.Object {
	switch typed := object.(type) {
	case *v1alpha1.IPAddressClass:
		return &v1alpha1.IPAddressClass{ObjectMeta: typed.ObjectMeta, Spec: typed.Spec}
	case *v1alpha1.IPAddressClaim:
		return &v1alpha1.IPAddressClaim{ObjectMeta: typed.ObjectMeta, Spec: typed.Spec}
	case *v1alpha1.IPAddress:
		return &v1alpha1.IPAddress{ObjectMeta: typed.ObjectMeta, Spec: typed.Spec}
	case *corev1.Service:
		return &corev1.Service{ObjectMeta: typed.ObjectMeta, Spec: typed.Spec}
	}
	return object
}

func permutations(keys []view.Key) [][]view.Key {
	if len(keys) == 1 {
		return [][]view.Key{keys}
	}
	var all [][]view.Key
	for i, last := range keys {
		for _, rest := range permutations(slices.Concat(keys[:i], keys[i+1:])) {
			all = append(all, append(rest, last))
		}
	}
	return all
}

func TestAnIncompleteRestore(t *testing.T) {
	oldClaim := rt.Claim("web", rt.BoundAs("earlier", rt.Third))
	oldAddress := rt.Address(rt.Third, rt.ClaimRef("web", "earlier"), rt.On(func(a *v1alpha1.IPAddress) { a.Spec.ReclaimPolicy = v1alpha1.ReclaimDelete }))
	tellGapless(t, map[string]story{
		"a claim alone waits and reserves nothing":   {given(oldClaim), []string{"claim web Pending !AwaitingRestore"}},
		"an address alone is kept, under Delete too": {given(oldAddress), []string{"203.0.113.3 Pending held !AwaitingRestore"}},
		"the annotation grants no other claim's address": {func(c *rt.Cluster) {
			c.WithBound().Add(rt.Claim("blog/web", rt.BoundAs(c.Claim("web").UID, rt.First)))
		}, append([]string{"claim blog/web Pending !AwaitingRestore"}, bound...)},
		"nor one bound under another UID": {given(rt.Claim("web", rt.BoundAs("guessed", rt.Third)), oldAddress),
			[]string{"claim web Pending !AwaitingRestore", "203.0.113.3 Pending held !AwaitingRestore"}},
		"an Available one is bound, and a newer claim takes another": {given(oldClaim, rt.Claim("blog/new"), rt.Address(rt.Third), rt.Address("203.0.113.4")),
			[]string{"claim blog/new Bound 203.0.113.4", "claim web Bound 203.0.113.3", "203.0.113.3 Bound held", "203.0.113.4 Bound held"}},
		"a spare that is set aside for it is not its address": {given(oldClaim, rt.Address(rt.Third, rt.ClaimRef("other", "")), rt.Address(rt.First, rt.ClaimRef("web", ""))),
			[]string{"claim web Pending !AwaitingRestore", "203.0.113.1 Pending held", "203.0.113.3 Pending held"}},
		"but not past the limit": {func(c *rt.Cluster) {
			c.WithPublic().Edit(class, rt.Annotated(v1alpha1.MaxPerNamespaceAnnotation, "0")).Add(oldClaim, rt.Address(rt.Third))
		}, []string{"claim web Pending !NamespaceLimitReached", "203.0.113.3 Available held"}},
	})
}

func TestARestoredClaimThatWasWaitingLetsTheOthersGetTheirAddressesBack(t *testing.T) {
	full := rt.Ranges(rt.First + "/32")
	old := rt.New(t).WithPublic(full).Add(rt.Claim("web")).Settle().Add(rt.Claim("late")).Settle()
	g, c := newCluster(t)
	late := withoutStatus(old.Claim("late"))
	c.WithPublic(full).Add(late).Edit(view.KeyOf(late), func(o view.Object) { o.SetCreationTimestamp(metav1.NewTime(c.Env.Now)) })
	g.Expect(summary(c.Settle())).To(Equal([]string{"claim late Pending !AwaitingRestore"}))

	c.Add(withoutStatus(old.Get(claim)), withoutStatus(old.Get(address))).Settle()
	g.Expect(summary(c.Wait(binding.RestoreGrace).Settle())).To(Equal(append([]string{"claim late Pending !PoolExhausted"}, bound...)))
}

func TestARestoredClaimsOwnPlaceholderIsRecordedOrRemoved(t *testing.T) {
	for had, want := range map[string][]string{rt.First: bound, rt.Third: {"claim web Pending !AwaitingRestore"}} {
		t.Run(had, func(t *testing.T) {
			g, c := newCluster(t)
			c.WithPublic().Add(rt.Claim("web")).RunController().Edit(claim, rt.BoundAs("earlier", had))
			g.Expect(summary(c.Settle())).To(Equal(want))
		})
	}
}

func TestABackupOfAClaimThatHasOneOfItsAddressesBackIsRestoredToo(t *testing.T) {
	dualClaim := rt.Claim("web", rt.Family(v1alpha1.FamilyDual), rt.BoundAs("earlier", rt.Third, rt.FirstV6))
	half := rt.New(t).WithPublic().Add(dualClaim, rt.Address(rt.Third, rt.ClaimRef("web", "earlier"))).Settle()
	g, c := newCluster(t)
	c.WithPublic().Add(withoutStatus(half.Get(claim)), withoutStatus(half.Address(rt.Third)), rt.Address(rt.FirstV6, rt.ClaimRef("web", "earlier"))).Settle()
	g.Expect(c.Claim("web").UID).NotTo(Equal(half.Claim("web").UID))
	g.Expect(summary(c)).To(ContainElement("claim web Bound 2001:db8::1 203.0.113.3"))
}

func TestADetachedServiceIsToldThatItsAddressHasNoClass(t *testing.T) {
	g, c := newCluster(t)
	c.Add(rt.Pool(rt.Public), withoutStatus(rt.New(t).WithAttached().Get(service)), rt.Address(rt.First)).RunMetalLB()
	g.Expect(c.Edit(service, rt.Using("")).Settle().Reasons(service)).To(ConsistOf(finding.ClassNotFound))
	g.Expect(c.Shown("web")).To(ConsistOf(rt.First))
}

func TestABackupThatIsAppliedAgainChangesNothing(t *testing.T) {
	oldAddress := rt.Address(rt.First, rt.ClaimRef("web", "earlier"), rt.On(func(a *v1alpha1.IPAddress) { a.Spec.ReclaimPolicy = v1alpha1.ReclaimDelete }))
	edits := map[view.Key]rt.Edit{claim: rt.BoundAs("earlier", rt.First), address: rt.ClaimRef("web", "earlier")}
	for _, order := range permutations([]view.Key{claim, address}) {
		t.Run(fmt.Sprint(order), func(t *testing.T) {
			g, c := newCluster(t)
			placeholder := c.WithPublic().Add(rt.Claim("web", edits[claim]), oldAddress).Settle().Placeholder(rt.First)
			c.Writes = nil
			for _, key := range order {
				g.Expect(summary(c.Edit(key, edits[key]).Settle())).To(Equal(bound))
			}
			g.Expect(c.Writes).To(HaveEach(HaveField("Events", BeEmpty())))
			g.Expect(c.Placeholder(rt.First)).To(BeIdenticalTo(placeholder))
			g.Expect(c.Address(rt.First).Spec.ClaimRef.UID).To(Equal(c.Claim("web").UID))
		})
	}
}

func TestARestoredAutoClaimGoesWithItsServiceAgain(t *testing.T) {
	old := rt.New(t).WithPublic().Add(rt.Service("web", rt.Annotated(v1alpha1.ClassAnnotation, rt.Public))).Settle()
	for marked, edit := range map[bool]rt.Edit{true: rt.All(), false: rt.Unannotated(v1alpha1.AutoClaimedAnnotation)} {
		for _, order := range permutations([]view.Key{claim, address, service}) {
			t.Run(fmt.Sprint(order, marked), func(t *testing.T) {
				g, c := NewWithT(t), rt.New(t).WithPublic()
				for _, key := range order {
					c.Add(withoutStatus(old.Get(key))).Edit(key, edit, func(o view.Object) {
						o.SetOwnerReferences(nil)
						o.SetCreationTimestamp(metav1.NewTime(c.Env.Now))
					}).Settle()
				}
				g.Expect(summary(c)).To(Equal(attached))
				g.Expect(metav1.IsControlledBy(c.Claim("web"), c.Service("web"))).To(BeTrue())
				g.Expect(summary(c.Delete(service).Delete(claim).Settle())).To(BeEmpty())
			})
		}
	}
}

func TestAnAutoClaimWhoseOwnerWasRemovedStaysALastingOne(t *testing.T) {
	g, c := newCluster(t)
	c.WithPublic().Add(rt.Service("web", rt.Annotated(v1alpha1.ClassAnnotation, rt.Public))).Settle()
	c.Edit(claim, func(o view.Object) { o.SetOwnerReferences(nil) }).Settle()
	g.Expect(c.Claim("web").ObjectMeta).To(And(HaveField("OwnerReferences", BeEmpty()), HaveField("Annotations", Not(HaveKey(v1alpha1.AutoClaimedAnnotation)))))
	g.Expect(c.Service("web").Annotations).NotTo(HaveKey(v1alpha1.AutoClaimedAnnotation))
}
