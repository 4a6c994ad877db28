package run

import (
	"sync"
	"time"
)

// longestSilence is longer than any gap between two role checks that both succeed.
const longestSilence = roleCheckInterval + roleCheckTimeout + 3*time.Second

// connectivity tells since when the API server has answered without a break. A process that was frozen
// has had one too. No timeout of the rules counts such a time, since MetalLB's answers could not reach us.
type connectivity struct {
	mu          sync.Mutex
	began, last time.Time
}

func (c *connectivity) note(answered bool, now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now.Sub(c.last) > longestSilence {
		c.began = now
	}
	if c.last = now; !answered {
		c.last = time.Time{}
	}
}

// since is now during a break.
func (c *connectivity) since(now time.Time) time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now.Sub(c.last) > longestSilence {
		return now
	}
	return c.began
}
