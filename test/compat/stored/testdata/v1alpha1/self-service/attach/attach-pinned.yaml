# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:57Z"
  labels:
    kubernetes.io/metadata.name: attach-pinned
  name: attach-pinned
  resourceVersion: "1825"
  uid: 82792bce-9878-4408-b2f0-0a633b94b368
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:57Z"
  generation: 1
  name: attach-pinned
  namespace: metallb-system
  resourceVersion: "1848"
  uid: f6b3b13a-ece3-4fb4-a29b-ced279442718
spec:
  addresses:
  - 198.18.17.1/32
  - 2001:db8:11::1/128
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
  creationTimestamp: "2026-12-31T11:31:57Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-pinned
  resourceVersion: "1845"
  uid: 2679ac8c-5b08-4dba-b5a2-d3096e84fa90
spec:
  parameters:
    pool: attach-pinned
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:57Z"
    message: New addresses come from pool attach-pinned.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:57Z"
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
    metallb.io/loadBalancerIPs: 198.18.17.1
  creationTimestamp: "2026-12-31T11:31:58Z"
  name: rival-pin-v4
  namespace: attach-pinned
  resourceVersion: "1859"
  uid: dba39521-6f7e-45e6-9c76-a199020650f9
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.37.10
  clusterIPs:
  - 10.96.37.10
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31542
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
    metallb.io/address-pool: attach-pinned
  creationTimestamp: "2026-12-31T11:31:58Z"
  name: rival-pool-v4
  namespace: attach-pinned
  resourceVersion: "1864"
  uid: 92935df3-e116-49c4-aaaf-7118bea1b67d
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.135.151
  clusterIPs:
  - 10.96.135.151
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32498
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:58.453Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.17.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-guge56jo3fxek4epaxdu33bifa
    metallb.io/loadBalancerIPs: 198.18.17.1
  creationTimestamp: "2026-12-31T11:31:58Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-pinned
  resourceVersion: "1887"
  uid: df45f708-fff0-40d1-8ecb-0131f08cb5e6
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.18.10
  clusterIPs:
  - 10.96.18.10
  externalTrafficPolicy: Local
  healthCheckNodePort: 31229
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30702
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
    - ip: 198.18.17.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:58.402Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-pinned
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 20f14c84-90e0-47cb-8f4d-31daded96f25
    metallb.drivers.local.sdn.cozystack.io/class: attach-pinned
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-pinned
    metallb.io/allow-shared-ip: ipclaim-guge56jo3fxek4epaxdu33bifa
    metallb.io/ip-allocated-from-pool: attach-pinned
    metallb.io/loadBalancerIPs: 198.18.17.1
  creationTimestamp: "2026-12-31T11:31:57Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-17-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-20f14c84-90e0-47cb-8f4d-31daded96f25-v4
  namespace: metallb-iad-system
  resourceVersion: "1886"
  uid: ba492d35-e24d-4922-b3dd-a91ae58f7746
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.206.60
  clusterIPs:
  - 10.96.206.60
  externalTrafficPolicy: Local
  healthCheckNodePort: 30502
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
    - ip: 198.18.17.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"20f14c84-90e0-47cb-8f4d-31daded96f25","addresses":[{"name":"ip-198-18-17-1","address":"198.18.17.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:57Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-pinned
  resourceVersion: "1880"
  uid: 20f14c84-90e0-47cb-8f4d-31daded96f25
spec:
  className: attach-pinned
  family: IPv4
status:
  addresses:
  - address: 198.18.17.1
    name: ip-198-18-17-1
  className: attach-pinned
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:58Z"
    message: The class is attach-pinned.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:58Z"
    message: Bound to 198.18.17.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:58Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:58Z"
    message: 198.18.17.1 is being handed over, with Service web.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:58Z"
    message: The claim has 198.18.17.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:57Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-17-1
  resourceVersion: "1882"
  uid: e223e2d8-6681-4854-ab0c-ee07abb692ad
spec:
  address: 198.18.17.1
  claimRef:
    name: web
    namespace: attach-pinned
    uid: 20f14c84-90e0-47cb-8f4d-31daded96f25
  className: attach-pinned
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-pinned
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:57Z"
    message: Bound to claim attach-pinned/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:57Z"
    message: Service attach-pinned/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:57Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:57Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
