package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

var (
	class, pool, address = rt.ClassKey(rt.Public), rt.PoolKey(rt.Public), rt.AddressKey(rt.First)
	claim, service       = rt.ClaimKey("web"), rt.ServiceKey("web")

	dual      = rt.Family(v1alpha1.FamilyDual)
	ipv6      = rt.Family(v1alpha1.FamilyIPv6)
	unmanaged = rt.Marked(v1alpha1.UnmanagedAnnotation)
)

// The summaries that most stories end in.
var (
	bound    = []string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound held"}
	attached = []string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to web", "service web 203.0.113.1 ours"}
	detached = []string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound held", "service web"}
)

type objects = []view.Object

// newCluster gives a cluster in which every change is also a test of Affected.
func newCluster(t *testing.T) (*WithT, *rt.Cluster) {
	c := rt.New(t)
	c.AroundChange = checkingAffected(t, c)
	return NewWithT(t), c
}

// story is a row of a table: what happens, and the summary that it ends in.
type story struct {
	play func(c *rt.Cluster)
	want []string
}

// tell plays each story under each schedule, and all must end alike.
func tell(t *testing.T, stories map[string]story) {
	tellAnd(t, stories, func(*WithT, *rt.Cluster) {})
}

// tellGapless is tell for stories in which First, Second and FirstV6 are never free.
func tellGapless(t *testing.T, stories map[string]story) {
	tellAnd(t, stories, func(g *WithT, c *rt.Cluster) {
		g.Expect(c.MetalLB.Freed).NotTo(ContainElement(BeElementOf(rt.First, rt.Second, rt.FirstV6)))
	})
}

func tellAnd(t *testing.T, stories map[string]story, check func(*WithT, *rt.Cluster)) {
	for name, story := range stories {
		for schedule, arrange := range map[string]func(*testing.T, *rt.Cluster){
			"in turns":                 func(t *testing.T, c *rt.Cluster) { c.AroundChange = checkingAffected(t, c) },
			"MetalLB in reverse order": func(_ *testing.T, c *rt.Cluster) { c.MetalLB.Backwards = true },
			"a crash after each write": func(_ *testing.T, c *rt.Cluster) { c.Crashes = true },
			"showing ahead":            func(t *testing.T, c *rt.Cluster) { c.Env.ShowAhead, c.AroundChange = true, checkingAffected(t, c) },
		} {
			t.Run(name+"/"+schedule, func(t *testing.T) {
				g, c := NewWithT(t), rt.New(t)
				arrange(t, c)
				story.play(c)
				g.Expect(summary(c.Settle())).To(Equal(story.want))
				check(g, c)
			})
		}
	}
}

// summary has a line for each claim, address and Service, with the codes of its findings after a "!".
// An address is "held" if a placeholder shows it, and a Service is "ours" if it has a field of ours.
func summary(c *rt.Cluster) []string {
	var lines []string
	add := func(object view.Object, words ...string) {
		if object.GetDeletionTimestamp() != nil {
			words = append(words, "terminating")
		}
		for _, reason := range slices.Compact(c.Reasons(view.KeyOf(object))) {
			words = append(words, "!"+string(reason))
		}
		lines = append(lines, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	for _, claim := range view.All[*v1alpha1.IPAddressClaim](c.View, view.KindClaim) {
		words := []string{"claim", short(claim.Namespace, claim.Name), string(claim.Status.Phase)}
		for _, entry := range claim.Status.Addresses {
			words = append(words, entry.Address)
		}
		add(claim, words...)
	}
	for _, address := range view.All[*v1alpha1.IPAddress](c.View, view.KindAddress) {
		words := []string{address.Spec.Address, string(address.Status.Phase)}
		if slices.ContainsFunc(c.View.ServicesShowing(address.IP()), c.View.IsPlaceholder) {
			words = append(words, "held")
		}
		if users := lists.Map(address.Status.Associations(), func(user v1alpha1.Association) string { return short(user.Namespace, user.Name) }); len(users) > 0 {
			words = append(append(words, "to"), slices.Sorted(slices.Values(users))...)
		}
		add(address, words...)
	}
	for _, service := range view.All[*corev1.Service](c.View, view.KindService) {
		shown := metallb.FormatPin(metallb.Shown(service))
		switch {
		case c.View.IsPlaceholder(service):
			if len(c.View.AddressesAt(view.PlaceholderIP(service))) == 0 {
				add(service, "unrecorded placeholder", shown)
			}
		case hasOurFields(service):
			add(service, "service", short(service.Namespace, service.Name), shown, "ours")
		default:
			add(service, "service", short(service.Namespace, service.Name), shown)
		}
	}
	return lines
}

func hasOurFields(service *corev1.Service) bool {
	return strings.Contains(fmt.Sprint(service.Annotations, service.Labels, service.Finalizers), v1alpha1.Provisioner) ||
		strings.HasPrefix(service.Annotations[metallb.SharingAnnotation], "ipclaim-")
}

func short(namespace, name string) string {
	return strings.TrimPrefix(namespace+"/"+name, rt.Tenant+"/")
}

// findingOf gives an object's first finding with a code.
func findingOf(g *WithT, c *rt.Cluster, key view.Key, reason finding.Reason) finding.Finding {
	g.THelper()
	g.Expect(c.Reasons(key)).To(ContainElement(reason))
	return c.Plan(key).Findings[slices.Index(c.Reasons(key), reason)]
}
