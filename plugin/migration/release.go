package migration

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Release deletes a claim that nothing uses.
type Release struct{ Claim view.Key }

// Plan is a Planner.
func (r Release) Plan(v *view.View) Plan {
	p := Plan{ofTenant: true, Result: func(v *view.View) string {
		if v.Get(r.Claim) != nil {
			return "claim " + r.Claim.Name + " has not gone yet"
		}
		return ""
	}}
	claim := v.Claim(r.Claim.Namespace, r.Claim.Name)
	if claim == nil {
		return p
	}
	switch users := usersOf(v, claim); {
	case len(users) > 0:
		p.refuse(command("detach", r.Claim), "Claim %s is in use by %s.", claim.Name, namesOf(users))
	case slices.ContainsFunc(claim.Status.Consumers, func(consumer v1alpha1.Association) bool { return v.Service(consumer.Namespace, consumer.Name) == nil }):
		p.refuse("Detach or delete the Gateway that names it.", "Claim %s is in use by a Service in namespace %s.", claim.Name, claim.Status.Consumers[0].Namespace)
	case !view.Terminating(claim):
		p.add(Entry{Step: remove(claim), Why: fateOfAddresses(v, claim)})
	}
	return p
}

// fateOfAddresses says what the reclaim policy will do.
func fateOfAddresses(v *view.View, claim *v1alpha1.IPAddressClaim) string {
	addresses, class := AddressesOf(claim), v.Class(claim.Status.ClassName)
	var policy v1alpha1.ReclaimPolicy
	caveat := ""
	if address := lists.First(rules.Over(v).AddressesOf(claim)); address != nil {
		policy = address.Spec.ReclaimPolicy
	} else if class != nil {
		policy, caveat = class.Spec.ReclaimPolicy, " That is the class's policy. An admin may have given the address another."
	}
	switch {
	case addresses == "":
		return "It has no address."
	case len(claim.Status.Addresses) == 1 && isRetiring(v, claim):
		return "Its range is being given up, so remove " + addresses + " from DNS."
	case policy == v1alpha1.ReclaimDelete || metav1.GetControllerOfNoCopy(claim) != nil:
		return "Under its reclaim policy, " + addresses + " goes back to the pool. Anyone may get it next, so remove it from DNS." + caveat
	case policy == "":
		return "Its reclaim policy cannot be read, so " + addresses + " may go back to the pool."
	}
	until := "until an admin frees it"
	if class != nil && class.Spec.ReleaseDelay != "" {
		until = "for " + class.Spec.ReleaseDelay
	}
	return fmt.Sprintf("Under the policy Retain, %s stays with this namespace %s, and counts against its limit. reserve --address takes it again.%s", addresses, until, caveat)
}

// Sweep gives Released addresses back to their pools.
type Sweep struct {
	// Namespace and Class narrow it, if set.
	Namespace, Class string
	// Before is the latest time of release.
	Before time.Time
}

// Plan is a Planner.
func (s Sweep) Plan(v *view.View) Plan {
	var p Plan
	for _, address := range view.All[*v1alpha1.IPAddress](v, view.KindAddress) {
		switch {
		case !s.covers(address) || view.Terminating(address):
		case view.Marked(address, v1alpha1.HeldAnnotation) || view.Unmanaged(address):
			p.note("%s stays, since it is marked held or unmanaged.", address.Spec.Address)
		default:
			ref := address.Spec.ClaimRef
			p.free(v, address, fmt.Sprintf("(%s, from claim %s/%s)", address.Spec.Address, ref.Namespace, ref.Name), "It goes back to the pool, and anyone may get it next.")
		}
	}
	p.Result = func(v *view.View) string {
		for _, address := range view.All[*v1alpha1.IPAddress](v, view.KindAddress) {
			if s.covers(address) && view.Terminating(address) {
				return "the controller has not yet freed " + address.Spec.Address
			}
		}
		return ""
	}
	return p
}

func (s Sweep) covers(address *v1alpha1.IPAddress) bool {
	ref := address.Spec.ClaimRef
	return ref != nil && ledger.Released(address) && !ledger.ReleasedAt(address).After(s.Before) &&
		cmp.Or(s.Namespace, ref.Namespace) == ref.Namespace && cmp.Or(s.Class, address.Spec.ClassName) == address.Spec.ClassName
}

func (p *Plan) free(v *view.View, address *v1alpha1.IPAddress, detail, why string) {
	for _, placeholder := range rules.Over(v).PlaceholdersOf(address) {
		p.Moving = append(p.Moving, view.KeyOf(placeholder))
	}
	if !view.Terminating(address) {
		p.add(Entry{Step: remove(address), Detail: detail, Why: why})
	}
}
