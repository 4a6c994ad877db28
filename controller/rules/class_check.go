package rules

import (
	"maps"
	"slices"
	"strconv"

	"al.essio.dev/pkg/shellescape"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const legacyParameter = "addresses"

// classRefusal says why a class of ours may not reserve new addresses. It blocks nothing else.
func (w world) classRefusal(class *v1alpha1.IPAddressClass) []Finding {
	if refusal := badParameters(class); len(refusal) > 0 {
		return refusal
	}
	name := class.PoolName()
	pool := w.Pool(name)
	if w.Unserved(view.KindPool) {
		return found(PoolRefused, view.KeyOf(class), "Class %s names pool %q, but %s.", class.Name, clip(name), metalLBGone).
			fix("Install MetalLB with its CRDs, and create that IPAddressPool with autoAssign: false.").list()
	}
	if pool == nil {
		return found(PoolRefused, view.KeyOf(class), "Class %s names pool %q, which does not exist in namespace %s.", class.Name, clip(name), w.MetalLBNamespace).
			fix("Create that IPAddressPool with autoAssign: false, or correct spec.parameters.pool.").list()
	}
	var findings []Finding
	if pool.AutoAssigns() {
		findings = append(findings, found(PoolRefused, view.KeyOf(pool),
			"Class %s names pool %s, which auto-assigns: any Service could take its addresses unless autoAssign is false.", class.Name, name).
			fix(specFix(view.KeyOf(pool), `"autoAssign":false`)))
	}
	if rivals := w.rivalClasses(class); rivals != "" {
		findings = append(findings, found(PoolRefused, view.KeyOf(class), "Class %s names pool %s, which is also named by %s.", class.Name, name, rivals).
			fix("Give each class a pool of its own, or delete all but one of them."))
	}
	return findings
}

// rivalClasses names the other live classes of a class's provisioner that name its pool, and is empty if there are none.
func (w world) rivalClasses(class *v1alpha1.IPAddressClass) string {
	all := w.memo().classesOfPool.get([2]string{class.PoolName(), class.Spec.Provisioner}, func() []string {
		return names(keep(w.ClassesOfPool(class.PoolName()), func(other *v1alpha1.IPAddressClass) bool {
			return other.Spec.Provisioner == class.Spec.Provisioner && !terminating(other)
		}))
	})
	others := len(all)
	if !terminating(class) {
		others--
	}
	return proseOf(keep(all[:min(len(all), wordsShown+1)], func(name string) bool { return name != class.Name }), others)
}

// WellFormed reports whether a class's parameters are exactly the name of a pool.
func WellFormed(class *v1alpha1.IPAddressClass) bool {
	return len(badParameters(class)) == 0
}

func badParameters(class *v1alpha1.IPAddressClass) []Finding {
	key, fields := view.KeyOf(class), class.Parameters()
	unknown := keep(slices.Sorted(maps.Keys(fields)), func(name string) bool { return name != v1alpha1.PoolParameter })
	const nameAPool = "Set spec.parameters to {pool: NAME}, naming an IPAddressPool that has autoAssign: false."
	switch {
	case slices.Contains(unknown, legacyParameter):
		return found(PoolRefused, key, "Class %s has parameters.addresses, the legacy format; a class now names a pool.", class.Name).fix(migrateClassFix(class)).list()
	case len(unknown) > 0:
		quoted, nulls := make([]string, len(unknown)), ""
		for i, name := range unknown {
			quoted[i] = strconv.Quote(clip(name))
			nulls += jsonString(name) + ":null,"
		}
		finding := found(PoolRefused, key, "Class %s has the unknown parameter %s; the only one is pool.", class.Name, prose(quoted))
		if class.PoolName() == "" || clip(nulls) != nulls {
			return finding.fix(nameAPool).list()
		}
		return finding.fix(specFix(key, `"parameters":{`+nulls[:len(nulls)-1]+`}`)).list()
	case class.Spec.Parameters == nil:
		return found(PoolRefused, key, "Class %s has no parameters, so it names no pool.", class.Name).fix(nameAPool).list()
	case class.PoolName() == "":
		return found(PoolRefused, key, "The parameters of class %s name no pool.", class.Name).fix(nameAPool).list()
	}
	return nil
}

func migrateClassFix(class *v1alpha1.IPAddressClass) string {
	return "kubectl ipclaim migrate class " + shellescape.Quote(class.Name)
}

func undeleteFix(class *v1alpha1.IPAddressClass) string {
	return migrateClassFix(class) + " --undelete"
}

// Withdrawn says why a class gives out no address, whatever its pool.
func Withdrawn(class *v1alpha1.IPAddressClass) []Finding {
	switch key := view.KeyOf(class); {
	case terminating(class):
		return found(ClassTerminating, key, "Class %s is being deleted, and gives out no more addresses.", class.Name).
			fix("Use another class, or have an admin bring this one back: " + undeleteFix(class)).list()
	case Unmanaged(class):
		return found(ClassTerminating, key, "Class %s is marked unmanaged, and gives out no more addresses.", class.Name).
			fix(unannotateFix(key, v1alpha1.UnmanagedAnnotation)).list()
	}
	return nil
}

func (w world) invalidPool(pool *metallb.Pool) []Finding {
	if err := w.Layout(pool).Err; err != nil {
		return found(MetalLBConfigInvalid, view.KeyOf(pool), "MetalLB rejects pool %s and keeps its last valid configuration: %s.", pool.Name, clip(err.Error())).
			fix("Correct the pool.").list()
	}
	return nil
}
