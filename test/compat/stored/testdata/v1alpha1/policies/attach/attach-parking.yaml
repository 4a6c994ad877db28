# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:59Z"
  labels:
    kubernetes.io/metadata.name: attach-parking
  name: attach-parking
  resourceVersion: "1813"
  uid: ed9b80e7-7d5d-4ce9-9750-87a252271834
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:59Z"
  generation: 1
  name: attach-parking
  namespace: metallb-system
  resourceVersion: "1841"
  uid: 60c94dee-3aa6-4c00-87a8-1d18b3797ff8
spec:
  addresses:
  - 198.18.18.1/32
  - 2001:db8:12::1/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 0
  availableIPv4: 0
  availableIPv6: 1
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-29T11:28:59Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-parking
  resourceVersion: "1830"
  uid: 38b99b36-a426-497d-a5a3-ad028fde0f87
spec:
  parameters:
    pool: attach-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:59Z"
    message: New addresses come from pool attach-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:59Z"
    message: The controller of this provisioner also binds its claims, so other instances
      do not.
    observedGeneration: 1
    reason: BindsItself
    status: "True"
    type: BindsItself
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    metallb.io/loadBalancerIPs: 198.18.18.1
  creationTimestamp: "2026-12-29T11:28:59Z"
  name: rival-pin-v4
  namespace: attach-parking
  resourceVersion: "1855"
  uid: ee145f31-cdd6-4f86-9d57-de588bed7c9f
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.175.61
  clusterIPs:
  - 10.96.175.61
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32209
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: rival-pin-v4
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    metallb.io/address-pool: attach-parking
  creationTimestamp: "2026-12-29T11:28:59Z"
  name: rival-pool-v4
  namespace: attach-parking
  resourceVersion: "1860"
  uid: 1845ed09-1b6d-4061-bb83-01512f89ea03
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.153.95
  clusterIPs:
  - 10.96.153.95
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31332
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: rival-pool-v4
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:59.856Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.18.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-yqqgivy62rryanzmuwoy36waur
    metallb.io/ip-allocated-from-pool: attach-parking
    metallb.io/loadBalancerIPs: 198.18.18.1
  creationTimestamp: "2026-12-29T11:28:59Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-parking
  resourceVersion: "1891"
  uid: 2fd107ee-7647-4634-b998-f59aeab05506
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.91.92
  clusterIPs:
  - 10.96.91.92
  externalTrafficPolicy: Local
  healthCheckNodePort: 32742
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31893
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.18.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:00.109Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: c20250d9-ea6e-48ee-a8d5-1be405d3dfc6
    metallb.drivers.local.sdn.cozystack.io/class: attach-parking
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-parking
    metallb.io/allow-shared-ip: ipclaim-yqqgivy62rryanzmuwoy36waur
    metallb.io/ip-allocated-from-pool: attach-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-29T11:28:59Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-18-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-c20250d9-ea6e-48ee-a8d5-1be405d3dfc6-v4
  namespace: metallb-iad-system
  resourceVersion: "1895"
  uid: f954bc08-d771-4d02-bde2-31f330eeec7d
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.156.188
  clusterIPs:
  - 10.96.156.188
  externalTrafficPolicy: Local
  healthCheckNodePort: 30700
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: placeholder
    port: 65535
    protocol: TCP
    targetPort: 65535
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.18.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"c20250d9-ea6e-48ee-a8d5-1be405d3dfc6","addresses":[{"name":"ip-198-18-18-1","address":"198.18.18.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:59Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-parking
  resourceVersion: "1894"
  uid: c20250d9-ea6e-48ee-a8d5-1be405d3dfc6
spec:
  className: attach-parking
  family: IPv4
status:
  addresses:
  - address: 198.18.18.1
    name: ip-198-18-18-1
  className: attach-parking
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:59Z"
    message: The class is attach-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:59Z"
    message: Bound to 198.18.18.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:59Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:00Z"
    message: Service web has 198.18.18.1.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:59Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-18-1
  resourceVersion: "1883"
  uid: 8f7a3c61-2593-460c-9126-57425b37f1f7
spec:
  address: 198.18.18.1
  claimRef:
    name: web
    namespace: attach-parking
    uid: c20250d9-ea6e-48ee-a8d5-1be405d3dfc6
  className: attach-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-parking
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:59Z"
    message: Bound to claim attach-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:59Z"
    message: Service attach-parking/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:59Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:59Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
