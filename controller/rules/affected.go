package rules

import (
	"maps"
	"net/netip"
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/handover"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/policy"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Impact says which plans a change may have outdated.
type Impact struct {
	Keys []view.Key
	// Room means all plans with WaitsForRoom, and Everything all plans.
	Room, Everything bool
	// Handover says that the keys include a Service that names a claim or has one, whose user is waiting.
	Handover bool
}

// Affected gives the impact of a change that the view already shows. Before is nil for a new
// object and after for a deleted one.
func Affected(v *view.View, before, after view.Object) Impact {
	related := relatives{Over(v), map[view.Key]bool{}, map[view.Key]bool{}}
	impact := Impact{Room: !slices.Equal(v.Occupied(before), v.Occupied(after))}
	for _, object := range []view.Object{before, after} {
		switch typed := object.(type) {
		case *v1alpha1.IPAddressClass, *metallb.Advertisement:
			impact.Everything = true
		case *metallb.Pool:
			impact.Everything = before == nil || after == nil || !samePool(before.(*metallb.Pool), after.(*metallb.Pool))
		case *corev1.Namespace:
			impact.Everything = impact.Everything || related.namespaceMatters(typed, before, after)
			for claim := range v.UnboundClaims(typed.Name) {
				related.keys[view.KeyOf(claim)] = true
			}
		case *v1alpha1.IPAddressClaim:
			related.addClaim(view.KeyOf(typed))
			related.addReporterOfUse(typed.Status.ClassName, typed.Namespace)
			impact.Room = impact.Room || typed.Spec.Address != ""
			impact.Room = impact.Room || after == nil || (before != nil && (view.Terminating(after) || before.GetGeneration() != after.GetGeneration() || view.Unmanaged(after) || related.Unwritable(after)))
			// Names order the claims of one second, so a new one may push another past a limit.
			impact.Room = impact.Room || (before == nil && slices.ContainsFunc(v.Classes(), limited))
		case *v1alpha1.IPAddress:
			related.addAddress(typed)
			if ref := typed.Spec.ClaimRef; ref != nil {
				related.addReporterOfUse(typed.Spec.ClassName, ref.Namespace)
			}
			if v.Requested(typed.IP()) {
				related.keys[view.Key{Kind: view.KindClass, Name: typed.Spec.ClassName}] = true
			}
			impact.Room = true
		case *admissionv1.ValidatingAdmissionPolicy, *admissionv1.ValidatingAdmissionPolicyBinding:
			related.addClosePolicy()
		case *gateway.Gateway:
			related.addGateway(view.KeyOf(typed))
		case *corev1.Service:
			related.addService(typed)
			if owner, trusted := v.GatewayOf(typed); trusted {
				related.addGateway(owner)
			}
			related.addRequestedClasses(typed)
			impact.Room = impact.Room || after == nil || v.IsPlaceholder(typed) || related.SeenByMetalLB(typed) != related.SeenByMetalLB(after.(*corev1.Service))
		}
	}
	if related.closedBy(before) != related.closedBy(after) {
		related.addClosePolicy()
	}
	impact.Keys = slices.SortedFunc(maps.Keys(related.keys), view.Key.Compare)
	impact.Handover = slices.ContainsFunc(impact.Keys, func(key view.Key) bool {
		service, ok := v.Get(key).(*corev1.Service)
		return ok && (service.Annotations[v1alpha1.ClaimAnnotation] != "" || view.HasFinalizer(service, v1alpha1.HandoffFinalizer))
	})
	return impact
}

// samePool sees through a change of status, which MetalLB writes whenever it assigns or frees an address.
func samePool(before, after *metallb.Pool) bool {
	rest := *after
	rest.ResourceVersion, rest.ManagedFields = before.ResourceVersion, before.ManagedFields
	return equality.Semantic.DeepEqual(before, &rest)
}

func limited(class *v1alpha1.IPAddressClass) bool {
	return metav1.HasAnnotation(class.ObjectMeta, v1alpha1.MaxPerNamespaceAnnotation) || metav1.HasAnnotation(class.ObjectMeta, v1alpha1.NamespaceLimitsAnnotation)
}

// relatives gathers a claim, its addresses and the Services around them, from any one of them.
type relatives struct {
	*handover.Driver

	keys, claims map[view.Key]bool
}

func (r relatives) namespaceMatters(namespace *corev1.Namespace, before, after view.Object) bool {
	if before != nil && after != nil && maps.Equal(before.GetLabels(), after.GetLabels()) {
		return false
	}
	return namespace.Name == r.PlaceholderNamespace || slices.ContainsFunc(r.Pools(), func(pool *metallb.Pool) bool {
		return pool.Spec.ServiceAllocation != nil && len(pool.Spec.ServiceAllocation.NamespaceSelectors) > 0
	})
}

// closedBy gives the address that an object adds to what is closed, if any.
func (r relatives) closedBy(object view.Object) netip.Addr {
	if address, ok := object.(*v1alpha1.IPAddress); ok && policy.ClosesMore(r.Ledger, address) {
		return address.IP()
	}
	return netip.Addr{}
}

func (r relatives) addReporterOfUse(className, namespace string) {
	if class := r.Class(className); class != nil {
		if claim := r.ReporterOfUse(class, namespace); claim != nil {
			r.keys[view.KeyOf(claim)] = true
		}
	}
}

func (r relatives) addClosePolicy() {
	for key := range r.Keys(view.KindPolicyBinding) {
		r.keys[key] = true
	}
}

func (r relatives) addRequestedClasses(service *corev1.Service) {
	classes := r.ClassesRivalled(service)
	if pool := r.RequestOf(service).Pool; pool != "" {
		classes = append(classes, view.Names(r.ClassesOfPool(pool))...)
	}
	for _, name := range classes {
		r.keys[view.Key{Kind: view.KindClass, Name: name}] = true
	}
}

func (r relatives) addService(service *corev1.Service) {
	r.keys[view.KeyOf(service)] = true
	addresses := r.AddressesAssociatedTo(service)
	for _, ip := range slices.Concat(r.Occupied(service), ourfields.RecordOf(service).Addresses) {
		addresses = append(addresses, r.AddressesAt(ip)...)
		r.addAround(ip)
	}
	if r.IsPlaceholder(service) {
		r.addClaim(view.PlaceholderClaim(service))
		if address := r.Address(service.Labels[v1alpha1.AddressLabel]); address != nil {
			addresses = append(addresses, address)
		}
	}
	for _, address := range addresses {
		r.addAddress(address)
	}
	r.addClaim(r.NamedBy(service))
}

func (r relatives) addGateway(key view.Key) {
	for _, service := range r.ServicesOfGateway(key, true) {
		r.addService(service)
	}
}

func (r relatives) addAddress(address *v1alpha1.IPAddress) {
	r.addMember(address)
	if class := r.Class(address.Spec.ClassName); class != nil && view.Terminating(class) {
		r.keys[view.KeyOf(class)] = true
	}
	for _, duplicate := range append(r.AddressesAt(address.IP()), address) {
		if r.keys[view.KeyOf(duplicate)] = true; duplicate.Spec.ClaimRef != nil {
			r.addClaim(ledger.ClaimKey(duplicate.Spec.ClaimRef))
		}
	}
}

func (r relatives) addClaim(key view.Key) {
	if key.Name == "" || r.claims[key] {
		return
	}
	r.claims[key], r.keys[key] = true, true
	if namesake := r.Service(key.Namespace, key.Name); namesake != nil {
		r.keys[view.KeyOf(namesake)] = true
	}
	r.addServices(r.PlaceholdersOfClaim(key.Namespace, key.Name))
	for _, address := range r.AddressesOfClaim(key.Namespace, key.Name) {
		r.addMember(address)
	}
	for _, service := range r.ServicesNaming(key.Namespace, key.Name) {
		// One that holds another claim's address may now be leaving it.
		r.keys[view.KeyOf(service)] = true
		for _, address := range r.AddressesAssociatedTo(service) {
			r.addAddress(address)
		}
	}
}

func (r relatives) addMember(address *v1alpha1.IPAddress) {
	r.keys[view.KeyOf(address)] = true
	r.addAround(address.IP())
	r.addServices(r.PlaceholdersLabelled(address.Name))
	for _, user := range r.AssociatedServices(address) {
		r.keys[view.KeyOf(user)] = true
		r.addClaim(r.NamedBy(user))
	}
}

func (r relatives) addAround(ip netip.Addr) {
	placeholders := r.PlaceholdersAt(ip)
	r.addServices(slices.Concat(r.ServicesShowing(ip), r.ServicesPinnedTo(ip), r.ServicesParkedOff(ip), placeholders))
	for _, placeholder := range placeholders {
		r.addClaim(view.PlaceholderClaim(placeholder))
	}
	for _, claim := range r.ClaimsChoosing(ip) {
		r.keys[view.KeyOf(claim)] = true
	}
}

func (r relatives) addServices(services []*corev1.Service) {
	for _, service := range services {
		r.keys[view.KeyOf(service)] = true
	}
}
