# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:29Z"
  labels:
    kubernetes.io/metadata.name: placeholders
  name: placeholders
  resourceVersion: "919"
  uid: 701d30ca-8fa8-4290-979e-15ca8e373607
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:29Z"
  generation: 1
  name: placeholders
  namespace: metallb-system
  resourceVersion: "998"
  uid: e0a4e998-d048-4a9a-949a-79b77d5471a1
spec:
  addresses:
  - 198.18.10.1-198.18.10.9
  - 2001:db8:a::/64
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
  creationTimestamp: "2026-12-25T12:00:29Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: placeholders
  resourceVersion: "934"
  uid: e5279a00-67ab-4d44-86f8-31a7c8c3f389
spec:
  parameters:
    pool: placeholders
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:29Z"
    message: New addresses come from pool placeholders.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:29Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:29.852Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: dual
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: placeholders
    metallb.drivers.local.sdn.cozystack.io/claim-uid: dc652535-4a9b-4150-9d36-d319364a3562
    metallb.drivers.local.sdn.cozystack.io/class: placeholders
    metallb.io/address-pool: placeholders
    metallb.io/allow-shared-ip: ipclaim-hmfbpo6bxytgxieffa7gp42ha4
    metallb.io/ip-allocated-from-pool: placeholders
    metallb.io/loadBalancerIPs: 198.18.10.1
  creationTimestamp: "2026-12-25T12:00:30Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-10-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-dc652535-4a9b-4150-9d36-d319364a3562-v4
  namespace: metallb-iad-system
  resourceVersion: "947"
  uid: 2fbc3c1c-6470-4d8d-8d7a-2865a79d2c94
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.179.175
  clusterIPs:
  - 10.96.179.175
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
    - ip: 198.18.10.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:29.852Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: dual
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: placeholders
    metallb.drivers.local.sdn.cozystack.io/claim-uid: dc652535-4a9b-4150-9d36-d319364a3562
    metallb.drivers.local.sdn.cozystack.io/class: placeholders
    metallb.io/address-pool: placeholders
    metallb.io/allow-shared-ip: ipclaim-hmfbpo6bxytgxieffa7gp42ha4
    metallb.io/ip-allocated-from-pool: placeholders
    metallb.io/loadBalancerIPs: '2001:db8:a::'
  creationTimestamp: "2026-12-25T12:00:29Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-a--0
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-dc652535-4a9b-4150-9d36-d319364a3562-v6
  namespace: metallb-iad-system
  resourceVersion: "941"
  uid: 3afe7ff8-43ec-454f-9b2a-985a8413ecd9
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::9:e5c
  clusterIPs:
  - fd00:10:96::9:e5c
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
    - ip: '2001:db8:a::'
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:35.013Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: taken-back
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: placeholders
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 6cc2256d-e097-4f5e-8f1f-bb217b8a09d0
    metallb.drivers.local.sdn.cozystack.io/class: placeholders
    metallb.io/address-pool: placeholders
    metallb.io/allow-shared-ip: ipclaim-3dzr4rtq5rgulropajwnlm5o74
    metallb.io/ip-allocated-from-pool: placeholders
    metallb.io/loadBalancerIPs: 198.18.10.2
  creationTimestamp: "2026-12-25T12:00:34Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-10-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-10-2
  namespace: metallb-iad-system
  resourceVersion: "1059"
  uid: f56270e2-206f-4f08-bc74-3f76f504ba8d
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.49.157
  clusterIPs:
  - 10.96.49.157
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
    - ip: 198.18.10.2
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T12:00:32Z"
  name: taken-back
  namespace: placeholders
  resourceVersion: "1061"
  uid: 3dda5a49-89f2-425d-a20e-2d1d22f4d4b8
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.46.149
  clusterIPs:
  - 10.96.46.149
  externalTrafficPolicy: Local
  healthCheckNodePort: 32723
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30643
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
    local.sdn.cozystack.io/bound-as: '{"uid":"dc652535-4a9b-4150-9d36-d319364a3562","addresses":[{"name":"ip-198-18-10-1","address":"198.18.10.1"},{"name":"ip-2001-db8-a--0","address":"2001:db8:a::"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:29Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: dual
  namespace: placeholders
  resourceVersion: "962"
  uid: dc652535-4a9b-4150-9d36-d319364a3562
spec:
  className: placeholders
  family: Dual
status:
  addresses:
  - address: 198.18.10.1
    name: ip-198-18-10-1
  - address: '2001:db8:a::'
    name: ip-2001-db8-a--0
  className: placeholders
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:30Z"
    message: The class is placeholders.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:30Z"
    message: Bound to 198.18.10.1,2001:db8:a::.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:30Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:30Z"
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
    local.sdn.cozystack.io/bound-as: '{"uid":"6cc2256d-e097-4f5e-8f1f-bb217b8a09d0","addresses":[{"name":"ip-198-18-10-2","address":"198.18.10.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:30Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: taken-back
  namespace: placeholders
  resourceVersion: "1071"
  uid: 6cc2256d-e097-4f5e-8f1f-bb217b8a09d0
spec:
  className: placeholders
  family: IPv4
status:
  addresses:
  - address: 198.18.10.2
    name: ip-198-18-10-2
  className: placeholders
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:31Z"
    message: The class is placeholders.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:31Z"
    message: Bound to 198.18.10.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:31Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:34Z"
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
  creationTimestamp: "2026-12-25T12:00:30Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-10-1
  resourceVersion: "959"
  uid: 8230250e-553f-4a5a-a459-ed81b3580cb0
spec:
  address: 198.18.10.1
  claimRef:
    name: dual
    namespace: placeholders
    uid: dc652535-4a9b-4150-9d36-d319364a3562
  className: placeholders
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:30Z"
    message: Bound to claim placeholders/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:30Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:30Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:30Z"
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
  creationTimestamp: "2026-12-25T12:00:31Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-10-2
  resourceVersion: "1066"
  uid: e8f5c695-384d-4af5-bdd1-0ca2b84d2164
spec:
  address: 198.18.10.2
  claimRef:
    name: taken-back
    namespace: placeholders
    uid: 6cc2256d-e097-4f5e-8f1f-bb217b8a09d0
  className: placeholders
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:31Z"
    message: Bound to claim placeholders/taken-back.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:35Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:31Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:31Z"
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
  creationTimestamp: "2026-12-25T12:00:30Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-a--0
  resourceVersion: "950"
  uid: 38f0fc04-adf8-405d-8e1c-3404015c860a
spec:
  address: '2001:db8:a::'
  claimRef:
    name: dual
    namespace: placeholders
    uid: dc652535-4a9b-4150-9d36-d319364a3562
  className: placeholders
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:30Z"
    message: Bound to claim placeholders/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:30Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:30Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:30Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
