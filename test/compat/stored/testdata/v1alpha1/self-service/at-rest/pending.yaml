# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:31Z"
  labels:
    kubernetes.io/metadata.name: pending
  name: pending
  resourceVersion: "906"
  uid: 94579e7c-7962-4c04-be67-5e1fd10d81db
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:31Z"
  generation: 1
  name: pending
  namespace: metallb-system
  resourceVersion: "1080"
  uid: 07b1c1d7-8134-4d26-a93c-dfdb05e3a1d9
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
  creationTimestamp: "2026-12-31T11:31:31Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: pending
  resourceVersion: "918"
  uid: ea2d8f7e-2b1b-45b1-b4d1-112aa6b3295c
spec:
  parameters:
    pool: pending
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: New addresses come from pool pending.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:31Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:31.913Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: first
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: pending
    metallb.drivers.local.sdn.cozystack.io/claim-uid: a5c7021d-984d-422b-a3c8-78a008ba97b7
    metallb.drivers.local.sdn.cozystack.io/class: pending
    metallb.io/address-pool: pending
    metallb.io/allow-shared-ip: ipclaim-gvo7kon6mfz7h24mobno3la7ot
    metallb.io/ip-allocated-from-pool: pending
    metallb.io/loadBalancerIPs: 198.18.10.1
  creationTimestamp: "2026-12-31T11:31:31Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-10-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-a5c7021d-984d-422b-a3c8-78a008ba97b7-v4
  namespace: metallb-iad-system
  resourceVersion: "923"
  uid: 218bdb50-f721-4106-bcde-b5ace79ca544
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.141.170
  clusterIPs:
  - 10.96.141.170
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
  creationTimestamp: "2026-12-31T11:31:32Z"
  name: waiting
  namespace: pending
  resourceVersion: "941"
  uid: 6bc9434b-44d6-454f-9dcf-2e8aa78af2d7
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.125.175
  clusterIPs:
  - 10.96.125.175
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31496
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
    local.sdn.cozystack.io/bound-as: '{"uid":"a5c7021d-984d-422b-a3c8-78a008ba97b7","addresses":[{"name":"ip-198-18-10-1","address":"198.18.10.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:32Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: copied
  namespace: pending
  resourceVersion: "968"
  uid: 847ec5cf-52e1-4a79-9d00-e76f33ad2066
spec:
  className: pending
  family: IPv4
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'The claim is a restored or copied one that had 198.18.10.1, and no IPAddress
      gives that address to it. Fix: Restore the IPAddress objects. To give that address
      up and take a new one: kubectl -n pending annotate ipaddressclaim.local.sdn.cozystack.io
      copied local.sdn.cozystack.io/bound-as-'
    observedGeneration: 1
    reason: AwaitingRestore
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'The claim is a restored or copied one that had 198.18.10.1, and no IPAddress
      gives that address to it. Fix: Restore the IPAddress objects. To give that address
      up and take a new one: kubectl -n pending annotate ipaddressclaim.local.sdn.cozystack.io
      copied local.sdn.cozystack.io/bound-as-'
    observedGeneration: 1
    reason: AwaitingRestore
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    local.sdn.cozystack.io/waiting-as: 4b7eceae-40b4-44c0-aa0d-dc3569470e1d
  creationTimestamp: "2026-12-31T11:31:32Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: exhausted
  namespace: pending
  resourceVersion: "944"
  uid: 4b7eceae-40b4-44c0-aa0d-dc3569470e1d
