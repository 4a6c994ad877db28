package rules_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestAllThatServesAClaimIsItsTenants(t *testing.T) {
	g, c := newCluster(t)
	placeholder := view.KeyOf(c.WithBound().View.PlaceholdersOfClaim(claim.Namespace, claim.Name)[0])
	for _, key := range []view.Key{claim, address, placeholder} {
		g.Expect(rules.Tenant(c.View, key)).To(Equal(rt.Tenant), "%s", key)
	}
	g.Expect(rules.Tenant(c.View, rt.ClassKey(rt.Public))).To(BeEmpty())
}

func TestOnlyWorkThatNoAddressWaitsForCanWait(t *testing.T) {
	g, c := newCluster(t)
	canWait := func() []bool {
		return []bool{rules.CanWait(c.View, claim), rules.CanWait(c.View, address), rules.CanWait(c.View, service)}
	}
	c.WithPublic().Add(rt.Claim("web"), rt.Service("web", rt.Using("web"))).RunController()
	g.Expect(canWait()).To(Equal([]bool{false, false, false}), "while reserving")
	c.Settle()
	g.Expect(canWait()).To(Equal([]bool{true, true, false}), "once attached")
	c.Delete(service)
	g.Expect(canWait()).To(Equal([]bool{true, false, false}), "when the consumer is deleted")
}

func TestAnAttachMovesTwice(t *testing.T) {
	g, c := newCluster(t)
	moves := 0
	c.WithBound().AroundChange = func(before, after view.Object, store func()) {
		if store(); rules.AttachMoved(before, after) {
			moves++
		}
	}
	c.Add(rt.Service("web", rt.Using("web"))).Settle().Delete(service).Settle()
	g.Expect(moves).To(Equal(2), "the pin and MetalLB's answer, and nothing of the take-back")
}

func TestOnlyAMoveGoesDark(t *testing.T) {
	g, c := showing(t)
	dark := 0
	c.WithAttached().AroundChange = func(before, after view.Object, store func()) {
		if store(); rules.WentDark(c.View, before, after) {
			dark++
		}
	}
	c.Add(rt.Service("next", rt.Using("web"))).Delete(service).Settle().Delete(rt.ServiceKey("next")).Settle()
	g.Expect(dark).To(Equal(1))
}
