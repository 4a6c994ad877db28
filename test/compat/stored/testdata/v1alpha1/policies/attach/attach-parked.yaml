# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:00Z"
  labels:
    kubernetes.io/metadata.name: attach-parked
  name: attach-parked
  resourceVersion: "1920"
  uid: edd59127-d3c3-4cc8-b72f-8c3037cc6fb8
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:00Z"
  generation: 1
  name: attach-parked
  namespace: metallb-system
  resourceVersion: "1952"
  uid: 1fc76a1c-e2d1-43af-93f2-f7e239154823
spec:
  addresses:
  - 198.18.19.1/32
  - 2001:db8:13::1/128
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
  creationTimestamp: "2026-12-29T11:29:00Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-parked
  resourceVersion: "1941"
  uid: e26d6bed-135a-4011-9387-1cc37de6ebe8
spec:
  parameters:
    pool: attach-parked
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:00Z"
    message: New addresses come from pool attach-parked.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:00Z"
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
    metallb.io/loadBalancerIPs: 198.18.19.1
  creationTimestamp: "2026-12-29T11:29:01Z"
  name: rival-pin-v4
  namespace: attach-parked
  resourceVersion: "1968"
  uid: 5db69460-97a0-4738-aadc-ddec8090cde1
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.29.54
  clusterIPs:
  - 10.96.29.54
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32411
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
    metallb.io/address-pool: attach-parked
  creationTimestamp: "2026-12-29T11:29:01Z"
  name: rival-pool-v4
  namespace: attach-parked
  resourceVersion: "1973"
  uid: f33bb5c6-7597-4d86-ae5f-ccb5b6215465
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.228.160
  clusterIPs:
  - 10.96.228.160
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31070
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:01.394Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.19.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-bbcla7pzrb46gfqgvk5gdziufn
    metallb.io/ip-allocated-from-pool: attach-parked
    metallb.io/loadBalancerIPs: 198.18.19.1
  creationTimestamp: "2026-12-29T11:29:01Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-parked
  resourceVersion: "2004"
  uid: a9f42db6-fe7a-4a36-b815-4a7720377ce6
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.102.66
  clusterIPs:
  - 10.96.102.66
  externalTrafficPolicy: Local
  healthCheckNodePort: 32549
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30489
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
    - ip: 198.18.19.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:01.598Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-parked
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 6f4a4ea5-50b6-49f6-bd74-3b24ea1d51df
    metallb.drivers.local.sdn.cozystack.io/class: attach-parked
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-parked
    metallb.io/allow-shared-ip: ipclaim-bbcla7pzrb46gfqgvk5gdziufn
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-29T11:29:00Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-19-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-6f4a4ea5-50b6-49f6-bd74-3b24ea1d51df-v4
  namespace: metallb-iad-system
  resourceVersion: "2024"
  uid: ebc3a7a3-ec11-406c-a473-4e9e20adfdb4
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.108.81
  clusterIPs:
  - 10.96.108.81
  externalTrafficPolicy: Local
  healthCheckNodePort: 30680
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
    local.sdn.cozystack.io/bound-as: '{"uid":"6f4a4ea5-50b6-49f6-bd74-3b24ea1d51df","addresses":[{"name":"ip-198-18-19-1","address":"198.18.19.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:00Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-parked
  resourceVersion: "2006"
  uid: 6f4a4ea5-50b6-49f6-bd74-3b24ea1d51df
spec:
  className: attach-parked
  family: IPv4
status:
  addresses:
  - address: 198.18.19.1
    name: ip-198-18-19-1
  className: attach-parked
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:01Z"
    message: The class is attach-parked.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:01Z"
    message: Bound to 198.18.19.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:01Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:01Z"
    message: Service web has 198.18.19.1.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:01Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-19-1
  resourceVersion: "2009"
  uid: a7ecd082-82cd-4d95-9b9e-bcfbe36f349b
spec:
  address: 198.18.19.1
  claimRef:
    name: web
    namespace: attach-parked
    uid: 6f4a4ea5-50b6-49f6-bd74-3b24ea1d51df
  className: attach-parked
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-parked
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:01Z"
    message: Bound to claim attach-parked/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:01Z"
    message: Service attach-parked/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:01Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:01Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
