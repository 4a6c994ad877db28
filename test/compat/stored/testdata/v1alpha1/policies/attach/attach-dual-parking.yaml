# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:03Z"
  labels:
    kubernetes.io/metadata.name: attach-dual-parking
  name: attach-dual-parking
  resourceVersion: "2190"
  uid: 9920e116-b04a-4472-a3c4-06c768f1e026
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:03Z"
  generation: 1
  name: attach-dual-parking
  namespace: metallb-system
  resourceVersion: "2305"
  uid: eae65194-89fc-4f80-a01f-10a5ea004bcb
spec:
  addresses:
  - 198.18.21.1/32
  - 2001:db8:15::1/128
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
  creationTimestamp: "2026-12-29T11:29:03Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-dual-parking
  resourceVersion: "2211"
  uid: c8f1b2e2-92a9-4873-9b30-a69a0a0fd62f
spec:
  parameters:
    pool: attach-dual-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:03Z"
    message: New addresses come from pool attach-dual-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:03Z"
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
    metallb.io/loadBalancerIPs: 198.18.21.1
  creationTimestamp: "2026-12-29T11:29:04Z"
  name: rival-pin-v4
  namespace: attach-dual-parking
  resourceVersion: "2257"
  uid: 74eff77a-5ef1-4f79-a376-1663880c9e50
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.150.112
  clusterIPs:
  - 10.96.150.112
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32082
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
    metallb.io/address-pool: attach-dual-parking
  creationTimestamp: "2026-12-29T11:29:04Z"
  name: rival-pool-v4
  namespace: attach-dual-parking
  resourceVersion: "2264"
  uid: a0b61165-1973-40c1-a677-cb21c14ac695
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.101.121
  clusterIPs:
  - 10.96.101.121
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32390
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:04.53Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.21.1","2001:db8:15::1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-ksfn3fdz5dsy7lldtu2ccdfvm3
    metallb.io/ip-allocated-from-pool: attach-dual-parking
    metallb.io/loadBalancerIPs: 198.18.21.1,2001:db8:15::1
  creationTimestamp: "2026-12-29T11:29:04Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-dual-parking
  resourceVersion: "2312"
  uid: b2250a8b-7ce4-4b86-af33-09a81f94e3b7
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.49.176
  clusterIPs:
  - 10.96.49.176
  - fd00:10:96::d:c3a8
  externalTrafficPolicy: Local
  healthCheckNodePort: 30594
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 32611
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
    - ip: 198.18.21.1
      ipMode: VIP
    - ip: 2001:db8:15::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:04.727Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: ec0830cf-d6d4-448c-8b44-90f97b5f88a1
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-dual-parking
    metallb.io/allow-shared-ip: ipclaim-ksfn3fdz5dsy7lldtu2ccdfvm3
    metallb.io/ip-allocated-from-pool: attach-dual-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-29T11:29:03Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-21-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ec0830cf-d6d4-448c-8b44-90f97b5f88a1-v4
  namespace: metallb-iad-system
  resourceVersion: "2314"
  uid: 66f89e62-cae0-4f95-b1d8-563c2087a372
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.240.249
  clusterIPs:
  - 10.96.240.249
  externalTrafficPolicy: Local
  healthCheckNodePort: 32472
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
    - ip: 198.18.21.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:04.489Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: ec0830cf-d6d4-448c-8b44-90f97b5f88a1
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-dual-parking
    metallb.io/allow-shared-ip: ipclaim-ksfn3fdz5dsy7lldtu2ccdfvm3
    metallb.io/ip-allocated-from-pool: attach-dual-parking
    metallb.io/loadBalancerIPs: 2001:db8:15::1
  creationTimestamp: "2026-12-29T11:29:03Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-15--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ec0830cf-d6d4-448c-8b44-90f97b5f88a1-v6
  namespace: metallb-iad-system
  resourceVersion: "2302"
  uid: 91377555-eea9-4ae4-841e-4353f50aaa1a
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::4:4969
  clusterIPs:
  - fd00:10:96::4:4969
  externalTrafficPolicy: Local
  healthCheckNodePort: 30827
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
  loadBalancer:
    ingress:
    - ip: 2001:db8:15::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"ec0830cf-d6d4-448c-8b44-90f97b5f88a1","addresses":[{"name":"ip-198-18-21-1","address":"198.18.21.1"},{"name":"ip-2001-db8-15--1","address":"2001:db8:15::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:03Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-dual-parking
  resourceVersion: "2291"
  uid: ec0830cf-d6d4-448c-8b44-90f97b5f88a1
spec:
  className: attach-dual-parking
  family: Dual
status:
  addresses:
  - address: 198.18.21.1
    name: ip-198-18-21-1
  - address: 2001:db8:15::1
    name: ip-2001-db8-15--1
  className: attach-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:04Z"
    message: The class is attach-dual-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:04Z"
    message: Bound to 198.18.21.1,2001:db8:15::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:04Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:04Z"
    message: 198.18.21.1 is being handed over, with Service web.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:04Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-21-1
  resourceVersion: "2290"
  uid: 6b57b6e1-b6de-434b-ae85-444ed6dd91a3
spec:
  address: 198.18.21.1
  claimRef:
    name: web
    namespace: attach-dual-parking
    uid: ec0830cf-d6d4-448c-8b44-90f97b5f88a1
  className: attach-dual-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:04Z"
    message: Bound to claim attach-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:04Z"
    message: Service attach-dual-parking/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:04Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:04Z"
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
  creationTimestamp: "2026-12-29T11:29:04Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-15--1
  resourceVersion: "2292"
  uid: 899b594b-4d11-465e-9951-fc9328b8d3c2
spec:
  address: 2001:db8:15::1
  claimRef:
    name: web
    namespace: attach-dual-parking
    uid: ec0830cf-d6d4-448c-8b44-90f97b5f88a1
  className: attach-dual-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:04Z"
    message: Bound to claim attach-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:04Z"
    message: Service attach-dual-parking/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:04Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:04Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
