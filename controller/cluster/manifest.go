package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Manifest is an object as JSON, with the fields that our structs lack.
type Manifest []byte

// ManifestOf encodes an object.
func ManifestOf(object view.Object) (Manifest, error) {
	return json.Marshal(object)
}

// Manifest reads an object whole.
func (c *Client) Manifest(ctx context.Context, key view.Key) (Manifest, error) {
	result := c.request(http.MethodGet, key.Kind, key.Namespace).Name(key.Name).Do(ctx)
	if err := result.Error(); err != nil {
		return nil, fmt.Errorf("reading %s: %w", key, err)
	}
	return result.Raw()
}

// Patched gives the manifest as Client.Write would leave it.
func (m Manifest) Patched(before, after view.Object) (Manifest, error) {
	difference, err := differenceOf(before, after)
	if err != nil {
		return nil, err
	}
	return jsonpatch.MergePatch(m, difference)
}

// Without gives the manifest less some annotations.
func (m Manifest) Without(annotations []string) (Manifest, error) {
	var object unstructured.Unstructured
	if err := object.UnmarshalJSON(m); err != nil {
		return nil, err
	}
	for _, annotation := range annotations {
		unstructured.RemoveNestedField(object.Object, "metadata", "annotations", annotation)
	}
	return object.MarshalJSON()
}

// YAML gives the manifest as `kubectl apply` takes it, without what the server filled in.
func (m Manifest) YAML() ([]byte, error) {
	const serverSet = `{"status":null,"metadata":{"uid":null,"resourceVersion":null,"generation":null,"creationTimestamp":null,
		"deletionTimestamp":null,"deletionGracePeriodSeconds":null,"managedFields":null}}`
	clean, err := jsonpatch.MergePatch(m, []byte(serverSet))
	if err != nil {
		return nil, err
	}
	var object unstructured.Unstructured
	if err := object.UnmarshalJSON(clean); err != nil {
		return nil, err
	}
	// A tool that kept writing MetalLB's annotation back would be answering in its name.
	for _, annotation := range []string{corev1.LastAppliedConfigAnnotation, metallb.AllocatedAnnotation} {
		unstructured.RemoveNestedField(object.Object, "metadata", "annotations", annotation)
	}
	if len(object.GetAnnotations()) == 0 {
		object.SetAnnotations(nil)
	}
	if clusterIP, _, _ := unstructured.NestedString(object.Object, "spec", "clusterIP"); clusterIP != corev1.ClusterIPNone {
		for _, field := range []string{"clusterIP", "clusterIPs", "healthCheckNodePort"} {
			unstructured.RemoveNestedField(object.Object, "spec", field)
		}
	}
	if clean, err = json.Marshal(object.Object); err != nil {
		return nil, err
	}
	return yaml.JSONToYAML(EscapeJSON(clean))
}

// SavedYAML gives an object as `kubectl get` would, with its status and UID. A list's items lack their kind.
func SavedYAML(object view.Object) ([]byte, error) {
	kind := view.KeyOf(object).Kind
	manifest, err := ManifestOf(object)
	if err == nil {
		manifest, err = jsonpatch.MergePatch(manifest, fmt.Appendf(nil, `{"apiVersion":%q,"kind":%q}`, resources[kind].GroupVersion(), kind))
	}
	if err != nil {
		return nil, err
	}
	return yaml.JSONToYAML(EscapeJSON(manifest))
}

var unprintable = regexp.MustCompile(`[\x{7f}-\x{9f}\x{200b}-\x{200f}\x{202a}-\x{202e}\x{2066}-\x{2069}\x{feff}\x{fffe}\x{ffff}]`)

// EscapeJSON spells out the controls and direction marks that encoding/json leaves raw. They can
// steer a terminal, and the conversion to YAML fails on them.
func EscapeJSON(data []byte) []byte {
	return unprintable.ReplaceAllFunc(data, func(char []byte) []byte { return fmt.Appendf(nil, `\u%04x`, bytes.Runes(char)[0]) })
}
