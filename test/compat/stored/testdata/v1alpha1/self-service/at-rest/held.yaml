# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:27Z"
  labels:
    kubernetes.io/metadata.name: held
  name: held
  resourceVersion: "727"
  uid: d3563cdf-2665-4b06-90f6-4ef0335482a2
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:27Z"
  generation: 1
  name: held
  namespace: metallb-system
  resourceVersion: "1712"
  uid: bdefe7d8-6ddf-44ff-bf2e-0ec59e8b9ebe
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
  creationTimestamp: "2026-12-31T11:31:27Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: held
  resourceVersion: "742"
  uid: 35f160b5-5707-436f-b5d2-38b90dc588b8
spec:
  parameters:
    pool: held
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
  releaseDelay: 1s
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: New addresses come from pool held.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:27Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:28.536Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: held
    metallb.io/address-pool: held
    metallb.io/allow-shared-ip: ipclaim-tieynlmscewipuqgcxdawqwww2
    metallb.io/ip-allocated-from-pool: held
    metallb.io/loadBalancerIPs: 198.18.7.1
  creationTimestamp: "2026-12-31T11:31:27Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-7-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-646e7f37-4429-4f79-a0c5-f7bf027e442d-v4
  namespace: metallb-iad-system
  resourceVersion: "765"
  uid: 3804bf6b-d7a8-4faa-a1da-647f36499c0b
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.132.126
  clusterIPs:
  - 10.96.132.126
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
  creationTimestamp: "2026-12-31T11:31:28Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-7-1
  resourceVersion: "758"
  uid: d4631011-b52e-422b-a8db-43db1eace152
spec:
  address: 198.18.7.1
  claimRef:
    name: web
    namespace: held
    uid: 646e7f37-4429-4f79-a0c5-f7bf027e442d
  className: held
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:28Z"
    message: Claim held/web was deleted. No claim gets the address until claimRef
      is cleared.
    observedGeneration: 1
    reason: Released
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:28Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:28Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:28Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Released
