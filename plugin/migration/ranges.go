package migration

import (
	"math/big"
	"slices"

	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// texts writes a set as a pool's addresses, with CIDRs where they fit.
func texts(set *netipx.IPSet) []string {
	var ranges []string
	for _, span := range set.Ranges() {
		if prefix, ok := span.Prefix(); ok {
			ranges = append(ranges, prefix.String())
		} else {
			ranges = append(ranges, span.String())
		}
	}
	return ranges
}

// shrunk takes a set out of a pool's addresses, and leaves the spelling of untouched entries.
func shrunk(ranges []string, removed *netipx.IPSet) []string {
	var left []string
	for _, text := range ranges {
		if entry := metallb.SetOf([]string{text}); entry.Overlaps(removed) {
			left = append(left, texts(metallb.Without(entry, removed))...)
		} else {
			left = append(left, text)
		}
	}
	return left
}

func takenIn(v *view.View, set *netipx.IPSet) *netipx.IPSet {
	var builder netipx.IPSetBuilder
	for _, span := range set.Ranges() {
		for ip := range v.TakenIn(span) {
			builder.Add(ip)
		}
	}
	taken, _ := builder.IPSet() // it fails only for invalid addresses, which are never taken
	return taken
}

// highestFree finds a run of free addresses at the top of a pool, which MetalLB hands out last.
func highestFree(v *view.View, pool *metallb.Pool, family corev1.IPFamily, size int) (netipx.IPRange, bool) {
	for _, span := range slices.Backward(pool.Ranges(family)) {
		for _, free := range slices.Backward(slices.Collect(v.FreeIn(span))) {
			if pool.Count(free).Cmp(big.NewInt(int64(size))) < 0 {
				continue
			}
			first := free.To()
			for counted := 0; ; first = first.Prev() {
				if !pool.Skips(first) {
					counted++
				}
				if counted == size {
					return netipx.IPRangeFrom(first, free.To()), true
				}
			}
		}
	}
	return netipx.IPRange{}, false
}
