package migration_test

import (
	"strconv"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

var (
	toNext     = migration.Renumbering{Claim: rt.ClaimKey("web"), To: "next"}
	firstThree = migration.Retirement{Range: netipx.MustParseIPRange(rt.First + "-" + rt.Third), Class: rt.Public}
	selecting  = rt.On(func(service *corev1.Service) { service.Spec.Selector = map[string]string{"app": "web"} })
)

// carryOut plans anew before each write, as a run that is cut short every time would.
func carryOut(g *WithT, c *rt.Cluster, planner migration.Planner) *rt.Cluster {
	for range 20 {
		p := checked(c, planner)
		g.Expect(p.Refusals).To(BeEmpty())
		if len(p.Steps) == 0 {
			g.Expect(p.Missing(c.View)).To(BeEmpty())
			return c
		}
		if needs := p.Steps[0].Needs; needs != nil {
			g.Expect(needs(c.View)).To(BeEmpty())
		}
		if step := p.Steps[0].Step; step.Before == nil {
			c.Add(step.After)
		} else {
			c.Apply(step)
		}
		c.Settle()
	}
	g.Expect(actions(checked(c, planner))).To(BeEmpty())
	return c
}

func TestARenumberingEndsWithBothAddressesAndCanBeFinishedOrUndone(t *testing.T) {
	for name, test := range map[string]struct {
		start    func(*rt.Cluster)
		services []string
	}{
		"idle":     {func(c *rt.Cluster) { c.WithBound() }, nil},
		"attached": {func(c *rt.Cluster) { c.WithAttached(selecting, rt.Local()) }, []string{"web"}},
		"dual": {func(c *rt.Cluster) {
			c.WithBound(rt.Family(v1alpha1.FamilyDual)).Add(rt.Service("web", rt.Using("web"), rt.Family(v1alpha1.FamilyDual), selecting))
		}, []string{"web"}},
		"with its own pin and key": {func(c *rt.Cluster) {
			c.WithAttached(selecting, rt.LoadBalancerIP(rt.First), rt.Keyed("own"), rt.Annotated(metallb.PoolAnnotation, rt.Public))
		}, []string{"web"}},
		"shared": {func(c *rt.Cluster) {
			c.WithBound(rt.Shared(true)).Add(rt.Service("a", rt.Using("web"), selecting), rt.Service("b", rt.Using("web"), rt.Port(443), selecting))
		}, []string{"a", "b"}},
		"shared under its owner's key": {func(c *rt.Cluster) {
			c.WithBound(rt.Shared(true)).Add(rt.Service("a", rt.Using("web"), rt.Keyed("own"), selecting), rt.Service("b", rt.Using("web"), rt.Keyed("own"), rt.Port(443), selecting))
		}, []string{"a", "b"}},
		"auto-claimed": {func(c *rt.Cluster) {
			c.WithPublic().Add(rt.Service("web", rt.Annotated(v1alpha1.ClassAnnotation, rt.Public), selecting))
		}, []string{"web"}},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := NewWithT(t), rt.New(t)
			test.start(c)
			c.Settle().Edit(rt.ClassKey(rt.Public), rt.Annotated(v1alpha1.MaxPerNamespaceAnnotation, strconv.Itoa(len(c.Claim("web").Status.Addresses))))
			carryOut(g, c, migration.Retirement{Range: netipx.MustParseIPRange(rt.First + "-" + rt.First), Class: rt.Public}.Mark)
			old := migration.AddressesOf(c.Claim("web"))
			expectOn := func(suffix, addresses string) {
				for _, name := range test.services {
					g.Expect(strings.Join(c.Shown(name+suffix), ",")).To(Equal(addresses), name+suffix)
				}
			}

			carryOut(g, c, toNext.Begin)
			next := migration.AddressesOf(c.Claim("next"))
			g.Expect(toNext.DNSChange(c.View)).To(ContainSubstring(rt.First + " -> " + rt.Second))
			expectOn("", next)
			expectOn("-old", old)

			carryOut(g, c, migration.Renumbering{Claim: toNext.Claim}.Undo)
			expectOn("", old)
			g.Expect(c.View.Get(rt.ClaimKey("next"))).To(BeNil())
			g.Expect(c.Claim("web").Annotations).NotTo(HaveKey(v1alpha1.RenumberedToAnnotation))

			carryOut(g, carryOut(g, c, toNext.Begin), migration.Renumbering{Claim: toNext.Claim}.Finish)
			expectOn("", next)
			g.Expect(c.View.Get(rt.ClaimKey("web"))).To(BeNil())
			g.Expect(c.View.ServicesNaming(rt.Tenant, "web")).To(BeEmpty())
		})
	}
}

