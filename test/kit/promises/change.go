package promises

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Writer says who made a change.
type Writer string

// The writers. Kubernetes' own controllers count as a user, on whose behalf they act.
const (
	Controller Writer = "ipclaim"
	MetalLB    Writer = "metallb"
	User       Writer = "user"
	// Unknown may be anyone. Its writes excuse nothing, and are held to the controller's rules.
	Unknown Writer = "unknown"
)

// Change is one write. Before is nil for a creation, and After once the object is gone.
type Change struct {
	Writer        Writer
	At            time.Time
	Before, After view.Object
}

// mayBeOurs reports whether the controller made the change, or may have.
func (c Change) mayBeOurs() bool {
	return c.Writer != User && c.Writer != MetalLB
}

// Object gives the last version of the changed object.
func (c Change) Object() view.Object {
	return cmp.Or(c.After, c.Before)
}

// String gives one line with the writer, and what matters of the object afterwards.
func (c Change) String() string {
	object := c.Object()
	words := []string{fmt.Sprintf("%-7s %s", c.Writer, view.KeyOf(object))}
	if c.After == nil {
		return words[0] + " is gone"
	}
	add := func(name, value string) {
		if value != "" {
			words = append(words, fmt.Sprintf("%s=%.200s", name, value))
		}
	}
	switch typed := object.(type) {
	case *corev1.Service:
		footprint := metallb.FootprintOf(typed)
		add("shows", metallb.FormatPin(metallb.Shown(typed)))
		add("answer", typed.Annotations[metallb.AllocatedAnnotation])
		add("pin", typed.Annotations[metallb.PinAnnotation])
		add("key", footprint.Key)
		add("local", footprint.Selector["app"])
		for _, port := range footprint.Ports {
			add("port", fmt.Sprint(port.Number))
		}
		add("stage", typed.Annotations[v1alpha1.HandoverAnnotation])
		add("claim", typed.Annotations[v1alpha1.ClaimAnnotation])
		add("revoked", typed.Annotations[v1alpha1.RevokedAnnotation])
		add("record", typed.Annotations[v1alpha1.AttachedAnnotation])
	case *v1alpha1.IPAddress:
		add("phase", string(typed.Status.Phase))
		if ref := typed.Spec.ClaimRef; ref != nil {
			add("claim", fmt.Sprintf("%s/%s/%s", ref.Namespace, ref.Name, ref.UID))
		}
		for _, user := range typed.Status.Associations() {
			add("associated", user.Name)
		}
	case *v1alpha1.IPAddressClaim:
		add("phase", string(typed.Status.Phase))
		boundAs, _ := v1alpha1.BoundAsOf(typed)
		for _, entry := range boundAs.Addresses {
			add("bound-as", entry.Address)
		}
		for _, condition := range typed.Status.Conditions {
			if condition.Reason != condition.Type && condition.Type != v1alpha1.ConditionBound && condition.Reason != "Resolved" {
				add(condition.Type, condition.Reason)
			}
		}
	}
	if len(object.GetFinalizers()) > 0 {
		words = append(words, "finalizer")
	}
	if object.GetDeletionTimestamp() != nil {
		words = append(words, "terminating")
	}
	return strings.ReplaceAll(strings.Join(words, " "), `"`, "")
}
