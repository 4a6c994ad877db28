# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:56Z"
  labels:
    kubernetes.io/metadata.name: attach-pinned
  name: attach-pinned
  resourceVersion: "1603"
  uid: a074c076-b9a1-429e-8da9-795ebedefe65
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:56Z"
  generation: 1
  name: attach-pinned
  namespace: metallb-system
  resourceVersion: "1634"
  uid: 59aafb4c-8203-4550-b69d-cdb3b2e71ea0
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
  creationTimestamp: "2026-12-29T11:28:56Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-pinned
  resourceVersion: "1622"
  uid: e352155e-f451-44cf-9fa6-41bc924097a9
spec:
  parameters:
    pool: attach-pinned
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:56Z"
    message: New addresses come from pool attach-pinned.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:56Z"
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
  creationTimestamp: "2026-12-29T11:28:56Z"
  name: rival-pin-v4
  namespace: attach-pinned
  resourceVersion: "1648"
  uid: 0bcad000-574c-42df-8c46-958743870061
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.192.169
  clusterIPs:
  - 10.96.192.169
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32046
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
    metallb.io/address-pool: attach-pinned
  creationTimestamp: "2026-12-29T11:28:56Z"
  name: rival-pool-v4
  namespace: attach-pinned
  resourceVersion: "1653"
  uid: 29b9ff73-d755-4176-b292-b96d880618ab
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.38.248
  clusterIPs:
  - 10.96.38.248
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30587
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:57.191Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.16.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-jvlrktgu6fwz3nj5y3sq7ucx75
    metallb.io/ip-allocated-from-pool: unanswered
    metallb.io/loadBalancerIPs: 198.18.16.1
  creationTimestamp: "2026-12-29T11:28:57Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: attach-pinned
  resourceVersion: "1678"
  uid: 1b85fcfe-da75-40e4-8dd7-3b83c63577b8
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.132.250
  clusterIPs:
  - 10.96.132.250
  externalTrafficPolicy: Local
  healthCheckNodePort: 31531
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30960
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:57.158Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-pinned
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 7dc62bb8-839b-4215-a3ec-deb939631219
    metallb.drivers.local.sdn.cozystack.io/class: attach-pinned
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-pinned
    metallb.io/allow-shared-ip: ipclaim-jvlrktgu6fwz3nj5y3sq7ucx75
    metallb.io/ip-allocated-from-pool: attach-pinned
    metallb.io/loadBalancerIPs: 198.18.16.1
  creationTimestamp: "2026-12-29T11:28:56Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-16-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-7dc62bb8-839b-4215-a3ec-deb939631219-v4
  namespace: metallb-iad-system
  resourceVersion: "1677"
  uid: 725d6bee-7e8f-45cc-b1c3-385027f54431
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.174.70
  clusterIPs:
  - 10.96.174.70
  externalTrafficPolicy: Local
  healthCheckNodePort: 32422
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
    local.sdn.cozystack.io/bound-as: '{"uid":"7dc62bb8-839b-4215-a3ec-deb939631219","addresses":[{"name":"ip-198-18-16-1","address":"198.18.16.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:56Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-pinned
  resourceVersion: "1673"
  uid: 7dc62bb8-839b-4215-a3ec-deb939631219
spec:
  className: attach-pinned
  family: IPv4
status:
  addresses:
  - address: 198.18.16.1
    name: ip-198-18-16-1
  className: attach-pinned
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:56Z"
    message: The class is attach-pinned.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:56Z"
    message: Bound to 198.18.16.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:56Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:56Z"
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
  creationTimestamp: "2026-12-29T11:28:56Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-16-1
  resourceVersion: "1672"
  uid: 2637cd30-2c38-4aba-9055-77ddeb39e859
spec:
  address: 198.18.16.1
  claimRef:
    name: web
    namespace: attach-pinned
    uid: 7dc62bb8-839b-4215-a3ec-deb939631219
  className: attach-pinned
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-pinned
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:56Z"
    message: Bound to claim attach-pinned/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:56Z"
    message: Service attach-pinned/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:56Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:56Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
