package run

import (
	"context"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/tools/leaderelection"
)

func TestHealthFailsOnlyWhenWorkMakesNoProgress(t *testing.T) {
	var hang sync.Once
	for name, test := range map[string]struct {
		each func(*watchdog, *atomic.Bool, channelLock)
		says string
	}{
		"nothing is queued":        {func(*watchdog, *atomic.Bool, channelLock) {}, "ok"},
		"every request times out":  {func(p *watchdog, queued *atomic.Bool, _ channelLock) { queued.Store(true); p.progress("a claim") }, "ok"},
		"no worker takes the work": {func(_ *watchdog, queued *atomic.Bool, _ channelLock) { queued.Store(true) }, "the queue has made no progress"},
		"one worker hangs": {func(p *watchdog, _ *atomic.Bool, _ channelLock) {
			p.progress("another")
			hang.Do(func() { p.progress("a claim") })
		}, "a claim has made no progress"},
		"the view stays locked": {func(_ *watchdog, _ *atomic.Bool, lock channelLock) {
			if len(lock) == 0 {
				lock.Lock()
			}
		}, "the view has made no progress"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p, queued, lock := &process{watchdog: newWatchdog(), elector: leaderelection.NewLeaderHealthzAdaptor(leaseOverrun)}, new(atomic.Bool), make(channelLock, 1)
				ctx, stop := context.WithCancel(t.Context())
				go p.watchdog.run(ctx, queued.Load, lock)
				for range 4 {
					synctest.Wait()
					test.each(p.watchdog, queued, lock)
					time.Sleep(writeTimeout)
				}
				answer := httptest.NewRecorder()
				p.healthHandler().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/healthz", nil))
				synctest.Wait()
				if stop(); len(lock) > 0 {
					lock.Unlock()
				}
				NewWithT(t).Expect(answer.Body.String()).To(ContainSubstring(test.says))
				NewWithT(t).Expect(answer.Code == http.StatusOK).To(Equal(test.says == "ok"))
			})
		})
	}
}

// channelLock blocks in a way that lets the test's clock move on, as a mutex does not.
type channelLock chan struct{}

func (l channelLock) Lock()   { l <- struct{}{} }
func (l channelLock) Unlock() { <-l }

func TestConnectivityBeginsAnewAfterAFailureOrAFreeze(t *testing.T) {
	g, start := NewWithT(t), time.Now()
	at := func(seconds int) time.Time { return start.Add(time.Duration(seconds) * time.Second) }
	var c roleCheck
	c.noteAnswer(true, at(0))
	c.noteAnswer(true, at(2))
	g.Expect(c.connectedSince(at(3))).To(Equal(at(0)))
	g.Expect(c.connectedSince(at(200))).To(Equal(at(200)), "frozen")
	c.noteAnswer(true, at(201))
	g.Expect(c.connectedSince(at(202))).To(Equal(at(201)))
	c.noteAnswer(false, at(203))
	g.Expect(c.connectedSince(at(204))).To(Equal(at(204)), "cut off")
	c.noteAnswer(true, at(205))
	g.Expect(c.connectedSince(at(206))).To(Equal(at(205)))
}