func TestATwinHasTheSpecOfItsServiceAndNothingThatOnlyOneCanHave(t *testing.T) {
	c := rt.New(t).WithAttached(selecting, rt.Labelled("tier", "edge"), rt.Labelled("app.kubernetes.io/instance", "shop"), rt.Annotated("example.com/note", "kept"),
		rt.Annotated("external-dns.alpha.kubernetes.io/hostname", "shop.example.com"), rt.Annotated("argocd.argoproj.io/tracking-id", "x"), rt.Annotated("meta.helm.sh/release-name", "x"),
		rt.On(func(service *corev1.Service) {
			service.Spec.LoadBalancerSourceRanges, service.Spec.Ports[0].NodePort, service.Spec.ClusterIP = []string{"10.0.0.0/8"}, 30080, "10.96.0.7"
		})).Add(rt.Service("web-old"))
	twin, g := checked(c, toNext.Begin).Steps[2].After.(*corev1.Service), NewWithT(t)
	g.Expect(twin.Name).To(MatchRegexp("^web-old-[0-9a-f]{8}$"))
	g.Expect(twin.Labels).To(Equal(map[string]string{"tier": "edge"}))
	g.Expect(twin.Annotations).To(Equal(map[string]string{"example.com/note": "kept", v1alpha1.ClaimAnnotation: "web", v1alpha1.TwinOfAnnotation: "web"}))
	g.Expect(twin.Spec).To(And(HaveField("LoadBalancerSourceRanges", HaveLen(1)), HaveField("Selector", HaveLen(1)), HaveField("ClusterIP", ""), HaveField("Ports", HaveEach(HaveField("NodePort", BeZero())))))
	g.Expect(c.Service("web").Spec.Ports[0].NodePort).NotTo(BeZero(), "the original is untouched")
}

func TestAConsumerMovesOnlyOnceItsTwinHasEndpoints(t *testing.T) {
	slice := func(service string) view.Object {
		return &discoveryv1.EndpointSlice{
			ObjectMeta: metav1.ObjectMeta{Namespace: rt.Tenant, Name: service, Labels: map[string]string{discoveryv1.LabelServiceName: service}}, Endpoints: []discoveryv1.Endpoint{{}},
		}
	}
	g, c := NewWithT(t), rt.New(t).WithAttached(selecting)
	c.View.Put(slice("web"))
	steps := checked(c, toNext.Begin).Steps
	c.Add(steps[1].After, steps[2].After).Settle()
	g.Expect(steps[3].Needs(c.View)).To(ContainSubstring("no endpoints"))
	c.View.Put(slice("web-old"))
	g.Expect(steps[3].Needs(c.View)).To(BeEmpty())
}

