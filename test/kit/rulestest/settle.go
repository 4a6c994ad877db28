package rulestest

import (
	"encoding/json"
	"slices"
	"time"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"

	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// mostRounds is far more than any handover takes, so reaching it means that writers fight.
const mostRounds = 100

// Plan runs the rules for one object.
func (c *Cluster) Plan(key view.Key) plan.Plan {
	return rules.Reconcile(c.View, c.Env, key)
}

// Planned lists the objects that the rules plan for.
func (c *Cluster) Planned() []view.Key {
	var keys []view.Key
	for _, kind := range rules.PlannedKinds() {
		keys = append(keys, slices.SortedFunc(c.View.Keys(kind), view.Key.Compare)...)
	}
	return keys
}

// Settle lets the controller and MetalLB take turns until neither has anything left to do.
func (c *Cluster) Settle() *Cluster {
	c.t.Helper()
	for range mostRounds {
		if !c.RunController().RunMetalLB() {
			return c
		}
	}
	c.t.Fatalf("the controller and MetalLB never come to rest")
	return c
}

// RunController applies plans until all are empty, which is as far as they go without MetalLB.
func (c *Cluster) RunController() *Cluster {
	c.t.Helper()
	for range mostRounds {
		written := len(c.Writes)
		for _, key := range c.Planned() {
			c.apply(c.Plan(key).Steps)
		}
		if len(c.Writes) == written && !c.waitOutPass() {
			return c
		}
	}
	last := c.Writes[len(c.Writes)-1]
	c.t.Fatalf("the controller never stops writing; last, on %s: %s", last.Key(), last.Action)
	return c
}

// waitOutPass moves the clock if a plan waits for no longer than a full pass takes here.
func (c *Cluster) waitOutPass() bool {
	const longestPass = 200 * time.Millisecond
	waits := func(key view.Key) bool {
		at := c.Plan(key).RetryAt
		return at.After(c.Env.Now) && at.Before(c.Env.Now.Add(longestPass))
	}
	if !c.Env.ShowAhead || !slices.ContainsFunc(c.Planned(), waits) {
		return false
	}
	c.Wait(longestPass)
	return true
}

// Apply makes one write.
func (c *Cluster) Apply(step plan.Step) {
	c.t.Helper()
	c.apply([]plan.Step{step})
}

// Advance lets the controller make a number of writes, with MetalLB answering only when there is none left
// to make, which counts as one too. It reports whether that stops them short of rest.
func (c *Cluster) Advance(writes int) bool {
	c.t.Helper()
	for range writes {
		if at := slices.IndexFunc(c.Planned(), func(key view.Key) bool { return len(c.Plan(key).Steps) > 0 }); at >= 0 {
			c.Apply(c.Plan(c.Planned()[at]).Steps[0])
		} else if !c.waitOutPass() && !c.RunMetalLB() {
			return false
		}
	}
	return true
}

func (c *Cluster) apply(steps []plan.Step) {
	c.t.Helper()
	for _, step := range steps {
		switch key := step.Key(); {
		case step.Before == nil:
			c.Add(step.After)
		case step.After == nil:
			c.Delete(key)
		case c.View.Get(key) != nil:
			c.store(c.Get(key), c.patched(step))
		}
		if step.Repairs != nil && c.View.Get(step.Key()) != nil {
			c.View.NoteRepairs(step.Key(), *step.Repairs)
		}
		if c.Writes = append(c.Writes, step); c.Crashes {
			c.RunMetalLB()
			return
		}
	}
}

func (c *Cluster) patched(step plan.Step) view.Object {
	c.t.Helper()
	patch, err := jsonpatch.CreateMergePatch(c.encode(step.Before), c.encode(step.After))
	c.must(err)
	var fields map[string]json.RawMessage
	c.must(json.Unmarshal(patch, &fields))
	for field := range fields {
		if ignored := (field == "status") != step.Status; (ignored && !step.Show) || (step.Show && field == "spec") {
			c.t.Fatalf("the API server would ignore the change to %s in step %q", field, step.Action)
		}
	}
	data, err := jsonpatch.MergePatch(c.encode(c.Get(step.Key())), patch)
	c.must(err)
	return c.decodeLike(step.Before, data)
}
