package rules

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// binding is where a claim stands: what it has, what it lacks and where the rest would come from.
type binding struct {
	claim     *v1alpha1.IPAddressClaim
	addresses []*v1alpha1.IPAddress
	missing   []corev1.IPFamily

	className string
	// class is nil if there is a classProblem, and may be nil if nothing is missing.
	Class        *v1alpha1.IPAddressClass
	classProblem []Finding
	provisioner  string
}

func (w world) BindingOf(claim *v1alpha1.IPAddressClaim) binding {
	b := binding{claim: claim, addresses: w.AddressesOf(claim)}
	b.missing = missingFamilies(claim, b.addresses)
	if len(b.addresses) > 0 {
		b.className, b.provisioner = b.addresses[0].Spec.ClassName, w.provisionerOf(b.addresses[0])
	}
	// The class is consulted only while a family is unbound, so a bound claim outlives its problems.
	if len(b.missing) > 0 {
		b.className, b.classProblem = w.resolveClass(claim, b.className)
	}
	if b.Class = w.Class(b.className); b.Class != nil && b.provisioner == "" {
		b.provisioner = b.Class.Spec.Provisioner
	}
	return b
}

func (w world) resolveClass(claim *v1alpha1.IPAddressClaim, classOfAddress string) (string, []Finding) {
	key := view.KeyOf(claim)
	name := cmp.Or(claim.Spec.ClassName, claim.Status.ClassName, classOfAddress, w.classOfReservation(claim))
	if name != "" {
		if w.Class(name) == nil {
			return "", w.classNotFound(key, name).list()
		}
		return name, nil
	}
	switch defaults := w.markedClasses(v1alpha1.DefaultClassAnnotation); len(defaults) {
	case 0:
		finding := found(NoDefaultClass, key, "The claim names no class, and no class is the default.")
		if w.CountClasses() == 1 && !terminating(w.Classes()[0]) {
			return "", finding.fix(specFix(key, `"className":`+jsonString(w.Classes()[0].Name))).list()
		}
		return "", finding.fix("Set spec.className. " + w.classChoice()).list()
	case 1:
		return defaults[0].Name, nil
	default:
		return "", found(MultipleDefaultClasses, key, "The claim names no class, and %s are each marked as the default.", prose(names(defaults))).
			fix("Set spec.className, or leave " + v1alpha1.DefaultClassAnnotation + " on one class.").list()
	}
}

func (w world) classNotFound(culprit view.Key, name string) Finding {
	return found(ClassNotFound, culprit, "Class %q does not exist.", clip(name)).fix("Create that class, or name another. " + w.classChoice())
}

func (w world) classChoice() string {
	if w.CountClasses() == 0 {
		return "The cluster has no IPAddressClass yet."
	}
	return "The cluster has " + proseOf(names(w.FirstClasses(wordsShown)), w.CountClasses()) + "."
}

// reserves reports whether this instance is the claim's driver. Beside another core, it waits
// for that core's stamp.
func (w world) reserves(b binding) bool {
	return w.Driver && b.provisioner == w.Provisioner && (w.Core || b.claim.Annotations[v1alpha1.ProvisionerAnnotation] == w.Provisioner)
}

// binds reports whether this instance chooses the claim's addresses. Two instances may both run a
// core, and then each binds its own classes, because only a driver knows which addresses are fit.
func (w world) binds(b binding) bool {
	return w.Core && (w.reserves(b) || b.Class == nil || !meta.IsStatusConditionTrue(b.Class.Status.Conditions, v1alpha1.ConditionBindsItself))
}

