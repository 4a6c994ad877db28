# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:55Z"
  labels:
    kubernetes.io/metadata.name: attach-reshaped
  name: attach-reshaped
  resourceVersion: "1468"
  uid: de04b494-ec66-4672-a6f2-c3182340e096
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:55Z"
  generation: 1
  name: attach-reshaped
  namespace: metallb-system
  resourceVersion: "1488"
  uid: 7741638d-07ce-46ad-ae7f-4c3576c0ee5d
spec:
  addresses:
  - 198.18.14.1/32
  - 2001:db8:e::1/128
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
  creationTimestamp: "2026-12-25T12:00:55Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-reshaped
  resourceVersion: "1483"
  uid: ed91d431-19b9-4fdf-aded-f4770d96da30
spec:
  parameters:
    pool: attach-reshaped
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:55Z"
    message: New addresses come from pool attach-reshaped.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:55Z"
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
    metallb.io/loadBalancerIPs: 198.18.14.1
  creationTimestamp: "2026-12-25T12:00:56Z"
  name: rival-pin-v4
  namespace: attach-reshaped
  resourceVersion: "1502"
  uid: aea26e26-185d-4083-a386-19457a5475ee
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.58.10
  clusterIPs:
  - 10.96.58.10
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32159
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
    metallb.io/address-pool: attach-reshaped
  creationTimestamp: "2026-12-25T12:00:56Z"
  name: rival-pool-v4
  namespace: attach-reshaped
  resourceVersion: "1506"
  uid: cb242a57-0547-4c12-b26b-5134fba25673
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.223.237
  clusterIPs:
  - 10.96.223.237
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30649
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
  creationTimestamp: "2026-12-25T12:00:57Z"
  name: web
  namespace: attach-reshaped
  resourceVersion: "1519"
  uid: 2cafc72a-5c5e-4b3d-9c63-bf4aade3e272
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.107.130
  clusterIPs:
  - 10.96.107.130
  externalTrafficPolicy: Local
  healthCheckNodePort: 30671
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32446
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:57.579Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-reshaped
    metallb.drivers.local.sdn.cozystack.io/claim-uid: a535c017-e4ba-49b3-9e3a-498050cf16f3
    metallb.drivers.local.sdn.cozystack.io/class: attach-reshaped
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-reshaped
    metallb.io/allow-shared-ip: ipclaim-vpt2mpiwruovjszjgwbw4prcav
    metallb.io/loadBalancerIPs: 198.18.14.1
  creationTimestamp: "2026-12-25T12:00:55Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-14-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-a535c017-e4ba-49b3-9e3a-498050cf16f3-v4
  namespace: metallb-iad-system
  resourceVersion: "1525"
  uid: 85953adb-27bb-4dda-ad2b-bcdb8fc065da
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.64.107
  clusterIPs:
  - 10.96.64.107
  externalTrafficPolicy: Local
  healthCheckNodePort: 31305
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
    - ip: 198.18.14.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"a535c017-e4ba-49b3-9e3a-498050cf16f3","addresses":[{"name":"ip-198-18-14-1","address":"198.18.14.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:55Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-reshaped
  resourceVersion: "1523"
  uid: a535c017-e4ba-49b3-9e3a-498050cf16f3
spec:
  className: attach-reshaped
  family: IPv4
status:
  addresses:
  - address: 198.18.14.1
    name: ip-198-18-14-1
  className: attach-reshaped
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:56Z"
    message: The class is attach-reshaped.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:56Z"
    message: Bound to 198.18.14.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:56Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:56Z"
    message: 198.18.14.1 is being handed over, with Service web.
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
  creationTimestamp: "2026-12-25T12:00:56Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-14-1
  resourceVersion: "1522"
  uid: ad92494e-7d5e-4823-84aa-4ce4180a3332
spec:
  address: 198.18.14.1
  claimRef:
    name: web
    namespace: attach-reshaped
    uid: a535c017-e4ba-49b3-9e3a-498050cf16f3
  className: attach-reshaped
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-reshaped
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:56Z"
    message: Bound to claim attach-reshaped/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:56Z"
    message: Service attach-reshaped/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:56Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:56Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
