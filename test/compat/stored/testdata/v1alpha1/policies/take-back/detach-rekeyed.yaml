# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:16Z"
  labels:
    kubernetes.io/metadata.name: detach-rekeyed
  name: detach-rekeyed
  resourceVersion: "3224"
  uid: cbdc0be1-6c15-40c2-b492-dfe5380aeaa9
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:16Z"
  generation: 1
  name: detach-rekeyed
  namespace: metallb-system
  resourceVersion: "3264"
  uid: deaebd73-bf7d-4dbd-a532-9830df8cb6c2
spec:
  addresses:
  - 198.18.27.1/32
  - 2001:db8:1b::1/128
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
  creationTimestamp: "2026-12-29T11:29:16Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-rekeyed
  resourceVersion: "3245"
  uid: 0e07fc19-c529-403d-bbe0-d502cc5ccada
spec:
  parameters:
    pool: detach-rekeyed
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:16Z"
    message: New addresses come from pool detach-rekeyed.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:16Z"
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
    metallb.io/loadBalancerIPs: 198.18.27.1
  creationTimestamp: "2026-12-29T11:29:17Z"
  name: rival-pin-v4
  namespace: detach-rekeyed
  resourceVersion: "3281"
  uid: 56a2f014-df71-42cd-b335-a02e0fce5987
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.16.227
  clusterIPs:
  - 10.96.16.227
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31717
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
    metallb.io/address-pool: detach-rekeyed
  creationTimestamp: "2026-12-29T11:29:17Z"
  name: rival-pool-v4
  namespace: detach-rekeyed
  resourceVersion: "3287"
  uid: 07b7acf7-6ef5-4086-ba83-8f5e4335246a
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.28.93
  clusterIPs:
  - 10.96.28.93
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30645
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:18.138Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.27.1"],"wrote":["pin","key","label"],"leaving":"4ZRC32FXEZCMNQVNZRBZK3JF3T"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-u4zbcwc2qogzxoqc3noanhpkcq
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-29T11:29:17Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-rekeyed
  resourceVersion: "3382"
  uid: 46aebe82-6f6c-4ae0-938c-27776ca18cff
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.179.175
  clusterIPs:
  - 10.96.179.175
  externalTrafficPolicy: Local
  healthCheckNodePort: 30769
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32090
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:18.372Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-rekeyed
    metallb.drivers.local.sdn.cozystack.io/claim-uid: d5cf0b81-63dd-4691-8f0a-27ecd36574f2
    metallb.drivers.local.sdn.cozystack.io/class: detach-rekeyed
    metallb.io/address-pool: detach-rekeyed
    metallb.io/allow-shared-ip: ipclaim-yk2jbwovo4fnlzhmey5li5ozjn
    metallb.io/loadBalancerIPs: 198.18.27.1
  creationTimestamp: "2026-12-29T11:29:18Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-27-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-27-1
  namespace: metallb-iad-system
  resourceVersion: "3386"
  uid: 03aff8e6-a160-4f9e-87d8-7d96909a7f5c
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.119.165
  clusterIPs:
  - 10.96.119.165
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: placeholder
    port: 65535
    protocol: TCP
    targetPort: 65535
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.27.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"d5cf0b81-63dd-4691-8f0a-27ecd36574f2","addresses":[{"name":"ip-198-18-27-1","address":"198.18.27.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:16Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-rekeyed
  resourceVersion: "3358"
  uid: d5cf0b81-63dd-4691-8f0a-27ecd36574f2
spec:
  className: detach-rekeyed
  family: IPv4
status:
  addresses:
  - address: 198.18.27.1
    name: ip-198-18-27-1
  className: detach-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:16Z"
    message: The class is detach-rekeyed.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:16Z"
    message: Bound to 198.18.27.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:16Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:18Z"
    message: Service web is handing 198.18.27.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-29T11:29:16Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-27-1
  resourceVersion: "3327"
  uid: 75d85d7e-f180-4993-9b3a-03e26d30c77f
spec:
  address: 198.18.27.1
  claimRef:
    name: web
    namespace: detach-rekeyed
    uid: d5cf0b81-63dd-4691-8f0a-27ecd36574f2
  className: detach-rekeyed
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:16Z"
    message: Bound to claim detach-rekeyed/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:17Z"
    message: Service detach-rekeyed/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:16Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:16Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
