{{- $controller := .Values.controller }}
{{- $metrics := include "ipclaim.metricsAddress" . }}
{{- if and (gt (int $controller.replicas) 1) (not $controller.leaderElect) }}
{{- fail "more than one replica needs controller.leaderElect" }}
{{- end }}
{{- $holds := include "ipclaim.placeholderNamespace" . }}
{{- with lookup "apps/v1" "Deployment" .Release.Namespace (include "ipclaim.name" .) }}
{{- range (first .spec.template.spec.containers).args }}
{{- $former := trimPrefix "--placeholder-namespace=" . }}
{{- if and (ne $former .) (ne $former $holds) }}
{{- range (lookup "v1" "Service" $former "").items }}
{{- if dig "metadata" "labels" "metallb.drivers.local.sdn.cozystack.io/placeholder" "" . }}
{{- fail (printf "placeholderNamespace must stay %s, whose placeholders hold reserved addresses" $former) }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "ipclaim.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "ipclaim.labels" . | nindent 4 }}
spec:
  replicas: {{ $controller.replicas }}
  selector:
    matchLabels: {{- include "ipclaim.selector" . | nindent 6 }}
  strategy:
    {{- if $controller.leaderElect }}
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
    {{- else }}
    type: Recreate
    {{- end }}
  template:
    metadata:
      labels: {{- include "ipclaim.labels" . | nindent 8 }}
      {{- with $controller.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "ipclaim.name" . }}
      # Thousands of placeholders would otherwise become environment variables, and stop the pod from starting.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      {{- with .Values.imagePullSecrets }}
      imagePullSecrets: {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with $controller.priorityClassName }}
      priorityClassName: {{ quote . }}
      {{- end }}
      nodeSelector: {{- merge (dict) ($controller.nodeSelector | default dict) (dict "kubernetes.io/os" "linux") | toYaml | nindent 8 }}
      {{- with $controller.tolerations }}
      tolerations: {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with $controller.affinity }}
      affinity: {{- toYaml . | nindent 8 }}
      {{- end }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "ipclaim.selector" $ | nindent 14 }}
        {{- end }}
      containers:
        - name: ipclaim
          image: {{ .Values.image | default (print "ipclaim:" .Chart.AppVersion) | quote }}
          imagePullPolicy: {{ .Values.imagePullPolicy }}
          args:
            - serve
            - --metallb-namespace={{ .Values.metallbNamespace }}
            - --placeholder-namespace={{ $holds }}
            - --lb-class={{ .Values.loadBalancerClass }}
            - {{ print "--provisioner=" .Values.provisioner | quote }}
            - --controllers={{ join "," $controller.roles }}
            - --release-timeout={{ $controller.releaseTimeout }}
            {{- if not (include "ipclaim.showAhead" .) }}
            - --show-ahead=false
            {{- end }}
            {{- if include "ipclaim.closeAction" . }}
            - --close-policy={{ include "ipclaim.name" . }}-close
            {{- end }}
            {{- range .Values.gatewayNamespaces }}
            - --gateway-namespace={{ . }}
            {{- end }}
            - --leader-elect={{ $controller.leaderElect }}
            - --leader-election-namespace={{ .Release.Namespace }}
            - --health-probe-bind-address=:8081
            - {{ print "--metrics-bind-address=" ($metrics | default "0") | quote }}
            - --metrics-secure={{ .Values.metrics.secure }}
            {{- range $controller.extraArgs }}
            - {{ quote . }}
            {{- end }}
          ports:
            - {name: health, containerPort: 8081}
            {{- with $metrics }}
            - {name: metrics, containerPort: {{ splitList ":" . | last }}}
            {{- end }}
          livenessProbe:
            httpGet: {path: /healthz, port: health}
            periodSeconds: 20
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: health}
            periodSeconds: 5
            timeoutSeconds: 5
          {{- with $controller.resources }}
          resources: {{- toYaml . | nindent 12 }}
          {{- end }}
          terminationMessagePolicy: FallbackToLogsOnError
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
