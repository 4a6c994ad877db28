package migrate

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/cli-runtime/pkg/printers"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

// engine is what all forms share.
type engine struct {
	genericiooptions.IOStreams
	options

	source gather.Source
	client *cluster.Client
}

// job is one use of a form.
type job struct {
	planner migration.Planner
	// find, if set, fails if the object to migrate does not exist.
	find func(*view.View) error
	// undo, if set, plans the way back for a run that has begun and cannot be finished.
	undo migration.Planner
	// next, if set, is what to do after success.
	next string
}

func (e *engine) run(ctx context.Context, job job) (err error) {
	if err := e.validate(); err != nil {
		return err
	}
	if e.client, err = e.source.Client(); err != nil {
		return err
	}
	start, plan, err := e.plan(ctx, job)
	if err != nil {
		return err
	}
	// With -o yaml, stdout is for the manifests alone.
	page := e.Out
	if e.format != "" {
		page = e.ErrOut
	}
	if len(plan.Refusals) > 0 {
		return e.refuseOrUndo(ctx, page, job, start, plan.Refusals)
	}
	missing := plan.Missing(start)
	printPlan(page, plan, missing)
	switch {
	case e.writesNothing():
		return e.preview(ctx, page, plan)
	case len(plan.Steps) == 0 && missing == "":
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

// wholeKinds are those that a plan has to see in full.
var wholeKinds = []view.Kind{
	view.KindService, view.KindNamespace, view.KindPool, view.KindL2Advertisement, view.KindBGPAdvertisement, view.KindClass, view.KindClaim, view.KindAddress,
}

// read gives a complete view. A plan cannot be checked against part of a cluster.
func (e *engine) read(ctx context.Context) (diagnose.Input, error) {
	input, err := e.source.Live(ctx, gather.Scope{Namespace: e.source.Namespace()})
	if err != nil {
		return input, err
	}
	for _, kind := range wholeKinds {
		if why := input.Unreadable(kind); why != "" {
			return input, fmt.Errorf("a plan needs the whole cluster in view: %s", why)
		}
	}
	return input, nil
}

func (e *engine) plan(ctx context.Context, job job) (*view.View, migration.Plan, error) {
	input, err := e.read(ctx)
	if err == nil && job.find != nil {
		err = job.find(input.View)
	}
	if err != nil {
		return nil, migration.Plan{}, err
	}
	return input.View, migration.Check(input.View, job.planner(input.View), input.Now), nil
}

// prepare does all that comes between the plan and its first write.
func (e *engine) prepare(ctx context.Context, plan migration.Plan) error {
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

func (e *engine) confirm() error {
	if e.yes {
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
func (e *engine) missingPermissions(ctx context.Context, steps []migration.Entry) ([]migration.Refusal, error) {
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
