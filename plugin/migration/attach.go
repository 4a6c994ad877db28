package migration

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Attachment gives a claim's address to a Service or a Gateway.
type Attachment struct {
	Claim, To view.Key
	// Move takes the address from those that have it.
	Move bool
}

// Plan is a Planner. A move is quick only to a Service that already waits, so the others leave last.
func (a Attachment) Plan(v *view.View) Plan {
	p := Plan{ofTenant: true, Result: a.result}
	claim, target := v.Claim(a.Claim.Namespace, a.Claim.Name), v.Get(a.To)
	if claim == nil || target == nil {
		p.refuse("", "%s or %s has gone.", a.Claim, a.To)
		return p
	}
	if service, isService := target.(*corev1.Service); isService && generator(v, service) != nil {
		target = generator(v, service)
	}
	others := lists.Keep(usersOf(v, claim), func(user view.Object) bool { return user != target })
	switch {
	case view.Terminating(claim) || view.Terminating(target):
		p.refuse("", "%s or %s is being deleted.", a.Claim, a.To)
	case len(others) > 0 && !claim.Spec.Shared && !a.Move && !hasAddressOf(target, claim):
		p.refuse(command("attach", a.Claim, strings.ToLower(string(a.To.Kind))+"/"+a.To.Name, "--move"), "Claim %s is in use by %s, which would lose the address.", claim.Name, namesOf(others))
	}
	step := pointing(v, target, claim.Name)
	a.check(&p, withClaimsAddresses(v, claim), step.After)
	p.add(Entry{Step: step, Why: "Put this annotation in its manifest too."})
	if !a.Move {
		return p
	}
	// Those that only wait go first, or one of them would be next.
	slices.SortStableFunc(others, func(x, y view.Object) int { return lists.TrueFirst(!hasAddressOf(x, claim), !hasAddressOf(y, claim)) })
	for _, other := range others {
		entry := Entry{Step: leaving(v, other, claim, ""), Why: "Once the controller has found nothing else in the way, so that the address is dark only for a moment."}
		if hasAddressOf(other, claim) {
			entry.Needs = a.readyToFollow
		}
		p.add(entry)
	}
	return p
}

// check asks the rules about the Service as it will be. A Gateway's may not exist yet.
func (a Attachment) check(p *Plan, v *view.View, named view.Object) {
	service, isService := named.(*corev1.Service)
	if !isService {
		return
	}
	v.Put(service)
	findings, _ := rules.Over(v).Refusal(service)
	p.refuseFor(lists.Keep(certain(v, findings), func(f finding.Finding) bool {
		return f.Reason != finding.AssociationRejected && (f.Reason != finding.SharingRefused || !a.Move)
	})...)
}

// readyToFollow holds once the worst that the controller says of the target is that another has the address.
func (a Attachment) readyToFollow(v *view.View) string {
	claim := v.Claim(a.Claim.Namespace, a.Claim.Name)
	if claim == nil || a.result(v) == "" {
		return ""
	}
	attention := meta.FindStatusCondition(claim.Status.Conditions, v1alpha1.ConditionNeedsAttention)
	if attention != nil && (attention.Reason == string(finding.AssociationRejected) || attention.Reason == string(finding.SharingRefused)) {
		return ""
	}
	return "the controller has not yet found " + a.To.String() + " fit to have the address"
}

func (a Attachment) result(v *view.View) string {
	claim, target := v.Claim(a.Claim.Namespace, a.Claim.Name), v.Get(a.To)
	switch {
	case claim == nil || target == nil || !hasAddressOf(target, claim) || !meta.IsStatusConditionTrue(claim.Status.Conditions, v1alpha1.ConditionAssociated):
	case a.To.Kind == view.KindGateway || slices.Contains(claim.Status.Consumers, v1alpha1.Association{Kind: string(a.To.Kind), Namespace: a.To.Namespace, Name: a.To.Name}):
		return ""
	}
	return a.To.String() + " does not have the claim's address yet"
}

// Detachment takes a claim's address from its users. A placeholder then holds it.
type Detachment struct {
	Claim view.Key
	// From is zero for all of them.
	From view.Key
}

// Plan is a Planner.
func (d Detachment) Plan(v *view.View) Plan {
	p := Plan{ofTenant: true, Result: d.result}
	claim := v.Claim(d.Claim.Namespace, d.Claim.Name)
	if claim == nil {
		return p
	}
	users, from := usersOf(v, claim), v.Get(d.From)
	if service, isService := from.(*corev1.Service); isService && generator(v, service) != nil {
		from = generator(v, service)
	}
	slices.SortStableFunc(users, func(x, y view.Object) int { return lists.TrueFirst(!hasAddressOf(x, claim), !hasAddressOf(y, claim)) })
	for _, user := range users {
		if from == nil || user == from {
			p.add(Entry{Step: leaving(v, user, claim, ""), Why: "A placeholder holds the address once no Service has it."})
		} else if !claim.Spec.Shared && !hasAddressOf(user, claim) && hasAddressOf(from, claim) {
			p.note("%s waits for the claim, and gets the address next.", view.KeyOf(user))
		}
	}
	return p
}

func (d Detachment) result(v *view.View) string {
	switch claim := v.Claim(d.Claim.Namespace, d.Claim.Name); {
	case claim == nil:
	case d.From != view.Key{}:
		if from := v.Get(d.From); from != nil && (hasAddressOf(from, claim) || stillProtected(v, claim, from)) {
			return d.From.String() + " has not given the address back yet"
		}
	case len(claim.Status.Consumers) > 0 || slices.ContainsFunc(view.All[view.Object](v, view.KindService), func(service view.Object) bool { return stillProtected(v, claim, service) }):
		return "the address has not been taken back yet"
	}
	return ""
}

func stillProtected(v *view.View, claim *v1alpha1.IPAddressClaim, user view.Object) bool {
	service, isService := user.(*corev1.Service)
	return isService && v.TenantOf(service) == claim.Namespace && ourfields.RecordOf(service).Claim == claim.Name
}
