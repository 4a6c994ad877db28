# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:51Z"
  labels:
    kubernetes.io/metadata.name: released
  name: released
  resourceVersion: "1250"
  uid: e92de1cd-60f6-4b88-b3c6-3d47e867138b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:51Z"
  generation: 1
  name: released
  namespace: metallb-system
  resourceVersion: "1347"
  uid: c040a27f-3375-4e0e-99ce-08f9d49f13e8
spec:
  addresses:
  - 198.18.13.1-198.18.13.9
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
  creationTimestamp: "2026-12-29T11:28:51Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: released
  resourceVersion: "1266"
  uid: 3c615888-7cb0-4344-b06a-68fc79b772c9
spec:
  parameters:
    pool: released
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: New addresses come from pool released.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:51Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:52.749Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: released
    metallb.io/address-pool: released
    metallb.io/allow-shared-ip: ipclaim-fto6uwqtrkbqa66ltwocbmp5wi
    metallb.io/ip-allocated-from-pool: released
    metallb.io/loadBalancerIPs: 198.18.13.2
  creationTimestamp: "2026-12-29T11:28:52Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-13-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-66dc5d0e-3a09-49de-954d-d9fbf4cee5b5-v4
  namespace: metallb-iad-system
  resourceVersion: "1376"
  uid: 00b483f4-999b-4640-b248-c30a0a4d3ee8
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.238.217
  clusterIPs:
  - 10.96.238.217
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
    - ip: 198.18.13.2
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:52.172Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: released
    metallb.io/address-pool: released
    metallb.io/allow-shared-ip: ipclaim-kq3ouxirdey7nzgszur5yklh7z
    metallb.io/ip-allocated-from-pool: released
    metallb.io/loadBalancerIPs: 198.18.13.1
  creationTimestamp: "2026-12-29T11:28:51Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-13-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-967d8eaa-8a18-4c34-a1c2-e63e46c13213-v4
  namespace: metallb-iad-system
  resourceVersion: "1332"
  uid: ef4c3fab-dd4a-48aa-a019-d57b61ce0a0c
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.230.15
  clusterIPs:
  - 10.96.230.15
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
    - ip: 198.18.13.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:51Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-13-1
  resourceVersion: "1306"
  uid: df5c5510-a77e-4e2d-9198-35820caaf7ab
spec:
  address: 198.18.13.1
  claimRef:
    name: retained
    namespace: released
    uid: 967d8eaa-8a18-4c34-a1c2-e63e46c13213
  className: released
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:52Z"
    message: Claim released/retained was deleted. No claim gets the address until
      claimRef is cleared.
    observedGeneration: 1
    reason: Released
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:51Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:51Z"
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
  creationTimestamp: "2026-12-29T11:28:52Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 2
  name: ip-198-18-13-2
  resourceVersion: "1387"
  uid: 30532ee1-340f-4a93-8a0f-e24771aab349
spec:
  address: 198.18.13.2
  className: released
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:52Z"
    message: Any claim of its class may bind it.
    observedGeneration: 2
    reason: Available
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:52Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:52Z"
    message: No other Service has the address.
    observedGeneration: 2
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:52Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 2
    reason: Held
    status: "True"
    type: Held
  phase: Available
