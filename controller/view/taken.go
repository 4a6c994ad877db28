package view

import (
	"iter"
	"net/netip"
	"slices"

	"go4.org/netipx"
)

// takenSet keeps the addresses in use as merged runs, so that finding a free one costs the same
// in a /64 as in a /29, and in a full ledger as in an empty one.
type takenSet struct {
	users map[netip.Addr]int
	runs  []netipx.IPRange // sorted; no two touch
}

func newTakenSet() takenSet {
	return takenSet{users: map[netip.Addr]int{}}
}

// search gives the first run that does not end below the address.
func (t *takenSet) search(ip netip.Addr) int {
	at, _ := slices.BinarySearchFunc(t.runs, ip, func(run netipx.IPRange, ip netip.Addr) int { return run.To().Compare(ip) })
	return at
}

func (t *takenSet) add(ips []netip.Addr) {
	for _, ip := range ips {
		if t.users[ip]++; t.users[ip] > 1 {
			continue
		}
		at := t.search(ip)
		start, end, from, to := at, at, ip, ip
		if at > 0 && t.runs[at-1].To().Next() == ip {
			start, from = at-1, t.runs[at-1].From()
		}
		if at < len(t.runs) && t.runs[at].From().Prev() == ip {
			end, to = at+1, t.runs[at].To()
		}
		t.runs = slices.Replace(t.runs, start, end, netipx.IPRangeFrom(from, to))
	}
}

func (t *takenSet) remove(ips []netip.Addr) {
	for _, ip := range ips {
		if t.users[ip]--; t.users[ip] > 0 {
			continue
		}
		delete(t.users, ip)
		at := t.search(ip)
		rest := []netipx.IPRange{netipx.IPRangeFrom(t.runs[at].From(), ip.Prev()), netipx.IPRangeFrom(ip.Next(), t.runs[at].To())}
		t.runs = slices.Replace(t.runs, at, at+1, slices.DeleteFunc(rest, func(run netipx.IPRange) bool { return !run.IsValid() })...)
	}
}

// Taken reports whether an address is in the ledger, on a Service or in its pin, on a node, or proposed for a claim.
func (v *View) Taken(ip netip.Addr) bool {
	return v.taken.users[ip] > 0
}

// FreeIn yields the stretches of a range that are not Taken, lowest first.
func (v *View) FreeIn(span netipx.IPRange) iter.Seq[netipx.IPRange] {
	return func(yield func(netipx.IPRange) bool) {
		next := span.From()
		for _, run := range v.taken.runs[v.taken.search(next):] {
			if span.To().Less(run.From()) {
				break
			}
			if next.Less(run.From()) && !yield(netipx.IPRangeFrom(next, run.From().Prev())) {
				return
			}
			next = run.To().Next()
		}
		if rest := netipx.IPRangeFrom(next, span.To()); rest.IsValid() {
			yield(rest)
		}
	}
}

// TakenIn yields the Taken addresses of a range, lowest first.
func (v *View) TakenIn(span netipx.IPRange) iter.Seq[netip.Addr] {
	return func(yield func(netip.Addr) bool) {
		for _, run := range v.taken.runs[v.taken.search(span.From()):] {
			if span.To().Less(run.From()) {
				return
			}
			ip := run.From()
			if ip.Less(span.From()) {
				ip = span.From()
			}
			for ; run.Contains(ip) && span.Contains(ip); ip = ip.Next() {
				if !yield(ip) {
					return
				}
			}
		}
	}
}
