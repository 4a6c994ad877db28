# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:16Z"
  labels:
    kubernetes.io/metadata.name: detach-shared
  name: detach-shared
  resourceVersion: "2831"
  uid: cd1b748c-bb00-425f-8f67-16fd382147e8
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:16Z"
  generation: 1
  name: detach-shared
  namespace: metallb-system
  resourceVersion: "2887"
  uid: 190fec02-8afe-461b-8af1-362292bfb89e
spec:
  addresses:
  - 198.18.25.1/32
  - 2001:db8:19::1/128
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
  creationTimestamp: "2026-12-31T11:32:16Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-shared
  resourceVersion: "2865"
  uid: 09002c5e-0439-4270-bf9b-917bdd162d34
spec:
  parameters:
    pool: detach-shared
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:16Z"
    message: New addresses come from pool detach-shared.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:16Z"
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
    metallb.io/loadBalancerIPs: 198.18.25.1
  creationTimestamp: "2026-12-31T11:32:17Z"
  name: rival-pin-v4
  namespace: detach-shared
  resourceVersion: "2913"
  uid: 7026e7ad-ac14-4b0f-91a7-b5a7b461f088
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.26.10
  clusterIPs:
  - 10.96.26.10
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31259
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
    metallb.io/address-pool: detach-shared
  creationTimestamp: "2026-12-31T11:32:17Z"
  name: rival-pool-v4
  namespace: detach-shared
  resourceVersion: "2918"
  uid: 243184a6-cf4e-4613-965f-3f092e3bbe68
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.40.10
  clusterIPs:
  - 10.96.40.10
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30799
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:17.906Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.25.1"],"wrote":["pin","key","label"],"leaving":"LPW5AA77OBPFF3D2KF2GHLNTUU"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-eohmzkhvb6boktp6qnpsgvsdue
    metallb.io/ip-allocated-from-pool: detach-shared
    metallb.io/loadBalancerIPs: 198.18.25.1
  creationTimestamp: "2026-12-31T11:32:17Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-shared
  resourceVersion: "3010"
  uid: eaf523fb-0a29-4f51-9d3f-3db59a2face8
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.52.67
  clusterIPs:
  - 10.96.52.67
  externalTrafficPolicy: Local
  healthCheckNodePort: 32464
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30393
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
    - ip: 198.18.25.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:18.605Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 2decfdff-b47e-4a72-83aa-43261b1e2a4d
    metallb.drivers.local.sdn.cozystack.io/class: detach-shared
    metallb.drivers.local.sdn.cozystack.io/handover: taking:LPW5AA77OBPFF3D2KF2GHLNTUU
    metallb.io/address-pool: detach-shared
    metallb.io/allow-shared-ip: ipclaim-eohmzkhvb6boktp6qnpsgvsdue
    metallb.io/ip-allocated-from-pool: detach-shared
    metallb.io/loadBalancerIPs: 198.18.25.1
  creationTimestamp: "2026-12-31T11:32:18Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-25-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-25-1
  namespace: metallb-iad-system
  resourceVersion: "3017"
  uid: b7377c5c-897e-4cb2-a07c-cae18f7fd95b
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.61.32
  clusterIPs:
  - 10.96.61.32
  externalTrafficPolicy: Local
  healthCheckNodePort: 32747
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
    - ip: 198.18.25.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"2decfdff-b47e-4a72-83aa-43261b1e2a4d","addresses":[{"name":"ip-198-18-25-1","address":"198.18.25.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:16Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-shared
  resourceVersion: "3009"
  uid: 2decfdff-b47e-4a72-83aa-43261b1e2a4d
spec:
  className: detach-shared
  family: IPv4
status:
  addresses:
  - address: 198.18.25.1
    name: ip-198-18-25-1
  className: detach-shared
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:17Z"
    message: The class is detach-shared.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:17Z"
    message: Bound to 198.18.25.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:17Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:18Z"
    message: Service web is handing 198.18.25.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:17Z"
    message: The claim has 198.18.25.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: detach-shared
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:17Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-25-1
  resourceVersion: "2966"
  uid: 8ecc63b0-cdb5-4226-ba78-530d99fd4598
spec:
  address: 198.18.25.1
  claimRef:
    name: web
    namespace: detach-shared
    uid: 2decfdff-b47e-4a72-83aa-43261b1e2a4d
  className: detach-shared
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-shared
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:17Z"
    message: Bound to claim detach-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:17Z"
    message: Service detach-shared/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:17Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:17Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
