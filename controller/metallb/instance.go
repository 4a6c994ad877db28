package metallb

import (
	"net/netip"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// ConfigurationState is where MetalLB's controller, or one speaker, says whether it took its configuration.
type ConfigurationState struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Status ConfigurationStatus `json:"status"`
}

// ConfigurationStatus is the verdict in a ConfigurationState.
type ConfigurationStatus struct {
	Result       string `json:"result,omitempty"`
	ErrorSummary string `json:"errorSummary,omitempty"`
}

// Invalid reports whether the component goes on with an older configuration.
func (s *ConfigurationState) Invalid() bool {
	return s.Status.Result == "Invalid"
}

// OfController tells the controller's state, which governs allocation, from a speaker's.
func (s *ConfigurationState) OfController() bool {
	return s.Name == "controller"
}

// IsController recognises the container of MetalLB's controller, mirrored or repackaged images included.
func IsController(container corev1.Container, podLabels map[string]string) bool {
	if slices.Contains(container.Args, "--webhook-mode=onlywebhook") {
		return false
	}
	return isComponent("controller", container, podLabels)
}

// IsSpeaker does the same for a speaker. The containers of FRR beside it are not one.
func IsSpeaker(container corev1.Container, podLabels map[string]string) bool {
	return isComponent("speaker", container, podLabels)
}

func isComponent(name string, container corev1.Container, podLabels map[string]string) bool {
	labelled := podLabels["app"] == "metallb" || podLabels["app.kubernetes.io/name"] == "metallb"
	return labelled && strings.HasSuffix(container.Name, name) ||
		strings.Contains(container.Image, "metallb") && strings.Contains(path.Base(container.Image), name)
}

// Served reports whether a Service has its address from some MetalLB.
func Served(service *corev1.Service) bool {
	return len(service.Status.LoadBalancer.Ingress) > 0 && Annotation(service, AllocatedAnnotation) != ""
}

// Foreign reports whether a Service has its address from some other kind of load balancer.
func (a *Allocator) Foreign(service *corev1.Service) bool {
	return len(service.Status.LoadBalancer.Ingress) > 0 && !Served(service) &&
		!slices.ContainsFunc(Shown(service), func(ip netip.Addr) bool { return a.PoolWith(ip) != nil })
}

// Complaint reports whether an event is MetalLB's account of a refusal.
func Complaint(event *corev1.Event) bool {
	return strings.HasPrefix(event.Source.Component, "metallb") && event.Type == corev1.EventTypeWarning && event.Reason != "deprecatedAnnotation"
}

// OldestVersion is the first that reads the annotations under metallb.io/.
const OldestVersion = "0.14.9"

// AnsweredByOldVersion reports a Service whose address is from a MetalLB before OldestVersion. A newer one answers it anew when it starts.
func AnsweredByOldVersion(service *corev1.Service) bool {
	return len(service.Status.LoadBalancer.Ingress) > 0 && service.Annotations[Legacy(AllocatedAnnotation)] != "" && !assignedByMetalLB(service)
}

// cloudFinalizer is what Kubernetes' service controller puts on each Service of a cloud provider, such as k3s's ServiceLB.
const cloudFinalizer = "service.kubernetes.io/load-balancer-cleanup"

// HasOtherImplementation reports the traces that a load balancer other than MetalLB leaves on a Service. MetalLB writes no conditions.
func HasOtherImplementation(service *corev1.Service) bool {
	return slices.Contains(service.Finalizers, cloudFinalizer) || len(service.Status.Conditions) > 0
}

// otherClasses starts the loadBalancerClass of load balancers that often run beside MetalLB.
var otherClasses = []string{"tailscale", "io.cilium/", "kube-vip.io/", "purelb.io/", "loxilb.io/", "service.k8s.aws/", "eks.amazonaws.com/", "networking.gke.io/"}

// MeantForAnother reports a Service that has the class of such a load balancer, and asks nothing of MetalLB.
func MeantForAnother(service *corev1.Service) bool {
	return Annotation(service, PinAnnotation)+Annotation(service, PoolAnnotation) == "" &&
		slices.ContainsFunc(otherClasses, func(prefix string) bool {
			return strings.HasPrefix(ptr.Deref(service.Spec.LoadBalancerClass, ""), prefix)
		})
}
