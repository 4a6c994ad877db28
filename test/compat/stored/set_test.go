package stored

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	. "github.com/onsi/gomega"
	"golang.org/x/mod/sumdb/dirhash"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const setsDir = "testdata/v1alpha1"

// The parts of a set.
const (
	atRest   = "at-rest"
	attach   = "attach"
	takeBack = "take-back"
)

const (
	heading   = "# Recorded from serve. Never edit it: clusters have objects like these.\n"
	separator = "---\n"
)

// scene is one file: a namespace of that name, and all that belongs to it. Its objects are untyped,
// so that they keep any field that our structs lose.
type scene struct {
	name    string
	objects []*unstructured.Unstructured
}

func sets(t *testing.T) []string {
	dirs, err := filepath.Glob(filepath.Join(setsDir, "*"))
	NewWithT(t).Expect(dirs, err).NotTo(BeEmpty())
	return dirs
}

func readPart(t *testing.T, set, part string) []scene {
	g := NewWithT(t)
	files, err := filepath.Glob(filepath.Join(set, part, "*.yaml"))
	g.Expect(files, err).NotTo(BeEmpty(), "%s of %s", part, set)
	scenes := make([]scene, len(files))
	for i, file := range files {
		text, err := os.ReadFile(file)
		g.Expect(err).NotTo(HaveOccurred())
		scenes[i].name = strings.TrimSuffix(filepath.Base(file), ".yaml")
		for _, document := range bytes.Split(text, []byte("\n"+separator))[1:] {
			object := &unstructured.Unstructured{}
			g.Expect(yaml.Unmarshal(document, object)).To(Succeed(), file)
			scenes[i].objects = append(scenes[i].objects, object)
		}
	}
	return scenes
}

// typed gives the objects of one type as this version reads them.
func typed[T view.Object](t testing.TB, scenes ...scene) []T {
	var objects []T
	for _, s := range scenes {
		for _, stored := range s.objects {
			object, err := cluster.FromWatch(view.Kind(stored.GetKind()), stored)
			NewWithT(t).Expect(err).NotTo(HaveOccurred())
			if wanted, ok := object.(T); ok {
				objects = append(objects, wanted)
			}
		}
	}
	return objects
}

// writeSet fails if the directory exists.
func writeSet(dir string, parts map[string][]scene) error {
	files := fstest.MapFS{}
	for part, scenes := range parts {
		for _, s := range scenes {
			text := []byte(heading)
			for _, object := range s.objects {
				document, err := yaml.Marshal(object)
				if err != nil {
					return err
				}
				text = append(append(text, separator...), document...)
			}
			files[path.Join(part, s.name+".yaml")] = &fstest.MapFile{Data: text}
		}
	}
	if err := os.Mkdir(dir, fs.ModePerm); err != nil {
		return err
	}
	return os.CopyFS(dir, files)
}

func TestASetIsWrittenOnceAndReadsBackTheSame(t *testing.T) {
	g, dir := NewWithT(t), filepath.Join(t.TempDir(), "set")
	scenes := readPart(t, sets(t)[0], atRest)
	g.Expect(writeSet(dir, map[string][]scene{atRest: scenes})).To(Succeed())
	g.Expect(writeSet(dir, map[string][]scene{atRest: {{name: "more"}, {name: scenes[0].name}}})).To(MatchError(fs.ErrExist))
	g.Expect(readPart(t, dir, atRest)).To(Equal(scenes))
}

// released has the digest of each set that a release wrote. Clusters have those objects, whatever we edit here.
var released = map[string]string{
	"initial": "h1:+juNDeg4a0Qc8AP7U6vfCltI3Ki9QvBmdtok6Ryin+o=",
}

func TestReleasedSetsAreUnchanged(t *testing.T) {
	g := NewWithT(t)
	for name, digest := range released {
		g.Expect(dirhash.HashDir(filepath.Join(setsDir, name), "", dirhash.Hash1)).To(Equal(digest), name)
	}
}
