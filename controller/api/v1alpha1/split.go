package v1alpha1

import (
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// What migrate writes, so that a run which was cut short can be finished.
const (
	// SplitAnnotation holds a Split, on a pool for as long as it is being split.
	SplitAnnotation = Group + "/splitting"
	// SplitFromAnnotation names the pool that a pool was split from.
	SplitFromAnnotation = Group + "/split-from"
	// SplitReserveAnnotation has the ranges that the last split asked for, of which those in use stayed in that pool.
	SplitReserveAnnotation = Group + "/split-reserve"
	// DeletedClassAnnotation holds a class, on one of its addresses, while that class is deleted and made again.
	DeletedClassAnnotation = Group + "/deleted-class"
)

// Split is how far the split of a pool has got, and how the pool was before.
// +kubebuilder:object:generate=false
type Split struct {
	// These were asked for.
	Class   string          `json:"class"`
	Reserve []string        `json:"reserve,omitempty"`
	Size    int             `json:"size,omitempty"`
	Family  corev1.IPFamily `json:"family,omitempty"`

	AutoAssign bool `json:"autoAssign"`
	// The write that shrinks the pool sets the Ranges that it takes out, and the Addresses that it had.
	Ranges    []string `json:"ranges,omitempty"`
	Addresses []string `json:"addresses,omitempty"`
}

// SplitOf reads a pool's annotation, and reports whether there is one. One that cannot be read has no Class.
func SplitOf(pool metav1.Object) (Split, bool) {
	var split Split
	text, present := pool.GetAnnotations()[SplitAnnotation]
	if !present || json.Unmarshal([]byte(text), &split) != nil {
		return Split{}, present
	}
	return split, true
}

// String is the annotation's value.
func (s Split) String() string { return encode(s) }
