# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:25Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-leaving
  name: delete-dual-leaving
  resourceVersion: "3610"
  uid: 849649d2-8d9a-4648-a3a1-ce52a94aa3b8
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:25Z"
  generation: 1
  name: delete-dual-leaving
  namespace: metallb-system
  resourceVersion: "3719"
  uid: b3690d92-746d-4a68-8534-aff0374b3a20
spec:
  addresses:
  - 198.18.29.1/32
  - 2001:db8:1d::1/128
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
  creationTimestamp: "2026-12-31T11:32:25Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-leaving
  resourceVersion: "3634"
  uid: 3a7e77b5-8113-4e4b-875e-d1d524c3c187
spec:
  parameters:
    pool: delete-dual-leaving
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:25Z"
    message: New addresses come from pool delete-dual-leaving.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:25Z"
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
    metallb.io/loadBalancerIPs: 198.18.29.1
  creationTimestamp: "2026-12-31T11:32:26Z"
  name: rival-pin-v4
  namespace: delete-dual-leaving
  resourceVersion: "3672"
  uid: b3c0e77b-a69e-408b-9e6b-978eb4a2af2c
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.250.10
  clusterIPs:
  - 10.96.250.10
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30618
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
    metallb.io/address-pool: delete-dual-leaving
  creationTimestamp: "2026-12-31T11:32:26Z"
  name: rival-pool-v4
  namespace: delete-dual-leaving
  resourceVersion: "3679"
  uid: b24762a3-df4b-4ae1-a126-64cbd918dc5b
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.115.116
  clusterIPs:
  - 10.96.115.116
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30941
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:26.628Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.29.1","2001:db8:1d::1"],"wrote":["pin","key","label"],"leaving":"ZR5DAMQKRV4FM6PBM2XDUCSYZY"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-w67gaumczzlgoqnvqdhzxukfsr
    metallb.io/ip-allocated-from-pool: delete-dual-leaving
    metallb.io/loadBalancerIPs: 198.18.29.1,2001:db8:1d::1
  creationTimestamp: "2026-12-31T11:32:26Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-31T11:32:27Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-leaving
  resourceVersion: "3768"
  uid: 6ac6d3b1-1e5e-4d69-9d68-79f012f5289a
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.61.53
  clusterIPs:
  - 10.96.61.53
  - fd00:10:96::7:91d
  externalTrafficPolicy: Local
  healthCheckNodePort: 30831
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 31423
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
    - ip: 198.18.29.1
      ipMode: VIP
    - ip: 2001:db8:1d::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"6d21077c-4a66-4e75-aeee-2521b2f30111","addresses":[{"name":"ip-198-18-29-1","address":"198.18.29.1"},{"name":"ip-2001-db8-1d--1","address":"2001:db8:1d::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:25Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-leaving
  resourceVersion: "3724"
  uid: 6d21077c-4a66-4e75-aeee-2521b2f30111
spec:
  className: delete-dual-leaving
  family: Dual
status:
  addresses:
  - address: 198.18.29.1
    name: ip-198-18-29-1
  - address: 2001:db8:1d::1
    name: ip-2001-db8-1d--1
  className: delete-dual-leaving
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: The class is delete-dual-leaving.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: Bound to 198.18.29.1,2001:db8:1d::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: Service web has 198.18.29.1,2001:db8:1d::1.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: The claim has 198.18.29.1,2001:db8:1d::1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: delete-dual-leaving
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:26Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-29-1
  resourceVersion: "3722"
  uid: 943d2545-cbc0-4527-a977-5bcf7337bdae
spec:
  address: 198.18.29.1
  claimRef:
    name: web
    namespace: delete-dual-leaving
    uid: 6d21077c-4a66-4e75-aeee-2521b2f30111
  className: delete-dual-leaving
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-leaving
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: Bound to claim delete-dual-leaving/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: Service delete-dual-leaving/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:26Z"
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
  creationTimestamp: "2026-12-31T11:32:26Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-1d--1
  resourceVersion: "3723"
  uid: 96f44567-b6e8-4207-b554-13fd9a75bc0e
spec:
  address: 2001:db8:1d::1
  claimRef:
    name: web
    namespace: delete-dual-leaving
    uid: 6d21077c-4a66-4e75-aeee-2521b2f30111
  className: delete-dual-leaving
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-leaving
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: Bound to claim delete-dual-leaving/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: Service delete-dual-leaving/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:26Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
