# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:02Z"
  labels:
    kubernetes.io/metadata.name: attach-dual-reshaped
  name: attach-dual-reshaped
  resourceVersion: "2038"
  uid: a241c6b4-6cc8-4ca3-aa3f-80910091da53
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:02Z"
  generation: 1
  name: attach-dual-reshaped
  namespace: metallb-system
  resourceVersion: "2078"
  uid: 8db472c9-ba7c-43de-87e6-dcf3a5fd43fb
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
  creationTimestamp: "2026-12-29T11:29:02Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-dual-reshaped
  resourceVersion: "2053"
  uid: 040f8583-478a-4694-9666-f4038b492bb1
spec:
  parameters:
    pool: attach-dual-reshaped
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:02Z"
    message: New addresses come from pool attach-dual-reshaped.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:02Z"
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
  creationTimestamp: "2026-12-29T11:29:02Z"
  name: rival-pin-v4
  namespace: attach-dual-reshaped
  resourceVersion: "2096"
  uid: b2eec790-4b4c-4426-8ee2-41c1786f776f
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.185.1
  clusterIPs:
  - 10.96.185.1
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31490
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
    metallb.io/address-pool: attach-dual-reshaped
  creationTimestamp: "2026-12-29T11:29:02Z"
  name: rival-pool-v4
  namespace: attach-dual-reshaped
  resourceVersion: "2105"
  uid: 9a4e8388-77fe-42cf-8f6c-203350e6c0c7
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.75.239
  clusterIPs:
  - 10.96.75.239
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32342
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
  creationTimestamp: "2026-12-29T11:29:02Z"
  name: web
  namespace: attach-dual-reshaped
  resourceVersion: "2128"
  uid: 875e9c87-76da-4bca-83a8-b06306d3da4c
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.80.134
  clusterIPs:
  - 10.96.80.134
  - fd00:10:96::9:815c
  externalTrafficPolicy: Local
  healthCheckNodePort: 32343
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 30121
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:02.956Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-reshaped
    metallb.drivers.local.sdn.cozystack.io/claim-uid: b99faf7d-ae20-46a0-9c00-fc43aa2e5d14
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-reshaped
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-dual-reshaped
    metallb.io/allow-shared-ip: ipclaim-heeo5mq5t7d2vpoc2y5jxai5y3
    metallb.io/loadBalancerIPs: 198.18.20.1
  creationTimestamp: "2026-12-29T11:29:02Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-20-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-b99faf7d-ae20-46a0-9c00-fc43aa2e5d14-v4
  namespace: metallb-iad-system
  resourceVersion: "2136"
  uid: 0361c1d4-4aa2-45c5-b3d3-2a104d58fbda
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.22.142
  clusterIPs:
  - 10.96.22.142
  externalTrafficPolicy: Local
  healthCheckNodePort: 31090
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:02.129Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-reshaped
    metallb.drivers.local.sdn.cozystack.io/claim-uid: b99faf7d-ae20-46a0-9c00-fc43aa2e5d14
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-reshaped
    metallb.io/address-pool: attach-dual-reshaped
    metallb.io/allow-shared-ip: ipclaim-heeo5mq5t7d2vpoc2y5jxai5y3
    metallb.io/ip-allocated-from-pool: attach-dual-reshaped
    metallb.io/loadBalancerIPs: 2001:db8:14::1
  creationTimestamp: "2026-12-29T11:29:02Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-14--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-b99faf7d-ae20-46a0-9c00-fc43aa2e5d14-v6
  namespace: metallb-iad-system
  resourceVersion: "2075"
  uid: da639edd-c5ed-4e3c-83e5-af8593af9442
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::2:6d90
  clusterIPs:
  - fd00:10:96::2:6d90
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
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
    - ip: 2001:db8:14::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"b99faf7d-ae20-46a0-9c00-fc43aa2e5d14","addresses":[{"name":"ip-198-18-20-1","address":"198.18.20.1"},{"name":"ip-2001-db8-14--1","address":"2001:db8:14::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:02Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-dual-reshaped
  resourceVersion: "2135"
  uid: b99faf7d-ae20-46a0-9c00-fc43aa2e5d14
spec:
  className: attach-dual-reshaped
  family: Dual
status:
  addresses:
  - address: 198.18.20.1
    name: ip-198-18-20-1
  - address: 2001:db8:14::1
    name: ip-2001-db8-14--1
  className: attach-dual-reshaped
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:02Z"
    message: The class is attach-dual-reshaped.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:02Z"
    message: Bound to 198.18.20.1,2001:db8:14::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:02Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:02Z"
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
  creationTimestamp: "2026-12-29T11:29:02Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-20-1
  resourceVersion: "2130"
  uid: 3b183a51-0363-4827-875a-4bc5c65cc354
spec:
  address: 198.18.20.1
  claimRef:
    name: web
    namespace: attach-dual-reshaped
    uid: b99faf7d-ae20-46a0-9c00-fc43aa2e5d14
  className: attach-dual-reshaped
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-dual-reshaped
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:02Z"
    message: Bound to claim attach-dual-reshaped/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:02Z"
    message: Service attach-dual-reshaped/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:02Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:02Z"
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
  creationTimestamp: "2026-12-29T11:29:02Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-14--1
  resourceVersion: "2132"
  uid: d0234019-aee3-491e-b245-387e4a556036
spec:
  address: 2001:db8:14::1
  claimRef:
    name: web
    namespace: attach-dual-reshaped
    uid: b99faf7d-ae20-46a0-9c00-fc43aa2e5d14
  className: attach-dual-reshaped
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-dual-reshaped
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:02Z"
    message: Bound to claim attach-dual-reshaped/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:02Z"
    message: Service attach-dual-reshaped/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:02Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:02Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
