package bundle

import (
	"encoding/base32"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
)

// redactor replaces each sharing key by one dummy key, so that who may share with whom stays as it is.
type redactor struct {
	dummies map[string]string
	// inText finds the keys in a message: ours anywhere, and others where they are quoted.
	inText *strings.Replacer
}

// quotedKey finds a key in an event of MetalLB's, which may be that of a Service that is not in view.
var quotedKey = regexp.MustCompile(`sharing key ("(?:[^"\\]|\\.)*")`)

func newRedactor(objects []view.Object) *redactor {
	r := &redactor{dummies: map[string]string{"": ""}}
	var pairs []string
	for _, object := range objects {
		for _, name := range []string{metallb.SharingAnnotation, metallb.Legacy(metallb.SharingAnnotation)} {
			if key := object.GetAnnotations()[name]; ourfields.IsOurKey(key) {
				pairs = append(pairs, key, r.dummyFor(key))
			} else if key != "" {
				pairs = append(pairs, strconv.Quote(key), strconv.Quote(r.dummyFor(key)))
			}
		}
	}
	for _, object := range objects {
		if event, isEvent := object.(*corev1.Event); isEvent {
			for _, match := range quotedKey.FindAllStringSubmatch(event.Message, -1) {
				key, _ := strconv.Unquote(match[1]) // an empty key stays empty
				pairs = append(pairs, match[1], strconv.Quote(r.dummyFor(key)))
			}
		}
	}
	r.inText = strings.NewReplacer(pairs...)
	return r
}

// dummyFor keeps the form of our own keys, by which the rules tell them from an owner's.
func (r *redactor) dummyFor(key string) string {
	if _, known := r.dummies[key]; !known {
		if r.dummies[key] = fmt.Sprint("redacted-", len(r.dummies)); ourfields.IsOurKey(key) {
			r.dummies[key] = "ipclaim-" + strings.ToLower(base32.StdEncoding.EncodeToString(fmt.Appendf(nil, "%016d", len(r.dummies))))[:26]
		}
	}
	return r.dummies[key]
}

// saved gives a redacted copy as YAML, and nil for an object that does not belong in a bundle.
func (r *redactor) saved(object view.Object) ([]byte, error) {
	data, err := cluster.ManifestOf(object)
	if err != nil {
		return nil, err
	}
	copied, err := cluster.Decode(view.KeyOf(object).Kind, data)
	if err != nil || !r.redact(copied) {
		return nil, err
	}
	return cluster.SavedYAML(copied)
}

func bareTemplate(template corev1.PodTemplateSpec) corev1.PodTemplateSpec {
	bare := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: template.Labels}}
	for _, container := range template.Spec.Containers {
		bare.Spec.Containers = append(bare.Spec.Containers, corev1.Container{Name: container.Name, Image: container.Image, Command: container.Command, Args: container.Args})
	}
	return bare
}

// settingsIn keeps only what is read of a ConfigMap. MetalLB's old one has the peers' passwords too.
func settingsIn(configMap *corev1.ConfigMap) map[string]string {
	if view.KeyOf(configMap) == explain.KubeProxyConfig {
		text, _ := json.Marshal(explain.ProxyConfigOf(configMap)) // it came from JSON
		return map[string]string{explain.ProxyConfigKey: string(text)}
	}
	if config := metallb.LegacyConfigOf(configMap); len(config.Pools) > 0 {
		text, _ := json.Marshal(config) // it came from JSON
		return map[string]string{metallb.LegacyConfigKey: string(text)}
	}
	return nil
}

