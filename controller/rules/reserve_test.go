package rules_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestTheLowestFreeAddressIsProposed(t *testing.T) {
	avoidBuggy := rt.On(func(p *metallb.Pool) { p.Spec.AvoidBuggyIPs = true })
	for name, test := range map[string]struct {
		pool, claim rt.Edit
		others      objects
		want        string
	}{
		"a CIDR, from its second":   {pool: rt.Ranges("203.0.113.0/24"), want: "203.0.113.1"},
		"a range with spaces":       {pool: rt.Ranges("203.0.113.7 - 203.0.113.9"), want: "203.0.113.7"},
		"ranges in any order":       {pool: rt.Ranges("203.0.113.128/25", "198.51.100.8/29"), want: "198.51.100.9"},
		"on into the next range":    {pool: rt.Ranges(rt.First+"/32", "203.0.113.9/32"), others: objects{rt.Address(rt.First, rt.OfClass("other"))}, want: "203.0.113.9"},
		"avoidBuggyIPs":             {pool: rt.All(rt.Ranges("198.51.100.255-198.51.101.9"), avoidBuggy), want: "198.51.101.1"},
		"avoidBuggyIPs spares v6":   {pool: avoidBuggy, claim: ipv6, want: rt.FirstV6},
		"a /64, in any spelling":    {claim: ipv6, others: objects{rt.Address("2001:DB8:0::01", rt.Named("mine"), rt.OfClass("other"))}, want: "2001:db8::2"},
		"not one that is set aside": {others: objects{rt.Address(rt.First, rt.ClaimRef("blog/journal", ""))}, want: rt.Second},
		"not one on a Service":      {others: objects{rt.Service("plain", rt.Showing(rt.First))}, want: rt.Second},
		"not one on a node":         {others: objects{rt.Node("worker", rt.First)}, want: rt.Second},
		"a hole":                    {others: objects{rt.Node("a", rt.First), rt.Node("b", rt.Third)}, want: rt.Second},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.WithPublic(orNothing(test.pool)).Add(test.others...).Add(rt.Claim("web", orNothing(test.claim)))
			g.Expect(metallb.FormatPin(c.Plan(claim).Proposes)).To(Equal(test.want))
			g.Expect(c.Settle().Claim("web").Status.Addresses).To(Equal([]v1alpha1.BoundAddress{{Name: rt.AddressKey(test.want).Name, Address: test.want}}))
		})
	}
}

func TestAnAddressOnItsWayToOneClaimIsNotProposedToAnother(t *testing.T) {
	g, c := newCluster(t)
	c.WithPublic().Add(rt.Claim("older"), rt.Claim("web"))
	c.View.Propose(rt.ClaimKey("older"), c.Plan(rt.ClaimKey("older")).Proposes)
	g.Expect(metallb.FormatPin(c.Plan(claim).Proposes)).To(Equal(rt.Second))
}

func TestTheLedgerRecordsOnlyWhatMetalLBConfirms(t *testing.T) {
	g, c := newCluster(t)
	c.View.LBClass = "metallb"
	c.WithPublic().Edit(class, rt.Reclaim(v1alpha1.ReclaimDelete)).Add(rt.Claim("web")).RunController()
	g.Expect(summary(c)).To(Equal([]string{"claim web Pending !WaitingForProvisioning", "unrecorded placeholder"}))

	placeholder, uid := c.Settle().Placeholder(rt.First), c.Claim("web").UID
	g.Expect(c.Address(rt.First).Spec).To(Equal(v1alpha1.IPAddressSpec{
		Address: rt.First, ClassName: rt.Public, ReclaimPolicy: v1alpha1.ReclaimDelete,
		ClaimRef: &v1alpha1.ClaimReference{Namespace: rt.Tenant, Name: "web", UID: uid}, Source: v1alpha1.AddressSource{FromClass: &v1alpha1.FromClass{}},
	}))
	g.Expect(view.KeyOf(placeholder)).To(Equal(rt.ServiceKey(rt.PlaceholderNamespace + "/iad-" + string(uid) + "-v4")))
	g.Expect(placeholder.OwnerReferences).To(BeEmpty())
	g.Expect(placeholder.Labels).To(Equal(map[string]string{v1alpha1.PlaceholderLabel: "true", v1alpha1.ReservedLabel: "true", v1alpha1.AddressLabel: "ip-203-0-113-1"}))
	g.Expect(placeholder.Annotations).To(And(HaveKeyWithValue(metallb.PinAnnotation, rt.First), HaveKeyWithValue(metallb.PoolAnnotation, rt.Public),
		HaveKeyWithValue(v1alpha1.AutoClaimAnnotation, "false"),
		HaveKeyWithValue(v1alpha1.ClaimNamespaceAnnotation, rt.Tenant), HaveKeyWithValue(v1alpha1.ClaimNameAnnotation, "web")))
	g.Expect(placeholder.Spec).To(Equal(corev1.ServiceSpec{
		Type: corev1.ServiceTypeLoadBalancer, LoadBalancerClass: new("metallb"), AllocateLoadBalancerNodePorts: new(false),
		IPFamilyPolicy: new(corev1.IPFamilyPolicySingleStack), IPFamilies: []corev1.IPFamily{corev1.IPv4Protocol},
		ExternalTrafficPolicy: corev1.ServiceExternalTrafficPolicyCluster,
		Ports:                 []corev1.ServicePort{{Name: "placeholder", Protocol: corev1.ProtocolTCP, Port: 65535, TargetPort: intstr.FromInt32(65535)}},
	}))
}

