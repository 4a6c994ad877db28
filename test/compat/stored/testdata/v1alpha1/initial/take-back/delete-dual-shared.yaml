# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:03:25Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-shared
  name: delete-dual-shared
  resourceVersion: "3745"
  uid: 2ec4d220-a1c4-448c-b252-a9e0cf6cc922
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:03:25Z"
  generation: 1
  name: delete-dual-shared
  namespace: metallb-system
  resourceVersion: "3801"
  uid: 87f8e76f-f820-42ac-bffc-8123443cc2b1
spec:
  addresses:
  - 198.18.28.1/32
  - 2001:db8:1c::1/128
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
  creationTimestamp: "2026-12-25T12:03:25Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-shared
  resourceVersion: "3767"
  uid: 1291a834-ad9b-4615-9b92-1aa1d916068e
spec:
  parameters:
    pool: delete-dual-shared
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:03:26Z"
    message: New addresses come from pool delete-dual-shared.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:03:26Z"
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
    metallb.io/loadBalancerIPs: 198.18.28.1
  creationTimestamp: "2026-12-25T12:03:31Z"
  name: rival-pin-v4
  namespace: delete-dual-shared
  resourceVersion: "3830"
  uid: 30223c21-f894-4c7d-9021-ce67501e2471
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.138.110
  clusterIPs:
  - 10.96.138.110
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32063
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
  creationTimestamp: "2026-12-25T12:03:32Z"
  name: rival-pool-v4
  namespace: delete-dual-shared
  resourceVersion: "3834"
  uid: d76bfee9-e8f2-4088-86e7-ae15634b8bbe
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.166.233
  clusterIPs:
  - 10.96.166.233
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31137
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:03:38.528Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.28.1","2001:db8:1c::1"],"wrote":["pin","key","label"],"leaving":"BZAKUXVOONIAMVYZSK7F5IV6DM"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-jxmgfi2pvkhuc6th45pzsr3z67
    metallb.io/ip-allocated-from-pool: delete-dual-shared
    metallb.io/loadBalancerIPs: 198.18.28.1,2001:db8:1c::1
  creationTimestamp: "2026-12-25T12:03:36Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T12:03:46Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-shared
  resourceVersion: "3984"
  uid: dcae5ea8-c628-48f3-a62d-415209075728
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.152.212
  clusterIPs:
  - 10.96.152.212
  - fd00:10:96::f:20ec
  externalTrafficPolicy: Local
  healthCheckNodePort: 30948
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 30129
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
    - ip: 198.18.28.1
      ipMode: VIP
    - ip: 2001:db8:1c::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:03:46.301Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 60797c80-7a31-438b-a681-a3ad5c212ff3
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/handover: taking:BZAKUXVOONIAMVYZSK7F5IV6DM
    metallb.io/address-pool: delete-dual-shared
    metallb.io/allow-shared-ip: ipclaim-jxmgfi2pvkhuc6th45pzsr3z67
    metallb.io/ip-allocated-from-pool: delete-dual-shared
    metallb.io/loadBalancerIPs: 198.18.28.1
  creationTimestamp: "2026-12-25T12:03:46Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-28-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-28-1
  namespace: metallb-iad-system
  resourceVersion: "4005"
  uid: 050bcce6-c8f8-4944-b5cf-ebedecb1dd12
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.107.33
  clusterIPs:
  - 10.96.107.33
  externalTrafficPolicy: Local
  healthCheckNodePort: 31161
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
    - ip: 198.18.28.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:03:46.346Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 60797c80-7a31-438b-a681-a3ad5c212ff3
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-shared
    metallb.drivers.local.sdn.cozystack.io/handover: taking:BZAKUXVOONIAMVYZSK7F5IV6DM
    metallb.io/address-pool: delete-dual-shared
    metallb.io/allow-shared-ip: ipclaim-jxmgfi2pvkhuc6th45pzsr3z67
    metallb.io/ip-allocated-from-pool: unanswered
    metallb.io/loadBalancerIPs: 2001:db8:1c::1
  creationTimestamp: "2026-12-25T12:03:46Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-1c--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-1c--1
  namespace: metallb-iad-system
  resourceVersion: "3988"
  uid: 8f99c1e3-be8d-4a74-bf91-32706e9a1d58
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::8:80d9
  clusterIPs:
  - fd00:10:96::8:80d9
  externalTrafficPolicy: Local
  healthCheckNodePort: 31748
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
  loadBalancer: {}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"60797c80-7a31-438b-a681-a3ad5c212ff3","addresses":[{"name":"ip-198-18-28-1","address":"198.18.28.1"},{"name":"ip-2001-db8-1c--1","address":"2001:db8:1c::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:03:26Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-shared
  resourceVersion: "3983"
  uid: 60797c80-7a31-438b-a681-a3ad5c212ff3
spec:
  className: delete-dual-shared
  family: Dual
status:
  addresses:
  - address: 198.18.28.1
    name: ip-198-18-28-1
  - address: 2001:db8:1c::1
    name: ip-2001-db8-1c--1
  className: delete-dual-shared
  conditions:
  - lastTransitionTime: "2026-12-25T12:03:28Z"
    message: The class is delete-dual-shared.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:03:31Z"
    message: Bound to 198.18.28.1,2001:db8:1c::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:03:31Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:03:46Z"
    message: Service web is handing 198.18.28.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-25T12:03:31Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-28-1
  resourceVersion: "3951"
  uid: 4d7be4c4-aefd-4546-8c1b-61af05b96b04
spec:
  address: 198.18.28.1
  claimRef:
    name: web
    namespace: delete-dual-shared
    uid: 60797c80-7a31-438b-a681-a3ad5c212ff3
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
  - lastTransitionTime: "2026-12-25T12:03:31Z"
    message: Bound to claim delete-dual-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:03:42Z"
    message: Service delete-dual-shared/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:03:31Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:03:31Z"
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
  creationTimestamp: "2026-12-25T12:03:30Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-1c--1
  resourceVersion: "3952"
  uid: d0750724-8486-4a73-a2d9-41f0b8e2ef30
spec:
  address: 2001:db8:1c::1
  claimRef:
    name: web
    namespace: delete-dual-shared
    uid: 60797c80-7a31-438b-a681-a3ad5c212ff3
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
  - lastTransitionTime: "2026-12-25T12:03:30Z"
    message: Bound to claim delete-dual-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:03:42Z"
    message: Service delete-dual-shared/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:03:30Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:03:30Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
