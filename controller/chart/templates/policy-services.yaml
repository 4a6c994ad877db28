{{- if .Values.admissionPolicy.enabled }}
{{- $name := print (include "ipclaim.name" .) "-service-pins" }}
{{- $ours := "metallb.drivers.local.sdn.cozystack.io" }}
{{- $guarded := list (print $ours "/pinned") (print $ours "/attached") (print $ours "/asked") (print $ours "/revoked") }}
{{- range $prefix := list "metallb.io/" "metallb.universe.tf/" }}
{{- range list "loadBalancerIPs" "address-pool" "allow-shared-ip" }}
{{- $guarded = append $guarded (print $prefix .) }}
{{- end }}
{{- end }}
{{- $instead := "Create an IPAddressClaim, and name it in the annotation local.sdn.cozystack.io/ip-address-claim." }}
# A field may stay as it is or go, so that edits of a consumer and kubectl replace pass.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [services]}
  matchConditions:
    - name: not-exempt
      expression: {{ include "ipclaim.notExempt" . | quote }}
  variables:
    - name: annotations
      expression: object.metadata.?annotations.orValue({})
    - name: oldAnnotations
      expression: "oldObject == null ? {} : oldObject.metadata.?annotations.orValue({})"
    # The wait policy parks a new Service, which gains nothing by that.
    - name: parking
      expression: >-
        oldObject == null && variables.annotations[?'metallb.io/loadBalancerIPs'].orValue('') == '0.0.0.0' ? ['metallb.io/loadBalancerIPs', '{{ $ours }}/pinned'] : []
    - name: written
      expression: >-
        {{ toJson $guarded }}.filter(key, key in variables.annotations && !(key in variables.parking) &&
        variables.annotations[?key] != variables.oldAnnotations[?key])
  validations:
    - expression: size(variables.written) == 0
      messageExpression: >-
        'Only ipclaim may set ' + variables.written.join(', ') + '. {{ $instead }}'
      reason: Forbidden
    - expression: >-
        !object.metadata.?labels[?'{{ $ours }}/reserved'].hasValue() || (oldObject != null &&
        object.metadata.?labels[?'{{ $ours }}/reserved'] == oldObject.metadata.?labels[?'{{ $ours }}/reserved'])
      message: Only ipclaim may set the label {{ $ours }}/reserved. {{ $instead }}
      reason: Forbidden
    - expression: >-
        object.spec.?loadBalancerIP.orValue('') == '' ||
        (oldObject != null && object.spec.?loadBalancerIP == oldObject.spec.?loadBalancerIP)
      message: spec.loadBalancerIP may not be set. {{ $instead }}
      reason: Forbidden
    - expression: >-
        object.spec.?externalIPs.orValue([]).all(ip, oldObject != null && ip in oldObject.spec.?externalIPs.orValue([]))
      message: spec.externalIPs may not be added to. {{ $instead }}
      reason: Forbidden
    # Without the marker and the record, the pin would pass for the tenant's own and outlast the claim.
    - expression: >-
        !('metallb.io/loadBalancerIPs' in variables.annotations) ||
        ['{{ $ours }}/pinned', '{{ $ours }}/attached'].all(key, key in variables.annotations || !(key in variables.oldAnnotations))
      message: {{ $ours }}/pinned and {{ $ours }}/attached may go only together with the pin. To detach, remove the annotation local.sdn.cozystack.io/ip-address-claim.
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
spec:
  policyName: {{ $name }}
  validationActions: {{ toJson .Values.admissionPolicy.validationActions }}
  {{- with .Values.admissionPolicy.namespaceSelector }}
  matchResources:
    namespaceSelector: {{- toYaml . | nindent 6 }}
  {{- end }}
{{- end }}
