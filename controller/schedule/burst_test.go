package schedule

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
)

func TestABurstNeedsTwoStepsInCloseSuccessionAndEnds(t *testing.T) {
	g, now, b := NewWithT(t), time.Now(), attachBurst{}
	step := func(gap time.Duration) bool {
		now = now.Add(gap)
		b.note(now)
		return b.until(now).After(now)
	}
	g.Expect(step(0)).To(BeFalse())
	g.Expect(step(burstGap)).To(BeFalse())
	g.Expect(step(burstGap / 2)).To(BeTrue())
	g.Expect(b.until(now)).To(Equal(now.Add(burstGap)))
	for began := b.began; now.Sub(began) < longestBurst-burstGap/2; {
		g.Expect(step(burstGap / 2)).To(BeTrue())
	}
	g.Expect(step(burstGap / 2)).To(BeFalse())
}

func TestAnExpectedAttachPutsOtherWorkOffBeforeItComes(t *testing.T) {
	g, now, b := NewWithT(t), time.Now(), attachBurst{}
	b.expect(now)
	g.Expect(b.until(now)).To(Equal(now.Add(burstGap)))
	b.note(now.Add(burstGap))
	g.Expect(b.until(now.Add(burstGap))).To(BeZero())
}
