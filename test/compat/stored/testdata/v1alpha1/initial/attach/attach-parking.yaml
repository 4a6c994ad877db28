# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:01:10Z"
  labels:
    kubernetes.io/metadata.name: attach-parking
  name: attach-parking
  resourceVersion: "1790"
  uid: 9d541077-6426-4a14-b90c-3411c5c089c8
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:01:10Z"
  generation: 1
  name: attach-parking
  namespace: metallb-system
  resourceVersion: "1885"
  uid: f0533afc-c20d-474c-849b-042115947adb
spec:
  addresses:
  - 198.18.17.1/32
  - 2001:db8:11::1/128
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
  creationTimestamp: "2026-12-25T12:01:10Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-parking
  resourceVersion: "1805"
  uid: 8ec0f59c-ca7b-442b-85d5-707a1c12e119
spec:
  parameters:
    pool: attach-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:10Z"
    message: New addresses come from pool attach-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:01:10Z"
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
    metallb.io/loadBalancerIPs: 198.18.17.1
  creationTimestamp: "2026-12-25T12:01:13Z"
  name: rival-pin-v4
  namespace: attach-parking
  resourceVersion: "1850"
  uid: 6b98edcb-9ed5-46d2-bae6-e31596dc56b1
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.68.130
  clusterIPs:
  - 10.96.68.130
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31536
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
    metallb.io/address-pool: attach-parking
  creationTimestamp: "2026-12-25T12:01:13Z"
  name: rival-pool-v4
  namespace: attach-parking
  resourceVersion: "1854"
  uid: 1145927a-6624-41dd-a632-beb1f4249700
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.179.178
  clusterIPs:
  - 10.96.179.178
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31855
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:14.462Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.17.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-etb4fpjiucd6u2wqzfsfqylme4
    metallb.io/ip-allocated-from-pool: attach-parking
    metallb.io/loadBalancerIPs: 198.18.17.1
  creationTimestamp: "2026-12-25T12:01:14Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-parking
  resourceVersion: "1884"
  uid: 4c6f5298-3973-40b1-b737-88039849d4f5
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.241.249
  clusterIPs:
  - 10.96.241.249
  externalTrafficPolicy: Local
  healthCheckNodePort: 30708
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32330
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
    - ip: 198.18.17.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:15.591Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 97bbadd1-c4a3-4bca-becf-cb39ab4b44d9
    metallb.drivers.local.sdn.cozystack.io/class: attach-parking
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-parking
    metallb.io/allow-shared-ip: ipclaim-etb4fpjiucd6u2wqzfsfqylme4
    metallb.io/ip-allocated-from-pool: attach-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-25T12:01:10Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-17-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-97bbadd1-c4a3-4bca-becf-cb39ab4b44d9-v4
  namespace: metallb-iad-system
  resourceVersion: "1889"
  uid: 2c4f737d-a3fd-4ad7-afff-6d5b2aaef7c5
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.2.28
  clusterIPs:
  - 10.96.2.28
  externalTrafficPolicy: Local
  healthCheckNodePort: 30548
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
    - ip: 198.18.17.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"97bbadd1-c4a3-4bca-becf-cb39ab4b44d9","addresses":[{"name":"ip-198-18-17-1","address":"198.18.17.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:01:10Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-parking
  resourceVersion: "1874"
  uid: 97bbadd1-c4a3-4bca-becf-cb39ab4b44d9
spec:
  className: attach-parking
  family: IPv4
status:
  addresses:
  - address: 198.18.17.1
    name: ip-198-18-17-1
  className: attach-parking
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:12Z"
    message: The class is attach-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:01:13Z"
    message: Bound to 198.18.17.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:12Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:01:12Z"
    message: 198.18.17.1 is being handed over, with Service web.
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
  creationTimestamp: "2026-12-25T12:01:12Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-17-1
  resourceVersion: "1871"
  uid: 8e9e5631-8808-45b8-9ee0-1f9ce0184c2d
spec:
  address: 198.18.17.1
  claimRef:
    name: web
    namespace: attach-parking
    uid: 97bbadd1-c4a3-4bca-becf-cb39ab4b44d9
  className: attach-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-parking
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:12Z"
    message: Bound to claim attach-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:12Z"
    message: Service attach-parking/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:01:12Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:01:12Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
