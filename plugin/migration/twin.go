package migration

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// twinOf copies a consumer, so that the copy can answer on its old address. It leaves out what only one Service can have.
func twinOf(v *view.View, service *corev1.Service, claim string) *corev1.Service {
	own := ourfields.AsOwnerWroteIt(service).DeepCopy()
	twin := &corev1.Service{
		TypeMeta:   typeOf(corev1.SchemeGroupVersion, view.KindService),
		ObjectMeta: metav1.ObjectMeta{Namespace: own.Namespace, Name: twinName(v, service), Labels: own.Labels, Annotations: own.Annotations}, Spec: own.Spec,
	}
	maps.DeleteFunc(twin.Labels, func(label, _ string) bool {
		return tracksOwnership(label) || (label == v1alpha1.ReservedLabel && ourfields.LabelIsOurs(service))
	})
	maps.DeleteFunc(twin.Annotations, func(key, _ string) bool { return !suitsTwin(key) })
	setAnnotation(twin, v1alpha1.ClaimAnnotation, claim)
	setAnnotation(twin, v1alpha1.TwinOfAnnotation, service.Name)
	spec := &twin.Spec
	spec.ClusterIP, spec.ClusterIPs, spec.ExternalIPs, spec.LoadBalancerIP, spec.HealthCheckNodePort = "", nil, nil, "", 0
	for i := range spec.Ports {
		spec.Ports[i].NodePort = 0
	}
	return twin
}

// The prefixes of annotations that make a tool publish a name for a Service, or take it for its own.
var (
	publishing = []string{"external-dns.", "coredns.io/", "dns.alpha.kubernetes.io/", "dns.gardener.cloud/", "tailscale.com/", "consul.hashicorp.com/service-"}
	tracking   = []string{"meta.helm.sh/", "helm.sh/", "kapp.k14s.io/", "config.k8s.io/", corev1.LastAppliedConfigAnnotation}
)

func suitsTwin(annotation string) bool {
	asksMetalLB := slices.ContainsFunc([]string{metallb.PinAnnotation, metallb.PoolAnnotation, metallb.AllocatedAnnotation}, func(key string) bool {
		return annotation == key || annotation == metallb.Legacy(key)
	})
	return !asksMetalLB && !strings.Contains(annotation, v1alpha1.Group) && !tracksOwnership(annotation) &&
		!slices.ContainsFunc(slices.Concat(publishing, tracking), func(prefix string) bool { return strings.HasPrefix(annotation, prefix) })
}

func twinName(v *view.View, service *corev1.Service) string {
	name := fmt.Sprintf("%.59s-old", service.Name)
	if len(service.Name) > 59 || v.Service(service.Namespace, name) != nil {
		return fmt.Sprintf("%.50s-old-%.4x", service.Name, sha256.Sum256([]byte(service.Name)))
	}
	return name
}

// twinsOf lists the twins that name a claim.
func twinsOf(v *view.View, claim view.Key) []*corev1.Service {
	return lists.Keep(v.ServicesNaming(claim.Namespace, claim.Name), func(service *corev1.Service) bool { return service.Annotations[v1alpha1.TwinOfAnnotation] != "" })
}

// originalOf is nil if that Service has been deleted.
func originalOf(v *view.View, twin *corev1.Service) *corev1.Service {
	if original := v.Service(twin.Namespace, twin.Annotations[v1alpha1.TwinOfAnnotation]); original != nil && !view.Terminating(original) {
		return original
	}
	return nil
}

// lacksEndpoints reports a twin that has no endpoint of a family in which its original has one.
func lacksEndpoints(v *view.View, twin, original *corev1.Service) bool {
	served := func(service *corev1.Service) (families []discoveryv1.AddressType) {
		for _, slice := range v.EndpointSlices(service) {
			if slices.ContainsFunc(slice.Endpoints, func(endpoint discoveryv1.Endpoint) bool { return ptr.Deref(endpoint.Conditions.Ready, true) }) {
				families = append(families, slice.AddressType)
			}
		}
		return families
	}
	return slices.ContainsFunc(served(original), func(family discoveryv1.AddressType) bool { return !slices.Contains(served(twin), family) })
}

// labelledAs gives a consumer with the labels that its twin has once it is attached.
func labelledAs(consumer, twin *corev1.Service) *corev1.Service {
	return changed(consumer, func(next *corev1.Service) { next.Labels = ourfields.WithReservedLabel(twin.Labels) })
}
