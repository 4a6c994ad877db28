# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:48Z"
  labels:
    kubernetes.io/metadata.name: pending
  name: pending
  resourceVersion: "921"
  uid: 196fded2-6c53-4ace-9946-494f2c9e173f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:48Z"
  generation: 1
  name: pending
  namespace: metallb-system
  resourceVersion: "1143"
  uid: 56a8c368-1948-4a89-8810-6dda7310e560
spec:
  addresses:
  - 198.18.10.1/32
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
  creationTimestamp: "2026-12-29T11:28:48Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: pending
  resourceVersion: "930"
  uid: 72d07bd8-9576-4496-8d91-09459f56899a
spec:
  parameters:
    pool: pending
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: New addresses come from pool pending.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:48Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:48.529Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: first
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: pending
    metallb.drivers.local.sdn.cozystack.io/claim-uid: c4959e2b-1f5e-43d9-a14c-a04fb60040e4
    metallb.drivers.local.sdn.cozystack.io/class: pending
    metallb.io/address-pool: pending
    metallb.io/allow-shared-ip: ipclaim-p3lbl7jnefzgbmhtpafg3brnle
    metallb.io/ip-allocated-from-pool: pending
    metallb.io/loadBalancerIPs: 198.18.10.1
  creationTimestamp: "2026-12-29T11:28:48Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-10-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-c4959e2b-1f5e-43d9-a14c-a04fb60040e4-v4
  namespace: metallb-iad-system
  resourceVersion: "938"
  uid: 01143165-4a16-4134-9702-76c3ff41abc2
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.174.177
  clusterIPs:
  - 10.96.174.177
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
    - ip: 198.18.10.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: exhausted
  creationTimestamp: "2026-12-29T11:28:48Z"
  name: waiting
  namespace: pending
  resourceVersion: "957"
  uid: 49643ee3-c8e8-4ba8-93ab-21d1f1c89a61
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.205.13
  clusterIPs:
  - 10.96.205.13
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31983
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
    local.sdn.cozystack.io/bound-as: '{"uid":"c4959e2b-1f5e-43d9-a14c-a04fb60040e4","addresses":[{"name":"ip-198-18-10-1","address":"198.18.10.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:49Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: copied
  namespace: pending
  resourceVersion: "981"
  uid: 7e68ae7e-9ee2-4860-8d9f-1901e0257b76
spec:
  className: pending
  family: IPv4
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: 'The claim is a restored or copied one that had 198.18.10.1, and no IPAddress
      gives that address to it. Fix: Restore the IPAddress objects. To give that address
      up and take a new one: kubectl -n pending annotate ipaddressclaim.local.sdn.cozystack.io
      copied local.sdn.cozystack.io/bound-as-'
    observedGeneration: 1
    reason: AwaitingRestore
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:49Z"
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
  creationTimestamp: "2026-12-29T11:28:48Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: exhausted
  namespace: pending
  resourceVersion: "959"
  uid: c4e8bc24-f42f-4775-aaa2-b11363065a64
spec:
  className: pending
  family: IPv4
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: 'Pool pending has no free IPv4 address: 0 attached, 1 held, 0 released,
      0 taken by others. Fix: Add a range to pool pending.'
    observedGeneration: 1
    reason: PoolExhausted
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:48Z"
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
    local.sdn.cozystack.io/bound-as: '{"uid":"c4959e2b-1f5e-43d9-a14c-a04fb60040e4","addresses":[{"name":"ip-198-18-10-1","address":"198.18.10.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:48Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: first
  namespace: pending
  resourceVersion: "947"
  uid: c4959e2b-1f5e-43d9-a14c-a04fb60040e4
spec:
  className: pending
  family: IPv4
status:
  addresses:
  - address: 198.18.10.1
    name: ip-198-18-10-1
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: Bound to 198.18.10.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:48Z"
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
  creationTimestamp: "2026-12-29T11:28:49Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-address
  namespace: pending
  resourceVersion: "977"
  uid: 2301d92d-b4a0-483d-a4d3-a5b61d753ad1
spec:
  addressName: absent
  className: pending
  family: IPv4
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: 'The claim asks for IPAddress "absent", which does not exist. Fix: Correct
      spec.addressName, or remove it to take any address of the class.'
    observedGeneration: 1
    reason: AddressUnavailable
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:49Z"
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
  creationTimestamp: "2026-12-29T11:28:48Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-class
  namespace: pending
  resourceVersion: "1403"
  uid: d535b77f-35ba-4037-a281-37c66af45fe9
spec:
  className: absent
  family: IPv4
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: 'Class "absent" does not exist. Fix: Create that class, or name another.
      The cluster has classes, classes.foreign, classes.legacy, conflict, consumers,
      found, hand-written, held and 7 more.'
    observedGeneration: 1
    reason: ClassNotFound
    status: "False"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:48Z"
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
  creationTimestamp: "2026-12-29T11:28:48Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-default
  namespace: pending
  resourceVersion: "1398"
  uid: 3dd4ea29-37da-4863-b49a-2d03dfbe66ea
spec:
  family: IPv4
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: 'The claim names no class, and no class is the default. Fix: Set spec.className.
      The cluster has classes, classes.foreign, classes.legacy, conflict, consumers,
      found, hand-written, held and 7 more.'
    observedGeneration: 1
    reason: NoDefaultClass
    status: "False"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:48Z"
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
  creationTimestamp: "2026-12-29T11:28:48Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-family
  namespace: pending
  resourceVersion: "965"
  uid: 3a454b66-a813-4bb1-bff8-a6f3e5dc7807
spec:
  className: pending
  family: IPv6
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: 'The claim asks for an IPv6 address, and pool pending has none. Fix:
      Change the claim''s spec.family, or add an IPv6 range to the pool.'
    observedGeneration: 1
    reason: FamilyUnavailable
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:48Z"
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
  creationTimestamp: "2026-12-29T11:28:48Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-10-1
  resourceVersion: "946"
  uid: 8b03542c-8c91-48c8-afe8-c5c9a799da14
spec:
  address: 198.18.10.1
  claimRef:
    name: first
    namespace: pending
    uid: c4959e2b-1f5e-43d9-a14c-a04fb60040e4
  className: pending
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: Bound to claim pending/first.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
