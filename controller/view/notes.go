package view

import (
	"net/netip"
	"time"
)

// notes are what a running controller knows beyond the stored objects. Losing them costs a retry
// and nothing else.
type notes struct {
	proposals  map[Key][]netip.Addr
	proposers  map[netip.Addr]Key
	rejections map[Key]Rejection
	repairs    map[Key]Repairs
}

// Rejection is the API server's refusal of a write that was made for some object.
type Rejection struct {
	// Object is what could not be written.
	Object Key
	// Placeholder says that it is, or would have been, a placeholder.
	Placeholder bool
	// Final says that the server judged the request, rather than failed to.
	Final   bool
	Message string
}

// Repairs counts the recent times that a consumer's fields had to be written again.
type Repairs struct {
	Count int
	Last  time.Time
}

func newNotes() notes {
	return notes{
		proposals:  map[Key][]netip.Addr{},
		proposers:  map[netip.Addr]Key{},
		rejections: map[Key]Rejection{},
		repairs:    map[Key]Repairs{},
	}
}

func (n *notes) forget(key Key) {
	delete(n.rejections, key)
	delete(n.repairs, key)
}

// Propose sets addresses aside for a claim while its writes are on their way, in place of any
// set aside before.
func (v *View) Propose(claim Key, ips []netip.Addr) {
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
