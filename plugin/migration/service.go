package migration

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/autoclaim"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Adoption gives running Services claims on the addresses that they have.
type Adoption struct {
	// Services are adopted or refused. Those that Select picks are passed over if they cannot be.
	Services []view.Key
	Select   func(*corev1.Service) bool
	// Class picks one of a pool's classes, or names the one to create for a pool that has none.
	Class string
}

// adopter is one run of planning, which remembers what it has planned so far.
type adopter struct {
	Adoption
	*view.View

	// plan records the addresses. The Services then name their claims, which are then created.
	plan             Plan
	naming, claiming Plan
	created          *v1alpha1.IPAddressClass
	adopted          map[netip.Addr]adopted
}

type adopted struct{ service, claim view.Key }

// Plan is a Planner.
func (a Adoption) Plan(v *view.View) Plan {
	run := &adopter{Adoption: a, View: v, adopted: map[netip.Addr]adopted{}}
	if run.plan.needsCRDs(v) {
		return run.plan
	}
	services := view.All[*corev1.Service](v, view.KindService)
	// Of Services that share an address, one that names a claim has been chosen already. Otherwise it must have all their addresses.
	slices.SortStableFunc(services, func(x, y *corev1.Service) int {
		return cmp.Or(lists.TrueFirst(x.Annotations[v1alpha1.ClaimAnnotation] != "", y.Annotations[v1alpha1.ClaimAnnotation] != ""), len(metallb.Shown(y))-len(metallb.Shown(x)))
	})
	for _, service := range services {
		key := view.KeyOf(service)
		named := slices.Contains(a.Services, key)
		if slices.Contains(run.plan.Affected, key) {
			continue // it was adopted with a Service that it shares with
		}
		if !named && (a.Select == nil || service.Spec.Type != corev1.ServiceTypeLoadBalancer || v.IsPlaceholder(service) || !a.Select(service)) {
			continue
		}
		if why := run.whyNotAdoptable(service); why != "" && named {
			run.plan.refuse("", "%s cannot be adopted: %s.", key, why)
		} else if why != "" {
			run.plan.note("%s is left out: %s.", key, why)
		} else {
			run.adopt(service)
		}
	}
	// The controller watches each kind apart, and would warn tenants if it saw these in another order.
	for _, later := range []Plan{run.naming, run.claiming} {
		if len(later.Steps) > 0 {
			later.Steps[0].Pause = len(run.plan.Steps) > 0
			run.plan.Steps = append(run.plan.Steps, later.Steps...)
		}
	}
	run.plan.Result = run.result
	return run.plan
}

// result is there once each Service has its address from a claim that outlasts it, and is protected.
func (a *adopter) result(v *view.View) string {
	for _, ip := range slices.SortedFunc(maps.Keys(a.adopted), netip.Addr.Compare) {
		claim, key := a.adopted[ip].claim, a.adopted[ip].service
		if why := cmp.Or(awaitClaim(v, claim, ip, v1alpha1.ConditionBound), awaitClaim(v, claim, ip, v1alpha1.ConditionAssociated)); why != "" {
			return why
		}
		if address := rules.Over(v).AddressAt(ip); address == nil || address.Annotations[v1alpha1.GoesWithClaimAnnotation] == string(view.KindService) {
			return unfinished(claim)
		}
		service := v.Service(key.Namespace, key.Name)
		if service == nil {
			continue
		}
		if record, _ := v1alpha1.RecordOf(service); record.Auto || !slices.Contains(service.Finalizers, v1alpha1.HandoffFinalizer) {
			return "the controller has not yet protected " + key.String()
		}
	}
	return ""
}

// generator finds the Gateway on which a Service's annotations have to be written.
func generator(v *view.View, service *corev1.Service) *gateway.Gateway {
	if owner, trusted := v.GatewayOf(service); trusted {
		return v.Gateway(owner)
	}
	return nil
}

// ownName is that of a new claim for a Service.
func (a *adopter) ownName(service *corev1.Service) string {
	if owner := generator(a.View, service); owner != nil {
		return owner.Name
	}
	return service.Name
}

func (a *adopter) claimFor(service *corev1.Service) view.Key {
	key := a.NamedBy(service)
	key.Name = cmp.Or(key.Name, a.ownName(service))
	return key
}

// naming gives the step that makes a Service name a claim, or with no name detaches it.
func naming(v *view.View, service *corev1.Service, claim string) plan.Step {
	if owner := generator(v, service); owner != nil && (claim == "" || service.Annotations[v1alpha1.ClaimAnnotation] != claim) {
		return gatewayNaming(owner, claim)
	}
	return edit(service, namingAction(claim), func(next *corev1.Service) { setAnnotation(next, v1alpha1.ClaimAnnotation, claim) })
}

