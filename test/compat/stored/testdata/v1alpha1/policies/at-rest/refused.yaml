# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:50Z"
  labels:
    kubernetes.io/metadata.name: refused
  name: refused
  resourceVersion: "1132"
  uid: 4bd44adb-938b-4575-a208-eeba311c37d2
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:50Z"
  generation: 1
  name: refused
  namespace: metallb-system
  resourceVersion: "1225"
  uid: 44b463a3-44c1-4d2b-8916-71f6f2e14e68
spec:
  addresses:
  - 198.18.12.1-198.18.12.9
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 2
  assignedIPv6: 0
  availableIPv4: 7
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-29T11:28:50Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: refused
  resourceVersion: "1152"
  uid: 77a6d0be-0c32-407b-97f6-bc52267b9f80
spec:
  parameters:
    pool: refused
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:50Z"
    message: New addresses come from pool refused.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:50Z"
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
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:51.248Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: ipv4
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: refused
    metallb.drivers.local.sdn.cozystack.io/claim-uid: fb7935a9-9a97-48b5-ab3f-14710813b7a2
    metallb.drivers.local.sdn.cozystack.io/class: refused
    metallb.io/address-pool: refused
    metallb.io/allow-shared-ip: ipclaim-2obz5kaahhhb24u34dhvkwmqr5
    metallb.io/ip-allocated-from-pool: refused
    metallb.io/loadBalancerIPs: 198.18.12.2
  creationTimestamp: "2026-12-29T11:28:51Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-12-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-fb7935a9-9a97-48b5-ab3f-14710813b7a2-v4
  namespace: metallb-iad-system
  resourceVersion: "1226"
  uid: e0ed4250-0646-4f4c-b502-7520872f3bef
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.139.66
  clusterIPs:
  - 10.96.139.66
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
    - ip: 198.18.12.2
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: ipv4
  creationTimestamp: "2026-12-29T11:28:51Z"
  name: ipv6
  namespace: refused
  resourceVersion: "1239"
  uid: 60e41a41-a452-4f37-836a-7e53e50dda12
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: fd00:10:96::5:841a
  clusterIPs:
  - fd00:10:96::5:841a
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31135
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: ipv6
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
  creationTimestamp: "2026-12-29T11:28:51Z"
  name: second
  namespace: refused
  resourceVersion: "1209"
  uid: 813da8a4-47fc-49a0-b1f5-3e2b6ffc7626
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.198.80
  clusterIPs:
  - 10.96.198.80
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31498
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: second
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: absent
  creationTimestamp: "2026-12-29T11:28:51Z"
  name: typo
  namespace: refused
  resourceVersion: "1247"
  uid: a869d840-dfea-4746-bb05-8fcad0efcb4e
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.157.222
  clusterIPs:
  - 10.96.157.222
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31000
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: typo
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:50.843Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.12.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-akrs3yisysrxtz3ttiazhjvtiv
    metallb.io/ip-allocated-from-pool: refused
    metallb.io/loadBalancerIPs: 198.18.12.1
  creationTimestamp: "2026-12-29T11:28:50Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: refused
  resourceVersion: "1183"
  uid: 1645a9b4-e60a-4acc-ae26-3ee0126d2893
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.190.79
  clusterIPs:
  - 10.96.190.79
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30975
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
    - ip: 198.18.12.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"fb7935a9-9a97-48b5-ab3f-14710813b7a2","addresses":[{"name":"ip-198-18-12-2","address":"198.18.12.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:51Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: ipv4
  namespace: refused
  resourceVersion: "1243"
  uid: fb7935a9-9a97-48b5-ab3f-14710813b7a2
spec:
  className: refused
  family: IPv4
status:
  addresses:
  - address: 198.18.12.2
    name: ip-198-18-12-2
  className: refused
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: The class is refused.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: Bound to 198.18.12.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: 'Service ipv6 needs an IPv6 address, and the claim has none. Fix: Give
      the Service the families of its claim, which cannot get an IPv6 address as it
      and its pool stand.'
    observedGeneration: 1
    reason: FamilyMismatch
    status: "False"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"12f16412-dc9a-4135-b709-7f9d1c3a6c3a","addresses":[{"name":"ip-198-18-12-1","address":"198.18.12.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:50Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: refused
  resourceVersion: "1213"
  uid: 12f16412-dc9a-4135-b709-7f9d1c3a6c3a
spec:
  className: refused
  family: IPv4
status:
  addresses:
  - address: 198.18.12.1
    name: ip-198-18-12-1
  className: refused
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:50Z"
    message: The class is refused.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:50Z"
    message: Bound to 198.18.12.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:50Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:50Z"
    message: Service web has 198.18.12.1.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: 'Service second waits for claim web, which goes to Service web first.
      Fix: Name another claim, or remove the claim annotation from web. That takes
      the address from web.'
    observedGeneration: 1
    reason: AssociationRejected
    status: "True"
    type: NeedsAttention
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:50Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-12-1
  resourceVersion: "1197"
  uid: 9fa1443c-b477-4bf2-be04-921aecea288e
spec:
  address: 198.18.12.1
  claimRef:
    name: web
    namespace: refused
    uid: 12f16412-dc9a-4135-b709-7f9d1c3a6c3a
  className: refused
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: refused
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:50Z"
    message: Bound to claim refused/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:50Z"
    message: Service refused/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:50Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:50Z"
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
  creationTimestamp: "2026-12-29T11:28:51Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-12-2
  resourceVersion: "1232"
  uid: cdf119ed-f31e-4dbb-b354-c26fc21ee8b8
spec:
  address: 198.18.12.2
  claimRef:
    name: ipv4
    namespace: refused
    uid: fb7935a9-9a97-48b5-ab3f-14710813b7a2
  className: refused
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: Bound to claim refused/ipv4.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
