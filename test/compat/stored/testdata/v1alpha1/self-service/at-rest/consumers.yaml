# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:21Z"
  labels:
    kubernetes.io/metadata.name: consumers
  name: consumers
  resourceVersion: "331"
  uid: 6af3a303-1389-413a-96d3-b894a495f49a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:21Z"
  generation: 1
  name: consumers
  namespace: metallb-system
  resourceVersion: "1635"
  uid: 306b8e9c-d2ed-4eb4-bbac-5f3090175c4a
spec:
  addresses:
  - 198.18.4.1-198.18.4.9
  - 2001:db8:4::/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 6
  assignedIPv6: 1
  availableIPv4: 3
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-31T11:31:21Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: consumers
  resourceVersion: "347"
  uid: 65ad7277-2605-4776-8bf7-44459700dad4
spec:
  parameters:
    pool: consumers
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: New addresses come from pool consumers.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:21Z"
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
    local.sdn.cozystack.io/auto-claimed-as: 410ce4bb-75d6-4eeb-b591-3b3af5b1f2a5
    local.sdn.cozystack.io/ip-address-claim: auto
    local.sdn.cozystack.io/ip-address-class: consumers
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:25.393Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"auto","addresses":["198.18.4.6"],"wrote":["pin","key","label"],"auto":true}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-a5gfftk7dg2rerpzi5zqa4dchc
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.6
  creationTimestamp: "2026-12-31T11:31:25Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: auto
  namespace: consumers
  resourceVersion: "596"
  uid: 410ce4bb-75d6-4eeb-b591-3b3af5b1f2a5
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.35.205
  clusterIPs:
  - 10.96.35.205
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30130
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: auto
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.6
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: dual
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:24.593Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"dual","addresses":["198.18.4.5","2001:db8:4::"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-u4qi4en3q5pyxlaqz6tos3mrhu
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: '198.18.4.5,2001:db8:4::'
  creationTimestamp: "2026-12-31T11:31:24Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: dual
  namespace: consumers
  resourceVersion: "548"
  uid: 7fbbc7b4-e47f-47b7-b4d8-e7a8f9b55ba0
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.115.200
  clusterIPs:
  - 10.96.115.200
  - fd00:10:96::7:8da3
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 31785
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: dual
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.5
      ipMode: VIP
    - ip: '2001:db8:4::'
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: local
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:22.639Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"local","addresses":["198.18.4.2"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-jj3eo7hwkbimy2yjgvpa6o2v2g
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.2
  creationTimestamp: "2026-12-31T11:31:22Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: local
  namespace: consumers
  resourceVersion: "415"
  uid: b99c8e30-e253-4921-b0ee-a213eb5a0982
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.50.10
  clusterIPs:
  - 10.96.50.10
  externalTrafficPolicy: Local
  healthCheckNodePort: 30597
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31606
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: local
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.2
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: own-key
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:23.223Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"own-key","addresses":["198.18.4.3"],"wrote":["pin","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: mine
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.3
  creationTimestamp: "2026-12-31T11:31:23Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: own-key
  namespace: consumers
  resourceVersion: "454"
  uid: b178c7a1-d2d0-4f21-9bed-04682309c3ed
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.136.86
  clusterIPs:
  - 10.96.136.86
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31777
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: own-key
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.3
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: own-pin
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:23.914Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"own-pin","addresses":["198.18.4.4"],"wrote":["key","label"]}'
    metallb.io/allow-shared-ip: ipclaim-hqjux2lnjmjfyxk4rtt7l73eus
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.4
  creationTimestamp: "2026-12-31T11:31:23Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: own-pin
  namespace: consumers
  resourceVersion: "494"
  uid: b6eb24b3-efeb-4280-b49d-8246ee99ef1a
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.92.71
  clusterIPs:
  - 10.96.92.71
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32447
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: own-pin
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.4
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: plain
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:21.994Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"plain","addresses":["198.18.4.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-x4nzgylxk5nfcm2wkyugum6wyk
    metallb.io/ip-allocated-from-pool: consumers
    metallb.io/loadBalancerIPs: 198.18.4.1
  creationTimestamp: "2026-12-31T11:31:21Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: plain
  namespace: consumers
  resourceVersion: "367"
  uid: 6449bc55-b08b-4813-a4da-aff6b528dc51
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.112.181
  clusterIPs:
  - 10.96.112.181
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32181
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: plain
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.4.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claimed-as: 6a6f95db-05ba-4b54-81cc-beb8e723c05f
    local.sdn.cozystack.io/bound-as: '{"uid":"6a6f95db-05ba-4b54-81cc-beb8e723c05f","addresses":[{"name":"ip-198-18-4-6","address":"198.18.4.6"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:25Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: auto
  namespace: consumers
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Service
    name: auto
    uid: 410ce4bb-75d6-4eeb-b591-3b3af5b1f2a5
  resourceVersion: "595"
  uid: 6a6f95db-05ba-4b54-81cc-beb8e723c05f
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.6
    name: ip-198-18-4-6
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:25Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:25Z"
    message: Bound to 198.18.4.6.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:25Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:25Z"
    message: Service auto has 198.18.4.6.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:25Z"
    message: The claim has 198.18.4.6.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: auto
    namespace: consumers
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"726d9de0-0aef-4684-940c-ad130111baf1","addresses":[{"name":"ip-198-18-4-5","address":"198.18.4.5"},{"name":"ip-2001-db8-4--0","address":"2001:db8:4::"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:24Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: dual
  namespace: consumers
  resourceVersion: "544"
  uid: 726d9de0-0aef-4684-940c-ad130111baf1
spec:
  className: consumers
  family: Dual
status:
  addresses:
  - address: 198.18.4.5
    name: ip-198-18-4-5
  - address: '2001:db8:4::'
    name: ip-2001-db8-4--0
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: Bound to 198.18.4.5,2001:db8:4::.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: Service dual has 198.18.4.5,2001:db8:4::.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: The claim has 198.18.4.5,2001:db8:4::.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: dual
    namespace: consumers
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"adc36b03-9d97-4be9-9f6b-8b64baf3b2e6","addresses":[{"name":"ip-198-18-4-2","address":"198.18.4.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:22Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: local
  namespace: consumers
  resourceVersion: "414"
  uid: adc36b03-9d97-4be9-9f6b-8b64baf3b2e6
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.2
    name: ip-198-18-4-2
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:22Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:22Z"
    message: Bound to 198.18.4.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:22Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:22Z"
    message: Service local has 198.18.4.2.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:22Z"
    message: The claim has 198.18.4.2.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: local
    namespace: consumers
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"40445f17-d335-4f80-b919-f47d76dc7698","addresses":[{"name":"ip-198-18-4-3","address":"198.18.4.3"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:22Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: own-key
  namespace: consumers
  resourceVersion: "450"
  uid: 40445f17-d335-4f80-b919-f47d76dc7698
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.3
    name: ip-198-18-4-3
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: Bound to 198.18.4.3.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: Service own-key has 198.18.4.3.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: The claim has 198.18.4.3.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: own-key
    namespace: consumers
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"02b0d7c5-9728-4f50-8089-401d9b368b66","addresses":[{"name":"ip-198-18-4-4","address":"198.18.4.4"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:23Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: own-pin
  namespace: consumers
  resourceVersion: "497"
  uid: 02b0d7c5-9728-4f50-8089-401d9b368b66
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.4
    name: ip-198-18-4-4
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: Bound to 198.18.4.4.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: Service own-pin has 198.18.4.4.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: The claim has 198.18.4.4.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: own-pin
    namespace: consumers
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"1601469c-2037-4d01-a92c-c3bbe64d746d","addresses":[{"name":"ip-198-18-4-1","address":"198.18.4.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:21Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: plain
  namespace: consumers
  resourceVersion: "369"
  uid: 1601469c-2037-4d01-a92c-c3bbe64d746d
spec:
  className: consumers
  family: IPv4
status:
  addresses:
  - address: 198.18.4.1
    name: ip-198-18-4-1
  className: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: The class is consumers.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: Bound to 198.18.4.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:22Z"
    message: Service plain has 198.18.4.1.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: The claim has 198.18.4.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: plain
    namespace: consumers
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:21Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-1
  resourceVersion: "368"
  uid: b0d9557b-a6cb-4782-b636-e12703c58104
spec:
  address: 198.18.4.1
  claimRef:
    name: plain
    namespace: consumers
    uid: 1601469c-2037-4d01-a92c-c3bbe64d746d
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: plain
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: Bound to claim consumers/plain.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:22Z"
    message: Service consumers/plain has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:21Z"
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
  creationTimestamp: "2026-12-31T11:31:22Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-2
  resourceVersion: "416"
  uid: 217bc5da-c21f-4cfa-840b-4824cbb4033e
spec:
  address: 198.18.4.2
  claimRef:
    name: local
    namespace: consumers
    uid: adc36b03-9d97-4be9-9f6b-8b64baf3b2e6
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: local
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:22Z"
    message: Bound to claim consumers/local.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:22Z"
    message: Service consumers/local has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:22Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:22Z"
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
  creationTimestamp: "2026-12-31T11:31:23Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-3
  resourceVersion: "451"
  uid: cd591ee6-0d61-4fab-a392-889d4d15c94d
spec:
  address: 198.18.4.3
  claimRef:
    name: own-key
    namespace: consumers
    uid: 40445f17-d335-4f80-b919-f47d76dc7698
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: own-key
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: Bound to claim consumers/own-key.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: Service consumers/own-key has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:23Z"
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
  creationTimestamp: "2026-12-31T11:31:23Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-4
  resourceVersion: "496"
  uid: eaa733fa-047c-40e8-b2ad-cdbbdc257c9f
spec:
  address: 198.18.4.4
  claimRef:
    name: own-pin
    namespace: consumers
    uid: 02b0d7c5-9728-4f50-8089-401d9b368b66
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: own-pin
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: Bound to claim consumers/own-pin.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: Service consumers/own-pin has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:23Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:23Z"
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
  creationTimestamp: "2026-12-31T11:31:24Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-5
  resourceVersion: "545"
  uid: c777f220-4133-4e8c-b4cd-fa3697a1b0ab
spec:
  address: 198.18.4.5
  claimRef:
    name: dual
    namespace: consumers
    uid: 726d9de0-0aef-4684-940c-ad130111baf1
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: dual
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: Bound to claim consumers/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: Service consumers/dual has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:24Z"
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
    ipaddress.local.sdn.cozystack.io/goes-with-claim: Service
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:25Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-4-6
  resourceVersion: "593"
  uid: 2ced38d5-ba98-4249-b773-73f8b93054ef
spec:
  address: 198.18.4.6
  claimRef:
    name: auto
    namespace: consumers
    uid: 6a6f95db-05ba-4b54-81cc-beb8e723c05f
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: auto
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:25Z"
    message: Bound to claim consumers/auto.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:25Z"
    message: Service consumers/auto has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:25Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:25Z"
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
  creationTimestamp: "2026-12-31T11:31:24Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-4--0
  resourceVersion: "541"
  uid: 4de2a254-72ae-49d3-9b90-250af75c57cf
spec:
  address: '2001:db8:4::'
  claimRef:
    name: dual
    namespace: consumers
    uid: 726d9de0-0aef-4684-940c-ad130111baf1
  className: consumers
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: dual
    namespace: consumers
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: Bound to claim consumers/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: Service consumers/dual has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:24Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