func (w world) planClaim(plan *Plan, claim *v1alpha1.IPAddressClaim) {
	b := w.BindingOf(claim)
	if !w.Core && !w.reserves(b) {
		return
	}
	var supply supply
	if terminating(claim) {
		if gone := w.planClaimDeletion(plan, b); gone {
			return
		}
	} else {
		supply = w.supplyFor(plan, b)
		w.stampClaim(plan, b, supply)
		if len(plan.Steps) > 0 && w.unwritable(claim) {
			// Each retry would keep an address from other claims for as long as it takes.
			supply.steps, plan.Proposes = nil, nil
		}
		for _, step := range supply.steps {
			plan.add(step)
		}
		plan.report(supply.findings...)
		plan.report(w.strayAddresses(b)...)
	}
	// What is said of a lost address depends on a record that no longer names this claim.
	plan.WaitsForRoom = plan.WaitsForRoom || len(w.formerEntries(b)) > 0
	plan.report(w.writeRejection(view.KeyOf(claim))...)
	w.reportClaim(plan, b, supply.findings)
}

// stampClaim goes before any write that gives the claim an address. It names that address in the
// bound-as annotation, under the claim's resourceVersion, so that binding an Available address and
// recording a new one cannot both succeed, and a backup never holds a binding that the claim lacks.
func (w world) stampClaim(plan *Plan, b binding, supply supply) {
	if !w.Core {
		return
	}
	next := b.claim.DeepCopy()
	step := Step{Action: "stamp the claim", Before: b.claim, After: next}
	addFinalizer(next, v1alpha1.ClaimFinalizer)
	if b.provisioner != "" {
		annotate(&next.ObjectMeta, v1alpha1.ProvisionerAnnotation, b.provisioner)
	}
	if w.binds(b) {
		w.keepOwner(next, b)
	}
	if entries := sortedEntries(append(entriesOf(b.addresses), supply.intent...)); len(entries) > 0 && w.binds(b) && !supply.restoring && !unlistedAfterRestore(b, supply) {
		annotate(&next.ObjectMeta, v1alpha1.BoundAsAnnotation, v1alpha1.BoundAs{UID: b.claim.UID, Addresses: entries}.String())
		step.Guards = w.stampGuard(b.claim, entries)
	}
	plan.add(step)
}

// stampGuard makes sure, before a stamped address is forgotten, that the view has not just missed
// the write that gave it to the claim. One guard will do: IPv4 is written only after IPv6.
func (w world) stampGuard(claim *v1alpha1.IPAddressClaim, kept []v1alpha1.BoundAddress) []Guard {
	boundAs, _ := v1alpha1.BoundAsOf(claim)
	for _, family := range slices.Backward(v1alpha1.FamilyDual.IPFamilies()) {
		if entry := entryOf(boundAs.Addresses, family); entry.Name != "" && !slices.Contains(kept, entry) {
			return w.guard(view.Key{Kind: view.KindAddress, Name: entry.Name})
		}
	}
	return nil
}

// planClaimDeletion lets a claim go once the address rule has applied each address's policy, and
// reports whether it does so now.
func (w world) planClaimDeletion(plan *Plan, b binding) bool {
	waiting := w.reserves(b) && w.driver().Abandon(plan, b.claim, nil)
	if user := w.userOfClaim(b.claim); user != nil {
		if user.Namespace == b.claim.Namespace && !terminating(user) && !beganLeaving(user) {
			plan.report(found(ClaimInUse, view.KeyOf(user), "The claim was deleted, but Service %s uses it, so it stays and keeps serving.", user.Name).
				fix("Delete Service " + user.Name + " or set its claim annotation empty. That takes the address from it."))
		}
		return false
	}
	for _, address := range b.addresses {
		waiting = waiting || (!released(address) && !terminating(address) && !Unmanaged(address))
	}
	if waiting || w.awaitsRenewalMark(b.claim) || !w.Core || (!w.binds(b) && len(w.reservations(b.claim)) > 0) {
		return false
	}
	next := b.claim.DeepCopy()
	removeFinalizer(next, v1alpha1.ClaimFinalizer)
	plan.add(Step{Action: "let the claim go", Before: b.claim, After: next, Guards: w.stampGuard(b.claim, entriesOf(b.addresses))})
	return true
}

func beganLeaving(service *corev1.Service) bool {
	record, _ := v1alpha1.RecordOf(service)
	return record.Leaving != ""
}
