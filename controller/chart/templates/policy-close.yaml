{{- with include "ipclaim.closeAction" . }}
{{- $name := print (include "ipclaim.name" $) "-close" }}
# The controller writes the policy, from the classes and their pools. This confines it to Services.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}
  labels: {{- include "ipclaim.labels" $ | nindent 4 }}
    local.sdn.cozystack.io/policy: close
  annotations:
    local.sdn.cozystack.io/provisioner: {{ quote $.Values.provisioner }}
    local.sdn.cozystack.io/checked-usernames: {{ join "\n" $.Values.closePolicy.checkedUsernames | quote }}
spec:
  policyName: {{ $name }}
  validationActions: [{{ . }}]
  matchResources:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [services]}
{{- end }}
---
# Bind it with a ClusterRoleBinding to those who must go on pinning Services into the classes' pools.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "ipclaim.name" . }}-pin
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
rules:
  - apiGroups: [local.sdn.cozystack.io]
    resources: [ipaddressclasses]
    verbs: [pin]
