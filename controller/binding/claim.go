package binding

import (
	"cmp"
	"slices"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// State is where a claim stands: what it has, what it lacks and where the rest would come from.
type State struct {
	Claim     *v1alpha1.IPAddressClaim
	Addresses []*v1alpha1.IPAddress
	Missing   []corev1.IPFamily

	ClassName string
	// Class is nil if there is a ClassProblem, and may be nil if nothing is missing.
	Class        *v1alpha1.IPAddressClass
	ClassProblem []finding.Finding
	Provisioner  string
}

// BindingOf works out a claim's State.
func (r Rules) BindingOf(claim *v1alpha1.IPAddressClaim) State {
	b := State{Claim: claim, Addresses: r.AddressesOf(claim)}
	b.Missing = ledger.MissingFamilies(claim, b.Addresses)
	if len(b.Addresses) > 0 {
		b.ClassName, b.Provisioner = b.Addresses[0].Spec.ClassName, r.ProvisionerOf(b.Addresses[0])
	}
	// The class is consulted only while a family is unbound, so a bound claim outlives its problems.
	if len(b.Missing) > 0 {
		b.ClassName, b.ClassProblem = r.resolveClass(claim, b.ClassName)
	}
	if b.Class = r.Class(b.ClassName); b.Class != nil && b.Provisioner == "" {
		b.Provisioner = b.Class.Spec.Provisioner
	}
	return b
}

func (r Rules) resolveClass(claim *v1alpha1.IPAddressClaim, classOfAddress string) (string, []finding.Finding) {
	key := view.KeyOf(claim)
	name := cmp.Or(claim.Spec.ClassName, claim.Status.ClassName, classOfAddress, r.ClassOfReservation(claim))
	if name != "" {
		if r.Class(name) == nil {
			return "", r.ClassNotFound(key, name).List()
		}
		return name, nil
	}
	switch defaults := r.LiveMarkedClasses(v1alpha1.DefaultClassAnnotation); len(defaults) {
	case 0:
		f := finding.New(finding.NoDefaultClass, key, "The claim names no class, and no class is the default.").LackingMore(view.KindClass)
		if r.CountClasses() == 1 && !view.Terminating(r.Classes()[0]) {
			return "", f.WithFix(finding.SpecFix(key, `"className":`+finding.JSONString(r.Classes()[0].Name))).List()
		}
		return "", f.WithFix("Set spec.className. " + r.classChoice()).List()
	case 1:
		return defaults[0].Name, nil
	default:
		return "", finding.New(finding.MultipleDefaultClasses, key, "The claim names no class, and %s are each marked as the default.", finding.Prose(view.Names(defaults))).
			WithFix("Set spec.className, or leave " + v1alpha1.DefaultClassAnnotation + " on one class.").List()
	}
}

// ClassNotFound reports a missing class, and lists those that exist.
func (r Rules) ClassNotFound(culprit view.Key, name string) finding.Finding {
	return finding.New(finding.ClassNotFound, culprit, "Class %q does not exist.", finding.Clip(name)).Lacking(view.KindClass, "", name).WithFix("Create that class, or name another. " + r.classChoice())
}

func (r Rules) classChoice() string {
	if r.CountClasses() == 0 {
		return "The cluster has no IPAddressClass yet."
	}
	return "The cluster has " + finding.ProseOf(view.Names(r.FirstClasses(finding.WordsShown)), r.CountClasses()) + "."
}

// Reserves reports whether this instance is the claim's driver. Beside another core, it waits
// for that core to name it on the claim.
func (r Rules) Reserves(b State) bool {
	return r.Driver && b.Provisioner == r.Provisioner && (r.Core || b.Claim.Annotations[v1alpha1.ProvisionerAnnotation] == r.Provisioner)
}

// binds reports whether this instance chooses the claim's addresses. Two instances may both run a
// core, and then each binds its own classes, because only a driver knows which addresses are fit.
func (r Rules) binds(b State) bool {
	return r.Core && (r.Reserves(b) || b.Class == nil || !meta.IsStatusConditionTrue(b.Class.Status.Conditions, v1alpha1.ConditionBindsItself))
}

// PlanClaim gets a claim its missing addresses or lets it go, and writes its status.
func (r Rules) PlanClaim(p *plan.Plan, claim *v1alpha1.IPAddressClaim) {
	b := r.BindingOf(claim)
	if !r.Core && !r.Reserves(b) {
		return
	}
	var supply Supply
	if view.Terminating(claim) {
		if gone := r.planClaimDeletion(p, b); gone {
			return
		}
	} else {
		supply = r.supplyFor(p, b)
		r.annotateClaim(p, b, supply)
		if len(p.Steps) > 0 && r.Unwritable(claim) {
			// Each retry would keep an address from other claims for as long as it takes.
			supply.Steps, p.Proposes = nil, nil
		}
		for _, step := range supply.Steps {
			p.Add(step)
		}
		p.Report(supply.findings...)
		p.Report(slices.Concat(r.AddressRetiring(claim, b.Addresses), r.strayAddresses(b), specIgnored(b))...)
	}
	// What is said of a lost address depends on a record that no longer names this claim.
	p.WaitsForRoom = p.WaitsForRoom || len(r.formerEntries(b)) > 0
	p.Report(r.WriteRejection(view.KeyOf(claim))...)
	r.reportClaim(p, b, supply.findings)
}

// annotateClaim goes before any write that gives the claim an address. It names that address in the
// bound-as annotation, under the claim's resourceVersion, so that binding an Available address and
// recording a new one cannot both succeed, and a backup never holds a binding that the claim lacks.
func (r Rules) annotateClaim(p *plan.Plan, b State, supply Supply) {
	if !r.Core {
		return
	}
	next := b.Claim.DeepCopy()
	step := plan.Step{Action: "annotate the claim", Before: b.Claim, After: next}
	plan.AddFinalizer(next, v1alpha1.ClaimFinalizer)
	if b.Provisioner != "" {
		plan.Annotate(&next.ObjectMeta, v1alpha1.ProvisionerAnnotation, b.Provisioner)
	}
	entries := sortedEntries(append(EntriesOf(b.Addresses), supply.intent...))
	if r.binds(b) {
		r.keepOwner(next, b)
	}
	if r.binds(b) && !supply.restoring {
		noteWaiting(next, b, entries)
	}
	if len(entries) > 0 && r.binds(b) && !supply.restoring && !unlistedAfterRestore(b, supply) {
		plan.Annotate(&next.ObjectMeta, v1alpha1.BoundAsAnnotation, v1alpha1.BoundAs{UID: b.Claim.UID, Addresses: entries}.String())
		step.Guards = r.boundAsGuard(b.Claim, entries)
	}
	p.Add(step)
}

// boundAsGuard makes sure, before bound-as forgets an address, that the view has not just missed
// the write that gave it to the claim.
func (r Rules) boundAsGuard(claim *v1alpha1.IPAddressClaim, kept []v1alpha1.BoundAddress) (guards []plan.Guard) {
	boundAs, _ := v1alpha1.BoundAsOf(claim)
	for _, family := range v1alpha1.FamilyDual.IPFamilies() {
		if entry := ledger.EntryOf(boundAs.Addresses, family); entry.Name != "" && !slices.Contains(kept, entry) {
			guards = append(guards, r.Guard(view.Key{Kind: view.KindAddress, Name: entry.Name})...)
		}
	}
	return guards
}

// planClaimDeletion lets a claim go once the address rule has applied each address's policy, and
// reports whether it does so now.
func (r Rules) planClaimDeletion(p *plan.Plan, b State) bool {
	waiting := r.Reserves(b) && r.driver.Abandon(p, b.Claim, nil)
	if user := r.UserOfClaim(b.Claim); user != nil {
		if r.TenantOf(user) == b.Claim.Namespace && !view.Terminating(user) && !beganLeaving(user) {
			p.Report(finding.New(finding.ClaimInUse, view.KeyOf(user), "The claim was deleted, but Service %s uses it, so it stays and keeps serving.", user.Name).
				WithFix(r.claimInUseFix(b, user)))
		}
		return false
	}
	for _, address := range b.Addresses {
		waiting = waiting || (!ledger.Released(address) && !view.Terminating(address) && !view.Unmanaged(address))
	}
	if waiting || r.AwaitsRenewalMark(b.Claim) || !r.Core || (!r.binds(b) && len(r.Reservations(b.Claim)) > 0) {
		return false
	}
	next := b.Claim.DeepCopy()
	plan.RemoveFinalizer(next, v1alpha1.ClaimFinalizer)
	p.Add(plan.Step{Action: "let the claim go", Before: b.Claim, After: next, Guards: r.boundAsGuard(b.Claim, EntriesOf(b.Addresses))})
	return true
}

func (r Rules) claimInUseFix(b State, user *corev1.Service) string {
	subject, addresses := finding.EditorOf(r.Settings, user).Subject(), ledger.AddressText(b.Addresses)
	words := []string{"kubectl", "ipclaim", "reserve", "NEW", "-n", b.Claim.Namespace, "--class=" + b.ClassName, "--address=" + addresses}
	if b.Claim.Spec.Shared {
		words = append(words, "--shared")
	}
	return "To give the address up, delete " + subject + " or set its claim annotation empty. It then loses " + addresses + ". " +
		"To keep it with no break in traffic, name a new claim NEW on every Service that uses this one, and then run: " + shellescape.QuoteCommand(words)
}
