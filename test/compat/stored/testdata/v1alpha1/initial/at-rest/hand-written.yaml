# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:17Z"
  labels:
    kubernetes.io/metadata.name: hand-written
  name: hand-written
  resourceVersion: "625"
  uid: 237826bc-e30e-44bf-ade6-cba278c592ee
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:17Z"
  generation: 1
  name: hand-written
  namespace: metallb-system
  resourceVersion: "1450"
  uid: d637417a-2222-43e4-afc8-c70b0c06b8cd
spec:
  addresses:
  - 198.18.5.1-198.18.5.9
  - 2001:db8:5::/64
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 2
  assignedIPv6: 1
  availableIPv4: 7
  availableIPv6: 9223372036854775806
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-25T12:00:17Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: hand-written
  resourceVersion: "635"
  uid: c1e91f62-836d-4cc2-b9de-691be9540724
spec:
  parameters:
    pool: hand-written
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:17Z"
    message: New addresses come from pool hand-written.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:17Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:17.623Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: to-come
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: hand-written
    metallb.drivers.local.sdn.cozystack.io/class: hand-written
    metallb.io/address-pool: hand-written
    metallb.io/allow-shared-ip: ipclaim-xriej2gj3hjrck5sltob74pyul
    metallb.io/ip-allocated-from-pool: hand-written
    metallb.io/loadBalancerIPs: 198.18.5.1
  creationTimestamp: "2026-12-25T12:00:17Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-5-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-5-1
  namespace: metallb-iad-system
  resourceVersion: "643"
  uid: e2ea7b2a-1cb1-4817-b49d-c2dd906d8247
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.244.49
  clusterIPs:
  - 10.96.244.49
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
    - ip: 198.18.5.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:18.758Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: hand-written
    metallb.io/address-pool: hand-written
    metallb.io/allow-shared-ip: ipclaim-f2546ayrwvygq44igrruwbwpsv
    metallb.io/ip-allocated-from-pool: hand-written
    metallb.io/loadBalancerIPs: 2001:db8:5::1
  creationTimestamp: "2026-12-25T12:00:18Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-5--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-5--1
  namespace: metallb-iad-system
  resourceVersion: "677"
  uid: ac386def-0787-4636-82fe-de075dfa447a
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::3:ce0
  clusterIPs:
  - fd00:10:96::3:ce0
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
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
    - ip: 2001:db8:5::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:18.629Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: mail
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: hand-written
    metallb.drivers.local.sdn.cozystack.io/claim-uid: aa2b6ebc-0478-403d-a4b5-31cb665a54e8
    metallb.drivers.local.sdn.cozystack.io/class: hand-written
    metallb.io/address-pool: hand-written
    metallb.io/allow-shared-ip: ipclaim-uy75kgemjsaprdoiioial5zh3n
    metallb.io/ip-allocated-from-pool: hand-written
    metallb.io/loadBalancerIPs: 198.18.5.2
  creationTimestamp: "2026-12-25T12:00:18Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: mail.example.com
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-mail-example-com-8f106862
  namespace: metallb-iad-system
  resourceVersion: "673"
  uid: 2e4894be-48ec-4b1a-bed5-ba28f6f19932
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.247.167
  clusterIPs:
  - 10.96.247.167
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
    - ip: 198.18.5.2
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"aa2b6ebc-0478-403d-a4b5-31cb665a54e8","addresses":[{"name":"mail.example.com","address":"198.18.5.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:18Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: mail
  namespace: hand-written
  resourceVersion: "660"
  uid: aa2b6ebc-0478-403d-a4b5-31cb665a54e8
spec:
  addressName: mail.example.com
  className: hand-written
  family: IPv4
status:
  addresses:
  - address: 198.18.5.2
    name: mail.example.com
  className: hand-written
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: The class is hand-written.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: Bound to 198.18.5.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:17Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 1
  name: ip-198-18-5-1
  resourceVersion: "645"
  uid: 61497fac-ce56-435a-a7b5-9d7512b5b19a
spec:
  address: 198.18.5.1
  claimRef:
    name: to-come
    namespace: hand-written
  className: hand-written
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:17Z"
    message: Set aside for claim hand-written/to-come.
    observedGeneration: 1
    reason: Pending
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:17Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:17Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:18Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 1
  name: ip-2001-db8-5--1
  resourceVersion: "687"
  uid: 85b00141-c3f7-441e-a930-f6d393074e3d
spec:
  address: 2001:DB8:5::1
  className: hand-written
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: Any claim of its class may bind it.
    observedGeneration: 1
    reason: Available
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:19Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Available
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:18Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 2
  name: mail.example.com
  resourceVersion: "663"
  uid: 963444fe-22ec-4215-b0d3-7e5e0f1b4f1b
spec:
  address: 198.18.5.2
  claimRef:
    name: mail
    namespace: hand-written
    uid: aa2b6ebc-0478-403d-a4b5-31cb665a54e8
  className: hand-written
  reclaimPolicy: Delete
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: Bound to claim hand-written/mail.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: No other Service has the address.
    observedGeneration: 2
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:18Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 2
    reason: Held
    status: "True"
    type: Held
  phase: Bound
