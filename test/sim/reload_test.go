package sim

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// After a restart, MetalLB may serve a rival before it has loaded our placeholder. No order of our
// writes prevents that, so it takes a pool that does not admit the rival.
func TestAPoolThatAdmitsOnlyOurLabelSurvivesAReload(t *testing.T) {
	for name, moves := range map[string]string{
		"a rival that lacks its second family": "claim shop/a IPv6; service rival/x pool=public stack=PreferDualStack; restart-metallb",
		"a rival pinned during the outage":     "claim shop/a; service rival/x; stop-metallb; edit rival/x pin=203.0.113.1",
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			g.Expect(conflicts(g, "pool-size 1; "+moves)).NotTo(BeZero())
			g.Expect(conflicts(g, "pool-size 1; pool-admits label; "+moves)).To(BeZero())
		})
	}
}

// conflicts counts the schedules under which a rival ends up with a reserved address.
func conflicts(g *WithT, moves string) (count int) {
	for schedule := range uint64(30) {
		w := play(History{Schedule: schedule, Moves: Parse(moves)}, Options{})
		g.Expect(w.violation).To(BeNil())
		for _, address := range list[*v1alpha1.IPAddress](w.store) {
			if address.Status.Phase == v1alpha1.AddressConflict {
				count++
			}
		}
	}
	return count
}
