# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:45Z"
  labels:
    kubernetes.io/metadata.name: terminating
  name: terminating
  resourceVersion: "1330"
  uid: 74e3799b-6a8d-47cd-ac63-8af4e7c2e39c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:45Z"
  generation: 1
  name: terminating
  namespace: metallb-system
  resourceVersion: "1423"
  uid: c5c74f8f-5577-4c2c-9b92-b3fe11aa6516
spec:
  addresses:
  - 198.18.13.1-198.18.13.9
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 2
  assignedIPv6: 0
  availableIPv4: 7
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-25T12:00:45Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T12:00:51Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 2
  name: terminating
  resourceVersion: "1451"
  uid: 3ed36b87-b430-4298-8f8b-c561e2fbb139
spec:
  parameters:
    pool: terminating
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:46Z"
    message: New addresses come from pool terminating.
    observedGeneration: 2
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:46Z"
    message: The controller of this provisioner also binds its claims, so other instances
      do not.
    observedGeneration: 2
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:49.775Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: blocking
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: terminating
    metallb.drivers.local.sdn.cozystack.io/claim-uid: dfe695b1-d7d6-49b6-a57c-65d7fbd36aef
    metallb.drivers.local.sdn.cozystack.io/class: terminating
    metallb.io/address-pool: terminating
    metallb.io/allow-shared-ip: ipclaim-nqmnyg57c557nmb3a45b43ih7v
    metallb.io/ip-allocated-from-pool: terminating
    metallb.io/loadBalancerIPs: 198.18.13.2
  creationTimestamp: "2026-12-25T12:00:49Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-13-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-dfe695b1-d7d6-49b6-a57c-65d7fbd36aef-v4
  namespace: metallb-iad-system
  resourceVersion: "1424"
  uid: c0b0aba4-be35-47d4-ac81-62b5ae4ccb16
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.119.182
  clusterIPs:
  - 10.96.119.182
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
    - ip: 198.18.13.2
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:48.243Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.13.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-hrpcn6ivrqvn2qkrdpf4roodpu
    metallb.io/ip-allocated-from-pool: terminating
    metallb.io/loadBalancerIPs: 198.18.13.1
  creationTimestamp: "2026-12-25T12:00:47Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: terminating
  resourceVersion: "1392"
  uid: c8927e3c-0cdd-4461-9cbd-0038238973a6
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.213.169
  clusterIPs:
  - 10.96.213.169
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32345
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
    - ip: 198.18.13.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"dfe695b1-d7d6-49b6-a57c-65d7fbd36aef","addresses":[{"name":"ip-198-18-13-2","address":"198.18.13.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:49Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: blocking
  namespace: terminating
  resourceVersion: "1447"
  uid: dfe695b1-d7d6-49b6-a57c-65d7fbd36aef
spec:
  className: terminating
  family: IPv4
status:
  addresses:
  - address: 198.18.13.2
    name: ip-198-18-13-2
  className: terminating
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:51Z"
    message: The class is terminating.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:51Z"
    message: 'IPAddress ip-198-18-13-2 is being deleted. It keeps serving for as long
      as this claim exists. Fix: To keep the address, have an admin remove the finalizers
      of ip-198-18-13-2: it is then recorded anew.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:51Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:51Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  phase: Lost
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:52Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: late
  namespace: terminating
  resourceVersion: "1460"
  uid: 019b3a0e-1be1-4a68-89d0-b7f06baa3369
spec:
  className: terminating
  family: IPv4
status:
  className: terminating
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:52Z"
    message: The class is terminating.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:52Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:52Z"
    message: 'Class terminating is being deleted, and gives out no more addresses.
      Fix: Set spec.className to another class.'
    observedGeneration: 1
    reason: ClassTerminating
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:52Z"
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
    local.sdn.cozystack.io/bound-as: '{"uid":"d0ca3214-3288-4308-8cbe-ab7cb0206ef8","addresses":[{"name":"ip-198-18-13-1","address":"198.18.13.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:45Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T12:00:51Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 2
  name: web
  namespace: terminating
  resourceVersion: "1442"
  uid: d0ca3214-3288-4308-8cbe-ab7cb0206ef8
spec:
  className: terminating
  family: IPv4
status:
  addresses:
  - address: 198.18.13.1
    name: ip-198-18-13-1
  className: terminating
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:47Z"
    message: The class is terminating.
    observedGeneration: 2
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:47Z"
    message: Bound to 198.18.13.1.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:47Z"
    message: Every address is reserved.
    observedGeneration: 2
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:48Z"
    message: Service web has 198.18.13.1.
    observedGeneration: 2
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:51Z"
    message: 'The claim was deleted, but Service web uses it, so it stays and keeps
      serving. Fix: Delete Service web or set its claim annotation empty. That takes
      the address from it.'
    observedGeneration: 2
    reason: ClaimInUse
    status: "True"
    type: NeedsAttention
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:47Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-13-1
  resourceVersion: "1398"
  uid: eb852019-dcbf-40c3-ae7a-a7922c40fb09
spec:
  address: 198.18.13.1
  claimRef:
    name: web
    namespace: terminating
    uid: d0ca3214-3288-4308-8cbe-ab7cb0206ef8
  className: terminating
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: terminating
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:47Z"
    message: Bound to claim terminating/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:48Z"
    message: Service terminating/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:47Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:47Z"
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
  creationTimestamp: "2026-12-25T12:00:50Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T12:00:51Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 2
  name: ip-198-18-13-2
  resourceVersion: "1446"
  uid: 7a9c647e-52e0-47bf-93c6-05d112863dd8
spec:
  address: 198.18.13.2
  claimRef:
    name: blocking
    namespace: terminating
    uid: dfe695b1-d7d6-49b6-a57c-65d7fbd36aef
  className: terminating
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:51Z"
    message: Bound to claim terminating/blocking.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:51Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:51Z"
    message: No other Service has the address.
    observedGeneration: 2
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:51Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 2
    reason: Held
    status: "True"
    type: Held
  phase: Bound
