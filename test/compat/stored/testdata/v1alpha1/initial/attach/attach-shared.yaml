# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:01:05Z"
  labels:
    kubernetes.io/metadata.name: attach-shared
  name: attach-shared
  resourceVersion: "1673"
  uid: 0a4320f4-4e1a-45e8-9cff-40232e8c09de
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:01:05Z"
  generation: 1
  name: attach-shared
  namespace: metallb-system
  resourceVersion: "1705"
  uid: c96de7c8-4958-487e-80de-a715768ab358
spec:
  addresses:
  - 198.18.16.1/32
  - 2001:db8:10::1/128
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
  creationTimestamp: "2026-12-25T12:01:05Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-shared
  resourceVersion: "1695"
  uid: 41ab1dff-6fba-4353-8169-0876da1b7ce8
spec:
  parameters:
    pool: attach-shared
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:05Z"
    message: New addresses come from pool attach-shared.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:01:05Z"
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
    metallb.io/loadBalancerIPs: 198.18.16.1
  creationTimestamp: "2026-12-25T12:01:07Z"
  name: rival-pin-v4
  namespace: attach-shared
  resourceVersion: "1723"
  uid: f9830195-6aec-471f-b897-91cd9bfd34a4
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.150.99
  clusterIPs:
  - 10.96.150.99
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30934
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
  creationTimestamp: "2026-12-25T12:01:07Z"
  name: rival-pool-v4
  namespace: attach-shared
  resourceVersion: "1728"
  uid: 2fcb33e3-5058-426e-a42e-5a2c74ca2dca
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.19.252
  clusterIPs:
  - 10.96.19.252
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32413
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:08.344Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.16.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-jehpdsgxqzun2vm7lsbzqbyqjw
    metallb.io/ip-allocated-from-pool: attach-shared
    metallb.io/loadBalancerIPs: 198.18.16.1
  creationTimestamp: "2026-12-25T12:01:07Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-shared
  resourceVersion: "1762"
  uid: a49c7d50-632c-40e2-9ce4-1fa52ebc1605
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.12.221
  clusterIPs:
  - 10.96.12.221
  externalTrafficPolicy: Local
  healthCheckNodePort: 31831
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31636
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
    - ip: 198.18.16.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:07.989Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 673e6b0f-c409-4f1e-95ba-bd7d949d9dd2
    metallb.drivers.local.sdn.cozystack.io/class: attach-shared
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-shared
    metallb.io/allow-shared-ip: ipclaim-jehpdsgxqzun2vm7lsbzqbyqjw
    metallb.io/ip-allocated-from-pool: attach-shared
    metallb.io/loadBalancerIPs: 198.18.16.1
  creationTimestamp: "2026-12-25T12:01:05Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-16-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-673e6b0f-c409-4f1e-95ba-bd7d949d9dd2-v4
  namespace: metallb-iad-system
  resourceVersion: "1751"
  uid: ff9e08c3-74d1-4d5f-8758-2762bb7d58bc
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.118.158
  clusterIPs:
  - 10.96.118.158
  externalTrafficPolicy: Local
  healthCheckNodePort: 31829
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
    - ip: 198.18.16.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"673e6b0f-c409-4f1e-95ba-bd7d949d9dd2","addresses":[{"name":"ip-198-18-16-1","address":"198.18.16.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:01:05Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-shared
  resourceVersion: "1743"
  uid: 673e6b0f-c409-4f1e-95ba-bd7d949d9dd2
spec:
  className: attach-shared
  family: IPv4
status:
  addresses:
  - address: 198.18.16.1
    name: ip-198-18-16-1
  className: attach-shared
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:06Z"
    message: The class is attach-shared.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:01:06Z"
    message: Bound to 198.18.16.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:06Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:01:06Z"
    message: 198.18.16.1 is being handed over, with Service web.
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
  creationTimestamp: "2026-12-25T12:01:06Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-16-1
  resourceVersion: "1741"
  uid: b8b5fe8f-2ea0-4bce-8282-ab00ac54b875
spec:
  address: 198.18.16.1
  claimRef:
    name: web
    namespace: attach-shared
    uid: 673e6b0f-c409-4f1e-95ba-bd7d949d9dd2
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
  - lastTransitionTime: "2026-12-25T12:01:06Z"
    message: Bound to claim attach-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:06Z"
    message: Service attach-shared/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:01:06Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:01:06Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
