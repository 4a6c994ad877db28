# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:51Z"
  labels:
    kubernetes.io/metadata.name: terminating
  name: terminating
  resourceVersion: "1645"
  uid: e64c05b5-47cd-4b3e-8167-cb3248e2a35b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:51Z"
  generation: 1
  name: terminating
  namespace: metallb-system
  resourceVersion: "1718"
  uid: be97d6a0-c547-4695-bed2-e3fd4194b731
spec:
  addresses:
  - 198.18.15.1-198.18.15.9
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
  creationTimestamp: "2026-12-31T11:31:51Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-31T11:31:53Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 2
  name: terminating
  resourceVersion: "1737"
  uid: cb82045c-14f0-4990-a1c0-e9bf44c45024
spec:
  parameters:
    pool: terminating
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:51Z"
    message: Pool terminating is usable, but the class is being deleted.
    observedGeneration: 2
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:51Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:52.811Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: blocking
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: terminating
    metallb.drivers.local.sdn.cozystack.io/claim-uid: eaafaf84-8ddc-4d04-a5a9-1f500cb9b4d8
    metallb.drivers.local.sdn.cozystack.io/class: terminating
    metallb.io/address-pool: terminating
    metallb.io/allow-shared-ip: ipclaim-rwpn4iyq3tfr5i4f46h74bdy5q
    metallb.io/ip-allocated-from-pool: terminating
    metallb.io/loadBalancerIPs: 198.18.15.2
  creationTimestamp: "2026-12-31T11:31:52Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-15-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-eaafaf84-8ddc-4d04-a5a9-1f500cb9b4d8-v4
  namespace: metallb-iad-system
  resourceVersion: "1716"
  uid: ccb5c388-d616-4347-adeb-ae020b8c31aa
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.11.140
  clusterIPs:
  - 10.96.11.140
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
    - ip: 198.18.15.2
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:52.212Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.15.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-n7qj6ijhuu36l5xhyzlffu62qj
    metallb.io/ip-allocated-from-pool: terminating
    metallb.io/loadBalancerIPs: 198.18.15.1
  creationTimestamp: "2026-12-31T11:31:52Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: terminating
  resourceVersion: "1694"
  uid: b0ae807e-00e7-4c89-b77b-ab6981d7e0a4
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.86.37
  clusterIPs:
  - 10.96.86.37
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32289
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
    - ip: 198.18.15.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"eaafaf84-8ddc-4d04-a5a9-1f500cb9b4d8","addresses":[{"name":"ip-198-18-15-2","address":"198.18.15.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:52Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: blocking
  namespace: terminating
  resourceVersion: "1730"
  uid: eaafaf84-8ddc-4d04-a5a9-1f500cb9b4d8
spec:
  className: terminating
  family: IPv4
status:
  addresses:
  - address: 198.18.15.2
    name: ip-198-18-15-2
  className: terminating
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: The class is terminating.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: 'IPAddress ip-198-18-15-2 is being deleted. It keeps serving for as long
      as this claim exists. Fix: To keep the address, have an admin let the object
      go, so that it is recorded anew: kubectl patch ipaddress.local.sdn.cozystack.io
      ip-198-18-15-2 --type=merge -p ''{"metadata":{"finalizers":null}}'''
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: 'IPAddress ip-198-18-15-2 is being deleted. It keeps serving for as long
      as this claim exists. Fix: To keep the address, have an admin let the object
      go, so that it is recorded anew: kubectl patch ipaddress.local.sdn.cozystack.io
      ip-198-18-15-2 --type=merge -p ''{"metadata":{"finalizers":null}}'''
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Lost
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    local.sdn.cozystack.io/waiting-as: 05e16026-ca29-4c80-9eba-8ff1efa84260
  creationTimestamp: "2026-12-31T11:31:53Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: late
  namespace: terminating
  resourceVersion: "1741"
  uid: 05e16026-ca29-4c80-9eba-8ff1efa84260
spec:
  className: terminating
  family: IPv4
status:
  className: terminating
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: The class is terminating.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: 'Class terminating is being deleted, and gives out no more addresses.
      Fix: Use another class, or have an admin bring this one back: kubectl ipclaim
      migrate class terminating --undelete'
    observedGeneration: 1
    reason: ClassTerminating
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: 'Class terminating is being deleted, and gives out no more addresses.
      Fix: Use another class, or have an admin bring this one back: kubectl ipclaim
      migrate class terminating --undelete'
    observedGeneration: 1
    reason: ClassTerminating
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"ac3151da-eb75-4359-9cee-f359c591b7d3","addresses":[{"name":"ip-198-18-15-1","address":"198.18.15.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:51Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-31T11:31:53Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 2
  name: web
  namespace: terminating
  resourceVersion: "1726"
  uid: ac3151da-eb75-4359-9cee-f359c591b7d3
spec:
  className: terminating
  family: IPv4
status:
  addresses:
  - address: 198.18.15.1
    name: ip-198-18-15-1
  className: terminating
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:52Z"
    message: The class is terminating.
    observedGeneration: 2
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:52Z"
    message: Bound to 198.18.15.1.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:52Z"
    message: Every address is reserved.
    observedGeneration: 2
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:52Z"
    message: Service web has 198.18.15.1.
    observedGeneration: 2
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:52Z"
    message: The claim has 198.18.15.1.
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: 'The claim was deleted, but Service web uses it, so it stays and keeps
      serving. Fix: To give the address up, delete Service web or set its claim annotation
      empty. It then loses 198.18.15.1. To keep it with no break in traffic, name
      a new claim NEW on every Service that uses this one, and then run: kubectl ipclaim
      reserve NEW -n terminating --class=terminating --address=198.18.15.1'
    observedGeneration: 2
    reason: ClaimInUse
    status: "True"
    type: NeedsAttention
  consumers:
  - kind: Service
    name: web
    namespace: terminating
  observedGeneration: 2
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:52Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-15-1
  resourceVersion: "1686"
  uid: e013e5fd-2267-4f2d-8c5f-9be82d63d91d
spec:
  address: 198.18.15.1
  claimRef:
    name: web
    namespace: terminating
    uid: ac3151da-eb75-4359-9cee-f359c591b7d3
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
  - lastTransitionTime: "2026-12-31T11:31:52Z"
    message: Bound to claim terminating/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:52Z"
    message: Service terminating/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:52Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:52Z"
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
  creationTimestamp: "2026-12-31T11:31:53Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-31T11:31:53Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 2
  name: ip-198-18-15-2
  resourceVersion: "1729"
  uid: 613d66bf-5594-4bb8-8953-94231d6ecb1d
spec:
  address: 198.18.15.2
  claimRef:
    name: blocking
    namespace: terminating
    uid: eaafaf84-8ddc-4d04-a5a9-1f500cb9b4d8
  className: terminating
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: Bound to claim terminating/blocking.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: No other Service has the address.
    observedGeneration: 2
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:53Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 2
    reason: Held
    status: "True"
    type: Held
  phase: Bound
