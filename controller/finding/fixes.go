package finding

import (
	"encoding/json"
	"strings"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Kubectl writes a command that acts on one object, quoted for a POSIX shell.
func Kubectl(verb string, key view.Key, args ...string) string {
	words := []string{"kubectl"}
	if key.Namespace != "" {
		words = append(words, "-n", key.Namespace)
	}
	words = append(words, verb, resourceName(key.Kind), key.Name)
	return shellescape.QuoteCommand(append(words, args...))
}

// resourceName spells our kinds with their group, since Kubernetes has an ipaddresses of its own
// and older CRDs lack our short names.
func resourceName(kind view.Kind) string {
	name := strings.ToLower(string(kind))
	if kind == view.KindClass || kind == view.KindClaim || kind == view.KindAddress {
		return name + "." + v1alpha1.Group
	}
	if kind == view.KindGateway {
		return name + "." + gateway.GroupVersion.Group // Istio has a Gateway too
	}
	return name
}

// AnnotateFix sets an annotation, even one that is there.
func AnnotateFix(key view.Key, annotation, value string) string {
	return Kubectl("annotate", key, "--overwrite", annotation+"="+value)
}

// UnannotateFix removes annotations.
func UnannotateFix(key view.Key, annotations ...string) string {
	return Kubectl("annotate", key, lists.Map(annotations, func(annotation string) string { return annotation + "-" })...)
}

// SpecFix merges fields, given as the inside of a JSON object, into an object's spec.
func SpecFix(key view.Key, fields string) string {
	return Kubectl("patch", key, "--type=merge", "-p", `{"spec":{`+fields+`}}`)
}

// AddFix is a JSON patch that adds one value, given as JSON.
func AddFix(key view.Key, path, value string) string {
	return Kubectl("patch", key, "--type=json", "-p", `[{"op":"add","path":`+JSONString(path)+`,"value":`+value+`}]`)
}

// JSONString quotes text for a patch.
func JSONString(text string) string {
	encoded, _ := json.Marshal(text) // a string always encodes
	return string(encoded)
}

// DeletePlaceholderFix marks it first, since the guard policy keeps one that holds an address.
func DeletePlaceholderFix(key view.Key) string {
	return AnnotateFix(key, v1alpha1.UnmanagedAnnotation, "true") + " && " + Kubectl("delete", key)
}

// AdoptFix records the addresses that a Service has, for the claim that it names or one of its own name.
func AdoptFix(service *corev1.Service) string {
	return shellescape.QuoteCommand([]string{"kubectl", "ipclaim", "migrate", "service", service.Name, "-n", service.Namespace})
}

// Pasteable reports whether a fix is a command rather than a sentence.
func Pasteable(fix string) bool {
	return strings.HasPrefix(fix, "kubectl ") || strings.HasPrefix(fix, "echo ")
}
