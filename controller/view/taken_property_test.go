package view_test

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	"go4.org/netipx"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// Whole ranges come and go, overlapping, so that long runs are merged and cut at every place.
func TestFreeStretchesAreTheLongestThatNobodyHas(t *testing.T) {
	rt.InWindows(t, 5, func(t *testing.T, w *rt.Window, random *rand.Rand) {
		g, v, proposed := NewWithT(t), rt.New(t).View, make([]rt.Stretch, 4)
		for i := range proposed {
			proposed[i] = rt.Stretch{Last: -1}
		}
		for range 30 {
			_, picked := w.Ranges(random, 1)
			claim := random.IntN(len(proposed))
			proposed[claim] = picked[0]
			ips := slices.Clone(w[picked[0].First : picked[0].Last+1])
			random.Shuffle(len(ips), func(i, j int) { ips[i], ips[j] = ips[j], ips[i] })
			v.Propose(view.Key{Kind: view.KindClaim, Name: fmt.Sprint(claim)}, ips)

			_, picked = w.Ranges(random, 1)
			asked, cover := picked[0], rt.Cover(proposed...)
			var free []netipx.IPRange
			var taken []netip.Addr
			for offset := asked.First; offset <= asked.Last; offset++ {
				switch {
				case cover[offset] > 0:
					taken = append(taken, w[offset])
				case offset > asked.First && cover[offset-1] == 0:
					free[len(free)-1] = netipx.IPRangeFrom(free[len(free)-1].From(), w[offset])
				default:
					free = append(free, netipx.IPRangeFrom(w[offset], w[offset]))
				}
			}
			span := netipx.IPRangeFrom(w[asked.First], w[asked.Last])
			g.Expect(slices.Collect(v.FreeIn(span))).To(Equal(free), "%s with %v taken", span, proposed)
			g.Expect(slices.Collect(v.TakenIn(span))).To(Equal(taken), "%s with %v taken", span, proposed)
		}
		for claim := range proposed {
			v.Propose(view.Key{Kind: view.KindClaim, Name: fmt.Sprint(claim)}, nil)
		}
		all := netipx.RangeOfPrefix(netip.PrefixFrom(w[0], 0))
		g.Expect(slices.Collect(v.FreeIn(all))).To(Equal([]netipx.IPRange{all}))
	})
}
