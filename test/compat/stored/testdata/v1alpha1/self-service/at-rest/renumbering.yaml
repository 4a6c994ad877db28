# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:41Z"
  labels:
    kubernetes.io/metadata.name: renumbering
  name: renumbering
  resourceVersion: "1386"
  uid: b01be4be-73fd-4f98-b8a6-1f613ff72a19
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:41Z"
  generation: 1
  name: renumbering
  namespace: metallb-system
  resourceVersion: "1491"
  uid: 1bbda54b-0c17-4018-97ad-4fa34c0976fe
spec:
  addresses:
  - 198.18.14.1-198.18.14.4
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 2
  assignedIPv6: 0
  availableIPv4: 2
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  annotations:
    ipaddressclass.local.sdn.cozystack.io/retiring: 198.18.14.1-198.18.14.2
  creationTimestamp: "2026-12-31T11:31:41Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: renumbering
  resourceVersion: "1477"
  uid: da9a1954-af87-4299-a843-c5e1e9291b68
spec:
  parameters:
    pool: renumbering
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:41Z"
    message: New addresses come from pool renumbering.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:41Z"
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
    local.sdn.cozystack.io/ip-address-claim: next
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:46.498Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"next","addresses":["198.18.14.3"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-bddgsktfg3h3gjshtp6wf3ao3n
    metallb.io/ip-allocated-from-pool: renumbering
    metallb.io/loadBalancerIPs: 198.18.14.3
  creationTimestamp: "2026-12-31T11:31:41Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: mail
  namespace: renumbering
  resourceVersion: "1559"
  uid: 51eede8e-cc63-47ff-ac2e-6a417986f999
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.255.45
  clusterIPs:
  - 10.96.255.45
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31051
    port: 25
    protocol: TCP
    targetPort: 25
  selector:
    app: mail
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.14.3
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
    local.sdn.cozystack.io/twin-of: mail
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:46.653Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.14.2"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-g6nzmuuwd33awd52hgpveh56sy
    metallb.io/ip-allocated-from-pool: renumbering
    metallb.io/loadBalancerIPs: 198.18.14.2
  creationTimestamp: "2026-12-31T11:31:45Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: mail-old
  namespace: renumbering
  resourceVersion: "1570"
  uid: 790712d3-0b94-442c-93f9-ebccaaee5032
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.152.115
  clusterIPs:
  - 10.96.152.115
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30086
    port: 25
    protocol: TCP
    targetPort: 25
  selector:
    app: mail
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
    local.sdn.cozystack.io/ip-address-claim: next
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:48.846Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"next","addresses":["198.18.14.3"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-bddgsktfg3h3gjshtp6wf3ao3n
    metallb.io/ip-allocated-from-pool: renumbering
    metallb.io/loadBalancerIPs: 198.18.14.3
  creationTimestamp: "2026-12-31T11:31:42Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: renumbering
  resourceVersion: "1621"
  uid: 5b1f7996-ad96-4eb6-8d92-ccade4864d35
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.64.175
  clusterIPs:
  - 10.96.64.175
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32648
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
    - ip: 198.18.14.3
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
    local.sdn.cozystack.io/twin-of: web
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:48.953Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.14.2"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-g6nzmuuwd33awd52hgpveh56sy
    metallb.io/ip-allocated-from-pool: renumbering
    metallb.io/loadBalancerIPs: 198.18.14.2
  creationTimestamp: "2026-12-31T11:31:45Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web-old
  namespace: renumbering
  resourceVersion: "1625"
  uid: 0f65844e-af73-4588-a8e5-715a5cda07bd
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.254.220
  clusterIPs:
  - 10.96.254.220
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31450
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
    - ip: 198.18.14.2
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"19694389-e4b6-4d19-96da-ddb4d48082b2","addresses":[{"name":"ip-198-18-14-3","address":"198.18.14.3"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    local.sdn.cozystack.io/renumbered-from: web
  creationTimestamp: "2026-12-31T11:31:45Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: next
  namespace: renumbering
  resourceVersion: "1624"
  uid: 19694389-e4b6-4d19-96da-ddb4d48082b2
spec:
  className: renumbering
  family: IPv4
  rebind: true
  shared: true
status:
  addresses:
  - address: 198.18.14.3
    name: ip-198-18-14-3
  className: renumbering
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:45Z"
    message: The class is renumbering.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:45Z"
    message: Bound to 198.18.14.3.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:45Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:46Z"
    message: Services mail and web share 198.18.14.3.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:45Z"
    message: The claim has 198.18.14.3.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: mail
    namespace: renumbering
  - kind: Service
    name: web
    namespace: renumbering
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"8f478efc-2f87-4d7d-9c57-24f9a7d225e0","addresses":[{"name":"ip-198-18-14-2","address":"198.18.14.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    local.sdn.cozystack.io/renumbered-to: next
  creationTimestamp: "2026-12-31T11:31:41Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: renumbering
  resourceVersion: "1633"
  uid: 8f478efc-2f87-4d7d-9c57-24f9a7d225e0
spec:
  address: 198.18.14.2
  className: renumbering
  family: IPv4
  shared: true
status:
  addresses:
  - address: 198.18.14.2
    name: ip-198-18-14-2
  className: renumbering
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:42Z"
    message: The class is renumbering.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:42Z"
    message: Bound to 198.18.14.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:42Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:42Z"
    message: Services mail-old and web-old share 198.18.14.2.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:42Z"
    message: The claim has 198.18.14.2.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T11:31:43Z"
    message: 'Class renumbering is giving up the range of 198.18.14.2. Claim web keeps
      it for now, and has to move to another address. Fix: Once DNS has the address
      of claim next: kubectl ipclaim renumber web -n renumbering --finish'
    observedGeneration: 1
    reason: AddressRetiring
    status: "True"
    type: NeedsAttention
  consumers:
  - kind: Service
    name: mail-old
    namespace: renumbering
  - kind: Service
    name: web-old
    namespace: renumbering
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:42Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-14-2
  resourceVersion: "1614"
  uid: f5f2aafd-305c-495b-8d5e-d850707167ac
spec:
  address: 198.18.14.2
  claimRef:
    name: web
    namespace: renumbering
    uid: 8f478efc-2f87-4d7d-9c57-24f9a7d225e0
  className: renumbering
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: mail-old
    namespace: renumbering
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:42Z"
    message: Bound to claim renumbering/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:42Z"
    message: Service renumbering/mail-old has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:42Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:42Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
  sharedWith:
  - kind: Service
    name: web-old
    namespace: renumbering
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:45Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-14-3
  resourceVersion: "1611"
  uid: 379833a8-94b4-4804-86e3-95704d3ab145
spec:
  address: 198.18.14.3
  claimRef:
    name: next
    namespace: renumbering
    uid: 19694389-e4b6-4d19-96da-ddb4d48082b2
  className: renumbering
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: mail
    namespace: renumbering
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:45Z"
    message: Bound to claim renumbering/next.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:46Z"
    message: Service renumbering/mail has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:45Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:45Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
  sharedWith:
  - kind: Service
    name: web
    namespace: renumbering
