package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestConflict(t *testing.T) {
	unauthorized := rt.ServiceKey("blog/unauthorized")
	sharer := func(key string) rt.Edit { return rt.All(rt.Pinned(rt.First), rt.Keyed(key), rt.Port(443)) }
	detachedButPinned := func(c *rt.Cluster) *rt.Cluster {
		return c.WithAttached(rt.Pinned(rt.First)).Edit(service, rt.Detached()).Settle()
	}
	tell(t, map[string]story{
		"an unauthorized Service is reported, and left alone": {rt.TakenByAnother,
			[]string{"claim web Bound 203.0.113.1 !Conflict", "203.0.113.1 Conflict !Conflict", "service blog/unauthorized 203.0.113.1 !AddressConflict"}},
		"it ends when that Service goes": {func(c *rt.Cluster) { rt.TakenByAnother(c); c.Delete(unauthorized) }, bound},
		"nothing is attached meanwhile": {func(c *rt.Cluster) { rt.TakenByAnother(c); c.Add(rt.Service("web", rt.Using("web"))) },
			[]string{"claim web Bound 203.0.113.1 !Conflict", "203.0.113.1 Conflict !Conflict", "service blog/unauthorized 203.0.113.1 !AddressConflict", "service web !Conflict"}},
		"nor bound": {func(c *rt.Cluster) {
			rt.TakenByAnother(c)
			c.Delete(claim).Settle().Edit(address, rt.NoClaimRef()).Add(rt.Claim("api"))
		},
			[]string{"claim api Bound 203.0.113.2", "203.0.113.1 Conflict !Conflict", "203.0.113.2 Bound held", "service blog/unauthorized 203.0.113.1 !AddressConflict"}},
		"the consumer's own key invites a sharer": {func(c *rt.Cluster) { c.WithAttached(rt.Keyed("mine")).Add(rt.Service("tls", sharer("mine"))) },
			[]string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to web", "service tls 203.0.113.1", "service web 203.0.113.1 ours"}},
		"the invitation ends with the consumer, and the hold stays": {func(c *rt.Cluster) {
			c.WithAttached(rt.Keyed("mine")).Add(rt.Service("tls", sharer("mine"))).Settle().Delete(service)
		}, []string{"claim web Bound 203.0.113.1 !Conflict", "203.0.113.1 Conflict held !Conflict", "service tls 203.0.113.1 !AddressConflict"}},
		"our key invites nobody": {func(c *rt.Cluster) {
			c.Add(rt.Service("tls", sharer(metallb.FootprintOf(c.WithAttached().Service("web")).Key)))
		},
			[]string{"claim web Bound 203.0.113.1 !Conflict", "203.0.113.1 Conflict to web !Conflict", "service tls 203.0.113.1 ours !AddressConflict", "service web 203.0.113.1 ours"}},
		"a detached Service keeps the address by its own pin": {func(c *rt.Cluster) { detachedButPinned(c) },
			[]string{"claim web Bound 203.0.113.1 !Conflict", "203.0.113.1 Conflict held to web !Conflict", "service web 203.0.113.1 ours !Conflict !AddressConflict"}},
		"until that pin is removed": {func(c *rt.Cluster) { detachedButPinned(c).Edit(service, rt.Unannotated(metallb.PinAnnotation)) }, detached},
	})
}

func TestLost(t *testing.T) {
	shrunk, whole := rt.Ranges(rt.Second+"/32"), rt.Ranges(rt.First+"-"+rt.Second)
	tell(t, map[string]story{
		"it stays listed and is not replaced": {func(c *rt.Cluster) { c.WithBound().Edit(pool, shrunk) },
			[]string{"claim web Lost 203.0.113.1 !AddressLost", "203.0.113.1 Lost !AddressLost"}},
		"it is held again":     {func(c *rt.Cluster) { c.WithBound().Edit(pool, shrunk).Settle().Edit(pool, whole) }, bound},
		"it is attached again": {func(c *rt.Cluster) { c.WithAttached().Delete(pool).Settle().Add(rt.Pool(rt.Public)) }, attached},
		"it is not bound": {func(c *rt.Cluster) { c.WithPublic(shrunk).Add(rt.Address(rt.First), rt.Claim("web")) },
			[]string{"claim web Bound 203.0.113.2", "203.0.113.1 Lost !AddressLost", "203.0.113.2 Bound held"}},
		"it comes back Released": {func(c *rt.Cluster) {
			c.WithBound().Edit(pool, shrunk).Settle().Delete(claim).Settle().Edit(pool, whole)
		}, released},
		"a move to another pool loses nothing": {func(c *rt.Cluster) { c.WithBound().Edit(pool, shrunk).Add(rt.Pool("other", rt.Ranges(rt.First+"/32"))) },
			[]string{bound[0] + " !AddressRetiring", bound[1]}},
	})
}

func TestTheEndOfAConflictIsAnnouncedOnce(t *testing.T) {
	g, c := newCluster(t)
	rt.TakenByAnother(c)
	c.Writes = nil
	g.Expect(eventsOn(c.Delete(rt.ServiceKey("blog/unauthorized")).Settle(), address)).To(Equal([]string{"ConflictResolved", "Held"}))
}
