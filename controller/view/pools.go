package view

import (
	"net/netip"
	"slices"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// Pool finds a pool in the MetalLB namespace.
func (v *View) Pool(name string) *metallb.Pool {
	return get[*metallb.Pool](v, KindPool, v.MetalLBNamespace, name)
}

// PoolIndex has the pools in the MetalLB namespace. It is made when it is first needed after a change.
func (v *View) PoolIndex() *metallb.Pools {
	if v.pools == nil {
		v.pools = metallb.IndexPools(slices.DeleteFunc(All[*metallb.Pool](v, KindPool), func(pool *metallb.Pool) bool { return pool.Namespace != v.MetalLBNamespace }))
	}
	return v.pools
}

// Pools lists the pools in the MetalLB namespace. The list is not the caller's to change.
func (v *View) Pools() []*metallb.Pool {
	return v.PoolIndex().All()
}

// PoolWith finds the pool that can hand out an address.
func (v *View) PoolWith(ip netip.Addr) *metallb.Pool {
	return v.PoolIndex().With(ip)
}

// Layout gives a pool's ranges, read once.
func (v *View) Layout(pool *metallb.Pool) *metallb.Layout {
	return v.PoolIndex().Layout(pool)
}
