# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:23Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-parking
  name: delete-dual-parking
  resourceVersion: "3822"
  uid: 0c054edc-c7e2-4c86-a7d0-978b9b0b960b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:23Z"
  generation: 1
  name: delete-dual-parking
  namespace: metallb-system
  resourceVersion: "3883"
  uid: 62dfbb15-c999-433b-87da-ffff7b458fb9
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
  creationTimestamp: "2026-12-29T11:29:23Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-parking
  resourceVersion: "3840"
  uid: f7428fb5-fc04-4cf2-b69f-9174c6bb2401
spec:
  parameters:
    pool: delete-dual-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:24Z"
    message: New addresses come from pool delete-dual-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:24Z"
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
  creationTimestamp: "2026-12-29T11:29:24Z"
  name: rival-pin-v4
  namespace: delete-dual-parking
  resourceVersion: "3887"
  uid: cf254a80-540c-4252-a223-3363af05f074
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.19.7
  clusterIPs:
  - 10.96.19.7
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30261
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
    metallb.io/address-pool: delete-dual-parking
  creationTimestamp: "2026-12-29T11:29:24Z"
  name: rival-pool-v4
  namespace: delete-dual-parking
  resourceVersion: "3893"
  uid: 5120e424-a050-47f5-9ee6-4db0d0747f9b
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.50.40
  clusterIPs:
  - 10.96.50.40
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31945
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:26.704Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.30.1","2001:db8:1e::1"],"wrote":["pin","key","label"],"leaving":"HNIRAG6BTU53OTWZJVFZCZER35"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-kmha5dlzu3on44stvqu3qou3m4
    metallb.io/ip-allocated-from-pool: delete-dual-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-29T11:29:24Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-29T11:29:26Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-parking
  resourceVersion: "4048"
  uid: 748f2409-2987-492e-8040-cdd901b3d7a1
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.41.8
  clusterIPs:
  - 10.96.41.8
  - fd00:10:96::c:14dc
  externalTrafficPolicy: Local
  healthCheckNodePort: 32400
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 32764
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:26.342Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 84e43800-8299-4ae9-836a-12c2d84a0ee5
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:HNIRAG6BTU53OTWZJVFZCZER35
    metallb.io/address-pool: delete-dual-parking
    metallb.io/allow-shared-ip: ipclaim-kmha5dlzu3on44stvqu3qou3m4
    metallb.io/ip-allocated-from-pool: delete-dual-parking
    metallb.io/loadBalancerIPs: 198.18.30.1
  creationTimestamp: "2026-12-29T11:29:26Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-30-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-30-1
  namespace: metallb-iad-system
  resourceVersion: "4042"
  uid: 9902aff5-8466-4b4e-8590-ffee20346f78
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.107.68
  clusterIPs:
  - 10.96.107.68
  externalTrafficPolicy: Local
  healthCheckNodePort: 32164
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:26.342Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 84e43800-8299-4ae9-836a-12c2d84a0ee5
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:HNIRAG6BTU53OTWZJVFZCZER35
    metallb.io/address-pool: delete-dual-parking
    metallb.io/allow-shared-ip: ipclaim-kmha5dlzu3on44stvqu3qou3m4
    metallb.io/ip-allocated-from-pool: delete-dual-parking
    metallb.io/loadBalancerIPs: 2001:db8:1e::1
  creationTimestamp: "2026-12-29T11:29:26Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-1e--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-1e--1
  namespace: metallb-iad-system
  resourceVersion: "4044"
  uid: 34887b42-edbf-426e-bdf7-336196fb57ec
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::b:d44c
  clusterIPs:
  - fd00:10:96::b:d44c
  externalTrafficPolicy: Local
  healthCheckNodePort: 32481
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
    - ip: 2001:db8:1e::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"84e43800-8299-4ae9-836a-12c2d84a0ee5","addresses":[{"name":"ip-198-18-30-1","address":"198.18.30.1"},{"name":"ip-2001-db8-1e--1","address":"2001:db8:1e::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:23Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-parking
  resourceVersion: "4047"
  uid: 84e43800-8299-4ae9-836a-12c2d84a0ee5
spec:
  className: delete-dual-parking
  family: Dual
status:
  addresses:
  - address: 198.18.30.1
    name: ip-198-18-30-1
  - address: 2001:db8:1e::1
    name: ip-2001-db8-1e--1
  className: delete-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:24Z"
    message: The class is delete-dual-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:24Z"
    message: Bound to 198.18.30.1,2001:db8:1e::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:24Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:26Z"
    message: Service web is handing 198.18.30.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-29T11:29:24Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-30-1
  resourceVersion: "3989"
  uid: e96dd2bf-c482-4550-8c62-d6a34d7252ba
spec:
  address: 198.18.30.1
  claimRef:
    name: web
    namespace: delete-dual-parking
    uid: 84e43800-8299-4ae9-836a-12c2d84a0ee5
  className: delete-dual-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:24Z"
    message: Bound to claim delete-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:25Z"
    message: Service delete-dual-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:24Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:24Z"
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
  creationTimestamp: "2026-12-29T11:29:24Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-1e--1
  resourceVersion: "3988"
  uid: 01c290b7-1454-42fc-b986-1e4bcff14987
spec:
  address: 2001:db8:1e::1
  claimRef:
    name: web
    namespace: delete-dual-parking
    uid: 84e43800-8299-4ae9-836a-12c2d84a0ee5
  className: delete-dual-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:24Z"
    message: Bound to claim delete-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:25Z"
    message: Service delete-dual-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:24Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:24Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
