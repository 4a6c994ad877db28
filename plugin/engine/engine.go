// Package engine carries out a plan for the verbs that write: it shows the plan, asks, applies it and waits for the
// result. The plans themselves come from package migration.
package engine

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/cli-runtime/pkg/printers"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

// Engine serves one verb.
type Engine struct {
	genericiooptions.IOStreams
	options
	Source gather.Source
	client *cluster.Client
}

// New adds to a verb the flags that all such verbs have.
func New(command *cobra.Command, kube *genericclioptions.ConfigFlags, streams genericiooptions.IOStreams, now func() time.Time) *Engine {
	e := &Engine{IOStreams: streams, Source: gather.NewSource(kube, command.PersistentFlags(), now)}
	e.addFlags(command)
	return e
}

// Job is one use of a verb.
type Job struct {
	Planner migration.Planner
	// Find, if set, fails if the object to work on does not exist.
	Find func(*view.View) error
	// Undo, if set, plans the way back for a run that has begun and cannot be finished.
	Undo migration.Planner
	// Next, if set, is what to do after success.
	Next string
	// Subject makes it a tenant's job, which makes do with that object's namespace. If the result does not come, that object is explained.
	Subject view.Key
	// Outcome gives what a tenant's job prints when it is done.
	Outcome func(*view.View) string
	// Unasked spares this use of a verb the question that its other uses ask.
	Unasked bool
	// ForTraffic says that the job reads endpoints, and that its addresses are to answer when it ends.
	ForTraffic bool
}

func (j Job) ofTenant() bool {
	return j.Subject != view.Key{}
}

// Existing fails for the first object that is absent. It is for Job.Find.
func Existing(keys ...view.Key) func(*view.View) error {
	return func(v *view.View) error {
		for _, key := range keys {
			if key.Kind == view.KindPool {
				key.Namespace = v.MetalLBNamespace
			}
			if v.Get(key) == nil {
				return cli.Missing(v, key)
			}
		}
		return nil
	}
}

// Run does a job from start to end.
func (e *Engine) Run(ctx context.Context, job Job) (err error) {
	if err := e.validate(); err != nil {
		return err
	}
	if e.client, err = e.Source.Client(); err != nil {
		return err
	}
	e.asks = e.asks && !job.Unasked
	start, plan, err := e.plan(ctx, job)
	if err != nil {
		return err
	}
	// With -o yaml, stdout is for the manifests alone, and in a tenant's job for the outcome.
	page := e.Out
	if e.format != "" || (job.ofTenant() && e.dryRun == dryRunNone) {
		page = e.ErrOut
	}
	if job.ofTenant() {
		job.Find = nil // the job may delete it
	}
	if len(plan.Refusals) > 0 {
		return e.refuseOrUndo(ctx, page, job, start, plan.Refusals)
	}
	missing := plan.Missing(start)
	if !job.ofTenant() || e.asks || e.writesNothing() {
		printPlan(page, plan, missing)
	} else {
		printWarnings(page, plan)
	}
	switch {
	case e.writesNothing():
		return e.preview(ctx, page, plan)
	case len(plan.Steps) == 0 && missing == "" && !job.ofTenant():
		return nil
	case len(plan.Steps) == 0:
		// An earlier run was cut short while it waited.
		return e.verify(ctx, job, start, start, plan)
	}
	if err := e.prepare(ctx, plan); err != nil {
		return err
	}
	end, err := e.carryOut(ctx, job, plan)
	if err != nil {
		return e.fail(ctx, job, err)
	}
	return e.verify(ctx, job, start, end, plan)
}

// read gives a view of all that the job has to see.
func (e *Engine) read(ctx context.Context, job Job) (diagnose.Input, error) {
	input, err := e.Source.Live(ctx, gather.Scope{Namespace: e.Source.Namespace(), LedgerOnly: !job.ForTraffic})
	if err != nil {
		return input, err
	}
	for _, scope := range job.scopes(input.View) {
		switch why := input.Unreadable(scope.Kind); {
		case input.Knows(scope):
		case job.ofTenant():
			return input, fmt.Errorf("reading namespace %s: %s", scope.Namespace, why)
		default:
			return input, fmt.Errorf("a plan needs the whole cluster in view: %s", why)
		}
	}
	return input, nil
}

