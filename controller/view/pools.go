package view

import (
	"net/netip"
	"slices"

	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// parsedPool spares the rules, which ask for an address's pool many times a plan, from reading its ranges each time.
type parsedPool struct {
	*metallb.Pool

	spans []netipx.IPRange
	valid bool
}

func (v *View) reparsePool(key Key, after Object) {
	at, found := slices.BinarySearchFunc(v.pools, key, func(pool parsedPool, key Key) int { return KeyOf(pool.Pool).Compare(key) })
	if found {
		v.pools = slices.Delete(v.pools, at, at+1)
	}
	if pool, ok := after.(*metallb.Pool); ok {
		v.pools = slices.Insert(v.pools, at, parsedPool{pool, append(pool.Ranges(corev1.IPv4Protocol), pool.Ranges(corev1.IPv6Protocol)...), pool.Validate() == nil})
	}
}

// Pool finds a pool in the MetalLB namespace.
func (v *View) Pool(name string) *metallb.Pool {
	return get[*metallb.Pool](v, KindPool, v.MetalLBNamespace, name)
}

// Pools lists the pools in the MetalLB namespace.
func (v *View) Pools() (pools []*metallb.Pool) {
	for _, pool := range v.pools {
		if pool.Namespace == v.MetalLBNamespace {
			pools = append(pools, pool.Pool)
		}
	}
	return pools
}

// PoolWith finds the pool that can hand out an address. MetalLB refuses an invalid or overlapping
// pool and goes on as before, so of several the oldest valid one counts.
func (v *View) PoolWith(ip netip.Addr) *metallb.Pool {
	var best parsedPool
	for _, pool := range v.pools {
		has := pool.Namespace == v.MetalLBNamespace && !pool.Skips(ip) && slices.ContainsFunc(pool.spans, func(span netipx.IPRange) bool { return span.Contains(ip) })
		if has && (best.Pool == nil || pool.valid && (!best.valid || pool.CreationTimestamp.Before(&best.CreationTimestamp))) {
			best = pool
		}
	}
	return best.Pool
}
