package promises

import (
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// limits is what users have asked for, and what they have put beyond our power. No write shows
// when such a cause has run its course, so it counts until the cluster has next settled.
type limits struct {
	// exposed has the addresses that one of P2's limits applies to.
	exposed map[netip.Addr]bool
	// evicted tells the addresses that each edit of a pool took away, which may be too many to list.
	evicted []func(netip.Addr) bool
	// consenting has the Services whose owners asked for something that costs their address.
	consenting         map[types.UID]bool
	restarted, deposed bool
	// written has the Services that we have changed.
	written map[types.UID]bool

	// overruled has the claims whose binding an admin changed by hand.
	overruled map[types.UID]bool
	// raced has the claims that got an address through a deposed leader's write, after it was too late.
	raced map[types.UID]bool
	// forced has the claims whose finalizer was removed by force.
	forced map[types.UID]bool
	// haunts has the addresses that each Service had when it left the sight of a MetalLB with an --lb-class.
	haunts map[types.UID][]netip.Addr
	// owned has the claims whose addresses go with them whatever the policy.
	owned map[types.UID]bool
	// userKeys has the sharing keys that a user wrote, and passedOn those written more than once.
	userKeys, passedOn map[string]bool
	// offered has the addresses of the claim that each Service named when we began to protect it.
	offered map[types.UID][]netip.Addr
	// formerKeys has the keys that each Service had since MetalLB last answered it.
	formerKeys map[types.UID][]string
	// letGo has the addresses that we parked a Service off, until its owner next edits it.
	letGo map[types.UID][]netip.Addr
}

func newLimits() limits {
	return limits{
		exposed: map[netip.Addr]bool{}, consenting: map[types.UID]bool{}, written: map[types.UID]bool{},
		raced: map[types.UID]bool{}, forced: map[types.UID]bool{}, haunts: map[types.UID][]netip.Addr{},
		overruled: map[types.UID]bool{}, owned: map[types.UID]bool{}, userKeys: map[string]bool{},
		passedOn: map[string]bool{}, letGo: map[types.UID][]netip.Addr{}, formerKeys: map[types.UID][]string{},
		offered: map[types.UID][]netip.Addr{},
	}
}

// Settled says that ipclaim and MetalLB are both running, and have nothing left to do.
func (c *Checker) Settled() *Violation {
	// Otherwise the release timeout, which is a limit, would hide every handover that gets stuck.
	for _, service := range c.services() {
		if terminating(service) && protected(service) && !c.anyExposed(stake(service)) {
			return Broken(Converges, "%s waits for the release timeout", view.KeyOf(service))
		}
	}
	clear(c.exposed)
	clear(c.consenting)
	clear(c.written)
	c.evicted, c.restarted, c.deposed = nil, false, false
	c.noteStanding()
	return nil
}

// MetalLBRestarted says that MetalLB has forgotten its books.
func (c *Checker) MetalLBRestarted() {
	c.restarted = true
	c.noteStanding()
}

// LeaderDeposed says that a former leader may still have a write on its way.
func (c *Checker) LeaderDeposed() {
	c.deposed = true
}

// PlaceholderRefused says that the API server would not create an address's placeholder.
func (c *Checker) PlaceholderRefused(ip netip.Addr) {
	c.expose(ip)
}

func (l *limits) expose(ips ...netip.Addr) {
	for _, ip := range ips {
		l.exposed[ip] = true
	}
}

func (l *limits) isExposed(ip netip.Addr) bool {
	return l.exposed[ip] || slices.ContainsFunc(l.evicted, func(covers func(netip.Addr) bool) bool { return covers(ip) })
}

func (l *limits) anyExposed(ips []netip.Addr) bool {
	return slices.ContainsFunc(ips, l.isExposed)
}
