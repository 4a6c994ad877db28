# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:55Z"
  labels:
    kubernetes.io/metadata.name: attach-reshaped
  name: attach-reshaped
  resourceVersion: "1752"
  uid: d7a68827-1b62-4142-8a9c-1ae1aa441575
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:55Z"
  generation: 1
  name: attach-reshaped
  namespace: metallb-system
  resourceVersion: "1773"
  uid: 4561dd1c-434c-4104-8930-7179048bd094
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
  creationTimestamp: "2026-12-31T11:31:55Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-reshaped
  resourceVersion: "1769"
  uid: 8151d653-4146-4062-b8b9-3d0aea5e79aa
spec:
  parameters:
    pool: attach-reshaped
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:55Z"
    message: New addresses come from pool attach-reshaped.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:55Z"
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
  creationTimestamp: "2026-12-31T11:31:56Z"
  name: rival-pin-v4
  namespace: attach-reshaped
  resourceVersion: "1782"
  uid: 76b21f97-1752-4741-9ef9-338c3ea43245
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.142.130
  clusterIPs:
  - 10.96.142.130
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32015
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
  creationTimestamp: "2026-12-31T11:31:56Z"
  name: rival-pool-v4
  namespace: attach-reshaped
  resourceVersion: "1787"
  uid: 4ce51ece-2e8d-4056-8266-e55a7f0f96ae
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.97.234
  clusterIPs:
  - 10.96.97.234
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31344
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
  creationTimestamp: "2026-12-31T11:31:56Z"
  name: web
  namespace: attach-reshaped
  resourceVersion: "1798"
  uid: 8521183a-d4d2-4507-9b22-2438af4ad1bf
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.132.193
  clusterIPs:
  - 10.96.132.193
  externalTrafficPolicy: Local
  healthCheckNodePort: 31577
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31898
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:56.555Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-reshaped
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 1a08fdb5-543d-46fc-8e03-61b053e97285
    metallb.drivers.local.sdn.cozystack.io/class: attach-reshaped
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-reshaped
    metallb.io/allow-shared-ip: ipclaim-ocqol7yksswmxjjzrdktwgrr56
    metallb.io/loadBalancerIPs: 198.18.16.1
  creationTimestamp: "2026-12-31T11:31:55Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-16-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-1a08fdb5-543d-46fc-8e03-61b053e97285-v4
  namespace: metallb-iad-system
  resourceVersion: "1804"
  uid: 83753f11-72b0-432e-b3ea-e3412bd5dde4
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.136.11
  clusterIPs:
  - 10.96.136.11
  externalTrafficPolicy: Local
  healthCheckNodePort: 32353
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
    local.sdn.cozystack.io/bound-as: '{"uid":"1a08fdb5-543d-46fc-8e03-61b053e97285","addresses":[{"name":"ip-198-18-16-1","address":"198.18.16.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:55Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-reshaped
  resourceVersion: "1801"
  uid: 1a08fdb5-543d-46fc-8e03-61b053e97285
spec:
  className: attach-reshaped
  family: IPv4
status:
  addresses:
  - address: 198.18.16.1
    name: ip-198-18-16-1
  className: attach-reshaped
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:56Z"
    message: The class is attach-reshaped.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:56Z"
    message: Bound to 198.18.16.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:56Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:56Z"
    message: 198.18.16.1 is being handed over, with Service web.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:56Z"
    message: The claim has 198.18.16.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:56Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-16-1
  resourceVersion: "1799"
  uid: c31d927d-2569-4faf-81f1-b6bcb09470fe
spec:
  address: 198.18.16.1
  claimRef:
    name: web
    namespace: attach-reshaped
    uid: 1a08fdb5-543d-46fc-8e03-61b053e97285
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
  - lastTransitionTime: "2026-12-31T11:31:56Z"
    message: Bound to claim attach-reshaped/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:56Z"
    message: Service attach-reshaped/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:56Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:56Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
