# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:43Z"
  labels:
    kubernetes.io/metadata.name: conflict
  name: conflict
  resourceVersion: "293"
  uid: 5671baa3-ae1c-40b1-976d-b0cc184566bd
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:43Z"
  generation: 1
  name: conflict
  namespace: metallb-system
  resourceVersion: "828"
  uid: 9d32c25b-3fc3-401e-8f90-5a836fd39c16
spec:
  addresses:
  - 198.18.3.1-198.18.3.9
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
  creationTimestamp: "2026-12-29T11:28:43Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: conflict
  resourceVersion: "303"
  uid: 8ee10673-a596-4af7-a9d8-3cd2511aec42
spec:
  parameters:
    pool: conflict
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: New addresses come from pool conflict.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:43Z"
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
    metallb.io/ip-allocated-from-pool: conflict
    metallb.io/loadBalancerIPs: 198.18.3.1
  creationTimestamp: "2026-12-29T11:28:43Z"
  name: squatter
  namespace: conflict
  resourceVersion: "309"
  uid: 8d8e877b-3741-42c2-8451-ba51300cb098
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.155.162
  clusterIPs:
  - 10.96.155.162
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32457
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: squatter
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.3.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:43.27Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: conflict
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 5222a2d6-d9a6-4d2c-95e8-f63a3fbe6dbd
    metallb.drivers.local.sdn.cozystack.io/class: conflict
    metallb.io/address-pool: conflict
    metallb.io/allow-shared-ip: ipclaim-gidq6x7lfydcsborlovgryuqpy
    metallb.io/loadBalancerIPs: 198.18.3.1
  creationTimestamp: "2026-12-29T11:28:43Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-3-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-3-1
  namespace: metallb-iad-system
  resourceVersion: "345"
  uid: 0b22219b-3b7d-4eed-a4d4-bf8afa948da1
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.30.49
  clusterIPs:
  - 10.96.30.49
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
  loadBalancer: {}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"5222a2d6-d9a6-4d2c-95e8-f63a3fbe6dbd","addresses":[{"name":"ip-198-18-3-1","address":"198.18.3.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:43Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: conflict
  resourceVersion: "347"
  uid: 5222a2d6-d9a6-4d2c-95e8-f63a3fbe6dbd
spec:
  className: conflict
  family: IPv4
status:
  addresses:
  - address: 198.18.3.1
    name: ip-198-18-3-1
  className: conflict
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: The class is conflict.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: Bound to 198.18.3.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: 'Service conflict/squatter has 198.18.3.1 without the claim''s leave.
      Fix: Pin Service squatter to another address, or delete it. That takes the address
      from it; only removing its pin would not.'
    observedGeneration: 1
    reason: Conflict
    status: "False"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    ipaddress.local.sdn.cozystack.io/found-as: Pending
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:43Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 2
  name: ip-198-18-3-1
  resourceVersion: "339"
  uid: 17daa655-9eb9-499f-b63d-5682ab7eeef7
spec:
  address: 198.18.3.1
  claimRef:
    name: web
    namespace: conflict
    uid: 5222a2d6-d9a6-4d2c-95e8-f63a3fbe6dbd
  className: conflict
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: Bound to claim conflict/web.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: 'Service conflict/squatter has 198.18.3.1 without the claim''s leave.
      Fix: Pin Service squatter to another address, or delete it. That takes the address
      from it; only removing its pin would not.'
    observedGeneration: 2
    reason: Conflict
    status: "True"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: 'Service conflict/squatter has 198.18.3.1 without the claim''s leave.
      Fix: Pin Service squatter to another address, or delete it. That takes the address
      from it; only removing its pin would not.'
    observedGeneration: 2
    reason: Conflict
    status: "False"
    type: Held
  phase: Conflict
