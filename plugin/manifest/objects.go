package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
	strictjson "sigs.k8s.io/json"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// maxNesting bounds Lists within Lists, each level of which is parsed again.
const maxNesting = 4

// header is what every object and List starts with. Its keys are case-sensitive, as they are to kubectl.
type header struct {
	APIVersion string          `json:"apiVersion"`
	Kind       string          `json:"kind"`
	Items      json.RawMessage `json:"items"`

	depth int
}

// BundleKind is that of the document with which a bundle begins.
const BundleKind = "IPClaimBundle"

// setAside takes a value that matters, and is no object of a view.
type setAside func(head header, text []byte, why string)

// decode gives the objects in one JSON value, and skips the kinds that a view does not hold. The
// items of a typed list, such as a ServiceList, take their kind from it.
func decode(data []byte, list header, aside setAside) ([]view.Object, error) {
	head := header{depth: list.depth + 1}
	switch {
	case bytes.Equal(data, []byte("null")):
		return nil, nil
	case bytes.HasPrefix(data, []byte("[")):
		head.Items = data
		return head.items(aside)
	case !bytes.HasPrefix(data, []byte("{")) && list.depth == 0:
		return nil, fmt.Errorf("%.60s is not a Kubernetes object", data)
	case strictjson.UnmarshalCaseSensitivePreserveInts(data, &head) != nil:
		return nil, nil // some other tool's YAML, whose kind is not even a string
	}
	if head.Kind == "" && list.Kind != "List" {
		head.Kind, head.APIVersion = strings.TrimSuffix(list.Kind, "List"), cmp.Or(head.APIVersion, list.APIVersion)
	}
	kind := view.Kind(head.Kind)
	version, err := schema.ParseGroupVersion(head.APIVersion)
	switch {
	case strings.HasSuffix(head.Kind, "List") && bytes.HasPrefix(head.Items, []byte("[")):
		return head.items(aside)
	case head.Kind == "List" && len(head.Items) > 0 && string(head.Items) != "null":
		return nil, errors.New("the items of a List must be a sequence")
	case head.Kind == "" && strings.Contains(head.APIVersion, "/") || head.Kind == "" && head.APIVersion == "v1" && bytes.Contains(data, []byte(`"metadata"`)):
		return nil, errors.New("the object has no kind")
	case head.Kind == BundleKind || installsCharts(head):
		aside(head, data, "its "+head.Kind+" is not rendered")
		return nil, nil
	case !slices.Contains(cluster.Kinds(), kind):
		return nil, misspelt(head.Kind, version)
	case head.APIVersion == "" || err != nil:
		return nil, fmt.Errorf("the %s needs apiVersion: %s", kind, cluster.ResourceOf(kind).GroupVersion())
	case version.Group != cluster.ResourceOf(kind).Group:
		return nil, nil
	}
	object, err := cluster.Decode(kind, data)
	if name := variableIn(object, data); name != "" && judged(kind) {
		aside(head, data, fmt.Sprintf("its %s has the variable %.64s", kind, name))
		return nil, nil
	}
	if !judged(kind) && (err != nil || object.GetName()+object.GetGenerateName() == "") {
		aside(head, nil, "a "+head.Kind+" in it cannot be read")
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("in the %s that starts here, %w", kind, readable(errors.Unwrap(err)))
	}
	if advertisement, ok := object.(*metallb.Advertisement); ok {
		advertisement.Kind = head.Kind
	}
	if object.GetName() == "" {
		object.SetName(object.GetGenerateName())
	}
	return []view.Object{object}, validate(object)
}

// misspelt refuses a kind that differs from one of ours, or from a List, only in case or spacing.
// Skipping it as unknown would pass a file whose objects were never read.
func misspelt(text string, version schema.GroupVersion) error {
	meant := func(kind string) bool { return text != kind && strings.EqualFold(strings.TrimSpace(text), kind) }
	if meant("List") && version.Version == "v1" && version.Group == "" {
		return fmt.Errorf("kind %q must be spelt List", text)
	}
	for _, kind := range cluster.Kinds() {
		for _, name := range []string{string(kind), string(kind) + "List"} {
			if meant(name) && !version.Empty() && version.Group == cluster.ResourceOf(kind).Group {
				return fmt.Errorf("kind %q must be spelt %s", text, name)
			}
		}
	}
	return nil
}

func (h header) items(aside setAside) ([]view.Object, error) {
	if h.depth > maxNesting {
		return nil, errors.New("lists are nested too deeply")
	}
	var items []json.RawMessage
	if err := json.Unmarshal(h.Items, &items); err != nil {
		return nil, err
	}
	var objects []view.Object
	for i, item := range items {
		decoded, err := decode(item, h, aside)
		if err != nil {
			return nil, fmt.Errorf("item %d: %w", i+1, err)
		}
		objects = append(objects, decoded...)
	}
	return objects, nil
}

// readable rewords the decoder's talk of Go types.
func readable(err error) error {
	var mismatch *json.UnmarshalTypeError
	if !errors.As(err, &mismatch) {
		return err
	}
	if mismatch.Type.String() == "string" && (mismatch.Value == "bool" || mismatch.Value == "number") {
		return fmt.Errorf("%s has a %s where a string belongs: put it in quotes", mismatch.Field, mismatch.Value)
	}
	return fmt.Errorf("%s cannot be of type %s", mismatch.Field, mismatch.Value)
}

// validate refuses what the API server would, where a verdict would otherwise rest on a guess.
func validate(object view.Object) error {
	key := view.KeyOf(object)
	if key.Name == "" {
		return fmt.Errorf("the %s has no metadata.name", key.Kind)
	}
	var err error
	switch typed := object.(type) {
	case *corev1.Service:
		spec := typed.Spec
		err = cmp.Or(
			oneOf("spec.type", spec.Type, "ClusterIP", "NodePort", "LoadBalancer", "ExternalName"),
			oneOf("spec.externalTrafficPolicy", spec.ExternalTrafficPolicy, "Cluster", "Local"),
			oneOf("spec.ipFamilyPolicy", ptr.Deref(spec.IPFamilyPolicy, ""), "SingleStack", "PreferDualStack", "RequireDualStack"))
		for i, family := range spec.IPFamilies {
			if family == "" || slices.Contains(spec.IPFamilies[:i], family) {
				err = errors.New("spec.ipFamilies must list IPv4, IPv6 or both, each once")
			}
			err = cmp.Or(err, oneOf("spec.ipFamilies", family, "IPv4", "IPv6"))
		}
	case *v1alpha1.IPAddressClaim:
		err = oneOf("spec.family", typed.Spec.Family, "IPv4", "IPv6", "Dual")
	case *v1alpha1.IPAddressClass:
		if err = oneOf("spec.reclaimPolicy", typed.Spec.ReclaimPolicy, "Retain", "Delete"); typed.Spec.Provisioner == "" {
			err = fmt.Errorf("spec.provisioner is missing; for MetalLB it is %s", v1alpha1.Provisioner)
		}
	}
	if err != nil {
		return fmt.Errorf("in %s, %w", key, err)
	}
	return nil
}

func oneOf[T ~string](field string, value T, allowed ...string) error {
	if value == "" || slices.Contains(allowed, string(value)) {
		return nil
	}
	return fmt.Errorf("%s is %.64q, and must be one of %s", field, value, strings.Join(allowed, ", "))
}
