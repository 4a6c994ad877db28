# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:21Z"
  labels:
    kubernetes.io/metadata.name: conflict
  name: conflict
  resourceVersion: "294"
  uid: 004db7b4-d47c-49f1-9387-791cdec15246
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:21Z"
  generation: 1
  name: conflict
  namespace: metallb-system
  resourceVersion: "703"
  uid: 68793513-c0e9-43e1-97a1-6c6492b9c096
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
  creationTimestamp: "2026-12-31T11:31:21Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: conflict
  resourceVersion: "304"
  uid: 709495ea-d9b3-4c71-9cee-73080570a844
spec:
  parameters:
    pool: conflict
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: New addresses come from pool conflict.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:21Z"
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
  creationTimestamp: "2026-12-31T11:31:21Z"
  name: squatter
  namespace: conflict
  resourceVersion: "310"
  uid: 7aeeef13-970b-4c66-8333-79872a46c9d3
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.242.140
  clusterIPs:
  - 10.96.242.140
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32275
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:21.423Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: conflict
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 69cc46c3-b441-41aa-b861-ea64093fb84c
    metallb.drivers.local.sdn.cozystack.io/class: conflict
    metallb.io/address-pool: conflict
    metallb.io/allow-shared-ip: ipclaim-e4qinviw5lq6upnrmicovwsg26
    metallb.io/loadBalancerIPs: 198.18.3.1
  creationTimestamp: "2026-12-31T11:31:21Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-3-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-3-1
  namespace: metallb-iad-system
  resourceVersion: "326"
  uid: 11e8ad2c-f6c7-49f0-b3cf-781166f54286
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.217.190
  clusterIPs:
  - 10.96.217.190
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
    local.sdn.cozystack.io/bound-as: '{"uid":"69cc46c3-b441-41aa-b861-ea64093fb84c","addresses":[{"name":"ip-198-18-3-1","address":"198.18.3.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:21Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: conflict
  resourceVersion: "333"
  uid: 69cc46c3-b441-41aa-b861-ea64093fb84c
spec:
  className: conflict
  family: IPv4
status:
  addresses:
  - address: 198.18.3.1
    name: ip-198-18-3-1
  className: conflict
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: The class is conflict.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: Bound to 198.18.3.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: 'Service conflict/squatter has 198.18.3.1, and is not its claim''s consumer.
      Fix: Pin Service squatter to another address, or delete it. It then loses 198.18.3.1.
      Removing its pin is not enough.'
    observedGeneration: 1
    reason: Conflict
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: A Service that should not have 198.18.3.1 has it.
    observedGeneration: 1
    reason: Conflict
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    ipaddress.local.sdn.cozystack.io/found-as: Pending
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:21Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 2
  name: ip-198-18-3-1
  resourceVersion: "329"
  uid: 08b4b119-7ef5-40b1-b8be-a8113e0033d1
spec:
  address: 198.18.3.1
  claimRef:
    name: web
    namespace: conflict
    uid: 69cc46c3-b441-41aa-b861-ea64093fb84c
  className: conflict
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: Bound to claim conflict/web.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: 'Service conflict/squatter has 198.18.3.1, and is not its claim''s consumer.
      Fix: Pin Service squatter to another address, or delete it. It then loses 198.18.3.1.
      Removing its pin is not enough.'
    observedGeneration: 2
    reason: Conflict
    status: "True"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: 'Service conflict/squatter has 198.18.3.1, and is not its claim''s consumer.
      Fix: Pin Service squatter to another address, or delete it. It then loses 198.18.3.1.
      Removing its pin is not enough.'
    observedGeneration: 2
    reason: Conflict
    status: "False"
    type: Held
  phase: Conflict
