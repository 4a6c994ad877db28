# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:20Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-shared
  name: delete-dual-shared
  resourceVersion: "3572"
  uid: b0d67736-d407-4564-a0a4-7d66815a502f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:20Z"
  generation: 1
  name: delete-dual-shared
  namespace: metallb-system
  resourceVersion: "3726"
  uid: 54a7e244-499e-44fd-b5ad-27f25f8f6c03
spec:
  addresses:
  - 198.18.29.1/32
  - 2001:db8:1d::1/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 1
  availableIPv4: 0
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-29T11:29:20Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-shared
  resourceVersion: "3596"
  uid: 9fa4c042-2373-42d3-a484-d8d8a842cb68
spec:
  parameters:
    pool: delete-dual-shared
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:20Z"
    message: New addresses come from pool delete-dual-shared.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:20Z"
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
    metallb.io/loadBalancerIPs: 198.18.29.1
  creationTimestamp: "2026-12-29T11:29:21Z"
  name: rival-pin-v4
  namespace: delete-dual-shared
  resourceVersion: "3643"
  uid: 92d3ea02-f4be-468c-9434-8237abf32a53
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.40.162
  clusterIPs:
  - 10.96.40.162
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32621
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
    metallb.io/address-pool: delete-dual-shared
  creationTimestamp: "2026-12-29T11:29:21Z"
  name: rival-pool-v4
  namespace: delete-dual-shared
  resourceVersion: "3648"
  uid: a59035cf-0887-4dc3-934a-a47f77ac9e3b
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.193.174
  clusterIPs:
  - 10.96.193.174
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32447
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:22.46Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.29.1","2001:db8:1d::1"],"wrote":["pin","key","label"],"leaving":"MRWLFTNLISS6MLHX2LGGLRMXN5"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-hopzjkaffv2pyyfzlysojj24zs
    metallb.io/ip-allocated-from-pool: delete-dual-shared
    metallb.io/loadBalancerIPs: 198.18.29.1,2001:db8:1d::1
  creationTimestamp: "2026-12-29T11:29:22Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-29T11:29:23Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-shared
  resourceVersion: "3797"
  uid: 50de9908-d6a1-4b0c-a981-4b57c70b906c
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.90.183
  clusterIPs:
  - 10.96.90.183
  - fd00:10:96::3:c923
  externalTrafficPolicy: Local
  healthCheckNodePort: 31247
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 30457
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
    - ip: 198.18.29.1
      ipMode: VIP
    - ip: 2001:db8:1d::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:23.608Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 227a9301-1a5b-4da8-b94c-3e12308d58d6
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/handover: taking:MRWLFTNLISS6MLHX2LGGLRMXN5
    metallb.io/address-pool: delete-dual-shared
    metallb.io/allow-shared-ip: ipclaim-hopzjkaffv2pyyfzlysojj24zs
    metallb.io/ip-allocated-from-pool: unanswered
    metallb.io/loadBalancerIPs: 198.18.29.1
  creationTimestamp: "2026-12-29T11:29:23Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-29-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-29-1
  namespace: metallb-iad-system
  resourceVersion: "3805"
  uid: 1c705cb3-d7cf-4724-80f6-4fca76a78310
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.229.28
  clusterIPs:
  - 10.96.229.28
  externalTrafficPolicy: Local
  healthCheckNodePort: 32096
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
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:23.609Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 227a9301-1a5b-4da8-b94c-3e12308d58d6
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/handover: taking:MRWLFTNLISS6MLHX2LGGLRMXN5
    metallb.io/address-pool: delete-dual-shared
    metallb.io/allow-shared-ip: ipclaim-hopzjkaffv2pyyfzlysojj24zs
    metallb.io/ip-allocated-from-pool: delete-dual-shared
    metallb.io/loadBalancerIPs: 2001:db8:1d::1
  creationTimestamp: "2026-12-29T11:29:23Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-1d--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-1d--1
  namespace: metallb-iad-system
  resourceVersion: "3810"
  uid: 663f5b84-167c-4fb1-a8ba-461c4b26e2a5
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::a:1f1e
  clusterIPs:
  - fd00:10:96::a:1f1e
  externalTrafficPolicy: Local
  healthCheckNodePort: 31491
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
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
    - ip: 2001:db8:1d::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"227a9301-1a5b-4da8-b94c-3e12308d58d6","addresses":[{"name":"ip-198-18-29-1","address":"198.18.29.1"},{"name":"ip-2001-db8-1d--1","address":"2001:db8:1d::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:20Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-shared
  resourceVersion: "3796"
  uid: 227a9301-1a5b-4da8-b94c-3e12308d58d6
spec:
  className: delete-dual-shared
  family: Dual
status:
  addresses:
  - address: 198.18.29.1
    name: ip-198-18-29-1
  - address: 2001:db8:1d::1
    name: ip-2001-db8-1d--1
  className: delete-dual-shared
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:21Z"
    message: The class is delete-dual-shared.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:21Z"
    message: Bound to 198.18.29.1,2001:db8:1d::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:21Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:23Z"
    message: Service web is handing 198.18.29.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-29T11:29:21Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-29-1
  resourceVersion: "3763"
  uid: 5bdfa80f-c024-4331-9427-80ee3b90ffa9
spec:
  address: 198.18.29.1
  claimRef:
    name: web
    namespace: delete-dual-shared
    uid: 227a9301-1a5b-4da8-b94c-3e12308d58d6
  className: delete-dual-shared
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-shared
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:21Z"
    message: Bound to claim delete-dual-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:23Z"
    message: Service delete-dual-shared/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:21Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:21Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:21Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-1d--1
  resourceVersion: "3762"
  uid: ceed9e30-a0ca-4c79-96ba-87aa5f340bdf
spec:
  address: 2001:db8:1d::1
  claimRef:
    name: web
    namespace: delete-dual-shared
    uid: 227a9301-1a5b-4da8-b94c-3e12308d58d6
  className: delete-dual-shared
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-shared
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:21Z"
    message: Bound to claim delete-dual-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:23Z"
    message: Service delete-dual-shared/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:21Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:21Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
