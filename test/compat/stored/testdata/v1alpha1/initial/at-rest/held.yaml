# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:19Z"
  labels:
    kubernetes.io/metadata.name: held
  name: held
  resourceVersion: "679"
  uid: 6380e5e9-5968-4043-8627-427ede1118a2
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:19Z"
  generation: 1
  name: held
  namespace: metallb-system
  resourceVersion: "1188"
  uid: 20f7b6b5-e7b5-4a11-9e20-72fd48baaf59
spec:
  addresses:
  - 198.18.6.1-198.18.6.9
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 0
  availableIPv4: 8
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-25T12:00:19Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: held
  resourceVersion: "690"
  uid: 6a07027a-d987-4a89-94fb-395cbb4f0b51
spec:
  parameters:
    pool: held
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
  releaseDelay: 1s
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:19Z"
    message: New addresses come from pool held.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:19Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:20.679Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: held
    metallb.io/address-pool: held
    metallb.io/allow-shared-ip: ipclaim-db3jfpf7oqmj4lyezzghws45vn
    metallb.io/ip-allocated-from-pool: held
    metallb.io/loadBalancerIPs: 198.18.6.1
  creationTimestamp: "2026-12-25T12:00:19Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-6-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-2b122f23-317b-407a-814e-760e91fde5f9-v4
  namespace: metallb-iad-system
  resourceVersion: "720"
  uid: 5eabc2df-d0dc-4b35-bbd2-53e475ec2174
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.165.92
  clusterIPs:
  - 10.96.165.92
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
    - ip: 198.18.6.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    ipaddress.local.sdn.cozystack.io/held: "true"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:19Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-6-1
  resourceVersion: "709"
  uid: c64a5444-80b0-470e-8589-1dee2f5c3655
spec:
  address: 198.18.6.1
  claimRef:
    name: web
    namespace: held
    uid: 2b122f23-317b-407a-814e-760e91fde5f9
  className: held
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:20Z"
    message: Claim held/web was deleted. No claim gets the address until claimRef
      is cleared.
    observedGeneration: 1
    reason: Released
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:19Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:19Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:19Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Released
