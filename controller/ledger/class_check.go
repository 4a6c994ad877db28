package ledger

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const legacyParameter = "addresses"

// ClassRefusal says why a class of ours may not reserve new addresses. It blocks nothing else.
func (l Ledger) ClassRefusal(class *v1alpha1.IPAddressClass) []finding.Finding {
	if refusal := badParameters(class); len(refusal) > 0 {
		return refusal
	}
	name := class.PoolName()
	pool := l.Pool(name)
	if l.Unserved(view.KindPool) {
		return finding.New(finding.PoolRefused, view.KeyOf(class), "Class %s names pool %q, but %s.", class.Name, finding.Clip(name), metalLBGone).
			WithFix("Install MetalLB with its CRDs, and create that IPAddressPool with autoAssign: false.").List()
	}
	if pool == nil {
		return finding.New(finding.PoolRefused, view.KeyOf(class), "Class %s names pool %q, which does not exist in namespace %s.", class.Name, finding.Clip(name), l.MetalLBNamespace).
			Lacking(view.KindPool, l.MetalLBNamespace, name).WithFix("Create that IPAddressPool with autoAssign: false, or correct spec.parameters.pool.").List()
	}
	if view.Marked(class, v1alpha1.HoldOnlyAnnotation) {
		return nil
	}
	var findings []finding.Finding
	if pool.ServesAnyService() {
		findings = append(findings, finding.New(finding.PoolRefused, view.KeyOf(pool),
			"Class %s names pool %s, which auto-assigns: any Service could take its addresses unless autoAssign is false.", class.Name, name).
			WithFix(l.autoAssignFix(class, pool)))
	}
	if others := l.otherClassesOfPool(class); others != "" {
		findings = append(findings, finding.New(finding.PoolRefused, view.KeyOf(class), "Class %s names pool %s, which is also named by %s.", class.Name, name, others).
			WithFix("Give each class a pool of its own, or delete all but one of them."))
	}
	return findings
}

// autoAssignFix splits a pool that ordinary Services depend on. Without autoAssign, every new one would stay pending.
func (l Ledger) autoAssignFix(class *v1alpha1.IPAddressClass, pool *metallb.Pool) string {
	const mostSetAside = 8
	v4, v6 := l.knownUsage(pool, corev1.IPv4Protocol), l.knownUsage(pool, corev1.IPv6Protocol)
	if v4.Others+v6.Others == 0 {
		return finding.SpecFix(view.KeyOf(pool), `"autoAssign":false`)
	}
	words := []string{"kubectl", "ipclaim", "migrate", "pool", pool.Name, "--class=" + class.Name}
	size := l.Layout(pool).Size(corev1.IPv4Protocol)
	if size.Sign() == 0 {
		words, size = append(words, "--family=IPv6"), l.Layout(pool).Size(corev1.IPv6Protocol)
	}
	// A quarter of the pool, which does not change with its use, so that the class's condition does not either.
	quarter := int64(mostSetAside)
	if size.IsInt64() {
		quarter = min(quarter, max(size.Int64()/4, 1))
	}
	return shellescape.QuoteCommand(append(words, fmt.Sprint("--size=", quarter)))
}

// HoldsOnly says why a class that is accepted reserves nothing.
func HoldsOnly(class *v1alpha1.IPAddressClass) []finding.Finding {
	if !view.Marked(class, v1alpha1.HoldOnlyAnnotation) {
		return nil
	}
	return finding.New(finding.PoolRefused, view.KeyOf(class), "Class %s only keeps adopted addresses, and reserves no new ones.", class.Name).WithFix("Name another class in the claim.").List()
}

