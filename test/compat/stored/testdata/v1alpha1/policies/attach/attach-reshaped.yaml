# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:55Z"
  labels:
    kubernetes.io/metadata.name: attach-reshaped
  name: attach-reshaped
  resourceVersion: "1515"
  uid: f18cb339-afa6-4f12-8f2e-7775908147cf
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:55Z"
  generation: 1
  name: attach-reshaped
  namespace: metallb-system
  resourceVersion: "1535"
  uid: 4b85f9f0-ccaf-4d9c-9590-a2e2ac90b9d1
spec:
  addresses:
  - 198.18.15.1/32
  - 2001:db8:f::1/128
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
  creationTimestamp: "2026-12-29T11:28:55Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-reshaped
  resourceVersion: "1533"
  uid: f9a1f01b-5cb4-411e-98d1-837dd166233c
spec:
  parameters:
    pool: attach-reshaped
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:55Z"
    message: New addresses come from pool attach-reshaped.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:55Z"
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
    metallb.io/loadBalancerIPs: 198.18.15.1
  creationTimestamp: "2026-12-29T11:28:55Z"
  name: rival-pin-v4
  namespace: attach-reshaped
  resourceVersion: "1547"
  uid: 072df5ee-b2d2-4ad5-84cd-e8d577e98b80
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.130.170
  clusterIPs:
  - 10.96.130.170
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32332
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
  creationTimestamp: "2026-12-29T11:28:55Z"
  name: rival-pool-v4
  namespace: attach-reshaped
  resourceVersion: "1552"
  uid: 2e77a71a-2042-47c3-a7a2-43487b8015c0
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.90.124
  clusterIPs:
  - 10.96.90.124
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31457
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
  creationTimestamp: "2026-12-29T11:28:55Z"
  name: web
  namespace: attach-reshaped
  resourceVersion: "1571"
  uid: 3ecee098-f405-4098-b5f7-e166f42d0e90
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.150.220
  clusterIPs:
  - 10.96.150.220
  externalTrafficPolicy: Local
  healthCheckNodePort: 30605
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32263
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:55.785Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-reshaped
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 702553ac-532d-4331-9b36-1ba3a381a074
    metallb.drivers.local.sdn.cozystack.io/class: attach-reshaped
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-reshaped
    metallb.io/allow-shared-ip: ipclaim-tvwsxxq4hii2ge23nppgmzmdnv
    metallb.io/loadBalancerIPs: 198.18.15.1
  creationTimestamp: "2026-12-29T11:28:55Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-15-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-702553ac-532d-4331-9b36-1ba3a381a074-v4
  namespace: metallb-iad-system
  resourceVersion: "1577"
  uid: f02bf689-9d7c-4411-886e-304822d08645
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.190.139
  clusterIPs:
  - 10.96.190.139
  externalTrafficPolicy: Local
  healthCheckNodePort: 31441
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
    - ip: 198.18.15.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"702553ac-532d-4331-9b36-1ba3a381a074","addresses":[{"name":"ip-198-18-15-1","address":"198.18.15.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:55Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-reshaped
  resourceVersion: "1573"
  uid: 702553ac-532d-4331-9b36-1ba3a381a074
spec:
  className: attach-reshaped
  family: IPv4
status:
  addresses:
  - address: 198.18.15.1
    name: ip-198-18-15-1
  className: attach-reshaped
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:55Z"
    message: The class is attach-reshaped.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:55Z"
    message: Bound to 198.18.15.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:55Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:55Z"
    message: 198.18.15.1 is being handed over, with Service web.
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
  creationTimestamp: "2026-12-29T11:28:55Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-15-1
  resourceVersion: "1574"
  uid: a22e6c26-a402-42dc-b712-6c27555791b6
spec:
  address: 198.18.15.1
  claimRef:
    name: web
    namespace: attach-reshaped
    uid: 702553ac-532d-4331-9b36-1ba3a381a074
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
  - lastTransitionTime: "2026-12-29T11:28:55Z"
    message: Bound to claim attach-reshaped/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:55Z"
    message: Service attach-reshaped/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:55Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:55Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
