{{- $name := include "ipclaim.name" . }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
rules:
  - apiGroups: [local.sdn.cozystack.io]
    resources: [ipaddressclasses]
    verbs: [list, watch, patch]
  - apiGroups: [local.sdn.cozystack.io]
    resources: [ipaddressclaims]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [local.sdn.cozystack.io]
    resources: [ipaddresses]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [local.sdn.cozystack.io]
    resources: [ipaddressclasses/status, ipaddressclaims/status, ipaddresses/status]
    verbs: [patch]
  - apiGroups: [""]
    resources: [services]
    verbs: [get, list, watch, patch]
  {{- if include "ipclaim.showAhead" . }}
  - apiGroups: [""]
    resources: [services/status]
    verbs: [patch]
  {{- end }}
  - apiGroups: [""]
    resources: [namespaces, nodes]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [{{ include "ipclaim.placeholderNamespace" . | quote }}]
    verbs: [get]
  # Listing keeps a new leader from repeating warnings.
  - apiGroups: [""]
    resources: [events]
    verbs: [list, create]
  # Not a Role in MetalLB's namespace, which a reinstall of MetalLB would delete.
  - apiGroups: [metallb.io]
    resources: [ipaddresspools, l2advertisements]
    verbs: [list, watch]
  {{- if .Values.gatewayNamespaces }}
  - apiGroups: [gateway.networking.k8s.io]
    resources: [gateways]
    verbs: [list, watch]
  {{- end }}
  # To stay out of a role that an older controller still plays.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: {{ include "ipclaim.olderLeases" . }}
    verbs: [list]
  {{- if include "ipclaim.closeAction" . }}
  # Changing a policy's owner takes the right to delete it.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies]
    resourceNames: [{{ $name }}-close]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicybindings]
    resourceNames: [{{ $name }}-close]
    verbs: [list, watch]
  {{- end }}
  {{- if and (include "ipclaim.metricsAddress" .) .Values.metrics.secure }}
  # To check who asks for metrics.
  - apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
    verbs: [create]
  - apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
    verbs: [create]
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $name }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $name }}}
{{ include "ipclaim.subjects" . }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $name }}-placeholders
  namespace: {{ include "ipclaim.placeholderNamespace" . | quote }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [services]
    verbs: [create, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $name }}-placeholders
  namespace: {{ include "ipclaim.placeholderNamespace" . | quote }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}-placeholders}
{{ include "ipclaim.subjects" . }}
{{- if .Values.controller.leaderElect }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $name }}-leader-election
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
rules:
  # RBAC cannot limit a creation by name.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  # The second is the Lease of an instance that is only the core.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames:
      - {{ include "ipclaim.leaseName" .Values.provisioner }}
      - {{ include "ipclaim.leaseName" (print "core." .Values.provisioner) }}
    verbs: [get, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $name }}-leader-election
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}-leader-election}
{{ include "ipclaim.subjects" . }}
{{- end }}
