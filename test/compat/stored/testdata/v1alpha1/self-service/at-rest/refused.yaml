# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:36Z"
  labels:
    kubernetes.io/metadata.name: refused
  name: refused
  resourceVersion: "1135"
  uid: 35fa61a5-4ec8-4f63-8b2b-a830837af277
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:36Z"
  generation: 1
  name: refused
  namespace: metallb-system
  resourceVersion: "1350"
  uid: 44bf91d7-94e4-4466-9272-ebe7d6d6947f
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
  creationTimestamp: "2026-12-31T11:31:36Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: refused
  resourceVersion: "1157"
  uid: 8ab12294-c58b-420a-89c5-fbbc0b2d2398
spec:
  parameters:
    pool: refused
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:36Z"
    message: New addresses come from pool refused.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:36Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:37.906Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: ipv4
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: refused
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 7e6f6eb3-06df-4f17-b2b0-174dcd8816d5
    metallb.drivers.local.sdn.cozystack.io/class: refused
    metallb.io/address-pool: refused
    metallb.io/allow-shared-ip: ipclaim-2ef6ccviqij5b66lrqehbfhnfa
    metallb.io/ip-allocated-from-pool: refused
    metallb.io/loadBalancerIPs: 198.18.12.2
  creationTimestamp: "2026-12-31T11:31:37Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-12-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-7e6f6eb3-06df-4f17-b2b0-174dcd8816d5-v4
  namespace: metallb-iad-system
  resourceVersion: "1237"
  uid: c350ee94-ae52-46dd-b55e-85e848bbfe6e
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.105.200
  clusterIPs:
  - 10.96.105.200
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
  creationTimestamp: "2026-12-31T11:31:38Z"
  name: ipv6
  namespace: refused
  resourceVersion: "1256"
  uid: 780dacf0-cb30-4237-b849-87174d1abad6
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: fd00:10:96::9:5e
  clusterIPs:
  - fd00:10:96::9:5e
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30960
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
  creationTimestamp: "2026-12-31T11:31:37Z"
  name: second
  namespace: refused
  resourceVersion: "1218"
  uid: 983ebc78-ed26-466e-a52d-32b601e7ac3e
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.18.14
  clusterIPs:
  - 10.96.18.14
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31062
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
  creationTimestamp: "2026-12-31T11:31:38Z"
  name: typo
  namespace: refused
  resourceVersion: "1263"
  uid: d5e18245-2404-4782-8c1f-2dc846dc0143
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.233.16
  clusterIPs:
  - 10.96.233.16
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31292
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:37.198Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.12.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-xfkfjzlkzkjzfwaln37vxyrhb7
    metallb.io/ip-allocated-from-pool: refused
    metallb.io/loadBalancerIPs: 198.18.12.1
  creationTimestamp: "2026-12-31T11:31:37Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: refused
  resourceVersion: "1198"
  uid: c5f784b2-60dd-4d50-b7ed-72de59af1ae8
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.15.44
  clusterIPs:
  - 10.96.15.44
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31457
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
    local.sdn.cozystack.io/bound-as: '{"uid":"7e6f6eb3-06df-4f17-b2b0-174dcd8816d5","addresses":[{"name":"ip-198-18-12-2","address":"198.18.12.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:37Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: ipv4
  namespace: refused
  resourceVersion: "1258"
  uid: 7e6f6eb3-06df-4f17-b2b0-174dcd8816d5
spec:
  className: refused
  family: IPv4
status:
  addresses:
  - address: 198.18.12.2
    name: ip-198-18-12-2
  className: refused
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:38Z"
    message: The class is refused.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:38Z"
    message: Bound to 198.18.12.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:38Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:38Z"
    message: 'Service ipv6 needs an IPv6 address, and the claim has none. Fix: Give
      the Service the families of its claim, which cannot get an IPv6 address as it
      and its pool stand.'
    observedGeneration: 1
    reason: FamilyMismatch
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:38Z"
    message: The claim has 198.18.12.2.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"dd93e1c0-7006-4c01-80ef-6e1244342eba","addresses":[{"name":"ip-198-18-12-1","address":"198.18.12.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:36Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: refused
  resourceVersion: "1221"
  uid: dd93e1c0-7006-4c01-80ef-6e1244342eba
spec:
  className: refused
  family: IPv4
status:
  addresses:
  - address: 198.18.12.1
    name: ip-198-18-12-1
  className: refused
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:37Z"
    message: The class is refused.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:37Z"
    message: Bound to 198.18.12.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:37Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:37Z"
    message: Service web has 198.18.12.1.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:37Z"
    message: The claim has 198.18.12.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T11:31:37Z"
    message: 'Service second waits for claim web, which goes to Service web first.
      Fix: Name another claim, or remove the claim annotation from Service web, which
      then loses the address.'
    observedGeneration: 1
    reason: AssociationRejected
    status: "True"
    type: NeedsAttention
  consumers:
  - kind: Service
    name: web
    namespace: refused
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:37Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-12-1
  resourceVersion: "1195"
  uid: a3aa69b3-0092-4b95-bec6-a44927614127
spec:
  address: 198.18.12.1
  claimRef:
    name: web
    namespace: refused
    uid: dd93e1c0-7006-4c01-80ef-6e1244342eba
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
  - lastTransitionTime: "2026-12-31T11:31:37Z"
    message: Bound to claim refused/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:37Z"
    message: Service refused/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:37Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:37Z"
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
  creationTimestamp: "2026-12-31T11:31:38Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-12-2
  resourceVersion: "1243"
  uid: ed16bc90-bb20-4edc-9804-5ada9e53aa8c
spec:
  address: 198.18.12.2
  claimRef:
    name: ipv4
    namespace: refused
    uid: 7e6f6eb3-06df-4f17-b2b0-174dcd8816d5
  className: refused
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:38Z"
    message: Bound to claim refused/ipv4.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:38Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:38Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:38Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
