# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:46Z"
  labels:
    kubernetes.io/metadata.name: limited
  name: limited
  resourceVersion: "771"
  uid: a3799fb1-b8e3-4d8f-926b-d2cd08b1dd9c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:46Z"
  generation: 1
  name: limited
  namespace: metallb-system
  resourceVersion: "847"
  uid: f2a01e1d-8ab0-4c6b-8a3e-b509177c4d2a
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
  creationTimestamp: "2026-12-29T11:28:46Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: limited
  resourceVersion: "783"
  uid: df625737-8863-42a5-883b-4a23d410a51f
spec:
  parameters:
    pool: limited
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: New addresses come from pool limited.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:46Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:46.99Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: first
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: limited
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 28ff8cc1-a7fe-40ff-8ffe-587edfff5008
    metallb.drivers.local.sdn.cozystack.io/class: limited
    metallb.io/address-pool: limited
    metallb.io/allow-shared-ip: ipclaim-avdbwckqvzg7t5oumwhqjg36fm
    metallb.io/ip-allocated-from-pool: limited
    metallb.io/loadBalancerIPs: 198.18.8.1
  creationTimestamp: "2026-12-29T11:28:47Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-8-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-28ff8cc1-a7fe-40ff-8ffe-587edfff5008-v4
  namespace: metallb-iad-system
  resourceVersion: "800"
  uid: 974b0e52-cb04-4b14-adf8-feeb7bc24b98
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.79.121
  clusterIPs:
  - 10.96.79.121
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
    local.sdn.cozystack.io/bound-as: '{"uid":"28ff8cc1-a7fe-40ff-8ffe-587edfff5008","addresses":[{"name":"ip-198-18-8-1","address":"198.18.8.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:46Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: first
  namespace: limited
  resourceVersion: "804"
  uid: 28ff8cc1-a7fe-40ff-8ffe-587edfff5008
spec:
  className: limited
  family: IPv4
status:
  addresses:
  - address: 198.18.8.1
    name: ip-198-18-8-1
  className: limited
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: The class is limited.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: Bound to 198.18.8.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:47Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: second
  namespace: limited
  resourceVersion: "808"
  uid: d7c1c1d6-a377-4902-aefa-d21c8d4c463f
spec:
  className: limited
  family: IPv4
status:
  className: limited
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: The class is limited.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: 'Class limited allows a namespace 1 of its addresses, Released ones and
      those of Services without a claim included, and this claim would take limited
      past that. Fix: kubectl annotate ipaddressclass.local.sdn.cozystack.io limited
      --overwrite ipaddressclass.local.sdn.cozystack.io/max-per-namespace=2'
    observedGeneration: 1
    reason: NamespaceLimitReached
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:47Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-8-1
  resourceVersion: "803"
  uid: 42031131-ff0b-4a7a-b82e-0f02a2e43f78
spec:
  address: 198.18.8.1
  claimRef:
    name: first
    namespace: limited
    uid: 28ff8cc1-a7fe-40ff-8ffe-587edfff5008
  className: limited
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: Bound to claim limited/first.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
