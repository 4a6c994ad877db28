package metallb_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	"go4.org/netipx"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestAPoolAgreesWithAWalkOfItsAddresses(t *testing.T) {
	rt.InWindows(t, 100, func(t *testing.T, w *rt.Window, random *rand.Rand) {
		texts, stretches := w.Ranges(random, 3)
		g, pool := NewWithT(t), metallb.Pool{Spec: metallb.PoolSpec{Addresses: texts, AvoidBuggyIPs: random.IntN(2) == 0}}
		cover, size := rt.Cover(stretches...), int64(0)
		for offset, ip := range w {
			has := cover[offset] > 0 && (!pool.Spec.AvoidBuggyIPs || !w.Buggy(offset))
			if pool.Has(ip) != has {
				t.Fatalf("%+v has %s: want %t", pool.Spec, ip, has)
			}
			if has {
				size++
			}
		}
		g.Expect([]netip.Addr{w[0].Prev(), w[rt.WindowSize-1].Next(), {}}).NotTo(ContainElement(Satisfy(pool.Has)), "%v", texts)

		family := v1alpha1.FamilyOf(w[0])
		g.Expect(pool.Ranges(family)).To(HaveLen(len(texts)))
		g.Expect(slices.IsSortedFunc(pool.Ranges(family), func(a, b netipx.IPRange) int { return a.From().Compare(b.From()) })).To(BeTrue(), "%v", texts)
		if slices.Max(cover[:]) > 1 {
			g.Expect(pool.Validate()).To(MatchError(ContainSubstring("overlap")), "%v", texts)
			return
		}
		g.Expect(pool.Validate()).To(Succeed())
		g.Expect(pool.Size(family).Int64()).To(Equal(size), "%+v", pool.Spec)
	})
}

// Blocks too large to walk have a known size, and a range has as many addresses as its blocks.
func TestCountAddsUpOverTheWholeAddressSpace(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(1, 0))
	for _, everything := range []netip.Prefix{netip.MustParsePrefix("0.0.0.0/0"), netip.MustParsePrefix("::/0")} {
		ends := []netip.Addr{everything.Addr(), netipx.PrefixLastIP(everything)}
		for range 20 {
			bytes := everything.Addr().AsSlice()
			for i := range bytes {
				bytes[i] = []byte{0, 255, byte(random.Uint32())}[random.IntN(3)]
			}
			ip, _ := netip.AddrFromSlice(bytes)
			ends = append(ends, ip)
		}
		slices.SortFunc(ends, netip.Addr.Compare)
		for i, first := range ends {
			for _, last := range ends[i:] {
				span := netipx.IPRangeFrom(first, last)
				all, buggy := sumOfBlocks(span)
				g.Expect((&metallb.Pool{}).Count(span).String()).To(Equal(all.String()), "%s", span)
				avoiding := metallb.Pool{Spec: metallb.PoolSpec{AvoidBuggyIPs: true}}
				g.Expect(avoiding.Count(span).String()).To(Equal(all.Sub(all, big.NewInt(buggy)).String()), "%s", span)
			}
		}
	}
}

func sumOfBlocks(span netipx.IPRange) (all *big.Int, buggy int64) {
	all = new(big.Int)
	for _, block := range span.Prefixes() {
		size := new(big.Int).Lsh(big.NewInt(1), uint(block.Addr().BitLen()-block.Bits()))
		all.Add(all, size)
		switch {
		case !block.Addr().Is4():
		case block.Bits() <= 24:
			buggy += size.Int64() / 128
		case block.Addr().As4()[3] == 0 || netipx.PrefixLastIP(block).As4()[3] == 255:
			buggy++
		}
	}
	return all, buggy
}

func TestOverlapsAreFoundExactlyWhereTwoPoolsHaveAnAddress(t *testing.T) {
	rt.InWindows(t, 300, func(t *testing.T, w *rt.Window, random *rand.Rand) {
		g, covers := NewWithT(t), map[*metallb.Pool][rt.WindowSize]int{}
		var pools []*metallb.Pool
		var owners [rt.WindowSize]int
		about, valid := "", true
		for range 2 + random.IntN(2) {
			texts, stretches := w.Ranges(random, 2)
			pool := &metallb.Pool{Spec: metallb.PoolSpec{Addresses: texts}}
			pools, covers[pool], about = append(pools, pool), rt.Cover(stretches...), about+fmt.Sprint(texts)
			for offset, count := range covers[pool] {
				owners[offset] += min(count, 1)
				valid = valid && count < 2
			}
		}
		var reported [rt.WindowSize]bool
		overlaps := metallb.Overlaps(pools)
		for _, overlap := range overlaps {
			g.Expect(overlap.Pools[0]).NotTo(BeIdenticalTo(overlap.Pools[1]), about)
			first, last := slices.Index(w[:], overlap.Range.From()), slices.Index(w[:], overlap.Range.To())
			for _, pool := range overlap.Pools {
				cover := covers[pool]
				g.Expect(slices.Min(cover[first:last+1])).NotTo(BeZero(), about)
			}
			for offset := first; offset <= last; offset++ {
				reported[offset] = true
			}
		}
		g.Expect(len(overlaps) > 0).To(Equal(slices.Max(owners[:]) > 1), about)
		// A pool that overlaps itself is reported for that, and may hide part of another overlap.
		for offset := range owners {
			if valid && reported[offset] != (owners[offset] > 1) {
				t.Fatalf("%s is in %d pools of %s, and the overlaps are %v", w[offset], owners[offset], about, overlaps)
			}
		}
	})
}

func TestTheEndOfIPv4DoesNotOverlapTheStartOfIPv6(t *testing.T) {
	v4, v6 := metallb.Pool{Spec: metallb.PoolSpec{Addresses: []string{"0.0.0.0/0"}}}, metallb.Pool{Spec: metallb.PoolSpec{Addresses: []string{"::/0"}}}
	g := NewWithT(t)
	g.Expect(metallb.Overlaps([]*metallb.Pool{&v4, &v6})).To(BeEmpty())
	g.Expect(v4.Has(netip.IPv6Unspecified()) || v6.Has(netip.IPv4Unspecified())).To(BeFalse())
}

func TestAnAggregationLengthNeedsAWholeBlockInEachEntry(t *testing.T) {
	rt.InWindows(t, 300, func(t *testing.T, w *rt.Window, random *rand.Rand) {
		texts, stretches := w.Ranges(random, 2)
		hostBits := random.IntN(10)
		size, fits := 1<<hostBits, true
		for _, stretch := range stretches {
			firstAligned := (stretch.First + size - 1) / size * size
			fits = fits && firstAligned+size-1 <= stretch.Last
		}
		// The length of the other family would refuse anything.
		spec := metallb.AdvertisementSpec{AggregationLength: new(32 - hostBits), AggregationLengthV6: new(0)}
		if w[0].Is6() {
			spec = metallb.AdvertisementSpec{AggregationLength: new(0), AggregationLengthV6: new(128 - hostBits)}
		}
		err := (&metallb.Advertisement{Spec: spec}).CheckAggregation(&metallb.Pool{Spec: metallb.PoolSpec{Addresses: texts}})
		NewWithT(t).Expect(err == nil).To(Equal(fits), "blocks of %d in %v: %v", size, texts, err)
	})
}
