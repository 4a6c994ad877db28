# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:13Z"
  labels:
    kubernetes.io/metadata.name: detach-parked
  name: detach-parked
  resourceVersion: "3018"
  uid: 5882e3ba-766d-4fc6-a7d1-2d9b53a4309e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:13Z"
  generation: 1
  name: detach-parked
  namespace: metallb-system
  resourceVersion: "3179"
  uid: ad2a2b56-5f20-47a6-8093-2c2a1e4e4eed
spec:
  addresses:
  - 198.18.26.1/32
  - 2001:db8:1a::1/128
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
  creationTimestamp: "2026-12-29T11:29:13Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-parked
  resourceVersion: "3036"
  uid: 61d03187-b7e3-42ee-8f37-f3ac2006fc1b
spec:
  parameters:
    pool: detach-parked
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:13Z"
    message: New addresses come from pool detach-parked.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:13Z"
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
    metallb.io/loadBalancerIPs: 198.18.26.1
  creationTimestamp: "2026-12-29T11:29:14Z"
  name: rival-pin-v4
  namespace: detach-parked
  resourceVersion: "3082"
  uid: d68e5911-9f53-4fb3-a71e-dd21533b3a0f
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.44.202
  clusterIPs:
  - 10.96.44.202
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31399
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
    metallb.io/address-pool: detach-parked
  creationTimestamp: "2026-12-29T11:29:14Z"
  name: rival-pool-v4
  namespace: detach-parked
  resourceVersion: "3089"
  uid: 0d8d3b3b-370c-4e6f-b9dd-e542e7534ce2
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.147.157
  clusterIPs:
  - 10.96.147.157
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32119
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:15.627Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.26.1"],"wrote":["pin","key","label"],"leaving":"VS5ARHVMO54TXJQD4TOR33EIZO"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-r4aqoebhvjgmtktaekw2kb4vkm
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-29T11:29:14Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-parked
  resourceVersion: "3207"
  uid: bcc4cfdd-e9f4-4539-a18d-696531f6b7c2
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.155.28
  clusterIPs:
  - 10.96.155.28
  externalTrafficPolicy: Local
  healthCheckNodePort: 32446
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31351
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:15.339Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-parked
    metallb.drivers.local.sdn.cozystack.io/claim-uid: a5a9a465-fe89-4d9e-8cef-b7149a540e28
    metallb.drivers.local.sdn.cozystack.io/class: detach-parked
    metallb.drivers.local.sdn.cozystack.io/handover: taking:VS5ARHVMO54TXJQD4TOR33EIZO
    metallb.io/address-pool: detach-parked
    metallb.io/allow-shared-ip: ipclaim-r4aqoebhvjgmtktaekw2kb4vkm
    metallb.io/ip-allocated-from-pool: detach-parked
    metallb.io/loadBalancerIPs: 198.18.26.1
  creationTimestamp: "2026-12-29T11:29:15Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-26-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-26-1
  namespace: metallb-iad-system
  resourceVersion: "3180"
  uid: 2e7ded36-79f1-4f08-96ac-4a37acdb5142
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.123.68
  clusterIPs:
  - 10.96.123.68
  externalTrafficPolicy: Local
  healthCheckNodePort: 30368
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
    - ip: 198.18.26.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"a5a9a465-fe89-4d9e-8cef-b7149a540e28","addresses":[{"name":"ip-198-18-26-1","address":"198.18.26.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:13Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-parked
  resourceVersion: "3156"
  uid: a5a9a465-fe89-4d9e-8cef-b7149a540e28
spec:
  className: detach-parked
  family: IPv4
status:
  addresses:
  - address: 198.18.26.1
    name: ip-198-18-26-1
  className: detach-parked
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:14Z"
    message: The class is detach-parked.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:14Z"
    message: Bound to 198.18.26.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:14Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:15Z"
    message: Service web is handing 198.18.26.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-29T11:29:14Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-26-1
  resourceVersion: "3137"
  uid: 4e19c4de-630b-4e5c-b6f4-90fa9724d5aa
spec:
  address: 198.18.26.1
  claimRef:
    name: web
    namespace: detach-parked
    uid: a5a9a465-fe89-4d9e-8cef-b7149a540e28
  className: detach-parked
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-parked
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:14Z"
    message: Bound to claim detach-parked/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:14Z"
    message: Service detach-parked/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:14Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:14Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
