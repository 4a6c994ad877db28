# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:03:50Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-parking
  name: delete-dual-parking
  resourceVersion: "4030"
  uid: 19796c94-4eb7-404e-a2f6-2c750501ddb6
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:03:50Z"
  generation: 1
  name: delete-dual-parking
  namespace: metallb-system
  resourceVersion: "4097"
  uid: 52c74f8d-cd6f-4145-a186-82fe00e85b40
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
  creationTimestamp: "2026-12-25T12:03:50Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-parking
  resourceVersion: "4043"
  uid: 89fecc69-f538-4a67-9452-4992c554983c
spec:
  parameters:
    pool: delete-dual-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:03:50Z"
    message: New addresses come from pool delete-dual-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:03:50Z"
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
  creationTimestamp: "2026-12-25T12:03:55Z"
  name: rival-pin-v4
  namespace: delete-dual-parking
  resourceVersion: "4121"
  uid: 86655413-d3b6-481d-94ab-b334d4f902ca
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.73.93
  clusterIPs:
  - 10.96.73.93
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30222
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
    metallb.io/address-pool: delete-dual-parking
  creationTimestamp: "2026-12-25T12:03:55Z"
  name: rival-pool-v4
  namespace: delete-dual-parking
  resourceVersion: "4125"
  uid: 767bf34e-dacb-4f93-bfd6-9ed1c1fc39f3
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.110.197
  clusterIPs:
  - 10.96.110.197
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31297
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:04:03.196Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.29.1","2001:db8:1d::1"],"wrote":["pin","key","label"],"leaving":"S2H7J5M3DMPGMQ2Q5SERTQPYKN"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-bkmhnhboph7swsxagqx4mf6qr7
    metallb.io/ip-allocated-from-pool: delete-dual-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-25T12:03:57Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T12:04:02Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-parking
  resourceVersion: "4227"
  uid: 7e12aac8-2c3d-4573-b087-0d920edd7f06
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.160.209
  clusterIPs:
  - 10.96.160.209
  - fd00:10:96::3:bb68
  externalTrafficPolicy: Local
  healthCheckNodePort: 31392
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 31046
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:04:02.114Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 342b8b7c-0f16-4880-89d4-0308697c23a5
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:S2H7J5M3DMPGMQ2Q5SERTQPYKN
    metallb.io/address-pool: delete-dual-parking
    metallb.io/allow-shared-ip: ipclaim-bkmhnhboph7swsxagqx4mf6qr7
    metallb.io/ip-allocated-from-pool: delete-dual-parking
    metallb.io/loadBalancerIPs: 198.18.29.1
  creationTimestamp: "2026-12-25T12:04:02Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-29-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-29-1
  namespace: metallb-iad-system
  resourceVersion: "4222"
  uid: 66475ddc-5b66-492e-89e4-92d1b0d53059
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.234.112
  clusterIPs:
  - 10.96.234.112
  externalTrafficPolicy: Local
  healthCheckNodePort: 31483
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
    - ip: 198.18.29.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:04:02.115Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 342b8b7c-0f16-4880-89d4-0308697c23a5
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:S2H7J5M3DMPGMQ2Q5SERTQPYKN
    metallb.io/address-pool: delete-dual-parking
    metallb.io/allow-shared-ip: ipclaim-bkmhnhboph7swsxagqx4mf6qr7
    metallb.io/ip-allocated-from-pool: delete-dual-parking
    metallb.io/loadBalancerIPs: 2001:db8:1d::1
  creationTimestamp: "2026-12-25T12:04:02Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-1d--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-1d--1
  namespace: metallb-iad-system
  resourceVersion: "4224"
  uid: 20b9c0d5-9499-4796-825d-e0dc4c582e57
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::f:ec6c
  clusterIPs:
  - fd00:10:96::f:ec6c
  externalTrafficPolicy: Local
  healthCheckNodePort: 30757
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
    local.sdn.cozystack.io/bound-as: '{"uid":"342b8b7c-0f16-4880-89d4-0308697c23a5","addresses":[{"name":"ip-198-18-29-1","address":"198.18.29.1"},{"name":"ip-2001-db8-1d--1","address":"2001:db8:1d::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:03:50Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-parking
  resourceVersion: "4202"
  uid: 342b8b7c-0f16-4880-89d4-0308697c23a5
spec:
  className: delete-dual-parking
  family: Dual
status:
  addresses:
  - address: 198.18.29.1
    name: ip-198-18-29-1
  - address: 2001:db8:1d::1
    name: ip-2001-db8-1d--1
  className: delete-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-25T12:03:52Z"
    message: The class is delete-dual-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:03:55Z"
    message: Bound to 198.18.29.1,2001:db8:1d::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:03:55Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:04:02Z"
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
  creationTimestamp: "2026-12-25T12:03:55Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-29-1
  resourceVersion: "4174"
  uid: d5d30663-7f99-46af-b052-bc975cb46682
spec:
  address: 198.18.29.1
  claimRef:
    name: web
    namespace: delete-dual-parking
    uid: 342b8b7c-0f16-4880-89d4-0308697c23a5
  className: delete-dual-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-25T12:03:55Z"
    message: Bound to claim delete-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:03:58Z"
    message: Service delete-dual-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:03:55Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:03:55Z"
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
  creationTimestamp: "2026-12-25T12:03:54Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-1d--1
  resourceVersion: "4175"
  uid: f86b053d-0c17-49a3-be7d-d557f9e8c932
spec:
  address: 2001:db8:1d::1
  claimRef:
    name: web
    namespace: delete-dual-parking
    uid: 342b8b7c-0f16-4880-89d4-0308697c23a5
  className: delete-dual-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-25T12:03:55Z"
    message: Bound to claim delete-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:03:58Z"
    message: Service delete-dual-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:03:55Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:03:55Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
