{{- $version := "" }}
{{- range list "v1beta1" "v1" }}
{{- if $.Capabilities.APIVersions.Has (printf "admissionregistration.k8s.io/%s/MutatingAdmissionPolicy" .) }}{{ $version = . }}{{ end }}
{{- end }}
{{- if and $version (has "driver" .Values.controller.roles) (ne (toString (dig "mutatingPolicy" "enabled" true .Values.AsMap)) "false") }}
{{- $name := include "ipclaim.name" . }}
{{- $ours := "metallb.drivers.local.sdn.cozystack.io" }}
{{- $claim := "local.sdn.cozystack.io/ip-address-claim" }}
{{- $pin := "metallb.io/loadBalancerIPs" }}
{{- $key := "metallb.io/allow-shared-ip" }}
{{- $proof := "metallb.io/ip-allocated-from-pool" }}
{{- $served := printf "object.spec.type == 'LoadBalancer' && object.spec.?loadBalancerClass.orValue('') == %q" .Values.loadBalancerClass }}
{{- $managed := "metadata.?annotations[?'local.sdn.cozystack.io/unmanaged'].orValue('') != 'true'" }}
{{- $unpinned := printf "object.spec.?loadBalancerIP.orValue('') == '' && ['%s', 'metallb.universe.tf/loadBalancerIPs'].all(key, object.metadata.?annotations[?key].orValue('') == '')" $pin }}
# The controller is correct without these two, so neither ever fails a request. Admit in test/sim does the same, and a test holds them together.
apiVersion: admissionregistration.k8s.io/{{ $version }}
kind: MutatingAdmissionPolicy
metadata:
  name: {{ $name }}-wait
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
spec:
  failurePolicy: Ignore
  reinvocationPolicy: IfNeeded
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [services]}
  matchConditions:
    - name: names-a-claim
      expression: >-
        object.metadata.?annotations[?'{{ $claim }}'].orValue('') != '' && !('{{ $ours }}/attached' in object.metadata.annotations) &&
        {{ $served }} && object.{{ $managed }} && {{ $unpinned }}
  mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: >-
          Object{metadata: Object.metadata{annotations: {'{{ $pin }}': '0.0.0.0', '{{ $ours }}/pinned': 'true'}}}
---
apiVersion: admissionregistration.k8s.io/{{ $version }}
kind: MutatingAdmissionPolicy
metadata:
  name: {{ $name }}-keep
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
spec:
  failurePolicy: Ignore
  reinvocationPolicy: IfNeeded
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [services]}
  matchConditions:
    - name: has-fields-of-ours
      expression: >-
        ('{{ $ours }}/handoff' in oldObject.metadata.?finalizers.orValue([]) || oldObject.metadata.?annotations[?'{{ $ours }}/pinned'].hasValue()) &&
        oldObject.spec.?loadBalancerClass.orValue('') == {{ quote .Values.loadBalancerClass }} && !has(oldObject.metadata.deletionTimestamp) &&
        request.options.?fieldManager.orValue('') != 'ipclaim' && object.{{ $managed }} && oldObject.{{ $managed }}
  variables:
    - name: before
      expression: oldObject.metadata.?annotations.orValue({})
    - name: after
      expression: object.metadata.?annotations.orValue({})
    - name: record
      expression: variables.before[?'{{ $ours }}/attached'].orValue('')
    - name: protected
      expression: >-
        '{{ $ours }}/handoff' in oldObject.metadata.?finalizers.orValue([])
    - name: ourPin
      expression: >-
        '{{ $ours }}/pinned' in variables.before && '{{ $pin }}' in variables.before && (variables.record == '' ||
        variables.before['{{ $pin }}'].split(',').all(part, part == '0.0.0.0' || variables.record.contains('"' + part + '"')))
    # With the record but no claim annotation, a replaced Service would seem to ask for a detach.
    - name: kept
      expression: >-
        variables.before[?'{{ $claim }}'].orValue('') != '' && !('{{ $claim }}' in variables.after) ? [] :
        ['{{ $ours }}/attached', '{{ $ours }}/asked', '{{ $ours }}/revoked'] +
        (variables.ourPin && ({{ $unpinned }} || variables.after[?'{{ $pin }}'] == variables.before[?'{{ $pin }}']) ? ['{{ $pin }}', '{{ $ours }}/pinned'] : []) +
        (variables.before[?'{{ $key }}'].orValue('').matches('^ipclaim-[a-z2-7]{26}$') ? ['{{ $key }}'] : []) +
        (variables.before[?'{{ $proof }}'].orValue('') == 'unanswered' ? ['{{ $proof }}'] : [])
    - name: annotations
      expression: variables.before.transformMap(key, value, key in variables.kept && !(key in variables.after), value)
    - name: ourLabel
      expression: >-
        variables.protected && '{{ $ours }}/reserved' in oldObject.metadata.?labels.orValue({}) &&
        (variables.record == '' || variables.record.matches('"wrote":[^]]*"label"'))
  mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: >-
          size(variables.annotations) > 0 ? Object{metadata: Object.metadata{annotations: variables.annotations}} : Object{}
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: >-
          variables.ourLabel ? Object{metadata: Object.metadata{labels: {'{{ $ours }}/reserved': 'true'}}} : Object{}
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: >-
          variables.protected ? Object{metadata: Object.metadata{finalizers: ['{{ $ours }}/handoff']}} : Object{}
{{- range list "wait" "keep" }}
---
apiVersion: admissionregistration.k8s.io/{{ $version }}
kind: MutatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}-{{ . }}
  labels: {{- include "ipclaim.labels" $ | nindent 4 }}
    local.sdn.cozystack.io/policy: {{ . }}
  annotations:
    local.sdn.cozystack.io/provisioner: {{ quote $.Values.provisioner }}
spec:
  policyName: {{ $name }}-{{ . }}
{{- end }}
{{- end }}
