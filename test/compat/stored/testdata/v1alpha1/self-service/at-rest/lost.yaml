# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:29Z"
  labels:
    kubernetes.io/metadata.name: lost
  name: lost
  resourceVersion: "806"
  uid: 75fbdca4-1a91-4feb-ad53-50e4b42e5ca1
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:29Z"
  generation: 2
  name: lost
  namespace: metallb-system
  resourceVersion: "872"
  uid: e87c942d-9c4a-4233-a2e0-714288dba8e8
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
  creationTimestamp: "2026-12-31T11:31:29Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: lost
  resourceVersion: "819"
  uid: 6a8018d3-f844-401b-bccd-a149104f7804
spec:
  parameters:
    pool: lost
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:29Z"
    message: New addresses come from pool lost.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:29Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:30.547Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.9.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-xsmtad6aya2x35wc4brcyje6m2
    metallb.io/loadBalancerIPs: 198.18.9.1
  creationTimestamp: "2026-12-31T11:31:30Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: lost
  resourceVersion: "894"
  uid: bd520cd5-6a78-4837-bc4f-de2fb9c53e97
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.123.31
  clusterIPs:
  - 10.96.123.31
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30419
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:31.287Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: unused
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: lost
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 98f8f5bd-4c81-4c28-aa72-9df2992de00d
    metallb.drivers.local.sdn.cozystack.io/class: lost
    metallb.io/allow-shared-ip: ipclaim-cy6har45ppphdsfhvcjta3oj73
    metallb.io/loadBalancerIPs: 198.18.9.2
  creationTimestamp: "2026-12-31T11:31:30Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-9-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-98f8f5bd-4c81-4c28-aa72-9df2992de00d-v4
  namespace: metallb-iad-system
  resourceVersion: "888"
  uid: 88c355cd-e242-41ce-a99d-e0f4d4c88f77
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.129.218
  clusterIPs:
  - 10.96.129.218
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:31.598Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: lost
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 80f433fc-1305-490f-a14e-fc4e5af8a677
    metallb.drivers.local.sdn.cozystack.io/class: lost
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/allow-shared-ip: ipclaim-xsmtad6aya2x35wc4brcyje6m2
    metallb.io/loadBalancerIPs: 198.18.9.1
  creationTimestamp: "2026-12-31T11:31:31Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-9-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-9-1
  namespace: metallb-iad-system
  resourceVersion: "900"
  uid: 6d5d7ec2-4e87-451a-bf67-6e53339a1727
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.15.88
  clusterIPs:
  - 10.96.15.88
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
    local.sdn.cozystack.io/bound-as: '{"uid":"98f8f5bd-4c81-4c28-aa72-9df2992de00d","addresses":[{"name":"ip-198-18-9-2","address":"198.18.9.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:30Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: unused
  namespace: lost
  resourceVersion: "881"
  uid: 98f8f5bd-4c81-4c28-aa72-9df2992de00d
spec:
  className: lost
  family: IPv4
status:
  addresses:
  - address: 198.18.9.2
    name: ip-198-18-9-2
  className: lost
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: The class is lost.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: 'No pool has 198.18.9.2 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: 'No pool has 198.18.9.2 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: 'No pool has 198.18.9.2 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Lost
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"80f433fc-1305-490f-a14e-fc4e5af8a677","addresses":[{"name":"ip-198-18-9-1","address":"198.18.9.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:29Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: lost
  resourceVersion: "896"
  uid: 80f433fc-1305-490f-a14e-fc4e5af8a677
spec:
  className: lost
  family: IPv4
status:
  addresses:
  - address: 198.18.9.1
    name: ip-198-18-9-1
  className: lost
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:30Z"
    message: The class is lost.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: 'No pool has 198.18.9.1 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:30Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: 'No pool has 198.18.9.1 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: 'No pool has 198.18.9.1 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Lost
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:30Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-9-1
  resourceVersion: "899"
  uid: d1b7b0eb-6ac8-4978-b6a9-90c7920729ee
spec:
  address: 198.18.9.1
  claimRef:
    name: web
    namespace: lost
    uid: 80f433fc-1305-490f-a14e-fc4e5af8a677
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
  - lastTransitionTime: "2026-12-31T11:31:30Z"
    message: Bound to claim lost/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: Service lost/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:30Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:31Z"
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
  creationTimestamp: "2026-12-31T11:31:31Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-9-2
  resourceVersion: "877"
  uid: 51dd43ec-a4fa-46aa-ab0e-a4099c3658f9
spec:
  address: 198.18.9.2
  claimRef:
    name: unused
    namespace: lost
    uid: 98f8f5bd-4c81-4c28-aa72-9df2992de00d
  className: lost
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: Bound to claim lost/unused.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:31Z"
    message: 'No pool has 198.18.9.2 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool that has autoAssign: false. It is
      then held or attached again, unless a Service that asks for that pool is faster.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Held
  phase: Lost
