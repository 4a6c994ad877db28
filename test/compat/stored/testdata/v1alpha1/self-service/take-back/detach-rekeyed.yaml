# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:22Z"
  labels:
    kubernetes.io/metadata.name: detach-rekeyed
  name: detach-rekeyed
  resourceVersion: "3428"
  uid: eec2ab10-af42-488f-90e9-ea119382a78a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:22Z"
  generation: 1
  name: detach-rekeyed
  namespace: metallb-system
  resourceVersion: "3467"
  uid: 53482473-048d-43f2-887c-ee160cddea64
spec:
  addresses:
  - 198.18.28.1/32
  - 2001:db8:1c::1/128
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
  creationTimestamp: "2026-12-31T11:32:22Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-rekeyed
  resourceVersion: "3450"
  uid: 72fdc41a-9076-4ba2-9153-45a8ae5510ee
spec:
  parameters:
    pool: detach-rekeyed
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:23Z"
    message: New addresses come from pool detach-rekeyed.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:23Z"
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
  creationTimestamp: "2026-12-31T11:32:23Z"
  name: rival-pin-v4
  namespace: detach-rekeyed
  resourceVersion: "3483"
  uid: eb6f030f-1d24-42ea-8099-a9b12c60853e
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.165.221
  clusterIPs:
  - 10.96.165.221
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30442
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
  creationTimestamp: "2026-12-31T11:32:23Z"
  name: rival-pool-v4
  namespace: detach-rekeyed
  resourceVersion: "3489"
  uid: bd6d2400-1659-4ad1-94c3-a1c53906aee8
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.69.205
  clusterIPs:
  - 10.96.69.205
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30435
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:24.908Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.28.1"],"wrote":["pin","key","label"],"leaving":"BE6K6IDUNXRWMTZLQVQDK5TZDD"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-ksbxjst7fkiitk5ytxx5jycgum
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-31T11:32:23Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-rekeyed
  resourceVersion: "3585"
  uid: 9287f14c-242a-4808-90bd-e829850004f6
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.208.218
  clusterIPs:
  - 10.96.208.218
  externalTrafficPolicy: Local
  healthCheckNodePort: 31241
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30221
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:25.343Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-rekeyed
    metallb.drivers.local.sdn.cozystack.io/claim-uid: ca1f7796-4a72-4864-8291-14100af170cd
    metallb.drivers.local.sdn.cozystack.io/class: detach-rekeyed
    metallb.io/address-pool: detach-rekeyed
    metallb.io/allow-shared-ip: ipclaim-rivdu7nqcz7if2jczc2obonaqn
    metallb.io/loadBalancerIPs: 198.18.28.1
  creationTimestamp: "2026-12-31T11:32:24Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-28-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-28-1
  namespace: metallb-iad-system
  resourceVersion: "3590"
  uid: a93423a8-ea85-43c2-9d80-1f50d4406475
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.228.48
  clusterIPs:
  - 10.96.228.48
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
    - ip: 198.18.28.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"ca1f7796-4a72-4864-8291-14100af170cd","addresses":[{"name":"ip-198-18-28-1","address":"198.18.28.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:22Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-rekeyed
  resourceVersion: "3587"
  uid: ca1f7796-4a72-4864-8291-14100af170cd
spec:
  className: detach-rekeyed
  family: IPv4
status:
  addresses:
  - address: 198.18.28.1
    name: ip-198-18-28-1
  className: detach-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:23Z"
    message: The class is detach-rekeyed.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:23Z"
    message: Bound to 198.18.28.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:23Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:24Z"
    message: Service web is handing 198.18.28.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:23Z"
    message: The claim has 198.18.28.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:23Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-28-1
  resourceVersion: "3588"
  uid: c95538e5-4ada-4c47-bf00-17ccbd2873b8
spec:
  address: 198.18.28.1
  claimRef:
    name: web
    namespace: detach-rekeyed
    uid: ca1f7796-4a72-4864-8291-14100af170cd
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
  - lastTransitionTime: "2026-12-31T11:32:23Z"
    message: Bound to claim detach-rekeyed/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:25Z"
    message: Service detach-rekeyed/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:23Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:23Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
