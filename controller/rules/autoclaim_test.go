package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

var autoClaims = rt.Marked(v1alpha1.AutoClaimClassAnnotation)

func TestAutoClaimMakesAClaimThatTheServiceControls(t *testing.T) {
	for name, test := range map[string]struct {
		service rt.Edit
		want    v1alpha1.IPAddressClaimSpec
	}{
		"IPv4":          {rt.All(), v1alpha1.IPAddressClaimSpec{ClassName: rt.Public, Family: v1alpha1.FamilyIPv4}},
		"IPv6":          {ipv6, v1alpha1.IPAddressClaimSpec{ClassName: rt.Public, Family: v1alpha1.FamilyIPv6}},
		"two families":  {dual, v1alpha1.IPAddressClaimSpec{ClassName: rt.Public, Family: v1alpha1.FamilyDual}},
		"a named class": {rt.Annotated(v1alpha1.ClassAnnotation, "other"), v1alpha1.IPAddressClaimSpec{ClassName: "other", Family: v1alpha1.FamilyIPv4}},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.WithPublic().Edit(class, autoClaims).Add(rt.Class("other"), rt.Service("web", test.service)).Settle()
			g.Expect(c.Claim("web").Spec).To(Equal(test.want))
			g.Expect(metav1.IsControlledBy(c.Claim("web"), c.Service("web"))).To(BeTrue())
			g.Expect(c.Service("web").Annotations).To(HaveKeyWithValue(v1alpha1.ClaimAnnotation, "web"))
		})
	}
}

func TestAutoClaimPassesOver(t *testing.T) {
	edits := map[string]rt.Edit{
		"an opt-out":          rt.Annotated(v1alpha1.AutoClaimAnnotation, "false"),
		"a named claim":       rt.Using("other"),
		"an emptied claim":    rt.Using(""),
		"an absent class":     rt.Annotated(v1alpha1.ClassAnnotation, "absent"),
		"a ClusterIP":         rt.Type(corev1.ServiceTypeClusterIP),
		"a loadBalancerClass": rt.LoadBalancerClass("other"),
		"a loadBalancerIP":    rt.LoadBalancerIP(rt.Third),
		"an address":          rt.Showing("198.51.100.1"),
		"unmanaged":           unmanaged,
		"a deleted Service": rt.On(func(s *corev1.Service) {
			s.Finalizers, s.DeletionTimestamp = []string{"example.com/wait"}, new(metav1.Unix(1, 0))
		}),
	}
	for _, key := range []string{metallb.PinAnnotation, metallb.PoolAnnotation, metallb.SharingAnnotation} {
		edits[key], edits[metallb.Legacy(key)] = rt.Annotated(key, "set"), rt.Annotated(metallb.Legacy(key), "set")
	}
	for name, edit := range edits {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.WithPublic().Edit(class, autoClaims).Add(rt.Service("web", edit))
			g.Expect(c.Plan(service).Steps).To(BeEmpty())
		})
	}
}

