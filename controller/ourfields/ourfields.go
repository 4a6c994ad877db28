// Package ourfields tells our fields on a Service from its owner's. A tenant can forge all of them, so
// they say what we may remove, and never what a Service may have.
package ourfields

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const keyPrefix = "ipclaim-"

var ourKeyPattern = regexp.MustCompile("^" + keyPrefix + "[a-z2-7]{26}$")

// NewKey makes a sharing key of 26 random characters.
func NewKey(random func() string) string {
	return keyPrefix + strings.ToLower(random())
}

// IsOurKey reports whether a sharing key has the form of those that we make.
func IsOurKey(key string) bool {
	return ourKeyPattern.MatchString(key)
}

// OwnKey gives the sharing key that a Service's owner chose, if any.
func OwnKey(service *corev1.Service) string {
	key := metallb.SharingKey(service)
	if IsOurKey(key) {
		key = service.Annotations[metallb.Legacy(metallb.SharingAnnotation)]
	}
	if IsOurKey(key) {
		return ""
	}
	return key
}

// RecordOf reads a Service's record. metallb-iad wrote only a marker, which says that the pin is ours.
func RecordOf(service *corev1.Service) v1alpha1.Record {
	record, ok := v1alpha1.RecordOf(service)
	if !ok && view.Marked(service, v1alpha1.PinnedAnnotation) {
		if !ParkedOnCreation(service) {
			record.Addresses, _ = metallb.ParsePin(service.Annotations[metallb.PinAnnotation])
		}
		record.Wrote = []v1alpha1.Field{v1alpha1.FieldPin}
	}
	return record
}

// ParkedOnCreation reports a Service that the wait policy keeps from other pools until it gets its claim's address.
func ParkedOnCreation(service *corev1.Service) bool {
	return service.Annotations[metallb.PinAnnotation] == metallb.ParkingPin && view.Marked(service, v1alpha1.PinnedAnnotation) &&
		service.Annotations[v1alpha1.AttachedAnnotation] == ""
}

// Recorded reports whether a Service bears the record or the marker of an attach, readable or not.
func Recorded(service *corev1.Service) bool {
	return service.Annotations[v1alpha1.AttachedAnnotation] != "" || (view.Marked(service, v1alpha1.PinnedAnnotation) && !ParkedOnCreation(service))
}

// PinIsOurs reports whether we wrote the pin annotation and nobody has changed it since.
func PinIsOurs(service *corev1.Service) bool {
	record, text := RecordOf(service), service.Annotations[metallb.PinAnnotation]
	if !view.Marked(service, v1alpha1.PinnedAnnotation) && !slices.Contains(record.Wrote, v1alpha1.FieldPin) {
		return false
	}
	pin, err := metallb.ParsePin(text)
	return text == metallb.ParkingPin || (err == nil && slices.Equal(pin, record.Addresses))
}

// LabelIsOurs reports whether the reserved label, present or about to be, is ours to remove.
func LabelIsOurs(service *corev1.Service) bool {
	if record, ok := v1alpha1.RecordOf(service); ok && service.Labels[v1alpha1.ReservedLabel] != "" {
		return slices.Contains(record.Wrote, v1alpha1.FieldLabel)
	}
	return service.Labels[v1alpha1.ReservedLabel] == "" || view.HasFinalizer(service, v1alpha1.HandoffFinalizer)
}

// AsOwnerWroteIt gives a Service as its owner wrote it, as far as MetalLB's annotations go. The copy
// is shallow, and for reading only.
func AsOwnerWroteIt(service *corev1.Service) *corev1.Service {
	own := *service
	own.Annotations = maps.Clone(service.Annotations)
	if PinIsOurs(service) {
		delete(own.Annotations, metallb.PinAnnotation)
	}
	if IsOurKey(own.Annotations[metallb.SharingAnnotation]) {
		delete(own.Annotations, metallb.SharingAnnotation)
	}
	return &own
}

// WithReservedLabel gives a copy of some labels with ours among them.
func WithReservedLabel(labels map[string]string) map[string]string {
	labelled := map[string]string{}
	maps.Copy(labelled, labels)
	labelled[v1alpha1.ReservedLabel] = "true"
	return labelled
}

// Without gives a copy of a Service with nothing of ours on it. A terminating Service
// stays parked, so that it takes no other address on its way out.
func Without(v *view.View, service *corev1.Service) *corev1.Service {
	next := service.DeepCopy()
	next.Annotations = AsOwnerWroteIt(service).Annotations
	if view.Terminating(service) && service.Annotations[metallb.PinAnnotation] == metallb.ParkingPin {
		next.Annotations[metallb.PinAnnotation] = metallb.ParkingPin
	}
	for _, key := range []string{v1alpha1.PinnedAnnotation, v1alpha1.AttachedAnnotation, v1alpha1.AskedAnnotation, v1alpha1.RevokedAnnotation} {
		delete(next.Annotations, key)
	}
	if LabelIsOurs(service) {
		if delete(next.Labels, v1alpha1.ReservedLabel); LabelsCostAddress(v, service, next.Labels) {
			next.Labels = maps.Clone(service.Labels)
		}
	}
	plan.RemoveFinalizer(next, v1alpha1.HandoffFinalizer)
	return next
}

// LabelsCostAddress reports whether other labels would put a Service out of a pool that it has an address from.
func LabelsCostAddress(v *view.View, service *corev1.Service, labels map[string]string) bool {
	for _, ip := range metallb.Shown(service) {
		if pool := v.PoolWith(ip); pool != nil && !pool.AdmitsLabels(labels) {
			return true
		}
	}
	return false
}

// UnpinFix removes every pin that a Service's owner wrote.
func UnpinFix(settings view.Settings, own *corev1.Service) string {
	editor, pins := finding.EditorOf(settings, own), spellingsOn(own, metallb.PinAnnotation)
	if own.Spec.LoadBalancerIP == "" {
		return editor.Unannotate(pins...)
	}
	return editor.Patch(finding.Edit{Annotations: finding.Removing(pins...), LoadBalancerIP: new("")})
}

// UnpoolFix removes the pool that a Service's owner asked for.
func UnpoolFix(settings view.Settings, own *corev1.Service) string {
	return finding.EditorOf(settings, own).Unannotate(spellingsOn(own, metallb.PoolAnnotation)...)
}

func spellingsOn(service *corev1.Service, key string) []string {
	return lists.Keep([]string{key, metallb.Legacy(key)}, func(name string) bool { return service.Annotations[name] != "" })
}
