# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:11Z"
  labels:
    kubernetes.io/metadata.name: detach-parking
  name: detach-parking
  resourceVersion: "2839"
  uid: e0c7efb4-e5cf-404f-8f0f-e39bd7e6f6ae
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:11Z"
  generation: 1
  name: detach-parking
  namespace: metallb-system
  resourceVersion: "3000"
  uid: 35a6955d-fd54-4687-9712-cb533549a1fe
spec:
  addresses:
  - 198.18.25.1/32
  - 2001:db8:19::1/128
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
  creationTimestamp: "2026-12-29T11:29:11Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-parking
  resourceVersion: "2861"
  uid: 6040c8f9-90be-4bf4-8b9f-ce827e18928d
spec:
  parameters:
    pool: detach-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:11Z"
    message: New addresses come from pool detach-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:11Z"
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
    metallb.io/loadBalancerIPs: 198.18.25.1
  creationTimestamp: "2026-12-29T11:29:11Z"
  name: rival-pin-v4
  namespace: detach-parking
  resourceVersion: "2905"
  uid: 668ba091-2175-400b-b1bb-cf6735cddae3
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.234.15
  clusterIPs:
  - 10.96.234.15
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30478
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
    metallb.io/address-pool: detach-parking
  creationTimestamp: "2026-12-29T11:29:11Z"
  name: rival-pool-v4
  namespace: detach-parking
  resourceVersion: "2910"
  uid: 29097fa8-c2b5-4bfc-9ef1-c3afb5980731
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.54.61
  clusterIPs:
  - 10.96.54.61
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31937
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:13.33Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.25.1"],"wrote":["pin","key","label"],"leaving":"TOQ7DUY3JYVJUCVWJWNO63KBOH"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-sud5mmjjdkp46lyh2cui6qfhj3
    metallb.io/ip-allocated-from-pool: detach-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-29T11:29:12Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-parking
  resourceVersion: "3006"
  uid: ac1084fa-9a03-43a1-89de-257abce5bd60
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.193.84
  clusterIPs:
  - 10.96.193.84
  externalTrafficPolicy: Local
  healthCheckNodePort: 30558
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32310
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
    - ip: 198.18.25.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:12.994Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 9006e800-1ac8-4971-94af-c1bb536d946f
    metallb.drivers.local.sdn.cozystack.io/class: detach-parking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:TOQ7DUY3JYVJUCVWJWNO63KBOH
    metallb.io/address-pool: detach-parking
    metallb.io/allow-shared-ip: ipclaim-sud5mmjjdkp46lyh2cui6qfhj3
    metallb.io/ip-allocated-from-pool: detach-parking
    metallb.io/loadBalancerIPs: 198.18.25.1
  creationTimestamp: "2026-12-29T11:29:12Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-25-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-25-1
  namespace: metallb-iad-system
  resourceVersion: "3004"
  uid: 7b7317ca-968d-4c22-bf23-d81e43f0df51
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.59.32
  clusterIPs:
  - 10.96.59.32
  externalTrafficPolicy: Local
  healthCheckNodePort: 31556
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
    - ip: 198.18.25.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"9006e800-1ac8-4971-94af-c1bb536d946f","addresses":[{"name":"ip-198-18-25-1","address":"198.18.25.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:11Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-parking
  resourceVersion: "2982"
  uid: 9006e800-1ac8-4971-94af-c1bb536d946f
spec:
  className: detach-parking
  family: IPv4
status:
  addresses:
  - address: 198.18.25.1
    name: ip-198-18-25-1
  className: detach-parking
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:11Z"
    message: The class is detach-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:11Z"
    message: Bound to 198.18.25.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:11Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:12Z"
    message: Service web is handing 198.18.25.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-29T11:29:11Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-25-1
  resourceVersion: "2950"
  uid: 34b78f3b-9983-46a1-9eeb-d3b2313df39c
spec:
  address: 198.18.25.1
  claimRef:
    name: web
    namespace: detach-parking
    uid: 9006e800-1ac8-4971-94af-c1bb536d946f
  className: detach-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-parking
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:11Z"
    message: Bound to claim detach-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:12Z"
    message: Service detach-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:11Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:11Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
