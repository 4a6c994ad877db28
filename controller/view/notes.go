package view

import (
	"net/netip"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// notes are what a running controller knows beyond the stored objects. Losing them costs a retry or
// a longer wait, and nothing else.
type notes struct {
	proposals  map[Key][]netip.Addr
	proposers  map[netip.Addr]Key
	rejections map[Key]Rejection
	repairs    map[Key]Repairs
	// refusedShows has the last time that the API server refused our write of each consumer's status.
	refusedShows map[Key]time.Time
	history
}

// Rejection is the failure of a request that was made for some object, other than for being outdated.
type Rejection struct {
	// Object is what could not be written or, under Read, what had to be read first.
	Object Key
	Read   bool
	// Placeholder says that it is, or would have been, a placeholder.
	Placeholder bool
	Cause       Cause
	Message     string
	// Since and Last are the times of the first and the latest of these failures in a row.
	Since, Last time.Time
}

// Cause says why a request failed.
type Cause int

// The causes. All but Passing are the API server's judgement of the request.
const (
	// Denied is a quota, a policy, a webhook's refusal or a missing namespace.
	Denied Cause = iota
	// Passing is an overload, a timeout or a fault of the server. The same request may yet succeed.
	Passing
	// NoRole is a creation that RBAC forbids.
	NoRole
	// FamilyNotConfigured is a Service of a family that the cluster has no range for.
	FamilyNotConfigured
	// AnnotationsTooLong is an object whose annotations would pass 256 KiB.
	AnnotationsTooLong
)

// Repairs counts the recent times that a consumer's fields had to be written again.
type Repairs struct {
	Count int
	Last  time.Time
}

func newNotes() notes {
	return notes{
		proposals:    map[Key][]netip.Addr{},
		proposers:    map[netip.Addr]Key{},
		rejections:   map[Key]Rejection{},
		repairs:      map[Key]Repairs{},
		refusedShows: map[Key]time.Time{},
		history:      history{abandoned: map[types.UID]time.Time{}, moves: map[netip.Addr]*move{}},
	}
}

// Propose sets addresses aside for a claim while its writes are on their way, in place of any
// set aside before.
func (v *View) Propose(claim Key, ips []netip.Addr) {
	if len(ips)+len(v.proposals[claim]) == 0 {
		return
	}
	v.revision++
	v.taken.add(ips)
	v.taken.remove(v.proposals[claim])
	for _, ip := range v.proposals[claim] {
		delete(v.proposers, ip)
	}
	delete(v.proposals, claim)
	for _, ip := range ips {
		v.proposers[ip] = claim
		v.proposals[claim] = ips
	}
}

// Proposals lists the addresses set aside for a claim.
func (v *View) Proposals(claim Key) []netip.Addr {
	return v.proposals[claim]
}

// Proposed reports whether an address is set aside for some claim.
func (v *View) Proposed(ip netip.Addr) bool {
	_, ok := v.proposers[ip]
	return ok
}

// NoteRejection records the last refused write for an object. The zero value clears it.
func (v *View) NoteRejection(subject Key, rejection Rejection) {
	v.revision++
	if rejection == (Rejection{}) {
		delete(v.rejections, subject)
		return
	}
	v.rejections[subject] = rejection
}

// Rejection gives the last refused write for an object.
func (v *View) Rejection(subject Key) (Rejection, bool) {
	rejection, ok := v.rejections[subject]
	return rejection, ok
}

// NoteRepairs records how often a consumer has been repaired.
func (v *View) NoteRepairs(service Key, repairs Repairs) {
	v.repairs[service] = repairs
}

// Repairs gives the last value noted for a consumer.
func (v *View) Repairs(service Key) Repairs {
	return v.repairs[service]
}

// NoteRefusedShow records that the API server would not let us write a Service's status.
func (v *View) NoteRefusedShow(service Key, now time.Time) {
	if v.Get(service) != nil {
		v.refusedShows[service] = now
	}
}

// LastRefusedShow is zero if there has been none.
func (v *View) LastRefusedShow(service Key) time.Time {
	return v.refusedShows[service]
}
