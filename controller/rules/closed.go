package rules

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	"go4.org/netipx"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/policy"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// A class's pool does not auto-assign, so only a Service that asks for it can take an address that is
// free for an instant. The close policy keeps Services from asking.

// planClosePolicy writes the policy of a binding, which owns it so that an uninstall ends both.
func (w world) planClosePolicy(plan *Plan, binding *admissionv1.ValidatingAdmissionPolicyBinding) {
	if terminating(binding) || w.Unreadable(view.KindPolicy) != "" {
		return
	}
	apiVersion := admissionv1.SchemeGroupVersion.String()
	step := Step{Action: "close the pools"}
	next := &admissionv1.ValidatingAdmissionPolicy{
		TypeMeta: metav1.TypeMeta{APIVersion: apiVersion, Kind: string(view.KindPolicy)}, ObjectMeta: metav1.ObjectMeta{Name: binding.Name},
	}
	if step.Before = w.Get(view.KeyOf(next)); step.Before != nil {
		next = step.Before.(*admissionv1.ValidatingAdmissionPolicy).DeepCopy()
	}
	closed := w.closed(strings.Split(next.Annotations[v1alpha1.ClosedPoolsAnnotation], ","))
	annotate(&next.ObjectMeta, v1alpha1.ClosedPoolsAnnotation, strings.Join(closed.Pools, ","))
	next.OwnerReferences = []metav1.OwnerReference{{APIVersion: apiVersion, Kind: string(view.KindPolicyBinding), Name: binding.Name, UID: binding.UID}}
	closed.Apply(&next.Spec, keep(strings.Split(binding.Annotations[v1alpha1.CheckedUsernamesAnnotation], "\n"), func(name string) bool { return name != "" }))
	step.After = next
	plan.add(step)
}

// closed works out what is kept for claims. A pool that was closed before and has vanished stays
// closed for as long as some reserved address is in no pool, since it may be about to come back.
func (w world) closed(before []string) policy.Closed {
	names := map[string]bool{}
	for _, class := range w.Classes() {
		if w.closesItsPool(class) {
			names[class.PoolName()] = true
		}
	}
	closed, poolless := policy.Closed{LBClass: w.LBClass}, false
	for key := range w.Keys(view.KindAddress) {
		address := w.Address(key.Name)
		switch pool := w.PoolWith(address.IP()); {
		case !w.keptForClaims(address):
		case pool != nil && !pool.AutoAssigns():
			names[pool.Name] = true
		default:
			closed.Addresses, poolless = append(closed.Addresses, address.IP()), poolless || pool == nil
		}
	}
	for _, name := range before {
		if poolless && w.Pool(name) == nil && isObjectName(name) {
			names[name] = true
		}
	}
	var ranges netipx.IPSetBuilder
	for name := range names {
		if pool := w.Pool(name); pool != nil {
			for _, span := range slices.Concat(w.Layout(pool).Ranges(corev1.IPv4Protocol), w.Layout(pool).Ranges(corev1.IPv6Protocol)) {
				ranges.AddRange(span)
			}
		}
	}
	closed.Pools = slices.Sorted(maps.Keys(names))
	closed.Ranges, _ = ranges.IPSet() // it fails only for a range that a Layout leaves out
	slices.SortFunc(closed.Addresses, netip.Addr.Compare)
	closed.Addresses = slices.Compact(closed.Addresses)
	return closed
}

func (w world) closesItsPool(class *v1alpha1.IPAddressClass) bool {
	pool := w.Pool(class.PoolName())
	return class.Spec.Provisioner == w.Provisioner && !Unmanaged(class) && isObjectName(class.PoolName()) && (pool == nil || !pool.AutoAssigns())
}

func (w world) keptForClaims(address *v1alpha1.IPAddress) bool {
	class := w.Class(address.Spec.ClassName)
	return address.IP().IsValid() && w.provisionerOf(address) == w.Provisioner && !Unmanaged(address) && (class == nil || !Unmanaged(class))
}

// closesMore reports an address that adds to what its class closes. The usual reservation does not.
func (w world) closesMore(address *v1alpha1.IPAddress) bool {
	class, pool := w.Class(address.Spec.ClassName), w.PoolWith(address.IP())
	return w.keptForClaims(address) && (class == nil || pool == nil || pool.Name != class.PoolName() || !w.closesItsPool(class))
}

func isObjectName(name string) bool {
	return len(validation.IsDNS1123Subdomain(name)) == 0
}

// poolNotClosed names the Services that asked before the pool was closed, or that were let through.
func (w world) poolNotClosed(class *v1alpha1.IPAddressClass) []Finding {
	rivals := slices.Clone(w.memo().requesters.get(struct{}{}, w.requestersByClass)[class.Name])
	if w.closesItsPool(class) {
		rivals = append(rivals, w.ServicesRequestingPool(class.PoolName())...)
	}
	slices.SortFunc(rivals, func(a, b *corev1.Service) int { return view.KeyOf(a).Compare(view.KeyOf(b)) })
	if rivals = slices.Compact(rivals); len(rivals) == 0 {
		return nil
	}
	var listed []string
	for _, rival := range rivals[:min(len(rivals), wordsShown)] {
		listed = append(listed, rival.Namespace+"/"+rival.Name)
	}
	fix := "Give each a claim, or remove what it asks by: its pin, pool annotation, externalIPs entry or PreferDualStack."
	if adoptable := first(keep(rivals, func(rival *corev1.Service) bool {
		return len(metallb.Shown(rival)) > 0 && w.RequestOf(rival).Pool != "" && !metallb.AwaitsSecondFamily(rival)
	})); adoptable != nil {
		fix += " One that has an address keeps it with: " + adoptFix(adoptable)
	}
	return found(PoolNotClosed, view.KeyOf(rivals[0]), "Services without a claim ask for the pool or an address of class %s, and would take an address that is free for an instant: %s.",
		class.Name, proseOf(listed, len(rivals))).fix(fix).list()
}

func (w world) requestersByClass() map[string][]*corev1.Service {
	byClass := map[string][]*corev1.Service{}
	for _, service := range w.ServicesRequestingAddresses() {
		for _, class := range w.classesRivalled(service) {
			byClass[class] = append(byClass[class], service)
		}
	}
	return byClass
}

// classesRivalled names the classes whose reserved addresses a Service could take, other than by naming their pool.
func (w world) classesRivalled(service *corev1.Service) []string {
	var classes []string
	request, named := w.RequestOf(service), view.Key{Kind: view.KindClaim, Namespace: service.Namespace, Name: service.Annotations[v1alpha1.ClaimAnnotation]}
	for _, ip := range request.Addresses {
		if address := w.AddressAt(ip); address != nil && (address.Spec.ClaimRef == nil || claimKey(address.Spec.ClaimRef) != named) {
			classes = append(classes, address.Spec.ClassName)
		}
	}
	if pool := w.PoolWith(request.Beside); pool != nil && len(w.Layout(pool).Ranges(corev1.IPv4Protocol))*len(w.Layout(pool).Ranges(corev1.IPv6Protocol)) > 0 && w.closingClass(pool) != nil {
		classes = append(classes, w.closingClass(pool).Name)
	}
	return classes
}
