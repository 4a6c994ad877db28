# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:21Z"
  labels:
    kubernetes.io/metadata.name: limited
  name: limited
  resourceVersion: "722"
  uid: eb12fe4d-52ad-498b-af94-269e0e6c6404
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:21Z"
  generation: 1
  name: limited
  namespace: metallb-system
  resourceVersion: "1440"
  uid: fd3de328-1603-401d-b4d5-cde1c41a2a20
spec:
  addresses:
  - 198.18.7.1-198.18.7.9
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
  creationTimestamp: "2026-12-25T12:00:21Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: limited
  resourceVersion: "736"
  uid: b4049e52-142c-48e4-801c-2382235a57b1
spec:
  parameters:
    pool: limited
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:21Z"
    message: New addresses come from pool limited.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:21Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:21.607Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: first
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: limited
    metallb.drivers.local.sdn.cozystack.io/claim-uid: d430d9b1-6f78-442f-bb44-76bd48722e7f
    metallb.drivers.local.sdn.cozystack.io/class: limited
    metallb.io/address-pool: limited
    metallb.io/allow-shared-ip: ipclaim-hibn6njbxvza4fkiofy5w4epxu
    metallb.io/ip-allocated-from-pool: limited
    metallb.io/loadBalancerIPs: 198.18.7.1
  creationTimestamp: "2026-12-25T12:00:21Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-7-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-d430d9b1-6f78-442f-bb44-76bd48722e7f-v4
  namespace: metallb-iad-system
  resourceVersion: "743"
  uid: 561206cd-3eb0-40a6-a964-5216d23e2b70
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.143.6
  clusterIPs:
  - 10.96.143.6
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
    - ip: 198.18.7.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"d430d9b1-6f78-442f-bb44-76bd48722e7f","addresses":[{"name":"ip-198-18-7-1","address":"198.18.7.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:21Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: first
  namespace: limited
  resourceVersion: "751"
  uid: d430d9b1-6f78-442f-bb44-76bd48722e7f
spec:
  className: limited
  family: IPv4
status:
  addresses:
  - address: 198.18.7.1
    name: ip-198-18-7-1
  className: limited
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:22Z"
    message: The class is limited.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:22Z"
    message: Bound to 198.18.7.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:22Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:22Z"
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
  creationTimestamp: "2026-12-25T12:00:22Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: second
  namespace: limited
  resourceVersion: "756"
  uid: 1cf3ec66-7273-46d7-93fa-fbb880d64b87
spec:
  className: limited
  family: IPv4
status:
  className: limited
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:22Z"
    message: The class is limited.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:22Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:22Z"
    message: 'Class limited allows a namespace 1 of its addresses, Released ones included,
      and this claim would take limited past that. Fix: kubectl annotate ipaddressclass.local.sdn.cozystack.io
      limited --overwrite ipaddressclass.local.sdn.cozystack.io/max-per-namespace=2'
    observedGeneration: 1
    reason: NamespaceLimitReached
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:22Z"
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
  creationTimestamp: "2026-12-25T12:00:22Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-7-1
  resourceVersion: "749"
  uid: 735de72c-e20f-463d-80d3-aca19c629211
spec:
  address: 198.18.7.1
  claimRef:
    name: first
    namespace: limited
    uid: d430d9b1-6f78-442f-bb44-76bd48722e7f
  className: limited
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:22Z"
    message: Bound to claim limited/first.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:22Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:22Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:22Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
