# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:01:18Z"
  labels:
    kubernetes.io/metadata.name: attach-parked
  name: attach-parked
  resourceVersion: "1927"
  uid: 956232d7-c7e9-4c81-8962-0989c646c9e3
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:01:18Z"
  generation: 1
  name: attach-parked
  namespace: metallb-system
  resourceVersion: "1958"
  uid: 7720015d-99cf-44a4-92fa-08e8589aa71b
spec:
  addresses:
  - 198.18.18.1/32
  - 2001:db8:12::1/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 0
  availableIPv4: 0
  availableIPv6: 1
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-25T12:01:18Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-parked
  resourceVersion: "1943"
  uid: aebe8eff-6db5-4092-a4e5-d8955e47f4d0
spec:
  parameters:
    pool: attach-parked
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:19Z"
    message: New addresses come from pool attach-parked.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:01:19Z"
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
    metallb.io/loadBalancerIPs: 198.18.18.1
  creationTimestamp: "2026-12-25T12:01:21Z"
  name: rival-pin-v4
  namespace: attach-parked
  resourceVersion: "1977"
  uid: 46f1e90e-75c0-48fe-99f1-e9389c28fca9
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.151.51
  clusterIPs:
  - 10.96.151.51
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30260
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
    metallb.io/address-pool: attach-parked
  creationTimestamp: "2026-12-25T12:01:21Z"
  name: rival-pool-v4
  namespace: attach-parked
  resourceVersion: "1981"
  uid: 0757688f-ae7d-44d8-8d73-d27260d6cde3
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.152.6
  clusterIPs:
  - 10.96.152.6
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30156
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:23.97Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.18.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-g6xvhr3rwgxlghjz2jfedugp2f
    metallb.io/ip-allocated-from-pool: attach-parked
    metallb.io/loadBalancerIPs: 198.18.18.1
  creationTimestamp: "2026-12-25T12:01:23Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-parked
  resourceVersion: "2018"
  uid: f0ce67d1-564c-443e-8071-d784b7b213ce
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.59.61
  clusterIPs:
  - 10.96.59.61
  externalTrafficPolicy: Local
  healthCheckNodePort: 31250
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31838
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
    - ip: 198.18.18.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:25.682Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-parked
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 4ef9304c-5dd9-4e3c-9174-052ec881075e
    metallb.drivers.local.sdn.cozystack.io/class: attach-parked
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-parked
    metallb.io/allow-shared-ip: ipclaim-g6xvhr3rwgxlghjz2jfedugp2f
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-25T12:01:19Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-18-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-4ef9304c-5dd9-4e3c-9174-052ec881075e-v4
  namespace: metallb-iad-system
  resourceVersion: "2040"
  uid: 1f7d2559-19d6-4d9f-9b22-723e24be2e2d
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.52.247
  clusterIPs:
  - 10.96.52.247
  externalTrafficPolicy: Local
  healthCheckNodePort: 31466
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
  loadBalancer: {}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"4ef9304c-5dd9-4e3c-9174-052ec881075e","addresses":[{"name":"ip-198-18-18-1","address":"198.18.18.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:01:19Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-parked
  resourceVersion: "2021"
  uid: 4ef9304c-5dd9-4e3c-9174-052ec881075e
spec:
  className: attach-parked
  family: IPv4
status:
  addresses:
  - address: 198.18.18.1
    name: ip-198-18-18-1
  className: attach-parked
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:20Z"
    message: The class is attach-parked.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:01:20Z"
    message: Bound to 198.18.18.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:20Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:01:25Z"
    message: Service web has 198.18.18.1.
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
  creationTimestamp: "2026-12-25T12:01:20Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-18-1
  resourceVersion: "2025"
  uid: 9104abbc-90f4-4065-8ef2-4ef46a9929fe
spec:
  address: 198.18.18.1
  claimRef:
    name: web
    namespace: attach-parked
    uid: 4ef9304c-5dd9-4e3c-9174-052ec881075e
  className: attach-parked
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-parked
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:20Z"
    message: Bound to claim attach-parked/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:25Z"
    message: Service attach-parked/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:01:20Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:01:20Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
