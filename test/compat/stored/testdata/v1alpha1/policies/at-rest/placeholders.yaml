# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:49Z"
  labels:
    kubernetes.io/metadata.name: placeholders
  name: placeholders
  resourceVersion: "982"
  uid: 3b6c478b-bd4f-4df6-9bef-c003426ce48a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:49Z"
  generation: 1
  name: placeholders
  namespace: metallb-system
  resourceVersion: "1363"
  uid: 95fb8669-4b99-4127-a73e-0851fdb3101b
spec:
  addresses:
  - 198.18.11.1-198.18.11.9
  - 2001:db8:b::/64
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
  creationTimestamp: "2026-12-29T11:28:49Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: placeholders
  resourceVersion: "999"
  uid: d5629d9c-dc1f-4238-a4a2-e4530a3e1fa6
spec:
  parameters:
    pool: placeholders
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: New addresses come from pool placeholders.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:49Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:49.186Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: dual
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: placeholders
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 6bdcfec2-5ab6-44a6-9d66-c73a7ff807fa
    metallb.drivers.local.sdn.cozystack.io/class: placeholders
    metallb.io/address-pool: placeholders
    metallb.io/allow-shared-ip: ipclaim-uiotrwmo4jbo2fmyssqjdxq27g
    metallb.io/ip-allocated-from-pool: placeholders
    metallb.io/loadBalancerIPs: 198.18.11.1
  creationTimestamp: "2026-12-29T11:28:49Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-11-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-6bdcfec2-5ab6-44a6-9d66-c73a7ff807fa-v4
  namespace: metallb-iad-system
  resourceVersion: "1005"
  uid: 00322cc9-dc37-4f20-a121-d25503861880
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.249.225
  clusterIPs:
  - 10.96.249.225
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
    - ip: 198.18.11.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:49.186Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: dual
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: placeholders
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 6bdcfec2-5ab6-44a6-9d66-c73a7ff807fa
    metallb.drivers.local.sdn.cozystack.io/class: placeholders
    metallb.io/address-pool: placeholders
    metallb.io/allow-shared-ip: ipclaim-uiotrwmo4jbo2fmyssqjdxq27g
    metallb.io/ip-allocated-from-pool: placeholders
    metallb.io/loadBalancerIPs: 2001:db8:b::1
  creationTimestamp: "2026-12-29T11:28:49Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-b--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-6bdcfec2-5ab6-44a6-9d66-c73a7ff807fa-v6
  namespace: metallb-iad-system
  resourceVersion: "1003"
  uid: a9218f52-7305-4e20-858d-482f83fe2a03
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::f:be3e
  clusterIPs:
  - fd00:10:96::f:be3e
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
    - ip: 2001:db8:b::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:50.37Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: taken-back
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: placeholders
    metallb.drivers.local.sdn.cozystack.io/claim-uid: bf5857b0-19da-494e-b4f9-4f19b748511f
    metallb.drivers.local.sdn.cozystack.io/class: placeholders
    metallb.io/address-pool: placeholders
    metallb.io/allow-shared-ip: ipclaim-iclupoiwx6lbtxapds4oxbi3x6
    metallb.io/ip-allocated-from-pool: placeholders
    metallb.io/loadBalancerIPs: 198.18.11.2
  creationTimestamp: "2026-12-29T11:28:50Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-11-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-11-2
  namespace: metallb-iad-system
  resourceVersion: "1123"
  uid: fa81f997-0ce8-4774-aa41-e8223f1f1a39
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.119.159
  clusterIPs:
  - 10.96.119.159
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
  creationTimestamp: "2026-12-29T11:28:49Z"
  name: taken-back
  namespace: placeholders
  resourceVersion: "1124"
  uid: 56092b64-8c1d-47aa-b084-0903b3a9566d
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.76.230
  clusterIPs:
  - 10.96.76.230
  externalTrafficPolicy: Local
  healthCheckNodePort: 31377
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31548
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: taken-back
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"6bdcfec2-5ab6-44a6-9d66-c73a7ff807fa","addresses":[{"name":"ip-198-18-11-1","address":"198.18.11.1"},{"name":"ip-2001-db8-b--1","address":"2001:db8:b::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:49Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: dual
  namespace: placeholders
  resourceVersion: "1019"
  uid: 6bdcfec2-5ab6-44a6-9d66-c73a7ff807fa
spec:
  className: placeholders
  family: Dual
status:
  addresses:
  - address: 198.18.11.1
    name: ip-198-18-11-1
  - address: 2001:db8:b::1
    name: ip-2001-db8-b--1
  className: placeholders
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: The class is placeholders.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: Bound to 198.18.11.1,2001:db8:b::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"bf5857b0-19da-494e-b4f9-4f19b748511f","addresses":[{"name":"ip-198-18-11-2","address":"198.18.11.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:49Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: taken-back
  namespace: placeholders
  resourceVersion: "1131"
  uid: bf5857b0-19da-494e-b4f9-4f19b748511f
spec:
  className: placeholders
  family: IPv4
status:
  addresses:
  - address: 198.18.11.2
    name: ip-198-18-11-2
  className: placeholders
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: The class is placeholders.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: Bound to 198.18.11.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:50Z"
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
  creationTimestamp: "2026-12-29T11:28:49Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-11-1
  resourceVersion: "1018"
  uid: 37f803b7-79ba-41a0-8193-b19f1dc6f47a
spec:
  address: 198.18.11.1
  claimRef:
    name: dual
    namespace: placeholders
    uid: 6bdcfec2-5ab6-44a6-9d66-c73a7ff807fa
  className: placeholders
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: Bound to claim placeholders/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:49Z"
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
  creationTimestamp: "2026-12-29T11:28:49Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-11-2
  resourceVersion: "1127"
  uid: ee3fe29e-e0e9-4738-9ab7-24081719af91
spec:
  address: 198.18.11.2
  claimRef:
    name: taken-back
    namespace: placeholders
    uid: bf5857b0-19da-494e-b4f9-4f19b748511f
  className: placeholders
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: Bound to claim placeholders/taken-back.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:50Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:49Z"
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
  creationTimestamp: "2026-12-29T11:28:49Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-b--1
  resourceVersion: "1012"
  uid: 7856e1e1-d8ee-4458-a758-f5d3144fda3c
spec:
  address: 2001:db8:b::1
  claimRef:
    name: dual
    namespace: placeholders
    uid: 6bdcfec2-5ab6-44a6-9d66-c73a7ff807fa
  className: placeholders
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: Bound to claim placeholders/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:49Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
