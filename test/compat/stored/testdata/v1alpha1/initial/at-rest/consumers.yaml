# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:09Z"
  labels:
    kubernetes.io/metadata.name: consumers
  name: consumers
  resourceVersion: "332"
  uid: 43f6a2a0-f793-495f-bbfe-75d796d7c517
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:09Z"
  generation: 1
  name: consumers
  namespace: metallb-system
  resourceVersion: "1379"
  uid: 2f1800b7-7cf2-4cd8-b203-19f4bb4b79af
spec:
  addresses:
  - 198.18.4.1-198.18.4.9
  - 2001:db8:4::/64
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 6
  assignedIPv6: 1
  availableIPv4: 3
  availableIPv6: 9223372036854775806
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-25T12:00:09Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: consumers
  resourceVersion: "343"
  uid: cebdd09d-f34a-4df8-a832-e59d634559ba
spec:
  parameters:
    pool: consumers
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:09Z"
    message: New addresses come from pool consumers.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:09Z"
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
    local.sdn.cozystack.io/ip-address-claim: auto
    local.sdn.cozystack.io/ip-address-class: consumers
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:16.647Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"auto","addresses":["198.18.4.6"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-f5x3hvodunowqr2376jwsb6rao
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.6
  creationTimestamp: "2026-12-25T12:00:15Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: auto
  namespace: consumers
  resourceVersion: "614"
  uid: fc2b528a-4963-47a0-842e-b0ef081d0234
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.210.194
  clusterIPs:
  - 10.96.210.194
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31949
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:15.054Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"dual","addresses":["198.18.4.5","2001:db8:4::"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-hihadvyulu52hffrvu5ljwpozs
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: '198.18.4.5,2001:db8:4::'
  creationTimestamp: "2026-12-25T12:00:14Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: dual
  namespace: consumers
  resourceVersion: "553"
  uid: 96b844c2-dbb8-46d1-816a-6439d74164eb
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.151.39
  clusterIPs:
  - 10.96.151.39
  - fd00:10:96::c:50ed
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 31693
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:11.642Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"local","addresses":["198.18.4.2"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-acj6sgbkd3urbzcilbcf3wkmgd
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.2
  creationTimestamp: "2026-12-25T12:00:11Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: local
  namespace: consumers
  resourceVersion: "416"
  uid: 0076b66e-2b4b-4c0b-9531-8dc3499df0a4
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.98.70
  clusterIPs:
  - 10.96.98.70
  externalTrafficPolicy: Local
  healthCheckNodePort: 30870
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32483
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:12.799Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"own-key","addresses":["198.18.4.3"],"wrote":["pin","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: mine
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.3
  creationTimestamp: "2026-12-25T12:00:12Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: own-key
  namespace: consumers
  resourceVersion: "463"
  uid: fe9b4159-c12d-4ae4-aeb6-e46651478201
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.148.202
  clusterIPs:
  - 10.96.148.202
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32497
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:14.05Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"own-pin","addresses":["198.18.4.4"],"wrote":["key","label"]}'
    metallb.io/allow-shared-ip: ipclaim-vjiqrg7xz3rliwdvzatsle67u4
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.4
  creationTimestamp: "2026-12-25T12:00:13Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: own-pin
  namespace: consumers
  resourceVersion: "501"
  uid: e47ce8b4-45e7-4059-a737-92a6bf7feca1
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.230.10
  clusterIPs:
  - 10.96.230.10
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30431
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:10.507Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"plain","addresses":["198.18.4.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-etuogymklp6tx5em737u3o54mg
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.1
  creationTimestamp: "2026-12-25T12:00:10Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: plain
  namespace: consumers
  resourceVersion: "368"
  uid: 0c02877c-86e1-47b5-80bb-acb4b30d7cfc
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.122.209
  clusterIPs:
  - 10.96.122.209
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32423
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
    local.sdn.cozystack.io/bound-as: '{"uid":"5b9d38de-3f91-4208-b7dd-1ecbc8918d09","addresses":[{"name":"ip-198-18-4-6","address":"198.18.4.6"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:16Z"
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
    uid: fc2b528a-4963-47a0-842e-b0ef081d0234
  resourceVersion: "616"
  uid: 5b9d38de-3f91-4208-b7dd-1ecbc8918d09
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.6
    name: ip-198-18-4-6
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:16Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:16Z"
    message: Bound to 198.18.4.6.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:16Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:16Z"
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
    local.sdn.cozystack.io/bound-as: '{"uid":"0490d34f-630c-4b17-98f9-537249673e0b","addresses":[{"name":"ip-198-18-4-5","address":"198.18.4.5"},{"name":"ip-2001-db8-4--0","address":"2001:db8:4::"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:14Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: dual
  namespace: consumers
  resourceVersion: "557"
  uid: 0490d34f-630c-4b17-98f9-537249673e0b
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
  - lastTransitionTime: "2026-12-25T12:00:14Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:14Z"
    message: Bound to 198.18.4.5,2001:db8:4::.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:14Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:15Z"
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
    local.sdn.cozystack.io/bound-as: '{"uid":"c15ef2e8-626c-455a-88f9-454ba68e9ff5","addresses":[{"name":"ip-198-18-4-2","address":"198.18.4.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:10Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: local
  namespace: consumers
  resourceVersion: "419"
  uid: c15ef2e8-626c-455a-88f9-454ba68e9ff5
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.2
    name: ip-198-18-4-2
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:11Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:11Z"
    message: Bound to 198.18.4.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:11Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:11Z"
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
    local.sdn.cozystack.io/bound-as: '{"uid":"61436dac-06e4-4a81-b98d-068f9d44e628","addresses":[{"name":"ip-198-18-4-3","address":"198.18.4.3"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:12Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: own-key
  namespace: consumers
  resourceVersion: "465"
  uid: 61436dac-06e4-4a81-b98d-068f9d44e628
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.3
    name: ip-198-18-4-3
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:12Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:12Z"
    message: Bound to 198.18.4.3.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:12Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:13Z"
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
    local.sdn.cozystack.io/bound-as: '{"uid":"ac6c36ec-25c5-47af-b81b-e54828cda5b2","addresses":[{"name":"ip-198-18-4-4","address":"198.18.4.4"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:13Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: own-pin
  namespace: consumers
  resourceVersion: "505"
  uid: ac6c36ec-25c5-47af-b81b-e54828cda5b2
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.4
    name: ip-198-18-4-4
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:13Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:13Z"
    message: Bound to 198.18.4.4.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:13Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:14Z"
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
    local.sdn.cozystack.io/bound-as: '{"uid":"6a650f10-9cc3-4d53-b3ac-68397311bfbc","addresses":[{"name":"ip-198-18-4-1","address":"198.18.4.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:09Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: plain
  namespace: consumers
  resourceVersion: "371"
  uid: 6a650f10-9cc3-4d53-b3ac-68397311bfbc
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.1
    name: ip-198-18-4-1
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:10Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:10Z"
    message: Bound to 198.18.4.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:10Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:10Z"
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
  creationTimestamp: "2026-12-25T12:00:10Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-1
  resourceVersion: "372"
  uid: f737814e-5cf7-4801-ac6b-b0000c1d4d78
spec:
  address: 198.18.4.1
  claimRef:
    name: plain
    namespace: consumers
    uid: 6a650f10-9cc3-4d53-b3ac-68397311bfbc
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
  - lastTransitionTime: "2026-12-25T12:00:10Z"
    message: Bound to claim consumers/plain.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:10Z"
    message: Service consumers/plain has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:10Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:10Z"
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
  creationTimestamp: "2026-12-25T12:00:11Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-2
  resourceVersion: "421"
  uid: 47131c1a-1e2a-4c83-bbf2-27296068090d
spec:
  address: 198.18.4.2
  claimRef:
    name: local
    namespace: consumers
    uid: c15ef2e8-626c-455a-88f9-454ba68e9ff5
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
  - lastTransitionTime: "2026-12-25T12:00:11Z"
    message: Bound to claim consumers/local.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:11Z"
    message: Service consumers/local has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:11Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:11Z"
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
  creationTimestamp: "2026-12-25T12:00:12Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-3
  resourceVersion: "468"
  uid: 2061b45a-1ffc-4e5e-8030-f371ac33059d
spec:
  address: 198.18.4.3
  claimRef:
    name: own-key
    namespace: consumers
    uid: 61436dac-06e4-4a81-b98d-068f9d44e628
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
  - lastTransitionTime: "2026-12-25T12:00:12Z"
    message: Bound to claim consumers/own-key.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:13Z"
    message: Service consumers/own-key has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:12Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:12Z"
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
  creationTimestamp: "2026-12-25T12:00:13Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-4
  resourceVersion: "508"
  uid: 1c49f134-8b23-4827-86de-2b0107893b26
spec:
  address: 198.18.4.4
  claimRef:
    name: own-pin
    namespace: consumers
    uid: ac6c36ec-25c5-47af-b81b-e54828cda5b2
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
  - lastTransitionTime: "2026-12-25T12:00:13Z"
    message: Bound to claim consumers/own-pin.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:14Z"
    message: Service consumers/own-pin has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:13Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:13Z"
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
  creationTimestamp: "2026-12-25T12:00:14Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-5
  resourceVersion: "559"
  uid: 5a52c8fe-60ee-40c4-8da7-f55bf463b447
spec:
  address: 198.18.4.5
  claimRef:
    name: dual
    namespace: consumers
    uid: 0490d34f-630c-4b17-98f9-537249673e0b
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
  - lastTransitionTime: "2026-12-25T12:00:14Z"
    message: Bound to claim consumers/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:15Z"
    message: Service consumers/dual has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:14Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:14Z"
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
  creationTimestamp: "2026-12-25T12:00:16Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-6
  resourceVersion: "618"
  uid: d348cc9b-24dc-4ca3-a6f0-dc814196279c
spec:
  address: 198.18.4.6
  claimRef:
    name: auto
    namespace: consumers
    uid: 5b9d38de-3f91-4208-b7dd-1ecbc8918d09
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
  - lastTransitionTime: "2026-12-25T12:00:16Z"
    message: Bound to claim consumers/auto.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:16Z"
    message: Service consumers/auto has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:16Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:16Z"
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
  creationTimestamp: "2026-12-25T12:00:14Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-4--0
  resourceVersion: "560"
  uid: 43da69c4-c1ec-421a-a154-424f801da48c
spec:
  address: '2001:db8:4::'
  claimRef:
    name: dual
    namespace: consumers
    uid: 0490d34f-630c-4b17-98f9-537249673e0b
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
  - lastTransitionTime: "2026-12-25T12:00:14Z"
    message: Bound to claim consumers/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:15Z"
    message: Service consumers/dual has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:14Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:14Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
