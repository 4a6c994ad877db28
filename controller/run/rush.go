package run

import "time"

// longestRush bounds how long a steady stream of attaches can put other work off.
const longestRush = 15 * time.Second

// rush tells when attaches follow each other closely. MetalLB answers them one at a time, so
// tidying up after the first would make all the others wait.
type rush struct {
	began, last time.Time
}

func (r *rush) note(now time.Time) {
	if now.Sub(r.last) >= lull {
		r.began = now
	}
	r.last = now
}

// until gives the time at which to look again, and is not after now if there is no rush.
func (r *rush) until(now time.Time) time.Time {
	if r.last.Equal(r.began) || now.Sub(r.began) >= longestRush {
		return time.Time{}
	}
	return r.last.Add(lull)
}
