package migration

import (
	"math/rand/v2"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	"go4.org/netipx"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// coverOf reads ranges back as MetalLB would, and counts how many have each offset.
func coverOf(t *testing.T, w *rt.Window, ranges []string) [rt.WindowSize]int {
	var stretches []rt.Stretch
	for _, text := range ranges {
		span, err := metallb.ParseRange(text)
		NewWithT(t).Expect(err).NotTo(HaveOccurred())
		stretches = append(stretches, rt.Stretch{First: slices.Index(w[:], span.From()), Last: slices.Index(w[:], span.To())})
	}
	return rt.Cover(stretches...)
}

// scatter has some addresses of a window taken.
func scatter(t *testing.T, w *rt.Window, random *rand.Rand) (v *view.View, taken [rt.WindowSize]bool) {
	v = rt.New(t).View
	for range random.IntN(12) {
		offset := rt.Offset(random)
		taken[offset] = true
		v.Put(rt.Address(w[offset].String()))
	}
	return v, taken
}

func TestASplitPutsEachAddressInExactlyOnePool(t *testing.T) {
	rt.InWindows(t, 200, func(t *testing.T, w *rt.Window, random *rand.Rand) {
		pool, entries := w.Ranges(random, 3)
		reserve, reserved := w.Ranges(random, 3)
		v, taken := scatter(t, w, random)
		moved := metallb.Without(metallb.SetOf(reserve), takenIn(v, metallb.SetOf(reserve)))
		left := shrunk(pool, moved)

		wantOld, wantNew := rt.Cover(entries...), rt.Cover(reserved...)
		for offset := range w {
			if wantNew[offset] > 0 && !taken[offset] {
				wantOld[offset], wantNew[offset] = 0, 1
			} else {
				wantNew[offset] = 0
			}
		}
		g := NewWithT(t)
		g.Expect(coverOf(t, w, texts(moved)) == wantNew).To(BeTrue(), "%v became %v", reserve, texts(moved))
		g.Expect(coverOf(t, w, left) == wantOld).To(BeTrue(), "%v less %v became %v", pool, texts(moved), left)
		g.Expect(shrunk(left, moved)).To(Equal(left), "a rerun changes nothing")
		for i, entry := range entries {
			if slices.Max(wantNew[entry.First:entry.Last+1]) == 0 {
				g.Expect(left).To(ContainElement(pool[i]), "an untouched entry keeps its spelling")
			}
		}
	})
}

func TestHighestFreeAgreesWithASearchFromTheTop(t *testing.T) {
	rt.InWindows(t, 300, func(t *testing.T, w *rt.Window, random *rand.Rand) {
		ranges, entries := w.Ranges(random, 3)
		pool := &metallb.Pool{Spec: metallb.PoolSpec{Addresses: ranges, AvoidBuggyIPs: random.IntN(2) == 0}}
		if pool.Validate() != nil {
			pool.Spec.Addresses, entries = ranges[:1], entries[:1]
		}
		v, taken := scatter(t, w, random)
		size := 1 + random.IntN(1<<random.IntN(10))

		var want netipx.IPRange
		slices.SortFunc(entries, func(a, b rt.Stretch) int { return b.First - a.First })
		for _, entry := range entries {
			top, usable := entry.Last, 0
			for offset := entry.Last; offset >= entry.First && !want.IsValid(); offset-- {
				if taken[offset] {
					top, usable = offset-1, 0
				} else if !pool.Spec.AvoidBuggyIPs || !w.Buggy(offset) {
					usable++
				}
				if usable == size {
					want = netipx.IPRangeFrom(w[offset], w[top])
				}
			}
		}
		got, found := highestFree(v, pool, v1alpha1.FamilyOf(w[0]), size)
		g := NewWithT(t)
		g.Expect(got.String()).To(Equal(want.String()), "%d of %+v", size, pool.Spec)
		g.Expect(found).To(Equal(want.IsValid()))
	})
}
