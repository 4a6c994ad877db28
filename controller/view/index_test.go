package view_test

import (
	"net/netip"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

var first = netip.MustParseAddr(rt.First)

func names[T view.Object](objects []T) []string {
	var list []string
	for _, object := range objects {
		list = append(list, object.GetName())
	}
	return list
}

func placeholder(edits ...rt.Edit) view.Object {
	return rt.Service(rt.PlaceholderNamespace+"/hold", rt.Labelled(v1alpha1.PlaceholderLabel, "true"), rt.All(edits...))
}

func TestAnIndexFollowsItsObjects(t *testing.T) {
	associatedTo := func(name string) rt.Edit {
		return rt.On(func(a *v1alpha1.IPAddress) {
			a.Status.AssociatedTo = &v1alpha1.Association{Kind: "Service", Namespace: rt.Tenant, Name: name}
		})
	}
	boundTo := func(ip string) rt.Edit {
		return rt.On(func(c *v1alpha1.IPAddressClaim) {
			c.Status = v1alpha1.IPAddressClaimStatus{Phase: v1alpha1.ClaimBound, Addresses: []v1alpha1.BoundAddress{{Address: ip}}}
		})
	}
	web := rt.Service("web").(*corev1.Service)
	for name, test := range map[string]struct {
		lookUp func(*view.View) []string
		in     view.Object
		out    rt.Edit
	}{
		"AddressesAt": {func(v *view.View) []string { return names(v.AddressesAt(first)) },
			rt.Address("::ffff:"+rt.First, rt.Named("any")), rt.On(func(a *v1alpha1.IPAddress) { a.Spec.Address = "none" })},
		"AddressesOfClaim": {func(v *view.View) []string { return names(v.AddressesOfClaim(rt.Tenant, "web")) },
			rt.Address(rt.First, rt.ClaimRef("web", "")), rt.ClaimRef("blog/web", "")},
		"AddressesOfClass": {func(v *view.View) []string { return names(v.AddressesOfClass(rt.Public)) }, rt.Address(rt.First), rt.OfClass("other")},
		"AddressesInNamespace": {func(v *view.View) []string { return names(v.AddressesInNamespace(rt.Public, rt.Tenant)) },
			rt.Address(rt.First, rt.ClaimRef("web", "")), rt.OfClass("other")},
		"UnclaimedAddresses":    {func(v *view.View) []string { return names(slices.Collect(v.UnclaimedAddresses(rt.Public))) }, rt.Address(rt.First), rt.ClaimRef("web", "")},
		"AddressesAssociatedTo": {func(v *view.View) []string { return names(v.AddressesAssociatedTo(web)) }, rt.Address(rt.First, associatedTo("web")), associatedTo("api")},
		"UnboundClaims": {func(v *view.View) []string { return names(slices.Collect(v.UnboundClaims(rt.Tenant))) },
			rt.Claim("web", rt.Family(v1alpha1.FamilyDual), boundTo(rt.First)), rt.Family(v1alpha1.FamilyIPv4)},
		"ServicesShowing": {func(v *view.View) []string { return names(v.ServicesShowing(first)) },
			rt.Service("web", rt.Showing(rt.FirstV6, rt.First, rt.First)), rt.Showing(rt.Second)},
		"ServicesPinnedTo": {func(v *view.View) []string { return names(v.ServicesPinnedTo(first)) }, rt.Service("web", rt.Pinned(rt.FirstV6+", "+rt.First)), rt.Pinned("none")},
		"ServicesNaming":   {func(v *view.View) []string { return names(v.ServicesNaming(rt.Tenant, "web")) }, rt.Service("api", rt.Using("web")), rt.Using("")},
		"PlaceholdersAt":   {func(v *view.View) []string { return names(v.PlaceholdersAt(first)) }, placeholder(rt.Pinned(rt.First), rt.Showing(rt.Third)), rt.Pinned(rt.Second)},
		"PlaceholdersLabelled": {func(v *view.View) []string { return names(v.PlaceholdersLabelled("a")) },
			placeholder(rt.Labelled(v1alpha1.AddressLabel, "a")), rt.Labelled(v1alpha1.AddressLabel, "b")},
		"PlaceholdersOfClaim": {func(v *view.View) []string { return names(v.PlaceholdersOfClaim(rt.Tenant, "web")) },
			placeholder(rt.Annotated(v1alpha1.ClaimNamespaceAnnotation, rt.Tenant), rt.Annotated(v1alpha1.ClaimNameAnnotation, "web")), rt.Replaced()},
	} {
		t.Run(name, func(t *testing.T) {
			g, c, key := NewWithT(t), rt.New(t), view.KeyOf(test.in)
			g.Expect(test.lookUp(c.Add(test.in).Edit(key, rt.Labelled("touched", "yes")).View)).To(Equal([]string{key.Name}))
			g.Expect(test.lookUp(c.Delete(key).View)).To(BeEmpty())
			g.Expect(test.lookUp(c.Add(test.in).Edit(key, test.out).View)).To(BeEmpty())
		})
	}
}

func TestAListIsSortedByNamespaceAndName(t *testing.T) {
	showing := rt.Showing(rt.First)
	v := rt.New(t).Add(rt.Service("b", showing), rt.Service("blog/c", showing), rt.Service("a", showing)).View
	NewWithT(t).Expect(names(v.ServicesShowing(first))).To(Equal([]string{"c", "a", "b"}))
}

func TestWhatKeepsAnAddressFromBeingProposed(t *testing.T) {
	for name, test := range map[string]struct {
		object view.Object
		taken  bool
	}{
		"a placeholder's pin":  {placeholder(rt.Pinned(rt.First)), true},
		"an external IP":       {rt.Service("web", rt.On(func(s *corev1.Service) { s.Spec.ExternalIPs = []string{rt.First} })), true},
		"a parked placeholder": {placeholder(rt.Pinned(rt.First), rt.On(metallb.ParkByPool)), false},
		"a pin for later":      {rt.Service("web", rt.Pinned(rt.First), rt.Type(corev1.ServiceTypeClusterIP)), true},
		"a pin of ours":        {rt.Service("web", rt.Pinned(rt.First), rt.Marked(v1alpha1.PinnedAnnotation)), false},
		"ours, unmanaged":      {rt.Service("web", rt.Pinned(rt.First), rt.Marked(v1alpha1.PinnedAnnotation), rt.Marked(v1alpha1.UnmanagedAnnotation)), true},
	} {
		t.Run(name, func(t *testing.T) {
			NewWithT(t).Expect(rt.New(t).Add(test.object).View.Taken(first)).To(Equal(test.taken))
		})
	}
}

func TestOnlyPoolsInMetalLBsNamespaceCount(t *testing.T) {
	g, c := NewWithT(t), rt.New(t).Add(rt.Pool("stray", func(o view.Object) { o.SetNamespace(rt.Tenant) }))
	g.Expect(c.View.Pool("stray")).To(BeNil())
	g.Expect(c.View.PoolWith(first)).To(BeNil())
	g.Expect(c.WithPublic().View.PoolWith(first)).To(HaveField("Name", rt.Public))
}

func TestNotesGoWithTheirObject(t *testing.T) {
	g, c, key := NewWithT(t), rt.New(t).Add(rt.Service("web")), rt.ServiceKey("web")
	c.View.NoteRepairs(key, view.Repairs{Count: 3})
	g.Expect(c.Edit(key, rt.Replaced()).View.Repairs(key).Count).To(Equal(3))
	g.Expect(c.Delete(key).View.Repairs(key)).To(BeZero())
}