func TestReserving(t *testing.T) {
	one, limit := rt.Ranges(rt.First+"/32"), rt.Annotated(v1alpha1.MaxPerNamespaceAnnotation, "1")
	tell(t, map[string]story{
		"Dual gets one of each": {func(c *rt.Cluster) { c.WithBound(dual) },
			[]string{"claim web Bound 2001:db8::1 203.0.113.1", "2001:db8::1 Bound held", "203.0.113.1 Bound held"}},
		"Dual takes nothing from a pool of one family": {func(c *rt.Cluster) { c.WithPublic(one).Add(rt.Claim("web", dual)) },
			[]string{"claim web Pending !FamilyUnavailable"}},
		"another is proposed if a Service was faster": {func(c *rt.Cluster) {
			c.MetalLB.Down = true
			c.WithBound().Add(rt.Service("plain", rt.Pinned(rt.First), rt.Showing(rt.First))).RunController().MetalLB.Down = false
		}, []string{"claim web Bound 203.0.113.2", "203.0.113.2 Bound held", "service plain 203.0.113.1"}},
		"a full pool serves the oldest, and makes no placeholder for the rest": {func(c *rt.Cluster) { c.WithPublic(one).Add(rt.Claim("web"), rt.Claim("api")) },
			[]string{"claim api Pending !PoolExhausted", "claim web Bound 203.0.113.1", "203.0.113.1 Bound held"}},
		"new room goes to the oldest": {func(c *rt.Cluster) {
			c.WithPublic(one).Add(rt.Service("plain", rt.Pinned(rt.First), rt.Showing(rt.First)), rt.Claim("web"), rt.Claim("api")).Settle().Delete(rt.ServiceKey("plain"))
		}, []string{"claim api Pending !PoolExhausted", "claim web Bound 203.0.113.1", "203.0.113.1 Bound held"}},
		"an older claim that is refused holds nobody up": {func(c *rt.Cluster) {
			c.WithPublic(one, rt.Admitting(rt.Tenant, rt.PlaceholderNamespace)).Add(rt.Claim("blog/journal"), rt.Claim("web"))
		}, append([]string{"claim blog/journal Pending !NotAdmittedByPool"}, bound...)},
		"a limit serves a namespace's oldest, and counts each namespace apart": {func(c *rt.Cluster) {
			c.WithPublic().Edit(class, limit).Add(rt.Claim("web"), rt.Claim("api")).Settle().Add(rt.Claim("blog/journal"))
		}, []string{"claim blog/journal Bound 203.0.113.2", "claim api Pending !NamespaceLimitReached", "claim web Bound 203.0.113.1", "203.0.113.1 Bound held", "203.0.113.2 Bound held"}},
		"a limit counts Released addresses, and covers Available ones": {func(c *rt.Cluster) {
			c.WithBound().Edit(class, limit).Delete(claim).Settle().Add(rt.Address(rt.Second), rt.Claim("api"))
		}, []string{"claim api Pending !NamespaceLimitReached", "203.0.113.1 Released held", "203.0.113.2 Available held"}},
		"a limit counts both halves of Dual": {func(c *rt.Cluster) { c.WithPublic().Edit(class, limit).Add(rt.Claim("web", dual)) },
			[]string{"claim web Pending !NamespaceLimitReached"}},
		"a lowered limit takes nothing away": {func(c *rt.Cluster) { c.WithBound().Edit(class, rt.Annotated(v1alpha1.MaxPerNamespaceAnnotation, "0")) }, bound},
		"a claim deleted halfway leaves nothing": {func(c *rt.Cluster) {
			c.MetalLB.Down = true
			c.WithBound().Delete(claim).RunController().MetalLB.Down = false
			c.Settle().Wait(time.Hour)
		}, nil},
	})
}

