# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:29:08Z"
  labels:
    kubernetes.io/metadata.name: detach-shared
  name: detach-shared
  resourceVersion: "2656"
  uid: 288d6c8b-c351-497b-92ee-bb5d0b975237
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:29:08Z"
  generation: 1
  name: detach-shared
  namespace: metallb-system
  resourceVersion: "2698"
  uid: 9884f9f0-52c8-47fc-94f8-7ae04c00f755
spec:
  addresses:
  - 198.18.24.1/32
  - 2001:db8:18::1/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 0
  availableIPv4: 0
  availableIPv6: 1
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-29T11:29:08Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-shared
  resourceVersion: "2675"
  uid: e10f1da0-f600-4dd0-88aa-906bb2ba031d
spec:
  parameters:
    pool: detach-shared
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:09Z"
    message: New addresses come from pool detach-shared.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:29:09Z"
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
    metallb.io/loadBalancerIPs: 198.18.24.1
  creationTimestamp: "2026-12-29T11:29:09Z"
  name: rival-pin-v4
  namespace: detach-shared
  resourceVersion: "2719"
  uid: d3ae4af5-a51b-466d-a44c-b56b9674c413
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.7.184
  clusterIPs:
  - 10.96.7.184
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31541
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
    metallb.io/address-pool: detach-shared
  creationTimestamp: "2026-12-29T11:29:09Z"
  name: rival-pool-v4
  namespace: detach-shared
  resourceVersion: "2727"
  uid: b101f150-da8c-4b2d-8631-33f20a15230b
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.37.207
  clusterIPs:
  - 10.96.37.207
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30722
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:10.004Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.24.1"],"wrote":["pin","key","label"],"leaving":"OW4Z5OZDHGOMZN2DGUDVNOQDG3"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-53xkkveu6tzhzqg35i3y4fhoqo
    metallb.io/ip-allocated-from-pool: detach-shared
    metallb.io/loadBalancerIPs: 198.18.24.1
  creationTimestamp: "2026-12-29T11:29:09Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-shared
  resourceVersion: "2809"
  uid: 70b1d57c-4ed9-4edf-a26d-a9ec8c7697da
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.244.149
  clusterIPs:
  - 10.96.244.149
  externalTrafficPolicy: Local
  healthCheckNodePort: 31765
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31977
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.24.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:29:10.667Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-shared
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 36dfb3bf-afd1-4e5b-a30f-d1f9caf517e4
    metallb.drivers.local.sdn.cozystack.io/class: detach-shared
    metallb.drivers.local.sdn.cozystack.io/handover: taking:OW4Z5OZDHGOMZN2DGUDVNOQDG3
    metallb.io/address-pool: detach-shared
    metallb.io/allow-shared-ip: ipclaim-53xkkveu6tzhzqg35i3y4fhoqo
    metallb.io/ip-allocated-from-pool: detach-shared
    metallb.io/loadBalancerIPs: 198.18.24.1
  creationTimestamp: "2026-12-29T11:29:10Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-24-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-24-1
  namespace: metallb-iad-system
  resourceVersion: "2827"
  uid: 3d0b071d-2911-40fe-874c-35aa14bf8258
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.146.228
  clusterIPs:
  - 10.96.146.228
  externalTrafficPolicy: Local
  healthCheckNodePort: 30211
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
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
    - ip: 198.18.24.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"36dfb3bf-afd1-4e5b-a30f-d1f9caf517e4","addresses":[{"name":"ip-198-18-24-1","address":"198.18.24.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:08Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-shared
  resourceVersion: "2810"
  uid: 36dfb3bf-afd1-4e5b-a30f-d1f9caf517e4
spec:
  className: detach-shared
  family: IPv4
status:
  addresses:
  - address: 198.18.24.1
    name: ip-198-18-24-1
  className: detach-shared
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:09Z"
    message: The class is detach-shared.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:29:09Z"
    message: Bound to 198.18.24.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:09Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:29:10Z"
    message: Service web is handing 198.18.24.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:29:09Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-24-1
  resourceVersion: "2773"
  uid: e85a4205-ce65-420c-b1b9-0b2d851861c7
spec:
  address: 198.18.24.1
  claimRef:
    name: web
    namespace: detach-shared
    uid: 36dfb3bf-afd1-4e5b-a30f-d1f9caf517e4
  className: detach-shared
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-shared
  conditions:
  - lastTransitionTime: "2026-12-29T11:29:09Z"
    message: Bound to claim detach-shared/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:29:10Z"
    message: Service detach-shared/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:29:09Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:29:09Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
