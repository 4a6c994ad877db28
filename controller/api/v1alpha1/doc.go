// Package v1alpha1 holds the three stored kinds and every name that ipclaim puts on the wire.
//
// +kubebuilder:object:generate=true
// +groupName=local.sdn.cozystack.io
package v1alpha1

import "k8s.io/apimachinery/pkg/runtime/schema"

// Group is the API group of the three kinds.
const Group = "local.sdn.cozystack.io"

// GroupVersion is the one version that is served and stored.
var GroupVersion = schema.GroupVersion{Group: Group, Version: "v1alpha1"}
