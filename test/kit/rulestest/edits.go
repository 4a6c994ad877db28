package rulestest

import (
	"maps"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Edit changes an object, as it is built or later. It panics on a kind that it is not meant for.
type Edit func(view.Object)

// On makes an Edit of a function for one kind.
func On[T view.Object](edit func(T)) Edit {
	return func(object view.Object) { edit(object.(T)) }
}

// All applies several edits in order.
func All(edits ...Edit) Edit {
	return func(object view.Object) {
		for _, edit := range edits {
			edit(object)
		}
	}
}

// Named renames any object.
func Named(name string) Edit { return func(o view.Object) { o.SetName(name) } }

// Annotated sets an annotation.
func Annotated(key, value string) Edit {
	return func(o view.Object) { o.SetAnnotations(with(o.GetAnnotations(), key, value)) }
}

// Unannotated removes annotations.
func Unannotated(keys ...string) Edit {
	return func(o view.Object) {
		for _, key := range keys {
			delete(o.GetAnnotations(), key)
		}
	}
}

// Marked sets an annotation to "true".
func Marked(key string) Edit { return Annotated(key, "true") }

// Labelled sets a label.
func Labelled(key, value string) Edit {
	return func(o view.Object) { o.SetLabels(with(o.GetLabels(), key, value)) }
}

func with(set map[string]string, key, value string) map[string]string {
	result := map[string]string{}
	maps.Copy(result, set)
	result[key] = value
	return result
}

// Finalizers replaces the finalizers.
func Finalizers(names ...string) Edit { return func(o view.Object) { o.SetFinalizers(names) } }

// OwnedBy gives an object a plain owner reference.
func OwnedBy(owner view.Key) Edit {
	return func(o view.Object) {
		o.SetOwnerReferences([]metav1.OwnerReference{{APIVersion: v1alpha1.GroupVersion.String(), Kind: string(owner.Kind), Name: owner.Name}})
	}
}

// Parameters sets a class's parameters, as JSON.
func Parameters(text string) Edit {
	return On(func(c *v1alpha1.IPAddressClass) { c.Spec.Parameters = &runtime.RawExtension{Raw: []byte(text)} })
}

// Provisioner gives a class to another driver.
func Provisioner(name string) Edit {
	return On(func(c *v1alpha1.IPAddressClass) { c.Spec.Provisioner = name })
}

// ReleaseDelay sets a class's delay.
func ReleaseDelay(text string) Edit {
	return On(func(c *v1alpha1.IPAddressClass) { c.Spec.ReleaseDelay = text })
}

// Reclaim sets a class's policy.
func Reclaim(policy v1alpha1.ReclaimPolicy) Edit {
	return On(func(c *v1alpha1.IPAddressClass) { c.Spec.ReclaimPolicy = policy })
}

// Ranges replaces a pool's addresses.
func Ranges(ranges ...string) Edit { return On(func(p *metallb.Pool) { p.Spec.Addresses = ranges }) }

// AutoAssign sets whether a pool serves Services that do not ask for it.
func AutoAssign(value bool) Edit { return On(func(p *metallb.Pool) { p.Spec.AutoAssign = &value }) }

// Allocation sets a pool's serviceAllocation.
func Allocation(scope metallb.ServiceAllocation) Edit {
	return On(func(p *metallb.Pool) { p.Spec.ServiceAllocation = &scope })
}

// Admitting limits a pool to some namespaces.
func Admitting(namespaces ...string) Edit {
	return Allocation(metallb.ServiceAllocation{Namespaces: namespaces})
}

// Matching is a list of one selector for one label.
func Matching(key, value string) []metav1.LabelSelector {
	return []metav1.LabelSelector{{MatchLabels: map[string]string{key: value}}}
}

// OfClass sets the class of a claim or of an address.
func OfClass(name string) Edit {
	return func(object view.Object) {
		if address, ok := object.(*v1alpha1.IPAddress); ok {
			address.Spec.ClassName = name
			return
		}
		object.(*v1alpha1.IPAddressClaim).Spec.ClassName = name
	}
}

// Family sets the families of a claim or of a Service.
func Family(family v1alpha1.Family) Edit {
	return func(object view.Object) {
		if service, ok := object.(*corev1.Service); ok {
			service.Spec.IPFamilies = family.IPFamilies()
			return
		}
		object.(*v1alpha1.IPAddressClaim).Spec.Family = family
	}
}

// Wanting sets a claim's addressName.
func Wanting(ip string) Edit {
	return On(func(c *v1alpha1.IPAddressClaim) { c.Spec.AddressName = AddressKey(ip).Name })
}

// Choosing sets a claim's spec.address.
func Choosing(ips string) Edit { return On(func(c *v1alpha1.IPAddressClaim) { c.Spec.Address = ips }) }

// Rebinding sets a claim's spec.rebind.
func Rebinding() Edit { return On(func(c *v1alpha1.IPAddressClaim) { c.Spec.Rebind = true }) }

// Shared sets a claim's spec.shared.
func Shared(shared bool) Edit { return On(func(c *v1alpha1.IPAddressClaim) { c.Spec.Shared = shared }) }

// BoundAs makes a claim remember addresses that it had under some UID.
func BoundAs(uid types.UID, ips ...string) Edit {
	earlier := v1alpha1.BoundAs{UID: uid}
	for _, ip := range ips {
		earlier.Addresses = append(earlier.Addresses, v1alpha1.BoundAddress{Name: AddressKey(ip).Name, Address: ip})
	}
	return Annotated(v1alpha1.BoundAsAnnotation, earlier.String())
}

// ClaimRef points an address at a claim. Without a UID, that is a pre-binding.
func ClaimRef(claim string, uid types.UID) Edit {
	key := ClaimKey(claim)
	return On(func(a *v1alpha1.IPAddress) {
		a.Spec.ClaimRef = &v1alpha1.ClaimReference{Namespace: key.Namespace, Name: key.Name, UID: uid}
	})
}

// NoClaimRef clears an address's claimRef.
func NoClaimRef() Edit { return On(func(a *v1alpha1.IPAddress) { a.Spec.ClaimRef = nil }) }

// Using makes a Service name a claim.
func Using(claim string) Edit { return Annotated(v1alpha1.ClaimAnnotation, claim) }

// Detached removes a Service's claim annotation.
func Detached() Edit { return Unannotated(v1alpha1.ClaimAnnotation) }

// ForGatewayIn labels a Service as Envoy Gateway does one that it makes for a Gateway of some namespace.
func ForGatewayIn(namespace string) Edit {
	return Labelled(gateway.EnvoyNamespaceLabel, namespace)
}

// OfGateway labels a Service as Envoy Gateway does the one of a Gateway in Tenant.
func OfGateway(name string) Edit {
	return All(ForGatewayIn(Tenant), Labelled(gateway.EnvoyNameLabel, name))
}

// Pinned writes a pin annotation on a Service.
func Pinned(pin string) Edit { return Annotated(metallb.PinAnnotation, pin) }

// Keyed writes a sharing key on a Service.
func Keyed(key string) Edit { return Annotated(metallb.SharingAnnotation, key) }

// LoadBalancerIP sets a Service's older kind of pin.
func LoadBalancerIP(ip string) Edit {
	return On(func(s *corev1.Service) { s.Spec.LoadBalancerIP = ip })
}

// LoadBalancerClass gives a Service to the MetalLB with that --lb-class.
func LoadBalancerClass(name string) Edit {
	return On(func(s *corev1.Service) { s.Spec.LoadBalancerClass = &name })
}

// Type changes a Service's type, and drops what the API server would drop with it.
func Type(kind corev1.ServiceType) Edit {
	return On(func(s *corev1.Service) {
		s.Spec.Type, s.Spec.LoadBalancerClass, s.Status = kind, nil, corev1.ServiceStatus{}
	})
}

// Local sets a Service's externalTrafficPolicy to Local.
func Local() Edit {
	return On(func(s *corev1.Service) { s.Spec.ExternalTrafficPolicy = corev1.ServiceExternalTrafficPolicyLocal })
}

// Port moves a Service to another TCP port.
func Port(number int32) Edit { return On(func(s *corev1.Service) { s.Spec.Ports[0].Port = number }) }

// Showing writes a Service's status.
func Showing(ips ...string) Edit {
	return On(func(s *corev1.Service) {
		s.Status.LoadBalancer.Ingress = nil
		for _, ip := range ips {
			s.Status.LoadBalancer.Ingress = append(s.Status.LoadBalancer.Ingress, corev1.LoadBalancerIngress{IP: ip})
		}
	})
}

// Replaced removes all of a Service's annotations, labels and finalizers, as `kubectl replace` may.
func Replaced() Edit {
	return On(func(s *corev1.Service) { s.Annotations, s.Labels, s.Finalizers = nil, nil, nil })
}
