# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:01:00Z"
  labels:
    kubernetes.io/metadata.name: attach-pinned
  name: attach-pinned
  resourceVersion: "1563"
  uid: 3b8e85ec-f5dd-4398-9b32-90250a8d9438
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:01:00Z"
  generation: 1
  name: attach-pinned
  namespace: metallb-system
  resourceVersion: "1589"
  uid: 3dbfba5f-0c34-4c37-8100-3c4986423042
spec:
  addresses:
  - 198.18.15.1/32
  - 2001:db8:f::1/128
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
  creationTimestamp: "2026-12-25T12:01:00Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-pinned
  resourceVersion: "1578"
  uid: 4638b781-e043-42c6-b179-9719587e6ce7
spec:
  parameters:
    pool: attach-pinned
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:00Z"
    message: New addresses come from pool attach-pinned.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:01:00Z"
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
    metallb.io/loadBalancerIPs: 198.18.15.1
  creationTimestamp: "2026-12-25T12:01:02Z"
  name: rival-pin-v4
  namespace: attach-pinned
  resourceVersion: "1606"
  uid: 6ad464e4-8889-42c9-a54a-81985be408b9
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.16.138
  clusterIPs:
  - 10.96.16.138
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31151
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
    metallb.io/address-pool: attach-pinned
  creationTimestamp: "2026-12-25T12:01:02Z"
  name: rival-pool-v4
  namespace: attach-pinned
  resourceVersion: "1610"
  uid: b6ae5869-1f69-4ccc-b4bc-055996c3ff8a
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.226.16
  clusterIPs:
  - 10.96.226.16
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30582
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:02.867Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.15.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-7wzum77vxe7cmyj3hfvogs7sxn
    metallb.io/ip-allocated-from-pool: unanswered
    metallb.io/loadBalancerIPs: 198.18.15.1
  creationTimestamp: "2026-12-25T12:01:02Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-pinned
  resourceVersion: "1631"
  uid: 8453ad2a-7056-44c1-8938-5fa99b4ea145
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.128.129
  clusterIPs:
  - 10.96.128.129
  externalTrafficPolicy: Local
  healthCheckNodePort: 32733
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32314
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:02.754Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-pinned
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 37fbe81d-9689-4f8f-9626-38c784039ba3
    metallb.drivers.local.sdn.cozystack.io/class: attach-pinned
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-pinned
    metallb.io/allow-shared-ip: ipclaim-7wzum77vxe7cmyj3hfvogs7sxn
    metallb.io/ip-allocated-from-pool: attach-pinned
    metallb.io/loadBalancerIPs: 198.18.15.1
  creationTimestamp: "2026-12-25T12:01:00Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-15-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-37fbe81d-9689-4f8f-9626-38c784039ba3-v4
  namespace: metallb-iad-system
  resourceVersion: "1629"
  uid: b3e8508e-25f5-4ffc-82eb-708e27dec623
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.124.199
  clusterIPs:
  - 10.96.124.199
  externalTrafficPolicy: Local
  healthCheckNodePort: 31299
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
    - ip: 198.18.15.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"37fbe81d-9689-4f8f-9626-38c784039ba3","addresses":[{"name":"ip-198-18-15-1","address":"198.18.15.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:01:00Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-pinned
  resourceVersion: "1626"
  uid: 37fbe81d-9689-4f8f-9626-38c784039ba3
spec:
  className: attach-pinned
  family: IPv4
status:
  addresses:
  - address: 198.18.15.1
    name: ip-198-18-15-1
  className: attach-pinned
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:01Z"
    message: The class is attach-pinned.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:01:01Z"
    message: Bound to 198.18.15.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:01Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:01:01Z"
    message: 198.18.15.1 is being handed over, with Service web.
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
  creationTimestamp: "2026-12-25T12:01:01Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-15-1
  resourceVersion: "1625"
  uid: ccb35de7-0cfd-4906-9ac8-d938bef8ac51
spec:
  address: 198.18.15.1
  claimRef:
    name: web
    namespace: attach-pinned
    uid: 37fbe81d-9689-4f8f-9626-38c784039ba3
  className: attach-pinned
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-pinned
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:01Z"
    message: Bound to claim attach-pinned/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:01Z"
    message: Service attach-pinned/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:01:01Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:01:01Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
