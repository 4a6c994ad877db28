package manifest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"
	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
)

func isKustomization(name string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), name)
}

// kustomize renders a directory as kubectl -k does. A Helm chart in it, and offline a remote base, is left out.
func (s *Set) kustomize(dir string, offline bool) (file, error) {
	if offline && remote.MatchString(dir) {
		return file{}, fmt.Errorf("%s is remote, and --offline fetches nothing", dir)
	}
	before := len(s.Unrendered)
	options := krusty.MakeDefaultOptions()
	options.Reorder = krusty.ReorderOptionNone
	resources, err := krusty.MakeKustomizer(options).Run(&sourceFiles{FileSystem: filesys.MakeFsOnDisk(), set: s, name: dir, offline: offline}, dir)
	rendered := file{name: dir, named: true}
	if err == nil {
		rendered.data, err = resources.AsYaml()
	}
	switch {
	case err != nil && len(s.Unrendered) > before: // it may patch what was left out
		s.Unrendered = append(s.Unrendered, Unrendered{File: dir, Why: "it cannot be rendered without what was left out", Kinds: cluster.Kinds()})
	case err != nil:
		return file{}, fmt.Errorf("rendering %s: %w", dir, err)
	}
	return rendered, nil
}

// sourceFiles shows kustomize each file without the parts that it must not follow.
type sourceFiles struct {
	filesys.FileSystem
	set     *Set
	name    string
	offline bool
	bytes   int
	aliases aliasBudget
}

var (
	// remote matches what kustomize fetches with HTTP or git, also after a generator's "key=".
	remote  = regexp.MustCompile(`(?i)^(\S*=)?(git::|[a-z][a-z0-9+.-]*://|[^/@\s]+@\S+[:/]|github\.com[:/])`)
	builtin = regexp.MustCompile(`apiVersion["']?:\s*["']?builtin`)
	// pathFields are those in which a kustomization or a built-in plugin names another file.
	pathFields = []string{
		"resources", "bases", "components", "crds", "configurations", "generators", "transformers", "validators",
		"patchesStrategicMerge", "path", "paths", "files", "envs", "env", "targetFilePath",
	}
)

func (f *sourceFiles) ReadFile(path string) ([]byte, error) {
	data, err := readAtMost(path, nil, MaxMiB<<20-f.bytes)
	if err != nil {
		return nil, err
	}
	f.bytes += len(data)
	for _, doc := range split(data) {
		// Other faults are kustomize's to report, since this may be a generator's input.
		if err := f.aliases.spend(doc.text); f.aliases.exceeded() {
			return nil, err
		}
	}
	if !isKustomization(filepath.Base(path)) && !builtin.Match(data) {
		return data, nil
	}
	var kept bytes.Buffer
	encoder := yaml.NewEncoder(&kept)
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return kept.Bytes(), nil
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		var head struct {
			APIVersion string `yaml:"apiVersion"`
		}
		if isKustomization(filepath.Base(path)) || (document.Decode(&head) == nil && head.APIVersion == "builtin") {
			err = f.prune(&document, "")
		}
		if err := cmp.Or(err, encoder.Encode(&document)); err != nil {
			return nil, err
		}
	}
}

// prune takes charts and remote bases out of the value of a field. It fails for anything else that is remote.
func (f *sourceFiles) prune(node *yaml.Node, field string) error {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	switch {
	case field == "helmCharts" && len(node.Content) > 0:
		node.Content = nil
		f.set.leaveOut(f.name, "its helmCharts are not rendered", nil)
	case node.Kind == yaml.ScalarNode && f.offline && slices.Contains(pathFields, field):
		var inline yaml.Node
		if remote.MatchString(node.Value) {
			f.leaveOutRemote(node.Value)
			return errRemote
		} else if yaml.Unmarshal([]byte(node.Value), &inline) == nil && len(inline.Content) > 0 && inline.Content[0].Kind == yaml.MappingNode {
			return f.prune(&inline, "")
		}
	case f.offline && slices.Contains([]string{"resources", "bases", "components"}, field):
		node.Content = slices.DeleteFunc(node.Content, func(item *yaml.Node) bool { return remote.MatchString(item.Value) && f.leaveOutRemote(item.Value) })
	}
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode {
			if field = ""; i%2 == 1 {
				field = node.Content[i-1].Value
			}
		}
		if err := f.prune(child, field); err != nil {
			return err
		}
	}
	return nil
}

var errRemote = errors.New("--offline fetches nothing")

func (f *sourceFiles) leaveOutRemote(address string) bool {
	f.set.Unrendered = append(f.set.Unrendered, Unrendered{File: f.name, Why: fmt.Sprintf("--offline does not fetch %.200s", address), Kinds: cluster.Kinds()})
	return true
}
