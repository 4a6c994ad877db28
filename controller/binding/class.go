package binding

import (
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// PlanClass is the core's part for a class of any provisioner. It reports whether it lets the class go now.
func (r Rules) PlanClass(p *plan.Plan, class *v1alpha1.IPAddressClass) bool {
	p.Report(invalidSettings(class)...)
	return r.protectClass(p, class)
}

// protectClass keeps a class until it has no addresses, and reports whether it lets it go now.
func (r Rules) protectClass(p *plan.Plan, class *v1alpha1.IPAddressClass) bool {
	next := class.DeepCopy()
	plan.AddFinalizer(next, v1alpha1.ClassFinalizer)
	if view.Terminating(class) {
		if left := r.AddressesOfClass(class.Name); len(left) > 0 {
			p.Report(finding.New(finding.ClassInUse, view.KeyOf(class), "The class is being deleted, and waits for its addresses: %s.", finding.Prose(view.Names(left))).
				WithFix("If that is meant, delete their claims and then the addresses, which go back to the pool. To bring the class back with no loss: " + ledger.UndeleteFix(class)))
			return false
		}
		plan.RemoveFinalizer(next, v1alpha1.ClassFinalizer)
	}
	p.Add(plan.Step{Action: "keep the class for as long as it has addresses", Before: class, After: next})
	return view.Terminating(class)
}

func invalidSettings(class *v1alpha1.IPAddressClass) []finding.Finding {
	var findings []finding.Finding
	key := view.KeyOf(class)
	if _, ok := releaseDelay(class); !ok && class.Spec.ReleaseDelay != "" {
		findings = append(findings, finding.New(finding.ClassSettingInvalid, key, "releaseDelay %q is not a duration, so Released addresses stay Released.", finding.Clip(class.Spec.ReleaseDelay)).
			WithFix("Write it in hours, minutes or seconds: 30 days is 720h."))
	}
	if text, set := class.Annotations[v1alpha1.MaxPerNamespaceAnnotation]; set {
		if _, ok := ledger.ParseLimit(text); !ok {
			findings = append(findings, finding.New(finding.ClassSettingInvalid, key, "max-per-namespace %q is not a whole number, so it counts as 0.", finding.Clip(text)).
				WithFix("Set "+v1alpha1.MaxPerNamespaceAnnotation+" to a number, or remove it."))
		}
	}
	findings = append(findings, ledger.UnreadableRetiringRange(class)...)
	limits := ledger.NamespaceLimits(class)
	if unreadable := lists.Keep(slices.Sorted(maps.Keys(limits)), func(namespace string) bool {
		_, ok := ledger.ParseLimit(limits[namespace])
		return !ok || len(validation.IsDNS1123Label(namespace)) > 0
	}); len(unreadable) > 0 {
		findings = append(findings, finding.New(finding.ClassSettingInvalid, key, "namespace-limits has no namespace and whole number in its entry %q. A limit that cannot be read counts as 0.", finding.Clip(unreadable[0])).
			WithFix("Write "+v1alpha1.NamespaceLimitsAnnotation+" as in shop=8,blog=0."))
	}
	return findings
}

func releaseDelay(class *v1alpha1.IPAddressClass) (time.Duration, bool) {
	delay, err := time.ParseDuration(class.Spec.ReleaseDelay)
	return delay, err == nil && delay >= 0
}
