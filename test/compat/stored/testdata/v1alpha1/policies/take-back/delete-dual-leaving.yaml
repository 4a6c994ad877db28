# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:18Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-leaving
  name: delete-dual-leaving
  resourceVersion: "3394"
  uid: ec7d2def-43b4-4446-9e06-9a1bec953783
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:18Z"
  generation: 1
  name: delete-dual-leaving
  namespace: metallb-system
  resourceVersion: "3512"
  uid: 529222e5-d61a-451d-a3af-d98c9c6b024c
spec:
  addresses:
  - 198.18.28.1/32
  - 2001:db8:1c::1/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 1
  availableIPv4: 0
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-29T11:29:18Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-leaving
  resourceVersion: "3414"
  uid: 9c0aa09b-018b-4e0d-9478-84cffa43bc5c
spec:
  parameters:
    pool: delete-dual-leaving
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:18Z"
    message: New addresses come from pool delete-dual-leaving.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:18Z"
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
    metallb.io/loadBalancerIPs: 198.18.28.1
  creationTimestamp: "2026-12-29T11:29:19Z"
  name: rival-pin-v4
  namespace: delete-dual-leaving
  resourceVersion: "3461"
  uid: 4e22e954-d1d7-43b1-98ea-c402960518b3
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.228.191
  clusterIPs:
  - 10.96.228.191
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31333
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
    metallb.io/address-pool: delete-dual-leaving
  creationTimestamp: "2026-12-29T11:29:19Z"
  name: rival-pool-v4
  namespace: delete-dual-leaving
  resourceVersion: "3467"
  uid: aa43d7cd-bb9a-4b21-a775-aa99a4e35295
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.71.16
  clusterIPs:
  - 10.96.71.16
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31818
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:19.604Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.28.1","2001:db8:1c::1"],"wrote":["pin","key","label"],"leaving":"YMCLCWAZATH5L23E6ZCY5PWGJ5"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-zddtb5iwnyvhmiob5ayveycwpx
    metallb.io/ip-allocated-from-pool: delete-dual-leaving
    metallb.io/loadBalancerIPs: 198.18.28.1,2001:db8:1c::1
  creationTimestamp: "2026-12-29T11:29:19Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-29T11:29:20Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-leaving
  resourceVersion: "3563"
  uid: 65e2ef0a-39f9-42b6-9906-a77d61504194
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.13.164
  clusterIPs:
  - 10.96.13.164
  - fd00:10:96::5:1573
  externalTrafficPolicy: Local
  healthCheckNodePort: 31907
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 30696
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
    - ip: 198.18.28.1
      ipMode: VIP
    - ip: 2001:db8:1c::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"4b0e3dd5-a416-45c9-8959-5792d7f5ff68","addresses":[{"name":"ip-198-18-28-1","address":"198.18.28.1"},{"name":"ip-2001-db8-1c--1","address":"2001:db8:1c::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:18Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-leaving
  resourceVersion: "3562"
  uid: 4b0e3dd5-a416-45c9-8959-5792d7f5ff68
spec:
  className: delete-dual-leaving
  family: Dual
status:
  addresses:
  - address: 198.18.28.1
    name: ip-198-18-28-1
  - address: 2001:db8:1c::1
    name: ip-2001-db8-1c--1
  className: delete-dual-leaving
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:19Z"
    message: The class is delete-dual-leaving.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:19Z"
    message: Bound to 198.18.28.1,2001:db8:1c::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:19Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:20Z"
    message: Service web is handing 198.18.28.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:19Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-28-1
  resourceVersion: "3521"
  uid: 2e966e4c-fc6b-435c-befb-30ad50c3993c
spec:
  address: 198.18.28.1
  claimRef:
    name: web
    namespace: delete-dual-leaving
    uid: 4b0e3dd5-a416-45c9-8959-5792d7f5ff68
  className: delete-dual-leaving
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-leaving
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:19Z"
    message: Bound to claim delete-dual-leaving/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:19Z"
    message: Service delete-dual-leaving/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:19Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:19Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:19Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-1c--1
  resourceVersion: "3525"
  uid: 3777ca25-47b8-40d5-b2cf-eddf32be4e5c
spec:
  address: 2001:db8:1c::1
  claimRef:
    name: web
    namespace: delete-dual-leaving
    uid: 4b0e3dd5-a416-45c9-8959-5792d7f5ff68
  className: delete-dual-leaving
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-leaving
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:19Z"
    message: Bound to claim delete-dual-leaving/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:19Z"
    message: Service delete-dual-leaving/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:19Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:19Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
