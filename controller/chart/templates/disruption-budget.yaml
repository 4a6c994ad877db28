{{- if gt (int .Values.controller.replicas) 1 }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "ipclaim.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "ipclaim.selector" . | nindent 6 }}
{{- end }}