func TestARenumberingOrARetirementThatWouldDoHarmIsRefused(t *testing.T) {
	g := NewWithT(t)
	attached := func() *rt.Cluster { return rt.New(t).WithAttached(selecting) }
	begun := func() *rt.Cluster { return carryOut(g, attached(), toNext.Begin) }
	reverted := func() *rt.Cluster {
		return begun().Edit(rt.ServiceKey("web"), rt.Using("web")).Settle()
	}
	marked := func(c *rt.Cluster) *rt.Cluster {
		return c.Edit(rt.ClassKey(rt.Public), rt.Annotated(v1alpha1.RetiringAnnotation, firstThree.String())).Settle()
	}
	generated := rt.On(func(service *corev1.Service) {
		service.OwnerReferences = []metav1.OwnerReference{{Kind: "Operator", Name: "x", Controller: new(true)}}
	})
	for _, test := range []struct {
		says    string
		cluster *rt.Cluster
		planner migration.Planner
	}{
		{"made by a controller", rt.New(t).WithAttached(selecting, generated), toNext.Begin},
		{"is a Gateway", rt.New(t).WithBound().Add(rt.Gateway("front", "web")), toNext.Begin},
		{"has no selector", rt.New(t).WithAttached(rt.On(func(service *corev1.Service) { service.Spec.Selector = nil })), toNext.Begin},
		{"Service standby names claim web", attached().Add(rt.Service("standby", rt.Using("web"))).Settle(), toNext.Begin},
		{"is in use by Service other", attached().Add(rt.Claim("next"), rt.Service("other", rt.Using("next"))).Settle(), toNext.Begin},
		{"being given up too", marked(attached().Add(rt.Claim("next")).Settle()), toNext.Begin},
		{"is being renumbered to claim next", begun(), migration.Renumbering{Claim: toNext.Claim, To: "third"}.Begin},
		{"Service web names claim web", reverted(), toNext.Begin},
		{"Service web names claim web", reverted(), toNext.Finish},
		{"does not have the new address", begun().Edit(rt.ServiceKey("web"), rt.Detached()).Settle(), toNext.Finish},
		{"only its twin answers", begun().Delete(rt.ServiceKey("web")).Settle(), toNext.Undo},
		{"with no twin", begun().Delete(rt.ServiceKey("web-old")).Settle(), toNext.Undo},
		{"by a label of Helm", rt.New(t).WithAttached(selecting, rt.Labelled("app.kubernetes.io/instance", "shop")).Add(rt.L2Advertisement("all", rt.On(func(a *metallb.Advertisement) {
			a.Spec.ServiceSelectors = rt.Matching("app.kubernetes.io/instance", "shop")
		}))).Settle(), toNext.Begin},
		{"is giving up addresses", marked(rt.New(t).WithPublic()), migration.Split{Pool: rt.Public, Class: "other", Reserve: []string{rt.Second + "/32"}}.Plan},
		{"is that of class public already", attached(), migration.Split{Pool: rt.Public, Class: rt.Public, Size: 1}.Plan},
		{"no successor", attached(), toNext.Finish},
		{"still has the old address", attached().Add(rt.Claim("next")).Settle(), toNext.Finish},

		{"need 1 IPv4 addresses, and the rest of pool public has 0", rt.New(t).WithBound().Edit(rt.PoolKey(rt.Public), rt.Ranges(firstThree.String())), firstThree.Mark},
		{"need 1 IPv6", rt.New(t).WithPublic(rt.Ranges("203.0.113.0/24", rt.FirstV6+"/128")).Add(rt.Claim("web", rt.Family(v1alpha1.FamilyDual))).Settle(), firstThree.Mark},
		{"Neither class public nor its pool", rt.New(t).WithPublic(rt.Ranges("192.0.2.0/24")), firstThree.Mark},
		{"still on the range: shop/web", marked(attached()), firstThree.Finish},
		{"still gives out", rt.New(t).WithPublic(), firstThree.Finish},
		{"Service shop/plain would lose", marked(rt.New(t).WithPublic().Add(rt.Service("plain", rt.Pinned(rt.First)))), firstThree.Finish},
		{"marked held", marked(rt.New(t).WithPublic().Add(rt.Address(rt.First, rt.Marked(v1alpha1.HeldAnnotation)))), firstThree.Finish},
		{"giving up the range", marked(rt.New(t).WithPublic().Add(rt.Address(rt.First))), migration.Transfer{IP: firstThree.Range.From(), To: rt.ClaimKey("web")}.Plan},
	} {
		g.Expect(checked(test.cluster, test.planner).Refusals).To(ContainElement(HaveField("Message", ContainSubstring(test.says))), test.says)
	}
}

func TestFinishingARetirementLeavesNoEmptyPool(t *testing.T) {
	g, c := NewWithT(t), rt.New(t).WithPublic(rt.Ranges(firstThree.String())).Add(rt.Address(rt.First)).Settle()
	carryOut(g, carryOut(g, c, firstThree.Mark), firstThree.Finish)
	g.Expect(c.View.Get(rt.AddressKey(rt.First))).To(BeNil())
	g.Expect(checked(c, firstThree.Finish).Notes).To(ContainElement(HaveSuffix("delete ipaddresspool public")))
	g.Expect(c.View.Class(rt.Public).Annotations).To(HaveKey(v1alpha1.RetiringAnnotation), "the pool still has the range")

	carryOut(g, c.Delete(rt.PoolKey(rt.Public)), firstThree.Finish)
	g.Expect(c.View.Class(rt.Public).Annotations).NotTo(HaveKey(v1alpha1.RetiringAnnotation))
}
