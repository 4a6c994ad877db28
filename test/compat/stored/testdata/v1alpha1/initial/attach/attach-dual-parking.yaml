# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:01:38Z"
  labels:
    kubernetes.io/metadata.name: attach-dual-parking
  name: attach-dual-parking
  resourceVersion: "2226"
  uid: 74c12c06-fd3c-4d33-95e6-1b7b115c4805
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:01:38Z"
  generation: 1
  name: attach-dual-parking
  namespace: metallb-system
  resourceVersion: "2314"
  uid: 85eaafa1-3281-41d1-9faa-428ed18dbed4
spec:
  addresses:
  - 198.18.20.1/32
  - 2001:db8:14::1/128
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
  creationTimestamp: "2026-12-25T12:01:38Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-dual-parking
  resourceVersion: "2245"
  uid: a7ae3959-1954-4e89-9670-2e5405e4a186
spec:
  parameters:
    pool: attach-dual-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:38Z"
    message: New addresses come from pool attach-dual-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:01:38Z"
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
    metallb.io/loadBalancerIPs: 198.18.20.1
  creationTimestamp: "2026-12-25T12:01:41Z"
  name: rival-pin-v4
  namespace: attach-dual-parking
  resourceVersion: "2294"
  uid: 668538ff-3104-469f-8d98-bfac0bab26d3
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.237.178
  clusterIPs:
  - 10.96.237.178
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31539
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
  creationTimestamp: "2026-12-25T12:01:42Z"
  name: rival-pool-v4
  namespace: attach-dual-parking
  resourceVersion: "2298"
  uid: 64d0ac0d-edf3-4909-b696-0f1b58f4e3ed
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.15.164
  clusterIPs:
  - 10.96.15.164
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32611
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:46.02Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.20.1","2001:db8:14::1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-jzwvaevinzukmy7jmjipqpxi5h
    metallb.io/ip-allocated-from-pool: attach-dual-parking
    metallb.io/loadBalancerIPs: 198.18.20.1,2001:db8:14::1
  creationTimestamp: "2026-12-25T12:01:44Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-dual-parking
  resourceVersion: "2353"
  uid: 002d7d27-38dd-4de8-ac9a-e01c77f58be8
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.155.248
  clusterIPs:
  - 10.96.155.248
  - fd00:10:96::f:805
  externalTrafficPolicy: Local
  healthCheckNodePort: 31869
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 32686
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
    - ip: 198.18.20.1
      ipMode: VIP
    - ip: 2001:db8:14::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:46.509Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 32e54d3a-0d28-46a8-ac45-664fda6069e1
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-dual-parking
    metallb.io/allow-shared-ip: ipclaim-jzwvaevinzukmy7jmjipqpxi5h
    metallb.io/ip-allocated-from-pool: attach-dual-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-25T12:01:39Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-20-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-32e54d3a-0d28-46a8-ac45-664fda6069e1-v4
  namespace: metallb-iad-system
  resourceVersion: "2354"
  uid: c6bbb9f4-7930-4a3b-a55e-b37f11fc8f1f
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.150.47
  clusterIPs:
  - 10.96.150.47
  externalTrafficPolicy: Local
  healthCheckNodePort: 31690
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
    - ip: 198.18.20.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:44.94Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 32e54d3a-0d28-46a8-ac45-664fda6069e1
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-dual-parking
    metallb.io/allow-shared-ip: ipclaim-jzwvaevinzukmy7jmjipqpxi5h
    metallb.io/ip-allocated-from-pool: attach-dual-parking
    metallb.io/loadBalancerIPs: 2001:db8:14::1
  creationTimestamp: "2026-12-25T12:01:38Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-14--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-32e54d3a-0d28-46a8-ac45-664fda6069e1-v6
  namespace: metallb-iad-system
  resourceVersion: "2342"
  uid: 83db5229-6457-4990-ac4a-573ec3bea610
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::8:6c04
  clusterIPs:
  - fd00:10:96::8:6c04
  externalTrafficPolicy: Local
  healthCheckNodePort: 30642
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
    - ip: 2001:db8:14::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"32e54d3a-0d28-46a8-ac45-664fda6069e1","addresses":[{"name":"ip-198-18-20-1","address":"198.18.20.1"},{"name":"ip-2001-db8-14--1","address":"2001:db8:14::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:01:38Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-dual-parking
  resourceVersion: "2337"
  uid: 32e54d3a-0d28-46a8-ac45-664fda6069e1
spec:
  className: attach-dual-parking
  family: Dual
status:
  addresses:
  - address: 198.18.20.1
    name: ip-198-18-20-1
  - address: 2001:db8:14::1
    name: ip-2001-db8-14--1
  className: attach-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:40Z"
    message: The class is attach-dual-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:01:41Z"
    message: Bound to 198.18.20.1,2001:db8:14::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:41Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:01:40Z"
    message: 198.18.20.1 is being handed over, with Service web.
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
  creationTimestamp: "2026-12-25T12:01:41Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-20-1
  resourceVersion: "2336"
  uid: 57252a35-60fa-40c5-a09d-2027b4d1a875
spec:
  address: 198.18.20.1
  claimRef:
    name: web
    namespace: attach-dual-parking
    uid: 32e54d3a-0d28-46a8-ac45-664fda6069e1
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
  - lastTransitionTime: "2026-12-25T12:01:41Z"
    message: Bound to claim attach-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:41Z"
    message: Service attach-dual-parking/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:01:41Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:01:41Z"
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
  creationTimestamp: "2026-12-25T12:01:41Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-14--1
  resourceVersion: "2335"
  uid: b95239b5-5c39-43fa-bcd1-036379729900
spec:
  address: 2001:db8:14::1
  claimRef:
    name: web
    namespace: attach-dual-parking
    uid: 32e54d3a-0d28-46a8-ac45-664fda6069e1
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
  - lastTransitionTime: "2026-12-25T12:01:41Z"
    message: Bound to claim attach-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:41Z"
    message: Service attach-dual-parking/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:01:41Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:01:41Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
