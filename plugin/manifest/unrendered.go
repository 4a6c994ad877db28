package manifest

import (
	"bytes"
	"encoding/json"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Unrendered is input that takes another tool to read.
type Unrendered struct {
	File, Why string
	// Kinds are those that it may define.
	Kinds []view.Kind
}

func (s *Set) leaveOut(name, why string, text []byte) {
	at := slices.IndexFunc(s.Unrendered, func(u Unrendered) bool { return u.File == name && u.Why == why })
	if at < 0 {
		at, s.Unrendered = len(s.Unrendered), append(s.Unrendered, Unrendered{File: name, Why: why})
	}
	s.Unrendered[at].Kinds = append(s.Unrendered[at].Kinds, kindsIn(text)...)
	if poolValues.Match(text) {
		s.Unrendered[at].Kinds = append(s.Unrendered[at].Kinds, view.KindPool, view.KindL2Advertisement, view.KindBGPAdvertisement, view.KindBGPPeer)
	}
}

var (
	kindField = regexp.MustCompile(`\bkind"?:\s*["']?(\w+)`)
	// ownKind is that of a YAML document, and not of something that it refers to.
	ownKind = regexp.MustCompile(`(?m)^kind:\s*["']?(\w+)`)
	// poolValues finds the signs of a chart that makes MetalLB's pools. MetalLB's own makes none.
	poolValues = regexp.MustCompile(`(?is)metallb[-_/]?(config|pool|resource)|metallb.*(pools?|addresses)"|(pools?|addresses)".*metallb`)
	variable   = regexp.MustCompile(`\$\{[A-Za-z_][^}]*\}|\$[A-Z][A-Z0-9_]+|\{\{[^}]*\}\}|(<|\\u003c)path:|ENC\[`)
)

// kindsIn finds our kinds in text that may not parse.
func kindsIn(text []byte) []view.Kind {
	found := lists.Map(kindField.FindAllSubmatch(text, -1), func(match [][]byte) view.Kind { return view.Kind(match[1]) })
	return lists.Keep(cluster.Kinds(), func(kind view.Kind) bool { return slices.Contains(found, kind) })
}

// ofJudgedKind reports a document that may not parse, and that is or lists an object of such a kind.
func ofJudgedKind(text []byte) bool {
	switch own := ownKind.FindSubmatch(text); {
	case own != nil && !bytes.HasSuffix(own[1], []byte("List")):
		text = own[0]
	case own == nil && !bytes.Contains(text, []byte("apiVersion")):
		return false
	}
	return slices.ContainsFunc(kindsIn(text), judged)
}

// judged is false for the kinds that only a few checks look at. Repositories have many, and a fault in one is not ours to report.
func judged(kind view.Kind) bool {
	return !slices.Contains([]view.Kind{view.KindConfigMap, view.KindPod, view.KindDaemonSet, view.KindDeployment, view.KindNetworkPolicy}, kind)
}

// installsCharts recognises what Flux, Argo CD and k3s render in the cluster.
func installsCharts(head header) bool {
	group, _, _ := strings.Cut(head.APIVersion, "/")
	return slices.Contains([]string{"HelmRelease.helm.toolkit.fluxcd.io", "Application.argoproj.io", "ApplicationSet.argoproj.io", "HelmChart.helm.cattle.io"}, head.Kind+"."+group)
}

// variableIn finds what Flux, envsubst, SOPS, Vault or a template has yet to fill in, in a field that a verdict may rest on. Object is nil if the data did not decode.
func variableIn(object view.Object, data []byte) string {
	if !variable.Match(data) || (object != nil && object.GetUID() != "") {
		return ""
	}
	var fields struct {
		Spec json.RawMessage `json:"spec"`
	}
	if object == nil || json.Unmarshal(data, &fields) != nil {
		return string(variable.Find(data))
	}
	read := []string{object.GetName(), object.GetNamespace(), string(fields.Spec)}
	for _, key := range slices.Sorted(maps.Keys(object.GetAnnotations())) {
		if strings.Contains(key, "metallb") || strings.Contains(key, v1alpha1.Group) {
			read = append(read, object.GetAnnotations()[key])
		}
	}
	return variable.FindString(strings.Join(read, " "))
}

// leaveOutSources drops the files that a directory has as part of a chart or a kustomization. They mean something else once rendered.
func (s *Set) leaveOutSources(files []file) []file {
	roots := map[string]string{}
	for _, f := range files {
		switch dir, name := filepath.Dir(f.name), filepath.Base(f.name); {
		case name == "Chart.yaml" && !f.named:
			roots[dir] = "it is a Helm chart, so pipe helm template to -f -"
		case isKustomization(name):
			roots[dir] = "it is a kustomization, so pass it with -k"
		}
	}
	return slices.DeleteFunc(files, func(f file) bool {
		if f.named && !isKustomization(filepath.Base(f.name)) {
			return false
		}
		for dir := filepath.Dir(f.name); ; dir = filepath.Dir(dir) {
			if why := roots[dir]; why != "" {
				s.leaveOut(dir, why, f.data)
				return true
			}
			if dir == filepath.Dir(dir) {
				return false
			}
		}
	})
}
