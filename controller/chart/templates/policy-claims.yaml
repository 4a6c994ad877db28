{{- if dig "addressChoicePolicy" "enabled" false .Values.AsMap }}
{{- $name := print (include "ipclaim.name" .) "-address-choice" }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - {apiGroups: [local.sdn.cozystack.io], apiVersions: [v1alpha1], operations: [CREATE, UPDATE], resources: [ipaddressclaims]}
  matchConditions:
    - name: not-exempt
      expression: {{ include "ipclaim.notExempt" . | quote }}
  validations:
    # What an admin has set may stay, or go.
    {{- range .Values.addressChoicePolicy.fields | default (list "addressName") }}
    - expression: >-
        object.?spec.?{{ . }}.orValue('') == '' || (oldObject != null && object.spec.?{{ . }} == oldObject.?spec.?{{ . }})
      message: Only an admin may set spec.{{ . }}, so remove it to get any address of the class.
      reason: Forbidden
    {{- end }}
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
