# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:35Z"
  labels:
    kubernetes.io/metadata.name: refused
  name: refused
  resourceVersion: "1074"
  uid: b03dd709-8354-4786-bb9d-dfc29c6d2c03
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:35Z"
  generation: 1
  name: refused
  namespace: metallb-system
  resourceVersion: "1178"
  uid: d88b2c8a-0953-4b7d-a5c7-25636177432f
spec:
  addresses:
  - 198.18.11.1-198.18.11.9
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
  creationTimestamp: "2026-12-25T12:00:35Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: refused
  resourceVersion: "1091"
  uid: dc406a28-a245-45b5-8ff4-81be7db0f195
spec:
  parameters:
    pool: refused
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:35Z"
    message: New addresses come from pool refused.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:35Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:38.908Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: ipv4
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: refused
    metallb.drivers.local.sdn.cozystack.io/claim-uid: c2c8f029-bc94-44e7-86fe-87f99d2be244
    metallb.drivers.local.sdn.cozystack.io/class: refused
    metallb.io/address-pool: refused
    metallb.io/allow-shared-ip: ipclaim-qhtzvd2h7pscii5jnbspkmjt3w
    metallb.io/ip-allocated-from-pool: refused
    metallb.io/loadBalancerIPs: 198.18.11.2
  creationTimestamp: "2026-12-25T12:00:38Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-11-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-c2c8f029-bc94-44e7-86fe-87f99d2be244-v4
  namespace: metallb-iad-system
  resourceVersion: "1177"
  uid: 0efc21b2-354b-474f-ae18-de0a0ca8672f
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.168.215
  clusterIPs:
  - 10.96.168.215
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
    - ip: 198.18.11.2
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: ipv4
  creationTimestamp: "2026-12-25T12:00:40Z"
  name: ipv6
  namespace: refused
  resourceVersion: "1199"
  uid: 3d0f0950-1169-4d18-862c-24cdb3c72f91
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: fd00:10:96::1:5060
  clusterIPs:
  - fd00:10:96::1:5060
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32337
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
  creationTimestamp: "2026-12-25T12:00:38Z"
  name: second
  namespace: refused
  resourceVersion: "1155"
  uid: 04b4c6ec-ce75-4ee6-9f3e-40237e739e44
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.195.32
  clusterIPs:
  - 10.96.195.32
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31007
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
  creationTimestamp: "2026-12-25T12:00:40Z"
  name: typo
  namespace: refused
  resourceVersion: "1207"
  uid: 9c75918f-d09d-4b6d-a83e-f37837f59de6
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.149.30
  clusterIPs:
  - 10.96.149.30
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30117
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:37.399Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.11.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-lx65kfc4mqmxhkljbbu7qwolsb
    metallb.io/ip-allocated-from-pool: refused
    metallb.io/loadBalancerIPs: 198.18.11.1
  creationTimestamp: "2026-12-25T12:00:37Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: refused
  resourceVersion: "1130"
  uid: d9a5f39f-7840-4c27-bc51-34fdb95852ae
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.252.91
  clusterIPs:
  - 10.96.252.91
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30982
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
    - ip: 198.18.11.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"c2c8f029-bc94-44e7-86fe-87f99d2be244","addresses":[{"name":"ip-198-18-11-2","address":"198.18.11.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:38Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: ipv4
  namespace: refused
  resourceVersion: "1200"
  uid: c2c8f029-bc94-44e7-86fe-87f99d2be244
spec:
  className: refused
  family: IPv4
status:
  addresses:
  - address: 198.18.11.2
    name: ip-198-18-11-2
  className: refused
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:40Z"
    message: The class is refused.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:40Z"
    message: Bound to 198.18.11.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:40Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:40Z"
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
    local.sdn.cozystack.io/bound-as: '{"uid":"9c7b04c8-7a72-4ba5-a5a2-14bd0dced2e9","addresses":[{"name":"ip-198-18-11-1","address":"198.18.11.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:35Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: refused
  resourceVersion: "1158"
  uid: 9c7b04c8-7a72-4ba5-a5a2-14bd0dced2e9
spec:
  className: refused
  family: IPv4
status:
  addresses:
  - address: 198.18.11.1
    name: ip-198-18-11-1
  className: refused
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:37Z"
    message: The class is refused.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:37Z"
    message: Bound to 198.18.11.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:37Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:37Z"
    message: Service web has 198.18.11.1.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:38Z"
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
  creationTimestamp: "2026-12-25T12:00:37Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-11-1
  resourceVersion: "1134"
  uid: 05d64e4c-8e50-439f-9273-095a4f7f7574
spec:
  address: 198.18.11.1
  claimRef:
    name: web
    namespace: refused
    uid: 9c7b04c8-7a72-4ba5-a5a2-14bd0dced2e9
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
  - lastTransitionTime: "2026-12-25T12:00:37Z"
    message: Bound to claim refused/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:37Z"
    message: Service refused/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:37Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:37Z"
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
  creationTimestamp: "2026-12-25T12:00:40Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-11-2
  resourceVersion: "1187"
  uid: d53e1d0f-8182-4d24-b1d7-07449478401c
spec:
  address: 198.18.11.2
  claimRef:
    name: ipv4
    namespace: refused
    uid: c2c8f029-bc94-44e7-86fe-87f99d2be244
  className: refused
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:40Z"
    message: Bound to claim refused/ipv4.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:40Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:40Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:40Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
