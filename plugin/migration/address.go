package migration

import (
	"net/netip"
	"slices"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Transfer gives an address that no Service uses to another claim.
type Transfer struct {
	IP netip.Addr
	To view.Key
}

// Plan is a Planner.
func (t Transfer) Plan(v *view.View) Plan {
	var plan Plan
	address := rules.Over(v).AddressAt(t.IP)
	if plan.needsCRDs(v) || address == nil {
		return plan
	}
	claim := v.Claim(t.To.Namespace, t.To.Name)
	plan.Result = t.result
	if bound := claim != nil && slices.Contains(rules.Over(v).AddressesOf(claim), address); !bound {
		t.checkClaim(&plan, v, address, claim)
	}
	if address.DeletionTimestamp != nil || view.Unmanaged(address) {
		plan.refuse("kubectl ipclaim why-refused "+t.IP.String(), "IPAddress %s is being deleted, or is marked unmanaged.", address.Name)
	}
	if !setAsideFor(v, address, t.To) {
		t.checkAddress(&plan, v, address)
		if ref := address.Spec.ClaimRef; rules.Over(v).IsRetiring(address) && (ref == nil || ref.Namespace != t.To.Namespace) {
			plan.refuse("Give the claim another address.", "Class %s is giving up the range of %s.", address.Spec.ClassName, t.IP)
		}
		plan.add(Entry{Step: edit(address, "point its claimRef from "+claimRefText(address)+" at "+t.To.Namespace+"/"+t.To.Name, func(next *v1alpha1.IPAddress) {
			next.Spec.ClaimRef = &v1alpha1.ClaimReference{Namespace: t.To.Namespace, Name: t.To.Name}
		}), Direct: address.Spec.ClaimRef != nil,
			Why: "In one write: if it were cleared first, any waiting claim could bind the address."})
	}
	if claim == nil {
		plan.add(Entry{Step: create(newClaim(t.To, v1alpha1.Family(v1alpha1.FamilyOf(t.IP)), address)), Detail: "for " + t.IP.String(),
			Why: "After the address is set aside, and naming it, so that it can be given no other."})
	}
	for _, service := range v.ServicesNaming(t.To.Namespace, t.To.Name) {
		if plan.Moving = append(plan.Moving, view.KeyOf(service)); len(plan.Steps) > 0 {
			plan.note("%s names that claim, and can then have %s in place of any address it has.", view.KeyOf(service), t.IP)
		}
	}
	return plan
}

// result is there once the claim lists the address, no other does, and a Service that waited for it has it.
func (t Transfer) result(v *view.View) string {
	if why := awaitClaim(v, t.To, t.IP, ""); why != "" {
		return why
	}
	for _, claim := range view.All[*v1alpha1.IPAddressClaim](v, view.KindClaim) {
		if key := view.KeyOf(claim); key != t.To && has(claim.Status.Addresses, t.IP) && !view.Unmanaged(claim) {
			return unfinished(key)
		}
	}
	next := rules.Over(v).NextInLine(v.Claim(t.To.Namespace, t.To.Name))
	if next != nil && slices.Contains(metallb.Families(next), v1alpha1.FamilyOf(t.IP)) {
		return awaitClaim(v, t.To, t.IP, v1alpha1.ConditionAssociated)
	}
	return ""
}

// noteFormer says what becomes of the claim that has the address now.
func (t Transfer) noteFormer(plan *Plan, after *view.View, key view.Key) {
	former := after.Claim(key.Namespace, key.Name)
	if former == nil {
		return
	}
	for _, address := range rules.Over(after).AddressesOf(former) {
		if address.IP().Is4() == t.IP.Is4() {
			plan.note("%s has the address now, and then gets %s instead.", key, address.IP())
			return
		}
	}
	plan.note("%s has the address now. It becomes Lost.", key)
}

// claimRefText goes into the step's Action, so that consent does not carry over to another claim's address.
func claimRefText(address *v1alpha1.IPAddress) string {
	if ref := address.Spec.ClaimRef; ref != nil {
		return ref.Namespace + "/" + ref.Name
	}
	return "no claim"
}

func (t Transfer) checkAddress(plan *Plan, v *view.View, address *v1alpha1.IPAddress) {
	users := slices.DeleteFunc(v.ServicesShowing(t.IP), v.IsPlaceholder)
	switch user := address.Status.AssociatedTo; {
	case user != nil && v.Service(user.Namespace, user.Name) != nil:
		plan.refuse("Detach or delete that Service first. It then loses the address.", "%s is attached to Service %s/%s.", t.IP, user.Namespace, user.Name)
	case len(users) > 0:
		plan.refuse("Move or delete that Service first. It then loses the address.", "%s has %s.", view.KeyOf(users[0]), t.IP)
	case v.Class(address.Spec.ClassName) == nil:
		plan.refuse("Create that class first.", "Class %q of IPAddress %s does not exist.", address.Spec.ClassName, address.Name)
	case v.Class(address.Spec.ClassName).Spec.Provisioner == v.Provisioner && v.PoolWith(t.IP) == nil:
		plan.refuse("Put it back into a pool first.", "No pool has %s, so the claim would be Lost at once.", t.IP)
	}
	if ref := address.Spec.ClaimRef; ref != nil {
		if from := v.Claim(ref.Namespace, ref.Name); from != nil && from.UID == ref.UID {
			plan.Outcome = func(plan *Plan, after *view.View) { t.noteFormer(plan, after, view.KeyOf(from)) }
		}
	}
}

func (t Transfer) checkClaim(plan *Plan, v *view.View, address *v1alpha1.IPAddress, claim *v1alpha1.IPAddressClaim) {
	if namespace := v.Namespace(t.To.Namespace); namespace == nil || namespace.DeletionTimestamp != nil {
		plan.refuse("Create it first.", "Namespace %s does not exist, or is being deleted.", t.To.Namespace)
		return
	}
	if pool := v.PoolWith(t.IP); pool != nil {
		plan.refuseFor(rules.Over(v).ClaimRefusal(pool, t.To.Namespace)...)
	}
	if class := v.Class(address.Spec.ClassName); class != nil && (address.Spec.ClaimRef == nil || address.Spec.ClaimRef.Namespace != t.To.Namespace) {
		if use := rules.Over(v).UseOf(class, t.To.Namespace); use != nil && use.Used >= use.Limit {
			plan.note("Warning: namespace %s then has %d addresses of class %s, and its limit is %d.", t.To.Namespace, use.Used+1, class.Name, use.Limit)
		}
	}
	if claim == nil {
		return
	}
	if why := rules.Over(v).Misfit(claim, address); why != "" {
		plan.refuse("Name a claim that does not exist yet, or delete this one first.", "%s cannot go to %s: %s.", t.IP, t.To, why)
	}
}
