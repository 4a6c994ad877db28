# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:47Z"
  labels:
    kubernetes.io/metadata.name: lost
  name: lost
  resourceVersion: "809"
  uid: 01e40a3e-6b8d-4198-9877-ce9b2a1ceddb
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:47Z"
  generation: 2
  name: lost
  namespace: metallb-system
  resourceVersion: "886"
  uid: ac7975c2-9155-4523-8d75-ab26205d82f1
spec:
  addresses:
  - 198.18.9.3-198.18.9.9
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 0
  assignedIPv6: 0
  availableIPv4: 7
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-29T11:28:47Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: lost
  resourceVersion: "823"
  uid: 17dbef41-678d-4522-b55b-d6aad7371e2e
spec:
  parameters:
    pool: lost
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: New addresses come from pool lost.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:47Z"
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
    local.sdn.cozystack.io/ip-address-claim: web
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:47.683Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.9.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-lm6vluqe7obwkztdhhinum6pr2
    metallb.io/loadBalancerIPs: 198.18.9.1
  creationTimestamp: "2026-12-29T11:28:47Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: lost
  resourceVersion: "903"
  uid: 17c1e27a-6a51-467d-a468-968e12f2121b
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.135.91
  clusterIPs:
  - 10.96.135.91
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32620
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:48.082Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: unused
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: lost
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 2624150f-64c0-4ea7-8763-c62579e218dc
    metallb.drivers.local.sdn.cozystack.io/class: lost
    metallb.io/allow-shared-ip: ipclaim-ev3lusy733nx4vdriknxdxlxwn
    metallb.io/loadBalancerIPs: 198.18.9.2
  creationTimestamp: "2026-12-29T11:28:47Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-9-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-2624150f-64c0-4ea7-8763-c62579e218dc-v4
  namespace: metallb-iad-system
  resourceVersion: "900"
  uid: fb3081eb-b7a8-49c4-a2be-d1e2d97153df
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.2.89
  clusterIPs:
  - 10.96.2.89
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
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:48.251Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: lost
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 7fbbccc0-d93b-444e-93a6-216f196022f9
    metallb.drivers.local.sdn.cozystack.io/class: lost
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/allow-shared-ip: ipclaim-lm6vluqe7obwkztdhhinum6pr2
    metallb.io/loadBalancerIPs: 198.18.9.1
  creationTimestamp: "2026-12-29T11:28:48Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-9-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-9-1
  namespace: metallb-iad-system
  resourceVersion: "911"
  uid: d4cd351f-754a-4288-add5-8a49edfc2cd9
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.66.91
  clusterIPs:
  - 10.96.66.91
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
  loadBalancer: {}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"2624150f-64c0-4ea7-8763-c62579e218dc","addresses":[{"name":"ip-198-18-9-2","address":"198.18.9.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:47Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: unused
  namespace: lost
  resourceVersion: "894"
  uid: 2624150f-64c0-4ea7-8763-c62579e218dc
spec:
  className: lost
  family: IPv4
status:
  addresses:
  - address: 198.18.9.2
    name: ip-198-18-9-2
  className: lost
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: The class is lost.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: 'No pool has 198.18.9.2 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: 'No pool has 198.18.9.2 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Associated
  phase: Lost
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"7fbbccc0-d93b-444e-93a6-216f196022f9","addresses":[{"name":"ip-198-18-9-1","address":"198.18.9.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:47Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: lost
  resourceVersion: "906"
  uid: 7fbbccc0-d93b-444e-93a6-216f196022f9
spec:
  className: lost
  family: IPv4
status:
  addresses:
  - address: 198.18.9.1
    name: ip-198-18-9-1
  className: lost
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: The class is lost.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: 'No pool has 198.18.9.1 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: 'No pool has 198.18.9.1 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Associated
  phase: Lost
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:47Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-9-1
  resourceVersion: "909"
  uid: cd6b2aa4-c4f2-46dc-b924-0f18631992d9
spec:
  address: 198.18.9.1
  claimRef:
    name: web
    namespace: lost
    uid: 7fbbccc0-d93b-444e-93a6-216f196022f9
  className: lost
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: lost
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: Bound to claim lost/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: Service lost/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:47Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: 'No pool has 198.18.9.1 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Held
  phase: Lost
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:48Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-9-2
  resourceVersion: "888"
  uid: 7c1cd502-68b4-43ae-9d17-114e281279f7
spec:
  address: 198.18.9.2
  claimRef:
    name: unused
    namespace: lost
    uid: 2624150f-64c0-4ea7-8763-c62579e218dc
  className: lost
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: Bound to claim lost/unused.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:48Z"
    message: 'No pool has 198.18.9.2 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Held
  phase: Lost
