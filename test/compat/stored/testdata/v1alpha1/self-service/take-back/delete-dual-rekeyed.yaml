# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:34Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-rekeyed
  name: delete-dual-rekeyed
  resourceVersion: "4262"
  uid: 6481c0b6-2fe6-471e-8750-358c25a79b06
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:34Z"
  generation: 1
  name: delete-dual-rekeyed
  namespace: metallb-system
  resourceVersion: "4316"
  uid: adfe3ae4-3286-4227-a8b7-e07f7bebec5d
spec:
  addresses:
  - 198.18.32.1/32
  - 2001:db8:20::1/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 1
  availableIPv4: 0
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-31T11:32:34Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-rekeyed
  resourceVersion: "4281"
  uid: 1cc5f41b-bcd9-46b1-915f-b3a0ae1d2de6
spec:
  parameters:
    pool: delete-dual-rekeyed
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:34Z"
    message: New addresses come from pool delete-dual-rekeyed.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:34Z"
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
    metallb.io/loadBalancerIPs: 198.18.32.1
  creationTimestamp: "2026-12-31T11:32:34Z"
  name: rival-pin-v4
  namespace: delete-dual-rekeyed
  resourceVersion: "4331"
  uid: 06324f85-2bbb-4fb8-8b92-23116c6a3d76
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.23.190
  clusterIPs:
  - 10.96.23.190
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31363
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: rival-pin-v4
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    metallb.io/address-pool: delete-dual-rekeyed
  creationTimestamp: "2026-12-31T11:32:34Z"
  name: rival-pool-v4
  namespace: delete-dual-rekeyed
  resourceVersion: "4336"
  uid: 51e6388b-2a6b-46ab-9f49-9270287f097f
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.25.196
  clusterIPs:
  - 10.96.25.196
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30971
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: rival-pool-v4
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:36.665Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.32.1","2001:db8:20::1"],"wrote":["pin","key","label"],"leaving":"MPCBIF5E2GXBW6FIYFH4FIOTDR"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-fxk2feivnzwey3e6kgt4w7pqr7
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-31T11:32:35Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-31T11:32:36Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-rekeyed
  resourceVersion: "4451"
  uid: 6c2dc6a5-288d-4a7e-a4d9-6bb9e3d21871
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.44.247
  clusterIPs:
  - 10.96.44.247
  - fd00:10:96::3:5b5a
  externalTrafficPolicy: Local
  healthCheckNodePort: 31088
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 31383
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:36.819Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-rekeyed
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 46ef916c-783f-4111-8aa0-c258a4f2e5a0
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-rekeyed
    metallb.io/address-pool: delete-dual-rekeyed
    metallb.io/allow-shared-ip: ipclaim-d4ty2iz746d336kdl6erz4wobm
    metallb.io/loadBalancerIPs: 198.18.32.1
  creationTimestamp: "2026-12-31T11:32:36Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-32-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-32-1
  namespace: metallb-iad-system
  resourceVersion: "4459"
  uid: c8bd4027-aeab-48b9-84d1-fb0d23fe7a77
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.77.140
  clusterIPs:
  - 10.96.77.140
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
    - ip: 198.18.32.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:36.741Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-rekeyed
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 46ef916c-783f-4111-8aa0-c258a4f2e5a0
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-rekeyed
    metallb.drivers.local.sdn.cozystack.io/handover: settling
    metallb.io/address-pool: delete-dual-rekeyed
    metallb.io/allow-shared-ip: ipclaim-fxk2feivnzwey3e6kgt4w7pqr7
    metallb.io/loadBalancerIPs: 2001:db8:20::1
  creationTimestamp: "2026-12-31T11:32:36Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-20--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-20--1
  namespace: metallb-iad-system
  resourceVersion: "4454"
  uid: 7cc80ce8-48d7-43b5-8959-d1e6eb469440
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::d:bf53
  clusterIPs:
  - fd00:10:96::d:bf53
  externalTrafficPolicy: Local
  healthCheckNodePort: 30576
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
  ipFamilyPolicy: SingleStack
  ports:
  - name: placeholder
    port: 65535
    protocol: TCP
    targetPort: 65535
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 2001:db8:20::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"46ef916c-783f-4111-8aa0-c258a4f2e5a0","addresses":[{"name":"ip-198-18-32-1","address":"198.18.32.1"},{"name":"ip-2001-db8-20--1","address":"2001:db8:20::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:34Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-rekeyed
  resourceVersion: "4455"
  uid: 46ef916c-783f-4111-8aa0-c258a4f2e5a0
spec:
  className: delete-dual-rekeyed
  family: Dual
status:
  addresses:
  - address: 198.18.32.1
    name: ip-198-18-32-1
  - address: 2001:db8:20::1
    name: ip-2001-db8-20--1
  className: delete-dual-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:34Z"
    message: The class is delete-dual-rekeyed.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:34Z"
    message: Bound to 198.18.32.1,2001:db8:20::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:34Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:36Z"
    message: Service web is handing 198.18.32.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:34Z"
    message: The claim has 198.18.32.1,2001:db8:20::1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:34Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-32-1
  resourceVersion: "4456"
  uid: d453e0ac-42e9-4906-a30a-de8614aa5390
spec:
  address: 198.18.32.1
  claimRef:
    name: web
    namespace: delete-dual-rekeyed
    uid: 46ef916c-783f-4111-8aa0-c258a4f2e5a0
  className: delete-dual-rekeyed
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:34Z"
    message: Bound to claim delete-dual-rekeyed/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:36Z"
    message: Service delete-dual-rekeyed/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:34Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:34Z"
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
  creationTimestamp: "2026-12-31T11:32:34Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-20--1
  resourceVersion: "4457"
  uid: 241e2f67-9a21-4a22-942c-ec5f40360798
spec:
  address: 2001:db8:20::1
  claimRef:
    name: web
    namespace: delete-dual-rekeyed
    uid: 46ef916c-783f-4111-8aa0-c258a4f2e5a0
  className: delete-dual-rekeyed
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:34Z"
    message: Bound to claim delete-dual-rekeyed/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:36Z"
    message: Service delete-dual-rekeyed/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:34Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:34Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
