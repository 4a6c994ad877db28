# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:57Z"
  labels:
    kubernetes.io/metadata.name: attach-shared
  name: attach-shared
  resourceVersion: "1709"
  uid: f7c42f15-880e-4b96-9d97-7e076a3ff69a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:57Z"
  generation: 1
  name: attach-shared
  namespace: metallb-system
  resourceVersion: "1740"
  uid: efe1f1ef-8226-4d6a-a014-a12442bd5c08
spec:
  addresses:
  - 198.18.17.1/32
  - 2001:db8:11::1/128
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
  creationTimestamp: "2026-12-29T11:28:57Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-shared
  resourceVersion: "1728"
  uid: b7c09e95-eaaa-4692-8d1a-e701f26ae33d
spec:
  parameters:
    pool: attach-shared
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:57Z"
    message: New addresses come from pool attach-shared.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:57Z"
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
    metallb.io/loadBalancerIPs: 198.18.17.1
  creationTimestamp: "2026-12-29T11:28:58Z"
  name: rival-pin-v4
  namespace: attach-shared
  resourceVersion: "1754"
  uid: efeb70aa-7b1e-4592-a0bd-bbdeefb662b2
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.182.106
  clusterIPs:
  - 10.96.182.106
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30162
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
    metallb.io/address-pool: attach-shared
  creationTimestamp: "2026-12-29T11:28:58Z"
  name: rival-pool-v4
  namespace: attach-shared
  resourceVersion: "1759"
  uid: 71231e03-3366-4c98-afc0-634308af96a3
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.96.236
  clusterIPs:
  - 10.96.96.236
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31364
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:58.458Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.17.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-agku7mjazlrj7367mstbzlqn6g
    metallb.io/ip-allocated-from-pool: attach-shared
    metallb.io/loadBalancerIPs: 198.18.17.1
  creationTimestamp: "2026-12-29T11:28:58Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-shared
  resourceVersion: "1789"
  uid: 522a8250-039b-4abd-bb53-91f783e0d87c
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.106.237
  clusterIPs:
  - 10.96.106.237
  externalTrafficPolicy: Local
  healthCheckNodePort: 32647
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31957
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
    - ip: 198.18.17.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:58.422Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 0b774f39-e874-4f9a-ac9b-dd447a2d5592
    metallb.drivers.local.sdn.cozystack.io/class: attach-shared
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-shared
    metallb.io/allow-shared-ip: ipclaim-agku7mjazlrj7367mstbzlqn6g
    metallb.io/ip-allocated-from-pool: attach-shared
    metallb.io/loadBalancerIPs: 198.18.17.1
  creationTimestamp: "2026-12-29T11:28:57Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-17-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-0b774f39-e874-4f9a-ac9b-dd447a2d5592-v4
  namespace: metallb-iad-system
  resourceVersion: "1783"
  uid: c5b702a6-8f7a-4748-a81b-2e36a0fc8460
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.10.24
  clusterIPs:
  - 10.96.10.24
  externalTrafficPolicy: Local
  healthCheckNodePort: 30562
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
    - ip: 198.18.17.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"0b774f39-e874-4f9a-ac9b-dd447a2d5592","addresses":[{"name":"ip-198-18-17-1","address":"198.18.17.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:57Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-shared
  resourceVersion: "1779"
  uid: 0b774f39-e874-4f9a-ac9b-dd447a2d5592
spec:
  className: attach-shared
  family: IPv4
status:
  addresses:
  - address: 198.18.17.1
    name: ip-198-18-17-1
  className: attach-shared
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:58Z"
    message: The class is attach-shared.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:58Z"
    message: Bound to 198.18.17.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:58Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:58Z"
    message: 198.18.17.1 is being handed over, with Service web.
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
  creationTimestamp: "2026-12-29T11:28:58Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-17-1
  resourceVersion: "1778"
  uid: 099eac20-1a9a-49c9-b014-1738f6c2fb3a
spec:
  address: 198.18.17.1
  claimRef:
    name: web
    namespace: attach-shared
    uid: 0b774f39-e874-4f9a-ac9b-dd447a2d5592
  className: attach-shared
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-shared
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:58Z"
    message: Bound to claim attach-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:58Z"
    message: Service attach-shared/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:58Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:58Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
