package migration

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Finish is a Planner that deletes the twins, and releases the old claim.
func (r Renumbering) Finish(v *view.View) Plan {
	p := Plan{ofTenant: true, Result: Release{r.Claim}.Plan(v).Result}
	old, next := r.claims(v)
	if old == nil {
		return p
	}
	if r.checkUnderWay(&p, v, old); next == nil || next == old || view.Terminating(next) || next.Status.Phase != v1alpha1.ClaimBound {
		p.refuse(command("renumber", r.Claim, "--to", cmp.Or(r.To, old.Name+"-new")), "Claim %s has no successor that has an address.", old.Name)
		return p
	}
	r.To = next.Name
	for _, consumer := range r.consumersToMove(&p, v, old) {
		p.refuse(command("renumber", r.Claim, "--to", r.To), "Service %s still has the old address.", consumer.Name)
	}
	for _, twin := range twinsOf(v, r.Claim) {
		if original := originalOf(v, twin); original == nil {
			p.note("Warning: Service %s has gone, so only its twin answers.", twin.Annotations[v1alpha1.TwinOfAnnotation])
		} else if !hasAddressOf(original, next) {
			p.refuse("If that is meant, delete Service "+twin.Name+". Otherwise: "+command("attach", r.newKey(), "svc/"+original.Name), "Service %s does not have the new address.", original.Name)
		}
		if !view.Terminating(twin) {
			p.add(Entry{Step: remove(twin), Why: AddressesOf(old) + " then stops answering."})
		}
	}
	if !view.Terminating(old) {
		p.add(Entry{Step: remove(old), Needs: Detachment{Claim: r.Claim}.result, Why: fateOfAddresses(v, old)})
	}
	return p
}

// Undo is a Planner that gives each consumer its old address back. The new claim goes, if Begin made it.
func (r Renumbering) Undo(v *view.View) Plan {
	p := Plan{ofTenant: true}
	old, next := r.claims(v)
	if old == nil || view.Terminating(old) {
		p.refuse("To take its address again, see kubectl ipclaim reserve --address.", "Claim %s has been released.", r.Claim.Name)
		return p
	}
	r.checkUnderWay(&p, v, old)
	var returning []view.Object
	for _, twin := range twinsOf(v, r.Claim) {
		var waits Awaited
		switch original := originalOf(v, twin); {
		case original == nil || (v.ClaimNamedBy(original) != old && (next == nil || !slices.Contains(usersOf(v, next), view.Object(original)))):
			p.refuse("If the old address may go dark, delete Service "+twin.Name+".", "Service %s has gone, or uses neither claim, so only its twin answers on the old address.", twin.Annotations[v1alpha1.TwinOfAnnotation])
		default:
			returning, waits = append(returning, original), Attachment{Claim: r.Claim, To: view.KeyOf(original)}.readyToFollow
			p.add(Entry{Step: pointing(v, original, old.Name), Why: "It keeps the new address until its twin has let go of the old one."})
		}
		if !view.Terminating(twin) {
			p.add(Entry{Step: remove(twin), Needs: waits, Why: "Once the Service that it stood in for waits for the address."})
		}
	}
	p.Result = r.wentBack
	if next != nil && next.Annotations[v1alpha1.RenumberedFromAnnotation] == old.Name && !view.Terminating(next) {
		if others := lists.Keep(usersOf(v, next), func(user view.Object) bool { return !slices.Contains(returning, user) }); len(others) > 0 {
			p.refuse(command("attach", r.Claim, strings.ToLower(string(view.KeyOf(others[0]).Kind))+"/"+others[0].GetName()), "Claim %s is in use by %s, with no twin.", next.Name, namesOf(others))
		}
		p.note("Warning: claim %s is released. %s", next.Name, fateOfAddresses(v, next))
		p.add(Entry{Step: remove(next), Needs: Detachment{Claim: view.KeyOf(next)}.result, Why: "Once no Service has its address."})
	}
	p.add(Entry{Step: edit(old, "remove the note of the new claim", func(plain *v1alpha1.IPAddressClaim) { delete(plain.Annotations, v1alpha1.RenumberedToAnnotation) }),
		Why: "Last, so that a run which is cut short can go on."})
	return p
}

func (r Renumbering) wentBack(v *view.View) string {
	old, _ := r.claims(v)
	if old == nil {
		return ""
	}
	if twins := twinsOf(v, r.Claim); len(twins) > 0 {
		return "Service " + twins[0].Name + " has not gone yet"
	}
	if users := usersOf(v, old); len(users) > 0 && !slices.ContainsFunc(users, func(user view.Object) bool { return hasAddressOf(user, old) }) {
		return namesOf(users) + " does not have the old address yet"
	}
	return ""
}