func TestAnAutoClaimFollowsItsService(t *testing.T) {
	auto := func(c *rt.Cluster) *rt.Cluster {
		return c.WithPublic().Edit(class, autoClaims).Add(rt.Service("web")).Settle()
	}
	tell(t, map[string]story{
		"it is attached":                   {func(c *rt.Cluster) { auto(c) }, attached},
		"no class is marked":               {given(rt.Service("web")), []string{"service web"}},
		"a replacement does not undo it":   {func(c *rt.Cluster) { auto(c).Edit(service, rt.Replaced()) }, attached},
		"its address goes, despite Retain": {func(c *rt.Cluster) { auto(c).Delete(service).Settle().Delete(claim) }, nil},
		"it gains a family": {func(c *rt.Cluster) { auto(c).Edit(service, dual) },
			[]string{"claim web Bound 2001:db8::1 203.0.113.1", "2001:db8::1 Bound to web", "203.0.113.1 Bound to web", "service web 203.0.113.1,2001:db8::1 ours"}},
		"a namesake does not adopt it": {func(c *rt.Cluster) { auto(c).Delete(service).Settle().Add(rt.Service("web")) },
			[]string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound held", "service web !AutoClaimNameTaken"}},
	})
}

var fromPublic = rt.Annotated(v1alpha1.ClassAnnotation, rt.Public)

func TestAnAutoClaimLeavesAnAdminsAddressAsItFoundIt(t *testing.T) {
	comesAndGoes := func(found view.Object, edits ...rt.Edit) func(*rt.Cluster) {
		return func(c *rt.Cluster) {
			c.WithPublic().Add(found).Settle().Add(rt.Service("web", fromPublic)).Settle().Edit(address, edits...).Delete(service).Delete(claim)
		}
	}
	tell(t, map[string]story{
		"Available":                {comesAndGoes(rt.Address(rt.First)), []string{"203.0.113.1 Available held"}},
		"bound with no note of it": {comesAndGoes(rt.Address(rt.First), rt.Unannotated(v1alpha1.FoundAsAnnotation)), []string{"203.0.113.1 Available held"}},
		"set aside":                {comesAndGoes(rt.Address(rt.First, rt.ClaimRef("web", ""))), []string{"203.0.113.1 Pending held"}},
		"but not under Delete":     {comesAndGoes(rt.Address(rt.First, rt.On(func(a *v1alpha1.IPAddress) { a.Spec.ReclaimPolicy = v1alpha1.ReclaimDelete }))), nil},
	})
}

func TestAnAutoClaimCanLeaveAFullClass(t *testing.T) {
	const spare = "198.51.100.1"
	for name, test := range map[string]struct {
		then  func(*rt.Cluster)
		shown []string
		claim bool
	}{
		"for another class":        {func(c *rt.Cluster) { c.Edit(service, rt.Annotated(v1alpha1.ClassAnnotation, "other")) }, []string{spare}, true},
		"not for a misspelt one":   {func(c *rt.Cluster) { c.Edit(service, rt.Annotated(v1alpha1.ClassAnnotation, "otter")) }, nil, true},
		"for none":                 {func(c *rt.Cluster) { c.Edit(service, rt.Unannotated(v1alpha1.ClassAnnotation)) }, nil, false},
		"by detaching":             {func(c *rt.Cluster) { c.Edit(service, rt.Using("")) }, nil, false},
		"deleted, it is made anew": {func(c *rt.Cluster) { c.Delete(claim).Settle().Edit(pool, rt.Ranges(rt.First+"-"+rt.Second)) }, []string{rt.Second}, true},
		"also for a Service without our mark": {func(c *rt.Cluster) {
			c.Edit(service, rt.Unannotated(v1alpha1.AutoClaimedAnnotation)).Delete(claim).Settle().Edit(pool, rt.Ranges(rt.First+"-"+rt.Second))
		}, []string{rt.Second}, true},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.WithPublic(rt.Ranges(rt.First+"/32")).Add(rt.Pool("other", rt.Ranges(spare+"/32")), rt.Class("other"), rt.Claim("blog/first")).Settle()
			g.Expect(c.Add(rt.Service("web", fromPublic)).Settle().Reasons(claim)).To(ContainElement(finding.PoolExhausted))
			test.then(c)
			g.Expect(c.Settle().Shown("web")).To(Equal(test.shown))
			g.Expect(c.View.Get(claim) != nil).To(Equal(test.claim))
		})
	}
}

func TestAServiceThatStopsAskingBetweenOurTwoWritesIsNotGivenTheClaim(t *testing.T) {
	g, c := newCluster(t)
	c.Apply(c.WithPublic().Add(rt.Service("web", fromPublic)).Plan(service).Steps[0])
	c.Edit(service, rt.Unannotated(v1alpha1.ClassAnnotation))
	g.Expect(c.Plan(service).Steps).To(ConsistOf(HaveField("Action", "withdraw an auto-claim that still waits")))
}

func TestAServiceThatNamesItsNamesakeItselfGetsNoAutoClaim(t *testing.T) {
	g, c := newCluster(t)
	g.Expect(c.WithPublic().Edit(class, autoClaims).Add(rt.Service("web", rt.Using("web"))).Settle().Reasons(service)).To(ConsistOf(finding.ClaimNotFound))
}
