package traffic

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

const (
	visitInterval = 10 * time.Millisecond
	maxVisits     = 9000
	// margin is how many visits come before and after whatever a test does.
	margin = 50
)

// prober visits a Service again and again, until it is stopped or reaches maxVisits or Patience.
type prober struct {
	site *site
	stop func()

	mu       sync.Mutex
	visits   int
	failures []string
}

// probe returns once the prober is under way.
func (s *site) probe(name string, ips []string) *prober {
	s.T.Helper()
	ctx, cancel := context.WithTimeout(s.T.Context(), harness.Patience)
	var running sync.WaitGroup
	p := &prober{site: s, stop: func() {
		cancel()
		running.Wait()
	}}
	s.T.Cleanup(p.stop)
	running.Go(func() {
		pace := time.NewTicker(visitInterval)
		defer pace.Stop()
		for range maxVisits {
			select {
			case <-ctx.Done():
				return
			case <-pace.C:
				p.record(s.visit(name, ips))
			}
		}
	})
	p.awaitMargin()
	return p
}

func (p *prober) record(err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.visits++; err != nil {
		p.failures = append(p.failures, fmt.Sprintf("visit %d at %s: %v", p.visits, time.Now().Format(time.StampMilli), err))
	}
}

func (p *prober) count() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.visits
}

func (p *prober) failed() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.failures)
}

// awaitMargin also fails a test that has outlasted its prober.
func (p *prober) awaitMargin() {
	p.site.T.Helper()
	p.site.Eventually(p.count).Should(BeNumerically(">=", p.count()+margin), "the prober has stopped")
}

// expectNoFailure ends the prober, once all that was written so far has reached the wire.
func (p *prober) expectNoFailure() {
	s := p.site
	s.T.Helper()
	s.awaitDataplane()
	p.awaitMargin()
	p.stop()
	s.Expect(p.failed()).To(BeEmpty(), "of %d visits", p.count())
	s.T.Logf("%d visits, each with ARP, NDP and HTTP over both families, and no failure", p.count())
}
