# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:05Z"
  labels:
    kubernetes.io/metadata.name: detach-leaving
  name: detach-leaving
  resourceVersion: "2353"
  uid: 71339262-4181-49af-a69e-372c0f0d9544
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:05Z"
  generation: 1
  name: detach-leaving
  namespace: metallb-system
  resourceVersion: "2387"
  uid: dbf37a83-e0e7-4554-928b-07ec087f6c54
spec:
  addresses:
  - 198.18.22.1/32
  - 2001:db8:16::1/128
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
  creationTimestamp: "2026-12-29T11:29:05Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-leaving
  resourceVersion: "2379"
  uid: c29666b5-bb4b-48a5-86a1-13d980e7cceb
spec:
  parameters:
    pool: detach-leaving
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:05Z"
    message: New addresses come from pool detach-leaving.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:05Z"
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
  creationTimestamp: "2026-12-29T11:29:05Z"
  name: rival-pin-v4
  namespace: detach-leaving
  resourceVersion: "2402"
  uid: 7d591391-8aea-42b7-83fb-ba82f0dc15d8
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.166.48
  clusterIPs:
  - 10.96.166.48
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32536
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
  creationTimestamp: "2026-12-29T11:29:05Z"
  name: rival-pool-v4
  namespace: detach-leaving
  resourceVersion: "2408"
  uid: dbbc4d07-a60a-4298-9a5d-beeb891883dd
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.216.15
  clusterIPs:
  - 10.96.216.15
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30415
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:06.032Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.22.1"],"wrote":["pin","key","label"],"leaving":"4B3VRVXZ5HO73B2XNTJEKSRZ7E"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-ojukjazvu7ckkxacawr6cvcqi6
    metallb.io/ip-allocated-from-pool: detach-leaving
    metallb.io/loadBalancerIPs: 198.18.22.1
  creationTimestamp: "2026-12-29T11:29:05Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-leaving
  resourceVersion: "2477"
  uid: 0b595060-2e9f-4702-98c7-1faab5ce1918
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.167.187
  clusterIPs:
  - 10.96.167.187
  externalTrafficPolicy: Local
  healthCheckNodePort: 31342
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30828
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
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"30d440cb-fc11-4631-b30f-334fec596a8a","addresses":[{"name":"ip-198-18-22-1","address":"198.18.22.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:05Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-leaving
  resourceVersion: "2476"
  uid: 30d440cb-fc11-4631-b30f-334fec596a8a
spec:
  className: detach-leaving
  family: IPv4
status:
  addresses:
  - address: 198.18.22.1
    name: ip-198-18-22-1
  className: detach-leaving
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:05Z"
    message: The class is detach-leaving.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:05Z"
    message: Bound to 198.18.22.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:05Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:06Z"
    message: Service web is handing 198.18.22.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-29T11:29:05Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-22-1
  resourceVersion: "2448"
  uid: ad470290-a3a2-4116-ba98-8868360dfdd0
spec:
  address: 198.18.22.1
  claimRef:
    name: web
    namespace: detach-leaving
    uid: 30d440cb-fc11-4631-b30f-334fec596a8a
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
  - lastTransitionTime: "2026-12-29T11:29:05Z"
    message: Bound to claim detach-leaving/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:06Z"
    message: Service detach-leaving/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:05Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:05Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
