package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// IgnoresExcludeLabel reports whether a speaker runs with --ignore-exclude-lb.
func (i Installation) IgnoresExcludeLabel() bool {
	return slices.ContainsFunc(i.Speakers, func(set *appsv1.DaemonSet) bool {
		container, _ := containerOf(set.Spec.Template, metallb.IsSpeaker)
		return slices.ContainsFunc(slices.Concat(container.Command, container.Args), func(word string) bool {
			return strings.TrimSuffix(strings.TrimLeft(word, "-"), "=true") == "ignore-exclude-lb"
		})
	})
}

// Speakerless says why none of the nodes that may announce an address has a speaker that does. Nodes is empty if they are unknown.
func (i Installation) Speakerless(nodes []*corev1.Node) []finding.Finding {
	if len(i.Speakers) == 0 {
		return finding.New(finding.SpeakerUnavailable, view.Key{Kind: view.KindNamespace, Name: i.MetalLBNamespace}, "MetalLB has no speakers, so it announces nothing. That is fine if the CNI announces the address instead.").
			WithFix("Install MetalLB with its speakers.").List()
	}
	var findings []finding.Finding
	for _, set := range i.Speakers {
		why, fix := i.whySilent(set, view.Names(nodes))
		if why == "" {
			return nil
		}
		findings = append(findings, finding.New(finding.SpeakerUnavailable, view.KeyOf(set), "No speaker announces the address: %s.", why).WithFix(fix))
	}
	return findings
}

// whySilent is empty if the DaemonSet may have a ready speaker on one of the nodes.
func (i Installation) whySilent(set *appsv1.DaemonSet, nodes []string) (why, fix string) {
	container, _ := containerOf(set.Spec.Template, metallb.IsSpeaker)
	if class := lbClassOf(container); i.Controller != nil && class != i.LBClass && !strings.HasPrefix(class, "$(") {
		return fmt.Sprintf("the speakers serve loadBalancerClass %q, and the controller %q", finding.Clip(class), i.LBClass), "Give both the same --lb-class."
	}
	all := i.podsOf(set, set.Spec.Selector)
	pods := lists.Keep(all, func(pod *corev1.Pod) bool {
		return len(nodes) == 0 || pod.Spec.NodeName == "" || slices.Contains(nodes, pod.Spec.NodeName)
	})
	switch event := i.lastWarning(set); {
	case slices.ContainsFunc(pods, ready), len(all) == 0 && set.Status.NumberReady > 0:
		return "", ""
	case len(pods) > 0:
		return i.whyNotReady(pods[0])
	case event != nil && event.Reason == "FailedCreate":
		return notCreated(set, event.Message)
	case len(all) == 0 && set.Status.DesiredNumberScheduled > 0:
		return fmt.Sprintf("0 of %d are ready", set.Status.DesiredNumberScheduled), "See why with: " + finding.Kubectl("describe", view.KeyOf(set))
	}
	return "none runs on " + cmp.Or(finding.Prose(nodes), "any node"), "Give DaemonSet " + set.Name + " a nodeSelector and tolerations that fit those nodes."
}

func ready(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(condition corev1.PodCondition) bool {
		return condition.Type == corev1.PodReady && condition.Status == corev1.ConditionTrue
	})
}

// Announcements has what speakers say that they announce, by Service. The word of one that has stopped since is left out.
func (i Installation) Announcements() map[view.Key][]metallb.Announcement {
	all := slices.Concat(
		lists.Map(inNamespace[*metallb.L2Status](i.View, view.KindL2Status, i.MetalLBNamespace), func(s *metallb.L2Status) metallb.Announcement { return s.Status }),
		lists.Map(inNamespace[*metallb.BGPStatus](i.View, view.KindBGPStatus, i.MetalLBNamespace), func(s *metallb.BGPStatus) metallb.Announcement { return s.Status }))
	silent, byService := map[string]bool{}, map[view.Key][]metallb.Announcement{}
	for _, one := range all {
		if _, known := silent[one.Node]; !known {
			silent[one.Node] = len(i.Speakers) > 0 && len(i.Speakerless([]*corev1.Node{{ObjectMeta: metav1.ObjectMeta{Name: one.Node}}})) > 0
		}
		if key := (view.Key{Kind: view.KindService, Namespace: one.ServiceNamespace, Name: one.ServiceName}); !silent[one.Node] {
			byService[key] = append(byService[key], one)
		}
	}
	return byService
}

// AnnounceFailure quotes a speaker that could not use an advertisement's interfaces, unless that was changed afterwards.
func AnnounceFailure(v *view.View, service *corev1.Service, l2 []*metallb.Advertisement) []finding.Finding {
	if len(l2) == 0 {
		return nil
	}
	for _, event := range slices.Backward(lists.Keep(v.Events(service), metallb.CannotAnnounce)) {
		for _, advertisement := range l2 {
			if names := advertisement.Spec.Interfaces; len(names) > 0 && !lastEdit(advertisement).After(view.LastSeen(event)) {
				return finding.New(finding.AnnounceFailed, view.KeyOf(advertisement), "L2Advertisement %s names the interfaces %s, and a speaker says: %s.", advertisement.Name, finding.Clip(finding.Prose(names)), finding.Clip(event.Message)).
					WithFix("Name an interface that the node has, remove spec.interfaces, or select only nodes that have it.").List()
			}
		}
	}
	return nil
}

// lastEdit leaves out writes of the status.
func lastEdit(object view.Object) time.Time {
	edited := object.GetCreationTimestamp().Time
	for _, entry := range object.GetManagedFields() {
		if entry.Time != nil && entry.Subresource == "" && entry.Time.After(edited) {
			edited = entry.Time.Time
		}
	}
	return edited
}

// CannotTellWhichAreReady reports speakers of which some are ready, with no Pods in view to say on which nodes.
func (i Installation) CannotTellWhichAreReady() bool {
	return slices.ContainsFunc(i.Speakers, func(set *appsv1.DaemonSet) bool {
		return set.Status.NumberReady > 0 && set.Status.NumberReady < set.Status.DesiredNumberScheduled && len(i.podsOf(set, set.Spec.Selector)) == 0
	})
}
