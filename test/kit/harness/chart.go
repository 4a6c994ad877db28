package harness

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// Manifest is a rendered chart.
type Manifest []*unstructured.Unstructured

// Tool runs a program of bin/tools that needs no cluster, and returns its output.
func Tool(stdin, name string, args ...string) (string, error) {
	var stdout, stderr strings.Builder
	command := exec.Command(filepath.Join(sandbox.Root(), "bin", "tools", name), args...)
	command.Env = []string{"KUBECONFIG=" + os.DevNull}
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &stdout, &stderr
	switch err := command.Run(); {
	case errors.Is(err, os.ErrNotExist):
		return "", fmt.Errorf("%w: run `make tools`", err)
	case err != nil:
		return "", fmt.Errorf("%s %s: %w\n%s%s", name, strings.Join(args, " "), err, &stdout, &stderr)
	}
	return stdout.String(), nil
}

// RenderChart runs helm template, with values in YAML.
func RenderChart(name, namespace, values string, flags ...string) (Manifest, error) {
	text, err := Tool(values, "helm", append([]string{"template", name, sandbox.ChartDir(), "--namespace=" + namespace, "--values=-"}, flags...)...)
	if err != nil {
		return nil, err
	}
	var manifest Manifest
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(text)); ; {
		var object *unstructured.Unstructured
		switch err := decoder.Decode(&object); {
		case errors.Is(err, io.EOF):
			return manifest, nil
		case err != nil:
			return nil, fmt.Errorf("reading the rendered chart: %w", err)
		case object != nil:
			manifest = append(manifest, object)
		}
	}
}

// Only keeps the objects of some kinds.
func (m Manifest) Only(kinds ...string) Manifest {
	return slices.DeleteFunc(slices.Clone(m), func(object *unstructured.Unstructured) bool { return !slices.Contains(kinds, object.GetKind()) })
}

// JSON gives input for kubectl.
func (m Manifest) JSON() string {
	var text bytes.Buffer
	for _, object := range m {
		encoded, _ := object.MarshalJSON() // it was decoded from JSON
		text.Write(encoded)
	}
	return text.String()
}

// One decodes the only object of the kind that T is named after.
func One[T any](m Manifest) (*T, error) {
	kind, typed := reflect.TypeFor[T]().Name(), new(T)
	objects := m.Only(kind)
	if len(objects) != 1 {
		return nil, fmt.Errorf("the chart has %d objects of kind %s", len(objects), kind)
	}
	return typed, runtime.DefaultUnstructuredConverter.FromUnstructured(objects[0].Object, typed)
}
