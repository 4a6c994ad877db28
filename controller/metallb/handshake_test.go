package metallb_test

import (
	"net/netip"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestNothingCountsUntilMetalLBHasAnswered(t *testing.T) {
	assign := rt.All(rt.Showing(rt.First), rt.Annotated(rt.ProofAnnotation, rt.Public))
	deny := rt.All(rt.Showing(), rt.Unannotated(rt.ProofAnnotation))
	ask, park := rt.On(metallb.Ask), rt.On(metallb.Park)
	for name, test := range map[string]struct {
		history                   []rt.Edit
		confirmed, denied, parked bool
	}{
		"asked while unassigned":   {history: []rt.Edit{deny, ask}},
		"asked while assigned":     {history: []rt.Edit{assign, ask}},
		"asked and assigned":       {history: []rt.Edit{ask, assign}, confirmed: true},
		"assigned another address": {history: []rt.Edit{ask, assign, rt.Showing(rt.Second)}},
		"asked and denied":         {history: []rt.Edit{ask, deny}, denied: true},
		"parking while assigned":   {history: []rt.Edit{assign, park}},
		"parking while unassigned": {history: []rt.Edit{deny, park}},
		"half of a park's answer":  {history: []rt.Edit{assign, park, rt.Showing()}},
		"parked":                   {history: []rt.Edit{assign, park, deny}, denied: true, parked: true},
		"parked by pool":           {history: []rt.Edit{assign, rt.On(metallb.ParkByPool), deny}, denied: true, parked: true},
	} {
		t.Run(name, func(t *testing.T) {
			g, subject := NewWithT(t), service(test.history...)
			g.Expect(metallb.Confirmed(subject, netip.MustParseAddr(rt.First))).To(Equal(test.confirmed), "confirmed")
			g.Expect(metallb.Denied(subject)).To(Equal(test.denied), "denied")
			g.Expect(metallb.Parked(subject)).To(Equal(test.parked), "parked")
		})
	}
}

// MetalLB leaves a live address in place when it finds a pin annotation beside the field.
func TestParkingNeverWritesASecondPin(t *testing.T) {
	g, subject := NewWithT(t), service(rt.LoadBalancerIP(rt.First), rt.Keyed("k"), rt.On(metallb.Park))
	g.Expect(metallb.Parking(subject)).To(BeTrue())
	g.Expect(subject.Annotations).To(And(Not(HaveKey(metallb.PinAnnotation)), HaveKeyWithValue(metallb.SharingAnnotation, "k")))
}
