package finding

import (
	"encoding/json"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Editor words the fixes that change a Service. A Gateway's controller would undo those, so they go on the Gateway.
type Editor struct {
	service, gateway view.Key
	// trusted says that the labels which name the Gateway may be believed. A command for any other could edit another tenant's.
	trusted bool
}

// EditorOf goes by the Service's labels.
func EditorOf(settings view.Settings, service *corev1.Service) Editor {
	gateway, trusted := settings.GatewayOf(service)
	return Editor{view.KeyOf(service), gateway, trusted}
}

// Edit is a change of what a Service asks for. A nil value removes a key.
type Edit struct {
	Annotations, Labels map[string]*string
	// LoadBalancerIP is removed if it points to the empty string.
	LoadBalancerIP  *string
	DropExternalIPs bool
}

// Subject names the object that its owner edits.
func (e Editor) Subject() string {
	if e.trusted {
		return "Gateway " + e.gateway.Name
	}
	return "Service " + e.service.Name
}

// Annotate sets an annotation.
func (e Editor) Annotate(key, value string) string {
	if e.gateway.Name == "" {
		return AnnotateFix(e.service, key, value)
	}
	return e.Patch(Edit{Annotations: map[string]*string{key: &value}})
}

// Unannotate removes annotations.
func (e Editor) Unannotate(keys ...string) string {
	if e.gateway.Name == "" {
		return UnannotateFix(e.service, keys...)
	}
	return e.Patch(Edit{Annotations: Removing(keys...)})
}

// Removing gives the entries of an Edit that remove these keys.
func Removing(keys ...string) map[string]*string {
	entries := map[string]*string{}
	for _, key := range keys {
		entries[key] = nil
	}
	return entries
}

// Label sets labels.
func (e Editor) Label(labels map[string]string) string {
	args, edit := []string{"--overwrite"}, Edit{Labels: map[string]*string{}}
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		args, edit.Labels[key] = append(args, key+"="+labels[key]), new(labels[key])
	}
	if e.gateway.Name == "" {
		return Kubectl("label", e.service, args...)
	}
	return e.Patch(edit)
}

// Spec sets fields that no Gateway has, given as the inside of a JSON object.
func (e Editor) Spec(fields string) string {
	if e.gateway.Name == "" {
		return SpecFix(e.service, fields)
	}
	return "Have the controller of Gateway " + e.gateway.Name + " make its Service with {" + fields + "}: see the parameters of the GatewayClass."
}

type metadataPatch struct {
	Annotations map[string]*string `json:"annotations,omitempty"`
	Labels      map[string]*string `json:"labels,omitempty"`
}

type mergePatch struct {
	Metadata metadataPatch `json:"metadata,omitzero"`
	Spec     struct {
		LoadBalancerIP json.RawMessage `json:"loadBalancerIP,omitempty"`
		ExternalIPs    json.RawMessage `json:"externalIPs,omitempty"`
		Addresses      json.RawMessage `json:"addresses,omitempty"`
		Infrastructure metadataPatch   `json:"infrastructure,omitzero"`
	} `json:"spec,omitzero"`
}

// Patch makes several changes in one write.
func (e Editor) Patch(edit Edit) string {
	if e.gateway.Name == "" {
		return Kubectl("patch", e.service, "--type=merge", "-p", edit.onService().String())
	}
	if !e.trusted {
		return "The Service says that it was generated for " + e.gateway.String() + ". If so, merge this into that Gateway: " + edit.onGateway().String()
	}
	return Kubectl("patch", e.gateway, "--type=merge", "-p", edit.onGateway().String())
}

var null = json.RawMessage("null")

func (edit Edit) onService() (patch mergePatch) {
	patch.Metadata = edit.metadata()
	if ip := edit.LoadBalancerIP; ip != nil {
		if patch.Spec.LoadBalancerIP = null; *ip != "" {
			patch.Spec.LoadBalancerIP = json.RawMessage(JSONString(*ip))
		}
	}
	if edit.DropExternalIPs {
		patch.Spec.ExternalIPs = null
	}
	return patch
}

// onGateway goes by spec.addresses, which a controller turns into loadBalancerIP or externalIPs.
func (edit Edit) onGateway() (patch mergePatch) {
	patch.Spec.Infrastructure = edit.metadata()
	if ip := ptr.Deref(edit.LoadBalancerIP, ""); ip != "" {
		patch.Spec.Addresses = json.RawMessage(`[{"type":"IPAddress","value":` + JSONString(ip) + `}]`)
	} else if edit.LoadBalancerIP != nil || edit.DropExternalIPs {
		patch.Spec.Addresses = null
	}
	return patch
}

func (edit Edit) metadata() metadataPatch {
	if len(edit.Annotations)+len(edit.Labels) == 0 {
		return metadataPatch{}
	}
	return metadataPatch{edit.Annotations, edit.Labels}
}

func (p mergePatch) String() string {
	text, _ := json.Marshal(p) // strings always encode
	return string(text)
}