spec:
  className: pending
  family: IPv4
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'Pool pending has no free IPv4 address: 0 attached, 1 held, 0 released,
      0 taken by others. Fix: Add a range to pool pending.'
    observedGeneration: 1
    reason: PoolExhausted
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'Claim exhausted has no address yet, because of PoolExhausted. Fix: See
      why with: kubectl ipclaim why-refused -n pending claim/exhausted'
    observedGeneration: 1
    reason: ClaimNotBound
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'Pool pending has no free IPv4 address: 0 attached, 1 held, 0 released,
      0 taken by others. Fix: Add a range to pool pending.'
    observedGeneration: 1
    reason: PoolExhausted
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"a5c7021d-984d-422b-a3c8-78a008ba97b7","addresses":[{"name":"ip-198-18-10-1","address":"198.18.10.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:31Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: first
  namespace: pending
  resourceVersion: "930"
  uid: a5c7021d-984d-422b-a3c8-78a008ba97b7
spec:
  className: pending
  family: IPv4
status:
  addresses:
  - address: 198.18.10.1
    name: ip-198-18-10-1
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: Bound to 198.18.10.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The claim has 198.18.10.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    local.sdn.cozystack.io/waiting-as: 99159f9d-f38f-435d-b90b-f18397cadae9
  creationTimestamp: "2026-12-31T11:31:32Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-address
  namespace: pending
  resourceVersion: "964"
  uid: 99159f9d-f38f-435d-b90b-f18397cadae9
spec:
  addressName: absent
  className: pending
  family: IPv4
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'The claim asks for IPAddress "absent", which does not exist. Fix: Correct
      spec.addressName, or remove it to take any address of the class.'
    observedGeneration: 1
    reason: AddressUnavailable
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'The claim asks for IPAddress "absent", which does not exist. Fix: Correct
      spec.addressName, or remove it to take any address of the class.'
    observedGeneration: 1
    reason: AddressUnavailable
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/waiting-as: 38036bc9-f3f1-4a4c-93ae-c7afd9f5dcdb
  creationTimestamp: "2026-12-31T11:31:32Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-class
  namespace: pending
  resourceVersion: "1659"
  uid: 38036bc9-f3f1-4a4c-93ae-c7afd9f5dcdb
spec:
  className: absent
  family: IPv4
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'Class "absent" does not exist. Fix: Create that class, or name another.
      The cluster has classes, classes.foreign, classes.legacy, conflict, consumers,
      found, hand-written, held and 8 more.'
    observedGeneration: 1
    reason: ClassNotFound
    status: "False"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'Class "absent" does not exist. Fix: Create that class, or name another.
      The cluster has classes, classes.foreign, classes.legacy, conflict, consumers,
      found, hand-written, held and 8 more.'
    observedGeneration: 1
    reason: ClassNotFound
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/waiting-as: bcf1b6e1-6634-4baa-b56d-f20eb990e80a
  creationTimestamp: "2026-12-31T11:31:32Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-default
  namespace: pending
  resourceVersion: "1656"
  uid: bcf1b6e1-6634-4baa-b56d-f20eb990e80a
spec:
  family: IPv4
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'The claim names no class, and no class is the default. Fix: Set spec.className.
      The cluster has classes, classes.foreign, classes.legacy, conflict, consumers,
      found, hand-written, held and 8 more.'
    observedGeneration: 1
    reason: NoDefaultClass
    status: "False"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'The claim names no class, and no class is the default. Fix: Set spec.className.
      The cluster has classes, classes.foreign, classes.legacy, conflict, consumers,
      found, hand-written, held and 8 more.'
    observedGeneration: 1
    reason: NoDefaultClass
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    local.sdn.cozystack.io/waiting-as: 2fa864af-928c-443f-8e24-52d06901fffb
  creationTimestamp: "2026-12-31T11:31:32Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: no-family
  namespace: pending
  resourceVersion: "951"
  uid: 2fa864af-928c-443f-8e24-52d06901fffb
spec:
  className: pending
  family: IPv6
status:
  className: pending
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The class is pending.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'The claim asks for an IPv6 address, and pool pending has none. Fix:
      Change the claim''s spec.family, or add an IPv6 range to the pool.'
    observedGeneration: 1
    reason: FamilyUnavailable
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: 'The claim asks for an IPv6 address, and pool pending has none. Fix:
      Change the claim''s spec.family, or add an IPv6 range to the pool.'
    observedGeneration: 1
    reason: FamilyUnavailable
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
  creationTimestamp: "2026-12-31T11:31:32Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-10-1
  resourceVersion: "929"
  uid: 32d2486e-6e58-472b-a9b1-2b7fb6846665
spec:
  address: 198.18.10.1
  claimRef:
    name: first
    namespace: pending
    uid: a5c7021d-984d-422b-a3c8-78a008ba97b7
  className: pending
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: Bound to claim pending/first.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
