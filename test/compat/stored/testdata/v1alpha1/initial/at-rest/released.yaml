# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:40Z"
  labels:
    kubernetes.io/metadata.name: released
  name: released
  resourceVersion: "1212"
  uid: c4ae926a-940a-49ac-b0b8-086837e3f56a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:40Z"
  generation: 1
  name: released
  namespace: metallb-system
  resourceVersion: "1298"
  uid: 2ab87bf1-5981-4afd-9317-b3f2326cfa29
spec:
  addresses:
  - 198.18.12.1-198.18.12.9
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 2
  assignedIPv6: 0
  availableIPv4: 7
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-25T12:00:40Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: released
  resourceVersion: "1233"
  uid: 9c4feaa7-43b1-471a-8f38-1cfdf54384c1
spec:
  parameters:
    pool: released
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:41Z"
    message: New addresses come from pool released.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:41Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:42.975Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: released
    metallb.io/address-pool: released
    metallb.io/allow-shared-ip: ipclaim-n53yhgnt5xi4j3exdzox2xs2sd
    metallb.io/ip-allocated-from-pool: released
    metallb.io/loadBalancerIPs: 198.18.12.1
  creationTimestamp: "2026-12-25T12:00:41Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-12-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-84c6eb4f-1614-4948-9845-7be0e2af7b93-v4
  namespace: metallb-iad-system
  resourceVersion: "1275"
  uid: 3fea9f23-c023-4752-b52d-5261ffa4a80d
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.199.165
  clusterIPs:
  - 10.96.199.165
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
    - ip: 198.18.12.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:45.546Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: released
    metallb.io/address-pool: released
    metallb.io/allow-shared-ip: ipclaim-amwztls4kupao2wcg2nfzkc5sw
    metallb.io/ip-allocated-from-pool: released
    metallb.io/loadBalancerIPs: 198.18.12.2
  creationTimestamp: "2026-12-25T12:00:43Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-12-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ff385c68-6242-410b-b5fe-af963586ae8c-v4
  namespace: metallb-iad-system
  resourceVersion: "1325"
  uid: a5b21269-8507-488d-8ee5-b849208eea27
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.5.94
  clusterIPs:
  - 10.96.5.94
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
    - ip: 198.18.12.2
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:42Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-12-1
  resourceVersion: "1258"
  uid: 9dcf58c1-55fa-4fa8-bed8-130cf4c56f3d
spec:
  address: 198.18.12.1
  claimRef:
    name: retained
    namespace: released
    uid: 84c6eb4f-1614-4948-9845-7be0e2af7b93
  className: released
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:42Z"
    message: Claim released/retained was deleted. No claim gets the address until
      claimRef is cleared.
    observedGeneration: 1
    reason: Released
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:42Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:42Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:42Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Released
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:44Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 2
  name: ip-198-18-12-2
  resourceVersion: "1329"
  uid: 8629e194-e04b-4bc8-9efa-c1cb9c61fbef
spec:
  address: 198.18.12.2
  className: released
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:45Z"
    message: Any claim of its class may bind it.
    observedGeneration: 2
    reason: Available
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:44Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:44Z"
    message: No other Service has the address.
    observedGeneration: 2
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:44Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 2
    reason: Held
    status: "True"
    type: Held
  phase: Available
