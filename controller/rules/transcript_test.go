package rules_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// metalLB marks where the controller writes nothing more until MetalLB has answered.
const metalLB = "(MetalLB)"

// transcript settles a cluster, and gives a line for each write to a Service or to associatedTo.
// Our keys are numbered as they appear, and "ask" is a write that MetalLB has to answer.
func transcript(c *rt.Cluster) []string {
	const mostAnswers = 20
	s := scribe{cluster: c}
	for _, service := range c.View.ServicesShowing(v1alpha1.ParseIP(rt.First)) {
		s.keyName(metallb.FootprintOf(service).Key)
	}
	for range mostAnswers {
		written := len(c.Writes)
		for _, step := range c.RunController().Writes[written:] {
			s.note(step)
		}
		if !c.RunMetalLB() {
			break
		}
		s.lines = append(s.lines, metalLB)
	}
	return slices.CompactFunc(s.lines, func(a, b string) bool { return a == metalLB && b == metalLB })
}

type scribe struct {
	cluster     *rt.Cluster
	keys, lines []string
}

func (s *scribe) note(step plan.Step) {
	if after, ok := step.After.(*v1alpha1.IPAddress); ok && step.Status {
		if changes := difference(association(step.Before.(*v1alpha1.IPAddress)), association(after)); changes != "" {
			s.lines = append(s.lines, after.Spec.Address+": "+changes)
		}
	}
	before, _ := step.Before.(*corev1.Service)
	after, _ := step.After.(*corev1.Service)
	switch {
	case before != nil && after != nil:
		s.lines = append(s.lines, s.name(after)+": "+difference(s.fields(before), s.fields(after))+asking(before, after))
	case before != nil:
		s.lines = append(s.lines, s.name(before)+": delete")
	case after != nil:
		s.lines = append(s.lines, s.name(after)+": create "+difference(map[string]string{"label": ""}, s.fields(after)))
	}
}

func association(address *v1alpha1.IPAddress) map[string]string {
	if user := address.Status.AssociatedTo; user != nil {
		return map[string]string{"associatedTo": user.Name}
	}
	return nil
}

func (s *scribe) name(service *corev1.Service) string {
	if s.cluster.View.IsPlaceholder(service) {
		return string(service.Spec.IPFamilies[0]) + " placeholder"
	}
	return service.Name
}

func (s *scribe) keyName(key string) string {
	if !strings.HasPrefix(key, "ipclaim-") {
		return key
	}
	if !slices.Contains(s.keys, key) {
		s.keys = append(s.keys, key)
	}
	return fmt.Sprint(slices.Index(s.keys, key) + 1)
}

func (s *scribe) fields(service *corev1.Service) map[string]string {
	record, recorded := v1alpha1.RecordOf(service)
	fields := map[string]string{
		"pin":   service.Annotations[metallb.PinAnnotation],
		"pool":  service.Annotations[metallb.PoolAnnotation],
		"key":   s.keyName(service.Annotations[metallb.SharingAnnotation]),
		"port":  fmt.Sprint(service.Spec.Ports[0].Port),
		"local": labels.Set(metallb.FootprintOf(service).Selector).String(),
	}
	maps.DeleteFunc(fields, func(_, value string) bool { return value == "" })
	for flag, set := range map[string]bool{
		"marker": service.Annotations[v1alpha1.PinnedAnnotation] == "true", "record": recorded, "leaving": record.Leaving != "",
		"label": service.Labels[v1alpha1.ReservedLabel] == "true", "finalizer": slices.Contains(service.Finalizers, v1alpha1.HandoffFinalizer),
	} {
		if set {
			fields[flag] = ""
		}
	}
	return fields
}

func asking(before, after *corev1.Service) string {
	if !slices.Equal(metallb.Shown(before), metallb.Shown(after)) {
		return " show"
	}
	if before.Annotations[rt.ProofAnnotation] != after.Annotations[rt.ProofAnnotation] {
		return " ask"
	}
	return ""
}

func difference(before, after map[string]string) string {
	var words []string
	for _, field := range slices.Sorted(maps.Keys(after)) {
		switch old, had := before[field]; {
		case had && old == after[field]:
		case after[field] == "":
			words = append(words, "+"+field)
		default:
			words = append(words, field+"="+after[field])
		}
	}
	for _, field := range slices.Sorted(maps.Keys(before)) {
		if _, has := after[field]; !has {
			words = append(words, "-"+field)
		}
	}
	return strings.Join(words, " ")
}
