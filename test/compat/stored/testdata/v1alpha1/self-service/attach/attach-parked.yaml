# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:03Z"
  labels:
    kubernetes.io/metadata.name: attach-parked
  name: attach-parked
  resourceVersion: "2105"
  uid: 928f8d30-2a4c-41c4-9d67-8486e87c71ca
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:03Z"
  generation: 1
  name: attach-parked
  namespace: metallb-system
  resourceVersion: "2194"
  uid: a28073e8-d66f-4b19-a308-fe574558d613
spec:
  addresses:
  - 198.18.20.1/32
  - 2001:db8:14::1/128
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
  creationTimestamp: "2026-12-31T11:32:03Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-parked
  resourceVersion: "2124"
  uid: 2a58386f-195b-4265-8400-159a95464448
spec:
  parameters:
    pool: attach-parked
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:04Z"
    message: New addresses come from pool attach-parked.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:04Z"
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
    metallb.io/loadBalancerIPs: 198.18.20.1
  creationTimestamp: "2026-12-31T11:32:04Z"
  name: rival-pin-v4
  namespace: attach-parked
  resourceVersion: "2154"
  uid: cfbb8a82-f76c-4bfd-a84d-e80e08e70c00
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.214.220
  clusterIPs:
  - 10.96.214.220
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30138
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
    metallb.io/address-pool: attach-parked
  creationTimestamp: "2026-12-31T11:32:04Z"
  name: rival-pool-v4
  namespace: attach-parked
  resourceVersion: "2162"
  uid: 950d26e7-6955-4433-85ab-73c1dd97c8aa
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.126.167
  clusterIPs:
  - 10.96.126.167
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31057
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:05.336Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.20.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-nmenijyc3gp2b6tsvzx7gnf2yq
    metallb.io/ip-allocated-from-pool: attach-parked
    metallb.io/loadBalancerIPs: 198.18.20.1
  creationTimestamp: "2026-12-31T11:32:05Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-parked
  resourceVersion: "2197"
  uid: 1cd9b318-6f35-4fb8-a8e2-46e51e209068
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.43.244
  clusterIPs:
  - 10.96.43.244
  externalTrafficPolicy: Local
  healthCheckNodePort: 30993
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30328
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
    - ip: 198.18.20.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:06.37Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-parked
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 94dee020-b95d-4275-9f5e-f78303f2da6b
    metallb.drivers.local.sdn.cozystack.io/class: attach-parked
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-parked
    metallb.io/allow-shared-ip: ipclaim-nmenijyc3gp2b6tsvzx7gnf2yq
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-31T11:32:03Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-20-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-94dee020-b95d-4275-9f5e-f78303f2da6b-v4
  namespace: metallb-iad-system
  resourceVersion: "2214"
  uid: 58e76b73-3c23-47cb-86f3-a7236d351fde
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.35.83
  clusterIPs:
  - 10.96.35.83
  externalTrafficPolicy: Local
  healthCheckNodePort: 31925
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
  loadBalancer: {}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"94dee020-b95d-4275-9f5e-f78303f2da6b","addresses":[{"name":"ip-198-18-20-1","address":"198.18.20.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:03Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-parked
  resourceVersion: "2189"
  uid: 94dee020-b95d-4275-9f5e-f78303f2da6b
spec:
  className: attach-parked
  family: IPv4
status:
  addresses:
  - address: 198.18.20.1
    name: ip-198-18-20-1
  className: attach-parked
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:04Z"
    message: The class is attach-parked.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:04Z"
    message: Bound to 198.18.20.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:04Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:05Z"
    message: Service web has 198.18.20.1.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:04Z"
    message: The claim has 198.18.20.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: attach-parked
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:04Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-20-1
  resourceVersion: "2188"
  uid: 58f1b607-f978-4fce-b1ae-b03849bb7541
spec:
  address: 198.18.20.1
  claimRef:
    name: web
    namespace: attach-parked
    uid: 94dee020-b95d-4275-9f5e-f78303f2da6b
  className: attach-parked
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-parked
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:04Z"
    message: Bound to claim attach-parked/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:05Z"
    message: Service attach-parked/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:04Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:04Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
