package promises

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Excuse names a cause that is beyond ipclaim's power. docs/guarantees.md lists each.
type Excuse string

// The excuses.
const (
	// ConsumerEdited: its owner changed the type, families, pin, pool or labels of the Service on the address, or its namespace's labels.
	ConsumerEdited Excuse = "ConsumerEdited"
	// EditedInHandover: its owner changed a Service's ports, key, policy or selector during a handover, or unparked one that names the pool.
	EditedInHandover Excuse = "EditedInHandover"
	// PoolEdited: a pool lost the address, or its serviceAllocation was narrowed or admits no placeholder.
	PoolEdited Excuse = "PoolEdited"
	// Reassigned: an admin changed whose address it is.
	Reassigned Excuse = "Reassigned"
	// RemovedByForce: a finalizer or a placeholder was.
	RemovedByForce Excuse = "RemovedByForce"
	// KeyCopied: a tenant gave a sharing key to a further Service.
	KeyCopied Excuse = "KeyCopied"
	// PlaceholderRefused: the API server kept refusing the placeholder.
	PlaceholderRefused Excuse = "PlaceholderRefused"
	// MetalLBSilent: with showing off, MetalLB left a request unanswered for the whole release timeout.
	MetalLBSilent Excuse = "MetalLBSilent"
	// MetalLBResumed: MetalLB hung for the whole release timeout, and went on with no restart, so that it loaded no status first.
	MetalLBResumed Excuse = "MetalLBResumed"
	// MetalLBReloaded: MetalLB restarted while a Service that shows one address asked for another.
	MetalLBReloaded Excuse = "MetalLBReloaded"
	// MetalLBRenumbered: MetalLB chose twice for an ordinary Service, from an outdated cache, and our proposal got its first choice.
	MetalLBRenumbered Excuse = "MetalLBRenumbered"
	// StaleAllocation: MetalLB keeps an address for a Service that it did not see go.
	StaleAllocation Excuse = "StaleAllocation"
	// LateWrite: a deposed leader's write arrived after its reason had gone.
	LateWrite Excuse = "LateWrite"
	// OtherFamily: MetalLB clears a Service's addresses together, and the other one had an excuse.
	OtherFamily Excuse = "OtherFamily"
	// AwaitsOwner: a placeholder stays while its consumer's owner ignores a warning, or its class or pool is broken.
	AwaitsOwner Excuse = "AwaitsOwner"
)

// Excuses lists them all.
func Excuses() []Excuse {
	return []Excuse{
		ConsumerEdited, EditedInHandover, PoolEdited, Reassigned, RemovedByForce, KeyCopied, PlaceholderRefused,
		MetalLBSilent, MetalLBResumed, MetalLBReloaded, MetalLBRenumbered, StaleAllocation, LateWrite, OtherFamily, AwaitsOwner,
	}
}

// Pardon is a promise that was broken, and what excused that.
type Pardon struct {
	Excuse  Excuse
	Promise Promise
}

// Tally counts the violations that were excused.
type Tally map[Pardon]int

// Count adds one.
func (t Tally) Count(excuse Excuse, promise Promise) {
	t[Pardon{excuse, promise}]++
}

// Sum adds tallies up.
func Sum(tallies ...Tally) Tally {
	sum := Tally{}
	for _, tally := range tallies {
		for pardon, count := range tally {
			sum[pardon] += count
		}
	}
	return sum
}

// String gives a line for each excuse and promise.
func (t Tally) String() string {
	var text strings.Builder
	for _, pardon := range slices.SortedFunc(maps.Keys(t), func(a, b Pardon) int {
		return cmp.Or(cmp.Compare(a.Promise, b.Promise), cmp.Compare(a.Excuse, b.Excuse))
	}) {
		fmt.Fprintf(&text, "%7d  %-18s  %s\n", t[pardon], pardon.Excuse, pardon.Promise)
	}
	return cmp.Or(text.String(), "nothing\n")
}
