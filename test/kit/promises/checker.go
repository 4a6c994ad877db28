// Package promises checks ipclaim's promises against a stream of changes to a cluster. It knows
// nothing of the rules, so a simulation and the watches of a real cluster can feed it alike.
package promises

import (
	"cmp"
	"fmt"
	"net/netip"
	"time"

	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Promise names one thing that can be broken.
type Promise string

// The promises.
const (
	OneClaimPerAddress  Promise = "P1: an address belongs to at most one claim"
	OneAddressPerFamily Promise = "P1: a claim has at most one address per family"
	AddressStays        Promise = "P1: a claim's address never changes unasked"
	RetiredStaysRetired Promise = "P1: no claim gets a retiring address anew"
	NeverFree           Promise = "P2: a reserved address is never free"
	NoStranger          Promise = "P2: no other Service gets a reserved address"
	KeyIsSecret         Promise = "P2: no tenant has seen the key to another claim's address"
	OnePerPort          Promise = "P2: no two Services show one address on one port"
	ShowsTruly          Promise = "P3: no address is shown that MetalLB would refuse"
	NoUnaskedLoss       Promise = "P3: no Service loses an address unasked"
	Converges           Promise = "P4: the cluster ends as it was asked to be"
	NoLeak              Promise = "P4: no placeholder, key or finalizer is left behind"
	NoSilentWait        Promise = "P5: nothing waits in silence"
	TrueFindings        Promise = "P5: no finding blames what did not happen"
	Quiet               Promise = "P6: in steady state the controller writes nothing"
	PoolsUntouched      Promise = "P6: the controller never writes a pool or an advertisement"
)

// Violation is a broken promise.
type Violation struct {
	Promise Promise
	Detail  string
}

// Broken describes a violation.
func Broken(promise Promise, format string, args ...any) *Violation {
	return &Violation{Promise: promise, Detail: fmt.Sprintf(format, args...)}
}

func (v *Violation) String() string {
	return fmt.Sprintf("%s, but %s", v.Promise, v.Detail)
}

// Checker follows one cluster. Each of its checks gives the first violation, or nil.
type Checker struct {
	cluster        *view.View
	releaseTimeout time.Duration

	// keepers has the Services that rightly show each reserved address.
	keepers map[netip.Addr][]types.UID
	// gainedRightly has the last Service to get each address, if it named the claim then. It may not by the time that we protect it.
	gainedRightly map[netip.Addr]types.UID
	// given has the addresses that each claim is known by.
	given map[claimFamily]netip.Addr
	// keyShownTo has the claim through which each of our keys reached a tenant, and keyGivenTo the last Service to get it.
	keyShownTo, keyGivenTo map[string]types.UID
	// rebound has the UID that each address's claimRef had before a restore, which a backup can bring back.
	rebound map[netip.Addr]rebinding
	// borrowed has the addresses that a claim found, and that were not reserved for it.
	borrowed map[netip.Addr]bool
	// retired has the ranges that each class has listed as retiring since the cluster last settled.
	retired map[string]*netipx.IPSet
	// unconfirmed has the Services whose status we have written, until MetalLB has.
	unconfirmed map[types.UID]bool
	stripped    map[view.Key]bool
	rewrites    rewrites
	limits
}

// New returns a checker for an empty cluster, which counts in a tally what it excuses.
func New(settings view.Settings, releaseTimeout time.Duration, excused Tally) *Checker {
	return &Checker{
		cluster:        view.New(settings),
		releaseTimeout: releaseTimeout,
		keepers:        map[netip.Addr][]types.UID{},
		gainedRightly:  map[netip.Addr]types.UID{},
		given:          map[claimFamily]netip.Addr{},
		keyShownTo:     map[string]types.UID{},
		keyGivenTo:     map[string]types.UID{},
		rebound:        map[netip.Addr]rebinding{},
		borrowed:       map[netip.Addr]bool{},
		retired:        map[string]*netipx.IPSet{},
		unconfirmed:    map[types.UID]bool{},
		stripped:       map[view.Key]bool{},
		rewrites:       rewrites{counts: map[view.Key]int{}},
		limits:         newLimits(excused),
	}
}

// Observe checks the promises that hold at every instant. Changes must come in the order in
// which they were stored.
func (c *Checker) Observe(change Change) *Violation {
	c.noteSilence(change)
	if key := view.KeyOf(change.Object()); change.After == nil {
		c.cluster.Delete(key)
	} else {
		c.cluster.Put(change.After)
	}
	c.noteLimits(change)
	violation := cmp.Or(c.check(change), c.rewrites.check(change))
	if service, ok := change.After.(*corev1.Service); ok && change.Writer == MetalLB {
		c.endExcuses(service)
	}
	return violation
}

func (c *Checker) check(change Change) *Violation {
	switch change.Object().(type) {
	case *metallb.Pool, *metallb.Advertisement:
		if change.mayBeOurs() {
			return Broken(PoolsUntouched, "it wrote %s", view.KeyOf(change.Object()))
		}
	case *v1alpha1.IPAddressClass:
		c.forgetRetired(change)
	case *v1alpha1.IPAddressClaim:
		return c.checkClaim(change)
	case *v1alpha1.IPAddress:
		return cmp.Or(c.checkBinding(change), c.checkRecord(change))
	case *corev1.Service:
		checkLosses := c.checkLosses
		if answersShow := c.noteShow(change); answersShow {
			checkLosses = c.checkAnswerToShow
		}
		return cmp.Or(c.checkGains(change), c.checkPorts(change), c.checkShow(change), checkLosses(change), c.checkKeepers(change), c.checkKey(change))
	}
	return nil
}

// versions gives both sides of a change as their own type. An absent side is nil.
func versions[T view.Object](change Change) (before, after T) {
	before, _ = change.Before.(T)
	after, _ = change.After.(T)
	return before, after
}
