# Empty means ipclaim:<appVersion>, which a node has only if you loaded it there.
image: ""
imagePullPolicy: IfNotPresent
# For example [{name: registry}].
imagePullSecrets: []

# Where MetalLB's pools are, and the --lb-class that it runs with.
metallbNamespace: metallb-system
loadBalancerClass: ""

# Where the Services that hold unused addresses live. Empty means the release's namespace.
# It must exist: the chart never owns it, so that an uninstall cannot delete it.
placeholderNamespace: ""

# Another name lets a second release front a second MetalLB.
provisioner: metallb.drivers.local.sdn.cozystack.io

# The namespaces in which Envoy Gateway makes its Services, such as [envoy-gateway-system]. No tenant may write there.
gatewayNamespaces: []

controller:
  replicas: 2
  leaderElect: true
  # [driver] runs beside address-controller.
  roles: [core, driver]
  # How long a deleted Service waits for a MetalLB that does not answer.
  releaseTimeout: 2m
  # Writes an address into its Service's status without waiting for MetalLB. It takes the right to patch services/status.
  showAhead: true
  # "0" turns metrics off.
  metricsBindAddress: ":8443"
  extraArgs: []
  resources:
    requests: {cpu: 50m, memory: 128Mi}
    limits: {memory: 1Gi}
  priorityClassName: ""
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

rbac:
  # Adds claims to the built-in view, edit and admin roles.
  aggregate: true
  # Further labels on the roles that read and that write claims, for other aggregated roles to select.
  viewLabels: {}
  editLabels: {}
  # Lets everyone who is signed in read the classes, so that tenants can choose one.
  publicClasses: true

metrics:
  enabled: true
  # HTTPS, for callers whom RBAC allows to get /metrics.
  secure: true
  # These two need the Prometheus Operator's CRDs. Its selectors usually want a label.
  serviceMonitor:
    enabled: false
    labels: {}
  prometheusRule:
    enabled: false
    labels: {}

# Keeps Services without a claim out of the classes' pools.
closePolicy:
  # Deny, Warn or "Off".
  action: Deny
  # Never exempt, whatever their rights, because they apply what tenants wrote.
  checkedUsernames:
    - system:serviceaccount:flux-system:kustomize-controller
    - system:serviceaccount:flux-system:helm-controller
    - system:serviceaccount:argocd:argocd-application-controller
    - system:serviceaccount:argocd:argocd-server
    - system:serviceaccount:kube-system:argocd-manager

# Refuses the edits and deletions that would free a reserved address, an admin's too.
guardPolicy:
  # Deny, Warn or "Off".
  action: Deny

# Parks a new Service until its claim's address comes, and keeps ipclaim's fields through a replace.
# It is rendered only if the cluster serves MutatingAdmissionPolicy.
mutatingPolicy:
  enabled: true

# Keeps tenants from choosing an address. Those who are exempt from admissionPolicy may.
addressChoicePolicy:
  enabled: false
  # The fields of a claim's spec that it guards: addressName, address or both.
  fields: [addressName]

# Stricter than closePolicy: refuses pins, sharing keys and externalIPs on any Service, whatever its pool.
admissionPolicy:
  enabled: false
  validationActions: [Deny]
  # The namespaces whose Services are checked. Empty means all.
  namespaceSelector: {}
  # The controller is always exempt. These users are exempt from guardPolicy too.
  # Exempting Flux or Argo CD exempts all of their tenants.
  allowedUsernames: []
  allowedGroups: [system:masters, kubeadm:cluster-admins]
