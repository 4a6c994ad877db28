# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:01Z"
  labels:
    kubernetes.io/metadata.name: attach-parking
  name: attach-parking
  resourceVersion: "2003"
  uid: 0df66895-cbd5-4711-aca3-395ac8640259
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:01Z"
  generation: 1
  name: attach-parking
  namespace: metallb-system
  resourceVersion: "2033"
  uid: d3a86513-58c0-4286-9a51-f469d0578dbc
spec:
  addresses:
  - 198.18.19.1/32
  - 2001:db8:13::1/128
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
  creationTimestamp: "2026-12-31T11:32:01Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-parking
  resourceVersion: "2025"
  uid: 50e39bd1-8883-42a1-9e22-9cd2224b5650
spec:
  parameters:
    pool: attach-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:01Z"
    message: New addresses come from pool attach-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:01Z"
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
    metallb.io/loadBalancerIPs: 198.18.19.1
  creationTimestamp: "2026-12-31T11:32:02Z"
  name: rival-pin-v4
  namespace: attach-parking
  resourceVersion: "2047"
  uid: 17be7f2c-222f-4227-976f-e947a0db5b18
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.83.210
  clusterIPs:
  - 10.96.83.210
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31040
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
    metallb.io/address-pool: attach-parking
  creationTimestamp: "2026-12-31T11:32:02Z"
  name: rival-pool-v4
  namespace: attach-parking
  resourceVersion: "2054"
  uid: ec33a371-6cb2-4a24-9912-d2f2fcaeb977
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.239.186
  clusterIPs:
  - 10.96.239.186
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31239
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:02.839Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.19.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-hnicgu3ginatuzhrueiq2o7m6i
    metallb.io/ip-allocated-from-pool: attach-parking
    metallb.io/loadBalancerIPs: 198.18.19.1
  creationTimestamp: "2026-12-31T11:32:02Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-parking
  resourceVersion: "2082"
  uid: bdf923ff-ddc6-4c98-b747-085c857d3a20
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.250.17
  clusterIPs:
  - 10.96.250.17
  externalTrafficPolicy: Local
  healthCheckNodePort: 32743
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32287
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
    - ip: 198.18.19.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:03.252Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 390916a2-b6d1-4440-8250-643815ed7777
    metallb.drivers.local.sdn.cozystack.io/class: attach-parking
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-parking
    metallb.io/allow-shared-ip: ipclaim-hnicgu3ginatuzhrueiq2o7m6i
    metallb.io/ip-allocated-from-pool: attach-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-31T11:32:01Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-19-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-390916a2-b6d1-4440-8250-643815ed7777-v4
  namespace: metallb-iad-system
  resourceVersion: "2085"
  uid: e09ab21c-beb8-4ff2-af71-789ae4f41182
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.252.135
  clusterIPs:
  - 10.96.252.135
  externalTrafficPolicy: Local
  healthCheckNodePort: 31318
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
    - ip: 198.18.19.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"390916a2-b6d1-4440-8250-643815ed7777","addresses":[{"name":"ip-198-18-19-1","address":"198.18.19.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:01Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-parking
  resourceVersion: "2083"
  uid: 390916a2-b6d1-4440-8250-643815ed7777
spec:
  className: attach-parking
  family: IPv4
status:
  addresses:
  - address: 198.18.19.1
    name: ip-198-18-19-1
  className: attach-parking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:02Z"
    message: The class is attach-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:02Z"
    message: Bound to 198.18.19.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:02Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:02Z"
    message: Service web has 198.18.19.1.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:02Z"
    message: The claim has 198.18.19.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: attach-parking
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:02Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-19-1
  resourceVersion: "2081"
  uid: f1fefa3a-f0c4-4645-b376-8c0665382bc3
spec:
  address: 198.18.19.1
  claimRef:
    name: web
    namespace: attach-parking
    uid: 390916a2-b6d1-4440-8250-643815ed7777
  className: attach-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-parking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:02Z"
    message: Bound to claim attach-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:02Z"
    message: Service attach-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:02Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:02Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