// scopes lists the kinds that a job reads and watches, each with its namespace if one will do.
func (j Job) scopes(v *view.View) []view.Key {
	kinds := migration.WholeKinds()
	if j.ofTenant() {
		kinds = []view.Kind{view.KindService, view.KindClaim}
	}
	if j.ForTraffic {
		kinds = append(kinds, view.KindEndpointSlice)
	}
	if v.Knows(view.Key{Kind: view.KindGateway, Namespace: j.Subject.Namespace}) {
		kinds = append(kinds, view.KindGateway)
	}
	return lists.Map(kinds, func(kind view.Kind) view.Key { return view.Key{Kind: kind, Namespace: j.Subject.Namespace} })
}

func (e *Engine) plan(ctx context.Context, job Job) (*view.View, migration.Plan, error) {
	input, err := e.read(ctx, job)
	if err == nil && job.Find != nil {
		err = job.Find(input.View)
	}
	if err != nil {
		return nil, migration.Plan{}, err
	}
	return input.View, migration.Check(input.View, job.Planner(input.View), input.Now), nil
}

// prepare does all that comes between the plan and its first write.
func (e *Engine) prepare(ctx context.Context, plan migration.Plan) error {
	denied, err := e.missingPermissions(ctx, plan.Steps)
	if err != nil {
		return err
	}
	if len(denied) > 0 {
		return refuse(e.Out, denied, "Nothing was written.")
	}
	if err := e.confirm(); err != nil {
		return err
	}
	return e.saveBackup(ctx, plan.Steps)
}

func (e *Engine) confirm() error {
	if e.yes || !e.asks {
		return nil
	}
	if !printers.IsTerminal(e.In) {
		return cli.Usagef("nothing was written: there is no terminal to ask on, so give --yes")
	}
	fmt.Fprint(e.ErrOut, "Apply this plan? [y/N] ")
	answer, _ := bufio.NewReader(e.In).ReadString('\n') // no answer is a no
	if !slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer))) {
		return errors.New("cancelled; nothing was written")
	}
	return nil
}

// missingPermissions asks once per verb, kind and namespace, and by name only where that is denied.
func (e *Engine) missingPermissions(ctx context.Context, steps []migration.Entry) ([]migration.Refusal, error) {
	answers := map[authorizationv1.ResourceAttributes]bool{}
	allowed := func(what authorizationv1.ResourceAttributes) (bool, error) {
		if _, asked := answers[what]; !asked {
			review, err := e.client.Authorization.SelfSubjectAccessReviews().Create(ctx,
				&authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &what}}, metav1.CreateOptions{})
			if err != nil {
				return false, fmt.Errorf("checking permissions: %w", err)
			}
			answers[what] = review.Status.Allowed
		}
		return answers[what], nil
	}
	var denied []migration.Refusal
	for _, step := range steps {
		key, resource, verb := step.Key(), cluster.ResourceOf(step.Key().Kind), "patch"
		if step.Before == nil {
			verb = "create"
		} else if step.After == nil {
			verb = "delete"
		}
		what := authorizationv1.ResourceAttributes{Verb: verb, Group: resource.Group, Resource: resource.Resource, Namespace: key.Namespace}
		ok, err := allowed(what)
		if what.Name = key.Name; err == nil && !ok && step.Before != nil {
			ok, err = allowed(what)
		}
		if err != nil {
			return nil, err
		}
		refusal := migration.Refusal{Message: fmt.Sprintf("You are not allowed to %s %s.", verb, key), Fix: "Ask for the permission to " + verb + " " + resource.GroupResource().String() + "."}
		if !ok && !slices.Contains(denied, refusal) {
			denied = append(denied, refusal)
		}
	}
	return denied, nil
}
