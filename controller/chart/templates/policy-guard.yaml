{{- with $action := include "ipclaim.guardAction" . }}
{{- $name := print (include "ipclaim.name" $) "-guard" }}
{{- $holds := include "ipclaim.placeholderNamespace" $ }}
{{- $ours := "metallb.drivers.local.sdn.cozystack.io" }}
{{- $unmanaged := "local.sdn.cozystack.io/unmanaged" }}
{{- $exempt := concat (list (printf "system:serviceaccount:%s:%s" $.Release.Namespace (include "ipclaim.name" $))
  (printf "system:serviceaccount:%s:metallb-iad" $.Release.Namespace) (printf "system:serviceaccount:%s:metallb-iad" $holds))
  ($.Values.admissionPolicy.allowedUsernames | default list) | uniq | toJson }}
{{- $served := printf "has(oldObject.status.loadBalancer.ingress) && oldObject.spec.?loadBalancerClass.orValue('') == %q" $.Values.loadBalancerClass }}
{{- $placeholder := printf "request.namespace == %q && oldObject.metadata.?labels[?'%s/placeholder'].orValue('') == 'true'" $holds $ours }}
{{- $protected := printf "'%s/handoff' in oldObject.metadata.?finalizers.orValue([])" $ours }}
{{- $detach := "of this Service would free its reserved address, so first detach it: set the annotation local.sdn.cozystack.io/ip-address-claim empty, and remove any pin of your own." }}
# GuardRefusal in controller/policy foresees these refusals, and a test holds the two together.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}
  labels: {{- include "ipclaim.labels" $ | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [services]}
  matchConditions:
    - name: has-a-reserved-address
      expression: >-
        {{ $served }} && has(oldObject.metadata.annotations) &&
        (['{{ $ours }}/attached', '{{ $ours }}/pinned'].exists(key, key in oldObject.metadata.annotations) || {{ $protected }} || {{ $placeholder }}) &&
        !(request.userInfo.username in {{ $exempt }}) &&
        ![object, oldObject].exists(service, service.metadata.?annotations[?'{{ $unmanaged }}'].orValue('') == 'true')
  variables:
    - name: shown
      expression: oldObject.status.loadBalancer.ingress.filter(ingress, has(ingress.ip)).map(ingress, ingress.ip)
    - name: record
      expression: oldObject.metadata.annotations[?'{{ $ours }}/attached'].orValue('')
    - name: consumer
      expression: >-
        variables.record == '' ? oldObject.metadata.annotations[?'{{ $ours }}/pinned'].orValue('') == 'true' || {{ $protected }} :
        variables.shown.exists(address, variables.record.contains('"' + address + '"'))
    - name: lasting
      expression: >-
        !variables.record.contains('"auto":true')
    # Each of the next two has the old value, and then the new.
    - name: pins
      expression: >-
        [oldObject, object].map(service,
        (service.metadata.?annotations[?'metallb.io/loadBalancerIPs'].or(service.metadata.?annotations[?'metallb.universe.tf/loadBalancerIPs']).orValue('')
        + ',' + service.spec.?loadBalancerIP.orValue('')).split(',').map(part, part.trim()).filter(part, part != ''))
    - name: pools
      expression: >-
        [oldObject, object].map(service,
        service.metadata.?annotations[?'metallb.io/address-pool'].or(service.metadata.?annotations[?'metallb.universe.tf/address-pool']).orValue(''))
    - name: freedBy
      expression: >-
        object.spec.type != 'LoadBalancer' ? (variables.lasting ? 'type' : '') :
        variables.lasting && !sets.equivalent(object.spec.ipFamilies, oldObject.spec.ipFamilies) ? 'IP families' :
        variables.pins[1] != variables.pins[0] && size(variables.pins[1]) > 0 &&
        !sets.equivalent(variables.pins[1].map(part, isIP(part) ? string(ip(part)) : ''), variables.shown) ? 'pin' :
        !(variables.pools[1] in [dyn(''), dyn(variables.pools[0]), dyn(oldObject.metadata.annotations[?'metallb.io/ip-allocated-from-pool'].orValue(''))]) ? 'pool' : ''
  validations:
    - expression: >-
        !({{ $placeholder }}) || variables.freedBy == ''
      message: This placeholder holds a reserved address that the edit would free, so change or delete its claim instead.
      reason: Forbidden
    - expression: >-
        !variables.consumer || variables.freedBy == ''
      messageExpression: >-
        'Changing the ' + variables.freedBy + ' {{ $detach }}'
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-holds
  labels: {{- include "ipclaim.labels" $ | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: {{ quote $holds }}}
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [DELETE], resources: [services, namespaces]}
  matchConditions:
    - name: not-exempt
      expression: >-
        !(request.userInfo.username in {{ $exempt }}) && oldObject.metadata.?annotations[?'{{ $unmanaged }}'].orValue('') != 'true'
  validations:
    # A namespace that is being deleted must be able to finish.
    - expression: >-
        request.resource.resource != 'services' || has(namespaceObject.metadata.deletionTimestamp) ||
        !({{ $placeholder }} && {{ $served }}) || oldObject.metadata.?annotations[?'metallb.io/loadBalancerIPs'].orValue('') == '0.0.0.0'
      message: This placeholder holds a reserved address, so to free that address delete its claim and its IPAddress instead.
      reason: Forbidden
    - expression: request.resource.resource != 'namespaces' || has(oldObject.metadata.deletionTimestamp)
      message: This namespace holds the reserved addresses that no Service uses, so run kubectl ipclaim migrate away and uninstall ipclaim first.
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-claims
  labels: {{- include "ipclaim.labels" $ | nindent 4 }}
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - {apiGroups: [local.sdn.cozystack.io], apiVersions: [v1alpha1], operations: [DELETE], resources: [ipaddressclaims]}
  matchConditions:
    - name: ours
      expression: >-
        oldObject.metadata.?annotations[?'local.sdn.cozystack.io/provisioner'].orValue('') == {{ quote $.Values.provisioner }} &&
        oldObject.metadata.?annotations[?'{{ $unmanaged }}'].orValue('') != 'true'
  validations:
    - expression: >-
        !oldObject.?status.?conditions.orValue([]).exists(condition, condition.type == 'Associated' && condition.status == 'True')
      message: A Service uses this claim, so the claim stays and keeps serving until you detach or delete that Service.
{{- range $suffix, $effect := dict "" $action "-holds" $action "-claims" "Warn" }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}{{ $suffix }}
  labels: {{- include "ipclaim.labels" $ | nindent 4 }}
    local.sdn.cozystack.io/policy: guard{{ $suffix }}
  annotations:
    local.sdn.cozystack.io/provisioner: {{ quote $.Values.provisioner }}
spec:
  policyName: {{ $name }}{{ $suffix }}
  validationActions: [{{ $effect }}]
{{- end }}
{{- end }}
