package rules_test

import (
	"fmt"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	rt "github.com/ipclaim/kubectl-ipclaim/controller/rules/rulestest"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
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
		"nor an Available one": {given(oldClaim, rt.Address(rt.Third)), []string{"claim web Pending !AwaitingRestore", "203.0.113.3 Available held"}},
	})
}
