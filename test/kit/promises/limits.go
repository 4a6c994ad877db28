package promises

import (
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// limits is what users have asked for, and what they have put beyond our power. An excuse covers one
// address, until MetalLB has shown that it is safely held again or the cluster has settled.
type limits struct {
	excused Tally
	// exposed has the excuses that apply to each address now, the oldest first.
	exposed map[netip.Addr][]Excuse
	// evicted tells the addresses that each edit of a pool took away, which may be too many to list.
	evicted []func(netip.Addr) bool
	// consenting has the Services whose owners asked for something that costs their address.
	consenting map[types.UID]bool
	// widened has the Services whose owners gave them a second family.
	widened map[types.UID]bool
	// portsEdited has the Services whose ports MetalLB may still know as they were.
	portsEdited map[types.UID]bool
	// newcomers has the Services that MetalLB has just given their first address.
	newcomers map[types.UID]bool
	// mayLose has the Services that our pin may cost the ordinary address that they have.
	mayLose                        map[types.UID]Excuse
	restarted, deposed, showingOff bool
	// written has the Services that we have changed.
	written map[types.UID]bool
	// awaited has the time of our request to each Service that MetalLB has yet to answer.
	awaited map[view.Key]time.Time
	// overdue has the last time that such a request about an address was older than the release timeout.
	overdue map[netip.Addr]time.Time

	// overruled has the claims whose binding an admin changed by hand.
	overruled map[types.UID]bool
	// raced has the claims that got an address through a deposed leader's write, after it was too late.
	raced map[types.UID]bool
	// forced has the claims whose finalizer was removed by force.
	forced map[types.UID]bool
	// staleAllocations has the addresses that each Service had when it left the sight of a MetalLB with an --lb-class.
	staleAllocations map[types.UID][]netip.Addr
	// owned has the claims whose addresses go with them whatever the policy.
	owned map[types.UID]bool
	// userKeys has the sharing keys that a user wrote, and passedOn those written more than once.
	userKeys, passedOn map[string]bool
	// pinnedCopies has the Services that a user pinned with a key that was passed on. MetalLB may allocate
	// them their pin, and never get to write that into their status.
	pinnedCopies []*corev1.Service
	// offered has the addresses of the claim that each Service named when we began to protect it.
	offered map[types.UID][]netip.Addr
	// formerKeys has the keys that each Service had since MetalLB last answered it.
	formerKeys map[types.UID][]string
	// letGo has the addresses that we parked a Service off, until its owner next edits it.
	letGo map[types.UID][]netip.Addr
}

func newLimits(excused Tally) limits {
	return limits{
		excused: excused, exposed: map[netip.Addr][]Excuse{}, consenting: map[types.UID]bool{}, mayLose: map[types.UID]Excuse{},
		written: map[types.UID]bool{}, awaited: map[view.Key]time.Time{}, overdue: map[netip.Addr]time.Time{},
		raced: map[types.UID]bool{}, forced: map[types.UID]bool{}, staleAllocations: map[types.UID][]netip.Addr{},
		overruled: map[types.UID]bool{}, owned: map[types.UID]bool{}, userKeys: map[string]bool{},
		passedOn: map[string]bool{}, letGo: map[types.UID][]netip.Addr{}, formerKeys: map[types.UID][]string{},
		offered: map[types.UID][]netip.Addr{}, widened: map[types.UID]bool{},
		portsEdited: map[types.UID]bool{}, newcomers: map[types.UID]bool{},
	}
}

// Settled says that ipclaim and MetalLB are both running, and have nothing left to do.
func (c *Checker) Settled() *Violation {
	// Otherwise the release timeout, which is a limit, would hide every handover that gets stuck.
	for _, service := range c.services() {
		if terminating(service) && protected(service) && !c.excuses(Converges, stake(service)...) {
			return Broken(Converges, "%s waits for the release timeout", view.KeyOf(service))
		}
	}
	clear(c.exposed)
	clear(c.consenting)
	clear(c.mayLose)
	clear(c.newcomers)
	clear(c.portsEdited)
	clear(c.written)
	clear(c.overdue)
	c.evicted, c.pinnedCopies, c.restarted, c.deposed = nil, nil, false, false
	c.noteRetired()
	c.noteStanding()
	return nil
}

// MetalLBRestarted says that MetalLB has forgotten its allocations.
func (c *Checker) MetalLBRestarted() {
	c.restarted = true
	for ip, excuses := range c.exposed {
		c.exposed[ip] = slices.DeleteFunc(excuses, func(excuse Excuse) bool { return excuse == MetalLBResumed })
	}
	c.noteStanding()
}

// ShowingIsOff says whether the controller is kept from writing the status of Services.
func (c *Checker) ShowingIsOff(off bool) {
	c.showingOff = off
}

// LeaderDeposed says that a former leader may still have a write on its way.
func (c *Checker) LeaderDeposed() {
	c.deposed = true
}

// RefusesPlaceholder says that the API server will go on refusing to create an address's placeholder.
func (c *Checker) RefusesPlaceholder(ip netip.Addr) {
	c.expose(PlaceholderRefused, ip)
}

// KeepsForADeletedService says that MetalLB has addresses allocated to a Service that it did not see go.
func (c *Checker) KeepsForADeletedService(ips []netip.Addr) {
	c.expose(StaleAllocation, ips...)
}

func (l *limits) expose(excuse Excuse, ips ...netip.Addr) {
	for _, ip := range ips {
		if !slices.Contains(l.exposed[ip], excuse) {
			l.exposed[ip] = append(l.exposed[ip], excuse)
		}
	}
}

// excuseFor gives the oldest excuse that covers one of the addresses, and is empty if none does.
func (l *limits) excuseFor(ips ...netip.Addr) Excuse {
	for _, ip := range ips {
		if slices.ContainsFunc(l.evicted, func(covers func(netip.Addr) bool) bool { return covers(ip) }) {
			return PoolEdited
		}
		if excuses := l.exposed[ip]; len(excuses) > 0 {
			return excuses[0]
		}
	}
	return ""
}

// excuses reports whether a violation on one of the addresses has an excuse, and counts that.
func (l *limits) excuses(promise Promise, ips ...netip.Addr) bool {
	return l.pardon(l.excuseFor(ips...), promise)
}

func (l *limits) pardon(excuse Excuse, promise Promise) bool {
	if excuse != "" {
		l.excused.Count(excuse, promise)
	}
	return excuse != ""
}

// endExcuses follows an answer of MetalLB's. It has seen every edit of that Service, so if the Service
// alone has a stake in an address and is at rest, what was done to Services has run its course.
func (c *Checker) endExcuses(service *corev1.Service) {
	record, _ := v1alpha1.RecordOf(service)
	pin, _ := metallb.Pin(service)
	atRest := service.Annotations[v1alpha1.HandoverAnnotation] == "" && record.Leaving == "" && !terminating(service) && slices.Equal(pin, shown(service))
	for _, ip := range shown(service) {
		// An edit that MetalLB may not have seen yet is in evicted.
		if c.holdable(ip) && slices.Contains(c.keepers[ip], service.UID) {
			c.exposed[ip] = slices.DeleteFunc(c.exposed[ip], func(excuse Excuse) bool { return excuse == PoolEdited })
		}
		staked := slices.Concat(c.cluster.ServicesShowing(ip), c.cluster.PlaceholdersAt(ip), slices.DeleteFunc(c.cluster.ServicesPinnedTo(ip), func(s *corev1.Service) bool { return !protected(s) }))
		if atRest && slices.Contains(c.keepers[ip], service.UID) && !slices.ContainsFunc(staked, func(other *corev1.Service) bool { return other != service }) {
			c.exposed[ip] = slices.DeleteFunc(c.exposed[ip], func(excuse Excuse) bool {
				return slices.Contains([]Excuse{ConsumerEdited, EditedInHandover, RemovedByForce, MetalLBSilent, MetalLBResumed, OtherFamily}, excuse)
			})
		}
	}
}
