# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:28Z"
  labels:
    kubernetes.io/metadata.name: limited
  name: limited
  resourceVersion: "767"
  uid: 4b6f2171-4d56-43d3-ab23-44c329563539
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:28Z"
  generation: 1
  name: limited
  namespace: metallb-system
  resourceVersion: "938"
  uid: ba03e8e1-5064-4347-91dc-050936b957a3
spec:
  addresses:
  - 198.18.8.1-198.18.8.9
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 0
  availableIPv4: 8
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  annotations:
    ipaddressclass.local.sdn.cozystack.io/max-per-namespace: "1"
  creationTimestamp: "2026-12-31T11:31:28Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: limited
  resourceVersion: "784"
  uid: 215927a2-e581-431e-80d8-3e54227163ef
spec:
  parameters:
    pool: limited
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:28Z"
    message: New addresses come from pool limited.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:28Z"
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
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:28.791Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: first
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: limited
    metallb.drivers.local.sdn.cozystack.io/claim-uid: c49904c4-34f3-44d5-9fc5-0fe8daa09064
    metallb.drivers.local.sdn.cozystack.io/class: limited
    metallb.io/address-pool: limited
    metallb.io/allow-shared-ip: ipclaim-3ifectlghdir24f7x4nm4rbs3q
    metallb.io/ip-allocated-from-pool: limited
    metallb.io/loadBalancerIPs: 198.18.8.1
  creationTimestamp: "2026-12-31T11:31:28Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-8-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-c49904c4-34f3-44d5-9fc5-0fe8daa09064-v4
  namespace: metallb-iad-system
  resourceVersion: "791"
  uid: d1a4999d-856a-4f3b-9d0a-4364d4a12798
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.141.171
  clusterIPs:
  - 10.96.141.171
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: placeholder
    port: 65535
    protocol: TCP
    targetPort: 65535
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.8.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"c49904c4-34f3-44d5-9fc5-0fe8daa09064","addresses":[{"name":"ip-198-18-8-1","address":"198.18.8.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:28Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: first
  namespace: limited
  resourceVersion: "797"
  uid: c49904c4-34f3-44d5-9fc5-0fe8daa09064
spec:
  className: limited
  family: IPv4
status:
  addresses:
  - address: 198.18.8.1
    name: ip-198-18-8-1
  className: limited
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: The class is limited.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: Bound to 198.18.8.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: The claim has 198.18.8.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  namespaceUse:
    limit: 1
    used: 1
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    local.sdn.cozystack.io/waiting-as: e4ba85f1-b495-4ffb-b8cd-fdf3febffa29
  creationTimestamp: "2026-12-31T11:31:29Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: second
  namespace: limited
  resourceVersion: "804"
  uid: e4ba85f1-b495-4ffb-b8cd-fdf3febffa29
spec:
  className: limited
  family: IPv4
status:
  className: limited
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: The class is limited.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: 'Class limited allows namespace limited 1 of its addresses, and this
      claim would take it past that. It has 1, with any that its Services have without
      a claim. None is Released. Fix: kubectl annotate ipaddressclass.local.sdn.cozystack.io
      limited --overwrite ipaddressclass.local.sdn.cozystack.io/namespace-limits=limited=2'
    observedGeneration: 1
    reason: NamespaceLimitReached
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: 'Class limited allows namespace limited 1 of its addresses, and this
      claim would take it past that. It has 1, with any that its Services have without
      a claim. None is Released. Fix: kubectl annotate ipaddressclass.local.sdn.cozystack.io
      limited --overwrite ipaddressclass.local.sdn.cozystack.io/namespace-limits=limited=2'
    observedGeneration: 1
    reason: NamespaceLimitReached
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:29Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-8-1
  resourceVersion: "796"
  uid: ea58d181-97fd-4a6b-93be-38e2a97ef7e7
spec:
  address: 198.18.8.1
  claimRef:
    name: first
    namespace: limited
    uid: c49904c4-34f3-44d5-9fc5-0fe8daa09064
  className: limited
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: Bound to claim limited/first.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