func gatewayNaming(owner *gateway.Gateway, claim string) plan.Step {
	return edit(owner, namingAction(claim), func(next *gateway.Gateway) {
		copied := metav1.ObjectMeta{Annotations: next.Spec.Infrastructure.Annotations}
		metav1.SetMetaDataAnnotation(&copied, v1alpha1.ClaimAnnotation, claim)
		next.Spec.Infrastructure.Annotations = copied.Annotations
	})
}

func namingAction(claim string) string {
	if claim == "" {
		return "name no claim"
	}
	return "name claim " + claim
}

// whyNotAdoptable says why a Service has no address that could be adopted.
func (a *adopter) whyNotAdoptable(service *corev1.Service) string {
	shown, claim := metallb.Shown(service), a.claimFor(service)
	switch {
	case a.IsPlaceholder(service):
		return "it is a placeholder"
	case service.DeletionTimestamp != nil:
		return "it is being deleted"
	case !metallb.Serves(service, a.LBClass):
		return "it is not a LoadBalancer that this MetalLB serves"
	case len(shown) == 0:
		return "it has no address"
	case len(shown) < len(metallb.Families(service)):
		return "it has two families and one address, and MetalLB refuses a pin for one of two"
	case a.IsGatewayNamespace(service.Namespace) && generator(a.View, service) == nil:
		return "it is in a gateway namespace, and belongs to no Gateway that can be read"
	case view.Unmanaged(service):
		return "it is marked unmanaged"
	case a.Claim(claim.Namespace, claim.Name) != nil && view.Unmanaged(a.Claim(claim.Namespace, claim.Name)):
		return "claim " + claim.Name + " is marked unmanaged"
	case a.releasing(a.Claim(claim.Namespace, claim.Name), shown):
		return "claim " + claim.Name + " is being deleted"
	}
	for _, ip := range shown {
		recorded := a.AddressesAt(ip)
		switch other, taken := a.adopted[ip]; {
		case a.PoolWith(ip) == nil:
			return "no pool has " + ip.String()
		case len(recorded) > 0 && view.Unmanaged(recorded[0]):
			return "IPAddress " + recorded[0].Name + " is marked unmanaged"
		case taken:
			return fmt.Sprintf("it shares %s with the Service of claim %s/%s, and goes on doing so", ip, other.claim.Namespace, other.claim.Name)
		case len(recorded) > 0 && recorded[0].Spec.ClaimRef != nil && !setAsideFor(a.View, recorded[0], claim):
			return fmt.Sprintf("%s is recorded for another claim, as IPAddress %s", ip, recorded[0].Name)
		case len(recorded) == 0 && claim.Name != a.ownName(service) && !rules.Over(a.View).UnrecordedAddress(service).IsValid() && !had(a.Claim(claim.Namespace, claim.Name), ip):
			return fmt.Sprintf("it names claim %q, and waits for that claim's address", claim.Name)
		}
	}
	return ""
}

// releasing reports a deleted claim that cannot be made again: it has an address that was not deleted with
// it, or it never had the Service's.
func (a *adopter) releasing(claim *v1alpha1.IPAddressClaim, shown []netip.Addr) bool {
	return claim != nil && claim.DeletionTimestamp != nil && (!had(claim, shown[0]) ||
		slices.ContainsFunc(rules.Over(a.View).AddressesOf(claim), func(address *v1alpha1.IPAddress) bool {
			return address.DeletionTimestamp == nil || !slices.Contains(shown, address.IP())
		}))
}

// had reports whether a claim has lost an address, or had it before a restore.
func had(claim *v1alpha1.IPAddressClaim, ip netip.Addr) bool {
	if claim == nil {
		return false
	}
	earlier, _ := v1alpha1.BoundAsOf(claim)
	return has(claim.Status.Addresses, ip) || has(earlier.Addresses, ip)
}

