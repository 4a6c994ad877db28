package rules

import (
	"encoding/json"
	"strings"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// kubectl writes a command that acts on one object, quoted for a POSIX shell.
func kubectl(verb string, key view.Key, args ...string) string {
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
	return name
}

func annotateFix(key view.Key, annotation, value string) string {
	return kubectl("annotate", key, "--overwrite", annotation+"="+value)
}

func unannotateFix(key view.Key, annotations ...string) string {
	args := make([]string, len(annotations))
	for i, annotation := range annotations {
		args[i] = annotation + "-"
	}
	return kubectl("annotate", key, args...)
}

// specFix merges fields, given as the inside of a JSON object, into an object's spec.
func specFix(key view.Key, fields string) string {
	return kubectl("patch", key, "--type=merge", "-p", `{"spec":{`+fields+`}}`)
}

// addFix is a JSON patch that adds one value, given as JSON.
func addFix(key view.Key, path, value string) string {
	return kubectl("patch", key, "--type=json", "-p", `[{"op":"add","path":`+jsonString(path)+`,"value":`+value+`}]`)
}

func jsonString(text string) string {
	encoded, _ := json.Marshal(text) // a string always encodes
	return string(encoded)
}

// deletePlaceholderFix marks it first, since the guard policy keeps one that holds an address.
func deletePlaceholderFix(key view.Key) string {
	return annotateFix(key, v1alpha1.UnmanagedAnnotation, "true") + " && " + kubectl("delete", key)
}

// adoptFix records the addresses that a Service has, for the claim that it names or one of its own name.
func adoptFix(service *corev1.Service) string {
	return shellescape.QuoteCommand([]string{"kubectl", "ipclaim", "migrate", "service", service.Name, "-n", service.Namespace})
}
