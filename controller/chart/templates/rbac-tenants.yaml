{{- $name := include "ipclaim.name" . }}
{{- if .Values.rbac.aggregate }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}-view
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    {{- with .Values.rbac.viewLabels }}{{ toYaml . | nindent 4 }}{{ end }}
rules:
  # Classes and addresses are cluster-wide, so a RoleBinding grants only the claims.
  - apiGroups: [local.sdn.cozystack.io]
    resources: [ipaddressclaims, ipaddressclasses, ipaddresses]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}-edit
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    {{- with .Values.rbac.editLabels }}{{ toYaml . | nindent 4 }}{{ end }}
rules:
  - apiGroups: [local.sdn.cozystack.io]
    resources: [ipaddressclaims]
    verbs: [create, update, patch, delete, deletecollection]
{{- end }}
{{- if .Values.rbac.publicClasses }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}-class-reader
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
rules:
  - apiGroups: [local.sdn.cozystack.io]
    resources: [ipaddressclasses]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $name }}-class-reader
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $name }}-class-reader}
subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:authenticated"}
{{- end }}
