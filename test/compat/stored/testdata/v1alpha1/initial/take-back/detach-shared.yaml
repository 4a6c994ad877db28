# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:02:15Z"
  labels:
    kubernetes.io/metadata.name: detach-shared
  name: detach-shared
  resourceVersion: "2735"
  uid: 6ffb3b15-487f-4e20-9b1c-5480f090fe09
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:02:15Z"
  generation: 1
  name: detach-shared
  namespace: metallb-system
  resourceVersion: "2791"
  uid: 96ea8b11-4c1a-46a9-9cce-d6ba104803da
spec:
  addresses:
  - 198.18.23.1/32
  - 2001:db8:17::1/128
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
  creationTimestamp: "2026-12-25T12:02:15Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-shared
  resourceVersion: "2764"
  uid: a3e57ab3-7901-4b32-b8d7-7f659793e066
spec:
  parameters:
    pool: detach-shared
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:16Z"
    message: New addresses come from pool detach-shared.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:02:16Z"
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
    metallb.io/loadBalancerIPs: 198.18.23.1
  creationTimestamp: "2026-12-25T12:02:21Z"
  name: rival-pin-v4
  namespace: detach-shared
  resourceVersion: "2821"
  uid: 9d28b8c1-a0f9-4622-8d5f-81f87c2494bc
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.182.252
  clusterIPs:
  - 10.96.182.252
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31843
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
    metallb.io/address-pool: detach-shared
  creationTimestamp: "2026-12-25T12:02:21Z"
  name: rival-pool-v4
  namespace: detach-shared
  resourceVersion: "2827"
  uid: 457daccc-44e3-493e-89db-764874bd2de2
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.41.131
  clusterIPs:
  - 10.96.41.131
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30596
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:02:22.603Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.23.1"],"wrote":["pin","key","label"],"leaving":"6Q4QEX7L2GNVVLN7VD6COIH5IN"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-q4vpnjxxvtkw2tnrsrof6hnsqh
    metallb.io/ip-allocated-from-pool: detach-shared
    metallb.io/loadBalancerIPs: 198.18.23.1
  creationTimestamp: "2026-12-25T12:02:22Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-shared
  resourceVersion: "2885"
  uid: 94a159a4-6441-49b5-af90-8ff0d9474376
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.36.40
  clusterIPs:
  - 10.96.36.40
  externalTrafficPolicy: Local
  healthCheckNodePort: 31251
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31103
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
    - ip: 198.18.23.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:02:25.659Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: ffea1550-c759-458e-a176-cb0f5e3b2f03
    metallb.drivers.local.sdn.cozystack.io/class: detach-shared
    metallb.drivers.local.sdn.cozystack.io/handover: taking:6Q4QEX7L2GNVVLN7VD6COIH5IN
    metallb.io/address-pool: detach-shared
    metallb.io/allow-shared-ip: ipclaim-q4vpnjxxvtkw2tnrsrof6hnsqh
    metallb.io/ip-allocated-from-pool: detach-shared
    metallb.io/loadBalancerIPs: 198.18.23.1
  creationTimestamp: "2026-12-25T12:02:25Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-23-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-23-1
  namespace: metallb-iad-system
  resourceVersion: "2895"
  uid: 1c6ef6d3-d4a6-4513-a3ea-d38d708b660c
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.21.90
  clusterIPs:
  - 10.96.21.90
  externalTrafficPolicy: Local
  healthCheckNodePort: 31157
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
    - ip: 198.18.23.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"ffea1550-c759-458e-a176-cb0f5e3b2f03","addresses":[{"name":"ip-198-18-23-1","address":"198.18.23.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:02:15Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-shared
  resourceVersion: "2884"
  uid: ffea1550-c759-458e-a176-cb0f5e3b2f03
spec:
  className: detach-shared
  family: IPv4
status:
  addresses:
  - address: 198.18.23.1
    name: ip-198-18-23-1
  className: detach-shared
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:17Z"
    message: The class is detach-shared.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:02:20Z"
    message: Bound to 198.18.23.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:02:20Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:02:25Z"
    message: Service web is handing 198.18.23.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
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
  creationTimestamp: "2026-12-25T12:02:19Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-23-1
  resourceVersion: "2867"
  uid: 8d5cbbc0-4649-4680-a88e-8386cd12e6f7
spec:
  address: 198.18.23.1
  claimRef:
    name: web
    namespace: detach-shared
    uid: ffea1550-c759-458e-a176-cb0f5e3b2f03
  className: detach-shared
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-shared
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:20Z"
    message: Bound to claim detach-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:02:24Z"
    message: Service detach-shared/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:02:20Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:02:20Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
