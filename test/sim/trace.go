package sim

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/promises"
)

var abbreviations = strings.NewReplacer("ipclaim-aaaaaaaaaaaaaaaaaaaaaaa", "*", "AAAAAAAAAAAAAAAAAAAAAAA", "", `"`, "")

// describe gives one line with what matters of an object after a change.
func describe(change promises.Change) string {
	object := change.Object()
	words := []string{view.KeyOf(object).String()}
	if change.After == nil {
		return words[0] + " is gone"
	}
	add := func(name, value string) {
		if value != "" {
			words = append(words, name+"="+value)
		}
	}
	switch typed := object.(type) {
	case *corev1.Service:
		footprint := metallb.FootprintOf(typed)
		add("shows", metallb.FormatPin(metallb.Shown(typed)))
		add("answer", typed.Annotations[allocatedFrom])
		add("pin", typed.Annotations[metallb.PinAnnotation])
		add("key", footprint.Key)
		add("local", footprint.Selector["app"])
		add("port", fmt.Sprint(footprint.Ports[0].Number))
		add("stage", typed.Annotations[v1alpha1.HandoverAnnotation])
		add("claim", typed.Annotations[v1alpha1.ClaimAnnotation])
		add("record", typed.Annotations[v1alpha1.AttachedAnnotation])
	case *v1alpha1.IPAddress:
		add("phase", string(typed.Status.Phase))
		if ref := typed.Spec.ClaimRef; ref != nil {
			add("claim", fmt.Sprintf("%s/%s/%s", ref.Namespace, ref.Name, ref.UID))
		}
		if user := typed.Status.AssociatedTo; user != nil {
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
	return abbreviations.Replace(strings.Join(words, " "))
}
