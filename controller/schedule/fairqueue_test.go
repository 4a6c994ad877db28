package schedule

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/util/workqueue"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// wordQueue takes words such as a1, which is a key of tenant a, and a1!, which is urgent.
type wordQueue struct{ *FairQueue }

func newWordQueue() wordQueue {
	return wordQueue{NewFairQueue(workqueue.TypedQueueConfig[view.Key]{})}
}

func (q wordQueue) add(words string) {
	for word := range strings.FieldsSeq(words) {
		name, urgent := strings.CutSuffix(word, "!")
		q.assign(view.Key{Name: name}, name[:1], urgent)
		q.Add(view.Key{Name: name})
	}
}

// start takes every key that may be started.
func (q wordQueue) start() string {
	var names []string
	for q.Len() > 0 {
		key, _ := q.Get()
		names = append(names, key.Name)
	}
	return strings.Join(names, " ")
}

func (q wordQueue) done(names string) {
	for name := range strings.FieldsSeq(names) {
		q.Done(view.Key{Name: name})
	}
}

func TestTheOrderOfWork(t *testing.T) {
	for name, test := range map[string]struct{ added, started string }{
		"tenants take turns":          {"a1 a2 a3 b1 c1 c2", "a1 b1 c1 a2 c2 a3"},
		"a handover goes first":       {"a1 a2 a3!", "a3 a1 a2"},
		"a queued key becomes urgent": {"a1 a2 a3 a2!", "a2 a1 a3"},
		"an urgent key stays urgent":  {"a1 a2! a2", "a2 a1"},
		"handovers starve no tenant":  {"a1! a2! a3! b1", "a1 b1 a2 a3"},
	} {
		t.Run(name, func(t *testing.T) {
			q := newWordQueue()
			q.add(test.added)
			NewWithT(t).Expect(q.start()).To(Equal(test.started))
		})
	}
}

func TestATenantWhoseWritesHangLeavesWorkersForOthers(t *testing.T) {
	g, q := NewWithT(t), newWordQueue()
	for i := range workersPerTenant {
		q.add(fmt.Sprint("a", i))
	}
	q.add("a-next a-last")
	g.Expect(strings.Fields(q.start())).To(HaveLen(workersPerTenant))
	q.add("b1 c1 b2")
	g.Expect(q.start()).To(Equal("b1 c1 b2"))
	q.done("a2")
	g.Expect(q.start()).To(Equal("a-next"))
}

func TestAKeyThatChangesWhileItIsWorkedOnComesBackOnceAndIsThenForgotten(t *testing.T) {
	g, q := NewWithT(t), newWordQueue()
	q.add("a1 a1!")
	g.Expect(q.start()).To(Equal("a1"))
	q.add("a2 a1 a1!")
	q.done("a1")
	g.Expect(q.start()).To(Equal("a1 a2"))
	q.done("a1 a2")
	g.Expect(q.start()).To(BeEmpty())
	g.Expect([]int{len(q.order.entries), len(q.order.tenants), len(q.order.turns), len(q.order.working)}).To(HaveEach(0))
}
