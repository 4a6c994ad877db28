package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

const (
	chart     = "controller/chart"
	namespace = "metallb-iad-system"
)

// neverPrune keeps Argo CD, Flux and Helm from deleting an object, which would drop every hold.
var neverPrune = map[string]string{
	"argocd.argoproj.io/sync-options":   "Prune=false,Delete=false",
	"kustomize.toolkit.fluxcd.io/prune": "disabled",
	"helm.sh/resource-policy":           "keep",
}

// manifests gives install.yaml and the mutating policies, which may be deleted at any time, and prerequisites.yaml, which may not.
func (r release) manifests() (map[string][]byte, error) {
	const mutating = "--show-only=templates/policy-mutating.yaml"
	files := map[string][]byte{}
	for name, flags := range map[string][]string{
		"install.yaml":                   nil,
		"mutating-policies.yaml":         {mutating, "--api-versions=admissionregistration.k8s.io/v1/MutatingAdmissionPolicy"},
		"mutating-policies-v1beta1.yaml": {mutating, "--api-versions=admissionregistration.k8s.io/v1beta1/MutatingAdmissionPolicy"},
	} {
		render := exec.Command(r.helm, append([]string{"template", "ipclaim", chart, "--namespace", namespace, "--set-string", "image=" + r.image}, flags...)...)
		render.Stderr = os.Stderr
		var err error
		if files[name], err = render.Output(); err != nil {
			return nil, fmt.Errorf("rendering %s: %w", name, err)
		}
	}
	documents := [][]byte{[]byte("{apiVersion: v1, kind: Namespace, metadata: {name: " + namespace + "}}")}
	crds, _ := filepath.Glob(chart + "/crds/*.yaml") // the pattern is well formed
	for _, path := range crds {
		crd, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		documents = append(documents, crd)
	}
	prerequisites := []byte("# Deleting any of these drops every reserved address. To leave, run: kubectl ipclaim migrate away\n")
	for _, document := range documents {
		protected, err := protect(document)
		if err != nil {
			return nil, fmt.Errorf("marking the prerequisites: %w", err)
		}
		prerequisites = fmt.Appendf(prerequisites, "---\n%s", protected)
	}
	files["prerequisites.yaml"] = prerequisites
	return files, nil
}

func protect(document []byte) ([]byte, error) {
	var object unstructured.Unstructured
	if err := yaml.Unmarshal(document, &object); err != nil {
		return nil, err
	}
	annotations := maps.Clone(neverPrune)
	maps.Copy(annotations, object.GetAnnotations())
	object.SetAnnotations(annotations)
	return yaml.Marshal(object.Object)
}