// redact edits an object, and reports whether it belongs in a bundle at all.
func (r *redactor) redact(object view.Object) bool {
	switch typed := object.(type) {
	case *appsv1.Deployment:
		if !gather.ShowsSettings(typed) {
			return false
		}
		typed.Spec.Template = bareTemplate(typed.Spec.Template)
	case *appsv1.DaemonSet:
		if !explain.RunsSpeakers(typed) && explain.ServedByServiceLB(typed).Name == "" {
			return false
		}
		typed.Spec.Template = bareTemplate(typed.Spec.Template)
	case *corev1.Pod:
		if !slices.ContainsFunc(typed.Spec.Containers, func(c corev1.Container) bool {
			return metallb.IsSpeaker(c, typed.Labels) || metallb.IsController(c, typed.Labels)
		}) {
			return false
		}
		typed.Spec = corev1.PodSpec{NodeName: typed.Spec.NodeName}
		for _, statuses := range [][]corev1.ContainerStatus{typed.Status.InitContainerStatuses, typed.Status.ContainerStatuses} {
			for i, status := range statuses {
				// A container's last words may be its log.
				statuses[i] = corev1.ContainerStatus{Name: status.Name, RestartCount: status.RestartCount, State: corev1.ContainerState{Waiting: status.State.Waiting}}
			}
		}
	case *corev1.ConfigMap:
		if typed.Data, typed.BinaryData = settingsIn(typed), nil; typed.Data == nil {
			return false
		}
	case *gateway.Gateway:
		copied := metav1.ObjectMeta{Annotations: typed.Spec.Infrastructure.Annotations}
		r.redactMetadata(&copied)
	case *admissionv1.ValidatingAdmissionPolicyBinding, *admissionv1.MutatingAdmissionPolicyBinding:
		if typed.GetLabels()[v1alpha1.PolicyLabel] == "" {
			return false
		}
	case *admissionv1.ValidatingAdmissionPolicy:
		// Only that it exists is read.
		if typed.Spec = (admissionv1.ValidatingAdmissionPolicySpec{}); !strings.Contains(typed.Name, "ipclaim") && typed.Labels[v1alpha1.PolicyLabel] == "" {
			return false
		}
	case *corev1.Node:
		typed.Status = corev1.NodeStatus{Addresses: typed.Status.Addresses, Conditions: typed.Status.Conditions}
	case *corev1.Event:
		typed.Message = r.inText.Replace(typed.Message)
	case *v1alpha1.IPAddressClaim:
		r.redactConditions(typed.Status.Conditions)
	case *v1alpha1.IPAddress:
		r.redactConditions(typed.Status.Conditions)
	}
	r.redactMetadata(object)
	return true
}

func (r *redactor) redactConditions(conditions []metav1.Condition) {
	for i := range conditions {
		conditions[i].Message = r.inText.Replace(conditions[i].Message)
	}
}

// redactMetadata keeps only the annotations that a rule may read. Many tools keep a copy of the whole object in theirs.
func (r *redactor) redactMetadata(object view.Object) {
	annotations, labels := object.GetAnnotations(), object.GetLabels()
	maps.DeleteFunc(annotations, func(name, _ string) bool {
		return !strings.Contains(name, v1alpha1.Group+"/") && !strings.HasPrefix(name, "metallb.") && explain.MeantKey(name) == ""
	})
	for _, set := range []map[string]string{annotations, labels} {
		for name, value := range set {
			if explain.MeantKey(name) == metallb.SharingAnnotation {
				set[name] = r.dummyFor(value)
			}
		}
	}
	if text := annotations[v1alpha1.FootprintAnnotation]; text != "" {
		annotations[v1alpha1.FootprintAnnotation] = r.redactFootprint(text)
	}
	var writers []metav1.ManagedFieldsEntry
	if service, ok := object.(*corev1.Service); ok {
		writers = metallb.ShowWriters(service)
	}
	for _, writer := range object.GetManagedFields() {
		if writer.FieldsV1 = nil; writer.Subresource == "" {
			writers = append(writers, writer)
		}
	}
	object.SetManagedFields(writers)
}

// redactFootprint gives nothing for one that cannot be read, which counts as absent anyway.
func (r *redactor) redactFootprint(text string) string {
	var fields map[string]json.RawMessage
	var footprint metallb.Footprint
	if json.Unmarshal([]byte(text), &fields) != nil || json.Unmarshal([]byte(text), &footprint) != nil || fields == nil {
		return ""
	}
	fields["key"] = json.RawMessage(strconv.Quote(r.dummyFor(footprint.Key)))
	redacted, _ := json.Marshal(fields) // it came from JSON
	return string(redacted)
}
