# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:27Z"
  labels:
    kubernetes.io/metadata.name: pending
  name: pending
  resourceVersion: "853"
  uid: 3750b4f9-c057-406e-ac11-a30cd0c5cbc4
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:27Z"
  generation: 1
  name: pending
  namespace: metallb-system
  resourceVersion: "1353"
  uid: ec9d36f3-47f0-4a61-8df0-5d8909447645
spec:
  addresses:
  - 198.18.9.1/32
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 0
  availableIPv4: 0
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-25T12:00:27Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: pending
  resourceVersion: "866"
  uid: d5be964d-0da8-4b97-b68f-aff9ca2a933c
spec:
  parameters:
    pool: pending
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:27Z"
    message: New addresses come from pool pending.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:27Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:27.884Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: first
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: pending
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 1e1ea4f6-aac7-45a7-a07c-33666c3205b3
    metallb.drivers.local.sdn.cozystack.io/class: pending
    metallb.io/address-pool: pending
    metallb.io/allow-shared-ip: ipclaim-u7pdz3ino2hvrozrvh2rxj6ahh
    metallb.io/ip-allocated-from-pool: pending
    metallb.io/loadBalancerIPs: 198.18.9.1
  creationTimestamp: "2026-12-25T12:00:27Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-9-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-1e1ea4f6-aac7-45a7-a07c-33666c3205b3-v4
  namespace: metallb-iad-system
  resourceVersion: "873"
  uid: 293e5670-f66d-4f67-9975-221cb264e347
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.139.1
  clusterIPs:
  - 10.96.139.1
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
    - ip: 198.18.9.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: exhausted
  creationTimestamp: "2026-12-25T12:00:28Z"
  name: waiting
  namespace: pending
  resourceVersion: "890"
  uid: 470ad570-58a0-4847-9aa5-051dc874f790
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.98.37
  clusterIPs:
  - 10.96.98.37
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32311
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: waiting
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"1e1ea4f6-aac7-45a7-a07c-33666c3205b3","addresses":[{"name":"ip-198-18-9-1","address":"198.18.9.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:29Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: copied
  namespace: pending
  resourceVersion: "918"
  uid: e585f0ff-bd02-40ab-a24e-6007d21f21df
spec:
  className: pending
  family: IPv4
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: 'The claim is a restored or copied one that had 198.18.9.1, and no IPAddress
      gives that address to it. Fix: Restore the IPAddress objects. To give that address
      up and take a new one: kubectl -n pending annotate ipaddressclaim.local.sdn.cozystack.io
      copied local.sdn.cozystack.io/bound-as-'
    observedGeneration: 1
    reason: AwaitingRestore
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:28Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: exhausted
  namespace: pending
  resourceVersion: "893"
  uid: 97016e8f-b284-4abb-957e-67113b904647
spec:
  className: pending
  family: IPv4
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:28Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:28Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:28Z"
    message: 'Pool pending has no free IPv4 address: 0 attached, 1 held, 0 released,
      0 taken by others. Fix: Add a range to pool pending.'
    observedGeneration: 1
    reason: PoolExhausted
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:28Z"
    message: 'Claim exhausted has no address yet, because of PoolExhausted. Fix: See
      why with: kubectl ipclaim why-refused -n pending claim/exhausted'
    observedGeneration: 1
    reason: ClaimNotBound
    status: "False"
    type: Associated
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"1e1ea4f6-aac7-45a7-a07c-33666c3205b3","addresses":[{"name":"ip-198-18-9-1","address":"198.18.9.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:27Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: first
  namespace: pending
  resourceVersion: "881"
  uid: 1e1ea4f6-aac7-45a7-a07c-33666c3205b3
spec:
  className: pending
  family: IPv4
status:
  addresses:
  - address: 198.18.9.1
    name: ip-198-18-9-1
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:28Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:28Z"
    message: Bound to 198.18.9.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:28Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:28Z"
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
  creationTimestamp: "2026-12-25T12:00:29Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-address
  namespace: pending
  resourceVersion: "913"
  uid: ddc349bd-9af1-4f46-bf65-d698013b2590
spec:
  addressName: absent
  className: pending
  family: IPv4
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: 'The claim asks for IPAddress "absent", which does not exist. Fix: Correct
      spec.addressName, or remove it to take any address of the class.'
    observedGeneration: 1
    reason: AddressUnavailable
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-25T12:00:29Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-class
  namespace: pending
  resourceVersion: "1342"
  uid: d890b3c2-1b64-4ae2-9dd6-56b14d4c4526
spec:
  className: absent
  family: IPv4
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: 'Class "absent" does not exist. Fix: Create that class, or name another.
      The cluster has classes, classes.foreign, classes.legacy, conflict, consumers,
      hand-written, held, limited and 6 more.'
    observedGeneration: 1
    reason: ClassNotFound
    status: "False"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-25T12:00:29Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-default
  namespace: pending
  resourceVersion: "1337"
  uid: c7214015-8efa-4111-ae7f-9dd931369c53
spec:
  family: IPv4
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: 'The claim names no class, and no class is the default. Fix: Set spec.className.
      The cluster has classes, classes.foreign, classes.legacy, conflict, consumers,
      hand-written, held, limited and 6 more.'
    observedGeneration: 1
    reason: NoDefaultClass
    status: "False"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:29Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-family
  namespace: pending
  resourceVersion: "900"
  uid: 662e3b2e-d415-4e59-b550-b2293a405aa4
spec:
  className: pending
  family: IPv6
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: 'The claim asks for an IPv6 address, and pool pending has none. Fix:
      Change the claim''s spec.family, or add an IPv6 range to the pool.'
    observedGeneration: 1
    reason: FamilyUnavailable
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:29Z"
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
  creationTimestamp: "2026-12-25T12:00:28Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-9-1
  resourceVersion: "880"
  uid: a885396a-91b6-4b35-9120-ef04db0f2eab
spec:
  address: 198.18.9.1
  claimRef:
    name: first
    namespace: pending
    uid: 1e1ea4f6-aac7-45a7-a07c-33666c3205b3
  className: pending
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:28Z"
    message: Bound to claim pending/first.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:28Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:28Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:28Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