// otherClassesOfPool names the other live classes of a class's provisioner that name its pool, and is empty if there are none.
func (l Ledger) otherClassesOfPool(class *v1alpha1.IPAddressClass) string {
	all := l.memo.classesOfPool.Get(l.View, [2]string{class.PoolName(), class.Spec.Provisioner}, func() []string {
		return view.Names(lists.Keep(l.ClassesOfPool(class.PoolName()), func(other *v1alpha1.IPAddressClass) bool {
			return other.Spec.Provisioner == class.Spec.Provisioner && !view.Terminating(other) && !view.Marked(other, v1alpha1.HoldOnlyAnnotation)
		}))
	})
	others := len(all)
	if !view.Terminating(class) {
		others--
	}
	return finding.ProseOf(lists.Keep(all[:min(len(all), finding.WordsShown+1)], func(name string) bool { return name != class.Name }), others)
}

func badParameters(class *v1alpha1.IPAddressClass) []finding.Finding {
	key, fields := view.KeyOf(class), class.Parameters()
	unknown := lists.Keep(slices.Sorted(maps.Keys(fields)), func(name string) bool { return name != v1alpha1.PoolParameter })
	const nameAPool = "Set spec.parameters to {pool: NAME}, naming an IPAddressPool that has autoAssign: false."
	switch {
	case slices.Contains(unknown, legacyParameter):
		return finding.New(finding.PoolRefused, key, "Class %s has parameters.addresses, the legacy format; a class now names a pool.", class.Name).WithFix(MigrateClassFix(class)).List()
	case len(unknown) > 0:
		quoted, nulls := make([]string, len(unknown)), ""
		for i, name := range unknown {
			quoted[i] = strconv.Quote(finding.Clip(name))
			nulls += finding.JSONString(name) + ":null,"
		}
		f := finding.New(finding.PoolRefused, key, "Class %s has the unknown parameter %s; the only one is pool.", class.Name, finding.Prose(quoted))
		if class.PoolName() == "" || finding.Clip(nulls) != nulls {
			return f.WithFix(nameAPool).List()
		}
		return f.WithFix(finding.SpecFix(key, `"parameters":{`+nulls[:len(nulls)-1]+`}`)).List()
	case class.Spec.Parameters == nil:
		return finding.New(finding.PoolRefused, key, "Class %s has no parameters, so it names no pool.", class.Name).WithFix(nameAPool).List()
	case class.PoolName() == "":
		return finding.New(finding.PoolRefused, key, "The parameters of class %s name no pool.", class.Name).WithFix(nameAPool).List()
	}
	return nil
}

// MigrateClassFix converts a class that the older controllers left.
func MigrateClassFix(class *v1alpha1.IPAddressClass) string {
	return "kubectl ipclaim migrate class " + shellescape.Quote(class.Name)
}

// UndeleteFix brings back a class that is being deleted.
func UndeleteFix(class *v1alpha1.IPAddressClass) string {
	return MigrateClassFix(class) + " --undelete"
}

// Withdrawn says why a class gives out no address, whatever its pool.
func Withdrawn(class *v1alpha1.IPAddressClass) []finding.Finding {
	switch key := view.KeyOf(class); {
	case view.Terminating(class):
		return finding.New(finding.ClassTerminating, key, "Class %s is being deleted, and gives out no more addresses.", class.Name).
			WithFix("Use another class, or have an admin bring this one back: " + UndeleteFix(class)).List()
	case view.Unmanaged(class):
		return finding.New(finding.ClassTerminating, key, "Class %s is marked unmanaged, and gives out no more addresses.", class.Name).
			WithFix(finding.UnannotateFix(key, v1alpha1.UnmanagedAnnotation)).List()
	}
	return nil
}

// InvalidPool reports a pool whose ranges MetalLB cannot read.
func (l Ledger) InvalidPool(pool *metallb.Pool) []finding.Finding {
	if err := l.Layout(pool).Err; err != nil {
		return finding.New(finding.MetalLBConfigInvalid, view.KeyOf(pool), "MetalLB rejects pool %s and keeps its last valid configuration: %s.", pool.Name, finding.Clip(err.Error())).
			WithFix("Correct the pool.").List()
	}
	return nil
}
