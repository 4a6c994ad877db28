{{- $actions := list .Values.closePolicy.action .Values.guardPolicy.action }}
{{- if or .Values.admissionPolicy.enabled (has "Deny" $actions) (has "Warn" $actions) }}
{{- $name := print (include "ipclaim.name" .) "-older-leases" }}
# ipclaim waits while an older controller holds its Lease in any namespace, and the built-in edit
# role can write Leases. So this has no namespaceSelector.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [coordination.k8s.io]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [leases]
        resourceNames: {{ include "ipclaim.olderLeases" . }}
  matchConditions:
    - name: not-exempt
      expression: {{ include "ipclaim.notExempt" . | quote }}
  validations:
    # A real controller is known by its rights, since a tenant can give a ServiceAccount any name.
    - expression: >-
        ['update', 'patch'].exists(verb,
        authorizer.group('local.sdn.cozystack.io').resource('ipaddresses').subresource('status').check(verb).allowed())
      message: A Lease of this name pauses ipclaim, so give yours another name.
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
spec:
  policyName: {{ $name }}
  validationActions: [Deny]
{{- end }}
