package explain

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Installation is what runs in MetalLB's namespace.
type Installation struct {
	*view.View
	// Controller is nil if none is in view, and Version if its image does not tell.
	Controller *appsv1.Deployment
	Version    *version.Version
	Speakers   []*appsv1.DaemonSet
	pods       []*corev1.Pod
}

// InstallationOf reads a view, which must not change afterwards.
func InstallationOf(v *view.View) Installation {
	i := Installation{View: v, pods: inNamespace[*corev1.Pod](v, view.KindPod, v.MetalLBNamespace)}
	for _, deployment := range inNamespace[*appsv1.Deployment](v, view.KindDeployment, v.MetalLBNamespace) {
		if container, found := containerOf(deployment.Spec.Template, metallb.IsController); found && (i.Controller == nil || lbClassOf(container) == v.LBClass) {
			image, _, _ := strings.Cut(container.Image, "@")
			_, tag, _ := strings.Cut(path.Base(image), ":")
			i.Controller = deployment
			i.Version, _ = version.ParseGeneric(tag) // nil for a tag such as main
		}
	}
	i.Speakers = lists.Keep(inNamespace[*appsv1.DaemonSet](v, view.KindDaemonSet, v.MetalLBNamespace), RunsSpeakers)
	return i
}

// RunsSpeakers recognises MetalLB's DaemonSet.
func RunsSpeakers(set *appsv1.DaemonSet) bool {
	_, found := containerOf(set.Spec.Template, metallb.IsSpeaker)
	return found
}

func inNamespace[T view.Object](v *view.View, kind view.Kind, namespace string) []T {
	return lists.Keep(view.All[T](v, kind), func(object T) bool { return object.GetNamespace() == namespace })
}

func containerOf(template corev1.PodTemplateSpec, is func(corev1.Container, map[string]string) bool) (corev1.Container, bool) {
	found := lists.Keep(template.Spec.Containers, func(container corev1.Container) bool { return is(container, template.Labels) })
	return lists.First(found), len(found) > 0
}

// FlagValues lists every value that a command line gives a flag.
func FlagValues(words []string, name string) (values []string) {
	for i, word := range words {
		flag, attached, hasValue := strings.Cut(word, "=")
		switch {
		case flag != "--"+name && flag != "-"+name:
		case hasValue:
			values = append(values, attached)
		case i+1 < len(words):
			values = append(values, words[i+1])
		}
	}
	return values
}

func lbClassOf(container corev1.Container) string {
	values := append([]string{""}, FlagValues(slices.Concat(container.Command, container.Args), "lb-class")...)
	return values[len(values)-1]
}

// Before reports whether MetalLB is known to be older than a version.
func (i Installation) Before(other string) bool {
	return i.Version != nil && i.Version.LessThan(version.MustParseGeneric(other))
}

// Stopped reports a controller that has no available replica.
func (i Installation) Stopped() []finding.Finding {
	if i.Controller == nil || !unavailable(i.Controller) {
		return nil
	}
	why, fix := i.whyUnavailable(i.Controller)
	return finding.New(finding.MetalLBNotRunning, view.KeyOf(i.Controller), "MetalLB's controller is not running, so no address is given out or moved: %s.", why).WithFix(fix).List()
}

// NotStarted reports ipclaim's own Deployment, if that has no available replica.
func (i Installation) NotStarted(deployment *appsv1.Deployment) []finding.Finding {
	if !unavailable(deployment) {
		return nil
	}
	why, fix := i.whyUnavailable(deployment)
	return finding.New(finding.ControllerNotRunning, view.KeyOf(deployment), "The ipclaim controller is not running, so nothing is reserved, attached or taken back: %s.", why).WithFix(fix).List()
}

// unavailable is false for a Deployment that Kubernetes has not looked at, such as one from a file.
func unavailable(deployment *appsv1.Deployment) bool {
	status := deployment.Status
	return status.AvailableReplicas == 0 && (status.ObservedGeneration > 0 || status.Replicas > 0 || len(status.Conditions) > 0 || ptr.Deref(deployment.Spec.Replicas, 1) == 0)
}

func (i Installation) whyUnavailable(deployment *appsv1.Deployment) (why, fix string) {
	key, wanted := view.KeyOf(deployment), ptr.Deref(deployment.Spec.Replicas, 1)
	if wanted == 0 {
		return "it is scaled to zero", finding.Kubectl("scale", key, "--replicas=1")
	}
	for _, condition := range deployment.Status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure && condition.Status == corev1.ConditionTrue {
			return notCreated(deployment, condition.Message)
		}
	}
	if pod := lists.First(i.podsOf(deployment, deployment.Spec.Selector)); pod != nil {
		return i.whyNotReady(pod)
	}
	return fmt.Sprintf("0 of %d replicas are available", wanted), "See why with: " + shellescape.QuoteCommand([]string{"kubectl", "-n", key.Namespace, "describe", "pods"})
}

func (i Installation) podsOf(workload view.Object, selector *metav1.LabelSelector) []*corev1.Pod {
	matcher, err := metav1.LabelSelectorAsSelector(selector)
	return lists.Keep(i.pods, func(pod *corev1.Pod) bool {
		return err == nil && pod.Namespace == workload.GetNamespace() && matcher.Matches(labels.Set(pod.Labels)) && !view.Terminating(pod)
	})
}

// notCreated quotes the API server's refusal of a Pod. Only its text says which admission step refused.
func notCreated(workload view.Object, refusal string) (why, fix string) {
	fix = "Change what refuses the Pods. See more with: " + finding.Kubectl("describe", view.KeyOf(workload))
	if _, needsHost := workload.(*appsv1.DaemonSet); needsHost && strings.Contains(refusal, "PodSecurity") {
		fix = finding.Kubectl("label", view.Key{Kind: view.KindNamespace, Name: workload.GetNamespace()}, "--overwrite", "pod-security.kubernetes.io/enforce=privileged")
	}
	return "its Pods cannot be created (" + finding.Clip(refusal) + ")", fix
}

func (i Installation) whyNotReady(pod *corev1.Pod) (why, fix string) {
	why, fix = "Pod "+pod.Name+" is not ready", "See more with: "+finding.Kubectl("describe", view.KeyOf(pod))
	for _, status := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if waiting := status.State.Waiting; waiting != nil && waiting.Reason != "ContainerCreating" && waiting.Reason != "PodInitializing" {
			if status.RestartCount > 0 {
				fix = "Read its log with: " + shellescape.QuoteCommand([]string{"kubectl", "-n", pod.Namespace, "logs", pod.Name, "-c", status.Name, "--previous"})
			}
			return fmt.Sprintf("container %s of Pod %s is in %s", status.Name, pod.Name, waiting.Reason), fix
		}
	}
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.PodScheduled && condition.Status == corev1.ConditionFalse {
			return "Pod " + pod.Name + " fits no node (" + finding.Clip(condition.Message) + ")", fix
		}
	}
	if event := i.lastWarning(pod); event != nil {
		why += " (" + finding.Clip(event.Message) + ")"
	}
	return why, fix
}

func (i Installation) lastWarning(object view.Object) *corev1.Event {
	for _, event := range slices.Backward(i.Events(object)) {
		if event.Type == corev1.EventTypeWarning {
			return event
		}
	}
	return nil
}
