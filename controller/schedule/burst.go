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
}

func (b *attachBurst) note(now time.Time) {
	if now.Sub(b.last) >= burstGap {
		b.began = now
	}
	b.last = now
}

// until gives the time at which to look again, and is not after now if there is no burst.
func (b *attachBurst) until(now time.Time) time.Time {
	if b.last.Equal(b.began) || now.Sub(b.began) >= longestBurst {
		return time.Time{}
	}
	return b.last.Add(burstGap)
}