func (a *adopter) adopt(service *corev1.Service) {
	key, shown := a.claimFor(service), metallb.Shown(service)
	claim, pool := a.Claim(key.Namespace, key.Name), a.PoolWith(shown[0])
	class := a.classOf(pool, shown[0])
	if class == nil {
		return
	}
	deleted := claim
	if claim != nil && claim.DeletionTimestamp != nil {
		claim = nil
	}
	var addresses []*v1alpha1.IPAddress
	for _, ip := range shown {
		address := a.record(ip, class, key)
		addresses, a.adopted[ip] = append(addresses, address), adopted{view.KeyOf(service), key}
		if claim != nil && !a.takes(claim, address) {
			a.plan.refuse("Delete that claim if nothing uses it.", "%s cannot be adopted: claim %s exists, and is not for %s.", view.KeyOf(service), key.Name, metallb.FormatPin(shown))
			return
		}
	}
	sharers := a.sharersOf(service, key)
	for _, user := range append([]*corev1.Service{service}, sharers...) {
		a.plan.Affected = append(a.plan.Affected, view.KeyOf(user))
		a.naming.add(Entry{Step: naming(a.View, user, key.Name),
			Why: "After its address is recorded, so that the controller pins it where it is. Put this annotation in its manifest too."})
	}
	if claim != nil {
		a.plan.add(Entry{Step: edit(claim, "make it shared", func(next *v1alpha1.IPAddressClaim) { next.Spec.Shared = next.Spec.Shared || len(sharers) > 0 }),
			Why: "Several Services have its address."})
		a.makeLasting(claim, service)
		return
	}
	if deleted != nil {
		a.plan.finishDeletion(deleted)
	}
	// Adopting an address that could not be held would protect nothing.
	a.plan.refuseFor(rules.Over(a.View).HoldRefusal(pool, addresses[0].Name)...)
	a.plan.refuseFor(rules.Over(a.View).Faults(service, addresses)...)
	fresh := newClaim(key, autoclaim.FamilyFor(service), addresses[0])
	fresh.Spec.Shared = len(sharers) > 0
	a.claiming.add(Entry{Step: create(fresh), Detail: "for " + metallb.FormatPin(shown), Dependent: deleted != nil,
		Why: "It names its address, so it can be given no other."})
}

// sharersOf lists the same tenant's other Services on a Service's addresses, which join its claim. Any other goes on sharing by hand.
func (a *adopter) sharersOf(service *corev1.Service, claim view.Key) (sharers []*corev1.Service) {
	for _, ip := range metallb.Shown(service) {
		for _, other := range a.ServicesShowing(ip) {
			named, within := a.NamedBy(other), !slices.ContainsFunc(metallb.Shown(other), func(theirs netip.Addr) bool { return !metallb.Shows(service, theirs) })
			switch {
			case other == service || a.IsPlaceholder(other) || slices.Contains(sharers, other) || view.Terminating(other):
			case named.Namespace == claim.Namespace && cmp.Or(named.Name, claim.Name) == claim.Name && within && !view.Unmanaged(other) && len(metallb.Shown(other)) == len(metallb.Families(other)):
				sharers = append(sharers, other)
			default:
				a.plan.note("%s goes on sharing %s by its own key, and does not use claim %s/%s.", view.KeyOf(other), ip, claim.Namespace, claim.Name)
			}
		}
	}
	return sharers
}

// takes reports whether a claim that exists has an address, or will bind it once it is recorded.
func (a *adopter) takes(claim *v1alpha1.IPAddressClaim, address *v1alpha1.IPAddress) bool {
	stored := rules.Over(a.View).AddressAt(address.IP())
	if slices.Contains(rules.Over(a.View).AddressesOf(claim), stored) {
		return true
	}
	return (had(claim, address.IP()) || (stored != nil && setAsideFor(a.View, stored, view.KeyOf(claim)))) && rules.Over(a.View).Misfit(claim, address) == ""
}

// makeLasting turns an auto-claim into one that outlives its Service.
func (a *adopter) makeLasting(claim *v1alpha1.IPAddressClaim, service *corev1.Service) {
	a.plan.add(Entry{Step: edit(claim, "remove its owner reference", func(next *v1alpha1.IPAddressClaim) {
		next.OwnerReferences = slices.DeleteFunc(next.OwnerReferences, func(owner metav1.OwnerReference) bool {
			return owner.Kind == string(view.KindService) && owner.Name == service.Name
		})
		delete(next.Annotations, v1alpha1.AutoClaimedAnnotation)
	}), Direct: true,
		Why: "It is an auto-claim, and would go with its Service. Put the annotation " + v1alpha1.ClaimAnnotation + " in the Service's manifest too."})
}

