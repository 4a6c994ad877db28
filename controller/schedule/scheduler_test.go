package schedule

import (
	"errors"
	"strconv"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/util/workqueue"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

var (
	web = rt.ClaimKey("web")

	errDenied      = apierrors.NewForbidden(schema.GroupResource{}, "web", errors.New("a policy"))
	errUnavailable = apierrors.NewServiceUnavailable("overloaded")
)

// fixture has claim web, whose every plan is an edit and then a status.
type fixture struct {
	*Scheduler

	now    time.Time
	delays []time.Duration
}

func newFixture() *fixture {
	f := &fixture{now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
	f.Scheduler = New(Options{
		View: view.New(view.Settings{}), Queue: NewFairQueue(workqueue.TypedQueueConfig[view.Key]{}),
		AddAfter: func(_ view.Key, delay time.Duration) { f.delays = append(f.delays, delay) },
		Now:      func() time.Time { return f.now },
		Plan: func(key view.Key) plan.Plan {
			claim := f.View.Get(key)
			return plan.Plan{Steps: []plan.Step{{Action: "edit", Before: claim, After: claim}, {Action: "status", Before: claim, After: claim, Status: true}}}
		},
	})
	f.Replace(view.KindClaim, []view.Object{claimAt(1)}, "1")
	f.Start()
	return f
}

func claimAt(version int) view.Object {
	claim := rt.Claim("web")
	claim.SetResourceVersion(strconv.Itoa(version))
	return claim
}

// run carries out one job, in which one action fails, and gives the actions that were sent.
func (f *fixture) run(failing string, failure error) (sent []string) {
	job := f.Begin(web)
	defer job.Finish()
	for writes := job.Next(); writes != nil; writes = job.Next() {
		if sent = append(sent, writes[0].Action); writes[0].Action == failing {
			job.Note(writes[0], nil, failure)
		} else {
			job.Note(writes[0], claimAt(1), nil)
		}
	}
	return sent
}

func TestASecondWriteGoesOnFromTheFirstAndTheJobWaitsToSeeBoth(t *testing.T) {
	g, f := NewWithT(t), newFixture()
	job := f.Begin(web)
	for version := 1; version <= 2; version++ {
		writes := job.Next()
		g.Expect(writes).To(ConsistOf(HaveField("Current", claimAt(version))))
		job.Note(writes[0], claimAt(version+1), nil)
	}
	g.Expect(job.Next()).To(BeEmpty())
	g.Expect(job.Deadline).To(Equal(f.now.Add(CacheTimeout)))
	f.Update(web, claimAt(2), "2")
	g.Expect(job.Visible()).To(BeFalse())
	f.Update(web, claimAt(3), "3")
	g.Expect(job.Visible()).To(BeTrue())
}

func TestAnOutdatedWriteIsTriedAgainLaterEachTimeUntilItSucceeds(t *testing.T) {
	f := newFixture()
	for _, failing := range []string{"edit", "edit", "", "edit"} {
		f.run(failing, ErrOutdated)
	}
	NewWithT(t).Expect(f.delays).To(HaveExactElements(firstRequeue, 2*firstRequeue, firstRequeue))
}

func TestOnlyStatusesAreWrittenWhileARefusedWriteIsHeldOff(t *testing.T) {
	g, f := NewWithT(t), newFixture()
	g.Expect(f.run("edit", errDenied)).To(HaveExactElements("edit", "status"))
	g.Expect(f.delays).To(HaveExactElements(firstAfterRefusal))
	g.Expect(f.run("", nil)).To(HaveExactElements("status"))
	f.now = f.now.Add(firstAfterRefusal)
	g.Expect(f.run("", nil)).To(HaveExactElements("edit", "status"))
	g.Expect(f.holdOffs).To(BeEmpty())
}

func TestRefusalsAndPassingFailuresBackOffApart(t *testing.T) {
	f := newFixture()
	for _, failure := range []error{errDenied, errUnavailable, errUnavailable, errDenied} {
		f.now = f.now.Add(time.Minute)
		f.run("edit", failure)
	}
	NewWithT(t).Expect(f.delays).To(HaveExactElements(firstAfterRefusal, firstAfterFailure, 2*firstAfterFailure, 2*firstAfterRefusal))
}

func TestARefusalCountsFromItsOwnStart(t *testing.T) {
	g, f := NewWithT(t), newFixture()
	since := func(failure error) time.Time {
		f.now = f.now.Add(time.Minute)
		f.run("edit", failure)
		rejection, _ := f.View.Rejection(web)
		return rejection.Since
	}
	failing := since(errUnavailable)
	g.Expect(since(errUnavailable)).To(Equal(failing))
	refused := since(errDenied)
	g.Expect(refused).To(BeTemporally(">", failing))
	g.Expect(since(errDenied)).To(Equal(refused))
	g.Expect(since(nil)).To(BeZero())
}

func TestARefusedStatusIsAFindingThatTheRulesDoNotSee(t *testing.T) {
	g, f := NewWithT(t), newFixture()
	f.run("status", errDenied)
	_, seen := f.View.Rejection(web)
	g.Expect(seen).To(BeFalse())
	g.Expect(f.Begin(web).Findings).To(ConsistOf(HaveField("Reason", finding.WriteRejected)))
	f.run("", nil)
	g.Expect(f.Begin(web).Findings).To(BeEmpty())
}

func TestTheViewGetsTrimmedObjectsFromListsAndWatches(t *testing.T) {
	g, f, clusterIP := NewWithT(t), newFixture(), rt.Type(corev1.ServiceTypeClusterIP)
	f.Replace(view.KindService, []view.Object{rt.Service("listed", clusterIP)}, "2")
	f.Update(rt.ServiceKey("watched"), rt.Service("watched", clusterIP), "3")
	g.Expect(view.All[*corev1.Service](f.View, view.KindService)).To(And(HaveLen(2), HaveEach(HaveField("Spec.Ports", BeEmpty()))))
}
