# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:46Z"
  labels:
    kubernetes.io/metadata.name: held
  name: held
  resourceVersion: "737"
  uid: dd88bd90-12f9-4453-9ddc-99f5a0e47f40
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:46Z"
  generation: 1
  name: held
  namespace: metallb-system
  resourceVersion: "1417"
  uid: bdcefb4c-e433-457d-9ef8-34830ad66c88
spec:
  addresses:
  - 198.18.7.1-198.18.7.9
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
  creationTimestamp: "2026-12-29T11:28:46Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: held
  resourceVersion: "745"
  uid: 41f1e3f7-943b-42e7-b1c4-baaed0fb0900
spec:
  parameters:
    pool: held
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
  releaseDelay: 1s
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: New addresses come from pool held.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:46Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:46.804Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: held
    metallb.io/address-pool: held
    metallb.io/allow-shared-ip: ipclaim-kafavb7uj3p3lsesll6azz5ygw
    metallb.io/ip-allocated-from-pool: held
    metallb.io/loadBalancerIPs: 198.18.7.1
  creationTimestamp: "2026-12-29T11:28:46Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-7-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-c92f33a1-4715-48a5-b013-c42a32028fee-v4
  namespace: metallb-iad-system
  resourceVersion: "770"
  uid: 058fc5e7-7502-4b9e-9c6b-9dfe7001c82e
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.35.89
  clusterIPs:
  - 10.96.35.89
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
    - ip: 198.18.7.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    ipaddress.local.sdn.cozystack.io/held: "true"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:46Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-7-1
  resourceVersion: "764"
  uid: cf4b8649-7c2f-4322-8700-c41a9ba209bc
spec:
  address: 198.18.7.1
  claimRef:
    name: web
    namespace: held
    uid: c92f33a1-4715-48a5-b013-c42a32028fee
  className: held
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: Claim held/web was deleted. No claim gets the address until claimRef
      is cleared.
    observedGeneration: 1
    reason: Released
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Released
