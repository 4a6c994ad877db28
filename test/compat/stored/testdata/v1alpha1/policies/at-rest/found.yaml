# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:45Z"
  labels:
    kubernetes.io/metadata.name: found
  name: found
  resourceVersion: "634"
  uid: 9afecbda-beaf-42a8-ac05-885f9a9d0dc0
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:45Z"
  generation: 1
  name: found
  namespace: metallb-system
  resourceVersion: "936"
  uid: e07a8b40-4b51-494d-89ff-5efd99cc966b
spec:
  addresses:
  - 198.18.5.1-198.18.5.2
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 0
  availableIPv4: 1
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-29T11:28:45Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: found
  resourceVersion: "645"
  uid: 68385ada-5f4b-4084-b2ea-ebacff9686ae
spec:
  parameters:
    pool: found
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: New addresses come from pool found.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:45Z"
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
    local.sdn.cozystack.io/auto-claimed-as: 52785ce4-ed99-4d4f-9912-094115fcf095
    local.sdn.cozystack.io/ip-address-claim: web
    local.sdn.cozystack.io/ip-address-class: found
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:45.759Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.5.2"],"wrote":["pin","key","label"],"auto":true}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-owgvjokt6b5mckwzd76tort2g2
    metallb.io/ip-allocated-from-pool: found
    metallb.io/loadBalancerIPs: 198.18.5.2
  creationTimestamp: "2026-12-29T11:28:45Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: found
  resourceVersion: "673"
  uid: 52785ce4-ed99-4d4f-9912-094115fcf095
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.111.92
  clusterIPs:
  - 10.96.111.92
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30866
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
    - ip: 198.18.5.2
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claimed-as: a11e8019-f01f-4503-b8e4-2b56a67799b3
    local.sdn.cozystack.io/bound-as: '{"uid":"a11e8019-f01f-4503-b8e4-2b56a67799b3","addresses":[{"name":"ip-198-18-5-2","address":"198.18.5.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:45Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: found
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Service
    name: web
    uid: 52785ce4-ed99-4d4f-9912-094115fcf095
  resourceVersion: "679"
  uid: a11e8019-f01f-4503-b8e4-2b56a67799b3
spec:
  className: found
  family: IPv4
status:
  addresses:
  - address: 198.18.5.2
    name: ip-198-18-5-2
  className: found
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: The class is found.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Bound to 198.18.5.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Service web has 198.18.5.2.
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
    ipaddress.local.sdn.cozystack.io/found-as: Available
    ipaddress.local.sdn.cozystack.io/goes-with-claim: Service
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:45Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 2
  name: ip-198-18-5-2
  resourceVersion: "681"
  uid: 693f3b9f-026b-4905-afff-3cb746092577
spec:
  address: 198.18.5.2
  claimRef:
    name: web
    namespace: found
    uid: a11e8019-f01f-4503-b8e4-2b56a67799b3
  className: found
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: found
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Bound to claim found/web.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: Service found/web has the address.
    observedGeneration: 2
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: No other Service has the address.
    observedGeneration: 2
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:45Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 2
    reason: Held
    status: "True"
    type: Held
  phase: Bound
