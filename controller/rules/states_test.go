package rules_test

import (
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/handover"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// statesPassed makes one write at a time until there is none left, and lists the states of the first address.
func statesPassed(c *rt.Cluster) []handover.State {
	var states []handover.State
	for more := true; more; more = c.Advance(1) {
		states = append(states, handoverOfFirst(c).State)
	}
	return slices.Compact(states)
}

func handoverOfFirst(c *rt.Cluster) handover.Handover {
	return rules.Over(c.View).HandoverOf(c.View.AddressesAt(v1alpha1.ParseIP(rt.First))[0])
}

func TestAHandoverPassesItsStatesInOrder(t *testing.T) {
	g := NewWithT(t)
	c := rt.New(t).Add(rt.Pool(rt.Public), rt.Class(rt.Public), rt.Address(rt.First))
	g.Expect(statesPassed(c)).To(HaveExactElements(handover.Unheld, handover.Holding, handover.Held))

	c.Add(rt.Claim("web")).Settle().Add(rt.Service("web", rt.Using("web"), rt.Local()))
	g.Expect(statesPassed(c)).To(HaveExactElements(
		handover.Held, handover.Promised, handover.Offered, handover.Pinned, handover.Shared, handover.PlaceholderParking, handover.Attached))

	c.Delete(service)
	g.Expect(statesPassed(c)).To(HaveExactElements(
		handover.Detaching, handover.Leaving, handover.TakenOver, handover.ConsumerParking, handover.ConsumerParked, handover.Rekeyed, handover.Held))
}

func TestAWithdrawnPromiseIsFencedAndThenSettles(t *testing.T) {
	c := rt.New(t).Add(rt.Pool(rt.Public), rt.Class(rt.Public), rt.Claim("web")).Settle().Add(rt.Service("web", rt.Using("web"), rt.Local()))
	for handoverOfFirst(c).State != handover.Offered && c.Advance(1) {
	}
	c.Delete(claim)
	NewWithT(t).Expect(statesPassed(c)).To(HaveExactElements(handover.Revoking, handover.Settling, handover.Holding, handover.Held))
}
