{{- if include "ipclaim.metricsAddress" . }}
{{- $name := include "ipclaim.name" . }}
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}-metrics
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
spec:
  # Each replica is scraped by itself.
  clusterIP: None
  selector: {{- include "ipclaim.selector" . | nindent 4 }}
  ports:
    - {name: metrics, port: {{ include "ipclaim.metricsAddress" . | splitList ":" | last }}, targetPort: metrics}
{{- if .Values.metrics.secure }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}-metrics-reader
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
rules:
  - nonResourceURLs: [/metrics]
    verbs: [get]
{{- end }}
{{- if .Values.metrics.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- merge (dict) (.Values.metrics.serviceMonitor.labels | default dict) (include "ipclaim.labels" . | fromYaml) | toYaml | nindent 4 }}
spec:
  selector:
    matchLabels: {{- include "ipclaim.selector" . | nindent 6 }}
  endpoints:
    - port: metrics
      # The claims gauge has a namespace label of its own.
      honorLabels: true
      {{- if .Values.metrics.secure }}
      scheme: https
      bearerTokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
      # Each replica signs its own certificate.
      tlsConfig: {insecureSkipVerify: true}
      {{- end }}
{{- end }}
{{- end }}
