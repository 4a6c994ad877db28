package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func addFiles(f *testing.F) {
	for _, file := range readableFiles {
		f.Add([]byte(file.text))
	}
	for text := range brokenFiles {
		f.Add([]byte(text))
	}
	f.Add([]byte("apiVersion: metallb.io/v1beta1\nkind: L2Advertisement\nmetadata: {name: a, namespace: b}\n---\n" +
		"apiVersion: local.sdn.cozystack.io/v1alpha1\nkind: IPAddressClass\nmetadata: {generateName: c}\nspec: {provisioner: d, parameters: {pool: e}}\n"))
	f.Add([]byte(`{"apiVersion": "v1", "kind": "Service", "Kind": "ConfigMap", "metadata": {"name": "web"}}`))
}

func keysOf(objects []view.Object) []view.Key {
	keys := []view.Key{}
	for _, object := range objects {
		keys = append(keys, view.KeyOf(object))
	}
	return keys
}

func parse(data []byte) (objects []view.Object, unrelated bool, err error) {
	set := Set{Origins: map[view.Object]string{}}
	if err = set.parse(file{data: data, named: true}, new(aliasBudget)); errors.Is(err, errUnrelated) {
		return set.Objects, true, nil
	}
	return set.Objects, false, err
}

// FuzzParse checks that an error has a line of the file, and that the same objects come of a file
// that is saved another way, joined to another, or written out again.
func FuzzParse(f *testing.F) {
	addFiles(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		g := NewWithT(t)
		text, err := plainText(data)
		g.Expect(err).NotTo(HaveOccurred())
		objects, unrelated, err := parse(data)
		if err != nil {
			var line int
			g.Expect(fmt.Sscanf(err.Error(), "line %d: ", &line)).To(Equal(1), err.Error())
			g.Expect(line).To(And(BeNumerically(">", 0), BeNumerically("<=", len(slices.Collect(bytes.Lines(text))))), err.Error())
			return
		}
		g.Expect(unrelated && len(objects) > 0).To(BeFalse(), "objects in a file that is said to have none")
		expectSame := func(variant []byte, want []view.Object, how string) {
			again, _, err := parse(variant)
			g.Expect(again, err).To(Equal(want), how)
		}
		if bytes.Equal(text, data) && !bytes.ContainsAny(data, "\x00\ufeff") {
			windows, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")))
			g.Expect(err).NotTo(HaveOccurred())
			expectSame(windows, objects, "as PowerShell saves it")
			if bytes.HasSuffix(text, []byte("\n")) {
				expectSame(slices.Concat(text, []byte("---\n"), text), slices.Concat(objects, objects), "twice over")
			}
		}
		for _, object := range objects {
			key := view.KeyOf(object)
			g.Expect(key.Name).NotTo(BeEmpty())
			encoded, err := json.Marshal(object)
			g.Expect(err).NotTo(HaveOccurred())
			again, _, err := parse(fmt.Appendf(nil, `{"apiVersion":%q,"kind":"%sList","items":[%s]}`, cluster.ResourceOf(key.Kind).GroupVersion(), key.Kind, encoded))
			g.Expect(keysOf(again), err).To(Equal([]view.Key{key}), "written out again")
		}
	})
}

// FuzzAgainstKubectl checks that a verdict is never on other objects than kubectl would apply. We
// may refuse more than it does, and read files that it cannot.
func FuzzAgainstKubectl(f *testing.F) {
	addFiles(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		want, readable := keysByKubectl(data)
		set := Set{Origins: map[view.Object]string{}}
		if err := set.parse(file{data: data, named: true}, new(aliasBudget)); readable && err == nil && len(set.Unrendered) == 0 {
			NewWithT(t).Expect(keysOf(set.Objects)).To(Equal(want))
		}
	})
}

func keysByKubectl(data []byte) (keys []view.Key, readable bool) {
	// It takes only LF for the end of a document's separator, and so misses objects in such files.
	if !utf8.Valid(data) || strings.ContainsAny(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r\x00\ufeff") || bytes.Contains(data, []byte("...")) {
		return nil, false
	}
	keys = []view.Key{}
	for decoder := utilyaml.NewYAMLOrJSONDecoder(bytes.NewReader(data), 4096); ; {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return keys, errors.Is(err, io.EOF)
		}
		if len(raw) == 0 || string(raw) == "null" {
			continue
		}
		decoded, _, err := unstructured.UnstructuredJSONScheme.Decode(raw, nil, nil)
		if err != nil {
			return nil, false
		}
		var items []unstructured.Unstructured
		switch typed := decoded.(type) {
		case *unstructured.Unstructured:
			items = append(items, *typed)
		case *unstructured.UnstructuredList:
			if items = typed.Items; !strings.HasSuffix(typed.GetKind(), "List") {
				return nil, false
			}
		}
		for _, item := range items {
			kind := view.Kind(item.GetKind())
			if item.IsList() || item.GroupVersionKind().Version == "" || kind == "" {
				return nil, false
			}
			if slices.Contains(cluster.Kinds(), kind) && item.GroupVersionKind().Group == cluster.ResourceOf(kind).Group {
				keys = append(keys, view.Key{Kind: kind, Namespace: item.GetNamespace(), Name: cmp.Or(item.GetName(), item.GetGenerateName())})
			}
		}
	}
}
