# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:03:08Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-leaving
  name: delete-dual-leaving
  resourceVersion: "3507"
  uid: dd0e8ff5-75db-4532-80b6-df17d0f63cfd
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:03:09Z"
  generation: 1
  name: delete-dual-leaving
  namespace: metallb-system
  resourceVersion: "3574"
  uid: 8207882c-4a74-406c-af93-1e14d703a381
spec:
  addresses:
  - 198.18.27.1/32
  - 2001:db8:1b::1/128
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
  creationTimestamp: "2026-12-25T12:03:09Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-leaving
  resourceVersion: "3528"
  uid: d0cd331b-99eb-493e-bdea-097781e6b300
spec:
  parameters:
    pool: delete-dual-leaving
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:03:09Z"
    message: New addresses come from pool delete-dual-leaving.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:03:09Z"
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
    metallb.io/loadBalancerIPs: 198.18.27.1
  creationTimestamp: "2026-12-25T12:03:14Z"
  name: rival-pin-v4
  namespace: delete-dual-leaving
  resourceVersion: "3604"
  uid: 93b19b3d-60c9-4815-8571-fb4605069eaf
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.174.233
  clusterIPs:
  - 10.96.174.233
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31344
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
  creationTimestamp: "2026-12-25T12:03:14Z"
  name: rival-pool-v4
  namespace: delete-dual-leaving
  resourceVersion: "3609"
  uid: 6a2b8085-5d22-482b-9b44-ff2d917b987e
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.76.149
  clusterIPs:
  - 10.96.76.149
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32383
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:03:17.867Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.27.1","2001:db8:1b::1"],"wrote":["pin","key","label"],"leaving":"OKNBNMZ5O3KVTWA3PJTB3P7DAO"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-6q2rndjlifhg5xvwu47icgompa
    metallb.io/ip-allocated-from-pool: delete-dual-leaving
    metallb.io/loadBalancerIPs: 198.18.27.1,2001:db8:1b::1
  creationTimestamp: "2026-12-25T12:03:15Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T12:03:24Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-leaving
  resourceVersion: "3735"
  uid: 8bb245d5-592d-40ea-a663-cafc4cf618f6
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.39.34
  clusterIPs:
  - 10.96.39.34
  - fd00:10:96::f:f961
  externalTrafficPolicy: Local
  healthCheckNodePort: 32468
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 31637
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
    - ip: 198.18.27.1
      ipMode: VIP
    - ip: 2001:db8:1b::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"10855266-8275-474c-bb30-539208831ce8","addresses":[{"name":"ip-198-18-27-1","address":"198.18.27.1"},{"name":"ip-2001-db8-1b--1","address":"2001:db8:1b::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:03:09Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-leaving
  resourceVersion: "3734"
  uid: 10855266-8275-474c-bb30-539208831ce8
spec:
  className: delete-dual-leaving
  family: Dual
status:
  addresses:
  - address: 198.18.27.1
    name: ip-198-18-27-1
  - address: 2001:db8:1b::1
    name: ip-2001-db8-1b--1
  className: delete-dual-leaving
  conditions:
  - lastTransitionTime: "2026-12-25T12:03:11Z"
    message: The class is delete-dual-leaving.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:03:14Z"
    message: Bound to 198.18.27.1,2001:db8:1b::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:03:13Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:03:24Z"
    message: Service web is handing 198.18.27.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-25T12:03:13Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-27-1
  resourceVersion: "3706"
  uid: 519f0be5-6900-4dc1-842e-525834e3d689
spec:
  address: 198.18.27.1
  claimRef:
    name: web
    namespace: delete-dual-leaving
    uid: 10855266-8275-474c-bb30-539208831ce8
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
  - lastTransitionTime: "2026-12-25T12:03:13Z"
    message: Bound to claim delete-dual-leaving/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:03:21Z"
    message: Service delete-dual-leaving/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:03:13Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:03:13Z"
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
  creationTimestamp: "2026-12-25T12:03:13Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-1b--1
  resourceVersion: "3705"
  uid: ecb3c985-b990-4990-827d-b678f3a13da8
spec:
  address: 2001:db8:1b::1
  claimRef:
    name: web
    namespace: delete-dual-leaving
    uid: 10855266-8275-474c-bb30-539208831ce8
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
  - lastTransitionTime: "2026-12-25T12:03:13Z"
    message: Bound to claim delete-dual-leaving/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:03:21Z"
    message: Service delete-dual-leaving/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:03:13Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:03:13Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
