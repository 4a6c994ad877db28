# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:01:50Z"
  labels:
    kubernetes.io/metadata.name: detach-leaving
  name: detach-leaving
  resourceVersion: "2405"
  uid: 2e801f43-5943-48dc-abff-e1196b7ea7c2
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:01:50Z"
  generation: 1
  name: detach-leaving
  namespace: metallb-system
  resourceVersion: "2528"
  uid: 2d325bc0-fb09-4878-aa66-49e2a1530ef0
spec:
  addresses:
  - 198.18.21.1/32
  - 2001:db8:15::1/128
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
  creationTimestamp: "2026-12-25T12:01:50Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-leaving
  resourceVersion: "2422"
  uid: 7ca01aa7-32ab-4fca-abfe-b24d2f1fac37
spec:
  parameters:
    pool: detach-leaving
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:51Z"
    message: New addresses come from pool detach-leaving.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:01:51Z"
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
  creationTimestamp: "2026-12-25T12:01:54Z"
  name: rival-pin-v4
  namespace: detach-leaving
  resourceVersion: "2463"
  uid: d3777eb0-5775-4d53-afbe-56a0e4a0e98f
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.183.143
  clusterIPs:
  - 10.96.183.143
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30381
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
    metallb.io/address-pool: detach-leaving
  creationTimestamp: "2026-12-25T12:01:54Z"
  name: rival-pool-v4
  namespace: detach-leaving
  resourceVersion: "2467"
  uid: cc0e58b3-96d9-4241-bf34-0ec1383bfec8
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.135.222
  clusterIPs:
  - 10.96.135.222
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32048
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:56.32Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.21.1"],"wrote":["pin","key","label"],"leaving":"DSE5PCT2CYYLULRQAFSVBSVO6L"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-bvol2bm3ded4dj3vmctuowfesg
    metallb.io/ip-allocated-from-pool: detach-leaving
    metallb.io/loadBalancerIPs: 198.18.21.1
  creationTimestamp: "2026-12-25T12:01:56Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-leaving
  resourceVersion: "2529"
  uid: 1e401453-c523-4d0b-ae66-ade54e78496d
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.85.40
  clusterIPs:
  - 10.96.85.40
  externalTrafficPolicy: Local
  healthCheckNodePort: 30699
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32757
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
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"828f0b70-ba6e-45f9-8b56-65f303ca3d51","addresses":[{"name":"ip-198-18-21-1","address":"198.18.21.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:01:50Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-leaving
  resourceVersion: "2502"
  uid: 828f0b70-ba6e-45f9-8b56-65f303ca3d51
spec:
  className: detach-leaving
  family: IPv4
status:
  addresses:
  - address: 198.18.21.1
    name: ip-198-18-21-1
  className: detach-leaving
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:52Z"
    message: The class is detach-leaving.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:01:54Z"
    message: Bound to 198.18.21.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:54Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:01:57Z"
    message: Service web has 198.18.21.1.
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
  creationTimestamp: "2026-12-25T12:01:53Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-21-1
  resourceVersion: "2503"
  uid: 385a8849-af7f-4714-bb6b-328cea58aeba
spec:
  address: 198.18.21.1
  claimRef:
    name: web
    namespace: detach-leaving
    uid: 828f0b70-ba6e-45f9-8b56-65f303ca3d51
  className: detach-leaving
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-leaving
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:53Z"
    message: Bound to claim detach-leaving/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:57Z"
    message: Service detach-leaving/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:01:53Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:01:53Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
