# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:25Z"
  labels:
    kubernetes.io/metadata.name: found
  name: found
  resourceVersion: "617"
  uid: c6808b73-d676-4709-b9fc-0ee66792d566
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:25Z"
  generation: 1
  name: found
  namespace: metallb-system
  resourceVersion: "1120"
  uid: 94a2f70a-ad88-4c76-872e-32b30f0c4cc9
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
  creationTimestamp: "2026-12-31T11:31:25Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: found
  resourceVersion: "629"
  uid: 4b96d2e1-5d19-4f37-83ef-1af2e19711e8
spec:
  parameters:
    pool: found
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:25Z"
    message: New addresses come from pool found.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:25Z"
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
    local.sdn.cozystack.io/auto-claimed-as: 8a374c03-554c-48e2-885b-5342b0428161
    local.sdn.cozystack.io/ip-address-claim: web
    local.sdn.cozystack.io/ip-address-class: found
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:26.165Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.5.2"],"wrote":["pin","key","label"],"auto":true}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-ppdjy56zsp65on3dmfnb3nnlcn
    metallb.io/ip-allocated-from-pool: found
    metallb.io/loadBalancerIPs: 198.18.5.2
  creationTimestamp: "2026-12-31T11:31:25Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: found
  resourceVersion: "657"
  uid: 8a374c03-554c-48e2-885b-5342b0428161
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.82.199
  clusterIPs:
  - 10.96.82.199
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32000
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
    local.sdn.cozystack.io/auto-claimed-as: 31ea0f1c-a9b1-480b-8635-3e96c58816d1
    local.sdn.cozystack.io/bound-as: '{"uid":"31ea0f1c-a9b1-480b-8635-3e96c58816d1","addresses":[{"name":"ip-198-18-5-2","address":"198.18.5.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:25Z"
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
    uid: 8a374c03-554c-48e2-885b-5342b0428161
  resourceVersion: "658"
  uid: 31ea0f1c-a9b1-480b-8635-3e96c58816d1
spec:
  className: found
  family: IPv4
status:
  addresses:
  - address: 198.18.5.2
    name: ip-198-18-5-2
  className: found
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: The class is found.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: Bound to 198.18.5.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: Service web has 198.18.5.2.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: The claim has 198.18.5.2.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: found
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    ipaddress.local.sdn.cozystack.io/found-as: Available
    ipaddress.local.sdn.cozystack.io/goes-with-claim: Service
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:25Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 2
  name: ip-198-18-5-2
  resourceVersion: "659"
  uid: 4bc027d0-6f68-4ab2-beae-e5512bf85d7a
spec:
  address: 198.18.5.2
  claimRef:
    name: web
    namespace: found
    uid: 31ea0f1c-a9b1-480b-8635-3e96c58816d1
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
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: Bound to claim found/web.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: Service found/web has the address.
    observedGeneration: 2
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:25Z"
    message: No other Service has the address.
    observedGeneration: 2
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:25Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 2
    reason: Held
    status: "True"
    type: Held
  phase: Bound