func TestAFullPoolCountsItsHolders(t *testing.T) {
	g, c := newCluster(t)
	c.WithAttached().Add(rt.Claim("a"), rt.Claim("b"), rt.Claim("gone"), rt.Node("x", "203.0.113.5"), rt.Node("y", "203.0.113.6")).Settle()
	c.Delete(rt.ClaimKey("gone")).Add(rt.Claim("late")).Settle()
	g.Expect(findingOf(g, c, rt.ClaimKey("late"), finding.PoolExhausted).Message).To(ContainSubstring("1 attached, 2 held, 1 released, 2 taken by others"))
}

func TestAPlaceholderIsPutRight(t *testing.T) {
	for name, edit := range map[string]rt.Edit{
		"deleted":          func(o view.Object) { o.SetDeletionTimestamp(new(o.GetCreationTimestamp())) },
		"unpinned":         rt.Unannotated(metallb.PinAnnotation),
		"pinned elsewhere": rt.Pinned(rt.Third),
		"in another pool":  rt.Annotated(metallb.PoolAnnotation, "other"),
		"with a known key": rt.Keyed("guessable"),
		"on another port":  rt.Port(80),
		"a ClusterIP":      rt.Type(corev1.ServiceTypeClusterIP),
		"with a selector":  rt.On(func(s *corev1.Service) { s.Spec.Selector = map[string]string{"app": "web"} }),
		"with an owner":    rt.OwnedBy(address),
		"short of a label": func(o view.Object) { delete(o.GetLabels(), v1alpha1.PlaceholderLabel) },
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			before := c.WithBound().Placeholder(rt.First)
			c.Edit(view.KeyOf(before), edit).RunMetalLB()
			after := c.Settle().Placeholder(rt.First)

			g.Expect(summary(c)).To(Equal(bound))
			g.Expect(after).To(And(HaveField("Spec", before.Spec), HaveField("Labels", before.Labels), HaveField("OwnerReferences", BeEmpty())))
			g.Expect(after.Annotations).To(And(HaveKeyWithValue(metallb.PinAnnotation, rt.First), HaveKeyWithValue(metallb.SharingAnnotation, HavePrefix("ipclaim-"))))
		})
	}
}

func TestAnAttachRewritesNoClaimThatWaitsOnTheFullPool(t *testing.T) {
	g, c := newCluster(t)
	waiting := rt.ClaimKey("waiting")
	before := c.WithPublic(rt.Ranges(rt.First+"/32")).Add(rt.Claim("web"), rt.Claim(waiting.Name)).Settle().Get(waiting)
	g.Expect(c.Add(rt.Service("web", rt.Using("web"))).Settle().Get(waiting)).To(BeIdenticalTo(before))
	g.Expect(c.Claim(waiting.Name).Status.Conditions).To(ContainElement(HaveField("Message", ContainSubstring("0 attached, 1 held"))))
	g.Expect(c.Plan(waiting).Findings).To(ConsistOf(HaveField("Message", ContainSubstring("1 attached, 0 held"))))
}

func TestAClaimIsPendingOnlyOnceMetalLBTakesLongerThanAPassWould(t *testing.T) {
	for name, test := range map[string]struct {
		others int
		class  string
		quiet  time.Duration
	}{
		"in a small cluster":             {0, rt.Public, time.Second},
		"in a burst":                     {100, rt.Public, 10 * time.Second},
		"beside claims that are refused": {100, "missing", time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.AroundChange = func(_, _ view.Object, store func()) { store() }
			c.WithPublic(rt.Ranges("198.18.0.0/24")).Add(rt.Claim("web"))
			for i := range test.others {
				c.Add(rt.Claim(fmt.Sprint("other-", i), rt.OfClass(test.class)))
			}
			c.Env.Now = c.Get(claim).GetCreationTimestamp().Time
			placeholder := c.RunController().View.PlaceholdersOfClaim(claim.Namespace, claim.Name)[0]
			c.Edit(view.KeyOf(placeholder), func(o view.Object) { o.SetCreationTimestamp(metav1.NewTime(c.Env.Now)) })
			g.Expect(c.Wait(test.quiet).RunController().Get(claim)).To(HaveField("Status.Phase", BeEmpty()))
			g.Expect(c.Wait(time.Second).RunController().Get(claim)).To(HaveField("Status.Phase", v1alpha1.ClaimPending))
		})
	}
}

func TestADualClaimsPlaceholdersGoTogetherOnceIPv6IsKnownToWork(t *testing.T) {
	g, c := newCluster(t)
	together := func(name string) bool {
		steps := c.Add(rt.Claim(name, rt.Family(v1alpha1.FamilyDual))).Plan(rt.ClaimKey(name)).Steps
		return slices.ContainsFunc(steps, func(step plan.Step) bool { return step.WithLast })
	}
	c.WithPublic()
	g.Expect(together("first")).To(BeFalse())
	c.Settle()
	g.Expect(together("second")).To(BeTrue())
}

