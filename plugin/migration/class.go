package migration

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// Classes moves classes from the legacy format to one that names a pool. With no names it takes all
// classes of the provisioner.
func Classes(names []string) Planner {
	return func(v *view.View) Plan {
		var plan Plan
		for _, class := range v.Classes() {
			switch named := slices.Contains(names, class.Name); {
			case class.Spec.Provisioner != v.Provisioner && named:
				plan.refuse("If it is a second instance's, give --provisioner.", "Class %s belongs to provisioner %q.", class.Name, class.Spec.Provisioner)
			case class.Spec.Provisioner == v.Provisioner && (named || len(names) == 0):
				plan.migrateClass(v, class)
			}
		}
		return plan
	}
}

func (p *Plan) migrateClass(v *view.View, class *v1alpha1.IPAddressClass) {
	parameters := class.Parameters()
	listed, legacy := parameters["addresses"]
	name := cmp.Or(class.PoolName(), "iad-"+class.Name)
	pool := v.Pool(name)
	if pool != nil && (legacy || len(v.OwnedByClass(class.Name)) > 0) {
		p.affectPool(v, pool)
	}
	p.removeOwnerReferences(v, class.Name)
	if !legacy {
		return
	}
	var ranges []string
	if json.Unmarshal(listed, &ranges) != nil && pool == nil {
		p.refuse("Correct the class, or create the pool by hand.", "The addresses of class %s are not a list of ranges, and pool %s does not exist.", class.Name, name)
		return
	}
	if pool == nil {
		p.renderPool(v, class, name, ranges)
	} else {
		p.adoptPool(class, pool, ranges)
	}
	delete(parameters, "addresses")
	parameters["pool"], _ = json.Marshal(name) // a string always encodes
	if len(parameters) > 1 {
		p.note("Class %s has further parameters, and is refused until they are removed.", class.Name)
	}
	p.add(Entry{Step: edit(class, "replace parameters.addresses", func(next *v1alpha1.IPAddressClass) { next.Spec.Parameters.Raw, _ = json.Marshal(parameters) }),
		Detail: "with pool: " + name,
		Why:    "Last, so that a class which looks migrated never still owns its pool. An old driver then stops rendering it."})
}

// removeOwnerReferences removes those to one class, and no others.
func (p *Plan) removeOwnerReferences(v *view.View, class string) {
	for _, object := range v.OwnedByClass(class) {
		p.add(Entry{Step: edit(object, "remove the owner reference to class "+class, func(next view.Object) {
			next.SetOwnerReferences(slices.DeleteFunc(next.GetOwnerReferences(), func(owner metav1.OwnerReference) bool { return view.IsClass(owner, class) }))
		}), Repeatable: true, Direct: true, Why: "First, because while it is there, deleting the class makes the garbage collector delete this too."})
	}
}

// adoptPool leaves a pool's ranges as they are: they, and not the class's, are what Services have addresses from.
func (p *Plan) adoptPool(class *v1alpha1.IPAddressClass, pool *metallb.Pool, ranges []string) {
	if !metallb.SetOf(ranges).Equal(metallb.SetOf(pool.Spec.Addresses)) {
		p.note("Pool %s has %s, which differs from the %s of class %s. The pool is what MetalLB uses, so it stays as it is.",
			pool.Name, strings.Join(pool.Spec.Addresses, ", "), cmp.Or(strings.Join(ranges, ", "), "empty list"), class.Name)
	}
	if pool.AutoAssigns() {
		p.add(Entry{Step: edit(pool, "set autoAssign to false", func(next *metallb.Pool) { next.Spec.AutoAssign = new(false) }),
			Why: "A class whose pool auto-assigns is refused. Services keep what they have, and new ones get an address here only by asking."})
	}
}

// renderPool makes what the older driver would have, without the owner references.
func (p *Plan) renderPool(v *view.View, class *v1alpha1.IPAddressClass, name string, ranges []string) {
	metadata := metav1.ObjectMeta{Namespace: v.MetalLBNamespace, Name: name}
	pool := &metallb.Pool{TypeMeta: typeOf(metallb.GroupVersion, view.KindPool), ObjectMeta: metadata, Spec: metallb.PoolSpec{Addresses: ranges, AutoAssign: new(false)}}
	if err := pool.Validate(); err != nil {
		p.refuse("Correct the class, or create the pool by hand.", "Pool %s is missing, and cannot be made from class %s: %v.", name, class.Name, err)
		return
	}
	for _, other := range v.Pools() {
		if metallb.SetOf(other.Spec.Addresses).Overlaps(metallb.SetOf(ranges)) {
			p.refuse("If that is the class's pool, add pool: "+other.Name+" to its parameters and run this again.",
				"Pool %s is missing, and pool %s already has addresses of class %s.", name, other.Name, class.Name)
			return
		}
	}
	p.note("Pool %s is missing, so it is created from the addresses of class %s.", name, class.Name)
	if len(explain.AdvertisementsOf(v, pool)) == 0 && v.Get(view.Key{Kind: view.KindL2Advertisement, Namespace: v.MetalLBNamespace, Name: name}) == nil {
		p.add(Entry{Step: create(&metallb.Advertisement{
			TypeMeta: typeOf(metallb.GroupVersion, view.KindL2Advertisement), ObjectMeta: metadata, Spec: metallb.AdvertisementSpec{IPAddressPools: []string{name}},
		}), Detail: "for pool " + name, Why: "No advertisement would cover the pool, and the older driver made this one."})
	}
	p.add(Entry{Step: create(pool), Detail: "with " + strings.Join(ranges, ", ") + " and autoAssign: false", Why: "The class is about to name it."})
}
