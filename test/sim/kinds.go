package sim

import (
	"cmp"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

// clone shares the spec of MetalLB's kinds, which is only ever replaced.
func clone[T view.Object](object T) T {
	var copied view.Object
	switch typed := view.Object(object).(type) {
	case runtime.Object:
		copied = typed.DeepCopyObject().(view.Object)
	case *metallb.Pool:
		copied = new(*typed)
	case *metallb.Advertisement:
		copied = new(*typed)
	}
	return copied.(T)
}

// withStatusOf copies an object, and gives it the status of another, or none.
func withStatusOf(object, other view.Object) view.Object {
	next := clone(object)
	if status := field(next, "Status"); status.IsValid() {
		if status.SetZero(); other != nil {
			status.Set(field(other, "Status"))
		}
	}
	return next
}

func sameSpec(a, b view.Object) bool {
	return reflect.DeepEqual(field(a, "Spec").Interface(), field(b, "Spec").Interface())
}

func field(object view.Object, name string) reflect.Value {
	return reflect.ValueOf(object).Elem().FieldByName(name)
}

// applyDefaults does what the API server does to an object on its way in, so that a rule which
// fights a default never comes to rest.
func applyDefaults(object view.Object) {
	if len(object.GetAnnotations()) == 0 {
		object.SetAnnotations(nil)
	}
	if len(object.GetLabels()) == 0 {
		object.SetLabels(nil)
	}
	if len(object.GetFinalizers()) == 0 {
		object.SetFinalizers(nil)
	}
	switch typed := object.(type) {
	case *corev1.Service:
		defaultService(typed)
	case *v1alpha1.IPAddressClaim:
		typed.Spec.Family = cmp.Or(typed.Spec.Family, v1alpha1.FamilyIPv4)
	case *v1alpha1.IPAddress:
		typed.Spec.ReclaimPolicy = cmp.Or(typed.Spec.ReclaimPolicy, v1alpha1.ReclaimRetain)
	case *v1alpha1.IPAddressClass:
		typed.Spec.ReclaimPolicy = cmp.Or(typed.Spec.ReclaimPolicy, v1alpha1.ReclaimRetain)
	}
}

var clusterIPs = map[corev1.IPFamily]string{corev1.IPv4Protocol: "10.96.0.1", corev1.IPv6Protocol: "fd00::1"}

// defaultService is for a dual-stack cluster with IPv4 first.
func defaultService(service *corev1.Service) {
	spec := &service.Spec
	spec.SessionAffinity = corev1.ServiceAffinityNone
	spec.InternalTrafficPolicy = new(corev1.ServiceInternalTrafficPolicyCluster)
	spec.IPFamilyPolicy = new(ptr.Deref(spec.IPFamilyPolicy, corev1.IPFamilyPolicySingleStack))
	families := []corev1.IPFamily{corev1.IPv4Protocol, corev1.IPv6Protocol}
	if len(spec.IPFamilies) > 0 && spec.IPFamilies[0] == corev1.IPv6Protocol {
		families[0], families[1] = families[1], families[0]
	}
	if *spec.IPFamilyPolicy == corev1.IPFamilyPolicySingleStack {
		families = families[:1]
	}
	spec.IPFamilies, spec.ClusterIP, spec.ClusterIPs = families, clusterIPs[families[0]], nil
	for _, family := range families {
		spec.ClusterIPs = append(spec.ClusterIPs, clusterIPs[family])
	}
	for i := range spec.Ports {
		spec.Ports[i].Protocol = cmp.Or(spec.Ports[i].Protocol, corev1.ProtocolTCP)
	}
	if len(spec.Selector) == 0 {
		spec.Selector = nil
	}
	if spec.Type == corev1.ServiceTypeLoadBalancer {
		spec.ExternalTrafficPolicy = cmp.Or(spec.ExternalTrafficPolicy, corev1.ServiceExternalTrafficPolicyCluster)
		spec.AllocateLoadBalancerNodePorts = new(ptr.Deref(spec.AllocateLoadBalancerNodePorts, true))
		return
	}
	spec.ExternalTrafficPolicy, spec.AllocateLoadBalancerNodePorts, spec.LoadBalancerClass = "", nil, nil
	service.Status = corev1.ServiceStatus{}
}

// Of managedFields, the store keeps what tells our status from MetalLB's.
var (
	ourStatusWrite = metav1.ManagedFieldsEntry{Manager: v1alpha1.FieldManager, Subresource: "status"}
	proofWrite     = metav1.ManagedFieldsEntry{
		Manager: "controller", Subresource: "status", FieldsV1: metav1.NewFieldsV1(`{"f:metadata":{"f:annotations":{"f:` + allocatedFrom + `":{}}}}`),
	}
)

// trackProof gives MetalLB's annotation to whoever changes it. A write of the same value changes no owner.
func trackProof(writer promises.Writer, stored, next view.Object) {
	proof := next.GetAnnotations()[allocatedFrom]
	if proof == stored.GetAnnotations()[allocatedFrom] || !slices.Contains(next.GetManagedFields(), ourStatusWrite) {
		return
	}
	writers := []metav1.ManagedFieldsEntry{ourStatusWrite}
	if writer == promises.MetalLB && proof != "" {
		writers = append(writers, proofWrite)
	}
	next.SetManagedFields(writers)
}