func TestADualClaimsAddressesAreRecordedTogetherUnlessOneIsSlow(t *testing.T) {
	claim := rt.ClaimKey("web")
	halfAnswered := func(t *testing.T) (*WithT, *rt.Cluster) {
		g, c := newCluster(t)
		c.WithPublic().Add(rt.Claim("web", dual)).RunController().RunMetalLB()
		return g, c.Edit(view.KeyOf(c.Placeholder(rt.First)), rt.On(metallb.Ask))
	}
	t.Run("answered at once", func(t *testing.T) {
		g, c := halfAnswered(t)
		g.Expect(c.RunController().View.CountAddresses()).To(BeZero())
		c.RunMetalLB()
		g.Expect(c.Plan(claim).Steps).To(ContainElements(HaveField("Action", "annotate the claim"),
			And(HaveField("Action", "record the address"), HaveField("WithLast", false)), And(HaveField("Action", "record the address"), HaveField("WithLast", true))))
	})
	t.Run("slow", func(t *testing.T) {
		g, c := halfAnswered(t)
		g.Expect(c.Wait(plan.FirstRetry).RunController().View.CountAddresses()).To(Equal(1))
	})
}

func TestAddressesThatALANMayNotDeliverAreTakenLast(t *testing.T) {
	for name, test := range map[string]struct {
		ranges []string
		family rt.Edit
		want   []string
	}{
		"the ends of a CIDR":    {[]string{"203.0.113.8/30", "203.0.113.20/32"}, rt.All(), []string{"203.0.113.9", "203.0.113.10", "203.0.113.20", "203.0.113.8", "203.0.113.11"}},
		"the ends of a /24":     {[]string{"203.0.112.254-203.0.113.1"}, rt.All(), []string{"203.0.112.254", "203.0.113.1", "203.0.112.255", "203.0.113.0"}},
		"the ends of any range": {[]string{"203.0.113.8-203.0.113.9"}, rt.All(), []string{"203.0.113.8", "203.0.113.9"}},
		"the first of IPv6":     {[]string{"2001:db8::/126"}, ipv6, []string{"2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8::"}},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := NewWithT(t), rt.New(t).WithPublic(rt.Ranges(test.ranges...))
			for i, want := range test.want {
				name := fmt.Sprint("claim-", i)
				g.Expect(c.Add(rt.Claim(name, test.family)).Settle().Claim(name).Status.Addresses).To(ConsistOf(HaveField("Address", want)))
			}
		})
	}
}

func TestAnotherLoadBalancersStatusIsNotRecorded(t *testing.T) {
	for name, shown := range map[string]string{"a node's address": "192.0.2.10", "another claim's": rt.First, "the pinned one, which MetalLB has not answered": rt.Second} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.WithBound().Add(rt.Claim("next")).RunController()
			c.Edit(view.KeyOf(c.Placeholder(rt.Second)), rt.Showing(shown)).RunController()
			g.Expect(c.View.AddressesOfClaim(rt.Tenant, "next")).To(BeEmpty())
			g.Expect(c.Settle().Claim("next").Status.Addresses).To(ConsistOf(HaveField("Address", rt.Second)))
		})
	}
}

func TestThePlaceholderOfAClaimThatVanished(t *testing.T) {
	start := func(t *testing.T) (*WithT, *rt.Cluster) {
		c := rt.New(t)
		c.WithPublic().Edit(class, rt.Annotated(v1alpha1.MaxPerNamespaceAnnotation, "1")).Add(rt.Claim("brief")).RunController().RunMetalLB()
		return NewWithT(t), c
	}
	t.Run("goes at once", func(t *testing.T) {
		g, c := start(t)
		g.Expect(summary(c.ForceDelete(rt.ClaimKey("brief")).Settle())).To(BeEmpty())
	})
	t.Run("counts against the limit if nobody saw the claim go", func(t *testing.T) {
		g, c := start(t)
		c.View.Delete(rt.ClaimKey("brief"))
		g.Expect(summary(c.Add(rt.Claim("web"), rt.Claim("blog/web")).Settle())).To(Equal([]string{
			"claim blog/web Bound 203.0.113.2", "claim web Pending !NamespaceLimitReached", "203.0.113.2 Bound held", "unrecorded placeholder 203.0.113.1 !AwaitingRestore"}))
		g.Expect(c.Wait(10 * time.Minute).Settle().Claim("web").Status.Phase).To(Equal(v1alpha1.ClaimBound))
	})
}
