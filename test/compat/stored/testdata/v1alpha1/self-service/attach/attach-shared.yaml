# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:59Z"
  labels:
    kubernetes.io/metadata.name: attach-shared
  name: attach-shared
  resourceVersion: "1910"
  uid: 2297d7db-216d-4c43-b555-b0abde24d57e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:59Z"
  generation: 1
  name: attach-shared
  namespace: metallb-system
  resourceVersion: "1939"
  uid: 790e6a10-ee37-4e07-ad32-5d54626d3509
spec:
  addresses:
  - 198.18.18.1/32
  - 2001:db8:12::1/128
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
  creationTimestamp: "2026-12-31T11:31:59Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-shared
  resourceVersion: "1927"
  uid: 3819c340-b094-48df-b983-f935e7458ed7
spec:
  parameters:
    pool: attach-shared
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:59Z"
    message: New addresses come from pool attach-shared.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:59Z"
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
    metallb.io/loadBalancerIPs: 198.18.18.1
  creationTimestamp: "2026-12-31T11:32:00Z"
  name: rival-pin-v4
  namespace: attach-shared
  resourceVersion: "1950"
  uid: b7aec622-ca4a-4f58-b60a-ff61d861385c
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.238.109
  clusterIPs:
  - 10.96.238.109
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31417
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
    metallb.io/address-pool: attach-shared
  creationTimestamp: "2026-12-31T11:32:00Z"
  name: rival-pool-v4
  namespace: attach-shared
  resourceVersion: "1958"
  uid: 25741026-eb5f-4c8a-9839-4c31c8e4494d
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.115.241
  clusterIPs:
  - 10.96.115.241
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30268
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:00.933Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.18.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-kttd4kmnrpwg2wpjjp6avyfggc
    metallb.io/loadBalancerIPs: 198.18.18.1
  creationTimestamp: "2026-12-31T11:32:00Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-shared
  resourceVersion: "1978"
  uid: d3ebd96d-677a-45f6-9605-0bcb4a0eec51
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.187.148
  clusterIPs:
  - 10.96.187.148
  externalTrafficPolicy: Local
  healthCheckNodePort: 30751
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31282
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
    - ip: 198.18.18.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:00.913Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: a368edc2-5433-4847-8b02-828c922c60a7
    metallb.drivers.local.sdn.cozystack.io/class: attach-shared
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-shared
    metallb.io/allow-shared-ip: ipclaim-kttd4kmnrpwg2wpjjp6avyfggc
    metallb.io/loadBalancerIPs: 198.18.18.1
  creationTimestamp: "2026-12-31T11:31:59Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-18-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-a368edc2-5433-4847-8b02-828c922c60a7-v4
  namespace: metallb-iad-system
  resourceVersion: "1976"
  uid: 7c8d795a-2071-4dc0-9b27-93a531855e3a
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.189.100
  clusterIPs:
  - 10.96.189.100
  externalTrafficPolicy: Local
  healthCheckNodePort: 30514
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
    - ip: 198.18.18.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"a368edc2-5433-4847-8b02-828c922c60a7","addresses":[{"name":"ip-198-18-18-1","address":"198.18.18.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:59Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-shared
  resourceVersion: "1973"
  uid: a368edc2-5433-4847-8b02-828c922c60a7
spec:
  className: attach-shared
  family: IPv4
status:
  addresses:
  - address: 198.18.18.1
    name: ip-198-18-18-1
  className: attach-shared
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:00Z"
    message: The class is attach-shared.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:00Z"
    message: Bound to 198.18.18.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:00Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:00Z"
    message: 198.18.18.1 is being handed over, with Service web.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:00Z"
    message: The claim has 198.18.18.1.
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
  creationTimestamp: "2026-12-31T11:32:00Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-18-1
  resourceVersion: "1974"
  uid: f8eb57e5-4302-41aa-a768-de3a7a670a40
spec:
  address: 198.18.18.1
  claimRef:
    name: web
    namespace: attach-shared
    uid: a368edc2-5433-4847-8b02-828c922c60a7
  className: attach-shared
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-shared
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:00Z"
    message: Bound to claim attach-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:00Z"
    message: Service attach-shared/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:00Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:00Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
