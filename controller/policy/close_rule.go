package policy

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	"go4.org/netipx"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// A class's pool does not auto-assign, so only a Service that asks for it can take an address that is
// free for an instant. The close policy keeps Services from asking.

// PlanClose writes the policy of a binding, which owns it so that an uninstall ends both.
func PlanClose(l ledger.Ledger, p *plan.Plan, binding *admissionv1.ValidatingAdmissionPolicyBinding) {
	if view.Terminating(binding) || l.Unreadable(view.KindPolicy) != "" {
		return
	}
	apiVersion := admissionv1.SchemeGroupVersion.String()
	step := plan.Step{Action: "close the pools"}
	next := &admissionv1.ValidatingAdmissionPolicy{
		TypeMeta: metav1.TypeMeta{APIVersion: apiVersion, Kind: string(view.KindPolicy)}, ObjectMeta: metav1.ObjectMeta{Name: binding.Name},
	}
	if step.Before = l.Get(view.KeyOf(next)); step.Before != nil {
		next = step.Before.(*admissionv1.ValidatingAdmissionPolicy).DeepCopy()
	}
	closed := ClosedIn(l, strings.Split(next.Annotations[v1alpha1.ClosedPoolsAnnotation], ","))
	plan.Annotate(&next.ObjectMeta, v1alpha1.ClosedPoolsAnnotation, strings.Join(closed.Pools, ","))
	next.OwnerReferences = []metav1.OwnerReference{{APIVersion: apiVersion, Kind: string(view.KindPolicyBinding), Name: binding.Name, UID: binding.UID}}
	closed.Apply(&next.Spec, lists.Keep(strings.Split(binding.Annotations[v1alpha1.CheckedUsernamesAnnotation], "\n"), func(name string) bool { return name != "" }))
	step.After = next
	p.Add(step)
}

// ClosedIn works out what is kept for claims. A pool that was closed before and has vanished stays
// Closed for as long as some reserved address is in no pool, since it may be about to come back.
func ClosedIn(l ledger.Ledger, before []string) Closed {
	names := map[string]bool{}
	for _, class := range l.Classes() {
		if l.ClosesItsPool(class) {
			names[class.PoolName()] = true
		}
	}
	closed, poolless := Closed{LBClass: l.LBClass}, false
	for key := range l.Keys(view.KindAddress) {
		address := l.Address(key.Name)
		switch pool := l.PoolWith(address.IP()); {
		case !isKeptForClaims(l, address):
		case pool != nil && !pool.ServesAnyService():
			names[pool.Name] = true
		default:
			closed.Addresses, poolless = append(closed.Addresses, address.IP()), poolless || pool == nil
		}
	}
	for _, name := range before {
		if poolless && l.Pool(name) == nil && ledger.IsObjectName(name) {
			names[name] = true
		}
	}
	var ranges netipx.IPSetBuilder
	for name := range names {
		if pool := l.Pool(name); pool != nil {
			for _, span := range slices.Concat(l.Layout(pool).Ranges(corev1.IPv4Protocol), l.Layout(pool).Ranges(corev1.IPv6Protocol)) {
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

func isKeptForClaims(l ledger.Ledger, address *v1alpha1.IPAddress) bool {
	class := l.Class(address.Spec.ClassName)
	return address.IP().IsValid() && l.ProvisionerOf(address) == l.Provisioner && !view.Unmanaged(address) && (class == nil || !view.Unmanaged(class))
}

// ClosesMore reports an address that adds to what its class closes. The usual reservation does not.
func ClosesMore(l ledger.Ledger, address *v1alpha1.IPAddress) bool {
	class, pool := l.Class(address.Spec.ClassName), l.PoolWith(address.IP())
	return isKeptForClaims(l, address) && (class == nil || pool == nil || pool.Name != class.PoolName() || !l.ClosesItsPool(class))
}
