package migration

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// manager names the tool that keeps an object as its source says, if there is one.
func manager(object view.Object) string {
	labels, annotations := object.GetLabels(), object.GetAnnotations()
	wrote := func(name string) bool {
		return slices.ContainsFunc(object.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool { return entry.Manager == name })
	}
	switch {
	case labels["kustomize.toolkit.fluxcd.io/name"] != "" || labels["helm.toolkit.fluxcd.io/name"] != "" || wrote("kustomize-controller") || wrote("helm-controller"):
		return "Flux"
	case annotations["argocd.argoproj.io/tracking-id"] != "" || labels["argocd.argoproj.io/instance"] != "" || wrote("argocd-controller"):
		return "Argo CD"
	case annotations["meta.helm.sh/release-name"] != "" || labels["app.kubernetes.io/managed-by"] == "Helm":
		return "Helm"
	}
	return ""
}

func (p *Plan) warnIfManaged(object view.Object) {
	if object != nil && manager(object) != "" {
		p.note("Warning: %s manages %s, and the change will be reverted unless its source changes too. -o yaml prints the result.", manager(object), view.KeyOf(object))
	}
}

// tracksOwnership reports whether a label would make a tool take a new object for its own, and prune it.
func tracksOwnership(label string) bool {
	return label == "app.kubernetes.io/managed-by" || label == "app.kubernetes.io/instance" || label == "applyset.kubernetes.io/part-of" ||
		strings.Contains(label, "toolkit.fluxcd.io/") || strings.HasPrefix(label, "argocd.argoproj.io/")
}
