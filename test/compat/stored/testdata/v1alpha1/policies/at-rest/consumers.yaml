# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:43Z"
  labels:
    kubernetes.io/metadata.name: consumers
  name: consumers
  resourceVersion: "329"
  uid: aa4c68fe-cdcf-402b-a67c-98579e226319
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:43Z"
  generation: 1
  name: consumers
  namespace: metallb-system
  resourceVersion: "1505"
  uid: a38ac9df-bafb-4f71-a245-9e72f804ba9d
spec:
  addresses:
  - 198.18.4.1-198.18.4.9
  - 2001:db8:4::/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 6
  assignedIPv6: 1
  availableIPv4: 3
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-29T11:28:43Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: consumers
  resourceVersion: "343"
  uid: ce428df3-de40-4a49-b830-aa4e87d02fac
spec:
  parameters:
    pool: consumers
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: New addresses come from pool consumers.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:43Z"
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
    local.sdn.cozystack.io/auto-claimed-as: ff53508c-4df3-4c81-bbcc-ee174fe8342e
    local.sdn.cozystack.io/ip-address-claim: auto
    local.sdn.cozystack.io/ip-address-class: consumers
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:45.231Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"auto","addresses":["198.18.4.6"],"wrote":["pin","key","label"],"auto":true}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-6uww6p2yyqujiavmt655mkfavg
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.6
  creationTimestamp: "2026-12-29T11:28:45Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: auto
  namespace: consumers
  resourceVersion: "614"
  uid: ff53508c-4df3-4c81-bbcc-ee174fe8342e
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.59.129
  clusterIPs:
  - 10.96.59.129
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31796
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: auto
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.6
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: dual
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:44.875Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"dual","addresses":["198.18.4.5","2001:db8:4::"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-3iuncjq5ase37yjb5fvimrjok6
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: '198.18.4.5,2001:db8:4::'
  creationTimestamp: "2026-12-29T11:28:44Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: dual
  namespace: consumers
  resourceVersion: "567"
  uid: a553617b-a532-4d37-b236-10d34cc50e76
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.162.170
  clusterIPs:
  - 10.96.162.170
  - fd00:10:96::8:a81b
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 31309
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: dual
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.5
      ipMode: VIP
    - ip: '2001:db8:4::'
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: local
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:43.881Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"local","addresses":["198.18.4.2"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-sc5ww2syr7thez7bejik5jabkt
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.2
  creationTimestamp: "2026-12-29T11:28:43Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: local
  namespace: consumers
  resourceVersion: "426"
  uid: 24616dba-b6ee-4cac-9ec8-3924fa4bb365
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.145.173
  clusterIPs:
  - 10.96.145.173
  externalTrafficPolicy: Local
  healthCheckNodePort: 31660
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30865
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: local
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.2
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: own-key
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:44.248Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"own-key","addresses":["198.18.4.3"],"wrote":["pin","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: mine
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.3
  creationTimestamp: "2026-12-29T11:28:44Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: own-key
  namespace: consumers
  resourceVersion: "475"
  uid: 46e43edb-ab40-4be1-a6cc-5d82fc70b70e
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.183.205
  clusterIPs:
  - 10.96.183.205
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30742
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: own-key
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.3
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: own-pin
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:44.587Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"own-pin","addresses":["198.18.4.4"],"wrote":["key","label"]}'
    metallb.io/allow-shared-ip: ipclaim-ts5wuaitrr3xdizdkwo77o3pqu
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.4
  creationTimestamp: "2026-12-29T11:28:44Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: own-pin
  namespace: consumers
  resourceVersion: "517"
  uid: 7076d1c4-e39d-42d3-9907-7281c658668c
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.219.58
  clusterIPs:
  - 10.96.219.58
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31331
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: own-pin
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.4
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: plain
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:43.528Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"plain","addresses":["198.18.4.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-75izo2pzkdq2jbl2cyzjiyeg6j
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.1
  creationTimestamp: "2026-12-29T11:28:43Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: plain
  namespace: consumers
  resourceVersion: "382"
  uid: ebb4ef99-1e86-4b29-bcd0-0d9e95b28ada
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.76.47
  clusterIPs:
  - 10.96.76.47
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32115
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: plain
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claimed-as: 25337c3b-3d53-4448-b391-d3cbcb067070
    local.sdn.cozystack.io/bound-as: '{"uid":"25337c3b-3d53-4448-b391-d3cbcb067070","addresses":[{"name":"ip-198-18-4-6","address":"198.18.4.6"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:45Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: auto
  namespace: consumers
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Service
    name: auto
    uid: ff53508c-4df3-4c81-bbcc-ee174fe8342e
  resourceVersion: "624"
  uid: 25337c3b-3d53-4448-b391-d3cbcb067070
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.6
    name: ip-198-18-4-6
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Bound to 198.18.4.6.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Service auto has 198.18.4.6.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"abc24d0b-d9d7-4249-b591-e2959930bf7d","addresses":[{"name":"ip-198-18-4-5","address":"198.18.4.5"},{"name":"ip-2001-db8-4--0","address":"2001:db8:4::"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:44Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: dual
  namespace: consumers
  resourceVersion: "578"
  uid: abc24d0b-d9d7-4249-b591-e2959930bf7d
spec:
  className: consumers
  family: Dual
status:
  addresses:
  - address: 198.18.4.5
    name: ip-198-18-4-5
  - address: '2001:db8:4::'
    name: ip-2001-db8-4--0
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Bound to 198.18.4.5,2001:db8:4::.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Service dual has 198.18.4.5,2001:db8:4::.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"01e00ec3-d687-46a8-9531-5b5234762200","addresses":[{"name":"ip-198-18-4-2","address":"198.18.4.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:43Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: local
  namespace: consumers
  resourceVersion: "440"
  uid: 01e00ec3-d687-46a8-9531-5b5234762200
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.2
    name: ip-198-18-4-2
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: Bound to 198.18.4.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Service local has 198.18.4.2.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"25bd75eb-598c-4fa3-a8e1-528c1ca8c688","addresses":[{"name":"ip-198-18-4-3","address":"198.18.4.3"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:44Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: own-key
  namespace: consumers
  resourceVersion: "486"
  uid: 25bd75eb-598c-4fa3-a8e1-528c1ca8c688
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.3
    name: ip-198-18-4-3
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Bound to 198.18.4.3.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Service own-key has 198.18.4.3.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"4d345754-bc37-4a81-ba93-164aadcda0eb","addresses":[{"name":"ip-198-18-4-4","address":"198.18.4.4"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:44Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: own-pin
  namespace: consumers
  resourceVersion: "524"
  uid: 4d345754-bc37-4a81-ba93-164aadcda0eb
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.4
    name: ip-198-18-4-4
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Bound to 198.18.4.4.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Service own-pin has 198.18.4.4.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"bb6ced9b-6051-42a6-95ba-d89ee92aabff","addresses":[{"name":"ip-198-18-4-1","address":"198.18.4.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:43Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: plain
  namespace: consumers
  resourceVersion: "389"
  uid: bb6ced9b-6051-42a6-95ba-d89ee92aabff
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.1
    name: ip-198-18-4-1
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: Bound to 198.18.4.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: Service plain has 198.18.4.1.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:43Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-1
  resourceVersion: "393"
  uid: 525005d3-3940-47dd-b4a7-63ef780e48d5
spec:
  address: 198.18.4.1
  claimRef:
    name: plain
    namespace: consumers
    uid: bb6ced9b-6051-42a6-95ba-d89ee92aabff
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: plain
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: Bound to claim consumers/plain.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: Service consumers/plain has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:43Z"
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
  creationTimestamp: "2026-12-29T11:28:43Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-2
  resourceVersion: "443"
  uid: 2aae0f5f-30d0-4d82-9cce-0c1bbf63f7c7
spec:
  address: 198.18.4.2
  claimRef:
    name: local
    namespace: consumers
    uid: 01e00ec3-d687-46a8-9531-5b5234762200
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: local
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: Bound to claim consumers/local.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Service consumers/local has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:43Z"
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
  creationTimestamp: "2026-12-29T11:28:44Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-3
  resourceVersion: "487"
  uid: 5682eb5f-1175-4706-91b5-80c322759568
spec:
  address: 198.18.4.3
  claimRef:
    name: own-key
    namespace: consumers
    uid: 25bd75eb-598c-4fa3-a8e1-528c1ca8c688
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: own-key
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Bound to claim consumers/own-key.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Service consumers/own-key has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:44Z"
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
  creationTimestamp: "2026-12-29T11:28:44Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-4
  resourceVersion: "528"
  uid: 40b66f83-57b5-407b-b784-5a7ae71b1071
spec:
  address: 198.18.4.4
  claimRef:
    name: own-pin
    namespace: consumers
    uid: 4d345754-bc37-4a81-ba93-164aadcda0eb
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: own-pin
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Bound to claim consumers/own-pin.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Service consumers/own-pin has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:44Z"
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
  creationTimestamp: "2026-12-29T11:28:44Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-5
  resourceVersion: "584"
  uid: 41acfbc3-864b-43ad-adc4-6e83d8ecbf74
spec:
  address: 198.18.4.5
  claimRef:
    name: dual
    namespace: consumers
    uid: abc24d0b-d9d7-4249-b591-e2959930bf7d
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: dual
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Bound to claim consumers/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Service consumers/dual has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:44Z"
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
    ipaddress.local.sdn.cozystack.io/goes-with-claim: Service
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:45Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-6
  resourceVersion: "629"
  uid: cdff7ca5-6625-498d-aeee-a12021648b71
spec:
  address: 198.18.4.6
  claimRef:
    name: auto
    namespace: consumers
    uid: 25337c3b-3d53-4448-b391-d3cbcb067070
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: auto
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Bound to claim consumers/auto.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Service consumers/auto has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:45Z"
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
  creationTimestamp: "2026-12-29T11:28:44Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-4--0
  resourceVersion: "583"
  uid: 7e58d45a-8da5-498e-9451-280090cc69d7
spec:
  address: '2001:db8:4::'
  claimRef:
    name: dual
    namespace: consumers
    uid: abc24d0b-d9d7-4249-b591-e2959930bf7d
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: dual
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: Bound to claim consumers/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Service consumers/dual has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:44Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
