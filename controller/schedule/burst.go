package schedule

import "time"

const (
	// burstGap is the pause between attaches that ends a burst.
	burstGap = 100 * time.Millisecond
	// longestBurst bounds how long a steady stream of attaches can put other work off.
	longestBurst = 15 * time.Second
)

// attachBurst tells when attaches follow each other closely. MetalLB answers them one at a time, so
// tidying up after the first would make all the others wait.
type attachBurst struct {
	began, last time.Time
	// followed says that the last attach was not the only one.
	followed bool
}

func (b *attachBurst) note(now time.Time) {
	if b.followed = now.Sub(b.last) < burstGap; !b.followed {
		b.began = now
	}
	b.last = now
}

// expect clears the way for an attach that is about to come.
func (b *attachBurst) expect(now time.Time) {
	b.note(now)
	b.followed = true
}

// until gives the time at which to look again, and is not after now if there is no burst.
func (b *attachBurst) until(now time.Time) time.Time {
	if !b.followed || now.Sub(b.began) >= longestBurst {
		return time.Time{}
	}
	return b.last.Add(burstGap)
}
