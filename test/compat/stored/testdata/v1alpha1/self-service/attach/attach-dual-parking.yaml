# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:09Z"
  labels:
    kubernetes.io/metadata.name: attach-dual-parking
  name: attach-dual-parking
  resourceVersion: "2378"
  uid: 67b7e398-b6c6-495b-bc58-64b3a662f395
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:09Z"
  generation: 1
  name: attach-dual-parking
  namespace: metallb-system
  resourceVersion: "2427"
  uid: 08c9c91f-4580-47f6-b26d-4032a646bc13
spec:
  addresses:
  - 198.18.22.1/32
  - 2001:db8:16::1/128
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
  creationTimestamp: "2026-12-31T11:32:09Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-dual-parking
  resourceVersion: "2398"
  uid: 437894a4-71f1-4ba7-90aa-4cfd2164595b
spec:
  parameters:
    pool: attach-dual-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:09Z"
    message: New addresses come from pool attach-dual-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:09Z"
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
    metallb.io/loadBalancerIPs: 198.18.22.1
  creationTimestamp: "2026-12-31T11:32:10Z"
  name: rival-pin-v4
  namespace: attach-dual-parking
  resourceVersion: "2441"
  uid: e55b6938-8b95-4d28-b485-0f0543ad37e4
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.58.203
  clusterIPs:
  - 10.96.58.203
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30994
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
    metallb.io/address-pool: attach-dual-parking
  creationTimestamp: "2026-12-31T11:32:10Z"
  name: rival-pool-v4
  namespace: attach-dual-parking
  resourceVersion: "2451"
  uid: bbadaf7c-286d-48e5-9e7d-7f1cc04083c9
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.158.154
  clusterIPs:
  - 10.96.158.154
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31953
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:11.15Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.22.1","2001:db8:16::1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-7igwo2qf457bs7bkaxdpqjxryy
    metallb.io/ip-allocated-from-pool: attach-dual-parking
    metallb.io/loadBalancerIPs: 198.18.22.1,2001:db8:16::1
  creationTimestamp: "2026-12-31T11:32:11Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-dual-parking
  resourceVersion: "2491"
  uid: 3f8b6e62-7c76-499b-b4ef-86d26681e085
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.53.156
  clusterIPs:
  - 10.96.53.156
  - fd00:10:96::c:2283
  externalTrafficPolicy: Local
  healthCheckNodePort: 30977
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 32130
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
    - ip: 198.18.22.1
      ipMode: VIP
    - ip: 2001:db8:16::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:11.077Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: d22efd8b-cbb2-4e0b-ab8e-df8ceeadae08
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-dual-parking
    metallb.io/allow-shared-ip: ipclaim-7igwo2qf457bs7bkaxdpqjxryy
    metallb.io/ip-allocated-from-pool: attach-dual-parking
    metallb.io/loadBalancerIPs: 198.18.22.1
  creationTimestamp: "2026-12-31T11:32:09Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-22-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-d22efd8b-cbb2-4e0b-ab8e-df8ceeadae08-v4
  namespace: metallb-iad-system
  resourceVersion: "2482"
  uid: d6674bb8-4b0a-45ca-87fc-d61fcbbf371b
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.104.126
  clusterIPs:
  - 10.96.104.126
  externalTrafficPolicy: Local
  healthCheckNodePort: 30160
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
    - ip: 198.18.22.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:11.609Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: d22efd8b-cbb2-4e0b-ab8e-df8ceeadae08
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-dual-parking
    metallb.io/allow-shared-ip: ipclaim-7igwo2qf457bs7bkaxdpqjxryy
    metallb.io/ip-allocated-from-pool: attach-dual-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-31T11:32:09Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-16--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-d22efd8b-cbb2-4e0b-ab8e-df8ceeadae08-v6
  namespace: metallb-iad-system
  resourceVersion: "2506"
  uid: c19fd346-5067-417b-a39d-a4cbdaa758a5
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::3:cc0d
  clusterIPs:
  - fd00:10:96::3:cc0d
  externalTrafficPolicy: Local
  healthCheckNodePort: 30389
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
    - ip: 2001:db8:16::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"d22efd8b-cbb2-4e0b-ab8e-df8ceeadae08","addresses":[{"name":"ip-198-18-22-1","address":"198.18.22.1"},{"name":"ip-2001-db8-16--1","address":"2001:db8:16::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:09Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-dual-parking
  resourceVersion: "2489"
  uid: d22efd8b-cbb2-4e0b-ab8e-df8ceeadae08
spec:
  className: attach-dual-parking
  family: Dual
status:
  addresses:
  - address: 198.18.22.1
    name: ip-198-18-22-1
  - address: 2001:db8:16::1
    name: ip-2001-db8-16--1
  className: attach-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:10Z"
    message: The class is attach-dual-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:10Z"
    message: Bound to 198.18.22.1,2001:db8:16::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:10Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:11Z"
    message: Service web has 198.18.22.1,2001:db8:16::1.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:10Z"
    message: The claim has 198.18.22.1,2001:db8:16::1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: attach-dual-parking
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:10Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-22-1
  resourceVersion: "2488"
  uid: 4a05055e-4af7-400b-826b-c7481d2413e3
spec:
  address: 198.18.22.1
  claimRef:
    name: web
    namespace: attach-dual-parking
    uid: d22efd8b-cbb2-4e0b-ab8e-df8ceeadae08
  className: attach-dual-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:10Z"
    message: Bound to claim attach-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:11Z"
    message: Service attach-dual-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:10Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:10Z"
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
  creationTimestamp: "2026-12-31T11:32:10Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-16--1
  resourceVersion: "2490"
  uid: 670d6cc9-72ef-4002-9e2a-61ce34a8c269
spec:
  address: 2001:db8:16::1
  claimRef:
    name: web
    namespace: attach-dual-parking
    uid: d22efd8b-cbb2-4e0b-ab8e-df8ceeadae08
  className: attach-dual-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:10Z"
    message: Bound to claim attach-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:11Z"
    message: Service attach-dual-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:10Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:10Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
