{{/* Short enough to leave room for a suffix in a Service's name. */}}
{{- define "ipclaim.name" -}}
{{- ternary .Release.Name (print "ipclaim-" .Release.Name) (hasPrefix "ipclaim" .Release.Name) | replace "." "-" | trunc 55 | trimSuffix "-" -}}
{{- end -}}

{{- define "ipclaim.selector" -}}
app.kubernetes.io/name: ipclaim
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "ipclaim.labels" -}}
{{ include "ipclaim.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | replace "+" "_" | trunc 63 | quote }}
{{- end -}}

{{- define "ipclaim.placeholderNamespace" -}}
{{- .Values.placeholderNamespace | default .Release.Namespace -}}
{{- end -}}

{{- define "ipclaim.subjects" -}}
subjects:
  - kind: ServiceAccount
    name: {{ include "ipclaim.name" . }}
    namespace: {{ .Release.Namespace | quote }}
{{- end -}}

{{/* The same as LeaseName in controller/api. It takes a provisioner. */}}
{{- define "ipclaim.leaseName" -}}
{{- $name := print "ipclaim." . -}}
{{- if and (le (len $name) 253) (regexMatch `^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$` $name) -}}
{{- $name -}}
{{- else -}}
ipclaim.{{ sha256sum . | trunc 16 }}
{{- end -}}
{{- end -}}

{{/* The Leases of address-controller and metallb-iad. */}}
{{- define "ipclaim.olderLeases" -}}
[a4cfeeab.sdn.cozystack.io, e1633266.iad.cozystack.io]
{{- end -}}

{{/* Empty when metrics are off. */}}
{{- define "ipclaim.metricsAddress" -}}
{{- if and .Values.metrics.enabled (ne (toString .Values.controller.metricsBindAddress) "0") -}}
{{- .Values.controller.metricsBindAddress | default ":8443" -}}
{{- else if or .Values.metrics.serviceMonitor.enabled .Values.metrics.prometheusRule.enabled -}}
{{- fail "a ServiceMonitor or PrometheusRule needs metrics.enabled, and a controller.metricsBindAddress other than 0" -}}
{{- end -}}
{{- end -}}

{{/* A CEL expression that is true for a requester whom the admission policies check. */}}
{{- define "ipclaim.notExempt" -}}
{{- $self := printf "system:serviceaccount:%s:%s" .Release.Namespace (include "ipclaim.name" .) -}}
!(request.userInfo.username in {{ prepend (.Values.admissionPolicy.allowedUsernames | default list) $self | toJson }})
{{- with .Values.admissionPolicy.allowedGroups }} && !request.userInfo.?groups.orValue([]).exists(group, group in {{ toJson . }}){{ end -}}
{{- end -}}

{{/* Each gives Deny or Warn, and nothing if the policy is off. Both are the driver's. */}}
{{- define "ipclaim.closeAction" -}}
{{- if and (has "driver" .Values.controller.roles) (has .Values.closePolicy.action (list "Deny" "Warn")) }}{{ .Values.closePolicy.action }}{{ end -}}
{{- end -}}

{{- define "ipclaim.guardAction" -}}
{{- if and (has "driver" .Values.controller.roles) (has .Values.guardPolicy.action (list "Deny" "Warn")) }}{{ .Values.guardPolicy.action }}{{ end -}}
{{- end -}}

{{/* Empty when it is off. The values of an earlier release lack the key. */}}
{{- define "ipclaim.showAhead" -}}
{{- if and (has "driver" .Values.controller.roles) (ne (toString .Values.controller.showAhead) "false") }}true{{ end -}}
{{- end -}}
