package run

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
)

func TestARushNeedsTwoStepsInCloseSuccessionAndEnds(t *testing.T) {
	g, now, r := NewWithT(t), time.Now(), rush{}
	step := func(gap time.Duration) bool {
		now = now.Add(gap)
		r.note(now)
		return r.until(now).After(now)
	}
	g.Expect(step(0)).To(BeFalse())
	g.Expect(step(lull)).To(BeFalse())
	g.Expect(step(lull / 2)).To(BeTrue())
	g.Expect(r.until(now)).To(Equal(now.Add(lull)))
	for began := r.began; now.Sub(began) < longestRush-lull/2; {
		g.Expect(step(lull / 2)).To(BeTrue())
	}
	g.Expect(step(lull / 2)).To(BeFalse())
}
