package rules_test

import (
	"testing"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// given is a story that starts with the usual class and these objects.
func given(all ...view.Object) func(*rt.Cluster) {
	return func(c *rt.Cluster) { c.WithPublic().Add(all...) }
}

func TestBinding(t *testing.T) {
	setAside := rt.ClaimRef("web", "")
	tellGapless(t, map[string]story{
		"an address written by hand is held": {given(rt.Address(rt.Third)), []string{"203.0.113.3 Available held"}},
		"Available comes before new":         {given(rt.Claim("web"), rt.Address(rt.Third)), []string{"claim web Bound 203.0.113.3", "203.0.113.3 Bound held"}},
		"the smallest name comes first": {given(rt.Address(rt.First, rt.Named("b")), rt.Address(rt.Third, rt.Named("a")), rt.Claim("web")),
			[]string{"claim web Bound 203.0.113.3", "203.0.113.3 Bound held", "203.0.113.1 Available held"}},
		"another family does not match": {given(rt.Address(rt.FirstV6), rt.Claim("web")),
			[]string{"claim web Bound 203.0.113.1", "2001:db8::1 Available held", "203.0.113.1 Bound held"}},
		"another class does not match": {given(rt.Class("other"), rt.Address(rt.First, rt.OfClass("other")), rt.Claim("web")),
			[]string{"claim web Bound 203.0.113.2", "203.0.113.1 Available held", "203.0.113.2 Bound held"}},
		"the oldest claim gets the Available one": {given(rt.Address(rt.Third), rt.Claim("web"), rt.Claim("api")),
			[]string{"claim api Bound 203.0.113.1", "claim web Bound 203.0.113.3", "203.0.113.1 Bound held", "203.0.113.3 Bound held"}},
		"Dual may take one of each source": {given(rt.Address(rt.Third), rt.Claim("web", dual)),
			[]string{"claim web Bound 2001:db8::1 203.0.113.3", "2001:db8::1 Bound held", "203.0.113.3 Bound held"}},
		"a namespace that the pool excludes gets no Available one": {
			func(c *rt.Cluster) {
				c.WithPublic(rt.Admitting(rt.PlaceholderNamespace)).Add(rt.Address(rt.First), rt.Claim("web"))
			},
			[]string{"claim web Pending !NotAdmittedByPool", "203.0.113.1 Available held"}},
		"but keeps what it has": {func(c *rt.Cluster) { c.WithBound().Edit(pool, rt.Admitting(rt.PlaceholderNamespace)) }, bound},

		"a pre-binding comes before Available": {given(rt.Address(rt.First), rt.Address(rt.Third, setAside), rt.Claim("web")),
			[]string{"claim web Bound 203.0.113.3", "203.0.113.1 Available held", "203.0.113.3 Bound held"}},
		"a pre-binding is kept from others": {given(rt.Address(rt.First, setAside), rt.Claim("blog/web")),
			[]string{"claim blog/web Bound 203.0.113.2", "203.0.113.1 Pending held", "203.0.113.2 Bound held"}},
		"a pre-binding of another class is refused": {given(rt.Class("other"), rt.Address(rt.Third, setAside, rt.OfClass("other")), rt.Claim("web")),
			[]string{"claim web Bound 203.0.113.1 !PreBindingRefused", "203.0.113.1 Bound held", "203.0.113.3 Pending held"}},
		"a pre-binding never replaces an address": {func(c *rt.Cluster) { c.WithBound().Add(rt.Address(rt.Third, setAside)) },
			[]string{"claim web Bound 203.0.113.1 !PreBindingRefused", "203.0.113.1 Bound held", "203.0.113.3 Pending held"}},
		"a second object for one address moves nothing": {func(c *rt.Cluster) {
			c.WithBound().Add(rt.Address(rt.First, rt.Named("a"), rt.ClaimRef("api", "")), rt.Claim("api"))
		},
			[]string{"claim api Bound 203.0.113.2", "claim web Bound 203.0.113.1", "203.0.113.1 Pending held !InvalidAddress", "203.0.113.1 Bound held", "203.0.113.2 Bound held"}},

		"addressName binds that address": {given(rt.Address(rt.First), rt.Address(rt.Third), rt.Claim("web", rt.Wanting(rt.Third))),
			[]string{"claim web Bound 203.0.113.3", "203.0.113.1 Available held", "203.0.113.3 Bound held"}},
		"addressName provisions nothing": {given(rt.Claim("web", rt.Wanting(rt.First))), []string{"claim web Pending !AddressUnavailable"}},
		"addressName of another family": {given(rt.Address(rt.FirstV6), rt.Claim("web", rt.Wanting(rt.FirstV6))),
			[]string{"claim web Pending !AddressUnavailable", "2001:db8::1 Available held"}},
		"addressName of another class": {given(rt.Class("other"), rt.Address(rt.First, rt.OfClass("other")), rt.Claim("web", rt.Wanting(rt.First))),
			[]string{"claim web Pending !AddressUnavailable", "203.0.113.1 Available held"}},
		"addressName that is taken": {func(c *rt.Cluster) { c.WithBound().Add(rt.Claim("api", rt.Wanting(rt.First))) },
			append([]string{"claim api Pending !AddressUnavailable"}, bound...)},
		"addressName that is Released": {func(c *rt.Cluster) { c.WithBound().Delete(claim).Settle().Add(rt.Claim("api", rt.Wanting(rt.First))) },
			[]string{"claim api Pending !AddressUnavailable", "203.0.113.1 Released held"}},
	})
}

func TestAnAvailableAddressAndANewOneNeverBothSucceed(t *testing.T) {
	tell(t, map[string]story{
		"Available appears before MetalLB answers": {func(c *rt.Cluster) {
			c.MetalLB.Down = true
			c.WithBound().Add(rt.Address(rt.Third)).RunController().MetalLB.Down = false
		}, []string{"claim web Bound 203.0.113.3", "203.0.113.3 Bound held"}},
		"Available appears after it has": {func(c *rt.Cluster) {
			c.WithPublic().Add(rt.Claim("web")).RunController().RunMetalLB()
			c.Add(rt.Address(rt.Third))
		}, []string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound held", "203.0.113.3 Available held"}},
	})
}

func TestAClaimStopsListingAnAddressThatIsGivenToAnother(t *testing.T) {
	givenAway := func(c *rt.Cluster) *rt.Cluster {
		return c.WithBound().Edit(address, rt.ClaimRef("blog/new", "")).Add(rt.Claim("blog/new")).Settle()
	}
	tellGapless(t, map[string]story{
		"and takes no other": {func(c *rt.Cluster) { givenAway(c) }, []string{"claim blog/new Bound 203.0.113.1", "claim web Lost !AddressLost", "203.0.113.1 Bound held"}},
		"until it is given back": {func(c *rt.Cluster) {
			givenAway(c).Delete(rt.ClaimKey("blog/new")).Settle().Edit(address, rt.ClaimRef("web", ""))
		}, bound},
		"or is Available": {func(c *rt.Cluster) {
			givenAway(c).Delete(rt.ClaimKey("blog/new")).Settle().Edit(address, rt.NoClaimRef())
		}, bound},
	})
}
