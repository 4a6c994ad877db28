package schedule

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// CacheTimeout is how long a job waits for the view to show its writes.
const CacheTimeout = 10 * time.Second

// Job carries out one plan. Send what Next gives, and pass each answer to Note, until Next gives nothing.
// Then wait until it is Visible, so that the next plan does not repeat its writes, and Finish.
type Job struct {
	Key      view.Key
	Findings []finding.Finding
	// Deadline is when to Finish even if the job is not Visible.
	Deadline time.Time

	scheduler *Scheduler
	// plan has the steps that are still to be sent.
	plan    plan.Plan
	heldOff bool
	written map[view.Key]written
	// retry asks for another plan soon. A rejection has a slower schedule of its own.
	retry                    bool
	rejection, refusedStatus view.Rejection
}

// Write is a step that is ready to be sent.
type Write struct {
	plan.Step

	// Current is the version to replace: the one that the rule saw, or the result of the job's own earlier write.
	Current view.Object
}

// written is a job's last write to one object. The result is nil after a deletion.
type written struct {
	replaced, result view.Object
}

// Begin plans a key that was taken from the queue. It gives nil if it has put the key off until an attach burst ends.
func (s *Scheduler) Begin(key view.Key) *Job {
	now := s.Now()
	if end := s.burst.until(now); end.After(now) && rules.CanWait(s.View, key) {
		s.enqueueAfter(key, end.Sub(now))
		return nil
	}
	p := s.Plan(key)
	job := &Job{Key: key, Findings: p.Findings, scheduler: s, plan: p, written: map[view.Key]written{}}
	if now.Before(s.holdOffs[key].until) && slices.ContainsFunc(p.Steps, notStatus) {
		job.heldOff, job.plan.Proposes, job.plan.Steps = true, nil, slices.DeleteFunc(p.Steps, notStatus)
	}
	if len(job.plan.Steps) > 0 {
		job.Findings = append(job.Findings, plan.RefusedWrite(s.refusedStatuses[key])...)
	}
	s.View.Propose(key, job.plan.Proposes)
	s.setWaiting(key, p.WaitsForRoom)
	return job
}

func notStatus(step plan.Step) bool { return !step.Status }

// Next gives the writes that may be on their way together. It touches nothing but the job.
func (j *Job) Next() []Write {
	var writes []Write
	for len(j.plan.Steps) > 0 && (writes == nil || j.plan.Steps[0].WithLast) {
		step := j.plan.Steps[0]
		writes, j.plan.Steps = append(writes, Write{step, cmp.Or(j.written[step.Key()].result, step.Before)}), j.plan.Steps[1:]
	}
	return writes
}

// Note takes the answer to a write. After a failure, only statuses are still written.
func (j *Job) Note(write Write, result view.Object, err error) {
	v, key := j.scheduler.View, write.Key()
	j.Deadline = j.scheduler.Now().Add(CacheTimeout)
	switch {
	case err == nil:
		j.written[key] = written{write.Current, result}
		if write.Repairs != nil && v.Get(key) != nil {
			v.NoteRepairs(key, *write.Repairs)
		}
		return
	case Outdated(write.Step, err):
		j.retry = true
	case write.Status:
		j.retry, j.refusedStatus = true, RejectionOf(v, write.Step, err)
	case refusesAttachByShow(write.Step, RejectionOf(v, write.Step, err)):
		v.NoteRefusedShow(key, j.scheduler.Now())
		j.retry = true
	default:
		j.rejection = RejectionOf(v, write.Step, err)
	}
	j.plan.Steps = slices.DeleteFunc(j.plan.Steps, notStatus)
}

// refusesAttachByShow reports a refusal that is no finding, since the consumer can be pinned without a show.
func refusesAttachByShow(step plan.Step, rejection view.Rejection) bool {
	return step.Show && !rejection.Placeholder && rejection.Cause != view.Passing
}

// Visible reports whether the view shows every write that has succeeded.
func (j *Job) Visible() bool {
	s := j.scheduler
	for key, write := range j.written {
		if write.result == nil || (view.Terminating(write.result) && len(write.result.GetFinalizers()) == 0) {
			if cached := s.View.Get(key); cached != nil && cached.GetResourceVersion() == write.replaced.GetResourceVersion() {
				return false
			}
		} else if order, err := resourceversion.CompareResourceVersion(s.versions[key.Kind], write.result.GetResourceVersion()); err == nil && order < 0 {
			return false
		}
	}
	return true
}
