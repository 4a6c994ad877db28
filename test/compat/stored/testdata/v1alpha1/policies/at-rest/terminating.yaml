# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:52Z"
  labels:
    kubernetes.io/metadata.name: terminating
  name: terminating
  resourceVersion: "1388"
  uid: 06afc46c-4632-4a67-941d-80250b003edc
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:53Z"
  generation: 1
  name: terminating
  namespace: metallb-system
  resourceVersion: "1465"
  uid: dca6ff95-8e75-46d6-9e99-26bc1a93a1f7
spec:
  addresses:
  - 198.18.14.1-198.18.14.9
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
  creationTimestamp: "2026-12-29T11:28:53Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-29T11:28:54Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 2
  name: terminating
  resourceVersion: "1490"
  uid: c561816f-f46a-4294-9d75-69920d3794af
spec:
  parameters:
    pool: terminating
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: Pool terminating is usable, but the class is being deleted.
    observedGeneration: 2
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:53Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:53.857Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: blocking
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: terminating
    metallb.drivers.local.sdn.cozystack.io/claim-uid: e2d8a138-72e0-44f6-a1e4-80ae567292c2
    metallb.drivers.local.sdn.cozystack.io/class: terminating
    metallb.io/address-pool: terminating
    metallb.io/allow-shared-ip: ipclaim-o65yqyilfkd7dg35eemhjs4bob
    metallb.io/ip-allocated-from-pool: terminating
    metallb.io/loadBalancerIPs: 198.18.14.2
  creationTimestamp: "2026-12-29T11:28:53Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-14-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-e2d8a138-72e0-44f6-a1e4-80ae567292c2-v4
  namespace: metallb-iad-system
  resourceVersion: "1467"
  uid: 6b1d7c59-320e-4a26-b686-51f032975a4d
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.127.220
  clusterIPs:
  - 10.96.127.220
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
    - ip: 198.18.14.2
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:53.496Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.14.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-zzdgd55fqbka6cimip7rhd6r5z
    metallb.io/ip-allocated-from-pool: terminating
    metallb.io/loadBalancerIPs: 198.18.14.1
  creationTimestamp: "2026-12-29T11:28:53Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: terminating
  resourceVersion: "1438"
  uid: c0ed4e4c-9a06-40e0-9010-dfbc0514fa5b
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.181.218
  clusterIPs:
  - 10.96.181.218
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32427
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
    - ip: 198.18.14.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"e2d8a138-72e0-44f6-a1e4-80ae567292c2","addresses":[{"name":"ip-198-18-14-2","address":"198.18.14.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:53Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: blocking
  namespace: terminating
  resourceVersion: "1484"
  uid: e2d8a138-72e0-44f6-a1e4-80ae567292c2
spec:
  className: terminating
  family: IPv4
status:
  addresses:
  - address: 198.18.14.2
    name: ip-198-18-14-2
  className: terminating
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:54Z"
    message: The class is terminating.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:54Z"
    message: 'IPAddress ip-198-18-14-2 is being deleted. It keeps serving for as long
      as this claim exists. Fix: To keep the address, have an admin let the object
      go, so that it is recorded anew: kubectl patch ipaddress.local.sdn.cozystack.io
      ip-198-18-14-2 --type=merge -p ''{"metadata":{"finalizers":null}}'''
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:54Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:54Z"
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
  creationTimestamp: "2026-12-29T11:28:54Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: late
  namespace: terminating
  resourceVersion: "1496"
  uid: c009b688-5a07-407f-bb36-3b8a9795e1aa
spec:
  className: terminating
  family: IPv4
status:
  className: terminating
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:54Z"
    message: The class is terminating.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:54Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:54Z"
    message: 'Class terminating is being deleted, and gives out no more addresses.
      Fix: Use another class, or have an admin bring this one back: kubectl ipclaim
      migrate class terminating --undelete'
    observedGeneration: 1
    reason: ClassTerminating
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:54Z"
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
    local.sdn.cozystack.io/bound-as: '{"uid":"ca45ad5f-491f-4d2c-9c3e-1f7b6c3165b7","addresses":[{"name":"ip-198-18-14-1","address":"198.18.14.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:53Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-29T11:28:54Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 2
  name: web
  namespace: terminating
  resourceVersion: "1479"
  uid: ca45ad5f-491f-4d2c-9c3e-1f7b6c3165b7
spec:
  className: terminating
  family: IPv4
status:
  addresses:
  - address: 198.18.14.1
    name: ip-198-18-14-1
  className: terminating
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: The class is terminating.
    observedGeneration: 2
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: Bound to 198.18.14.1.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: Every address is reserved.
    observedGeneration: 2
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: Service web has 198.18.14.1.
    observedGeneration: 2
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:54Z"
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
  creationTimestamp: "2026-12-29T11:28:53Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-14-1
  resourceVersion: "1450"
  uid: 906aaee9-317e-4d65-9443-f872467ae1bd
spec:
  address: 198.18.14.1
  claimRef:
    name: web
    namespace: terminating
    uid: ca45ad5f-491f-4d2c-9c3e-1f7b6c3165b7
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
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: Bound to claim terminating/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: Service terminating/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:53Z"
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
  creationTimestamp: "2026-12-29T11:28:53Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-29T11:28:54Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 2
  name: ip-198-18-14-2
  resourceVersion: "1482"
  uid: 7ca9d654-162f-465d-8829-c64620c401c9
spec:
  address: 198.18.14.2
  claimRef:
    name: blocking
    namespace: terminating
    uid: e2d8a138-72e0-44f6-a1e4-80ae567292c2
  className: terminating
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: Bound to claim terminating/blocking.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: No other Service has the address.
    observedGeneration: 2
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:53Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 2
    reason: Held
    status: "True"
    type: Held
  phase: Bound