func (a *adopter) record(ip netip.Addr, class *v1alpha1.IPAddressClass, key view.Key) *v1alpha1.IPAddress {
	const why = "First, and with its claimRef, so that no other claim can bind it."
	ref, detail := &v1alpha1.ClaimReference{Namespace: key.Namespace, Name: key.Name}, "for claim "+key.Namespace+"/"+key.Name
	address := &v1alpha1.IPAddress{
		TypeMeta: typeOf(v1alpha1.GroupVersion, view.KindAddress), ObjectMeta: metav1.ObjectMeta{Name: v1alpha1.AddressName(ip)},
		Spec: v1alpha1.IPAddressSpec{Address: ip.String(), ClassName: class.Name, ReclaimPolicy: class.Spec.ReclaimPolicy, ClaimRef: ref,
			Source: v1alpha1.AddressSource{FromClass: &v1alpha1.FromClass{}}},
	}
	if claim := a.Claim(key.Namespace, key.Name); claim != nil && claim.Spec.Family != v1alpha1.FamilyDual {
		address.Name = cmp.Or(claim.Spec.AddressName, address.Name)
	}
	switch stored := rules.Over(a.View).AddressAt(ip); {
	case stored == nil:
		if other := a.Address(address.Name); other != nil {
			a.plan.refuse("Record that address under a name of its own.", "IPAddress %s records %q, not %s.", other.Name, other.Spec.Address, ip)
		}
	case stored.DeletionTimestamp == nil:
		next := changed(stored, func(next *v1alpha1.IPAddress) { next.Spec.ClaimRef = cmp.Or(next.Spec.ClaimRef, ref) })
		a.plan.add(Entry{Step: update(stored, next, "set it aside"), Detail: detail, Why: why})
		return next
	default:
		address.Name, address.Spec.ReclaimPolicy = stored.Name, stored.Spec.ReclaimPolicy
		a.plan.finishDeletion(stored)
	}
	a.plan.add(Entry{Step: create(address), Detail: detail, Why: why, Dependent: a.Address(address.Name) != nil})
	return address
}

// classOf finds or plans the class for an address, and refuses the plan if it cannot.
func (a *adopter) classOf(pool *metallb.Pool, ip netip.Addr) *v1alpha1.IPAddressClass {
	if recorded := a.AddressesAt(ip); len(recorded) > 0 && a.View.Class(recorded[0].Spec.ClassName) != nil {
		return a.View.Class(recorded[0].Spec.ClassName)
	}
	classes := slices.DeleteFunc(append(a.Classes(), a.created), func(class *v1alpha1.IPAddressClass) bool {
		return class == nil || class.Spec.Provisioner != a.Provisioner || class.DeletionTimestamp != nil || class.PoolName() != pool.Name
	})
	wanted := a.Adoption.Class
	if at := slices.IndexFunc(classes, func(class *v1alpha1.IPAddressClass) bool { return class.Name == wanted }); at >= 0 {
		classes = classes[at : at+1]
	}
	legacy := a.View.Class(strings.TrimPrefix(pool.Name, "iad-"))
	switch {
	case len(classes) > 1:
		a.plan.refuse("Pick one with --class.", "Several classes name pool %s.", pool.Name)
		return nil
	case len(classes) == 1:
		if wanted != "" && wanted != classes[0].Name {
			a.plan.note("Pool %s has class %s, so that is used and not %s.", pool.Name, classes[0].Name, wanted)
		}
	case legacy != nil && legacy.Name != pool.Name && legacy.PoolName() == "":
		a.plan.refuse("kubectl ipclaim migrate class "+shellescape.Quote(legacy.Name), "Pool %s belongs to class %s, which is in the legacy format.", pool.Name, legacy.Name)
		return nil
	case wanted == "":
		a.plan.refuse("Give --class NAME to create one.", "No class names pool %s.", pool.Name)
		return nil
	case a.created != nil || a.View.Class(wanted) != nil:
		a.plan.refuse("Adopt the Services of each pool in a run of their own, with a new --class.", "No class names pool %s, and class %s is for another.", pool.Name, wanted)
		return nil
	default:
		if a.created = newClass(a.View, wanted, pool.Name); pool.AutoAssigns() {
			setAnnotation(a.created, v1alpha1.HoldOnlyAnnotation, "true")
			a.plan.note("Pool %s auto-assigns, so class %s is hold-only: it keeps adopted addresses, and reserves no new ones.", pool.Name, wanted)
		}
		classes = append(classes, a.created)
		a.plan.add(Entry{Step: create(a.created), Detail: "naming pool " + pool.Name, Why: "Every address belongs to a class, and this pool has none."})
	}
	if pool.AutoAssigns() && !view.Marked(classes[0], v1alpha1.HoldOnlyAnnotation) {
		a.plan.note("Pool %s auto-assigns, so class %s is refused for new reservations (PoolRefused). It holds adopted addresses all the same. If that is all it is for: %s",
			pool.Name, classes[0].Name, finding.AnnotateFix(view.KeyOf(classes[0]), v1alpha1.HoldOnlyAnnotation, "true"))
	}
	return classes[0]
}
