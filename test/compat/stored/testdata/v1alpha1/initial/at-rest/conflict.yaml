# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:09Z"
  labels:
    kubernetes.io/metadata.name: conflict
  name: conflict
  resourceVersion: "291"
  uid: 55a37e04-f623-4b18-967b-7d99d4b37791
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:09Z"
  generation: 1
  name: conflict
  namespace: metallb-system
  resourceVersion: "1411"
  uid: 09f053e8-5a8e-4a9b-853a-1ed89daa4acf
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
  creationTimestamp: "2026-12-25T12:00:09Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: conflict
  resourceVersion: "304"
  uid: db3c66e9-4639-44e6-a778-7fd21443d0c4
spec:
  parameters:
    pool: conflict
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:09Z"
    message: New addresses come from pool conflict.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:09Z"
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
  creationTimestamp: "2026-12-25T12:00:09Z"
  name: squatter
  namespace: conflict
  resourceVersion: "306"
  uid: 1d48ad87-2a7a-489e-9ba1-bdfe0d12cb36
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.37.175
  clusterIPs:
  - 10.96.37.175
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30334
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:09.592Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: conflict
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 87dd566b-5adc-451c-b050-fcb3a694a8eb
    metallb.drivers.local.sdn.cozystack.io/class: conflict
    metallb.io/address-pool: conflict
    metallb.io/allow-shared-ip: ipclaim-shu5togx3zafwjy42mp5fsyf4l
    metallb.io/loadBalancerIPs: 198.18.3.1
  creationTimestamp: "2026-12-25T12:00:09Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-3-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-3-1
  namespace: metallb-iad-system
  resourceVersion: "325"
  uid: 76a701e0-8200-4c5f-ae40-ba790867ebe1
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.227.226
  clusterIPs:
  - 10.96.227.226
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
    local.sdn.cozystack.io/bound-as: '{"uid":"87dd566b-5adc-451c-b050-fcb3a694a8eb","addresses":[{"name":"ip-198-18-3-1","address":"198.18.3.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:09Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: conflict
  resourceVersion: "330"
  uid: 87dd566b-5adc-451c-b050-fcb3a694a8eb
spec:
  className: conflict
  family: IPv4
status:
  addresses:
  - address: 198.18.3.1
    name: ip-198-18-3-1
  className: conflict
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:09Z"
    message: The class is conflict.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:09Z"
    message: Bound to 198.18.3.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:09Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:09Z"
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
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:09Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 2
  name: ip-198-18-3-1
  resourceVersion: "328"
  uid: c276f236-1ec7-418c-944e-c677f6bec922
spec:
  address: 198.18.3.1
  claimRef:
    name: web
    namespace: conflict
    uid: 87dd566b-5adc-451c-b050-fcb3a694a8eb
  className: conflict
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:09Z"
    message: Bound to claim conflict/web.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:09Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:09Z"
    message: 'Service conflict/squatter has 198.18.3.1 without the claim''s leave.
      Fix: Pin Service squatter to another address, or delete it. That takes the address
      from it; only removing its pin would not.'
    observedGeneration: 2
    reason: Conflict
    status: "True"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:09Z"
    message: 'Service conflict/squatter has 198.18.3.1 without the claim''s leave.
      Fix: Pin Service squatter to another address, or delete it. That takes the address
      from it; only removing its pin would not.'
    observedGeneration: 2
    reason: Conflict
    status: "False"
    type: Held
  phase: Conflict
