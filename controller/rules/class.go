package rules

import (
	"strconv"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// planClass is the core's part for a class of any provisioner. It reports whether it lets the class go now.
func (w world) planClass(plan *Plan, class *v1alpha1.IPAddressClass) bool {
	plan.report(invalidSettings(class)...)
	return w.protectClass(plan, class)
}

// reportClass says whether a class of ours can reserve addresses.
func (w world) reportClass(plan *Plan, class *v1alpha1.IPAddressClass) {
	refusal := w.classRefusal(class)
	plan.report(refusal...)
	plan.report(w.classHazards(class)...)

	next := class.DeepCopy()
	next.Status.LoadBalancerClass = w.LBClass
	conditions := w.conditions(next, &next.Status.Conditions)
	switch {
	case len(refusal) > 0:
		conditions.fail(v1alpha1.ConditionAccepted, refusal[0])
	case terminating(class):
		conditions.set(v1alpha1.ConditionAccepted, true, "Accepted", "Pool "+class.PoolName()+" is usable, but the class is being deleted.")
	default:
		conditions.set(v1alpha1.ConditionAccepted, true, "Accepted", "New addresses come from pool "+class.PoolName()+".")
	}
	if w.Core {
		conditions.set(v1alpha1.ConditionBindsItself, true, "BindsItself", "The controller of this provisioner also binds its claims, so other instances do not.")
	} else {
		conditions.remove(v1alpha1.ConditionBindsItself)
	}
	plan.add(Step{Action: "report on the class", Before: class, After: next, Status: true})
}

// protectClass keeps a class until it has no addresses, and reports whether it lets it go now.
func (w world) protectClass(plan *Plan, class *v1alpha1.IPAddressClass) bool {
	next := class.DeepCopy()
	addFinalizer(next, v1alpha1.ClassFinalizer)
	if terminating(class) {
		if left := w.AddressesOfClass(class.Name); len(left) > 0 {
			plan.report(found(ClassInUse, view.KeyOf(class), "The class is being deleted, and waits for its addresses: %s.", prose(names(left))).
				fix("If that is meant, delete their claims and then the addresses, which go back to the pool. To bring the class back with no loss: " + undeleteFix(class)))
			return false
		}
		removeFinalizer(next, v1alpha1.ClassFinalizer)
	}
	plan.add(Step{Action: "keep the class for as long as it has addresses", Before: class, After: next})
	return terminating(class)
}

// classHazards lists what is wrong around a class without refusing it.
func (w world) classHazards(class *v1alpha1.IPAddressClass) []Finding {
	var findings []Finding
	key := view.KeyOf(class)
	if marked(class, v1alpha1.AutoClaimClassAnnotation) && w.LBClass != "" {
		findings = append(findings, w.autoClaimUnservable(key).fix(unannotateFix(key, v1alpha1.AutoClaimClassAnnotation)))
	}
	for _, owned := range w.OwnedByClass(class.Name) {
		findings = append(findings, found(PoolOwnedByClass, view.KeyOf(owned), "Deleting class %s would delete %s with it, because of an owner reference.",
			class.Name, view.KeyOf(owned)).fix(migrateClassFix(class)))
	}
	findings = append(findings, w.poolNotClosed(class)...)
	if pool := w.Pool(class.PoolName()); pool != nil {
		findings = append(findings, w.invalidPool(pool)...)
		findings = append(findings, w.SelectsNothing(pool)...)
	}
	return findings
}

// SelectsNothing warns of a pool that admits all namespaces only because its selectors match none.
func (w world) SelectsNothing(pool *metallb.Pool) []Finding {
	if !pool.SelectsNoNamespace(w) {
		return nil
	}
	users := "every namespace that uses the pool"
	if w.classOfPool(pool) != nil {
		users += ", " + w.PlaceholderNamespace + " included,"
	}
	return found(PoolSelectorMatchesNothing, view.KeyOf(pool),
		"The namespaceSelectors of pool %s match no namespace, so it admits all; the first namespace to match will evict every other.", pool.Name).
		fix("List " + users + " under serviceAllocation.namespaces in one edit.").list()
}

func invalidSettings(class *v1alpha1.IPAddressClass) []Finding {
	var findings []Finding
	key := view.KeyOf(class)
	if _, ok := releaseDelay(class); !ok && class.Spec.ReleaseDelay != "" {
		findings = append(findings, found(ClassSettingInvalid, key, "releaseDelay %q is not a duration, so Released addresses stay Released.", clip(class.Spec.ReleaseDelay)).
			fix("Write it in hours, minutes or seconds: 30 days is 720h."))
	}
	if text, set := class.Annotations[v1alpha1.MaxPerNamespaceAnnotation]; set {
		if _, err := strconv.ParseUint(text, 10, 31); err != nil {
			findings = append(findings, found(ClassSettingInvalid, key, "max-per-namespace %q is not a whole number, so it counts as 0.", clip(text)).
				fix("Set "+v1alpha1.MaxPerNamespaceAnnotation+" to a number, or remove it."))
		}
	}
	return findings
}

func releaseDelay(class *v1alpha1.IPAddressClass) (time.Duration, bool) {
	delay, err := time.ParseDuration(class.Spec.ReleaseDelay)
	return delay, err == nil && delay >= 0
}

// namespaceLimit fails closed: a limit that cannot be read admits nothing.
func namespaceLimit(class *v1alpha1.IPAddressClass) (limit int, set bool) {
	text, set := class.Annotations[v1alpha1.MaxPerNamespaceAnnotation]
	number, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, set
	}
	return int(number), set
}

// markedClasses lists the live classes that have an annotation set to "true".
func (w world) markedClasses(annotation string) []*v1alpha1.IPAddressClass {
	return keep(w.MarkedClasses(annotation), func(class *v1alpha1.IPAddressClass) bool { return !terminating(class) })
}
