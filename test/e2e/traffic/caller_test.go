package traffic

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// callTimeout is below TCP's first retry, so that a lost SYN is a failed call.
const callTimeout = 900 * time.Millisecond

// call is one connection. Its page is empty if it failed.
type call struct {
	at   time.Time
	Page string
}

// caller opens a connection at every visitInterval, whether or not the last one has ended. Unlike
// the prober it is an ordinary client, with a neighbour cache.
type caller struct {
	cancel  context.CancelFunc
	running sync.WaitGroup

	mu    sync.Mutex
	calls []call
}

func (s *site) call(ip string) *caller {
	ctx, cancel := context.WithTimeout(s.T.Context(), 2*harness.Patience)
	c := &caller{cancel: cancel}
	s.T.Cleanup(func() { c.stop() })
	c.running.Go(func() {
		for pace := time.Tick(visitInterval); ctx.Err() == nil; <-pace {
			c.running.Go(func() {
				at := time.Now()
				page, _ := fetch(s.Client, ip, callTimeout) // any failure is part of a gap
				c.mu.Lock()
				defer c.mu.Unlock()
				c.calls = append(c.calls, call{at, page})
			})
		}
	})
	return c
}

// lastPages gives the pages of the latest calls to end.
func (c *caller) lastPages() (pages []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, call := range c.calls[max(0, len(c.calls)-margin):] {
		pages = append(pages, call.Page)
	}
	return pages
}

// stop gives the calls in the order in which they began.
func (c *caller) stop() []call {
	c.cancel()
	c.running.Wait()
	return slices.SortedFunc(slices.Values(c.calls), func(a, b call) int { return a.at.Compare(b.at) })
}
