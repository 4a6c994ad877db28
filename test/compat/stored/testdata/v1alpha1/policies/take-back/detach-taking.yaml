# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:06Z"
  labels:
    kubernetes.io/metadata.name: detach-taking
  name: detach-taking
  resourceVersion: "2490"
  uid: 44d99c94-2b3a-4246-a42c-ba16de2fb2fc
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:06Z"
  generation: 1
  name: detach-taking
  namespace: metallb-system
  resourceVersion: "2531"
  uid: d87b3ea1-b4f7-4051-ba8e-64c3486cb607
spec:
  addresses:
  - 198.18.23.1/32
  - 2001:db8:17::1/128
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
  creationTimestamp: "2026-12-29T11:29:06Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-taking
  resourceVersion: "2510"
  uid: 08138ff7-8a56-4884-8bb1-74d0e15173cc
spec:
  parameters:
    pool: detach-taking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:07Z"
    message: New addresses come from pool detach-taking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:07Z"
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
    metallb.io/loadBalancerIPs: 198.18.23.1
  creationTimestamp: "2026-12-29T11:29:07Z"
  name: rival-pin-v4
  namespace: detach-taking
  resourceVersion: "2554"
  uid: 54b9066b-6823-47de-b3d6-b5f59fb32442
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.30.214
  clusterIPs:
  - 10.96.30.214
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31340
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
    metallb.io/address-pool: detach-taking
  creationTimestamp: "2026-12-29T11:29:07Z"
  name: rival-pool-v4
  namespace: detach-taking
  resourceVersion: "2560"
  uid: 7a7ab465-d671-4f46-9554-773288158f3b
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.7.53
  clusterIPs:
  - 10.96.7.53
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32154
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:08.288Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.23.1"],"wrote":["pin","key","label"],"leaving":"MUICSJ5S2LGCKDWSVZBWMJBJPI"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-zpph4p4fb4npbgmu2edag4v4ov
    metallb.io/ip-allocated-from-pool: detach-taking
    metallb.io/loadBalancerIPs: 198.18.23.1
  creationTimestamp: "2026-12-29T11:29:08Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-taking
  resourceVersion: "2641"
  uid: 59370835-6fc8-47c9-b4ff-80ec17d58c1c
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.38.5
  clusterIPs:
  - 10.96.38.5
  externalTrafficPolicy: Local
  healthCheckNodePort: 32760
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31261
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
    - ip: 198.18.23.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:08.752Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-taking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 4b474872-7053-4af5-ad6b-53dbcf791378
    metallb.drivers.local.sdn.cozystack.io/class: detach-taking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:MUICSJ5S2LGCKDWSVZBWMJBJPI
    metallb.io/address-pool: detach-taking
    metallb.io/allow-shared-ip: ipclaim-zpph4p4fb4npbgmu2edag4v4ov
    metallb.io/ip-allocated-from-pool: unanswered
    metallb.io/loadBalancerIPs: 198.18.23.1
  creationTimestamp: "2026-12-29T11:29:08Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-23-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-23-1
  namespace: metallb-iad-system
  resourceVersion: "2644"
  uid: bd6a1482-cf13-4f6f-9056-5399c220e381
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.230.45
  clusterIPs:
  - 10.96.230.45
  externalTrafficPolicy: Local
  healthCheckNodePort: 32011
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
    local.sdn.cozystack.io/bound-as: '{"uid":"4b474872-7053-4af5-ad6b-53dbcf791378","addresses":[{"name":"ip-198-18-23-1","address":"198.18.23.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:06Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-taking
  resourceVersion: "2640"
  uid: 4b474872-7053-4af5-ad6b-53dbcf791378
spec:
  className: detach-taking
  family: IPv4
status:
  addresses:
  - address: 198.18.23.1
    name: ip-198-18-23-1
  className: detach-taking
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:07Z"
    message: The class is detach-taking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:07Z"
    message: Bound to 198.18.23.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:07Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:08Z"
    message: Service web is handing 198.18.23.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-29T11:29:07Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-23-1
  resourceVersion: "2618"
  uid: 12ebdccd-fcd8-44bd-a94b-a19b25932a6b
spec:
  address: 198.18.23.1
  claimRef:
    name: web
    namespace: detach-taking
    uid: 4b474872-7053-4af5-ad6b-53dbcf791378
  className: detach-taking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-taking
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:07Z"
    message: Bound to claim detach-taking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:08Z"
    message: Service detach-taking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:07Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:07Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
