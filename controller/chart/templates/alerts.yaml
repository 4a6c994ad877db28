{{- if .Values.metrics.prometheusRule.enabled }}
{{- $job := printf `job="%s-metrics"` (include "ipclaim.name" .) }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "ipclaim.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- merge (dict) (.Values.metrics.prometheusRule.labels | default dict) (include "ipclaim.labels" . | fromYaml) | toYaml | nindent 4 }}
spec:
  groups:
    # Each expression drops the pod's labels, so that a new leader does not restart the clock.
    - name: {{ include "ipclaim.name" . }}
      rules:
        - alert: IPAddressConflict
          expr: max by (job, class) (address_controller_ipaddresses{ {{- $job }}, phase="Conflict"}) > 0
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: {{`A Service has an address of class {{ $labels.class }} that it was not given.`}}
            description: Run kubectl ipclaim why-refused -A to find it.
        - alert: IPAddressLost
          expr: max by (job, class) (address_controller_ipaddresses{ {{- $job }}, phase="Lost"}) > 0
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: {{`An address of class {{ $labels.class }} is in no pool.`}}
            description: Put its range back into the pool.
        - alert: IPAddressClaimLost
          expr: max by (job, namespace, class) (address_controller_ipaddressclaims{ {{- $job }}, phase="Lost"}) > 0
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: {{`A claim in namespace {{ $labels.namespace }} has lost its address.`}}
            description: {{`Run kubectl ipclaim why-refused -n {{ $labels.namespace }}.`}}
        # The reasons left out are those of a Service that has its address, or that another alert covers.
        - alert: IPAddressServiceRefused
          expr: >-
            max by (job, reason) (ipclaim_findings{ {{- $job }}, kind="Service",
            reason!~"AnnotationLost|PinContested|ReleaseTimedOut|DeletionBlocked|AwaitingRestore|AddressConflict|HandoverStalled|MetalLBUnsupported|OtherLoadBalancer"}) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: {{`A Service does not get the claim that it names, because of {{ $labels.reason }}.`}}
            description: Run kubectl ipclaim why-refused -A to find it.
        - alert: IPAddressPoolOpen
          expr: max by (job) (ipclaim_findings{ {{- $job }}, kind="ValidatingAdmissionPolicyBinding"}) > 0
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: ipclaim cannot write the policy that closes the pools.
            description: Its log quotes the API server's refusal.
        - alert: IPAddressClaimPending
          expr: max by (job, namespace, class) (address_controller_ipaddressclaims{ {{- $job }}, phase="Pending"}) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: {{`A claim in namespace {{ $labels.namespace }} has no address.`}}
            description: {{`Run kubectl ipclaim why-refused -n {{ $labels.namespace }}.`}}
        - alert: IPAddressPoolNearlyFull
          expr: >-
            max by (job, class, family) (ipclaim_pool_addresses{ {{- $job }}, state="free"})
            / max by (job, class, family) (sum without (state) (ipclaim_pool_addresses{ {{- $job -}} })) < 0.1
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: {{`Class {{ $labels.class }} has {{ $value | humanizePercentage }} of its {{ $labels.family }} addresses free.`}}
            description: Add a range to its pool, or delete Released addresses that nobody wants back.
        - alert: IPAddressHandoverStuck
          expr: max by (job) (ipclaim_findings{ {{- $job }}, reason=~"HandoverStalled|MetalLBUnsupported|OtherLoadBalancer"}) > 0
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: MetalLB has not confirmed the move of an address.
            description: Check that MetalLB's controller runs, and run kubectl ipclaim why-refused -A.
        - alert: IPClaimNoLeader
          expr: max by (job) (ipclaim_leader{ {{- $job -}} }) == 0 or absent(ipclaim_leader{ {{- $job -}} })
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: No replica of ipclaim leads, or none can be scraped.
            description: Addresses stay where they are, but claims wait and so do deleted Services.
        {{- range .Values.controller.roles }}
        - alert: IPClaimRoleIdle
          expr: max by (job) (ipclaim_leader{ {{- $job -}} }) == 1 unless on (job) ipclaim_active{ {{- $job }}, role="{{ . }}"}
          for: 15m
          labels: {severity: warning, role: {{ . }}}
          annotations:
            summary: ipclaim leads, but does not act as the {{ . }}.
            description: Its log names the missing CRD, or the Lease that it waits for.
        {{- end }}
{{- end }}
