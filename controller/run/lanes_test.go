package run

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/util/workqueue"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// laneQueue takes words such as a1, which is a key of tenant a, and a1!, which is urgent.
type laneQueue struct {
	*lanes

	queue workqueue.TypedInterface[view.Key]
}

func newLaneQueue(t *testing.T, mostBusy int) laneQueue {
	order := newLanes(mostBusy)
	queue := workqueue.NewTypedWithConfig(workqueue.TypedQueueConfig[view.Key]{Queue: order})
	t.Cleanup(queue.ShutDown)
	return laneQueue{order, queue}
}

func (q laneQueue) add(words string) {
	for word := range strings.FieldsSeq(words) {
		name, urgent := strings.CutSuffix(word, "!")
		q.assign(view.Key{Name: name}, name[:1], urgent)
		q.queue.Add(view.Key{Name: name})
	}
}

// start takes every key that may be started.
func (q laneQueue) start() string {
	var names []string
	for q.queue.Len() > 0 {
		key, _ := q.queue.Get()
		names = append(names, key.Name)
	}
	return strings.Join(names, " ")
}

func (q laneQueue) done(names string) {
	for name := range strings.FieldsSeq(names) {
		q.finish(view.Key{Name: name})
		q.queue.Done(view.Key{Name: name})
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
			q := newLaneQueue(t, 9)
			q.add(test.added)
			NewWithT(t).Expect(q.start()).To(Equal(test.started))
		})
	}
}

func TestATenantWhoseWritesHangLeavesWorkersForOthers(t *testing.T) {
	g, q := NewWithT(t), newLaneQueue(t, 2)
	q.add("a1 a2 a3 a4")
	g.Expect(q.start()).To(Equal("a1 a2"))
	q.add("b1 c1 b2")
	g.Expect(q.start()).To(Equal("b1 c1 b2"))
	q.done("a2")
	g.Expect(q.start()).To(Equal("a3"))
}

func TestAKeyThatChangesWhileItIsWorkedOnComesBackOnceAndIsThenForgotten(t *testing.T) {
	g, q := NewWithT(t), newLaneQueue(t, 1)
	q.add("a1 a2 a1!")
	g.Expect(q.start()).To(Equal("a1"))
	q.add("a1 a1!")
	q.done("a1")
	g.Expect(q.start()).To(Equal("a1"))
	q.done("a1")
	g.Expect(q.start()).To(Equal("a2"))
	q.done("a2")
	g.Expect(q.start()).To(BeEmpty())
	g.Expect([]int{len(q.places), len(q.lanes.lanes), len(q.turns), len(q.working), len(q.busy)}).To(HaveEach(0))
}
