# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:26Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-rekeyed
  name: delete-dual-rekeyed
  resourceVersion: "4063"
  uid: 40714139-6231-485f-837d-5745accc1d56
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:26Z"
  generation: 1
  name: delete-dual-rekeyed
  namespace: metallb-system
  resourceVersion: "4117"
  uid: 3a337a7c-2e48-43ef-80d5-3f2a453f4af8
spec:
  addresses:
  - 198.18.31.1/32
  - 2001:db8:1f::1/128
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
  creationTimestamp: "2026-12-29T11:29:26Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-rekeyed
  resourceVersion: "4083"
  uid: 66eba596-5324-4367-9a94-570cf4752e86
spec:
  parameters:
    pool: delete-dual-rekeyed
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:26Z"
    message: New addresses come from pool delete-dual-rekeyed.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:26Z"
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
    metallb.io/loadBalancerIPs: 198.18.31.1
  creationTimestamp: "2026-12-29T11:29:27Z"
  name: rival-pin-v4
  namespace: delete-dual-rekeyed
  resourceVersion: "4132"
  uid: 33fe2ed9-e129-4fee-b7eb-cb9001d71049
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.15.25
  clusterIPs:
  - 10.96.15.25
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30642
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
    metallb.io/address-pool: delete-dual-rekeyed
  creationTimestamp: "2026-12-29T11:29:27Z"
  name: rival-pool-v4
  namespace: delete-dual-rekeyed
  resourceVersion: "4138"
  uid: 483cfe69-cb24-4e9b-954c-6a9c353c79d2
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.203.138
  clusterIPs:
  - 10.96.203.138
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31235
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:29.225Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.31.1","2001:db8:1f::1"],"wrote":["pin","key","label"],"leaving":"DCH626HRNDZSRKMYYOWHGU4UGZ"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-k3yrmamq5yiqhej2kzjlszorx4
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-29T11:29:27Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-29T11:29:28Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-rekeyed
  resourceVersion: "4255"
  uid: 0138272d-c801-41a3-bc99-0fbb75a8e4c7
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.181.103
  clusterIPs:
  - 10.96.181.103
  - fd00:10:96::6:90fd
  externalTrafficPolicy: Local
  healthCheckNodePort: 30528
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 31233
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:29.292Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-rekeyed
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 978c6564-7ae1-4375-ae32-46bda63db3f3
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-rekeyed
    metallb.io/address-pool: delete-dual-rekeyed
    metallb.io/allow-shared-ip: ipclaim-yinjq4t3ekio35jdmwvqwnegow
    metallb.io/loadBalancerIPs: 198.18.31.1
  creationTimestamp: "2026-12-29T11:29:28Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-31-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-31-1
  namespace: metallb-iad-system
  resourceVersion: "4259"
  uid: 6be19df3-f1fd-4ef2-a96c-9bece3687e6e
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.125.164
  clusterIPs:
  - 10.96.125.164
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
    - ip: 198.18.31.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:28.76Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-rekeyed
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 978c6564-7ae1-4375-ae32-46bda63db3f3
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-rekeyed
    metallb.drivers.local.sdn.cozystack.io/handover: taking:DCH626HRNDZSRKMYYOWHGU4UGZ
    metallb.io/address-pool: delete-dual-rekeyed
    metallb.io/allow-shared-ip: ipclaim-k3yrmamq5yiqhej2kzjlszorx4
    metallb.io/ip-allocated-from-pool: delete-dual-rekeyed
    metallb.io/loadBalancerIPs: 2001:db8:1f::1
  creationTimestamp: "2026-12-29T11:29:28Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-1f--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-1f--1
  namespace: metallb-iad-system
  resourceVersion: "4247"
  uid: 240076e6-b37d-4b24-9463-f4a9c9497b20
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::2:8468
  clusterIPs:
  - fd00:10:96::2:8468
  externalTrafficPolicy: Local
  healthCheckNodePort: 30269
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
    - ip: 2001:db8:1f::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"978c6564-7ae1-4375-ae32-46bda63db3f3","addresses":[{"name":"ip-198-18-31-1","address":"198.18.31.1"},{"name":"ip-2001-db8-1f--1","address":"2001:db8:1f::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:26Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-rekeyed
  resourceVersion: "4250"
  uid: 978c6564-7ae1-4375-ae32-46bda63db3f3
spec:
  className: delete-dual-rekeyed
  family: Dual
status:
  addresses:
  - address: 198.18.31.1
    name: ip-198-18-31-1
  - address: 2001:db8:1f::1
    name: ip-2001-db8-1f--1
  className: delete-dual-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:27Z"
    message: The class is delete-dual-rekeyed.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:27Z"
    message: Bound to 198.18.31.1,2001:db8:1f::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:27Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:28Z"
    message: Service web is handing 198.18.31.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-29T11:29:27Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-31-1
  resourceVersion: "4201"
  uid: fef9bc18-a9a7-4c58-ade9-80e4c1ffee7f
spec:
  address: 198.18.31.1
  claimRef:
    name: web
    namespace: delete-dual-rekeyed
    uid: 978c6564-7ae1-4375-ae32-46bda63db3f3
  className: delete-dual-rekeyed
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:27Z"
    message: Bound to claim delete-dual-rekeyed/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:28Z"
    message: Service delete-dual-rekeyed/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:27Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:27Z"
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
  creationTimestamp: "2026-12-29T11:29:27Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-1f--1
  resourceVersion: "4202"
  uid: c72294ba-08fd-4d0e-9a83-e79cb5bf5309
spec:
  address: 2001:db8:1f::1
  claimRef:
    name: web
    namespace: delete-dual-rekeyed
    uid: 978c6564-7ae1-4375-ae32-46bda63db3f3
  className: delete-dual-rekeyed
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:27Z"
    message: Bound to claim delete-dual-rekeyed/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:28Z"
    message: Service delete-dual-rekeyed/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:27Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:27Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
