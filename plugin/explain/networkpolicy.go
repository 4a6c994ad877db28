package explain

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Blocked reports NetworkPolicies that let no outside client reach any of a Service's ports. The Pods are known only by the
// Service's selector, so a policy counts against it only if it must select them, and for it if it may.
func Blocked(v *view.View, service *corev1.Service, policies []*networkingv1.NetworkPolicy) []finding.Finding {
	var isolating []*networkingv1.NetworkPolicy
	for _, policy := range policies {
		may, must := selectsPods(policy, service.Spec.Selector)
		if !may || (len(policy.Spec.PolicyTypes) > 0 && !slices.Contains(policy.Spec.PolicyTypes, networkingv1.PolicyTypeIngress)) {
			continue
		}
		if slices.ContainsFunc(policy.Spec.Ingress, func(rule networkingv1.NetworkPolicyIngressRule) bool { return admitsOutsiders(v, rule, service) }) {
			return nil
		}
		if must {
			isolating = append(isolating, policy)
		}
	}
	if len(isolating) == 0 || len(service.Spec.Selector) == 0 {
		return nil
	}
	return finding.New(finding.BlockedByNetworkPolicy, view.KeyOf(isolating[0]), "The Pods of Service %s are under NetworkPolicy %s, and no rule admits clients from outside the cluster to its ports. A CNI's own policies, such as Cilium's, were not read.",
		service.Name, finding.Prose(view.Names(isolating))).
		WithFix("Add an ingress rule with an ipBlock, for the Pods' ports. Under externalTrafficPolicy Cluster it must cover the nodes' addresses too.").List()
}

func selectsPods(policy *networkingv1.NetworkPolicy, known labels.Set) (may, must bool) {
	selector, err := metav1.LabelSelectorAsSelector(&policy.Spec.PodSelector)
	if err != nil {
		return false, false
	}
	requirements, _ := selector.Requirements()
	must = true
	for _, requirement := range requirements {
		if !known.Has(requirement.Key()) {
			must = false
		} else if !requirement.Matches(known) {
			return false, false
		}
	}
	return true, must
}

func admitsOutsiders(v *view.View, rule networkingv1.NetworkPolicyIngressRule, service *corev1.Service) bool {
	outside := len(rule.From) == 0 || slices.ContainsFunc(rule.From, func(peer networkingv1.NetworkPolicyPeer) bool { return peer.IPBlock != nil })
	return outside && (len(rule.Ports) == 0 || slices.ContainsFunc(service.Spec.Ports, func(port corev1.ServicePort) bool {
		return slices.ContainsFunc(rule.Ports, func(open networkingv1.NetworkPolicyPort) bool { return mayOpen(open, port, podPort(v, service, port)) })
	}))
}

// podPort is zero for a named port that no endpoint has a number for.
func podPort(v *view.View, service *corev1.Service, port corev1.ServicePort) int32 {
	if port.TargetPort.Type == intstr.Int {
		return cmp.Or(port.TargetPort.IntVal, port.Port)
	}
	for _, slice := range v.EndpointSlices(service) {
		for _, served := range slice.Ports {
			if ptr.Deref(served.Name, "") == port.Name {
				return ptr.Deref(served.Port, 0)
			}
		}
	}
	return 0
}

func mayOpen(open networkingv1.NetworkPolicyPort, port corev1.ServicePort, number int32) bool {
	switch {
	case ptr.Deref(open.Protocol, corev1.ProtocolTCP) != cmp.Or(port.Protocol, corev1.ProtocolTCP):
		return false
	case open.Port == nil:
		return true
	case open.Port.Type == intstr.String:
		return port.TargetPort.Type == intstr.Int || port.TargetPort == *open.Port
	}
	return number == 0 || (open.Port.IntVal <= number && number <= ptr.Deref(open.EndPort, open.Port.IntVal))
}
