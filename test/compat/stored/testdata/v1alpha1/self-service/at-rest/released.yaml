# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:38Z"
  labels:
    kubernetes.io/metadata.name: released
  name: released
  resourceVersion: "1269"
  uid: 808c4ca2-2c31-420b-a053-d6360845cfc4
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:38Z"
  generation: 1
  name: released
  namespace: metallb-system
  resourceVersion: "1663"
  uid: a0368f61-3ddb-44bc-85f4-40e9c3d5ed3a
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
  creationTimestamp: "2026-12-31T11:31:38Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: released
  resourceVersion: "1290"
  uid: 55cbf0fc-5330-4bfc-9de9-1d31fb41b84a
spec:
  parameters:
    pool: released
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:38Z"
    message: New addresses come from pool released.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:38Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:39.795Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: released
    metallb.io/address-pool: released
    metallb.io/allow-shared-ip: ipclaim-vkyzmvml6fgk4czto667whrbe2
    metallb.io/ip-allocated-from-pool: released
    metallb.io/loadBalancerIPs: 198.18.13.1
  creationTimestamp: "2026-12-31T11:31:38Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-13-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-29efbfba-9dad-4aeb-9dfb-f5521d29134c-v4
  namespace: metallb-iad-system
  resourceVersion: "1328"
  uid: efc34f40-37f6-4ddb-ba47-18eb3cd702af
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.20.107
  clusterIPs:
  - 10.96.20.107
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
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:40.855Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: released
    metallb.io/address-pool: released
    metallb.io/allow-shared-ip: ipclaim-ceyup3t445q5p546r4o7o7mzhb
    metallb.io/ip-allocated-from-pool: released
    metallb.io/loadBalancerIPs: 198.18.13.2
  creationTimestamp: "2026-12-31T11:31:39Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-13-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-eddfd554-489d-434f-b136-7c783e5f38bd-v4
  namespace: metallb-iad-system
  resourceVersion: "1379"
  uid: 2dd5ba54-2c82-4bed-b128-3d78b63a11f9
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.218.101
  clusterIPs:
  - 10.96.218.101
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
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:39Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-13-1
  resourceVersion: "1310"
  uid: 98fa0fbc-dfff-42b2-a955-3939a9441114
spec:
  address: 198.18.13.1
  claimRef:
    name: retained
    namespace: released
    uid: 29efbfba-9dad-4aeb-9dfb-f5521d29134c
  className: released
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:39Z"
    message: Claim released/retained was deleted. No claim gets the address until
      claimRef is cleared.
    observedGeneration: 1
    reason: Released
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:39Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:39Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:39Z"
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
  creationTimestamp: "2026-12-31T11:31:40Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 2
  name: ip-198-18-13-2
  resourceVersion: "1384"
  uid: f7d9033e-b1cf-45d0-a37d-ae9d199a35a1
spec:
  address: 198.18.13.2
  className: released
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:41Z"
    message: Any claim of its class may bind it.
    observedGeneration: 2
    reason: Available
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:40Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:40Z"
    message: No other Service has the address.
    observedGeneration: 2
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:40Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 2
    reason: Held
    status: "True"
    type: Held
  phase: Available
