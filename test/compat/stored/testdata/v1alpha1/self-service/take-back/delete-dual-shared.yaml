# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:27Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-shared
  name: delete-dual-shared
  resourceVersion: "3783"
  uid: 904905e4-c641-4e6b-b3d1-2df9e81ebd21
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:27Z"
  generation: 1
  name: delete-dual-shared
  namespace: metallb-system
  resourceVersion: "3934"
  uid: 1abeb4a0-539e-496e-bd9c-7fe0178ee04f
spec:
  addresses:
  - 198.18.30.1/32
  - 2001:db8:1e::1/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 1
  availableIPv4: 0
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-31T11:32:27Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-shared
  resourceVersion: "3808"
  uid: 63a5dc5e-e515-47e0-94e8-a2a1eb6a303d
spec:
  parameters:
    pool: delete-dual-shared
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:27Z"
    message: New addresses come from pool delete-dual-shared.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:27Z"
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
    metallb.io/loadBalancerIPs: 198.18.30.1
  creationTimestamp: "2026-12-31T11:32:28Z"
  name: rival-pin-v4
  namespace: delete-dual-shared
  resourceVersion: "3879"
  uid: 67f609ad-a1be-4104-9b71-e121b98d973f
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.36.121
  clusterIPs:
  - 10.96.36.121
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30462
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: rival-pin-v4
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    metallb.io/address-pool: delete-dual-shared
  creationTimestamp: "2026-12-31T11:32:28Z"
  name: rival-pool-v4
  namespace: delete-dual-shared
  resourceVersion: "3890"
  uid: 67b7abac-49e1-4782-8bae-623a095b0127
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.199.109
  clusterIPs:
  - 10.96.199.109
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31058
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: rival-pool-v4
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:29.251Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.30.1","2001:db8:1e::1"],"wrote":["pin","key","label"],"leaving":"L2B66RWBSI733AZENIOIY7D7PY"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-fdosgzdzlul6h3aobabaan5ma4
    metallb.io/ip-allocated-from-pool: delete-dual-shared
    metallb.io/loadBalancerIPs: 198.18.30.1,2001:db8:1e::1
  creationTimestamp: "2026-12-31T11:32:29Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-31T11:32:30Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-shared
  resourceVersion: "3997"
  uid: 8fa07f7e-c819-4164-a3ec-91158d4aae95
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.52.161
  clusterIPs:
  - 10.96.52.161
  - fd00:10:96::e:d5cd
  externalTrafficPolicy: Local
  healthCheckNodePort: 30457
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 31234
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
    - ip: 198.18.30.1
      ipMode: VIP
    - ip: 2001:db8:1e::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:30.482Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 49327bdc-1635-4bfd-91f4-94068d97d8b2
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/handover: taking:L2B66RWBSI733AZENIOIY7D7PY
    metallb.io/address-pool: delete-dual-shared
    metallb.io/allow-shared-ip: ipclaim-fdosgzdzlul6h3aobabaan5ma4
    metallb.io/ip-allocated-from-pool: delete-dual-shared
    metallb.io/loadBalancerIPs: 198.18.30.1
  creationTimestamp: "2026-12-31T11:32:30Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-30-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-30-1
  namespace: metallb-iad-system
  resourceVersion: "4010"
  uid: 4aec4dd6-c520-49e4-b8d0-b4dd842e0873
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.177.181
  clusterIPs:
  - 10.96.177.181
  externalTrafficPolicy: Local
  healthCheckNodePort: 30964
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: placeholder
    port: 65535
    protocol: TCP
    targetPort: 65535
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.30.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:30.487Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 49327bdc-1635-4bfd-91f4-94068d97d8b2
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/handover: taking:L2B66RWBSI733AZENIOIY7D7PY
    metallb.io/address-pool: delete-dual-shared
    metallb.io/allow-shared-ip: ipclaim-fdosgzdzlul6h3aobabaan5ma4
    metallb.io/ip-allocated-from-pool: unanswered
    metallb.io/loadBalancerIPs: 2001:db8:1e::1
  creationTimestamp: "2026-12-31T11:32:30Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-1e--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-1e--1
  namespace: metallb-iad-system
  resourceVersion: "4005"
  uid: 17bf1b02-d5d8-4f62-a61b-2b8ff5e03aa8
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::2:db5a
  clusterIPs:
  - fd00:10:96::2:db5a
  externalTrafficPolicy: Local
  healthCheckNodePort: 30226
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
  ipFamilyPolicy: SingleStack
  ports:
  - name: placeholder
    port: 65535
    protocol: TCP
    targetPort: 65535
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"49327bdc-1635-4bfd-91f4-94068d97d8b2","addresses":[{"name":"ip-198-18-30-1","address":"198.18.30.1"},{"name":"ip-2001-db8-1e--1","address":"2001:db8:1e::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:27Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-shared
  resourceVersion: "3996"
  uid: 49327bdc-1635-4bfd-91f4-94068d97d8b2
spec:
  className: delete-dual-shared
  family: Dual
status:
  addresses:
  - address: 198.18.30.1
    name: ip-198-18-30-1
  - address: 2001:db8:1e::1
    name: ip-2001-db8-1e--1
  className: delete-dual-shared
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:28Z"
    message: The class is delete-dual-shared.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:28Z"
    message: Bound to 198.18.30.1,2001:db8:1e::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:28Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:30Z"
    message: Service web is handing 198.18.30.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:28Z"
    message: The claim has 198.18.30.1,2001:db8:1e::1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: delete-dual-shared
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:28Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-30-1
  resourceVersion: "3936"
  uid: c157c560-9efe-44b0-9909-af50947344cb
spec:
  address: 198.18.30.1
  claimRef:
    name: web
    namespace: delete-dual-shared
    uid: 49327bdc-1635-4bfd-91f4-94068d97d8b2
  className: delete-dual-shared
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-shared
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:28Z"
    message: Bound to claim delete-dual-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:29Z"
    message: Service delete-dual-shared/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:28Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:28Z"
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
  creationTimestamp: "2026-12-31T11:32:28Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-1e--1
  resourceVersion: "3938"
  uid: 86f39c71-589f-47b5-85f5-497ce93889ec
spec:
  address: 2001:db8:1e::1
  claimRef:
    name: web
    namespace: delete-dual-shared
    uid: 49327bdc-1635-4bfd-91f4-94068d97d8b2
  className: delete-dual-shared
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-shared
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:28Z"
    message: Bound to claim delete-dual-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:29Z"
    message: Service delete-dual-shared/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:28Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:28Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
