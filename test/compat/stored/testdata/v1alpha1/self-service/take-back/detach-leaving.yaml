# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:12Z"
  labels:
    kubernetes.io/metadata.name: detach-leaving
  name: detach-leaving
  resourceVersion: "2534"
  uid: 94028154-7e86-4007-9b95-1d3241d9381e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:12Z"
  generation: 1
  name: detach-leaving
  namespace: metallb-system
  resourceVersion: "2577"
  uid: 207e825a-9fbe-4f04-a559-ecc7f1451e02
spec:
  addresses:
  - 198.18.23.1/32
  - 2001:db8:17::1/128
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
  creationTimestamp: "2026-12-31T11:32:12Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-leaving
  resourceVersion: "2562"
  uid: 1d421006-b099-475e-b85d-e23f427729dc
spec:
  parameters:
    pool: detach-leaving
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:12Z"
    message: New addresses come from pool detach-leaving.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:12Z"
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
    metallb.io/loadBalancerIPs: 198.18.23.1
  creationTimestamp: "2026-12-31T11:32:13Z"
  name: rival-pin-v4
  namespace: detach-leaving
  resourceVersion: "2593"
  uid: e3c1b74f-9849-43e4-9dd0-4911339674de
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.99.0
  clusterIPs:
  - 10.96.99.0
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32538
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
    metallb.io/address-pool: detach-leaving
  creationTimestamp: "2026-12-31T11:32:13Z"
  name: rival-pool-v4
  namespace: detach-leaving
  resourceVersion: "2603"
  uid: 0a9fcdfb-d564-447a-8d29-8b4a6f05b969
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.140.29
  clusterIPs:
  - 10.96.140.29
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30907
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:13.94Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.23.1"],"wrote":["pin","key","label"],"leaving":"OQ2MQUN4YRZ6U5V3HUNN5B6WZR"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-feducpz6rgq6xcafacjpxetm3p
    metallb.io/ip-allocated-from-pool: detach-leaving
    metallb.io/loadBalancerIPs: 198.18.23.1
  creationTimestamp: "2026-12-31T11:32:13Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-leaving
  resourceVersion: "2663"
  uid: 632b1819-09a5-4c70-8575-08e68d1768cc
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.33.191
  clusterIPs:
  - 10.96.33.191
  externalTrafficPolicy: Local
  healthCheckNodePort: 32045
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30487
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
    - ip: 198.18.23.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"3aa58dd1-23f2-4fe1-82ad-e2ac9f0f8e06","addresses":[{"name":"ip-198-18-23-1","address":"198.18.23.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:12Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-leaving
  resourceVersion: "2662"
  uid: 3aa58dd1-23f2-4fe1-82ad-e2ac9f0f8e06
spec:
  className: detach-leaving
  family: IPv4
status:
  addresses:
  - address: 198.18.23.1
    name: ip-198-18-23-1
  className: detach-leaving
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:13Z"
    message: The class is detach-leaving.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:13Z"
    message: Bound to 198.18.23.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:13Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:14Z"
    message: Service web is handing 198.18.23.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:13Z"
    message: The claim has 198.18.23.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: detach-leaving
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:13Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-23-1
  resourceVersion: "2631"
  uid: af10f566-b133-40cc-b3a7-67c63fd308a0
spec:
  address: 198.18.23.1
  claimRef:
    name: web
    namespace: detach-leaving
    uid: 3aa58dd1-23f2-4fe1-82ad-e2ac9f0f8e06
  className: detach-leaving
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-leaving
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:13Z"
    message: Bound to claim detach-leaving/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:13Z"
    message: Service detach-leaving/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:13Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:13Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
